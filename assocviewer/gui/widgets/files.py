"""Asking which files to open and where to save."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.widgets.alerts import alert


def table_types() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV for Excel"), ".jsonl": "JSON Lines"}


def ask_where_to_save(
    parent: QWidget, title: str, stem: str, types: dict[str, str], save: Callable[[Path], object]
) -> None:
    """Calls `save` with a path that has one of the suffixes, and that may be replaced."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in types.items()}
    dialog = _dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.selectFile("".join(c if c.isalnum() else "-" for c in stem)[:60])

    def chosen(name: str) -> None:
        path = Path(name)
        if path.suffix.lower() in types:
            save(path)
            return
        # The dialog asked about the name as typed, and this is another.
        path = path.with_name(path.name + filters[dialog.selectedNameFilter()])
        if not path.exists():
            save(path)
            return
        box = alert(parent, tr("{path} already exists.", path=path.name))
        replace = box.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        replace.clicked.connect(lambda: save(path))

    dialog.fileSelected.connect(chosen)
    dialog.open()


def ask_for_files(
    parent: QWidget,
    title: str,
    chosen: Callable[[list[Path]], object],
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFiles,
) -> None:
    dialog = _dialog(parent, title)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda names: chosen([Path(name) for name in names]))
    dialog.open()


def _dialog(parent: QWidget, title: str) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    # Qt's own Japanese translation leaves these two in English.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
