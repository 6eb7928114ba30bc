import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from assocviewer.gui.theme import colors, use_theme


@pytest.fixture(params=["light", "dark"])
def shown(request, qtbot):
    """Puts a control after a box that has the focus."""

    def show(control):
        layout = QVBoxLayout(page)
        layout.addWidget(first := QLineEdit())
        layout.addWidget(control)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        return first

    use_theme(request.param)
    qtbot.addWidget(page := QWidget())
    yield show
    use_theme("light")


def pixels(widget):
    image = widget.window().grab(widget.geometry()).toImage()
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)


def tabs(text):
    bar = QTabBar()
    bar.addTab(text)
    return bar


@pytest.mark.parametrize("kind", [QCheckBox, QRadioButton, QPushButton, QLineEdit, tabs])
def test_the_control_that_has_the_focus_stands_out(qtbot, shown, kind):
    first = shown(control := kind("Words"))
    before = pixels(control)
    qtbot.keyClick(first, Qt.Key.Key_Tab)
    assert control.hasFocus()
    assert abs(pixels(control) - before).max() > 100


def test_an_open_drop_down_list_marks_the_entry_that_enter_would_choose(qtbot, shown):
    box = QComboBox()
    box.addItems(["a", "b", "c"])
    shown(box)
    qtbot.mouseClick(box, Qt.MouseButton.LeftButton)
    qtbot.keyClick(view := box.view(), Qt.Key.Key_Down)
    image = view.viewport().grab().toImage()
    centres = (view.visualRect(box.model().index(row, 0)).center() for row in range(3))
    marked = [image.pixelColor(centre) == QColor(colors().selection) for centre in centres]
    box.hidePopup()
    assert marked == [False, True, False]
