"""Start the application, and keep it going whatever happens."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import MutableMapping, Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from assocviewer.base.messages import InputError
from assocviewer.base.version import VERSION
from assocviewer.gui.jobs import Jobs
from assocviewer.gui.language import tr, use_language
from assocviewer.gui.menus import Menus
from assocviewer.gui.preferences import Preferences
from assocviewer.gui.state import State
from assocviewer.gui.theme import has_japanese_font, icon, use_theme
from assocviewer.gui.welcome import Welcome
from assocviewer.gui.widgets.dialogs import alert
from assocviewer.gui.window import Window

YOUNG_MILLISECONDS = 50
YOUNG_OBJECTS = 1000
QUIET_MILLISECONDS = 20_000


class Application(QApplication):
    files_given = Signal(list)
    """By macOS, when files are dropped on the icon or opened in the Finder."""

    def __init__(self, arguments: Sequence[str]) -> None:
        super().__init__(arguments)
        self._given: list[Path] = []

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # Files that are opened together come one event at a time.
        self._given.append(Path(event.file()))
        QTimer.singleShot(0, self, self._hand_over)
        return True

    def _hand_over(self) -> None:
        paths, self._given = self._given, []
        if paths:
            self.files_given.emit(paths)


class Collector(QObject):
    """Collects garbage on the GUI thread, where Qt objects must be destroyed.

    New objects go between jobs, since searching them would hold a job up. A full pass drops
    frames, so it waits for the user to pause.
    """

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MILLISECONDS)
        self._quiet.timeout.connect(self._collect_all)
        young = QTimer(self, interval=YOUNG_MILLISECONDS)
        young.timeout.connect(self._collect_young)
        young.start()
        state.view.changed.connect(self._wait_for_quiet)
        state.jobs_added.connect(self._watch)
        for jobs in state.jobs:
            self._watch(jobs)

    def _watch(self, jobs: Jobs) -> None:
        jobs.stopped.connect(self._wait_for_quiet)

    def _wait_for_quiet(self) -> None:
        self._quiet.start()

    def _collect_young(self) -> None:
        if gc.get_count()[0] > YOUNG_OBJECTS and self._state.is_idle:
            gc.collect(1)

    def _collect_all(self) -> None:
        if self._state.is_idle:
            gc.collect()


class Desktop:
    """Puts the window and its menus together. They are made afresh when the language changes."""

    def __init__(self, paths: Sequence[Path | str]) -> None:
        self._preferences = Preferences()
        self._error_box: QMessageBox | None = None
        self.window = self._new_window(paths)
        QApplication.styleHints().colorSchemeChanged.connect(lambda: self.window.apply_theme())
        if not has_japanese_font():
            alert(
                self.window,
                "No Japanese font was found, so Japanese will show as boxes. Install one and start "
                "again. On Debian or Ubuntu: sudo apt install fonts-noto-cjk",
            )

    def report(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        """Stands in for `sys.excepthook`. One dialog at a time, in case the error repeats."""
        if isinstance(error, InputError):
            alert(QApplication.activeModalWidget() or self.window, tr(error.message))
            return
        details = f"assocviewer {VERSION}\n" + "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        if self._error_box is None:
            text = tr("Something unexpected went wrong. You can carry on: your work is saved.")
            self._error_box = box = alert(self.window, text, details)
            copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
            copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
            box.finished.connect(lambda: setattr(self, "_error_box", None))

    def _new_window(self, paths: Sequence[Path | str]) -> Window:
        use_language(self._preferences.get("language", "system") if has_japanese_font() else "en")
        use_theme(self._preferences.get("theme", "system"))
        window = Window(self._preferences)
        self.menus = Menus(window)
        window.greet_with(Welcome(self.menus.actions, self._preferences, window.loader.open))
        window.language_changed.connect(lambda: QTimer.singleShot(0, self._replace_window))
        if isinstance(application := QApplication.instance(), Application):
            application.files_given.connect(window.loader.open)
        Collector(window.state)
        window.show()
        if paths:
            window.loader.open(paths)
        return window

    def _replace_window(self) -> None:
        old, paths = self.window, self.window.loader.paths_on_show()
        QApplication.setQuitOnLastWindowClosed(False)
        old.close()
        self.window = self._new_window(paths)
        QApplication.setQuitOnLastWindowClosed(True)
        old.deleteLater()


def reach_fcitx(environment: MutableMapping[str, str]) -> None:
    """PySide6 has no plug-in for the fcitx input method, but fcitx5 also speaks IBus."""
    wanted = environment.get("QT_IM_MODULE") or environment.get("XMODIFIERS", "")
    if "fcitx" in wanted:
        # Without the portal, Qt gives up unless IBus itself is installed.
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
    if "fcitx" in environment.get("QT_IM_MODULES", ""):
        environment.update(
            QT_IM_MODULES=environment["QT_IM_MODULES"] + ";ibus", IBUS_USE_PORTAL="1"
        )


def prepare(application: QApplication) -> None:
    application.setApplicationName("assocviewer")
    application.setWindowIcon(icon("app"))
    # A worker thread that runs Python hands over the GIL often enough for smooth frames.
    sys.setswitchinterval(0.0005)
    # Qt objects must be destroyed on the GUI thread, so `Collector` takes over.
    gc.disable()
    gc.freeze()  # What was imported stays, and searching it would drop frames.


def run_window(paths: Sequence[str]) -> int:
    reach_fcitx(os.environ)
    application = Application(sys.argv[:1])
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    prepare(application)
    desktop = Desktop(paths)
    sys.excepthook = desktop.report
    return application.exec()
