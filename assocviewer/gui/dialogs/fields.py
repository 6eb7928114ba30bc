"""Making better fields: a table joined to the documents, values joined into groups, and bins."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from assocviewer.analysis.fields import Condition, FieldError, Fields, FieldTable, Join
from assocviewer.analysis.settings import Settings
from assocviewer.base.messages import InputError
from assocviewer.gui.language import field_title, named, tr
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt, ask_for_files
from assocviewer.gui.widgets.field_browser import FieldBrowser

NAMED_IN_FULL = 3
WIDTHS = ("5", "10", "20", "50", "100")


class FieldsDialog(Prompt):
    """Each change shows at once in the dialog, and reaches the project with OK."""

    def __init__(self, parent: QWidget, state: State, field: str = "") -> None:
        assert state.analysis
        self._state, self._jobs = state, state.new_jobs(owner=parent)
        self._draft, self._fields = state.settings, state.analysis.fields
        self._is_finishing = False
        self._tokens = state.analysis.texts.tokens
        self.group_name = ui.line_edit(tr("Name of the group"))
        self.join = ui.button(tr("Join the ticked values"), self._join)
        self.width_of_bins = ui.combo(tr("Width of the bins"), [])
        self.bin = ui.button(tr("Add as a binned field"), self._bin)
        binning = ui.row(ui.label(tr("Width of the bins")), (self.width_of_bins, 1), self.bin)
        self._binning = ui.holding(binning)
        making = ui.column(ui.row((self.group_name, 1), self.join), self._binning)
        self.browser = FieldBrowser(state, ui.row(), making)
        self.made = QListWidget()
        self.made.setAccessibleName(tr("Your changes"))
        self.add_table = ui.button(tr("Join a table of fields…"), self._ask_for_table)
        self.remove = ui.button(tr("Remove"), self._remove)
        about = tr(
            "A table of fields has a row for each file, document or speaker, and a column that "
            "names it."
        )
        parts = (
            (self.browser, 4),
            ui.row(ui.label(tr("Your changes"), "heading"), None, self.remove, self.add_table),
            (self.made, 1),
            ui.label(about, "muted", wrap=True),
        )
        super().__init__(parent, tr("Fields"), parts, self._change, ems=(52, 44))
        self.finished.connect(self._jobs.retire)
        self.browser.field_shown.connect(self._offer_bins)
        self.browser.field_shown.connect(self._enable)
        self.browser.ticks_changed.connect(self._enable)
        self.made.currentRowChanged.connect(self._enable)
        self._show(self._draft, self._fields, field)

    def accept(self) -> None:
        """Whoever ticks several values and presses OK means to join them."""
        if self.browser.field and len(self.browser.ticked) > 1:
            self._is_finishing = True
            self._join()
        else:
            super().accept()

    def show_problem(self, error: InputError) -> None:
        self._is_finishing = False
        super().show_problem(error)

    def _change(self) -> None:
        draft, where = self._draft, self._state.settings.where
        fitting = tuple(condition for condition in where if _fits(condition, self._fields))
        self._state.change_settings(
            tables=draft.tables, joins=draft.joins, bins=draft.bins, where=fitting
        )
        if fitting != where:
            self._state.noticed.emit(tr("The filter lost a condition on what you removed."))

    def _join(self) -> None:
        assert self.browser.field
        field, ticked = self.browser.field.name, self.browser.ticked
        name = self.group_name.text().strip() or self.group_name.placeholderText()
        # A group that is ticked gives up its values to the new one.
        taken = [old for old in self._draft.joins if old.field == field and old.name in ticked]
        members = {old.name: old.values for old in taken}
        values = tuple(value for each in ticked for value in members.get(each, (each,)))
        others = (old for old in self._draft.joins if old not in taken)
        self.group_name.clear()
        self._try(field, joins=(*others, Join(field, name, values)))

    def _bin(self) -> None:
        assert self.browser.field
        box = self.width_of_bins
        width = box.currentText().strip() if box.isEditable() else box.currentData()
        name = f"{self.browser.field.name}:{width}"
        self._try(name, bins=tuple(dict.fromkeys([*self._draft.bins, name])))

    def _ask_for_table(self) -> None:
        def read(paths: list[Path]) -> None:
            self._jobs.start(lambda _: FieldTable.read(paths[0]), add, self.show_problem)

        def add(table: FieldTable) -> None:
            others = (old for old in self._draft.tables if old.name != table.name)
            self._try(table.header[-1], tables=(*others, table))

        ask_for_files(self, tr("Join a table of fields"), read, QFileDialog.FileMode.ExistingFile)

    def _remove(self) -> None:
        kind, gone, _ = self._changes()[self.made.currentRow()]
        kept = tuple(each for each in getattr(self._draft, kind) if each != gone)
        self._try(self.browser.field.name if self.browser.field else "", **{kind: kept})

    def _try(self, field: str, **changes: Any) -> None:
        draft = replace(self._draft, **changes)

        def work(_: object) -> Fields:
            fields = Fields(self._tokens, draft.tables, draft.joins, draft.bins)
            for name in set(draft.bins) & set(fields):
                fields.field(name)  # A bin that will not do is refused here.
            return fields

        self._jobs.start(work, lambda fields: self._show(draft, fields, field), self.show_problem)

    def _show(self, draft: Settings, fields: Fields, field: str) -> None:
        self._draft, self._fields = draft, fields
        if self._is_finishing:
            super().accept()
            return
        self.problem.setText("\n".join(map(tr, fields.notices)))
        self.problem.setVisible(bool(fields.notices))
        self.browser.show_fields(fields, field)
        self.made.clear()
        self.made.addItems([text for _, _, text in self._changes()])
        self._enable()

    def _changes(self) -> list[tuple[str, object, str]]:
        """For each: the setting that holds it, itself, and its description."""
        tables = [
            ("tables", table, tr("Table: {name}", name=table.name)) for table in self._draft.tables
        ]
        joins = [
            (
                "joins",
                join,
                named(field_title(join.field), f"{_in_brief(join.values)} → {join.name}"),
            )
            for join in self._draft.joins
        ]
        bins = [
            ("bins", name, tr("Bins: {name}", name=field_title(name))) for name in self._draft.bins
        ]
        return [*tables, *joins, *bins]

    def _offer_bins(self) -> None:
        field, box = self.browser.field, self.width_of_bins
        assert field
        dates = {"year": tr("a year"), "month": tr("a month"), "day": tr("a day")}
        box.clear()
        box.setEditable(not field.is_date)
        for value, text in (dates if field.is_date else {n: n for n in WIDTHS}).items():
            box.addItem(text, value)
        box.setCurrentIndex(1)
        self._binning.setVisible(field.numbers is not None and field.name not in self._draft.bins)

    def _enable(self) -> None:
        ticked = self.browser.ticked if self.browser.field else ()
        self.join.setEnabled(any(ticked))
        self.bin.setEnabled(self.browser.field is not None)
        self.group_name.setPlaceholderText(_in_brief(ticked) or tr("Name of the group"))
        self.remove.setEnabled(self.made.currentRow() >= 0)


def _in_brief(values: tuple[str, ...]) -> str:
    return " + ".join(values if len(values) <= NAMED_IN_FULL else (values[0], "…", values[-1]))


def _fits(condition: Condition, fields: Fields) -> bool:
    try:
        fields.documents([condition])
    except FieldError:
        return False
    return True
