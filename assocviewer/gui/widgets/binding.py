"""Keep a control and a key of the view in step."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox, QTabBar, QWidget

from assocviewer.gui.view import View

Control = TypeVar("Control", bound=QWidget)


def bound(control: Control, view: View, key: str, default: Any) -> Control:
    read, write, changed = _accessors(control)

    def follow(changed_key: str) -> None:
        if changed_key == key and read() != view.get(key, default):
            write(view.get(key, default))

    follow(key)
    view.changed.connect(follow)
    changed.connect(lambda *_: view.set(key, read()))
    return control


def _accessors(control: QWidget) -> tuple[Callable[[], Any], Callable[[Any], None], Any]:
    match control:
        case QComboBox():
            return (
                control.currentData,
                lambda value: control.setCurrentIndex(max(control.findData(value), 0)),
                control.currentIndexChanged,
            )
        case QSpinBox():
            return control.value, control.setValue, control.valueChanged
        case QLineEdit():
            return control.text, control.setText, control.textChanged
        case QAbstractButton():
            return control.isChecked, control.setChecked, control.toggled
        case QTabBar():
            return control.currentIndex, control.setCurrentIndex, control.currentChanged
    raise TypeError(type(control))
