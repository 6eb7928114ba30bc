"""A tokenized corpus as flat arrays, with the way back to its text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import iadd
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assocviewer.base.arrays import Flags, Ints, blocks, distinct, freeze, ranges
from assocviewer.base.threads import CHUNK, in_chunks, in_threads
from assocviewer.text.lexicon import Lexicon


@dataclass(frozen=True, eq=False)
class Tokens:
    """Every word of every document, in order. Punctuation and symbols are left out.

    Places in `text` are UTF-8 byte offsets. A `_bounds` array has one more item than the things
    that it bounds: thing i runs from `bounds[i]` up to `bounds[i + 1]`.
    """

    tokenizer: str
    text: Ints
    lexicon: Lexicon
    entries: Ints
    """Each token's row in the lexicon."""
    starts: Ints
    lengths: Ints
    sentence_bounds: Ints
    """In tokens. No sentence is empty."""
    sentence_starts: Ints
    sentence_stops: Ints
    document_text_bounds: Ints
    document_names: list[str]
    metadata: dict[str, list[str]]
    """For each field, every document's value, empty where it has none."""

    def __post_init__(self) -> None:
        freeze(self)

    def __len__(self) -> int:
        return len(self.entries)

    @cached_property
    def document_bounds(self) -> Ints:
        """In tokens."""
        return np.searchsorted(self.starts, self.document_text_bounds.astype(self.starts.dtype))

    def sentence_of(self, positions: Any) -> Any:
        """The sentence number of a token position, or of each in an array."""
        return _interval_of(self.sentence_bounds, positions)

    def document_of(self, positions: Any) -> Any:
        return _interval_of(self.document_bounds, positions)

    def text_between(self, start: int, stop: int) -> str:
        """The original text. A character that either end cuts through is left out."""
        return self.text[start:stop].tobytes().decode(errors="ignore")

    def span(self, first: int, count: int = 1) -> tuple[int, int]:
        """Where a run of tokens lies in the text."""
        last = first + count - 1
        return int(self.starts[first]), int(self.starts[last]) + int(self.lengths[last])

    def sentence_text(self, sentence: int) -> str:
        start, stop = self.sentence_starts[sentence], self.sentence_stops[sentence]
        return self.text_between(int(start), int(stop)).strip()

    def positions_in(self, documents: Ints) -> Ints:
        return ranges(self.document_bounds[documents], self.document_bounds[documents + 1])

    def holds(self, starts: Ints, stops: Ints, texts: Iterable[str]) -> Flags:
        """Whether each stretch of bytes is one of these short texts, as written."""
        sizes, found = stops - starts, np.zeros(len(starts), bool)
        for text in map(str.encode, texts):
            alike = np.flatnonzero(sizes == len(text))
            for offset, byte in enumerate(text):
                alike = alike[self.text[starts[alike] + offset] == byte]
            found[alike] = True
        return found

    def select(self, positions: Ints) -> "Tokens":
        """Only the tokens at these ascending positions, over the same text and lexicon."""
        entries, starts, lengths = (c[positions] for c in (self.entries, self.starts, self.lengths))
        bounds = np.searchsorted(positions, self.sentence_bounds)
        return self.with_columns(entries, starts, lengths, bounds)

    def with_columns(self, entries: Ints, starts: Ints, lengths: Ints, bounds: Ints) -> "Tokens":
        """Other tokens in the same sentences, of which `bounds` may leave some empty."""
        kept = np.flatnonzero(np.diff(bounds))
        return replace(
            self,
            entries=entries,
            starts=starts,
            lengths=lengths,
            sentence_bounds=np.append(bounds[kept], len(entries)),
            sentence_starts=self.sentence_starts[kept],
            sentence_stops=self.sentence_stops[kept],
        )


def looked_up(table: NDArray[Any], ids: Ints) -> NDArray[Any]:
    """`table[ids]`, for as many ids as there are tokens."""
    values = np.empty(len(ids), table.dtype)
    list(in_chunks(lambda chunk: table.take(ids[chunk], out=values[chunk], mode="wrap"), len(ids)))
    return values


def positions_of(flags: Flags, ids: Ints) -> Ints:
    """Where the flagged ids are."""

    def find(chunk: slice) -> Ints:
        return chunk.start + np.flatnonzero(flags.take(ids[chunk], mode="wrap"))

    return np.concatenate(list(in_chunks(find, len(ids))))


def count_each(ids: Ints, size: int) -> Ints:
    """How often each number from 0 up to `size` occurs."""
    return reduce(iadd, in_chunks(lambda chunk: np.bincount(ids[chunk], minlength=size), len(ids)))


def count_holders(ids: Ints, bounds: Ints, size: int) -> Ints:
    """How many of the stretches between `bounds` hold each number from 0 up to `size`."""

    def count(block: slice) -> Ints:
        own = bounds[block.start : block.stop + 1]
        kind = np.min_scalar_type(len(own) * size)
        keys = (np.arange(len(own) - 1, dtype=kind) * size).repeat(np.diff(own))
        keys += ids[own[0] : own[-1]].astype(kind)
        return np.bincount((distinct(keys) % size).astype(np.intp), minlength=size)

    return reduce(iadd, in_threads(count, blocks(bounds, CHUNK)), np.zeros(size, np.int64))


def renumber(ids: Ints) -> Ints:
    """Number ids from 0 in order of first appearance, in place, and give the old id of each."""
    places = np.zeros(int(ids.max(initial=0)) + 1, np.int32)
    pieces = [ids[start : start + CHUNK] for start in range(0, len(ids), CHUNK)]
    for left, piece in zip(range(len(ids), 0, -CHUNK), pieces, strict=True):
        np.maximum.at(places, piece, np.arange(left, left - len(piece), -1, dtype=np.int32))
    used = np.flatnonzero(places > 0)
    used = used[np.argsort(-places[used])]
    places[used] = np.arange(len(used))
    for piece in pieces:
        piece[:] = places.take(piece)
    return used


def _interval_of(bounds: Ints, positions: Any) -> Any:
    # Matching the types keeps numpy from converting the whole of `bounds` on each call.
    return np.searchsorted(bounds, np.asarray(positions, bounds.dtype), side="right") - 1
