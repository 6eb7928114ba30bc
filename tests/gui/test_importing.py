import sys
import threading

import pytest
from PySide6.QtCore import QObject

from assocviewer.gui import importing
from assocviewer.gui.importing import Importer

IS_STILL = """
import sys, threading
frame, names = sys._current_frames()[threading.main_thread().ident], []
while frame:
    names.append(frame.f_code.co_name)
    frame = frame.f_back
is_still = "_stand_still" in names
"""


@pytest.fixture
def load(qtbot, tmp_path, monkeypatch):
    """Starts to import a module that counts as Qt code, and that itself imports plain code."""
    (tmp_path / "qt_like.py").write_text(f"import plain_code\n{IS_STILL}")
    (tmp_path / "plain_code.py").write_text("import builtins\nbuiltins.gui_ran.wait(10)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("builtins.gui_ran", threading.Event(), raising=False)
    monkeypatch.setattr(importing, "QT_PACKAGES", ("qt_like",))
    owner = QObject()
    thread = threading.Thread(target=Importer(owner).load, args=["qt_like"])
    yield thread, sys.modules["builtins"].gui_ran
    thread.join()
    del sys.modules["qt_like"], sys.modules["plain_code"]


def test_the_window_stands_still_for_qt_code_alone(qtbot, load, monkeypatch):
    monkeypatch.setattr(importing, "PATIENCE_SECONDS", 30)
    thread, gui_ran = load
    thread.start()
    qtbot.waitUntil(lambda: "plain_code" in sys.modules)
    assert thread.is_alive()
    gui_ran.set()
    qtbot.waitUntil(lambda: not thread.is_alive())
    assert sys.modules["qt_like"].is_still


def test_a_window_that_waits_for_the_import_does_not_hang_it(load, monkeypatch):
    monkeypatch.setattr(importing, "PATIENCE_SECONDS", 0.01)
    thread, gui_ran = load
    gui_ran.set()
    thread.start()
    thread.join(20)
    assert not sys.modules["qt_like"].is_still
