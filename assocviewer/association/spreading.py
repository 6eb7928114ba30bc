"""Activation spreading from a few words, cut down to a graph that can be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from assocviewer.arrays import Floats, Ints, best, freeze
from assocviewer.association.model import Model

if TYPE_CHECKING:
    import networkx as nx

EDGES_PER_NODE = 2
FIRST_STEP_SHARE = 0.4
"""How much of the picture may go to the seeds' own associates, when there are more steps."""


@dataclass(frozen=True, eq=False)
class Spread:
    """Nodes are numbered by their place in `words`."""

    model: Model
    words: Ints
    """Seeds first."""
    seeds: int
    """How many of the words are seeds."""
    activation: Floats
    """(steps + 1, n): the start, then σ_1 to σ_steps, computed on the whole vocabulary."""
    limit: Floats
    first_step: Ints
    """The step at which the walk can first reach each node."""
    transitions: Floats
    """(n, n): a(column | row)."""

    def __post_init__(self) -> None:
        freeze(self)

    @cached_property
    def edges(self) -> Ints:
        """(m, 2): the strongest paths, pointing away from the seeds, and other strong links."""
        pairs = [(int(parent), node) for node, parent in enumerate(self._parents) if parent >= 0]
        for node, row in enumerate(self.transitions):
            pairs += [(node, int(other)) for other in best(row, EDGES_PER_NODE) if row[other]]
        distinct: dict[frozenset[int], tuple[int, int]] = {}
        for pair in pairs:
            distinct.setdefault(frozenset(pair), pair)
        return np.array(list(distinct.values()), np.int64).reshape(-1, 2)

    @property
    def weights(self) -> Floats:
        """For each edge, the probability of stepping from its first node to its second."""
        return self.transitions[self.edges[:, 0], self.edges[:, 1]]

    def strongest_path(self, node: int) -> list[int]:
        """The likeliest way through the picture from a seed to this node, both included."""
        path = [int(node)]
        while self._parents[path[-1]] >= 0:
            path.append(int(self._parents[path[-1]]))
        return path[::-1]

    def path_probability(self, path: Sequence[int]) -> float:
        """The chance that a walk from the path's first node follows it."""
        return float(self.transitions[list(path[:-1]), list(path[1:])].prod())

    def graph(self) -> "nx.Graph":
        """Nodes are the words themselves."""
        import networkx as nx

        corpus, graph = self.model.corpus, nx.Graph()
        names = [corpus.words[word] for word in self.words]
        for node, word in enumerate(self.words):
            graph.add_node(
                names[node],
                label=names[node],
                seed=node < self.seeds,
                frequency=int(corpus.frequency[word]),
                ap=float(self.model.cooccurrence.ap[word]),
                activation=float(self.activation[-1, node]),
                limit=float(self.limit[node]),
                first_step=int(self.first_step[node]),
            )
        for (a, b), weight in zip(self.edges, self.weights.tolist(), strict=True):
            graph.add_edge(names[a], names[b], weight=weight)
        return graph

    @cached_property
    def _parents(self) -> Ints:
        """Each node's predecessor on its strongest path, by Dijkstra's method. −1 for a seed."""
        chance, parents = np.zeros(len(self.words)), np.full(len(self.words), -1)
        chance[: self.seeds] = 1
        waiting = np.ones(len(self.words), bool)
        for _ in self.words:
            node = np.where(waiting, chance, -1).astype(np.float32).argmax()
            waiting[node] = False
            through = chance[node] * self.transitions[node]
            better = waiting & (through > chance * (1 + 1e-9))
            chance[better], parents[better] = through[better], node
        return parents


def spread(model: Model, seeds: Sequence[int], steps: int, decay: float, size: int) -> Spread:
    seeds = list(dict.fromkeys(map(int, seeds)))[:size]
    meanings = model.meanings(seeds, steps, decay)
    words = np.array(_grow(model, seeds, meanings, size), np.int64)
    start = (np.arange(len(words)) < len(seeds)) / max(len(seeds), 1)
    activation = np.vstack([start, meanings[:, words]])
    transitions = np.zeros((len(words), len(words)))
    for node, word in enumerate(words):
        transitions[node] = model.meaning(word, 1, 1)[words]
    first_step = (activation > 0).argmax(axis=0)
    limit = model.limit(seeds)[words]
    return Spread(model, words, len(seeds), activation, limit, first_step, transitions)


def _grow(model: Model, seeds: list[int], meanings: Floats, size: int) -> list[int]:
    words = list(seeds)
    for meaning in (meanings[0], meanings[-1]):
        scores = meaning.copy()
        scores[words] = 0
        room = size - len(words)
        room = int(room * FIRST_STEP_SHARE) if len(words) == len(seeds) else room
        words += [int(word) for word in best(scores, room) if scores[word]]
    return words
