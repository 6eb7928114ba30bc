"""A real window, driven by real events and timed to the end of its repaint."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from assocviewer.gui.app import Desktop, prepare


class Driver:
    def __init__(self) -> None:
        self.application = QApplication([])
        prepare(self.application)
        self.desktop = Desktop([])
        self.window, self.state = self.desktop.window, self.desktop.window.state
        self.window.showNormal()
        self.window.resize(1280, 720)

    def wait(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.application.processEvents()

    def rest(self, seconds: float = 0.05) -> None:
        """Until nothing has been running for a while."""
        self.pause(seconds)
        while not self.state.is_idle:
            self.pause(seconds)

    def pause(self, seconds: float) -> None:
        """Unlike QTest.qWait, this lets other Python threads run."""
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def milliseconds(self, act: Callable[[], object], is_done: Callable[[], object]) -> float:
        began = time.perf_counter()
        act()
        self.wait(is_done)
        return (time.perf_counter() - began) * 1000

    def until_idle(self, act: Callable[[], object]) -> float:
        def is_settled() -> bool:
            # Showing a pane, refreshing it and starting its job each take a turn.
            for _ in range(4):
                self.application.processEvents()
            return self.state.is_idle

        return self.milliseconds(act, is_settled)

    @contextmanager
    def frame_gaps(self) -> Iterator[list[float]]:
        """The milliseconds between ticks of a 60 Hz timer that repaints the status bar."""
        gaps, last = [], time.perf_counter()

        def tick() -> None:
            nonlocal last
            gaps.append(((now := time.perf_counter()) - last) * 1000)
            last = now
            self.window.status.update()

        timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        yield gaps
        timer.stop()
