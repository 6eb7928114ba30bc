"""The dictionary that the labels have built, to read, edit, export and merge."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QSplitter, QWidget

from assocviewer.base.messages import InputError
from assocviewer.export import Table
from assocviewer.gui.language import comma_joined, tr
from assocviewer.gui.pane import WhenShown
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.details import show_uses
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt, ask_where_to_save, lay_out
from assocviewer.gui.widgets.saving import save_in_background
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.labelling.decisions import dictionary_of
from assocviewer.labelling.dictionary import Group, folded, mergeable, merged
from assocviewer.labelling.solr import synonyms_text, write_synonyms

PREVIEWED_LINES = 2000


class DictionaryPage(QWidget):
    def __init__(self, state: State, desk: Desk, import_file: Callable[[], None]) -> None:
        super().__init__()
        self._state, self._desk = state, desk
        self.listed: list[Group] = []
        self._shown_words: tuple[str, ...] = ()
        self._wanted: tuple[str, ...] = ()
        self.search = ui.line_edit(tr("Find a word"))
        self.count = ui.label(role="muted")
        self.groups = RowsView(
            tr("Synonym groups"),
            [
                Column(tr("Preferred term"), lambda row: self.listed[row].words[0], ems=13),
                Column(tr("Other words"), self._others),
            ],
        )
        self.words = RowsView(
            tr("Words of the group"),
            [
                Column(tr("Word"), lambda row: self._shown_words[row]),
                Column("", self._remark, ems=8),
                Column(tr("Frequency"), self._frequency_at, True, 4),
            ],
        )
        self.one_way = QCheckBox(tr("One way: the others become the preferred term"))
        self.prefer = ui.button(tr("Prefer"), self._prefer)
        self.split = ui.button(tr("Split off"), self._split)
        self.edit = ui.button(tr("Edit…"), lambda: self._ask_for_words(self._chosen()))
        self.join = ui.button(tr("Join"), self._join)
        self.remove = ui.button(tr("Remove"), lambda: self._replace(self._chosen(), []))
        self.new = ui.button(tr("New group…"), lambda: self._ask_for_words([]))
        self.export = ui.button(tr("Export…"), self.preview_export, "primary")
        self.merge = ui.button(tr("Merge in the analysis"), self.merge_words)
        for button, tip in (
            (self.prefer, tr("Make the selected word the preferred term")),
            (self.split, tr("Take the selected words out, as a group of their own if several")),
            (self.join, tr("Make one group of the selected groups")),
            (self.merge, tr("Count each group as one word in the other panes")),
        ):
            button.setToolTip(ui.plain_tip(tip))
        self.empty = ui.label(
            tr("No groups yet. Label pairs as synonyms, or import a Solr file."), "muted", wrap=True
        )
        self._lay_out(ui.button(tr("Import…"), import_file))
        self.refresh = WhenShown(self, self._list).request
        desk.saved.connect(self.refresh)
        self.search.textChanged.connect(self.refresh)
        self.groups.selectionModel().selectionChanged.connect(self._show_group)
        self.words.selectionModel().selectionChanged.connect(self._enable)
        self.groups.clicked.connect(lambda: self._show_uses(self._shown_words))
        self.words.clicked.connect(lambda: self._show_uses(self._chosen_words()))
        self.groups.doubleClicked.connect(self.edit.click)
        self.one_way.clicked.connect(self._direct)

    def all_groups(self) -> list[Group]:
        return dictionary_of(self._desk.labelling).groups(self._frequency)

    def table(self) -> Table:
        rows = [(g.words[0], ", ".join(g.words[1:]), bool(g.targets)) for g in self.listed]
        return Table(("preferred", "others", "one_way"), rows)

    def preview_export(self) -> None:
        ExportDialog(self._desk, self._state, self.all_groups()).open()

    def merge_words(self) -> None:
        state, groups = self._state, mergeable(self.all_groups())
        assert state.project and state.analysis
        try:
            rules = merged(state.project, state.settings.rules, groups)
            if not groups and rules == state.settings.rules:
                raise InputError("The dictionary has no group to merge yet.")
        except InputError as error:
            state.refused.emit(error)
            return
        state.change_rules(rules)
        state.noticed.emit(
            tr("Groups merged: {count:,}. Undo takes them apart.", count=len(groups))
        )

    def _lay_out(self, importing: QWidget) -> None:
        self.search.setMaximumWidth(220)
        top = ui.row(self.search, self.count, None, importing, self.merge, self.export, spacing=6)
        left = ui.column(
            self.empty,
            (self.groups, 1),
            ui.row(self.new, self.join, self.remove, None, spacing=6),
            spacing=6,
        )
        actions = ui.row(self.prefer, self.split, self.edit, None, spacing=6)
        right = ui.column((self.words, 1), ui.squeezable(self.one_way), actions, spacing=6)
        right.setContentsMargins(12, 0, 0, 0)
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        for side in (left, right):
            splitter.addWidget(ui.holding(side))
        splitter.setSizes([5800, 4200])
        self.setLayout(ui.column(top, (splitter, 1), spacing=6))
        self.setFocusProxy(self.groups)

    def _frequency(self, word: str) -> int:
        mined = self._desk.mined
        return 0 if mined is None else mined.frequency(folded(word))

    def _frequency_at(self, row: int) -> int | None:
        return self._frequency(self._shown_words[row]) or None

    def _others(self, row: int) -> str:
        group = self.listed[row]
        return "← " * bool(group.targets) + comma_joined(group.words[1:])

    def _remark(self, row: int) -> str:
        if len(dictionary_of(self._desk.labelling).groups_of(self._shown_words[row])) > 1:
            return tr("in several groups")
        return "" if row else tr("preferred")

    def _list(self) -> None:
        """The group that was edited or selected stays selected."""
        text, everything = folded(self.search.text()), self.all_groups()
        wanted, self._wanted = set(self._wanted or self._shown_words), ()
        self.listed = [g for g in everything if any(text in folded(word) for word in g.words)]
        self.listed.sort(key=lambda group: folded(group.words[0]))
        self.groups.rows.reset(len(self.listed))
        self.count.setText(tr("Groups: {count:,}", count=len(everything)))
        self.empty.setVisible(not everything)
        self.export.setEnabled(bool(everything))
        # Until then it is not known which word of a group is the commonest.
        self.merge.setEnabled(self._desk.mined is not None)
        if self.listed:
            overlaps = [len(wanted.intersection(group.words)) for group in self.listed]
            flags, row = QItemSelectionModel.SelectionFlag, overlaps.index(max(overlaps))
            index = self.groups.rows.index(row, 0)
            self.groups.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        self._show_group()

    def _chosen(self) -> list[Group]:
        return [self.listed[row] for row in self.groups.selected_rows()]

    def _chosen_words(self) -> list[str]:
        return [self._shown_words[row] for row in self.words.selected_rows()]

    def _show_group(self) -> None:
        chosen = self._chosen()
        self._shown_words = tuple(dict.fromkeys(word for group in chosen for word in group.words))
        self.words.rows.reset(len(self._shown_words))
        self.one_way.setChecked(bool(chosen) and all(group.targets for group in chosen))
        self._enable()

    def _enable(self) -> None:
        groups, words = len(self._chosen()), len(self._chosen_words())
        self.edit.setEnabled(groups == 1)
        self.prefer.setEnabled(groups == 1 and words == 1)
        self.split.setEnabled(groups == 1 and 0 < words < len(self._shown_words))
        self.join.setEnabled(groups > 1)
        for control in (self.remove, self.one_way):
            control.setEnabled(groups > 0)

    def _show_uses(self, words: Sequence[str]) -> None:
        if words and (mined := self._desk.mined) is not None:
            show_uses(self._state, mined, list(map(folded, words)))

    def _prefer(self) -> None:
        (group,) = self._chosen()
        self._replace([group], [group.reworded([*self._chosen_words(), *group.words])])

    def _split(self) -> None:
        (group,), leaving = self._chosen(), self._chosen_words()
        parts = [word for word in group.words if word not in leaving], leaving
        self._replace([group], [group.reworded(part) for part in parts if len(part) > 1])

    def _join(self) -> None:
        self._replace(chosen := self._chosen(), [chosen[0].reworded(self._shown_words)])

    def _direct(self, one_way: bool) -> None:
        self._replace(chosen := self._chosen(), [group.directed(one_way) for group in chosen])

    def _ask_for_words(self, old: list[Group]) -> None:
        typed = QPlainTextEdit("\n".join(old[0].words) if old else "")
        typed.setAccessibleName(tr("Words of the group"))
        typed.setTabChangesFocus(True)

        def store() -> None:
            lines = (" ".join(line.split()) for line in typed.toPlainText().splitlines())
            new = [(old[0] if old else Group(())).reworded(filter(None, lines))]
            labelling = self._desk.labelling
            labelling.edit_dictionary(dictionary_of(labelling).replacing(old, new))
            self._wanted = new[0].words
            self._desk.saved.emit()

        about = tr("One word to a line, the preferred term first. A word can be in several groups.")
        parts = ui.label(about, wrap=True), (typed, 1)
        Prompt(self._desk, tr("Words of the group"), parts, store, (32, 22)).open()

    def _replace(self, old: list[Group], new: list[Group]) -> None:
        labelling = self._desk.labelling
        self._wanted = new[0].words if new else ()
        self._desk.save(
            lambda: labelling.edit_dictionary(dictionary_of(labelling).replacing(old, new))
        )
        self.refresh()


class ExportDialog(QDialog):
    """Shows the file before it is written."""

    def __init__(self, parent: QWidget, state: State, groups: list[Group]) -> None:
        super().__init__(parent)
        self._state, self._groups = state, groups
        ways = [
            (0, tr("Each group as it is set")),
            (1, tr("All one way, to the preferred term")),
            (2, tr("All both ways")),
        ]
        self.way = ui.combo(tr("Direction"), ways)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("Solr synonyms"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        about = tr(
            "For Solr and Elasticsearch. A search for any word of “a, b” finds both, "
            "and “b => a” replaces b with a."
        )
        count = ui.label(tr("Groups: {count:,}", count=len(groups)), "muted")
        parts = ui.label(about, wrap=True), ui.row(self.way, None, count), (self.text, 1)
        buttons = lay_out(self, tr("Export synonyms"), *parts, ems=(44, 32))
        save = ui.button(tr("Save…"), self.accept, "primary")
        buttons.addButton(save, buttons.ButtonRole.ActionRole)
        save.setDefault(True)
        self.way.currentIndexChanged.connect(self._show)
        self.accepted.connect(lambda: self._ask_where(parent))
        self._show()

    def _directed(self) -> list[Group]:
        way = self.way.currentData()
        return [group.directed(way == 1) for group in self._groups] if way else self._groups

    def _show(self) -> None:
        groups = self._directed()
        more = "…" * (len(groups) > PREVIEWED_LINES)
        self.text.setPlainText(synonyms_text(groups[:PREVIEWED_LINES]) + more)

    def _ask_where(self, parent: QWidget) -> None:
        save = partial(save_synonyms, self._state, self._directed())
        ask_where_to_save(parent, tr("Export"), "synonyms", {".txt": tr("Solr synonyms")}, save)


def save_synonyms(state: State, groups: list[Group], path: Path) -> None:
    save_in_background(state, path, lambda _: write_synonyms(groups, path, replace=True))
