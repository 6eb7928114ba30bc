"""The default weighting, which takes the place of equation (14). See docs/association.md.

A word calls up another if the two meet more often than chance, keep the same company, and do
so throughout the corpus. As in the paper, words that go with everything have little appeal.
"""

from typing import Any

import numpy as np


def link(excess: Any, shared: Any, parts: Any) -> Any:
    """From O − E, the number of shared companions, and the number of parts that hold both words."""
    shared = shared + 1.0
    return np.sqrt(excess * shared) * shared * (parts + 0.5)


def introduced_share(introduced: Any, frequency: Any) -> Any:
    """Low for particles and endings, which follow content words, and for rare words."""
    return (introduced + 0.3) / (frequency + 20)


def commonness(frequency: Any, tokens: int, companions: Any) -> Any:
    return (1 + 300 * frequency / max(tokens, 1)) * (companions + 10)


def appeal(ap: Any, share: Any, common: Any) -> Any:
    return ap**0.25 * share**0.75 / common
