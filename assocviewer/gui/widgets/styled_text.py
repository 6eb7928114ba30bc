"""Rich text that is built from plain pieces, so that nothing in it is ever read as markup."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from assocviewer.gui.theme import colors, translucent

Piece = tuple[str, str]
"""Text and its style: "", "heading", "muted", "hit" or "partner"."""


class StyledText(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setUndoRedoEnabled(False)
        self.setMinimumHeight(40)
        self._pieces: Sequence[Piece] = ()

    def show_pieces(self, pieces: Sequence[Piece]) -> None:
        """Scrolls to the hit, if there is one."""
        self._pieces = pieces
        self.clear()
        cursor, hit = QTextCursor(self.document()), 0
        cursor.beginEditBlock()
        for text, style in pieces:
            hit = cursor.position() if style == "hit" else hit
            cursor.insertText(text, _format(style))
        cursor.endEditBlock()
        cursor.setPosition(hit)
        self.setTextCursor(cursor)
        if hit:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect().center().y() - self.height() // 2)

    def show_steps(self, heading: str, steps: Iterable[tuple[str, str]]) -> None:
        """A calculation: each step's name, and then its formula."""
        pieces = [(heading, "heading")]
        for name, formula in steps:
            pieces += [(f"\n{name}  ", "muted"), (formula, "")]
        self.show_pieces(pieces)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.show_pieces(self._pieces)


def mark_color(style: str) -> QColor:
    return translucent(colors().series[style == "partner"], 0.3)


def _format(style: str) -> QTextCharFormat:
    result = QTextCharFormat()
    result.setForeground(QColor(colors().muted if style == "muted" else colors().text))
    if style == "heading":
        result.setFontWeight(QFont.Weight.DemiBold)
    if style in ("hit", "partner"):
        result.setBackground(mark_color(style))
    return result
