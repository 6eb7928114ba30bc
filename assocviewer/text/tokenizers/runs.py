"""Tokens that are runs of characters, found without making a Python string for each."""

import unicodedata

import numpy as np

from assocviewer.base.arrays import Flags, Ints, ranges
from assocviewer.text.folding import KANJI, CodeMap, from_codes
from assocviewer.text.tokenizers.protocol import Found, Keys

SPACE, NEWLINE, APOSTROPHE = map(ord, " \n'")
BLANK, SYMBOL, LETTER, JAPANESE = range(4)
LONGEST_KEY = 200
MASKS = np.array([2 ** (8 * size) - 1 for size in range(9)], np.uint64)
MIXER = np.uint64(0x9E3779B97F4A7C15)
TABLE_BITS = 17


def kind_of(code: int) -> int:
    """Digits are letters too."""
    character = chr(code)
    if character.isspace():
        return BLANK
    if not (character.isalnum() or unicodedata.category(character).startswith("M")):
        return SYMBOL
    is_japanese = 0x3005 <= code <= 0x31FF or KANJI.match(character)
    return JAPANESE if is_japanese else LETTER


kinds_of = CodeMap(kind_of, np.uint8)


def letter_runs(codes: Ints, kinds: Ints) -> Found:
    """Alphabetic words, with any apostrophes inside them."""
    letters = kinds == LETTER
    letters[1:-1] |= (codes[1:-1] == APOSTROPHE) & letters[:-2] & letters[2:]
    return runs_of(codes, letters)


def runs_of(codes: Ints, inside: Flags) -> Found:
    """A token for each run of flagged characters. An absurdly long one is known by its start."""
    edges = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    first, stops = edges[::2], edges[1::2]
    words = from_codes(np.where(inside, codes, SPACE)) if len(first) else ""
    spellings, ids = number_pieces(words, " ", LONGEST_KEY)
    return Found(Keys.spelt(spellings), ids, first, stops - 1)


def number_pieces(text: str, separator: str, longest: int) -> tuple[list[str], Ints]:
    """The distinct pieces in order of first appearance, and each piece's place in that list.

    Empty pieces are passed over, and only the first `longest` bytes of a piece are read. Pieces
    are told apart by 64-bit hashes: a shard confuses two about once in 10^11 times.
    """
    content = text.encode() + separator.encode() * 8
    edges = np.flatnonzero(
        np.diff(np.frombuffer(content, np.uint8) != ord(separator), prepend=False)
    )
    starts, sizes = edges[::2], np.minimum(edges[1::2] - edges[::2], longest)
    earliest = _earliest_equal(_hashes(content, starts, sizes))
    distinct = np.flatnonzero(earliest == np.arange(len(earliest)))
    numbers = np.empty(len(earliest), np.int32)
    numbers[distinct] = np.arange(len(distinct))
    starts, sizes = starts[distinct], sizes[distinct] + 1
    listing = np.frombuffer(content, np.uint8).take(ranges(starts, starts + sizes))
    listing[np.cumsum(sizes) - 1] = ord(separator)
    pieces = listing.tobytes().decode(errors="ignore").split(separator)[:-1]
    return pieces, numbers.take(earliest)


def _hashes(content: bytes, starts: Ints, sizes: Ints) -> Ints:
    """Eight bytes at a time, read through a view whose items overlap."""
    eights = np.ndarray(len(content) - 7, "<u8", content, strides=(1,))
    hashes = _mixed(eights[starts] & MASKS.take(sizes, mode="clip"))
    offset, longer = 8, np.flatnonzero(sizes > 8)
    while len(longer):
        left = sizes[longer] - offset
        more = eights[starts[longer] + offset] & MASKS.take(left, mode="clip")
        hashes[longer] = _mixed(hashes[longer] ^ more)
        offset, longer = offset + 8, longer[left > 8]
    return hashes


def _mixed(values: Ints) -> Ints:
    """One to one, so pieces of up to eight bytes never collide."""
    values = values * MIXER
    return (values ^ (values >> 32)) * MIXER


def _earliest_equal(hashes: Ints) -> Ints:
    """A hash table in rounds: the earliest piece takes each slot, and the others try again."""
    earliest, waiting = np.empty(len(hashes), np.intp), np.arange(len(hashes))
    bits = min(TABLE_BITS, len(hashes).bit_length())
    while len(waiting):
        own = hashes[waiting]
        slots = (own >> (64 - bits)).astype(np.intp)
        table = np.full(2**bits, len(hashes))
        np.minimum.at(table, slots, waiting)
        holders = table.take(slots)
        earliest[waiting] = holders
        waiting = waiting[hashes.take(holders) != own]
    return earliest
