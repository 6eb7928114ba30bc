"""The panes in tab order. Each is imported when first shown, which keeps start-up quick."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from assocviewer.gui.state import State
from assocviewer.messages import Message

PANES = {
    "associates": Message("Associates"),
    "spreading": Message("Spreading"),
    "context": Message("Context"),
    "pairs": Message("Pairs"),
    "compare": Message("Compare"),
}


def pane_class(name: str) -> Callable[[State], Any]:
    return getattr(import_module(f"assocviewer.gui.panes.{name}"), f"{name.title()}Pane")


def is_imported(name: str) -> bool:
    return f"assocviewer.gui.panes.{name}" in sys.modules
