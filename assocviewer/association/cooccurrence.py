"""The co-occurrence counts C, and the informativeness ap that follows from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from assocviewer.base import sparse
from assocviewer.base.arrays import Flags, Floats, Ints, freeze
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress, silent
from assocviewer.base.threads import in_threads
from assocviewer.text.corpus import Corpus

BATCH_PAIRS = 2**21
COUNTING = Message("Counting neighbours")


@dataclass(frozen=True)
class Window:
    """`size` words centred on one. A window stops at the ends of its sentence."""

    size: int = 9
    by_distance: bool = False
    """Whether a neighbour d words away counts 1/d (the paper's footnote 1)."""

    @property
    def reach(self) -> int:
        return self.size // 2


class Text(NamedTuple):
    """Tokens as far as counting is concerned."""

    ids: Ints
    sentence_bounds: Ints
    counted: Flags
    """For each word. The others only keep their places."""
    leaders: float = np.inf
    """A pair counts only if one of its words has a number below this."""


@dataclass(frozen=True, eq=False)
class Cooccurrence:
    window: Window
    half: csr_array
    """The counts are symmetric, so each pair is kept once, in its larger word's row."""
    totals: Floats
    """Σ c over each word's row."""
    log_totals: Floats
    """Σ c ln c over each word's row."""

    def __post_init__(self) -> None:
        freeze(self)

    @cached_property
    def entropy(self) -> Floats:
        """H = ln Σc − (Σ c ln c) / Σc, which is (7) in the appendix's form."""
        totals = np.where(self.totals > 0, self.totals, 1)
        return np.maximum(np.log(totals) - self.log_totals / totals, 0)

    @cached_property
    def ap(self) -> Floats:
        """exp(−H), equation (10). A word with no neighbours gets 0, not the formula's 1."""
        return np.exp(-self.entropy) * (self.totals > 0)

    @cached_property
    def total(self) -> float:
        return float(self.totals.sum())

    def row(self, word: int) -> tuple[Ints, Floats]:
        """A word's neighbours, ascending, and their counts."""
        return sparse.mirrored_row(self.half, word)

    def between(self, word: int, others: Any) -> Any:
        """The count of a word with another, or with each of an array."""
        neighbours, counts = self.row(word)
        return np.bincount(neighbours, counts, len(self.totals))[others]


def count(corpus: Corpus, window: Window, progress: Progress = silent) -> Cooccurrence:
    half = _count_from(corpus, 0, window, progress)
    return Cooccurrence(window, half, sparse.mirrored_sums(half), _c_log_c(half))


def extend(
    cooccurrence: Cooccurrence, corpus: Corpus, first_document: int, progress: Progress = silent
) -> Cooccurrence:
    """Add the counts of the documents from `first_document` on.

    Only the cells that change enter the entropies, as in the paper's appendix.
    """
    first = int(corpus.tokens.document_bounds[first_document])
    added = _count_from(corpus, first, cooccurrence.window, progress)
    old = cooccurrence.half.copy()
    old.resize(added.shape)
    before = old * added.astype(bool)
    new_words = (0, len(corpus.words) - len(cooccurrence.totals))
    totals = np.pad(cooccurrence.totals, new_words) + sparse.mirrored_sums(added)
    change = _c_log_c(before + added) - _c_log_c(before)
    log_totals = np.pad(cooccurrence.log_totals, new_words) + change
    return Cooccurrence(cooccurrence.window, old + added, totals, log_totals)


def _count_from(corpus: Corpus, first: int, window: Window, progress: Progress) -> csr_array:
    """The counts of the tokens from position `first` on, which opens a sentence."""
    bounds = corpus.tokens.sentence_bounds
    text = Text(corpus.ids[first:], bounds[bounds >= first] - first, corpus.visible)
    distances = range(1, window.reach + 1)
    return count_pairs(text, distances, window.by_distance, partial(progress, COUNTING))


def count_pairs(
    text: Text, distances: Sequence[int], by_distance: bool, report: Callable[[float], None]
) -> csr_array:
    """The pairs of words at these distances in a sentence, each in its larger word's row."""
    size, step = len(text.counted), BATCH_PAIRS // len(distances)
    starts = range(0, len(text.ids), step)
    is_small = len(text.ids) * len(distances) < 2**30
    sums = [csr_array((size, size), dtype=np.int32 if is_small else np.int64)]
    batches = in_threads(lambda at: _count_batch(text, at, step, distances, by_distance), starts)
    for done, batch in enumerate(batches, 1):
        report(done / len(starts))
        # Adding tables of like size keeps both the time and the memory low.
        while len(sums) > 1 and sums[-1].nnz < 1.5 * batch.nnz:
            batch = batch + sums.pop()
        sums.append(batch)
    return reduce(add, reversed(sums))


def _count_batch(
    text: Text, start: int, length: int, distances: Sequence[int], by_distance: bool
) -> csr_array:
    """The pairs that begin at one of `length` positions."""
    ids, size = text.ids[start : start + length + max(distances)], len(text.counted)
    ends = np.array([start, start + len(ids)], text.sentence_bounds.dtype)
    first, last = np.searchsorted(text.sentence_bounds, ends)
    sizes = np.diff(np.r_[ends[0], text.sentence_bounds[first:last], ends[1]])
    sizes = sizes[sizes > 0]
    # No window holds 256 sentences, so a byte tells them apart.
    sentences = np.arange(len(sizes)).astype(np.uint8).repeat(sizes)

    # The batch's words are numbered afresh from 1, so that a pair fits 32 bits and sorts quickly.
    words = np.flatnonzero(np.bincount(ids, minlength=size) * text.counted).astype(np.int32)
    places = np.zeros(size, np.min_scalar_type(len(words)))
    places[words] = np.arange(1, len(words) + 1)
    numbers, last_leader = places.take(ids), int(np.count_nonzero(words < text.leaders))

    def count_at(distances: Sequence[int]) -> csr_array:
        """Row 0 takes the pairs that do not count."""
        pairs: Any = np.zeros((2, len(distances), min(length, len(ids))), numbers.dtype)
        smaller, larger = pairs
        for low, high, distance in zip(smaller, larger, distances, strict=True):
            far = slice(distance, distance + length)
            near = slice(len(numbers[far]))
            np.minimum(numbers[near], numbers[far], out=low[near])
            np.maximum(numbers[near], numbers[far], out=high[near])
            low[near] *= (sentences[near] == sentences[far]) & (low[near] != high[near])
            low *= low <= last_leader
            high *= low > 0  # Equal keys sort in no time.
        return sparse.count_cells(larger.ravel(), smaller.ravel(), (len(words) + 1,) * 2)

    if by_distance:
        table = reduce(add, (count_at([distance]) / distance for distance in distances))
    else:
        table = count_at(distances)
    kept, row_bounds = slice(table.indptr[1], None), np.zeros(size + 1, np.int32)
    row_bounds[words + 1] = table.indptr[2:] - kept.start
    cells = table.data[kept], words.take(table.indices[kept] - 1)
    return csr_array((*cells, np.maximum.accumulate(row_bounds)), (size, size))


def _c_log_c(half: csr_array) -> Floats:
    """Σ c ln c over each word's row."""
    terms = np.log(half.data)
    terms *= half.data
    return sparse.mirrored_sums(sparse.with_values(half, terms))
