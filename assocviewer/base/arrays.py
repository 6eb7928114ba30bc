"""Names for the array types that pass between stages, and the few operations they all need."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


class Growing:
    """A one-dimensional array that is built from pieces."""

    def __init__(self, kind: type) -> None:
        self._room: NDArray[Any] = np.empty(0, kind)
        self._size = 0

    def __len__(self) -> int:
        return self._size

    @property
    def array(self) -> NDArray[Any]:
        return self._room[: self._size]

    def extend(self, values: Any) -> None:
        size = self._size + len(values)
        if size > len(self._room):
            # Room takes no memory until it is written to.
            known, self._room = self.array, np.empty(3 * size, self._room.dtype)
            self._room[: self._size] = known
        self._room[self._size : size] = values
        self._size = size


def freeze(stage: object) -> None:
    """Make a stage's arrays read-only, so that threads can share it without locks."""
    for value in vars(stage).values():
        if isinstance(value, np.ndarray):
            value.flags.writeable = False


def ranges(starts: Ints, stops: Ints) -> Ints:
    """The concatenation of `arange(start, stop)` for each pair."""
    sizes = stops.astype(np.int64) - starts
    return np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())


def opens_run(keys: Ints) -> Flags:
    """Whether each key differs from the one before."""
    is_first = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    return is_first


def runs(keys: Ints) -> tuple[Ints, Ints]:
    """Where each run of equal keys starts, and its size."""
    bounds = np.flatnonzero(np.append(opens_run(keys), True))
    return bounds[:-1], np.diff(bounds)


def distinct(keys: Ints) -> Ints:
    """Sorted. Unlike `np.unique`, which hashes, this lets go of the GIL."""
    keys = np.sort(keys)
    return keys[opens_run(keys)]


def blocks(bounds: Ints, size: int) -> Iterator[slice]:
    """Runs of rows with at most `size` items in all. A longer row makes a run by itself."""
    start, count = 0, len(bounds) - 1
    while start < count:
        # Matching the types keeps numpy from converting the whole of `bounds` on each call.
        limit = bounds.dtype.type(min(int(bounds[start]) + size, int(bounds[-1])))
        stop = max(start + 1, int(np.searchsorted(bounds, limit, side="right")) - 1)
        yield slice(start, stop)
        start = stop


def sort_in_place(keys: Ints) -> Ints:
    """Sort 64-bit keys stably, and give the old place of each. Far quicker than `argsort`.

    The places ride in the lowest bits, so the keys must leave room for them.
    """
    bits = len(keys).bit_length()
    order = np.arange(len(keys))
    keys <<= bits
    keys |= order
    keys.sort()
    np.bitwise_and(keys, 2**bits - 1, out=order)
    keys >>= bits
    return order


def unit(rows: Floats) -> Floats:
    """Each row scaled to length 1. Zeros stay zeros."""
    lengths = np.sqrt(np.vecdot(rows, rows))[..., None]
    return rows / np.where(lengths > 1e-6, lengths, np.inf)


def best(scores: Floats, top: int | None = None) -> Ints:
    """Indices of the highest scores, best first. Ties go to the lower index on every machine."""
    chosen = np.arange(len(scores))
    if top is not None and 0 < top < len(scores):
        chosen = np.flatnonzero(
            scores >= np.partition(scores, -top)[-top] - abs(scores).max() * 1e-6
        )
    # Single precision hides last-digit differences between processors.
    return chosen[np.argsort(-scores[chosen].astype(np.float32), kind="stable")][:top]


def best_words(names: list[str], ids: Ints, scores: Floats, top: int | None) -> Ints:
    """As `best`, but ties go by spelling, since words are numbered in the documents' order."""
    rounded = scores.astype(np.float32)
    lowest = np.partition(rounded, -top)[-top] if top and top < len(ids) else -np.inf
    chosen = np.flatnonzero(rounded >= lowest)
    chosen = chosen[np.argsort(alphabetical_ranks([names[word] for word in ids[chosen].tolist()]))]
    return chosen[best(rounded[chosen], top)]


def strongest(names: list[str], merits: Any, top: int) -> Ints:
    """The words of most merit, of those that have any."""
    ids = np.flatnonzero(merits > 0)
    return ids[best_words(names, ids, merits[ids], top)]


def highest(scores: Any, top: int) -> Flags:
    """At most `top` positive scores. Those that tie for the last place are all left out."""
    return scores > (np.partition(scores, -top - 1)[-top - 1] if top < len(scores) else 0)


def alphabetical_ranks(texts: list[str]) -> Ints:
    """Each text's place in code point order. Equal texts share one."""
    return np.unique(np.array(texts, np.dtypes.StringDType()), return_inverse=True)[1]
