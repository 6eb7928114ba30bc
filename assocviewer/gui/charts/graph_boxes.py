"""Room for a graph's words on the screen, so that no label covers another."""

from collections.abc import Callable

import numpy as np

from assocviewer.base.arrays import Flags, Floats
from assocviewer.base.layout import spiral

NUDGE_COST, STRAYING_COST = 0.08, 3
NUDGES = spiral(48)
"""The spots round its own that a box may move to."""
Strays = Callable[[int, Floats], Flags]
"""For a word and some points, those at which it would be out of place."""


class Boxes:
    """Boxes near their wanted centres, each with the zoom from which it covers no other.

    Each in turn takes the spot that lets it show soonest, so a later box never moves or hides an
    earlier one, and need not be settled until the zoom is close enough for it.
    """

    def __init__(
        self, wanted: Floats, halves: Floats, lowest_zooms: Floats, area: Floats, fixed: int
    ) -> None:
        """`halves` are half widths and heights, the same at any zoom. The first `fixed` stay."""
        self.centres, self.zooms = wanted.copy(), lowest_zooms.copy()
        self._halves, self._area, self._fixed, self._settled = halves, area, fixed, fixed

    def settle(self, zoom: float, nudge: float, strays: Strays) -> None:
        """Those that may show at this zoom. None moves further than `nudge`."""
        while self._settled < len(self.zooms) and self.zooms[self._settled] <= zoom:
            self._place(self._settled, nudge, strays)
            self._settled += 1

    def least_in_the_way(self, word: int, zoom: float, nudge: float, strays: Strays) -> Floats:
        """For a word that must show too soon: the nearest spot that spares the earliest boxes."""
        box, shown = word + self._fixed, np.flatnonzero(self.zooms <= zoom)
        spots, is_astray = self._spots(box, zoom, nudge, strays)
        reach = self._halves[shown] + self._halves[box]
        covers = (abs(spots[:, None] - self.centres[shown]) * zoom < reach).all(axis=2)
        earliest = np.where(covers, shown, np.inf).min(axis=1, initial=np.inf)
        return spots[np.where(is_astray, -1, earliest).argmax()]

    def _spots(self, box: int, zoom: float, nudge: float, strays: Strays) -> tuple[Floats, Flags]:
        """Where a box could go, the nearest first, and whether it would be out of place there."""
        margin = np.minimum(self._halves[box] / zoom, self._area / 2)
        spots = np.clip(self.centres[box] + NUDGES * nudge / zoom, margin, self._area - margin)
        inset = np.array([0, self._halves[box, 1] / zoom / 2])
        is_astray = strays(box - self._fixed, np.vstack([spots - inset, spots + inset]))
        return spots, np.asarray(is_astray.reshape(2, -1).any(axis=0))

    def _place(self, box: int, nudge: float, strays: Strays) -> None:
        centres, lowest = self.centres[:box], self.zooms[box]
        spots, is_astray = self._spots(box, lowest, nudge, strays)
        reach = self._halves[:box] + self._halves[box]
        near = (abs(centres - spots[0]) * lowest < reach + nudge).all(axis=1)
        clear_from = (reach[near] / (abs(spots[:, None] - centres[near]) + 1e-6)).min(axis=2)
        needed = (clear_from * (clear_from > self.zooms[:box][near])).max(axis=1, initial=lowest)
        costs = needed / lowest + NUDGE_COST * np.hypot(*NUDGES.T) + (needed > lowest)
        choice = (costs + STRAYING_COST * is_astray).argmin()
        self.centres[box], self.zooms[box] = spots[choice], needed[choice]
