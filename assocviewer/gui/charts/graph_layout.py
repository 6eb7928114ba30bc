"""Where the words of a graph go. Nothing here is random, so a graph always looks the same."""

from collections.abc import Callable

import numpy as np

from assocviewer.base.arrays import Flags, Floats, Ints

ROUNDS, PIVOTS = 40, 30
GOLDEN_TURN = (3 - 5**0.5) / 2
NUDGE_COST, STRAYING_COST = 0.08, 3


def arrange(size: int, edges: Ints, lengths: Floats | None = None) -> Floats:
    """(size, 2) in the unit square, with each edge as near to its length as can be."""
    from scipy.sparse import csgraph, csr_array

    lengths = np.ones(len(edges)) if lengths is None else lengths
    graph = csr_array((lengths, tuple(edges.T.astype(np.int32))), shape=(size, size))
    distances = csgraph.shortest_path(graph, directed=False)
    is_joined = np.isfinite(distances)
    apart = distances[is_joined].max() + 1
    return spread_evenly(scaled(np.where(is_joined, distances, apart)))


def spread_evenly(places: Floats) -> Floats:
    """Half way to equal spacing along each axis, which thins the crowd in the middle."""
    ranks = (places.argsort(axis=0, kind="stable").argsort(axis=0) + 0.5) / len(places)
    return (places + ranks) / 2


def scaled(distances: Floats) -> Floats:
    """Points in the unit square, widest from left to right, that lie at about these distances.

    Stress majorisation (Gansner, Koren and North 2004), begun from pivot scaling (Brandes and
    Pich 2006), which leaves it few rounds to do.
    """
    size = len(distances)
    if size == 1:
        return np.full((1, 2), 0.5)
    distances = np.maximum(distances, 1e-3).astype(np.float32)
    places = (_rough_places(distances) + 0.1 * distances.mean() * spiral(size)).astype(np.float32)
    weights = distances**-2
    np.fill_diagonal(weights, 0)
    pushes, totals = weights * distances, weights.sum(axis=1, keepdims=True)
    for _ in range(ROUNDS):
        squares = (places * places).sum(axis=1)
        apart = np.sqrt(np.maximum(squares[:, None] + squares - 2 * places @ places.T, 1e-6))
        push = pushes / apart
        moved = (weights - push) @ places + places * push.sum(axis=1, keepdims=True)
        places = 0.2 * places + 0.8 * moved / totals
    places = _principal(places - places.mean(axis=0))
    return np.round((places - places.min(axis=0)) / (np.ptp(places, axis=0) + 1e-6), 3)


def spiral(size: int) -> Floats:
    """Points spread evenly over the unit disc, from the middle outwards."""
    turns = 2 * np.pi * GOLDEN_TURN * np.arange(size)
    reach = np.sqrt(np.arange(size) / size)
    return np.stack([reach * np.cos(turns), reach * np.sin(turns)], axis=1)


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


def _rough_places(distances: Floats) -> Floats:
    pivots = np.linspace(0, len(distances) - 1, min(PIVOTS, len(distances))).astype(int)
    squares = distances[:, pivots].astype(float) ** 2
    squares -= squares.mean(axis=0)
    places = _principal(squares - squares.mean(axis=1, keepdims=True))
    return places * distances.mean() / (2 * places.std() + 1e-9)


def _principal(points: Floats) -> Floats:
    """Centred points on their two widest axes, each turned so that the first points lie low."""
    places = points @ np.linalg.eigh(points.T @ points)[1][:, :-3:-1]
    return places * np.where(0.5 ** np.arange(len(places)) @ places > 0, -1, 1)
