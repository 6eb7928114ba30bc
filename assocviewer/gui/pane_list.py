"""The panes in tab order. Each is imported when first shown, which keeps start-up quick."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from assocviewer.gui.state import State
from assocviewer.messages import Message

PANES = {
    "associates": Message("Associates"),
    "spreading": Message("Spreading"),
    "context": Message("Context"),
    "pairs": Message("Pairs"),
    "compare": Message("Compare"),
}


def make_pane(name: str, state: State) -> QWidget:
    module = import_module(f"assocviewer.gui.panes.{name}")
    return getattr(module, f"{name.title()}Pane")(state)
