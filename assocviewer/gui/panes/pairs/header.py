"""The bar above the list: filters, progress and menus, and a line about the present mode."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs.commands import Commands
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.filters import Filters
from assocviewer.gui.view import View
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.binding import bound
from assocviewer.labelling.decisions import disagreements


class Header(QWidget):
    def __init__(self, view: View, desk: Desk, filters: Filters, commands: Commands) -> None:
        super().__init__()
        self._view, self._desk, self._filters, self._do = view, desk, filters, commands
        self.blind = ui.label(tr("Blind sample: scores and rankings are hidden."), "heading")
        self.thin = ui.label(role="warning", wrap=True)
        self.mode = ui.label(
            tr("The keys now give verdicts. A verdict is kept apart, and changes nobody's label."),
            "warning",
            wrap=True,
        )
        self.retry = ui.button(tr("Try again"), lambda: None, "link")
        self.results = ui.button(tr("Results…"), commands.blind_sample)
        self.leave = ui.button(tr("Leave blind mode"), partial(view.set, "pairs.blind", False))
        precision = QPushButton(tr("Precision"))
        precision.setCheckable(True)
        self.precision = bound(precision, view, "pairs.precision", False)
        self.rankings = self._menu_button(tr("Rankings"), self._fill_rankings)
        self.labels = self._menu_button(tr("Labels"), self._fill_labels)
        self._sighted = filters, self.precision, self.rankings, self.labels
        bar = ui.row(
            filters,
            self.blind,
            None,
            self.retry,
            *self._sighted[1:],
            self.results,
            self.leave,
            spacing=6,
        )
        self.setLayout(ui.column(bar, self.mode, self.thin, spacing=4))
        self.retry.hide()
        self.show_list()
        desk.saved.connect(self._show_progress)
        filters.text.returnPressed.connect(desk.list.setFocus)
        # A click leaves the keys with the list.
        for control in (*filters.combos, *self.findChildren(QPushButton)):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def _is_blind(self) -> bool:
        return bool(self._desk.worklist) and self._desk.worklist.scores is None

    def show_list(self) -> None:
        mined, is_blind = self._desk.worklist.mined, self._is_blind
        for widget in self._sighted:
            widget.setVisible(not is_blind)
        for control in (self.blind, self.results, self.leave):
            control.setVisible(is_blind)
        note = mined.note if mined is not None and not is_blind else None
        self.thin.setText(tr(note) if note else "")
        self.thin.setVisible(bool(note) and not self._desk.list.is_settling)
        self.mode.setVisible(self._desk.list.is_settling)
        self._show_progress()

    def _show_progress(self) -> None:
        labelling, worklist = self._desk.labelling, self._desk.worklist
        if self._is_blind:
            done = sum(not labelling.is_pending(pair) for pair in worklist.others)
            text = tr(
                "{done:,} of {count:,} done",
                done=done,
                count=len(worklist),
            )
        elif self._desk.list.is_settling:
            disputed = disagreements(labelling)
            done = len(labelling.verdicts.keys() & disputed)
            text = tr("{done:,} of {count:,} settled", done=done, count=len(disputed))
        else:
            done = len(labelling.labels)
            text = tr("{count:,} listed · {done:,} labelled", count=len(worklist), done=done)
        self._desk.bar.progress.setText(text)

    def _menu_button(self, title: str, fill: Callable[[QMenu], None]) -> QPushButton:
        button, menu = QPushButton(title), QMenu(self)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, menu))
        button.setMenu(menu)
        return button

    def _fill_rankings(self, menu: QMenu) -> None:
        view, do = self._view, self._do
        for text, command in (
            (tr("Side by side…"), do.compare),
            (tr("Blind sample…"), do.blind_sample),
        ):
            menu.addAction(text, command).setEnabled(self._desk.worklist.mined is not None)
        menu.addSeparator()
        for text, key, on, off, default in (
            (tr("Learn from my labels"), "pairs.learn", True, False, True),
            (tr("Find words without a dictionary"), "pairs.units", "statistical", "dictionary", ""),
        ):
            is_on = view.get(key, default) == on
            action = menu.addAction(text, partial(view.set, key, off if is_on else on))
            action.setCheckable(True)
            action.setChecked(is_on)
        menu.addAction(tr("Keywords…"), do.keywords)

    def _fill_labels(self, menu: QMenu) -> None:
        do, desk = self._do, self._desk
        menu.addAction(tr("Add a pair…"), do.add_pair)
        menu.addAction(tr("Import pairs or answers…"), do.import_file)
        menu.addAction(tr("Label set and guidelines…"), do.edit_label_set)
        menu.addSeparator()
        name = ui.menu_text(tr("Labelling as {name}…", name=desk.labelling.labeller))
        menu.addAction(name, do.change_name)
        menu.addAction(tr("Make a task file…"), do.make_task).setEnabled(bool(desk.worklist))
        menu.addAction(tr("Agreement…"), do.agreement)
        menu.addSeparator()
        for text, types, save in do.exports():
            menu.addAction(text, partial(do.ask_and_export, types, save))
        merge = menu.addAction(tr("Merge the accepted variants"), do.merge)
        merge.setEnabled(desk.worklist.mined is not None)
