"""Adjust `combined` to the user's labels."""

from collections.abc import Mapping

import numpy as np
from scipy.special import expit

from assocviewer.arrays import Floats
from assocviewer.pairs.mining import Pairs

STIFFNESS = 2.0
NEWTON_STEPS = 8


def rerank(pairs: Pairs, labels: Mapping[tuple[str, str], bool]) -> Floats:
    """A score for every pair, given which pairs are right. `arrays.best` puts them in order.

    With no labels these are the `combined` scores. Labels of other pairs are ignored.
    """
    found = {pairs.find(*words): right for words, right in labels.items()}
    rows = sorted(pair for pair in found if pair is not None)
    x, y = pairs.signals[rows], np.array([found[pair] for pair in rows])
    weights = np.zeros(x.shape[1])
    for _ in range(NEWTON_STEPS):
        p = expit(pairs.combined[rows] + x @ weights)
        curvature = (x.T * (p * (1 - p))) @ x + STIFFNESS * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - p) - STIFFNESS * weights)
    return pairs.combined + pairs.signals @ weights
