"""The frame that the dialogs share."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from assocviewer.gui.widgets.controls import Part, column

Button = QDialogButtonBox.StandardButton


def lay_out(
    dialog: QDialog, title: str, *parts: Part, ems: tuple[int, int], confirm: bool = False
) -> QDialogButtonBox:
    """Stack the parts over Close, or over OK and Cancel. `ems` is the size, in text heights."""
    buttons = QDialogButtonBox(Button.Ok | Button.Cancel if confirm else Button.Close)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    for button in buttons.buttons():
        button.setIcon(QIcon())
    dialog.setWindowTitle(title)
    dialog.setLayout(column(*parts, buttons, margin=16, spacing=10))
    dialog.finished.connect(dialog.deleteLater)
    dialog.ensurePolished()
    _resize(dialog, *(size * dialog.fontInfo().pixelSize() for size in ems))
    return buttons


def _resize(dialog: QWidget, width: int, height: int) -> None:
    screen = dialog.screen().availableSize() * 0.92
    width = min(width, screen.width())
    dialog.resize(width, min(max(height, dialog.heightForWidth(width)), screen.height()))
