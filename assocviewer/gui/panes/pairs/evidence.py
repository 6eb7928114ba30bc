"""A pair's table of surroundings, and those that its words share."""

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.pairs.evidence import Evidence

_NONE = Evidence(((0, 0), (0, 0)), 0.0, [], (0, 0))


class EvidenceTables(QWidget):
    sentences_wanted = Signal(object, object)
    """Which of the two words, as indices, and in which surroundings (None for all)."""

    def __init__(self) -> None:
        super().__init__()
        self.evidence = _NONE
        sides = tr("Word 1"), tr("Not 1")
        self.counts = RowsView(
            tr("Distinct surroundings"),
            [
                Column(tr("Seen round"), sides.__getitem__, ems=5),
                Column(tr("Word 2"), lambda row: self.evidence.table[row][0], True, 3.5),
                Column(tr("Not 2"), lambda row: self.evidence.table[row][1], True, 4.8),
            ],
        )
        self.counts.rows.reset(2)
        self.counts.setSizeAdjustPolicy(RowsView.SizeAdjustPolicy.AdjustToContents)
        self.counts.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.counts.setSelectionMode(RowsView.SelectionMode.NoSelection)
        self.shared = RowsView(
            tr("Shared surroundings"),
            [
                Column(tr("Shared"), self._surrounding),
                Column("1", lambda row: self.evidence.shared[row].count1, True, 2.4),
                Column("2", lambda row: self.evidence.shared[row].count2, True, 2.4),
            ],
        )
        for table in (self.counts, self.shared):
            table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for signal in (self.counts.clicked, self.counts.activated):
            signal.connect(self._choose_count)
        for signal in (self.shared.clicked, self.shared.activated):
            signal.connect(self._choose_surrounding)
        self.setLayout(ui.row(self.counts, (self.shared, 1), spacing=10))

    def show_evidence(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.shared.rows.reset(len(evidence.shared))
        self.counts.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for column in (1, 2):
            self.shared.setColumnHidden(column, self.width() < 30 * self.fontInfo().pixelSize())

    def minimumSizeHint(self) -> QSize:
        header, rows = self.counts.horizontalHeader(), self.counts.verticalHeader()
        return QSize(0, header.sizeHint().height() + rows.length() + 2)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _surrounding(self, row: int) -> str:
        return " … ".join(self.evidence.shared[row][:2])

    def _choose_count(self, index: QModelIndex) -> None:
        match index.row(), index.column():
            case 0, 1:
                self.sentences_wanted.emit((0, 1), [each[:2] for each in self.evidence.shared])
            case 0, _:
                self.sentences_wanted.emit((0,), None)
            case 1, 1:
                self.sentences_wanted.emit((1,), None)

    def _choose_surrounding(self, index: QModelIndex) -> None:
        words = (0, 1) if index.column() == 0 else (index.column() - 1,)
        self.sentences_wanted.emit(words, [self.evidence.shared[index.row()][:2]])
