"""The alphabetic tokens of a draft, and the way from them back to the text as it was written."""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from unicodedata import normalize
from weakref import WeakKeyDictionary

import numpy as np

from assocviewer.base.arrays import Flags, Ints, ranges
from assocviewer.base.threads import in_threads
from assocviewer.text.draft import Draft
from assocviewer.text.lexicon import Lexicon, Trait, picked

CHUNK = 2**17
SPACE, NEWLINE, STOP = b" \n."


class Piece(NamedTuple):
    """Some tokens in order, which may include holes and Japanese words."""

    entries: Ints
    starts: Ints
    lengths: Ints


class Groups:
    """Rows with equal texts in one column. A group is known by its first row."""

    def __init__(self) -> None:
        self.first: dict[str, int] = {}
        self.of_row: Ints = np.empty(0, np.int64)

    def extend(self, column: list[str], is_grouped: Flags) -> "Groups":
        """Take in the rows that are new."""
        known = len(self.of_row)
        rows = known + np.flatnonzero(is_grouped[known:])
        self.of_row = np.append(self.of_row, np.arange(known, len(is_grouped)))
        firsts = map(self.first.setdefault, picked(column, rows), rows.tolist())
        self.of_row[rows] = np.fromiter(firsts, np.int64, len(rows))
        return self

    def having(self, texts: Iterable[str]) -> Flags:
        is_wanted = np.zeros(len(self.of_row), bool)
        is_wanted[[self.first[text] for text in texts if text in self.first]] = True
        return is_wanted.take(self.of_row)


# What every step needs is found once for each draft.
_FORMS: WeakKeyDictionary[Draft, Groups] = WeakKeyDictionary()
_READ: WeakKeyDictionary[Draft, Ints | slice] = WeakKeyDictionary()


def forms_of(draft: Draft) -> Groups:
    """The alphabetic rows by their forms."""
    return _FORMS.setdefault(draft, Groups()).extend(draft.lexicon.forms, alphabetic(draft.lexicon))


def alphabetic(lexicon: Lexicon) -> Flags:
    """The rows that the English steps may change."""
    return lexicon.having(Trait.ALPHABETIC) & ~lexicon.having(Trait.KEPT_WHOLE)


def among(characters: bytes) -> Flags:
    """A table to look bytes up in."""
    return np.isin(np.arange(256), list(characters))


def worth_reading(draft: Draft) -> Ints | slice:
    """In Japanese text the few alphabetic tokens. In English all, which saves listing them."""
    if draft not in _READ:
        is_alphabetic, size = alphabetic(draft.lexicon), len(draft.starts)
        is_mostly = draft.counts @ is_alphabetic > size / 5
        _READ[draft] = slice(0, size) if is_mostly else draft.where(is_alphabetic)
    return _READ[draft]


def scan(draft: Draft, look: Callable[[Piece], tuple[Ints, Ints]]) -> tuple[Ints, Ints]:
    """The positions of the tokens that `look` picks by their places, and its number for each.

    It sees a chunk at a time, with one more token at each end, on every core.
    """
    read = worth_reading(draft)
    columns = draft.entries[read], draft.starts[read], draft.lengths[read]

    def work(start: int) -> tuple[Ints, Ints]:
        low = max(start - 1, 0)
        places, found = look(Piece(*(column[low : start + CHUNK + 1] for column in columns)))
        own = slice(*places.searchsorted([start - low, start - low + CHUNK]))
        return low + places[own], found[own]

    chunks = range(0, max(len(columns[0]), 1), CHUNK)
    places, found = map(np.concatenate, zip(*in_threads(work, chunks), strict=True))
    return places if isinstance(read, slice) else read[places], found


def where(draft: Draft, flags: Flags) -> Ints:
    """As `Draft.where`, but for alphabetic rows, and quicker."""
    if not flags.any():
        return np.empty(0, np.int64)
    padded = np.append(flags, False)  # For the holes.
    return scan(draft, lambda piece: (np.flatnonzero(padded.take(piece.entries)),) * 2)[0]


def as_written(draft: Draft, starts: Ints, stops: Ints) -> list[str]:
    """Stretches of the text with their capitals, in plain widths and apostrophes."""
    listing = draft.tokens.text.take(ranges(starts, stops + 1))
    listing[np.cumsum(stops + 1 - starts) - 1] = ord("\n")
    text = listing.tobytes().decode(errors="replace")
    for written, plain in ("’'", "´'", "`'", "‐-", "‑-"):
        text = text.replace(written, plain)
    return normalize("NFKC", text).split("\n")[:-1]
