"""Saving a table from a dialog, where the Export menu is out of reach."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from assocviewer.export import Table, write_table
from assocviewer.gui.language import tr
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.files import ask_where_to_save, table_types


def export_button(
    stem: str,
    table: Callable[[], Table],
    write: Callable[[Table, Path], None] = lambda table, path: write_table(table, path, True),
) -> QPushButton:
    """The default way to write is for short tables."""

    def save(path: Path) -> None:
        write(table(), path)

    def ask() -> None:
        ask_where_to_save(button.window(), tr("Export"), stem, table_types(), save)

    button = ui.button(tr("Export…"), ask)
    return button
