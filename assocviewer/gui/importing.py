"""Importing Qt code on a worker thread, since pyqtgraph alone would stall the window for frames.

PySide reads its table of classes without the GIL, and crashes if another thread adds one just
then. So the GUI thread stands still while such a module runs, for a few milliseconds at a time.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import ModuleSpec
from threading import Event, get_ident
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from importlib.abc import Loader

QT_PACKAGES = ("assocviewer.gui", "pyqtgraph", "PySide6", "shiboken")
TURN_SECONDS = 0.008
PATIENCE_SECONDS = 0.5
"""A GUI thread that stays silent this long is waiting for the import itself, or for its thread."""


@dataclass
class _Turn:
    begun: Event = field(default_factory=Event)
    over: Event = field(default_factory=Event)


class Importer(QObject):
    """Made on the GUI thread, and used from one other thread."""

    _wanted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._turn: _Turn | None = None
        self._deadline = self._patience = 0.0
        self._wanted.connect(self._stand_still, Qt.ConnectionType.QueuedConnection)

    def load(self, *modules: str) -> None:
        self._patience, finder = PATIENCE_SECONDS, _Finder(self._run)
        sys.meta_path = [finder, *sys.meta_path]
        try:
            if "pyqtgraph" not in sys.modules:
                self._make_qt_classes()
            for module in modules:
                import_module(module)
        finally:
            sys.meta_path = [other for other in sys.meta_path if other is not finder]
            self._hold(False)

    def _make_qt_classes(self) -> None:
        """PySide makes each on first use, and pyqtgraph would ask for them all in one turn."""
        for module in (QtCore, QtGui, QtWidgets):
            for name in dir(module):
                self._hold(True)
                getattr(module, name)
        self._hold(False)

    def _run(self, loader: Loader, module: ModuleType) -> None:
        was_held = self._turn is not None
        self._hold(module.__name__.startswith(QT_PACKAGES))
        try:
            loader.exec_module(module)
        finally:
            self._hold(was_held)

    def _hold(self, is_needed: bool) -> None:
        """Keep the GUI thread still, or let it go. Between long turns it draws a frame."""
        if self._turn and not (is_needed and time.monotonic() < self._deadline):
            self._turn.over.set()
            self._turn = None
        if is_needed and not self._turn:
            self._turn = _Turn()
            self._wanted.emit(self._turn)
            if not self._turn.begun.wait(self._patience):
                self._patience = 0
            self._deadline = time.monotonic() + TURN_SECONDS

    def _stand_still(self, turn: _Turn) -> None:
        turn.begun.set()
        turn.over.wait()


class _Finder:
    """Finds modules as usual, and hands those of its own thread to `run`."""

    def __init__(self, run: Callable[[Loader, ModuleType], None]) -> None:
        self._run, self._thread = run, get_ident()

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if get_ident() != self._thread:
            return None
        specs = (each.find_spec(name, path, target) for each in sys.meta_path if each is not self)
        spec = next(filter(None, specs), None)
        if spec is None or (loader := spec.loader) is None:
            return spec

        def run(module: ModuleType) -> None:
            spec.loader = module.__loader__ = loader
            self._run(loader, module)

        stand_in: Any = SimpleNamespace(create_module=loader.create_module, exec_module=run)
        spec.loader = stand_in
        return spec
