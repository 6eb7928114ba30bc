"""Which tokens were written with capitals, and whether anything but a name explains them.

Tokens are folded, so capitals are read from the text. Only those in the middle of a running
sentence are evidence, since a heading, a shout or a sentence's start would have them anyway.
"""

from dataclasses import dataclass
from itertools import compress
from string import ascii_letters, digits

import numpy as np

from assocviewer.base.arrays import Flags, Ints, runs, sort_in_place
from assocviewer.text.draft import HOLE, Draft
from assocviewer.text.lexicon import picked, word_set
from assocviewer.text.tokenizers.english.dictionary import base_forms
from assocviewer.text.tokenizers.english.readings import FUNCTION_WORDS, TITLES
from assocviewer.text.tokenizers.english.written import (
    NEWLINE,
    SPACE,
    Piece,
    alphabetic,
    among,
    as_written,
    forms_of,
    scan,
)

# Written in capitals, each of these is another word.
ACRONYMS = word_set("us it who aids sat act ice ram led ups pin sap gap cat pet era fed map")
NEVER_NAMES = FUNCTION_WORDS.keys() - ACRONYMS - {"may"}
BEFORE_NAME = TITLES | word_set("prof rev gen sen gov capt lt sgt")
ENDS_WORD = among(f"{ascii_letters}{digits},;".encode())
ENDS_SENTENCE = among(b".!?\"'")
LETTERS_READ, CASE_BIT = 8, 32
SHAPE_BITS = LETTERS_READ + 3
IN_MID_SENTENCE, IN_JAPANESE, LOUD = (2 ** (SHAPE_BITS + bit) for bit in range(3))
"""What `_marks` tells of a token, above its shape. A loud one has no small letter."""


@dataclass(frozen=True)
class Capitals:
    """The tokens that hold a capital and may be names. A way is a row with one spelling."""

    spellings: list[str]
    """Distinct and sorted, without possessive endings."""
    rows: Ints
    spelt: Ints
    """This and `rows` are for each way."""
    positions: Ints
    ways: Ints
    """This and the flags are for each of the tokens."""
    is_running: Flags
    """Neither in a heading nor shouted."""
    is_telling: Flags
    """Its place in the sentence does not explain its capital."""
    is_titled: Flags
    is_in_japanese: Flags

    def by_way(self, flags: Flags | slice) -> Ints:
        """How many of each way's tokens are flagged."""
        return np.bincount(self.ways[flags], minlength=len(self.rows))

    def by_spelling(self, flags: Flags) -> list[int]:
        counts = np.bincount(self.spelt, self.by_way(flags), len(self.spellings))
        return counts.astype(np.int64).tolist()


def find_capitals(draft: Draft) -> Capitals:
    text, lexicon = draft.tokens.text, draft.lexicon
    is_read = np.append(alphabetic(lexicon), True)  # The holes still fill their sentences.

    def look(piece: Piece) -> tuple[Ints, Ints]:
        starts = piece.starts.astype(np.int64)
        first, second = text.take(starts), text[1:].take(starts)
        # An accented or full-width letter may be either, which its spelling will show.
        is_wide = (first - 0xC3 < 14) | (first == 0xEF)
        places = np.flatnonzero((first - ord("A") < 26) | (second - ord("A") < 26) | is_wide)
        places = places[is_read.take(piece.entries.take(places))]
        return places, _marks(text, starts.take(places), piece.lengths.take(places))

    positions, marks = scan(draft, look)
    is_running = ~_in_heading(draft, positions)
    loud = np.flatnonzero(marks >= LOUD)
    is_running[loud[_in_shout(draft, positions[loud])]] = False

    is_never, is_title = map(forms_of(draft).having, (NEVER_NAMES, BEFORE_NAME))
    kept = np.flatnonzero(draft.has(~is_never, positions))
    spellings, rows, spelt, ways = _ways(draft, positions[kept], marks[kept])
    kept, ways = kept[ways >= 0], ways[ways >= 0]
    positions, marks, is_running = positions[kept], marks[kept], is_running[kept]
    is_titled = draft.has(is_title, positions - 1)
    is_titled[is_titled] = draft.gap_is(positions[is_titled] - 1, " ", ". ", ".")
    is_telling = is_running & (is_titled | (marks & (IN_MID_SENTENCE | IN_JAPANESE) > 0))
    flags = is_running, is_telling, is_titled, marks & IN_JAPANESE > 0
    return Capitals(spellings, rows, spelt, positions, ways, *flags)


