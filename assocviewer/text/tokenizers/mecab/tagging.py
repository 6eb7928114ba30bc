"""Running MeCab over lines of text.

Printing a token's features costs half as much again as tagging it. So MeCab prints just enough
to tell which entry of UniDic it chose, and each distinct entry is looked up afterwards.
"""

import os
import re
import shlex
from bisect import bisect
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assocviewer.base.arrays import Ints, ranges
from assocviewer.text.folding import from_codes, to_codes
from assocviewer.text.tokenizers.mecab import lean_dictionary, unidic
from assocviewer.text.tokenizers.runs import SPACE, number_pieces

KEY_FORMAT, UNKNOWN_FORMAT = r"%m\t%phl\t%pw\n", r"%m\t%f[0]-%f[1]\n"
AFTER_SURFACE = len("\t!!!\n")
# MeCab crashes on very long input, and takes quadratic time on a run of one kind of character.
PIECE = re.compile(r"(?m).{1,1000}+$|.{1,1000}[。！？]|.{1,1000}[、 ]|.{1,1000}")
CLAUSE_EDGE = re.compile("[、。](?<=[ぁ-ゖ].)(?![とはおさベ])(?=[ぁ-ゖァ-ヶ一-龥])")
"""A mark that no word can span, as むっ、と does, so neither side of it affects the other."""
LAST_EDGE = re.compile(f".*({CLAUSE_EDGE.pattern})")

Span = tuple[int, int]
Unknown = dict[str, int]
"""Negative numbers for unknown words: each is a surface, a tab and a guess at its class."""


class Tagged(NamedTuple):
    """Token i ends `stops[i]` characters into the text, not counting spaces."""

    numbers: Ints
    """An entry of UniDic, or the number of an unknown word."""
    stops: Ints


def tag(codes: Ints, lean: Path | None, unknown: Unknown) -> Tagged:
    """`lean` is a folder that may hold a lean dictionary. Unknown words are added to `unknown`."""
    text = from_codes(codes)
    pieces = [piece.span() for piece in PIECE.finditer(text)]
    if lean is None or not _opens(lean):
        return _on_unidic(text, pieces, unknown)
    spaces = np.flatnonzero(codes <= SPACE)
    rough = _on_lean(lean, text, pieces)
    doubts = rough.stops[rough.numbers >= lean_dictionary.FIRST_PROXY] - 1
    doubts += (spaces - np.arange(len(spaces))).searchsorted(doubts, "right")
    clauses = _clauses_at(doubts, text, pieces)
    spans = np.array(clauses, np.int64).reshape(-1, 2).T
    exact = _on_lean(lean / lean_dictionary.EXACT, text, clauses)
    tagged = _spliced(rough, exact, *(spans - spaces.searchsorted(spans)))
    _number_unknown(tagged, text.replace(" ", "").replace("\n", ""), unknown)
    return tagged


@cache
def tagger(dictionary: Path, *options: str) -> Any:
    """Taggers are kept for good, because a discarded one leaks its dictionary mapping."""
    import fugashi

    arguments = ["-r", os.devnull, "-d", str(dictionary), "-O", "", *options]
    return fugashi.GenericTagger(shlex.join(arguments))


def _opens(dictionary: Path) -> bool:
    """A temporary folder may be unfinished, swept away, or named in a way that MeCab refuses."""
    try:
        tagger(dictionary), tagger(dictionary / lean_dictionary.EXACT)
    except (RuntimeError, UnicodeError):
        return False
    return True


def _on_unidic(text: str, spans: list[Span], unknown: Unknown) -> Tagged:
    parse = tagger(unidic.FOLDER, "-F", KEY_FORMAT, "-U", UNKNOWN_FORMAT, "-E", r"\n").parse
    lines, places = number_pieces("\n".join([parse(text[a:b]) for a, b in spans]), "\n", 2**13)
    sizes = np.fromiter(map(str.index, lines, repeat("\t")), np.int64, len(lines))
    numbers = [
        _entry_of(line) if line.count("\t") == 2 else unknown.setdefault(line, ~len(unknown))
        for line in lines
    ]
    return Tagged(np.array(numbers, np.int32).take(places), sizes.take(places).cumsum())


def _entry_of(line: str) -> int:
    surface, left, cost = line.split("\t")
    return unidic.known_words().find(surface, int(left), int(cost))


def _on_lean(dictionary: Path, text: str, spans: list[Span]) -> Tagged:
    """Its numbers are those of the marks."""
    # MeCab's plain output is the quickest, since a format costs two allocations for each token.
    # Each line of it is a surface, a tab and a mark.
    parse = tagger(dictionary).parse
    output = "".join([parse(text[a:b]).removesuffix("EOS") for a, b in spans])
    codes = to_codes(output).view(np.int32)
    tabs = np.flatnonzero(codes == ord("\t"))
    numbers = lean_dictionary.unmarked(*(codes[place:].take(tabs) for place in (1, 2, 3)))
    return Tagged(numbers, tabs - np.arange(0, len(tabs) * AFTER_SURFACE, AFTER_SURFACE))


def _clauses_at(places: Ints, text: str, pieces: list[Span]) -> list[Span]:
    """The clauses that hold some ascending places, with the marks at their edges."""
    clauses: list[Span] = []
    for place in places.tolist():
        start, stop = pieces[bisect(pieces, (place, len(text))) - 1]
        if before := LAST_EDGE.match(text, start, place + 1):
            start = before.start(1)
        if after := CLAUSE_EDGE.search(text, place, stop):
            stop = after.end()
        if clauses and start < clauses[-1][1]:
            start = clauses.pop()[0]
        clauses.append((start, stop))
    return clauses


def _spliced(whole: Tagged, parts: Tagged, starts: Ints, stops: Ints) -> Tagged:
    """`parts` holds new tokens for some stretches of the whole, one stretch after another."""
    joined_stops = np.cumsum(stops - starts)
    new_stops = parts.stops + (stops - joined_stops)[joined_stops.searchsorted(parts.stops)]
    old = ranges(*whole.stops.searchsorted([starts, stops], "right"))
    kept = Tagged(*(np.delete(column, old) for column in whole))
    places = kept.stops.searchsorted(new_stops)
    return Tagged(
        np.insert(kept.numbers, places, parts.numbers), np.insert(kept.stops, places, new_stops)
    )


def _number_unknown(tagged: Tagged, unspaced: str, unknown: Unknown) -> None:
    """In marks, the entries of `unk.dic` follow those of `sys.dic`."""
    (numbers, stops), known, parts = tagged, len(unidic.known_words()), _guessed_parts()
    guessed = np.flatnonzero(numbers >= known)
    spans = np.stack(
        [np.where(guessed, stops[guessed - 1], 0), stops[guessed], numbers[guessed] - known]
    )
    numbers[guessed] = [
        unknown.setdefault(unspaced[start:stop] + parts[part], ~len(unknown))
        for start, stop, part in zip(*spans.tolist(), strict=True)
    ]


@cache
def _guessed_parts() -> list[str]:
    """What `UNKNOWN_FORMAT` prints after the surface, for each kind of unknown word."""
    words = unidic.unknown_words()
    listed = (words.features(entry).split(",") for entry in range(len(words)))
    return [f"\t{first}-{second.strip('*')}" for first, second, *_ in listed]
