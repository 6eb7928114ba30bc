"""Where labelling happens, in the pane and in a task alike: the list, the pair and the keys."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSplitter, QToolTip, QWidget

from assocviewer.base.messages import InputError, Message
from assocviewer.gui.charts.concordance import paint_line
from assocviewer.gui.language import comma_joined, tr
from assocviewer.gui.panes.pairs.label_bar import LabelBar
from assocviewer.gui.panes.pairs.pair_list import PairList
from assocviewer.gui.theme import colors
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt
from assocviewer.labelling import Label, Labelling, Pair
from assocviewer.labelling.decisions import dictionary_of
from assocviewer.labelling.worklist import Worklist, surprising_join, unsurprising
from assocviewer.pairs.evidence import Example
from assocviewer.pairs.mining import Pairs
from assocviewer.text.concordance import Side

MOST_NAMED = 12
ExampleSource = Callable[[str, str], Sequence[Example]]
"""From a word and its partner to the word's examples."""


class Desk(QWidget):
    """A label shows, and the list moves on, only once the label is on the disk."""

    moved = Signal()
    """Another pair is current, or none."""
    saved = Signal()
    noticed = Signal(str)
    """What happened that the list does not show."""
    refused = Signal(object)

    def __init__(self, labelling: Labelling, examples: ExampleSource) -> None:
        super().__init__()
        self._examples_of = examples
        self.mined: Pairs | None = None
        """The last that was mined, which is there even if no list could be made from it."""
        self.list, self.bar = PairList(labelling), LabelBar()
        self.title = ui.label(role="title")
        self.empty = ui.label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.examples = (
            Examples(tr("Examples of word 1"), "hit"),
            Examples(tr("Examples of word 2"), "partner"),
        )
        self.under_list = ui.column(
            self.list.caption, (self.list, 3), self._make_tools(), spacing=2
        )
        self.under_list.setContentsMargins(0, 0, 6, 0)
        self.details = ui.column(
            ui.squeezable(self.title), *((each, 3) for each in self.examples), spacing=5
        )
        self._side = ui.holding(self.details)
        side = ui.column((self._side, 1), (self.empty, 1))
        side.setContentsMargins(12, 0, 0, 0)
        self.splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        for layout in (self.under_list, side):
            self.splitter.addWidget(ui.holding(layout))
        self.splitter.setSizes([5900, 4100])
        self.setLayout(ui.column((self.splitter, 1), self.bar, spacing=6))
        self.setFocusProxy(self.list)

        self.list.selectionModel().currentRowChanged.connect(self._show_pair)
        self.bar.pressed.connect(self._press)
        self.note.textEdited.connect(self._write_note)
        self.note.returnPressed.connect(self.list.setFocus)
        self.show_worklist(Worklist())

    def _make_tools(self) -> ui.Part:
        def press(key: str) -> Callable[[], object]:
            return partial(self._press, key)

        self.accept_page = ui.button(tr("Accept this page (A)"), press("a"), "primary")
        self.accept_page.setToolTip(
            ui.plain_tip(
                tr("Label the wrong pairs first. This accepts the rest of those in sight.")
            )
        )
        self.accept_page.hide()
        self.skip = ui.button(f"0  {tr('Skip')}", press("0"))
        self.skip.setToolTip(ui.plain_tip(tr("Leave the pair for later (0, Space)")))
        self.back = ui.icon_button("back", tr("Undo (Z)"), press("z"))
        self.forward = ui.icon_button("forward", tr("Redo (Y)"), press("y"))
        buttons = self.accept_page, self.skip, self.back, self.forward
        for button in buttons:
            # A click leaves the keys with the list.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.note = ui.line_edit(tr("Note (N)"), ui.NamedEdit)
        self.progress = ui.label(role="muted")
        return ui.row(*buttons, (self.note, 1), self.progress, spacing=6)

    @property
    def labelling(self) -> Labelling:
        return self.list.labelling

    @property
    def worklist(self) -> Worklist:
        return self.list.worklist

    @property
    def pair(self) -> Pair | None:
        return None if self.list.row is None else self.worklist.pair(self.list.row)

    def show_worklist(self, worklist: Worklist, at: Pair | None = None, if_empty: str = "") -> None:
        """Starts at a pair if that is listed, and else at the first that is still to do."""
        self.list.show_worklist(worklist)
        self.empty.setText(if_empty)
        self.empty.setVisible(not worklist)
        self._side.setVisible(bool(worklist))
        self.bar.show_label_set(self.labelling.label_set)
        if worklist:
            row = worklist.row_of(at) if at else None
            self.list.go_to((worklist.next_row(0, self._is_open) or 0) if row is None else row)
        else:
            self._show_pair()

    def step(self, direction: int) -> None:
        if self.list.row is not None and 0 <= self.list.row + direction < len(self.worklist):
            self.list.go_to(self.list.row + direction)

    def undo(self) -> None:
        self._retrace(self.labelling.undo, Message("Undone for {pair}, which is not in this list."))

    def redo(self) -> None:
        self._retrace(self.labelling.redo, Message("Redone for {pair}, which is not in this list."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Full-width digits count too.
        key = unicodedata.normalize("NFKC", event.text()).lower()
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            key = "clear"
        is_command = event.modifiers() & (Qt.Modifier.CTRL | Qt.Modifier.ALT | Qt.Modifier.META)  # type: ignore[operator]
        # A key that is held down must not label pairs unseen.
        if is_command or event.isAutoRepeat() or not self._press(key):
            super().keyPressEvent(event)

    def _press(self, key: str) -> bool:
        labels = {str(n): label for n, label in enumerate(self.labelling.label_set, 1)}
        give = self.labelling.settle if self.list.is_settling else self.labelling.label
        if key in labels and labels[key].variant and self._builds_dictionary:
            self._accept(self._chosen_rows(), labels[key])
        elif key in labels:
            self._deal(self._chosen_rows(), lambda pairs: give(pairs, labels[key].id))
        elif key == "a" and self.accept_page.isVisible() and self.worklist:
            rows = [row for row in self.list.page() if self._is_open(self.worklist.pair(row))]
            self._accept(rows, next(label for label in labels.values() if label.variant))
        elif key in ("0", " ", "s"):
            skip = (lambda _: None) if self.list.is_settling else self.labelling.skip
            self._deal(self._chosen_rows(), skip)
        elif key == "clear":
            self.save(lambda: give(map(self.worklist.pair, self._chosen_rows()), None))
        elif key == "n":
            self.note.setFocus()
        elif key in ("z", "y"):
            self.undo() if key == "z" else self.redo()
        else:
            return False
        return True

    @property
    def _builds_dictionary(self) -> bool:
        return not self.worklist.is_blind and not self.list.is_settling

    def _accept(self, rows: list[int], label: Label) -> None:
        """No label joins groups unseen. Among several, such pairs are left for one at a time."""
        labelling, mined = self.labelling, self.worklist.mined
        assert mined is not None
        dictionary, pairs = dictionary_of(labelling), list(map(self.worklist.pair, rows))
        words = self.worklist.words(rows[0]) if len(rows) == 1 else None
        if words and (sides := surprising_join(dictionary, mined, words)):

            def give(ambiguous: str) -> None:
                change = dictionary.sharing(pairs[0], ambiguous) if ambiguous else None
                self._deal(rows, lambda _: labelling.label(pairs, label.id, change))

            JoinDialog(self, words, sides, give).open()
            return
        safe = unsurprising(dictionary, mined, pairs)
        self._deal(rows, lambda _: labelling.label(safe, label.id))
        if left := [pair for pair in pairs if self._is_open(pair)]:
            self.list.go_to(rows[pairs.index(left[0])])
            self.noticed.emit(
                tr(
                    "Left for one at a time, since they would join groups: {count}.",
                    count=len(left),
                )
            )

    def _is_open(self, pair: Pair) -> bool:
        if self.list.is_settling:
            return pair not in self.labelling.verdicts
        return self.labelling.is_pending(pair) and self.list.settled(pair) is None

    def _chosen_rows(self) -> list[int]:
        return self.list.selected_rows() or ([] if self.list.row is None else [self.list.row])

    def _deal(self, rows: list[int], action: Callable[[list[Pair]], None]) -> None:
        """Act on some rows and move on: to what is still to do, or one row when reviewing."""
        pairs = [self.worklist.pair(row) for row in rows]
        is_review = not any(map(self._is_open, pairs))
        if not rows or not self.save(lambda: action(pairs)):
            return
        below = rows[-1] + 1
        following = below if is_review else self.worklist.next_row(below, self._is_open)
        if following is None:
            self.noticed.emit(tr("That was the last pair to do here."))
        elif following < len(self.worklist):
            self.list.go_to(following)

    def _retrace(self, reverse: Callable[[], list[Pair]], if_unseen: Message) -> None:
        pairs: list[Pair] = []
        self.save(lambda: pairs.extend(reverse()))
        if pairs and (row := self.worklist.row_of(pairs[0])) is not None:
            self.list.go_to(row)
        elif pairs:
            named = " ↔ ".join(pairs[0]) + " …" * (len(pairs) > 1)
            self.noticed.emit(tr(if_unseen.template, pair=named))

    def _write_note(self, text: str) -> None:
        if pair := self.pair:
            self.save(lambda: self.labelling.note(pair, text))

    def save(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except InputError as error:
            self.refused.emit(error)
            return False
        finally:
            self.show_marks()
        self.saved.emit()
        return True

    def show_marks(self) -> None:
        """Bring the labels, the note and the buttons into line with what is stored."""
        labelling, pair, bar = self.labelling, self.pair or ("", ""), self.bar
        bar.show_label(
            (labelling.verdicts if self.list.is_settling else labelling.labels).get(pair)
        )
        if self.note.text().strip() != labelling.notes.get(pair, ""):
            self.note.setText(labelling.notes.get(pair, ""))
        for widget in (*bar.buttons, self.accept_page, self.skip, self.note):
            widget.setEnabled(self.list.row is not None)
        self.back.setEnabled(labelling.can_undo)
        self.forward.setEnabled(labelling.can_redo)
        self.list.show_labels()

    def _show_pair(self) -> None:
        if self.list.row is not None:
            words = self.worklist.words(self.list.row)
            self.title.setText("  ↔  ".join(words))
            for view, (word, partner) in zip(self.examples, (words, words[::-1]), strict=True):
                view.show_lines(self._examples_of(word, partner))
        self.show_marks()
        self.moved.emit()


class Examples(QWidget):
    """Shows as many as fit. Painted directly, since laying out a document would take a frame."""

    clicked = Signal()

    def __init__(self, name: str, mark: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._mark = mark
        self.lines: Sequence[Example] = ()

    def show_lines(self, lines: Sequence[Example]) -> None:
        self.lines = lines
        self.setAccessibleDescription("\n".join(map("".join, lines)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            height = self._line_height()
            if not self.lines:
                painter.setPen(QColor(colors().muted))
                painter.drawText(0, 0, self.width(), height, ui.LEFT, tr("No example was found."))
            # No more than this could fit, and shaping the rest is most of the cost.
            reach = 2 * self.width() // self.fontInfo().pixelSize() + 1
            for number, line in enumerate(self.lines[: self.height() // height]):
                box = QRect(0, number * height, self.width(), height)
                left, right = Side(line.left[-reach:]), Side(line.right[:reach])
                paint_line(painter, box, left, line.word, right, self._mark)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            number = event.y() // self._line_height()
            whole = "".join(self.lines[number]) if number < len(self.lines) else ""
            QToolTip.showText(event.globalPos(), whole and ui.plain_tip(whole), self)
            return True
        return super().event(event)

    def _line_height(self) -> int:
        return round(1.6 * self.fontInfo().pixelSize())


class JoinDialog(Prompt):
    """Calls `give` with the word that has two meanings, or with nothing to join the groups."""

    def __init__(
        self,
        parent: QWidget,
        pair: tuple[str, str],
        sides: tuple[list[str], list[str]],
        give: Callable[[str], None],
    ) -> None:
        ways = [("", tr("Make one group"), _listed([*sides[0], *sides[1]]))]
        for word, own, other in zip(pair, sides, sides[::-1], strict=True):
            if len(own) > 1:
                result = f"{_listed(own)}\n{_listed([*other, word])}"
                ways.append(
                    (word, tr("Keep two groups: “{word}” has two meanings", word=word), result)
                )
        self.choices = QButtonGroup()
        parts: list[ui.Part] = [
            ui.label(
                tr("This label makes more words synonyms of each other."), "heading", wrap=True
            )
        ]
        for number, (_, text, result) in enumerate(ways):
            choice = QRadioButton(ui.menu_text(text))
            self.choices.addButton(choice, number)
            outcome = ui.label(result, "muted", wrap=True)
            outcome.setIndent(26)
            parts.append(ui.column(choice, outcome, spacing=2))
        self.choices.button(0).setChecked(True)
        title = " ↔ ".join(pair)
        super().__init__(
            parent, title, parts, lambda: give(ways[self.choices.checkedId()][0]), (36, 10)
        )
        self.choices.button(0).setFocus()


def _listed(words: Sequence[str]) -> str:
    return comma_joined(words[:MOST_NAMED]) + " …" * (len(words) > MOST_NAMED)
