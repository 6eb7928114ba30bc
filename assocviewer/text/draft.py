"""A working copy of the tokens, in which runs are joined, split and described anew.

Positions never move while steps work: a joined token leaves holes, and the arrays are closed up
once at the end. Python sees each distinct run once, and never each token.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, count, pairwise

import numpy as np

from assocviewer.base.arrays import Flags, Ints, ranges
from assocviewer.base.messages import Message
from assocviewer.base.threads import CHUNK, in_threads
from assocviewer.text.folding import fold
from assocviewer.text.lexicon import Entry, Lexicon, Trait, WordClass, picked
from assocviewer.text.tokens import Tokens, count_each, positions_of, renumber

HOLE, EDGE = -1, -2
SPELLINGS_STEP = "spellings"
"""Undoing this keeps a spelling apart, whichever step would count it as another."""
MOST_PARTS = 30
"""A longer run is no word, whatever a step makes of it."""
MIXER = np.uint64(0x9E3779B97F4A7C15)
Describe = Callable[[list[Entry]], Entry | None]
"""From the parts of a run to its new entry, or to None to leave it as it is."""


@dataclass(frozen=True)
class Step:
    """One automatic way to get from the tokenizer's short words to those that a reader names."""

    name: str
    """As settings store it."""
    title: Message
    """Beside its check box, with an example."""
    method: Message
    """A sentence for the method section of a paper."""
    undo: Message
    """The entry in a word's menu that takes this step back for that word."""
    apply: Callable[["Draft"], None]


@dataclass(frozen=True, eq=False)
class Worded:
    """A finished draft."""

    tokens: Tokens
    counts: Ints
    """Of each row of the lexicon."""
    words: list[str]
    """In order of first appearance."""
    word_of_entry: Ints


def first_equal(texts: Iterable[str], first: dict[str, int]) -> Ints:
    """For each text, the place of the first that equals it, which is also noted in `first`."""
    return np.fromiter(map(first.setdefault, texts, count()), np.int64)


def numbered(words: Iterable[str]) -> tuple[list[str], Ints]:
    """The distinct words in order, and the place of each among those."""
    places = first_equal(words, first := dict[str, int]())
    return list(first), np.cumsum(places == np.arange(len(places)), dtype=np.int32)[places] - 1


def _with_room(column: Ints) -> Ints:
    """A copy after as many unused items, which take no memory, and before one more.

    The room lets a column be closed up in place, however many of its tokens were split.
    """
    buffer = np.empty(2 * len(column) + 1, column.dtype)
    buffer[len(column) : -1] = column
    return buffer


def _how_many_before(bounds: Ints, positions: Ints) -> Ints:
    return np.bincount(bounds.searchsorted(positions, "right"), minlength=len(bounds)).cumsum()


