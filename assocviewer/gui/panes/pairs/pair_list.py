"""The table of pairs, and what rankings and labels are called on screen."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assocviewer.base.messages import Message
from assocviewer.gui.language import named, tr
from assocviewer.gui.theme import colors, translucent
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.controls import LEFT, RIGHT
from assocviewer.gui.widgets.tables import Column, Index, RowsView
from assocviewer.labelling import Label, Labelling, Pair
from assocviewer.labelling.decisions import dictionary_of, opinions_on
from assocviewer.labelling.worklist import Worklist
from assocviewer.pairs.vocabulary import RAREST

RANKING_NAMES = {
    "combined": Message("Combined"),
    "types": Message("Types"),
    "frequency": Message("Frequency"),
    "strings": Message("Strings"),
}

LABEL, SCORE, TYPES, FREQUENCY = range(2, 6)
_CATEGORIES = 2, 0, 5, 1, 4, 6, 3, 7, 8
_LABEL_EMS, _DISPUTE_EMS = 7.5, 20
_EMS_NEEDED = {SCORE: 30, TYPES: 34, FREQUENCY: 38}


def shown(wording: Message | str) -> str:
    """The user's own wording is never translated, nor read as a template."""
    return tr(wording) if isinstance(wording, Message) else wording


def label_color(label: Label, label_set: tuple[Label, ...]) -> str:
    """By its place in the set: green first, for the label that accepts. Grey outside the set."""
    return colors().category(_CATEGORIES[label_set.index(label)] if label in label_set else -1)


def share_text(share: float | None) -> str:
    return "–" if share is None else f"{share:.2f}"


class PairList(RowsView):
    """Passes every key that is not for moving or copying on to its parent."""

    def __init__(self, labelling: Labelling) -> None:
        self.labelling, self.worklist = labelling, Worklist()
        self.is_settling = False
        """Verdicts are being given in place of labels."""
        self.is_easy = False
        """The pairs are judged by reading them, so their words get the room of the evidence."""
        columns = [
            Column(tr("Word 1"), lambda row: self.worklist.words(row)[0]),
            Column(tr("Word 2"), lambda row: self.worklist.words(row)[1]),
            Column(tr("Label"), lambda row: self.status(row)[0], ems=_LABEL_EMS),
            Column(tr("Score"), lambda row: self.worklist.figures(row)[0], True, 3.6),
            Column(tr("Types"), lambda row: self.worklist.figures(row)[1], True, 3.6),
            Column(tr("Frequency"), lambda row: self.worklist.figures(row)[2], True, 4.4),
        ]
        super().__init__(tr("Pairs"), columns)
        self.horizontalHeader().setToolTip(
            ui.plain_tip(
                tr(
                    "Score is the ranking's own. ΔAIC is the paper's evidence that two words are "
                    "used alike, by types of surrounding and by frequency: above 1 counts."
                )
            )
        )
        self.caption = ui.label(tr("Used alike (ΔAIC)"), "muted")
        """To stand above the last two columns."""
        self.caption.setAlignment(RIGHT)
        self.caption.setContentsMargins(0, 0, 6 + self.verticalScrollBar().sizeHint().width(), 0)
        self.setItemDelegate(_CellPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # An input method that is on would swallow the single keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    @property
    def row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def show_worklist(self, worklist: Worklist) -> None:
        self.worklist = worklist
        self.rows.reset(len(worklist))
        self._fit_columns()

    def show_labels(self) -> None:
        """A label may settle any row, but changes no other column."""
        left, width = self.columnViewportPosition(LABEL), self.columnWidth(LABEL)
        self.viewport().update(left, 0, width, self.height())

    def go_to(self, row: int) -> None:
        """The list holds still until the row is out of sight, and then turns a page."""
        flags, index = QItemSelectionModel.SelectionFlag, self.rows.index(row, 0)
        if row >= self.page().stop and self.isVisible():
            self.scrollTo(index, RowsView.ScrollHint.PositionAtTop)
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def settled(self, pair: Pair) -> bool | None:
        """What the dictionary already says. Tasks and blind samples ask about every pair."""
        return None if self.worklist.is_blind else dictionary_of(self.labelling).settles(pair)

    def status(self, row: int) -> tuple[str, Label | None]:
        """The row's label as text, and the label itself if there is one."""
        labelling, pair = self.labelling, self.worklist.pair(row)
        noted = " *" * (pair in labelling.notes)
        if self.is_settling and pair not in labelling.verdicts:
            said = opinions_on(labelling, pair).items()
            return " · ".join(named(name, shown(label.name)) for name, label in said) + noted, None
        if label_id := labelling.verdicts.get(pair) or labelling.labels.get(pair):
            label = labelling.label_with_id(label_id)
            return "✓ " * (pair in labelling.verdicts) + shown(label.name) + noted, label
        if pair in labelling.skipped:
            return tr("Skipped") + noted, None
        if (settled := self.settled(pair)) is None:
            return noted, None
        return (tr("Same group") if settled else tr("Ruled out")) + noted, None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (event.text() or event.key() == Qt.Key.Key_Delete) and not is_command:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())
        self._fit_columns()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._fit_columns()

    def _fit_columns(self) -> None:
        """Figures give way to the words when there is little room."""
        em = self.fontInfo().pixelSize()
        self.setColumnWidth(LABEL, round(em * (_DISPUTE_EMS if self.is_settling else _LABEL_EMS)))
        has_figures = not (self.worklist.is_blind or self.is_settling)
        for column, needed in _EMS_NEEDED.items():
            spec = self.rows.columns[column]
            title = self.fontMetrics().horizontalAdvance(spec.title) + em
            self.setColumnWidth(column, round(max(title, (spec.ems or 0) * em)))
            is_wanted = has_figures and (column == SCORE or not self.is_easy)
            self.setColumnHidden(column, not is_wanted or self.width() < needed * em)
        self.caption.setVisible(not self.isColumnHidden(TYPES))


