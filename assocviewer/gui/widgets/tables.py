"""Tables over arrays, whose cells are formatted only when they are on screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from assocviewer.export import Table, clipboard_text
from assocviewer.gui.widgets.controls import LEFT, RIGHT, number_text, plain_tip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
DISPLAY = int(Qt.ItemDataRole.DisplayRole)
ALIGNMENT = int(Qt.ItemDataRole.TextAlignmentRole)
TOOLTIP = int(Qt.ItemDataRole.ToolTipRole)


@dataclass(frozen=True)
class Column:
    title: str
    value: Callable[[int], Any]
    """From a row number to text, a number or None."""
    is_number: bool = False
    ems: float | None = None
    """A fixed width in units of the text size. Without one, the column shares what is left."""


class RowsModel(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self.columns = columns
        self.size = 0

    def reset(self, size: int) -> None:
        self.beginResetModel()
        self.size = size
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.size

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == ALIGNMENT:
            return RIGHT if self.columns[index.column()].is_number else LEFT
        if role != DISPLAY and role != TOOLTIP:
            return None
        column = self.columns[index.column()]
        value = column.value(index.row())
        if value is None or value != value:
            return "–" if role == DISPLAY else None
        if column.is_number:
            return number_text(float(value)) if role == DISPLAY else None
        return str(value) if role == DISPLAY else plain_tip(str(value))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == DISPLAY and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title
        if role == ALIGNMENT and orientation == Qt.Orientation.Horizontal:
            return RIGHT if self.columns[section].is_number else LEFT
        return None

    def table(self, rows: Sequence[int] | None = None) -> Table:
        chosen = range(self.size) if rows is None else rows
        cells = ([column.value(row) for column in self.columns] for row in chosen)
        return Table([column.title for column in self.columns], cells)


class RowsView(QTableView):
    """Selects whole rows, and copies them as a spreadsheet would paste them."""

    def __init__(self, name: str, columns: Sequence[Column] | RowsModel) -> None:
        super().__init__()
        self.rows = columns if isinstance(columns, RowsModel) else RowsModel(columns)
        self.rows.setParent(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self._fit_to_font()

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def page(self) -> range:
        """The rows that are wholly in sight."""
        top, height = max(self.rowAt(0), 0), self.verticalHeader().defaultSectionSize()
        return range(top, min(top + max(self.viewport().height() // height, 1), self.rows.size))

    def set_columns(self, columns: Sequence[Column]) -> None:
        """Start afresh with other columns, and no rows."""
        self.rows.beginResetModel()
        self.rows.columns, self.rows.size = columns, 0
        self.rows.endResetModel()
        self._fit_to_font()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText(clipboard_text(self.rows.table(self.selected_rows())))
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_to_font()

    def _fit_to_font(self) -> None:
        em, header = self.fontInfo().pixelSize(), self.horizontalHeader()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(round(em * 1.7))
        for section, column in enumerate(self.rows.columns):
            if column.ems is None:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
            else:
                title = self.fontMetrics().horizontalAdvance(column.title) + 1.2 * em
                header.resizeSection(section, round(max(column.ems * em, title)))
