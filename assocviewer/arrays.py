"""Names for the array types that pass between stages, and the few operations they all need."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def freeze(stage: object) -> None:
    """Make a stage's arrays read-only, so that threads can share it without locks."""
    for value in vars(stage).values():
        if isinstance(value, np.ndarray):
            value.flags.writeable = False


def ranges(starts: Ints, stops: Ints) -> Ints:
    """The concatenation of `arange(start, stop)` for each pair."""
    sizes = stops.astype(np.int64) - starts
    return np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())


def runs(keys: Ints) -> tuple[Ints, Ints]:
    """Where each run of equal keys starts, and its size."""
    is_first = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    starts = np.flatnonzero(is_first)
    return starts, np.diff(starts, append=len(keys))


def best(scores: Floats, top: int | None = None) -> Ints:
    """Indices of the highest scores, best first. Ties go to the lower index on every machine."""
    chosen = np.arange(len(scores))
    if top is not None and 0 < top < len(scores):
        chosen = np.flatnonzero(
            scores >= np.partition(scores, -top)[-top] - abs(scores).max() * 1e-6
        )
    # Single precision hides last-digit differences between processors.
    return chosen[np.argsort(-scores[chosen].astype(np.float32), kind="stable")][:top]


def alphabetical_ranks(texts: list[str]) -> Ints:
    """Each text's place in code point order. Equal texts share one."""
    return np.unique(np.array(texts, np.dtypes.StringDType()), return_inverse=True)[1]
