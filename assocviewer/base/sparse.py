"""The few things that `scipy.sparse.csr_array` lacks, or does slowly."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from assocviewer.base.arrays import Floats, Ints, runs


def row(table: csr_array, number: int) -> tuple[Ints, Floats]:
    """One row's columns and values."""
    cells = slice(table.indptr[number], table.indptr[number + 1])
    return table.indices[cells], table.data[cells].astype(float, copy=False)


def mirrored_row(half: csr_array, number: int) -> tuple[Ints, Floats]:
    """The same for `half + half.T`, where `half` lies below the diagonal."""
    start, stop = half.indptr[number : number + 2]
    below = stop + np.flatnonzero(half.indices[stop:] == number).astype(half.indptr.dtype)
    others = np.append(half.indices[start:stop], half.indptr.searchsorted(below, "right") - 1)
    return others, np.concatenate([half.data[start:stop], half.data[below]], dtype=float)


def per_cell(table: csr_array, by_row: Any) -> Any:
    """One value for each row, repeated so as to be laid out like `table.data`."""
    return np.repeat(by_row, np.diff(table.indptr))


def with_values(table: csr_array, values: Any) -> csr_array:
    """The same cells, which the two tables then share, with other values."""
    return csr_array((values, table.indices, table.indptr), table.shape)


def mirrored_sums(half: csr_array) -> Floats:
    """The sum of each row of `half + half.T`. Its missing columns count as empty."""
    sums = (half @ np.ones(half.shape[1], half.dtype)).astype(float)
    sums[: half.shape[1]] += np.ones(half.shape[0], half.dtype) @ half
    return sums


def membership(owners: Ints, size: int) -> csr_array:
    """A row for each owner, with ones for its members. A negative owner is none."""
    members = np.flatnonzero(owners >= 0)
    ones = np.ones(len(members), np.int32)
    return csr_array((ones, (owners[members], members)), shape=(size, len(owners)))


def count_cells(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) is listed. Three times as quick as going by `coo_array`."""
    bits = shape[1].bit_length()
    kind: Any = np.uint32 if shape[0].bit_length() + bits <= 32 else np.uint64
    keys = rows.astype(kind)
    keys <<= bits
    np.bitwise_or(keys, columns, out=keys, dtype=kind, casting="unsafe")
    keys.sort()
    firsts, counts = runs(keys)
    keys = keys.take(firsts)
    bounds = np.searchsorted(keys, np.arange(shape[0] + 1, dtype=kind) << bits)
    parts = counts, keys & 2**bits - 1, bounds
    return csr_array(tuple(part.astype(np.int32) for part in parts), shape)
