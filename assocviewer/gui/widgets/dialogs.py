"""The frame that dialogs share, and the small ones: alerts, prompts and the choice of files.

None of them blocks the event loop, and all show text as text.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from assocviewer.base.messages import InputError
from assocviewer.gui.language import tr
from assocviewer.gui.widgets import controls as ui

Button = QDialogButtonBox.StandardButton


def lay_out(
    dialog: QDialog, title: str, *parts: ui.Part, ems: tuple[int, int], confirm: bool = False
) -> QDialogButtonBox:
    """Stack the parts over Close, or over OK and Cancel. `ems` is the size, in text heights."""
    buttons = QDialogButtonBox(Button.Ok | Button.Cancel if confirm else Button.Close)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    for button in buttons.buttons():
        button.setIcon(QIcon())
    dialog.setWindowTitle(title)
    dialog.setLayout(ui.column(*parts, buttons, margin=16, spacing=10))
    dialog.finished.connect(dialog.deleteLater)
    dialog.ensurePolished()
    _resize(dialog, *(size * dialog.fontInfo().pixelSize() for size in ems))
    return buttons


def _resize(dialog: QWidget, width: int, height: int) -> None:
    screen = dialog.screen().availableSize() * 0.92
    width = min(width, screen.width())
    dialog.resize(width, min(max(height, dialog.heightForWidth(width)), screen.height()))


class Prompt(QDialog):
    """Stays open, and says why, when `apply` refuses what was entered."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        parts: Sequence[ui.Part],
        apply: Callable[[], None],
        ems: tuple[int, int] = (32, 8),
    ) -> None:
        super().__init__(parent)
        self._apply = apply
        self.problem = ui.label(role="warning", wrap=True)
        self.problem.hide()
        lay_out(self, title, *parts, self.problem, ems=ems, confirm=True)

    def accept(self) -> None:
        try:
            self._apply()
        except InputError as error:
            self.show_problem(error)
        else:
            super().accept()

    def show_problem(self, error: InputError) -> None:
        self.problem.setText(tr(error.message))
        self.problem.show()


def alert(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "assocviewer", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.finished.connect(box.deleteLater)
    box.open()
    return box


def offer(
    parent: QWidget, text: str, deed: str, do: Callable[[], object], refusal: str = ""
) -> None:
    """An alert with a button that does something. Enter and Esc both refuse."""
    box = alert(parent, text)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.addButton(deed, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: do())
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.defaultButton().setText(refusal or tr("Cancel"))


def table_types() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV for Excel"), ".jsonl": "JSON Lines"}


def ask_where_to_save(
    parent: QWidget, title: str, stem: str, types: dict[str, str], save: Callable[[Path], object]
) -> None:
    """Calls `save` with a path that has one of the suffixes, and that may be replaced."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in types.items()}
    dialog = _file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.selectFile("-".join(re.findall(r"\w+", stem))[:60])

    def chosen(name: str) -> None:
        path, usual = Path(name), filters[dialog.selectedNameFilter()]
        if path.suffix.lower() not in types:
            path = path.with_name(path.name + usual)
        elif path.suffix == usual and Path(path.stem).suffix.lower() in types:
            # Some systems' dialogs turn figure.pdf into figure.pdf.png.
            path = path.with_suffix("")
        # The dialog asked about replacing the name that it gave, and no other.
        if path == Path(name) or not path.exists():
            save(path)
            return
        exists = tr("{path} already exists.", path=path.name)
        offer(parent, exists, tr("Replace"), lambda: save(path))

    dialog.fileSelected.connect(chosen)
    dialog.open()


def ask_for_files(
    parent: QWidget,
    title: str,
    chosen: Callable[[list[Path]], object],
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFiles,
) -> None:
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda names: chosen([Path(name) for name in names]))
    dialog.open()


def _file_dialog(parent: QWidget, title: str) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    # Qt's own Japanese translation leaves these two in English.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