def _marks(text: Ints, starts: Ints, lengths: Ints) -> Ints:
    """Tokens of one row are written alike if they have the same shape."""

    def byte(offset: int | Ints) -> Ints:
        return text.take(starts + offset, mode="clip")

    small = np.zeros(len(starts), np.uint8)
    for offset in range(LETTERS_READ):
        small += small + ((byte(offset) - ord("a") < 26) & (lengths > offset))
    # Two bits of its second byte tell the case of an accented or full-width letter.
    second = byte(1) * (lengths > 1)
    one_back = byte(-1)
    flags = (
        second & 1 > 0,
        second & CASE_BIT > 0,
        byte(lengths - 1) & CASE_BIT > 0,
        ((one_back == SPACE) & ENDS_WORD.take(byte(-2))) | (one_back == ord("(")),
        # Kana and kanji begin with the bytes E3 to E9. Japanese capitalises nothing by its place.
        (byte(-3) - 0xE3 < 7) | (byte(lengths) - 0xE3 < 7),
        (small == 0) & (byte(0) < 128),
    )
    marks = small.astype(np.uint16)
    for bit, flag in enumerate(flags, LETTERS_READ):
        marks += flag * np.uint16(2**bit)
    return marks


def _in_heading(draft: Draft, positions: Ints) -> Flags:
    """A heading has no full stop and capitals on half its words, or else on all of them."""
    tokens = draft.tokens
    capitals = np.diff(positions.searchsorted(tokens.sentence_bounds))
    sizes = np.diff(tokens.sentence_bounds)
    is_heading = 2 * capitals > sizes
    doubtful = np.flatnonzero(is_heading & (capitals < sizes))
    last, before = (tokens.text.take(tokens.sentence_stops[doubtful] - n) for n in (1, 2))
    is_heading[doubtful] = (last == NEWLINE) & ~ENDS_SENTENCE.take(before)
    return np.repeat(is_heading, capitals)


def _in_shout(draft: Draft, loud: Ints) -> Flags:
    """A run of words all in capitals is shouted if one is an ordinary word. US GDP is not."""
    rows, is_word = draft.entries[loud], (draft.lengths[loud] > 1) & (draft.entries[loud] != HOLE)
    used = np.flatnonzero(np.bincount(rows[is_word]))
    is_plain, ordinary = np.zeros(len(draft.lexicon), bool), base_forms()
    is_plain[used] = [
        form in ordinary and form not in ACRONYMS for form in picked(draft.lexicon.forms, used)
    ]
    sentences = draft.tokens.sentence_of(loud)
    starts, sizes = runs(loud - np.arange(len(loud)) + sentences)
    words, plain = (np.add.reduceat(flags, starts) for flags in (is_word, is_word & is_plain[rows]))
    return np.repeat((words > 1) & (plain > 0), sizes)


def _ways(draft: Draft, positions: Ints, marks: Ints) -> tuple[list[str], Ints, Ints, Ints]:
    """The fields of `Capitals`. A token that turns out to have no capital gets the way -1."""
    keys = draft.entries.take(positions).astype(np.int64) << SHAPE_BITS | marks % 2**SHAPE_BITS
    order = sort_in_place(keys)
    first, sizes = runs(keys)
    samples = positions[order[first]]
    written = as_written(draft, draft.starts[samples].astype(np.int64), draft.stops(samples))
    written = [each[:-2] if each[-2:] in ("'s", "'S") else each for each in written]
    has_capital = np.array([each.lower() != each for each in written], bool)
    ways = np.empty(len(positions), np.int32)
    ways[order] = np.repeat(np.where(has_capital, np.cumsum(has_capital) - 1, -1), sizes)
    written = list(compress(written, has_capital.tolist()))
    # Sorted, so that no tie between spellings is settled by the order of the documents.
    spellings = sorted(set(written))
    numbers = dict(zip(spellings, range(len(spellings)), strict=True))
    spelt = np.fromiter(map(numbers.__getitem__, written), np.int64)
    return spellings, draft.entries[samples[has_capital]], spelt, ways
