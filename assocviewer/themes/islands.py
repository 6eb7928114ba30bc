"""The lie of the map: an island for each theme, and a place on it for each word."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assocviewer.base.arrays import Floats, Ints, best
from assocviewer.base.layout import scaled, spread_evenly
from assocviewer.themes.finding import NONE
from assocviewer.themes.word_map import WordMap

SHAPE = np.array([1.6, 1.0])
"""The map's width and height."""
ROWS, ROUNDS = 80, 30
STRAIT, CORNER, BEACH = 0.008, 0.045, 0.03
"""Half the gap between islands, the radius of their corners, and the rim that is left clear."""
LABEL_SHAPE = np.array([0.75, 1.0])
"""Labels are wide, so distance counts for less across than down."""
SHORE = 0.015
ROOMY = 0.72
"""A word may take any spot that has this share of the most room that is left."""


@dataclass(frozen=True, eq=False)
class Islands:
    """In the unit square."""

    places: Floats
    coasts: dict[int, Floats]
    """The outline of each theme."""

    @cached_property
    def north(self) -> Floats:
        """The middle of each coast's highest stretch."""
        tops = [coast[coast[:, 1] < coast[:, 1].min() + SHORE] for coast in self.coasts.values()]
        return np.array([(top.min(axis=0) + top.max(axis=0)) / 2 for top in tops]).reshape(-1, 2)


def lay_islands(words: WordMap) -> Islands:
    themes, island_of = np.unique(words.themes, return_inverse=True)
    if not len(themes):
        return Islands(np.zeros((0, 2)), {})
    across, down = (np.arange(round(ROWS * side) + 1) / ROWS for side in SHAPE)
    spots = np.stack(np.meshgrid(across, down), axis=2).reshape(-1, 2)
    members = np.eye(len(themes))[island_of]
    owners, depths = _divide(spots, _neighbouring(members, words.strengths), members.sum(axis=0))
    lands = [(spots[owners == n], depths[owners == n]) for n in range(len(themes))]
    shores = zip(themes.tolist(), lands, strict=True)
    coasts = {theme: _coast(*land) / SHAPE for theme, land in shores if theme != NONE}
    return Islands(_place_words(lands, island_of, words.strengths) / SHAPE, coasts)


def _neighbouring(members: Floats, strengths: Floats) -> Floats:
    """A first centre for each island, near those whose words its own meet most."""
    between = members.T @ strengths @ members / np.outer(*[members.sum(axis=0)] * 2)
    np.fill_diagonal(between, 0)
    return spread_evenly(scaled(1 / (0.2 + between / (between.max() or 1)))) * SHAPE


def _divide(spots: Floats, centres: Floats, sizes: Floats) -> tuple[Ints, Floats]:
    """Each spot's island and its distance from the coast, in a centroidal power diagram.

    An island's area follows its number of words, but even the smallest has room for a few labels.
    """
    wanted = (sizes + sizes.mean() / 2) / (1.5 * sizes.sum())
    reach = np.zeros(len(centres))
    for _ in range(ROUNDS):
        owners = ((centres**2).sum(axis=1) - reach - 2 * spots @ centres.T).argmin(axis=1)
        counts = np.bincount(owners, minlength=len(centres))
        sums = np.stack([np.bincount(owners, axis, len(centres)) for axis in spots.T], axis=1)
        centres = (sums + centres) / (counts[:, None] + 1)
        reach += 0.3 * (wanted - counts / len(spots))
    powers = (centres**2).sum(axis=1) - reach - 2 * spots @ centres.T
    owners, apart = powers.argmin(axis=1), np.linalg.norm(centres[:, None] - centres, axis=2)
    to_others = (powers - powers.min(axis=1, keepdims=True) + 1e-9) / (2 * apart[owners] + 1e-12)
    return owners, np.hstack([to_others, spots, SHAPE - spots]).min(axis=1)


def _coast(spots: Floats, depths: Floats) -> Floats:
    """The outline of the discs that fit round the spots well inland."""
    inland = depths >= min(STRAIT + CORNER, depths.max())
    turns = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    directions = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    radii = np.minimum(depths[inland] - STRAIT, 2 * CORNER)
    farthest = (spots[inland] @ directions.T + radii[:, None]).argmax(axis=0)
    return spots[inland][farthest] + radii[farthest, None] * directions


def _place_words(lands: list[tuple[Floats, Floats]], island_of: Ints, strengths: Floats) -> Floats:
    """Each in turn takes a roomy spot near the words that it meets.

    So the first few cover an island evenly, and zooming in finds the others between them.
    """
    places = np.zeros((len(island_of), 2))
    rooms = [2 * (depths - min(BEACH, depths.max() / 2)) for _, depths in lands]
    for node, island in enumerate(island_of):
        spots, room = lands[island][0], rooms[island]
        is_first = island not in island_of[:node]
        roomy = spots[room >= (1 if is_first else ROOMY) * room.max()]
        met = best(strengths[node, :node], 5)
        pulls = np.linalg.norm(roomy[:, None] - places[met], axis=2) @ strengths[node, met]
        places[node] = roomy[pulls.argmin()]
        rooms[island] = np.minimum(room, np.hypot(*((spots - places[node]) * LABEL_SHAPE).T))
    return places
