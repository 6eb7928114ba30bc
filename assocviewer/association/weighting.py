"""The default weighting, which takes the place of equation (14). See docs/association.md.

A word calls up another if the two meet often and are used alike, and if the other is a well-known
word that does not go with everything.
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from assocviewer.association.cooccurrence import Cooccurrence, Window
from assocviewer.association.vectors import LARGE_CORPUS, Vectors, grammar_weight
from assocviewer.base import sparse
from assocviewer.base.arrays import Floats, Ints, blocks
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.base.threads import in_threads
from assocviewer.text.corpus import Corpus

FARTHEST_REACH, FAR_WEIGHT = 30, 0.1
"""Of the widened window, and of a meeting that it alone holds."""
SAME_CLASS = 2
HALF_TRUSTED = 5
FAMILIAR_DIVISOR = 7
FUNCTION_APPEAL = 1e-6
"""Not zero, so that a walk is never stranded at a word with no other neighbours."""
CELLS_AT_ONCE = 2**17
WEIGHING = Message("Weighing associations")


def widened(window: Window, tokens: int) -> Window:
    """In a small corpus few words meet twice at close range, so the usual window is widened.

    It then holds no more pairs than in a large corpus. Any other window is the user's own choice.
    """
    reach = min(window.reach * LARGE_CORPUS // max(tokens, 1), FARTHEST_REACH)
    return Window(2 * max(reach, window.reach) + 1) if window == Window() else window


def links(corpus: Corpus, vectors: Vectors, cues: Ints, others: Ints, counts: Any) -> Floats:
    """√(O · k · e^z) for each pair, where k is higher for two words of one class."""
    kinship = np.where(corpus.classes.take(cues) == corpus.classes.take(others), SAME_CLASS, 1)
    return np.sqrt(counts * kinship * np.exp(likeness(corpus, vectors, cues, others)))


def likeness(corpus: Corpus, vectors: Vectors, cues: Ints, others: Ints) -> Floats:
    """z: the cosines of company and of grammar, in units of a chance cosine, 1/√D.

    It counts for less with a rare word, whose vector may come from this very meeting.
    """
    has_vector, scores = vectors.places < len(vectors.rows) - 1, np.zeros(len(cues))
    placed = np.flatnonzero(has_vector.take(cues) & has_vector.take(others))
    cues, others = cues[placed], others[placed]
    rarer = np.minimum(corpus.frequency.take(cues), corpus.frequency.take(others))
    trust = rarer / (rarer + HALF_TRUSTED)
    cosines = vectors.between(cues, others)
    if weight := grammar_weight(corpus):
        cosines += weight * vectors.grammar_between(cues, others)
    scores[placed] = trust * cosines * vectors.dimensions**0.5
    return scores


def familiarity(corpus: Corpus) -> Floats:
    """Near 0 for rare words, which the paper finds over-associated, and near 1 for common ones."""
    return corpus.frequency / (corpus.frequency + len(corpus.tokens) ** 0.5 / FAMILIAR_DIVISOR)


def appeal(corpus: Corpus, cooccurrence: Cooccurrence, vectors: Vectors) -> Floats:
    of_class = np.where(corpus.content, 1, FUNCTION_APPEAL)
    return np.sqrt(cooccurrence.ap * vectors.spread) * familiarity(corpus) * of_class


def all_links(corpus: Corpus, vectors: Vectors, counts: csr_array, progress: Progress) -> csr_array:
    values = np.empty(counts.nnz)

    def fill(block: slice) -> int:
        cells = slice(*counts.indptr[[block.start, block.stop]])
        sizes = np.diff(counts.indptr[block.start : block.stop + 1])
        cues = np.arange(block.start, block.stop).repeat(sizes)
        values[cells] = links(corpus, vectors, cues, counts.indices[cells], counts.data[cells])
        return int(cells.stop)

    for done in in_threads(fill, blocks(counts.indptr, CELLS_AT_ONCE)):
        progress(WEIGHING, done / max(counts.nnz, 1))
    return sparse.with_values(counts, values)
