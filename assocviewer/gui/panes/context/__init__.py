"""A context that builds up as words are typed."""

from assocviewer.gui.panes.context.pane import ContextPane

__all__ = ["ContextPane"]
