"""The Export menu, which offers whatever is on show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGraphicsView, QMenu

from assocviewer.gui.language import tr
from assocviewer.gui.widgets.files import ask_where_to_save, table_types
from assocviewer.messages import Message
from assocviewer.progress import Progress

if TYPE_CHECKING:
    from assocviewer.export import Table
    from assocviewer.gui.window import Window


def fill_export_menu(menu: QMenu, window: Window) -> None:
    """A pane with more to offer than charts and a table has an `exports()` of its own."""
    from assocviewer.gui.widgets.figures import save_figure

    workbench, state = window.workbench, window.state
    assert workbench
    menu.clear()

    def offer(text: str, name: str, types: dict[str, str], save: Callable[[Path], None]) -> None:
        stem = f"{state.word}-{name}"
        menu.addAction(text, lambda: ask_where_to_save(window, tr("Export"), stem, types, save))

    def saved(path: Path) -> None:
        state.noticed.emit(tr("Saved {path}.", path=path))

    def save_chart(chart: QGraphicsView, path: Path) -> None:
        save_figure(chart, path)
        saved(path)

    def save_table(table: Table, path: Path) -> None:
        from assocviewer.export import Table, write_table

        def write(progress: Progress) -> None:
            rows = _checking(table.rows, progress)
            write_table(Table(table.columns, rows), path, replace=True)

        # Each export has its own jobs, so that a second cannot cancel the first.
        state.new_jobs().start(write, lambda _: saved(path))

    figure_types = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
    charts = [*workbench.pane.findChildren(QGraphicsView), workbench.concordance.strip]
    for chart in sorted(charts, key=lambda chart: -chart.height()):
        if chart.isVisible():
            name = chart.accessibleName()
            offer(tr("Figure: {name}…", name=name), name, figure_types, partial(save_chart, chart))
    menu.addSeparator()
    tables = {workbench.tabs.tabText(workbench.tabs.currentIndex()): workbench.pane.table()}
    for name, dock in (
        (tr("Word list"), workbench.words),
        (tr("Concordance"), workbench.concordance),
    ):
        tables[name] = dock.table() if dock.isVisible() else None
    for name, table in tables.items():
        if table:
            offer(tr("Table: {name}…", name=name), name, table_types(), partial(save_table, table))
    menu.addSeparator()
    for text, types, save in getattr(workbench.pane, "exports", list)():
        offer(text, workbench.pane_name, types, save)
    menu.addSeparator()
    menu.addActions([window.menus.actions[name] for name in ("copy_table", "copy_method")])


def _checking(rows: Iterable[Sequence[object]], progress: Progress) -> Iterator[Sequence[object]]:
    for number, row in enumerate(rows):
        if number % 500 == 0:
            progress(Message("Writing row {number:,}", number=number), 0)
        yield row
