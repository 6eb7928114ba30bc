"""Regenerate docs/images/ from the bundled samples. It needs no display."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from assocviewer.gui.app import Desktop
from assocviewer.gui.preferences import Preferences
from assocviewer.gui.window import Window

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCRATCH = tempfile.TemporaryDirectory()


def settle(window: Window) -> None:
    """Until three looks in a row find nothing running, which lets animations end too."""
    quiet = 0
    while quiet < 3:
        loop = QEventLoop()
        QTimer.singleShot(200, loop.quit)
        loop.exec()
        quiet = quiet + 1 if window.state.is_idle else 0


def opened(sample: str, language: str, theme: str, view: dict[str, object]) -> Window:
    os.environ["ASSOCVIEWER_HOME"] = tempfile.mkdtemp(dir=SCRATCH.name)
    preferences = Preferences()
    preferences.set("language", language)
    preferences.set("theme", theme)
    window = Desktop([f"sample:{sample}"]).window
    settle(window)
    window.state.view.update(view)
    settle(window)
    return window


def save(window: Window, name: str) -> None:
    window.showNormal()
    window.resize(1280, 780)
    settle(window)
    window.grab().save(str(IMAGES / f"{name}.png"))
    window.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    spreading = {"spreading.time": 3.0, "pane": "spreading"}
    save(opened("minato", "en", "light", spreading), "spreading")
    save(opened("minato", "ja", "dark", {"pane": "context"}), "context")
    save(opened("office", "en", "light", {"pane": "pairs"}), "pairs")

    window = opened("minato", "en", "light", {})
    window.workbench.pane.bars.select((0, 0))
    save(window, "associates")

    window = opened("harbour", "en", "dark", spreading | {"spreading.nodes": 30})
    window.present(True)
    save(window, "presentation")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    with SCRATCH:
        main()
