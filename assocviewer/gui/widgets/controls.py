"""Small controls and layouts. All of them show text as text, never as HTML."""

import html
import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QToolButton,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from assocviewer.gui.language import tr
from assocviewer.gui.theme import icon

LONGEST_ENTRY = 2000
BOX_PADDING = 24
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
Widget = TypeVar("Widget", bound=QWidget)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, alone or with a stretch factor. None is stretchable space."""


class _Label(QLabel):
    """A line that has too little room ends in an ellipsis, and not in part of a letter."""

    def paintEvent(self, event: QPaintEvent) -> None:
        box, metrics, text = self.contentsRect(), self.fontMetrics(), self.text()
        if self.wordWrap() or metrics.size(0, text).width() <= box.width():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, int(self.alignment()), fitted)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """The roles are in resources/style.qss: muted, heading, title, warning, formula."""
    widget = _Label(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def squeezable(widget: Widget) -> Widget:
    """Let a widget take the width that is left, so that a long word cannot widen the window."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return widget


def plain_tip(text: str) -> str:
    """Tooltips always guess at HTML, so they are given it, escaped."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>"


def menu_text(text: str) -> str:
    """In a menu or on a button, a lone & would vanish."""
    return text.replace("&", "&&")


def key_text(keys: str | QKeySequence) -> str:
    """Keys as this system names them: "Ctrl+C" is ⌘C on macOS."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(menu_text(text), autoDefault=False)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: clicked())
    return widget


def icon_button(name: str, description: str, clicked: Callable[[], object]) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(icon(name))
    widget.setToolTip(plain_tip(description))
    widget.setAccessibleName(description)
    widget.clicked.connect(lambda: clicked())
    return widget


def combo(name: str, choices: Iterable[tuple[Any, str]]) -> QComboBox:
    """`choices` are pairs of a value and its text; `name` is for screen readers."""
    widget = QComboBox()
    widget.setAccessibleName(name)
    for value, text in choices:
        widget.addItem(text, value)
    return widget


def spin(name: str, low: int, high: int, prefix: str = "") -> QSpinBox:
    widget = QSpinBox(minimum=low, maximum=high, prefix=prefix)
    widget.setKeyboardTracking(False)
    widget.setAccessibleName(name)
    widget.setToolTip(plain_tip(name))
    return widget


def slider(name: str, high: int, step: int) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setAccessibleName(name)
    widget.setToolTip(plain_tip(name))
    widget.setMaximum(high)
    widget.setSingleStep(step)
    widget.setPageStep(4 * step)
    widget.setMinimumWidth(90)
    return widget


class NamedEdit(QLineEdit):
    """A small box whose placeholder is its only label, and so is never cut."""

    def minimumSizeHint(self) -> QSize:
        needed = self.fontMetrics().horizontalAdvance(self.placeholderText()) + BOX_PADDING
        return QSize(needed, super().minimumSizeHint().height())


def line_edit(placeholder: str, kind: type[QLineEdit] = QLineEdit) -> QLineEdit:
    widget = kind(placeholderText=placeholder, clearButtonEnabled=True, maxLength=LONGEST_ENTRY)
    notice = tr("Only the first {count:,} characters were kept.", count=LONGEST_ENTRY)
    widget.inputRejected.connect(
        lambda: QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), notice)
    )
    widget.setAccessibleName(placeholder)
    return widget


def row(*parts: Part, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling_page(layout: QLayout) -> QScrollArea:
    page = QFrame()
    page.setProperty("role", "page")
    page.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(page)
    return area


def number_text(value: float) -> str:
    """Three significant digits, or a whole number in full."""
    if not math.isfinite(value):
        return "–"
    if value == round(value) or abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.1e}" if abs(value) < 1e-4 else f"{value:#.3g}".rstrip(".")


def _filled(layout: QBoxLayout, parts: Iterable[Part], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout
