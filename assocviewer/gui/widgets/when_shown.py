"""A hidden widget does no work until it is shown."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class WhenShown(QObject):
    """Calls `refresh` once for any number of requests, as soon as the widget is visible."""

    def __init__(self, widget: QWidget, refresh: Callable[[], None]) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh
        self._is_stale = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        widget.installEventFilter(self)

    def request(self, *_: object) -> None:
        self._is_stale = True
        self._soon.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._soon.start()
        return False

    def _catch_up(self) -> None:
        if self._is_stale and self._widget.isVisible():
            self._is_stale = False
            self._refresh()
