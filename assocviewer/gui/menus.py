"""Every command with its name, key and menu, and those that the toolbar keeps one click away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from assocviewer.gui.commands import Commands
from assocviewer.gui.dialogs.help import ShortcutsDialog
from assocviewer.gui.exports import list_exports
from assocviewer.gui.language import LANGUAGES, tr
from assocviewer.gui.theme import icon
from assocviewer.gui.view import ALL_WORDS, bound
from assocviewer.gui.widgets.controls import key_text, menu_text
from assocviewer.gui.window import Window
from assocviewer.gui.workbench import PANES

WITHOUT_CORPUS = {
    *("open", "folder", "paste", "catalogue", "task", "quit"),
    *("stop", "tour", "keys", "about"),
}
FIRST_TOOLS = ("open", "back", "forward", "undo")
LAST_TOOLS = ("vocabulary", "export", "explain", "settings", "present")
NAMED_TOOLS = ("vocabulary", "export", "explain")
"""The others show only their icons, which leaves the middle of the bar to the filter."""


class Menus:
    def __init__(self, window: Window) -> None:
        self._window, self._do = window, Commands(window)
        self.actions: dict[str, QAction] = {}
        bar, state = window.menuBar(), window.state
        self._file_menu(bar.addMenu(tr("&File")))
        self._edit_menu(bar.addMenu(tr("&Edit")))
        self._view_menu(bar.addMenu(tr("&View")))
        self._help_menu(bar.addMenu(tr("&Help")))
        self.toolbar = _toolbar(self.actions | {"export": self.export.menuAction()}, window.filter)
        window.addToolBar(self.toolbar)
        for signal in (state.analysis_changed, window.presentation_changed):
            signal.connect(self.update)
        state.word_changed.connect(self._follow_history)
        self.update()

    def update(self) -> None:
        window, actions, state = self._window, self.actions, self._window.state
        is_open = state.analysis is not None
        for name, action in actions.items():
            action.setEnabled(is_open or name in WITHOUT_CORPUS)
        self.export.setEnabled(is_open)
        self.toolbar.setVisible(is_open and not window.is_presenting)
        if not is_open:
            return
        self._follow_history()
        actions["present"].setChecked(window.is_presenting)
        # Outside a presentation these keys scroll lists.
        for name, key in (("next", "PgDown"), ("previous", "PgUp")):
            keys = [actions[name].shortcut(), *([QKeySequence(key)] * window.is_presenting)]
            if actions[name].shortcuts() != keys:
                actions[name].setShortcuts(keys)
        for name in ("default", "paper"):
            actions[name].setChecked(state.settings.preset == name)
        for name, dock in window.workbench.docks.items():
            actions[name].setChecked(not dock.isHidden())

    def _follow_history(self) -> None:
        for name, direction in (("back", -1), ("forward", 1)):
            self.actions[name].setEnabled(self._window.state.words.can_step(direction))

    def _add(
        self, menu: QMenu, name: str, text: str, run: Callable[[], object], key: str = ""
    ) -> QAction:
        action = self.actions[name] = menu.addAction(text)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: run())
        # On the window too, so that keys work while the menu bar is hidden.
        self._window.addAction(action)
        return action

    def _file_menu(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._do
        add("open", tr("Open files…"), do.open_files, "Ctrl+O")
        add("folder", tr("Open a folder…"), do.open_folder, "Ctrl+Shift+O")
        add("paste", tr("Open pasted text"), do.open_pasted, "Ctrl+Shift+V")
        for title, fill in ((tr("Recent"), do.list_recent), (tr("Samples"), do.list_samples)):
            submenu = menu.addMenu(title)
            submenu.aboutToShow.connect(partial(fill, submenu))
        add("catalogue", tr("Download a work…"), do.show_catalogue)
        add("task", tr("Open a labelling task…"), do.open_task)
        menu.addSeparator()
        add("add", tr("Add files…"), do.add_files, "Ctrl+Shift+A")
        add("add_folder", tr("Add a folder…"), do.add_folder)
        add("report", tr("Import report…"), self._window.show_report, "Ctrl+I")
        menu.addSeparator()
        add("save_as", tr("Save project as…"), do.save_project_as, "Ctrl+S")
        self.export = menu.addMenu(tr("Export"))
        self.export.aboutToShow.connect(self._fill_export_menu)
        menu.addSeparator()
        add("quit", tr("Quit"), self._window.close, "Ctrl+Q")

    def _fill_export_menu(self) -> None:
        # PySide takes every action of a menu that is cleared for dead, even another menu's.
        copying = [self.actions[name] for name in ("copy_table", "copy_method")]
        for action in copying:
            self.export.removeAction(action)
        list_exports(self.export, self._window.workbench)
        self.export.addSeparator()
        self.export.addActions(copying)

    def _edit_menu(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._do
        add("undo", tr("Undo"), do.undo, "Ctrl+Z")
        add("redo", tr("Redo"), do.redo, "Ctrl+Shift+Z")
        menu.addSeparator()
        add("copy_table", tr("Copy table"), do.copy_table, "Ctrl+Shift+C")
        add("copy_method", tr("Copy method"), do.copy_method)
        menu.addSeparator()
        add("find", tr("Find a word"), do.find_word, "Ctrl+F")
        add("search", tr("Search the text"), do.search_text, "Ctrl+Shift+F")
        menu.addSeparator()
        add("filter", tr("Filter the documents…"), self._window.filter.edit, "Ctrl+K")
        add("fields", tr("Fields…"), do.show_fields)
        add("hide", tr("Hide this word"), do.hide_word, "Ctrl+D")
        add("vocabulary", tr("Vocabulary…"), do.show_vocabulary, "Ctrl+L")
        menu.addSeparator()
        for name, text in (("default", tr("Default preset")), ("paper", tr("Paper preset"))):
            add(name, text, partial(self._use_preset, name)).setCheckable(True)
        add("settings", tr("Settings…"), do.show_settings, "Ctrl+,")

    def _use_preset(self, name: str) -> None:
        self._window.state.change_settings(preset=name)
        self.update()

    def _view_menu(self, menu: QMenu) -> None:
        add, do, state = partial(self._add, menu), self._do, self._window.state
        workbench = self._window.workbench
        menu.aboutToShow.connect(self.update)
        for number, (name, (title, _)) in enumerate(PANES.items(), start=1):
            add(name, tr(title), partial(workbench.show_pane, name), f"Ctrl+{number}")
        menu.addSeparator()
        add("back", tr("Back"), partial(state.step_through_words, -1), "Alt+Left")
        add("forward", tr("Forward"), partial(state.step_through_words, 1), "Alt+Right")
        add("next", tr("Next step"), partial(do.step, 1), "Ctrl+PgDown")
        add("previous", tr("Previous step"), partial(do.step, -1), "Ctrl+PgUp")
        menu.addSeparator()
        docks = ("words", tr("Word list"), "F3"), ("concordance", tr("Concordance"), "F4")
        for name, text, key in docks:
            add(name, text, partial(workbench.toggle_dock, name), key).setCheckable(True)
        all_words = add("all_words", tr("All words, not only content words"), lambda: None, "F6")
        all_words.setCheckable(True)
        bound(all_words, state.view, ALL_WORDS)
        add("present", tr("Presentation"), do.toggle_presentation, "F5").setCheckable(True)
        add("stop", tr("Cancel or leave the presentation"), do.stop, "Esc")
        menu.addSeparator()
        system = {"system": tr("Follow the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        self._choices(menu.addMenu(tr("Colours")), "theme", themes, self._window.apply_theme)
        relaunch = self._window.language_changed.emit
        self._choices(menu.addMenu(tr("Language")), "language", system | LANGUAGES, relaunch)

    def _help_menu(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._do
        add("explain", tr("What am I looking at?"), do.explain, "F1")
        add("tour", tr("Take the tour"), self._window.tour.start)
        add("keys", tr("Keyboard shortcuts"), self._show_shortcuts, "Ctrl+/")
        add("about", tr("About assocviewer"), do.show_about)

    def _show_shortcuts(self) -> None:
        ShortcutsDialog(self._window, self.actions.values()).open()

    def _choices(
        self, menu: QMenu, key: str, choices: dict[str, str], apply: Callable[[], None]
    ) -> None:
        preferences, group = self._window.preferences, QActionGroup(menu)

        def choose(action: QAction) -> None:
            preferences.set(key, action.data())
            apply()

        for value, text in choices.items():
            action = QAction(menu_text(text), group, checkable=True)
            action.setObjectName(f"{key}.{value}")
            action.setData(value)
            action.setChecked(value == preferences.get(key, "system"))
            menu.addAction(action)
        group.triggered.connect(choose)


def _toolbar(actions: dict[str, QAction], middle: QWidget) -> QToolBar:
    bar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
    middle.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    for name in FIRST_TOOLS:
        _add_tool(bar, name, actions[name])
    bar.addSeparator()
    bar.addWidget(middle)
    for name in LAST_TOOLS:
        _add_tool(bar, name, actions[name])
    return bar


def _add_tool(bar: QToolBar, name: str, action: QAction) -> None:
    action.setIcon(icon(name))
    action.setIconVisibleInMenu(False)
    action.setIconText(action.text().rstrip("…"))
    action.setToolTip(f"{action.iconText()}  {key_text(action.shortcut())}".strip())
    bar.addAction(action)
    button = bar.widgetForAction(action)
    assert isinstance(button, QToolButton)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if name in NAMED_TOOLS:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
