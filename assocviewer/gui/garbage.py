"""Collecting garbage on the GUI thread, where Qt objects must be destroyed, without a stall."""

import gc

from PySide6.QtCore import QObject, QTimer

from assocviewer.gui.jobs import Jobs
from assocviewer.gui.state import State

YOUNG_MILLISECONDS = 50
YOUNG_OBJECTS = 1000
QUIET_MILLISECONDS = 20_000


class Collector(QObject):
    """New objects a few at a time. A full pass drops frames, so it waits for the user to pause."""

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
        if gc.get_count()[0] > YOUNG_OBJECTS:
            gc.collect(1)

    def _collect_all(self) -> None:
        if self._state.is_idle:
            gc.collect()
