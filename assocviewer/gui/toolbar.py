"""The commands that are one click away."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.theme import icon

GROUPS = (("open",), ("back", "forward"), ("default", "paper"), ("settings", "vocabulary"))
AT_THE_FAR_END = ("explain", "present")
TEXT_ONLY, ICON_ONLY = ("default", "paper"), ("open", "back", "forward")


def make_toolbar(actions: dict[str, QAction], export: QMenu) -> QToolBar:
    bar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    for group in GROUPS:
        for name in group:
            _add_command(bar, name, actions[name])
        bar.addSeparator()
    _add(bar, export.menuAction()).setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    space = QWidget()
    space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(space)
    for name in AT_THE_FAR_END:
        _add_command(bar, name, actions[name])
    return bar


def _add_command(bar: QToolBar, name: str, action: QAction) -> None:
    if name not in TEXT_ONLY:
        action.setIcon(icon(name))
    button = _add(bar, action)
    if name in ICON_ONLY:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)


def _add(bar: QToolBar, action: QAction) -> QToolButton:
    action.setIconVisibleInMenu(False)
    action.setIconText(action.text().rstrip("…"))
    bar.addAction(action)
    button = bar.widgetForAction(action)
    assert isinstance(button, QToolButton)
    return button
