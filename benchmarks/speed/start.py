"""From the start of the process to a painted window."""

import subprocess
import sys
import time
from statistics import median

from benchmarks.speed.corpora import Corpora
from benchmarks.speed.measure import environment, report

RUNS = 9
# Each program says when it has painted what is waited for, and leaves at once.
PRELUDE = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
class Watch(QObject):
    def __init__(self, is_ready):
        super().__init__()
        self.is_ready = is_ready
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.is_ready():
            QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
        return False
"""
BARE = """
import pyqtgraph
application = pyqtgraph.mkQApp()
window = pyqtgraph.PlotWidget()
window.viewport().installEventFilter(watch := Watch(lambda: True))
window.show()
application.exec()
"""
PRODUCT = """
import sys
from assocviewer.__main__ import main
from assocviewer.gui.window import Window
show = Window.show
def watched_show(window):
    def watch_the_bars():
        bars = window.workbench.pane.bars
        bars.watch = Watch(lambda: bars.panels and window.workbench.concordance.hits)
        bars.viewport().installEventFilter(bars.watch)
        window.workbench.concordance.strip.viewport().installEventFilter(bars.watch)
    window.loader.opened.connect(watch_the_bars)
    window.installEventFilter(watch := Watch(lambda: len(sys.argv) == 1))
    window.watch = watch
    show(window)
Window.show = watched_show
main()
"""


def until_painted(program: str, *arguments: str) -> float:
    with environment() as fresh:
        began = time.perf_counter()
        command = [sys.executable, "-c", PRELUDE + program, *arguments]
        with subprocess.Popen(command, env=fresh, stdout=subprocess.PIPE) as process:
            assert process.stdout and process.stdout.readline()
            return time.perf_counter() - began


def start(corpora: Corpora) -> None:
    programs = [BARE], [PRODUCT], [PRODUCT, "sample:minato"]
    runs = [[until_painted(*program) for program in programs] for _ in range(RUNS)]
    bare, visible, sample = map(median, zip(*runs, strict=True))
    report("A bare PySide6 and pyqtgraph window", f"{bare:.2f} s")
    for what, took, target in (("A visible window", visible, 1.3), ("A sample open", sample, 2)):
        report(what, f"{took:.2f} s, {took / bare:.2f}×", f"{target}×", took <= target * bare)
