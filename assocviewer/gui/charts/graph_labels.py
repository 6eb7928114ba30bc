"""The labels of a graph's words, measured once for each layout."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from assocviewer.gui.theme import colors, translucent


class Labels:
    """Each is known by its word's place. One that is wider than `longest` is cut short."""

    def __init__(
        self,
        words: Sequence[str],
        fonts: Sequence[QFont],
        ground: Callable[[int], QColor],
        longest: float,
    ) -> None:
        self._fonts, self._ground = fonts, ground
        self._images: dict[tuple[int, float], QImage] = {}
        measured = (_measure(word, font, longest) for word, font in zip(words, fonts, strict=True))
        self._texts, halves = zip(*measured, strict=True)
        self.halves = np.array(halves)
        """Half widths and heights."""

    def draw(self, painter: QPainter, node: int, corner: QPointF) -> None:
        box = QRectF(corner.x(), corner.y(), *(2 * self.halves[node]).tolist())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(translucent(self._ground(node).name(), 0.8))
        painter.drawRoundedRect(box, 4, 4)
        painter.setFont(self._fonts[node])
        painter.setPen(QColor(colors().text))
        flags = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextDontClip)
        painter.drawText(box, flags, self._texts[node])

    def image(self, node: int, ratio: float) -> QImage:
        """Copying a picture of a label is quicker than laying out its text for each frame."""
        if (node, ratio) not in self._images:
            width, height = np.ceil((2 * self.halves[node] + 2) * ratio).astype(int).tolist()
            image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(ratio)
            image.fill(0)
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.draw(painter, node, QPointF())
            self._images[node, ratio] = image
        return self._images[node, ratio]


def _measure(text: str, font: QFont, longest: float) -> tuple[str, tuple[float, float]]:
    metrics = QFontMetricsF(font)
    if (width := metrics.horizontalAdvance(text)) > longest:
        text, width = metrics.elidedText(text, Qt.TextElideMode.ElideRight, longest), longest
    return text, (width / 2 + 2, 0.62 * font.pixelSize())
