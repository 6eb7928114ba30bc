"""The tabs in the middle of the window. No pane imports another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from assocviewer.export import Table


class Pane(Protocol):
    """A QWidget that is made with the window's `State` when first shown, with a corpus open.

    Undo and Redo go to a pane's own `undo()` and `redo()` if it has them, and else to the settings.
    Each `Canvas` and `LineChart` on show is offered for export under its accessible name.
    """

    def explanation(self) -> list[str]:
        """Paragraphs for "What am I looking at?". Those with a line break are set as formulas."""

    def table(self) -> Table | None:
        """What is on show, for export and the clipboard."""

    def step(self, direction: int) -> None:
        """A clicker's key: +1 or -1."""