def _figure_text(value: float | None) -> str:
    return "–" if value is None else f"{value:z,.{int(abs(value) < 100)}f}".replace("-", "−")


class _CellPainter(QStyledItemDelegate):
    """Asks for a cell's value once, where the standard delegate makes seven calls into Python."""

    def __init__(self, view: PairList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row, column, scheme = self._view, index.row(), index.column(), colors()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(scheme.selection))
        box, metrics = option.rect.adjusted(6, 0, -6, 0), option.fontMetrics
        painter.setPen(QColor(scheme.muted))
        if column > LABEL:
            painter.drawText(box, RIGHT, _figure_text(view.rows.columns[column].value(row)))
        elif column == LABEL:
            text, label = view.status(row)
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            if label:
                pill = QRect(box.topLeft(), box.size()).adjusted(-5, 3, 0, -3)
                pill.setWidth(metrics.horizontalAdvance(text) + 10)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(translucent(label_color(label, view.labelling.label_set), 0.3))
                painter.drawRoundedRect(pill, 5, 5)
                painter.setPen(QColor(scheme.text))
            painter.drawText(box, LEFT, text)
        else:
            word, mined = view.worklist.words(row)[column], view.worklist.mined
            frequency = 0 if mined is None else mined.frequency(word)
            count = f"  {frequency:,}" if frequency else ""
            if metrics.horizontalAdvance(word + count) > box.width():
                count = ""  # Two long words may differ in just the letters that would be cut.
            word = metrics.elidedText(word, Qt.TextElideMode.ElideMiddle, box.width())
            painter.drawText(box.adjusted(metrics.horizontalAdvance(word), 0, 0, 0), LEFT, count)
            is_faint = not view.worklist.is_proposed(row) or 0 < frequency < RAREST
            painter.setPen(QColor(scheme.muted if is_faint else scheme.text))
            painter.drawText(box, LEFT, word)
