"""Where the words of a graph go. Nothing here is random, so a graph always looks the same."""

import numpy as np

from assocviewer.base.arrays import Floats, Ints

ROUNDS, PIVOTS = 40, 30
GOLDEN_TURN = (3 - 5**0.5) / 2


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
