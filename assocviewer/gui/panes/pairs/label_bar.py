"""A card for each label, with its key, its colour and its guideline."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from assocviewer.gui.panes.pairs.pair_list import label_color, shown
from assocviewer.gui.theme import colors, translucent
from assocviewer.gui.widgets import controls as ui
from assocviewer.labelling import Label

SMALL_PRINT, GUIDELINE_LINES, PADDING = 0.84, 2, 4
LARGEST_SMALL_PRINT = 16
"""In pixels, so that the usual guidelines stay whole in a presentation."""


class LabelBar(QWidget):
    pressed = Signal(str)
    """The key that the card stands for."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[_Card] = []
        self._label_set: tuple[Label, ...] = ()
        self._row = ui.row(spacing=6)
        self.setLayout(self._row)

    def show_label_set(self, label_set: tuple[Label, ...]) -> None:
        if label_set == self._label_set:
            return
        for card in self.buttons:
            card.hide()
            card.deleteLater()
        self._label_set = label_set
        self.buttons = [_Card(key, label, label_set) for key, label in enumerate(label_set, 1)]
        for key, card in enumerate(self.buttons, 1):
            card.clicked.connect(partial(self._press, str(key)))
            self._row.addWidget(card, min(max(len(card.guideline.encode()), 45), 90))

    def show_label(self, label_id: str | None) -> None:
        for card, label in zip(self.buttons, self._label_set, strict=True):
            card.setChecked(label.id == label_id)

    def _press(self, key: str, *_: object) -> None:
        self.pressed.emit(key)


class _Card(QAbstractButton):
    def __init__(self, key: int, label: Label, label_set: tuple[Label, ...]) -> None:
        super().__init__()
        self._color = partial(label_color, label, label_set)
        self._title, self.guideline = f"{key}  {shown(label.name)}", shown(label.guideline)
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(self.guideline)
        self.setToolTip(ui.plain_tip(f"{shown(label.name)}\n{self.guideline}".strip()))
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # A click leaves the keys with the list.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        small = GUIDELINE_LINES * QFontMetrics(self._small()).lineSpacing()
        return QSize(40, self.fontMetrics().height() + small + 2 * PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, color, height = colors(), self._color(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            is_marked = self.isChecked() or self.hasFocus()
            painter.setPen(QColor(color) if is_marked else QColor(Qt.GlobalColor.transparent))
            painter.setBrush(translucent(color, 0.3 if is_marked or self.underMouse() else 0.14))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)
            box = self.rect().adjusted(8, PADDING, -5, -PADDING)
            bold = self.font()
            bold.setWeight(QFont.Weight.DemiBold)
            painter.setFont(bold)
            painter.setPen(QColor(scheme.text))
            title = painter.fontMetrics().elidedText(
                self._title, Qt.TextElideMode.ElideRight, box.width()
            )
            painter.drawText(QRect(box.left(), box.top(), box.width(), height), ui.LEFT, title)
            painter.setFont(self._small())
            painter.setPen(QColor(scheme.muted))
            self._paint_guideline(painter, box.adjusted(0, height, 0, 0))

    def _paint_guideline(self, painter: QPainter, box: QRect) -> None:
        wrap, text = int(Qt.TextFlag.TextWordWrap), self.guideline[:200]
        while len(text) > 4 and painter.boundingRect(box, wrap, text).height() > box.height() + 2:
            text = text[:-4].rstrip() + "…"
        painter.drawText(box, wrap, text)

    def _small(self) -> QFont:
        font = self.font()
        font.setPixelSize(
            min(round(self.fontInfo().pixelSize() * SMALL_PRINT), LARGEST_SMALL_PRINT)
        )
        return font
