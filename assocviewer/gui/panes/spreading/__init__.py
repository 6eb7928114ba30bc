"""Activation flowing over a graph as t grows."""

from assocviewer.gui.panes.spreading.pane import SpreadingPane

__all__ = ["SpreadingPane"]
