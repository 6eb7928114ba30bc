"""Find the tokens in a stretch of text.

Alphabetic words are found by the same rule in every language. Lines with kana or kanji also go
to MeCab, with a one-character stand-in for each such word. Every line is scanned on its own, so
the result does not depend on how a corpus is cut into shards.
"""

import unicodedata
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

import numpy as np

from assocviewer.arrays import Flags, Ints
from assocviewer.text import japanese
from assocviewer.text.folding import CodeMap, fold_aligned, from_codes
from assocviewer.text.numbering import number_pieces
from assocviewer.text.sentences import sentence_ends

SPACE, NEWLINE, APOSTROPHE = map(ord, " \n'")
BLANK, SYMBOL, LETTER, JAPANESE = range(4)
LONGEST_KEY = 200
# No dictionary word holds these, so MeCab leaves them whole, as a noun and as a numeral.
WORD_STAND_IN, NUMBER_STAND_IN = "x", "1"
FULL_WIDTH = 0xFEE0
GIVEN = "\tgiven"
"""Ends the key of a token that the user split off with spaces."""


@dataclass(frozen=True)
class Scan:
    """Token i is `keys[entries[i]]`, at the UTF-8 bytes `starts[i]:starts[i] + lengths[i]`."""

    keys: list[str]
    entries: Ints
    starts: Ints
    lengths: Ints
    sentence_ends: Ints


class _Found(NamedTuple):
    keys: list[str]
    entries: Ints
    first: Ints
    last: Ints


def scan(text: bytes, segmented: bool = False) -> Scan:
    """Keys are numbered by first appearance. Segmented text is split at its spaces alone."""
    folded = fold_aligned(text)
    codes = folded.codes
    kinds = _kinds(codes)
    if segmented:
        found = _runs(codes, kinds != BLANK)
        found = found._replace(keys=[key + GIVEN for key in found.keys])
    else:
        letters = _with_inner_apostrophes(codes, kinds == LETTER)
        found = _runs(codes, letters)
        if (kinds == JAPANESE).any():
            found = _interleave(found, _tagged(codes, kinds, letters, found.first))
    starts = folded.starts[found.first]
    return Scan(
        found.keys,
        found.entries,
        starts.astype(np.uint32),
        np.minimum(folded.ends[found.last] - starts, 2**16 - 1).astype(np.uint16),
        folded.ends[sentence_ends(from_codes(codes)) - 1].astype(np.uint32),
    )


def by_first_appearance(entries: Ints, size: int) -> tuple[Ints, Ints]:
    """The entries in use, in order of first appearance, and the tokens renumbered to match."""
    first = np.full(size, len(entries), np.int32)
    np.minimum.at(first, entries, np.arange(len(entries), dtype=np.int32))
    used = np.argsort(first)[: np.count_nonzero(first < len(entries))]
    renumbered = np.zeros(size, np.int32)
    renumbered[used] = np.arange(len(used))
    return used, renumbered.take(entries)


def _kind(code: int) -> int:
    character = chr(code)
    if character.isspace():
        return BLANK
    if not (character.isalnum() or unicodedata.category(character).startswith("M")):
        return SYMBOL
    is_japanese = 0x3005 <= code <= 0x31FF or japanese.KANJI.match(character)
    return JAPANESE if is_japanese else LETTER


def _with_inner_apostrophes(codes: Ints, letters: Flags) -> Flags:
    letters[1:-1] |= (codes[1:-1] == APOSTROPHE) & letters[:-2] & letters[2:]
    return letters


def _runs(codes: Ints, inside: Flags) -> _Found:
    """A token for each run of flagged characters. An absurdly long one keeps only its start."""
    edges = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    first, stops = edges[::2], edges[1::2]
    words = from_codes(np.where(inside, codes, SPACE)) if len(first) else ""
    keys, entries = number_pieces(words, " ", LONGEST_KEY)
    return _Found(keys, entries, first, np.minimum(stops, first + LONGEST_KEY) - 1)


def _tagged(codes: Ints, kinds: Ints, letters: Flags, word_starts: Ints) -> _Found:
    """MeCab's tokens that hold kana or kanji."""
    line_starts = np.flatnonzero(np.concatenate([[True], codes[:-1] == NEWLINE]))
    is_japanese = np.maximum.reduceat(kinds, line_starts) == JAPANESE
    sent = ~letters
    sent[word_starts] = True
    sent &= np.repeat(is_japanese, np.diff(line_starts, append=len(codes)))
    origins = np.flatnonzero(sent)
    shown = _for_mecab(codes.take(origins))
    keys, entries = number_pieces(japanese.tag(from_codes(shown).split("\n")), "\n", 2**13)

    # MeCab drops spaces and nothing else, so the tokens' lengths give their places.
    origins = origins[shown > SPACE]
    sizes = np.fromiter(map(str.index, keys, repeat("\t")), np.int64, len(keys)).take(entries)
    stops = np.cumsum(sizes)
    holds_japanese = np.maximum.reduceat(kinds.take(origins), stops - sizes) == JAPANESE
    kept = np.flatnonzero(holds_japanese)
    return _Found(keys, entries[kept], origins[(stops - sizes)[kept]], origins[stops[kept] - 1])


def _as_mecab_sees(code: int) -> int:
    kind = _kind(code)
    if kind == LETTER:
        return ord(NUMBER_STAND_IN if chr(code).isdigit() else WORD_STAND_IN)
    if kind == SYMBOL and code < 0x7F:
        return code + FULL_WIDTH  # UniDic lists punctuation in full width only.
    return SPACE if kind == BLANK and code != NEWLINE else code


_kinds, _for_mecab = CodeMap(_kind), CodeMap(_as_mecab_sees)


def _interleave(words: _Found, tagged: _Found) -> _Found:
    keys = words.keys + tagged.keys
    first = np.concatenate([words.first, tagged.first])
    order = np.argsort(first, kind="stable")
    entries = np.concatenate([words.entries, tagged.entries + len(words.keys)])[order]
    used, entries = by_first_appearance(entries, len(keys))
    last = np.concatenate([words.last, tagged.last])[order]
    return _Found([keys[entry] for entry in used.tolist()], entries, first[order], last)
