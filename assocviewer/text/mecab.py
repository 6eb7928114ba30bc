"""MeCab, through fugashi.

Printing a token's features costs half as much again as tagging it. So MeCab prints just enough
to tell which entry of UniDic it chose, and each distinct entry is looked up afterwards.
"""

import os
import re
import shlex
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.text import unidic
from assocviewer.text.folding import to_codes
from assocviewer.text.numbering import number_pieces

FIRST_MARK = 0x40000
"""The lean dictionary prints an entry's number as a character from here on, where no letter is."""
KEY_FORMAT, UNKNOWN_FORMAT = r"%m\t%phl\t%pw\n", r"%m\t%f[0]-%f[1]\n"
MARK_FORMAT = "%m%H"
# MeCab crashes on very long input, and takes quadratic time on a run of one kind of character.
PIECE = re.compile(r".{1,1000}\Z|.{1,1000}[。！？]|.{1,1000}[、 ]|.{1,1000}")


class Tagged(NamedTuple):
    """Token i ends `stops[i]` characters into the text, not counting spaces."""

    keys: Ints
    """An entry of UniDic, or the inverse of a place in `spellings`."""
    spellings: list[str]
    """Unknown words: a surface, a tab and a guess at the part of speech."""
    stops: Ints


def tag(lines: Iterable[str], lean: Path | None = None) -> Tagged:
    """`lean` is the folder of a lean dictionary. No character may be as high as a mark."""
    pieces = [p for line in lines for p in ([line] if len(line) <= 1000 else PIECE.findall(line))]
    if lean is None:
        parse = tagger(unidic.FOLDER, KEY_FORMAT, UNKNOWN_FORMAT).parse
        return _from_keys("\n".join(map(parse, filter(None, pieces))))
    parse = tagger(lean, MARK_FORMAT, MARK_FORMAT).parse
    return _from_marks("".join(map(parse, filter(None, pieces))))


def entry_of(line: str) -> int:
    surface, left, cost = line.split("\t")
    return unidic.known_words().find(surface, int(left), int(cost))


@cache
def tagger(dictionary: Path, known_format: str, unknown_format: str, *options: str) -> Any:
    """Taggers are kept for good, because a discarded one leaks its dictionary mapping."""
    import fugashi

    formats = ["-O", "", "-F", known_format, "-U", unknown_format, "-E", r"\n"]
    arguments = ["-r", os.devnull, "-d", str(dictionary), *formats, *options]
    return fugashi.GenericTagger(shlex.join(arguments))


def _from_keys(output: str) -> Tagged:
    lines, places = number_pieces(output, "\n", 2**13)
    sizes = np.fromiter(map(str.index, lines, repeat("\t")), np.int64, len(lines))
    unknown: dict[str, int] = {}
    keys = [
        entry_of(line) if line.count("\t") == 2 else unknown.setdefault(line, ~len(unknown))
        for line in lines
    ]
    return Tagged(np.array(keys, np.int32).take(places), list(unknown), sizes.take(places).cumsum())


def _from_marks(output: str) -> Tagged:
    codes, known = to_codes(output).view(np.int32), len(unidic.known_words())
    places = np.flatnonzero(codes >= FIRST_MARK)
    keys = codes.take(places) - FIRST_MARK
    guessed = np.flatnonzero(keys >= known)
    starts = np.where(guessed, places[guessed - 1] + 1, 0)
    spans = np.stack([starts, places[guessed], keys[guessed] - known]).tolist()
    parts, unknown = _guessed_parts(), dict[str, int]()
    keys[guessed] = [
        unknown.setdefault(output[start:stop] + parts[part], ~len(unknown))
        for start, stop, part in zip(*spans, strict=True)
    ]
    places -= np.arange(len(places))
    return Tagged(keys, list(unknown), places)


@cache
def _guessed_parts() -> list[str]:
    """What `UNKNOWN_FORMAT` prints after the surface, for each kind of unknown word."""
    words = unidic.unknown_words()
    listed = (features.split(",") for features in words.features(np.arange(len(words))))
    return [f"\t{first}-{second.strip('*')}" for first, second, *_ in listed]
