"""Why a pair is proposed, in a space that stays the same from pair to pair."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assocviewer.gui.language import current_language, tr
from assocviewer.gui.theme import colors
from assocviewer.gui.widgets.controls import plain_tip

_WRAP = int(Qt.TextFlag.TextWordWrap)


class Reasons(QWidget):
    """Shows as many whole sentences as fit, and all of them in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Why this pair"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.sentences: list[str] = []

    def show_sentences(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.setAccessibleDescription("\n".join(sentences))
        self.setToolTip(plain_tip("\n".join(sentences)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, room = "" if current_language() == "ja" else " ", QRect(0, 0, self.width(), 10_000)
        with QPainter(self) as painter:
            text = gap.join(self.sentences)
            for count in range(len(self.sentences) - 1, 0, -1):
                if painter.boundingRect(room, _WRAP, text).height() <= self.height():
                    break
                text = gap.join(self.sentences[:count]) + " …"
            painter.setPen(QColor(colors().muted))
            painter.drawText(self.rect(), _WRAP, text)
