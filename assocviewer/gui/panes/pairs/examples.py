"""Sentences with each word of a pair, lined up on the word."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.theme import colors
from assocviewer.gui.widgets.controls import LEFT, RIGHT, plain_tip
from assocviewer.gui.widgets.styled_text import mark_color
from assocviewer.labelling.tasks import Example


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
                painter.drawText(0, 0, self.width(), height, LEFT, tr("No example was found."))
            painter.setPen(QColor(colors().text))
            for number, line in enumerate(self.lines[: self.height() // height]):
                self._paint_line(painter, line, number * height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            number = event.y() // self._line_height()
            whole = "".join(self.lines[number]) if number < len(self.lines) else ""
            QToolTip.showText(event.globalPos(), whole and plain_tip(whole), self)
            return True
        return super().event(event)

    def _line_height(self) -> int:
        return round(1.6 * self.fontInfo().pixelSize())

    def _paint_line(self, painter: QPainter, line: Example, top: int) -> None:
        metrics, height, cut = painter.fontMetrics(), self._line_height(), Qt.TextElideMode
        width = min(metrics.horizontalAdvance(line.word) + 4, self.width())
        side = (self.width() - width) // 2
        word = QRect(side, top + 1, width, height - 2)
        painter.fillRect(word, mark_color(self._mark))
        painter.drawText(word, Qt.AlignmentFlag.AlignCenter, line.word)
        # No more than this could fit, and shaping the rest is most of the cost.
        reach = 3 * side // self.fontInfo().pixelSize() + 1
        left = metrics.elidedText(line.left[-reach:], cut.ElideLeft, side)
        right = metrics.elidedText(line.right[:reach], cut.ElideRight, side)
        single = Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextIncludeTrailingSpaces
        painter.drawText(0, top, side, height, int(RIGHT) | int(single), left)
        painter.drawText(side + width, top, side, height, int(LEFT) | int(single), right)
