"""The main window: the welcome page or the workbench, and what it asks while a corpus opens."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QFrame,
    QMainWindow,
    QMenu,
    QMessageBox,
    QStackedWidget,
    QWidget,
)

from assocviewer.base.bundled import samples
from assocviewer.gui.dialogs.encoding import EncodingDialog
from assocviewer.gui.dialogs.report import ReportDialog
from assocviewer.gui.dialogs.table import TableDialog
from assocviewer.gui.filter_bar import FilterBar
from assocviewer.gui.language import tr
from assocviewer.gui.loader import Loader
from assocviewer.gui.panes.pairs import open_task
from assocviewer.gui.preferences import Preferences
from assocviewer.gui.state import State
from assocviewer.gui.status_bar import StatusBar
from assocviewer.gui.theme import use_theme
from assocviewer.gui.tour import Tour
from assocviewer.gui.view import Key
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import alert, ask_for_files, offer
from assocviewer.gui.widgets.left_out import LeftOutNotice
from assocviewer.gui.workbench import Workbench
from assocviewer.reading import AmbiguousTable, FileOptions
from assocviewer.reading.options import ADDED_STEPS
from assocviewer.text.wording import DEFAULT_WORDING
from assocviewer.workspace import MissingSources

PRESENTATION_SCALE = 1.55
FIRST_SIZE = QSize(1360, 860)
KEEPS_OLD_WORDS = Key("keeps_old_words", False)


class NewWordsOffer(QFrame):
    """A project of version 0.2 keeps its words, and so its numbers, until the user says."""

    def __init__(self, state: State, loader: Loader) -> None:
        super().__init__()
        self._state, self._loader = state, loader
        self.setProperty("role", "banner")
        text = tr(
            "This project counts short words, as version 0.2 did. The new words keep terms and "
            "names whole and count spellings together. Its numbers would change."
        )
        self.use = ui.button(tr("Use the new words"), self._use, "link")
        self.dismiss = ui.button(tr("Dismiss"), self._dismiss, "link")
        row = ui.row((ui.squeezable(ui.label(text, wrap=True)), 1), self.use, self.dismiss)
        row.setContentsMargins(12, 6, 8, 6)
        self.setLayout(row)
        self.hide()
        state.project_changed.connect(self._offer)
        state.analysis_changed.connect(lambda: self._offer() if self.isVisible() else None)

    def _offer(self) -> None:
        settings = self._state.settings
        is_old = not settings.wording and settings.weighting != "paper"
        self.setVisible(is_old and not self._state.view[KEEPS_OLD_WORDS])

    def _use(self) -> None:
        assert self._state.analysis
        options = self._state.analysis.texts.selection.options
        self._state.change_settings(wording=DEFAULT_WORDING)
        if options.common.without == ADDED_STEPS:
            common = replace(options.common, without=None)
            self._loader.reread(options=replace(options, common=common))

    def _dismiss(self) -> None:
        self._state.view[KEEPS_OLD_WORDS] = True
        self.hide()


class Window(QMainWindow):
    language_changed = Signal()
    presentation_changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("assocviewer")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.preferences = preferences
        self.state = state = State(self)
        self.loader = loader = Loader(state)
        self.status, self.tour = StatusBar(state, self.show_report), Tour(state, loader)
        self.left_out = LeftOutNotice(state, self.show_report)
        self.filter, self.new_words = FilterBar(state), NewWordsOffer(state, loader)
        self.workbench = Workbench(state)
        self.workbench.tab_corner.insertWidget(0, self.filter.reminder)
        self.filter.reminder.hide()
        self.workbench.restoreState(preferences.get("docks", QByteArray()))
        self.is_presenting = self._was_maximized = False
        self._docks_put_away: QByteArray | None = None
        self._first_geometry = QByteArray()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.workbench)
        self.setStatusBar(self.status)
        parts = self.left_out, self.new_words, self.tour, (self._pages, 1)
        self.setCentralWidget(ui.holding(ui.column(*parts, spacing=0)))

        loader.opened.connect(self.show_project)
        loader.table_unclear.connect(self._ask_about_table)
        loader.encoding_unclear.connect(lambda *asked: EncodingDialog(self, *asked).open())
        loader.sources_missing.connect(self._offer_to_locate)
        loader.project_offered.connect(self._offer_earlier_project)
        loader.task_given.connect(lambda path: open_task(self, path))
        state.project_closing.connect(self._close_dialogs)
        state.refused.connect(lambda error: alert(self, tr(error.message)))
        self.tour.running.connect(self._make_room)
        if not self.restoreGeometry(preferences.get("geometry", QByteArray())):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
            if self.size() != FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        QTimer.singleShot(1, self, self._note_geometry)

    def greet_with(self, welcome: QWidget) -> None:
        """Show this page until a corpus opens."""
        self._pages.setCurrentIndex(self._pages.addWidget(welcome))
        self.loader.opened.connect(welcome.deleteLater)

    def show_project(self) -> None:
        analysis, project = self.state.analysis, self.state.project
        assert analysis and project
        self._pages.setCurrentWidget(self.workbench)
        title = analysis.title if project.is_automatic else project.path.name
        title = {f"sample:{each.name}": tr(each.title) for each in samples()}.get(title, title)
        self.setWindowTitle(f"{title} – assocviewer")
        self.preferences.add_recent(title, project.path)

    def show_report(self) -> None:
        ReportDialog(self, self.state, self.loader).open()

    def apply_theme(self) -> None:
        scale = PRESENTATION_SCALE if self.is_presenting else 1.0
        use_theme(self.preferences.get("theme", "system"), scale)

    def present(self, on: bool) -> None:
        """Full screen and large text, with nothing but the panes."""
        if on == self.is_presenting:
            return
        self.is_presenting = on
        if on:
            self._was_maximized = self.isMaximized()
            self._make_room(True)
            self.showFullScreen()
        else:
            self.showMaximized() if self._was_maximized else self.showNormal()
        for bar in (self.menuBar(), self.status):
            bar.setVisible(not on)
        self.filter.reminder.setVisible(on)
        self.apply_theme()
        if on:
            self.workbench.size_concordance()
        else:
            self._make_room(False)
        self.presentation_changed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.loader.open([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.present(False)
        self.tour.end()
        # A window that was left as it came must not overwrite what another one stored.
        if self.saveGeometry() != self._first_geometry:
            self.preferences.set("geometry", self.saveGeometry())
        if self.workbench.is_rearranged:
            self.preferences.set("docks", self.workbench.saveState())
        self.state.close()

    def _note_geometry(self) -> None:
        self._first_geometry = self.saveGeometry()

    def _make_room(self, on: bool) -> None:
        """The docks come back as they were once the tour and the presentation are both over."""
        if on:
            self._docks_put_away = self._docks_put_away or self.workbench.saveState()
            self.workbench.show_docks(False)
        elif self._docks_put_away and self.tour.isHidden() and not self.is_presenting:
            self.workbench.restoreState(self._docks_put_away)
            self._docks_put_away = None

    def _close_dialogs(self) -> None:
        """They hold the old project's values, which OK would write into the new one."""
        for menu in self.findChildren(QMenu):
            menu.close()
        for dialog in self.findChildren(QDialog):
            is_own = (parent := dialog.parentWidget()) and parent.window() is self
            only_tells = isinstance(dialog, QMessageBox) and dialog.button(dialog.StandardButton.Ok)
            if dialog.isVisible() and is_own and not only_tells:
                QDialog.done(dialog, QDialog.DialogCode.Rejected)
                self.state.noticed.emit(
                    tr("A dialog was closed unchanged, since another corpus has opened.")
                )

    def _ask_about_table(self, error: AmbiguousTable, go_on: Callable[[FileOptions], None]) -> None:
        TableDialog(self, error.name, error.preview, go_on).open()

    def _offer_to_locate(self, error: MissingSources) -> None:
        missing, modes = error.missing[0], QFileDialog.FileMode

        def found(paths: list[Path]) -> None:
            self.loader.relocate(error.project, missing, paths[0])

        def locate() -> None:
            mode = modes.ExistingFile if missing.suffix else modes.Directory
            ask_for_files(self, tr("Where is {name} now?", name=missing.name), found, mode)

        offer(self, tr(error.message), tr("Locate…"), locate)

    def _offer_earlier_project(self, take_up: Callable[[], None]) -> None:
        text = tr(
            "These files now hold a different text, so it has opened in a new project. "
            "The settings and labels of the earlier text are kept in its own."
        )
        offer(self, text, tr("Use the earlier project"), take_up, tr("Keep the new project"))
