"""Counting the words within a window of each word.

Tokens are visited word by word, so each block of the table's rows is finished by one sort of
small integers that fit the processor's cache, and nothing is merged afterwards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assocviewer.arrays import Ints, ranges, runs
from assocviewer.association.table import Table, blocks
from assocviewer.association.threads import in_threads
from assocviewer.errors import InputError
from assocviewer.messages import Message
from assocviewer.progress import Progress
from assocviewer.text.corpus import Corpus, count_each

WIDEST = 101
TOKENS_AT_ONCE = 2**18
PAIRS_AT_ONCE = 2**19
WORD_BITS = 24
SENTENCE_MASK = np.uint32(0xFF << WORD_BITS)
COUNTING = Message("Counting neighbours")


@dataclass(frozen=True)
class Window:
    """`size` words centred on one. A window stops at the ends of its sentence."""

    size: int = 9
    by_distance: bool = False
    """Whether a neighbour d words away counts 1/d (the paper's footnote 1)."""

    def __post_init__(self) -> None:
        if not (3 <= self.size <= WIDEST and self.size % 2):
            raise InputError("The window must be an odd number from 3 to {limit}.", limit=WIDEST)

    @property
    def reach(self) -> int:
        return self.size // 2


def count_rows(corpus: Corpus, window: Window, first: int, progress: Progress) -> Iterator[Table]:
    """The rows of C, in order and in blocks, for the tokens from position `first` on."""
    size = len(corpus.words)
    if size >= 2**WORD_BITS:
        raise InputError("The corpus has over {limit:,} different words.", limit=2**WORD_BITS - 1)
    positions, bounds = _positions_by_word(corpus, first, progress)
    tagged = _tagged_words(corpus, window, first, progress)
    # With each window as one opaque item, numpy fetches them twice as fast.
    windows = sliding_window_view(tagged, window.size).view(f"V{4 * window.size}")[:, 0]
    step = PAIRS_AT_ONCE // window.size

    def count_piece(piece: tuple[slice, int]) -> tuple[slice, int, Table]:
        words, start = piece
        own = bounds[words.start : words.stop + 1].clip(start, start + step)
        around = windows[positions[own[0] : own[-1]]].view(np.uint32).reshape(-1, window.size)
        return words, own[-1], _count_windows(around, own, words, window, size)

    pieces = (
        (words, start)
        for words in blocks(bounds, step)
        for start in range(
            bounds[words.start], max(bounds[words.stop], bounds[words.start] + 1), step
        )
    )
    long_row = np.zeros(size)
    for words, stop, table in in_threads(count_piece, pieces):
        progress(COUNTING, 0.2 + 0.8 * stop / max(len(positions), 1))
        if bounds[words.stop] - bounds[words.start] <= step:
            yield table
            continue
        long_row[table.columns] += table.values
        if stop == bounds[words.stop]:
            columns = np.flatnonzero(long_row)
            yield Table(np.array([0, len(columns)]), columns, long_row[columns])
            long_row[columns] = 0


def _positions_by_word(corpus: Corpus, first: int, progress: Progress) -> tuple[Ints, Ints]:
    """Visible tokens' positions after `first`, grouped by word, and the groups' bounds."""
    ids, size = corpus.ids[first:], len(corpus.words)
    frequency = count_each(ids, size) if first else corpus.frequency
    bounds = np.concatenate([[0], np.cumsum(frequency * corpus.visible)])
    positions, filled = np.empty(bounds[-1], np.int32), bounds[:-1].copy()

    def group(start: int) -> tuple[Ints, Ints]:
        chunk = ids[start : start + TOKENS_AT_ONCE]
        places = np.flatnonzero(corpus.visible.take(chunk))
        keys = chunk.take(places).astype(np.int64) << 32 | places + start
        keys.sort()
        return keys.astype(np.int32), np.bincount(keys >> 32, minlength=size)

    for grouped, sizes in in_threads(group, range(0, len(ids), TOKENS_AT_ONCE)):
        positions[ranges(filled, filled + sizes)] = grouped
        filled += sizes
        progress(COUNTING, 0.2 * (filled - bounds[:-1]).sum() / max(len(positions), 1))
    return positions, bounds


def _tagged_words(corpus: Corpus, window: Window, first: int, progress: Progress) -> Ints:
    """Each token's word, with its sentence number modulo 256 in the top byte.

    No window holds 256 sentences, so the byte tells them apart. Hidden words, and the padding
    at both ends, get the number after the last word's.
    """
    ids, size = corpus.ids[first:], len(corpus.words)
    bounds = corpus.tokens.sentence_bounds.clip(first) - first
    numbers = np.where(corpus.visible, np.arange(size), size).astype(np.uint32)
    tagged = np.empty(len(ids) + window.size, np.uint32)
    tagged[: window.reach] = tagged[window.reach + len(ids) :] = size
    inner = tagged[window.reach : window.reach + len(ids)]
    for sentences in blocks(bounds, TOKENS_AT_ONCE):
        own = bounds[sentences.start : sentences.stop + 1]
        tags = np.arange(sentences.start, sentences.stop, dtype=np.uint32) << WORD_BITS
        inner[own[0] : own[-1]] = numbers.take(ids[own[0] : own[-1]]) | tags.repeat(np.diff(own))
        progress(COUNTING, 0.2)
    return tagged


def _count_windows(windows: Ints, bounds: Ints, words: slice, window: Window, size: int) -> Table:
    """Count (n, window.size) tagged words, which `bounds` groups by the word at their centre."""
    windows ^= windows[:, [window.reach]] & SENTENCE_MASK
    np.minimum(windows, size, out=windows)
    distance_bits = window.reach.bit_length() if window.by_distance else 0
    height, width = words.stop - words.start, size + 1
    kind: Any = np.uint32 if height * width << distance_bits < 2**32 else np.uint64
    row_starts = np.arange(height + 1, dtype=kind) * kind(width)
    keys = windows.astype(kind, copy=False)
    keys += np.repeat(row_starts[:-1], np.diff(bounds))[:, None]
    if window.by_distance:
        keys <<= distance_bits
        keys |= abs(np.arange(window.size) - window.reach).astype(kind)
    keys = keys.ravel()
    keys.sort()
    starts, repeats = runs(keys)
    cells, counts = keys.take(starts), repeats.astype(np.float64)
    if window.by_distance:
        counts /= np.maximum(cells & 2**distance_bits - 1, 1)
        cells >>= distance_bits
        starts, _ = runs(cells)
        cells, counts = cells.take(starts), np.add.reduceat(counts, starts)
    rows = cells // kind(width)
    columns = cells - rows * kind(width)
    kept = np.flatnonzero((columns != size) & (columns != rows + kind(words.start)))
    bounds = np.searchsorted(cells.take(kept), row_starts)
    return Table(bounds, columns.take(kept).astype(np.int32), counts.take(kept))
