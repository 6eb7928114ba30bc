"""Adjust `combined` to the user's labels."""

from collections.abc import Mapping

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from assocviewer.arrays import Floats
from assocviewer.pairs.combined import PRECISION, weigh
from assocviewer.pairs.mining import Pairs

SIGNAL_SPREAD, WORD_SPREAD = 0.7, 1.5
"""Standard deviations of the prior on each correction, in log odds."""


def rerank(pairs: Pairs, labels: Mapping[tuple[str, str], bool]) -> Floats:
    """A score for every pair, given which pairs are right. `arrays.best` puts them in order.

    A logistic regression corrects the weight of each signal, and gives each labelled word a
    weight of its own, so that a word which keeps being wrong sinks with all its pairs. With no
    labels these are the `combined` scores. Labels of pairs that are no candidates are ignored.
    """
    found = {pairs.find(*words): right for words, right in labels.items()}
    rows = sorted(pair for pair in found if pair is not None)
    if not rows:
        return pairs.combined
    is_right, count = np.array([found[pair] for pair in rows], float), len(pairs.signals)
    first, second = divmod(pairs.candidates.keys, 2**32)
    words, columns = np.unique(np.concatenate([first[rows], second[rows]]), return_inverse=True)
    holds = csr_array((np.ones(len(columns)), (np.tile(np.arange(len(rows)), 2), columns)))
    design = hstack(
        [SIGNAL_SPREAD * csr_array(pairs.signals[:, rows].T), WORD_SPREAD * holds], "csr"
    )
    prior, transposed = pairs.combined[rows], design.T

    def loss(corrections: Floats) -> tuple[float, Floats]:
        odds = prior + design @ corrections
        misfit = (np.logaddexp(0, odds) - is_right * odds).sum() + (corrections**2).sum() / 2
        return misfit, transposed @ (expit(odds) - is_right) + corrections

    fitted = minimize(loss, np.zeros(design.shape[1]), jac=True, method="L-BFGS-B", tol=1e-12).x
    fitted = np.rint(fitted * PRECISION) / PRECISION
    of_word = np.zeros(len(pairs.stream.words))
    of_word[words] = WORD_SPREAD * fitted[count:]
    of_signals = weigh(pairs.signals, SIGNAL_SPREAD * fitted[:count])
    return pairs.combined + of_signals + of_word[first] + of_word[second]
