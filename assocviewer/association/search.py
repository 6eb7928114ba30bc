"""Finding the sentences that fit a context."""

from collections.abc import Sequence

import numpy as np

from assocviewer.arrays import Floats, Ints, best
from assocviewer.association.model import Model


def passages(
    model: Model, context: Floats, typed: Sequence[int], top: int, without_typed: bool
) -> tuple[Ints, Floats]:
    """Sentence numbers and their scores, best first."""
    corpus = model.corpus
    bounds = corpus.tokens.sentence_bounds
    gains = np.log1p(context * len(corpus.ids) / (corpus.frequency + 10))
    if without_typed:
        gains[list(typed)] = -np.inf
    scores = np.add.reduceat(gains[corpus.ids], bounds[:-1]) / (np.diff(bounds) + 10)
    found = np.flatnonzero(scores > 0)
    found = found[best(scores[found], top)]
    return found, scores[found]
