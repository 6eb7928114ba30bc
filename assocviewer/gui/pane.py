"""What every tab in the middle of the window has in common."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from assocviewer.base.messages import Message
from assocviewer.export import Table
from assocviewer.gui.state import Request, State
from assocviewer.gui.widgets.formula import Formula

LATER_MILLISECONDS = 40


class Export(NamedTuple):
    """An entry of the Export menu."""

    text: str
    types: dict[str, str]
    """From a suffix to the name of its format."""
    save: Callable[[Path], None]


class Pane(QWidget):
    """Made when first shown. Each chart on show is exported under its accessible name."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state

    def explanation(self) -> Sequence[str | Formula]:
        """The paragraphs of "What am I looking at?"."""
        raise NotImplementedError

    def method(self) -> Sequence[Message]:
        """What Copy method says of the analysis on show, after the corpus and its settings."""
        return []

    def table(self) -> Table | None:
        """The rows on show, for export and the clipboard."""
        return None

    def exports(self) -> Sequence[Export]:
        """Whatever else can be saved, beside charts and the table."""
        return []

    def step(self, direction: int) -> None:
        """Follow a clicker's key: +1 or -1."""

    def undo(self) -> None:
        self.state.step_through_changes(-1)

    def redo(self) -> None:
        self.state.step_through_changes(1)

    def answer(self, request: Request) -> None:
        """Do what `State.ask` was asked. The pane has just been brought to the front."""
        raise NotImplementedError


class WhenShown(QObject):
    """Calls `refresh` once for any number of requests, as soon as the widget is visible."""

    _requested = Signal()

    def __init__(self, widget: QWidget, refresh: Callable[[], None]) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh
        self._is_stale = True
        # Unlike a timer, this comes before the next paint, so a job runs beside the painting.
        self._requested.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        widget.installEventFilter(self)

    def request(self, *_: object) -> None:
        self._is_stale = True
        self._requested.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._requested.emit()
        return False

    def _catch_up(self) -> None:
        if self._is_stale and self._widget.isVisible():
            self._is_stale = False
            self._refresh()


def later(parent: QObject, call: Callable[[], None]) -> QTimer:
    """A timer for slow extras, such as senses, which a key that is held down keeps putting off.

    It also leaves the first frame to the main answer.
    """
    timer = QTimer(parent, singleShot=True, interval=LATER_MILLISECONDS)
    timer.timeout.connect(call)
    return timer
