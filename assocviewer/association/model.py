"""The Markov chain of association, and meanings as walks on it."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock

import numpy as np
from scipy.sparse import csr_array

from assocviewer.association.cooccurrence import Cooccurrence
from assocviewer.association.vectors import Vectors, build_vectors
from assocviewer.association.weighting import FAR_WEIGHT, all_links, appeal, links
from assocviewer.base import sparse
from assocviewer.base.arrays import Flags, Floats, Ints, distinct, freeze
from assocviewer.base.cache import NOWHERE, Memo, Slot
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress, silent
from assocviewer.text.corpus import Corpus

WEIGHTINGS = ("default", "paper", "plain")
MEMO_BYTES = 2**28


@dataclass(frozen=True, eq=False)
class Model:
    """a(j|i) ∝ links[i, j] · appeal[j]. In equation (14) the links are C and the appeal is ap."""

    corpus: Corpus
    cooccurrence: Cooccurrence
    """What ap and the collocation measures rest on."""
    meetings: Cooccurrence
    """What the links rest on: the same, or the counts in a wider window."""
    weighting: str
    appeal: Floats
    vectors: Vectors | None = None
    """Only the default weighting has them."""
    slot: Slot = NOWHERE
    _links: list[csr_array] = field(default_factory=list)
    _lock: Lock = field(default_factory=Lock)

    def __post_init__(self) -> None:
        freeze(self)

    def counts_for(self, measure: str) -> Cooccurrence:
        return self.meetings if measure == "association" else self.cooccurrence

    @cached_property
    def memo(self) -> Memo:
        """For vectors over the vocabulary."""
        return Memo(min(MEMO_BYTES // (self.appeal.nbytes or 1) + 1, 2000))

    def links(self, progress: Progress = silent) -> csr_array:
        """Symmetric. A word's associates need one row, so the table waits until a walk needs it."""
        half, vectors = self._counts, self.vectors

        def work() -> csr_array:
            own = all_links(self.corpus, vectors, half, progress) if vectors else half.astype(float)
            return own + own.T

        with self._lock:
            if not self._links:
                self._links.append(self.slot.kept(csr_array, work))
        return self._links[0]

    def warm_up(self, progress: Progress = silent) -> None:
        """Do now what the first walk would otherwise wait for."""
        if self.links(progress).nnz:
            self.limit([int(self.stationary.argmax())])

    def links_from(self, word: int) -> tuple[Ints, Floats]:
        if self._links:
            return sparse.row(self._links[0], word)
        others, counts = sparse.mirrored_row(self._counts, word)
        if self.vectors is None:
            return others, counts
        return others, links(self.corpus, self.vectors, np.full(len(others), word), others, counts)

    def row(self, word: int) -> tuple[Ints, Floats]:
        """The words that can follow, ascending, and a(j|word) for each."""
        others, strengths = self.links_from(word)
        weights = strengths * self.appeal[others]
        return others, weights / weights.sum()

    def step(self, state: Floats) -> Floats:
        """A distribution over the vocabulary, one step later."""
        return self.appeal * (self.links() @ (state / self._normalisers))

    def walk(self, words: Sequence[int], steps: int) -> Iterator[Floats]:
        """The distributions after 1 to `steps` steps, from an even start on these words.

        Words with no neighbours are passed over. If there are no others, all is zero.
        """
        state: Floats = np.zeros(len(self.appeal))
        linked = self._linked(words)
        for word in linked:
            others, probabilities = self.row(word)
            state[others] += probabilities / len(linked)
        yield state
        for _ in range(steps - 1):
            state = self.step(state)
            yield state

    def meanings(self, words: Sequence[int], steps: int, decay: float) -> Floats:
        """σ_1 to σ_steps as (steps, V): equation (15), with step k weighted by decay^(k−1)."""
        row = np.dtype((float, len(self.appeal)))
        return np.fromiter(self._meanings(words, steps, decay), row, steps)

    def meaning(self, word: int, steps: int, decay: float) -> Floats:
        """σ_steps of one word, read-only."""
        key = ("meaning", word, steps, decay)
        meaning = self.memo.get(key)
        if meaning is None:
            meaning = deque(self._meanings([word], steps, decay), maxlen=1).pop()
            meaning.flags.writeable = False
            self.memo.put(key, meaning)
        return meaning

    def limit(self, words: Sequence[int]) -> Floats:
        """σ*, where a walk from these words ends up. It never leaves their components."""
        limit = np.zeros(len(self.appeal))
        linked = self._linked(words)
        for word in linked:
            weights = self.stationary * self._component(word)
            limit += weights / weights.sum() / len(linked)
        return limit

    def similarity(
        self, a: int, b: int, steps: int, decay: float, progress: Progress = silent
    ) -> Floats:
        """The cosine of σ_t(a) and σ_t(b) for t = 1 to `steps`, or 0 if one has no neighbours."""
        pairs = zip(
            self._meanings([a], steps, decay), self._meanings([b], steps, decay), strict=True
        )
        cosines = np.empty(steps)
        for step, (first, second) in enumerate(pairs):
            progress(Message("Comparing meanings"), step / steps)
            cosines[step] = _cosine(first, second)
        return cosines

    def similarities(self, word: int) -> Floats:
        """The similarity of every word to this one at t = 1."""
        products = self.links() @ (self.appeal * self.meaning(word, 1, 1))
        cosines = products * self._normalisers[word] / (self._lengths * self._lengths[word])
        return np.minimum(cosines, 1)

    @cached_property
    def stationary(self) -> Floats:
        """σ* of the whole corpus. Symmetric links give it this closed form."""
        return normalised(self.appeal * self._normalisers * (self.meetings.totals > 0))

    @cached_property
    def _counts(self) -> csr_array:
        """The lower half of the table that the links are made from."""
        wide, close = self.meetings.half, self.cooccurrence.half
        return close if wide is close else close + FAR_WEIGHT * (wide - close)

    @cached_property
    def _normalisers(self) -> Floats:
        """The sum of each row's weights, or 1 for an empty row."""
        sums = self.links() @ self.appeal
        return np.where(sums > 0, sums, 1)

    @cached_property
    def _lengths(self) -> Floats:
        """The Euclidean length of each row's weights, or 1 for an empty row."""
        sums = self.links().power(2) @ self.appeal**2
        return np.sqrt(np.where(sums > 0, sums, 1))

    def _component(self, word: int) -> Flags:
        # Nearly every word is in the same component as the last one asked about.
        component = self.memo.get("component")
        if component is None or not component[word]:
            component, reached = np.zeros(len(self.appeal), bool), np.array([word])
            while len(reached):
                component[reached] = True
                others = self.links()[reached].indices
                reached = distinct(others[~component[others]])
            self.memo.put("component", component)
        return component

    def _linked(self, words: Sequence[int]) -> list[int]:
        return [word for word in words if self.meetings.totals[word]]

    def _meanings(self, words: Sequence[int], steps: int, decay: float) -> Iterator[Floats]:
        total, weights = np.zeros(len(self.appeal)), 0.0
        for step, state in enumerate(self.walk(words, steps)):
            total, weights = total + decay**step * state, weights + decay**step
            yield total / weights


def build_model(
    corpus: Corpus,
    cooccurrence: Cooccurrence,
    weighting: str,
    progress: Progress = silent,
    slot: Slot = NOWHERE,
    vectors: Vectors | None = None,
    meetings: Cooccurrence | None = None,
) -> Model:
    """The default weighting makes its own vectors, unless it is given some."""
    if weighting != "default":
        appeals = cooccurrence.ap if weighting == "paper" else np.ones(len(corpus.words))
        return Model(corpus, cooccurrence, cooccurrence, weighting, appeals)
    vectors = vectors or build_vectors(corpus, progress)
    appeals = appeal(corpus, cooccurrence, vectors)
    return Model(corpus, cooccurrence, meetings or cooccurrence, weighting, appeals, vectors, slot)


def step_weights(steps: int, decay: float) -> Floats:
    """Each step's share of σ_steps."""
    return normalised(float(decay) ** np.arange(steps))


def normalised(weights: Floats) -> Floats:
    """Scaled to sum to 1. Zeros stay zeros."""
    return weights / (weights.sum() or 1)


def _cosine(a: Floats, b: Floats) -> float:
    lengths = np.sqrt((a * a).sum() * (b * b).sum())
    return min((a * b).sum() / lengths, 1.0) if lengths else 0.0