class Draft:
    """Flags are for the rows of `lexicon`, which grows: take them afresh after each change.

    A step may replace `tokens` with one that has other sentences. The user's compounds, and the
    words for which the user has undone the step, are left alone without the step's help.
    """

    def __init__(self, tokens: Tokens, undone: Iterable[tuple[str, str]] = ()) -> None:
        self.tokens, size = tokens, len(tokens.lexicon)
        self.lexicon = Lexicon.joined([replace(tokens.lexicon, keys=[""] * size)])
        """The draft's own copy, whose columns a step may change in place."""
        self.counts = count_each(tokens.entries, size)
        """How often each row is used."""
        columns = tokens.entries, tokens.starts, tokens.lengths
        self._buffers = list(in_threads(_with_room, columns))
        self.entries, starts, lengths = (buffer[len(tokens) :] for buffer in self._buffers)
        self.entries[-1] = EDGE
        """The extra item stands for the positions before the first token and after the last."""
        self.starts, self.lengths = starts[:-1], lengths[:-1]
        self.step = ""
        self._undone = set(undone)
        self._counted_as: list[tuple[Ints, Ints]] = []
        self._tails: list[tuple[Ints, ...]] = [(np.empty(0, np.int64),) * 4]
        """What `split` cut off: the heads' positions, and the rows, starts and lengths."""

    def where(self, flags: Flags) -> Ints:
        """The positions of the tokens with a flagged row. This reads every token."""
        if not self.counts[: len(flags)] @ flags:
            return np.empty(0, np.int64)
        return positions_of(self._padded(flags), self.entries)

    def has(self, flags: Flags, positions: Ints) -> Flags:
        return self._padded(flags).take(self.entries.take(positions, mode="wrap"))

    def after(self, positions: Ints) -> Ints:
        """Each one's next token, which may lie in another sentence."""
        return self._beside(positions, 1)

    def before(self, positions: Ints) -> Ints:
        return self._beside(positions, -1)

    def stops(self, positions: Ints) -> Ints:
        """The byte after each token."""
        starts = self.starts.take(positions, mode="clip").astype(np.int64)
        return starts + self.lengths.take(positions, mode="clip")

    def gap_is(self, positions: Ints, *gaps: str) -> Flags:
        """Whether one of these texts, as written, is all that parts each token from the next."""
        following = self.after(positions)
        starts = self.starts.take(following, mode="clip")
        is_inside = (positions >= 0) & (following < len(self.starts))
        return is_inside & self.tokens.holds(self.stops(positions), starts, gaps)

    def join(
        self,
        first: Ints,
        last: Ints,
        describe: Describe,
        *,
        variants: Ints | None = None,
        starts: Ints | None = None,
        stops: Ints | None = None,
    ) -> None:
        """Make one token of each ascending run. One that overlaps the run before is passed over.

        `describe` is asked once for each distinct run of rows, and again for each number in
        `variants`. `starts` and `stops` are in bytes, for words that begin or end with a symbol.
        """
        chosen, rows = np.flatnonzero(last - first < MOST_PARTS), np.full(len(first), HOLE)
        variants = np.zeros(len(first), np.int64) if variants is None else variants
        rows[chosen] = self._rows_for(first[chosen], last[chosen], describe, variants[chosen])
        chosen = np.flatnonzero(rows != HOLE)
        if (is_kept := self.lexicon.having(Trait.KEPT_WHOLE)).any():
            inside = ranges(first[chosen], last[chosen] + 1)
            owners = np.repeat(chosen, last[chosen] + 1 - first[chosen])
            chosen = np.setdiff1d(chosen, owners[self.has(is_kept, inside)])
        chosen = chosen[first[chosen] > np.append(-1, np.maximum.accumulate(last[chosen]))[:-1]]
        spans = (None if places is None else places[chosen] for places in (starts, stops))
        self.put(first[chosen], last[chosen], rows[chosen], *spans)

    def relabel(self, positions: Ints, describe: Callable[[Entry], Entry | None]) -> None:
        """Give single tokens other entries."""
        self.join(positions, positions, lambda parts: describe(parts[0]))

    def split(self, positions: Ints, at: Ints, head_rows: Ints, tail_rows: Ints) -> None:
        """Cut tokens at these bytes. Later steps see only the heads."""
        self._tails.append((positions, tail_rows, at, self.stops(positions) - at))
        np.add.at(self.counts, tail_rows, 1)
        self.put(positions, positions, head_rows, stops=at)

    def count_as(self, rows: Ints, others: Ints) -> None:
        """Count these rows' spellings as the others'. Their entries stay as they are."""
        is_kept = self.is_allowed(rows, SPELLINGS_STEP) & self.is_allowed(others, SPELLINGS_STEP)
        self._counted_as.append((rows[is_kept], others[is_kept]))

    @cached_property
    def spellings(self) -> tuple[Ints, dict[str, int]]:
        """The first row with each row's base form, and with each base form. For the last step."""
        return first_equal(self.lexicon.words, first := dict[str, int]()), first

    def is_undone(self, word: str) -> bool:
        return bool(self._undone) and (self.step, fold(word)) in self._undone

    def is_allowed(self, rows: Ints, step: str) -> Flags:
        """False for the rows whose words the user has undone a step for."""
        if not (undone := {word for name, word in self._undone if name == step}):
            return np.ones(len(rows), bool)
        words = picked(self.lexicon.words, rows)
        return np.array([fold(word) not in undone for word in words], bool)

    def add(self, entries: Sequence[Entry]) -> Ints:
        """New rows, for `put` and `split`. A step that makes its own must ask `is_undone`."""
        return self.extend(Lexicon.of([""] * len(entries), entries))

    def extend(self, added: Lexicon) -> Ints:
        """As `add`, for whole columns."""
        self.lexicon = self.lexicon.extended(added)
        self.counts = np.append(self.counts, np.zeros(len(added), np.int64))
        return np.arange(len(self.lexicon) - len(added), len(self.lexicon))

    def assign(self, positions: Ints, rows: Ints) -> None:
        """Give distinct tokens other rows."""
        for change, ids in ((-1, self.entries[positions]), (1, rows)):
            np.add.at(self.counts, ids[ids != HOLE], change)
        self.entries[positions] = rows

    def put(
        self,
        first: Ints,
        last: Ints,
        rows: Ints,
        starts: Ints | None = None,
        stops: Ints | None = None,
    ) -> None:
        """Replace runs, which must not overlap, with one token each."""
        stops = self.stops(last) if stops is None else stops
        if starts is not None:
            self.starts[first] = starts
        self.lengths[first] = np.minimum(stops - self.starts[first], 2**16 - 1)
        self.remove(ranges(first + 1, last + 1))
        self.assign(first, rows)

    def remove(self, positions: Ints) -> None:
        self.assign(positions, np.full(len(positions), HOLE))

    def worded(self) -> Worded:
        """Without the headwords, which only steps read and which would slow reopening."""
        self.lexicon = replace(self.lexicon, headwords=[""] * len(self.lexicon))
        tokens, used = self._closed_up()
        (spellings, _), shown = self.spellings, np.arange(len(self.lexicon), dtype=np.int32)
        is_name = self.lexicon.of_class(WordClass.PROPER_NOUN)
        for rows, others in self._counted_as:
            fits = is_name[rows] | ~is_name[others]  # Someone called Sun-beam is no sunbeam.
            shown[spellings[rows[fits]]] = spellings[others[fits]]
        word_of_entry = shown[spellings[used]]
        words = picked(self.lexicon.words, renumber(word_of_entry))
        return Worded(tokens, self.counts[used], words, word_of_entry)

    def finished(self) -> Tokens:
        """With a lexicon of the rows in use, in order of first appearance. It ends the draft."""
        return self._closed_up()[0]

    def _closed_up(self) -> tuple[Tokens, Ints]:
        """The finished tokens, and the row that each of their lexicon's had here."""
        holes, bounds = np.flatnonzero(self.entries == HOLE), self.tokens.sentence_bounds
        heads, *tails = map(np.concatenate, zip(*self._tails, strict=True))
        order = np.argsort(heads)
        heads, size = heads[order], len(self.starts)

        def close_up(column: int) -> Ints:
            buffer, tail = self._buffers[column], tails[column][order]
            start = stop = size - len(heads)
            for low in range(0, size, CHUNK):
                high = min(low + CHUNK, size)
                gone, cut = (slice(*each.searchsorted([low, high])) for each in (holes, heads))
                kept = np.delete(buffer[size + low : size + high], holes[gone] - low)
                places = heads[cut] + 1 - low - holes[gone].searchsorted(heads[cut], "right")
                stop += len(piece := np.insert(kept, places, tail[cut]))
                buffer[stop - len(piece) : stop] = piece
            return buffer[start:stop]

        entries, starts, lengths = in_threads(close_up, range(len(tails)))
        tokens = replace(self.tokens, lexicon=self.lexicon.take(used := renumber(entries)))
        bounds = bounds - _how_many_before(bounds, holes) + _how_many_before(bounds, heads)
        return tokens.with_columns(entries, starts, lengths, bounds), used

    def _padded(self, flags: Flags) -> Flags:
        """Neither a hole nor the edge is flagged, nor is a row that is newer than the flags."""
        return np.append(flags, np.zeros(len(self.lexicon) - len(flags) - EDGE, bool))

    def _beside(self, positions: Ints, direction: int) -> Ints:
        found = np.clip(positions + direction, -1, len(self.starts))
        waiting = np.flatnonzero(self.entries[found] == HOLE)
        while len(waiting):
            found[waiting] += direction
            waiting = waiting[self.entries[found[waiting]] == HOLE]
        return found

    def _rows_for(self, first: Ints, last: Ints, describe: Describe, variants: Ints) -> Ints:
        """Each run's new row, or `HOLE`. Runs are told apart by 64-bit hashes."""
        hashes = variants.astype(np.uint64)
        going, offset = np.arange(len(first)), 0
        while len(going):
            mixed = (hashes[going] + np.uint64(1)) * MIXER
            hashes[going] = (mixed ^ mixed >> 32) + self.entries[first[going] + offset].view("u4")
            going, offset = going[first[going] + offset < last[going]], offset + 1
        _, which = np.unique(hashes, return_inverse=True)
        samples = np.empty(which.max(initial=-1) + 1, np.int64)
        samples[which] = np.arange(len(which))

        rows = self.entries[ranges(first[samples], last[samples] + 1)]
        ends = np.cumsum(rows != HOLE)[np.cumsum(last[samples] + 1 - first[samples]) - 1].tolist()
        used, places = np.unique(rows[rows != HOLE], return_inverse=True)
        parts = list(map(self.lexicon.entries(used).__getitem__, places.tolist()))
        runs = [parts[start:stop] for start, stop in pairwise([0, *ends])]
        return self._rows_made_of(runs, describe)[which]

    def _rows_made_of(self, runs: list[list[Entry]], describe: Describe) -> Ints:
        made = [None if not e or self.is_undone(e.word) else e for e in map(describe, runs)]
        entries, runs = list(filter(None, made)), list(compress(runs, made))
        added = Lexicon.of([""] * len(entries), entries)
        added.traits[[len(run) > 1 for run in runs]] |= Trait.JOINED.value
        added.steps[:] = [
            run[0].step if len(run) == 1 and word == run[0].word else self.step
            for run, word in zip(runs, added.words, strict=True)
        ]
        rows = np.full(len(made), HOLE)
        rows[list(map(bool, made))] = self.extend(added)
        return rows
