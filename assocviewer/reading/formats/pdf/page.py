"""The pieces of text on one page, with their places and sizes."""

import math
import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from assocviewer.text.folding import fold

WORD = re.compile("[^ \x02\ufffe]+[\x02\ufffe]?")
CHARACTER = re.compile("[^ \1]")
_PIECE = re.compile(r"[^\s\0](?:[^\r\n\0]*[^\s\0])?")
_SOFT_HYPHEN = re.compile("[\x02\ufffe\xad]")
_RADICAL = re.compile("[\u2e80-\u2fdf]")
_KANA = re.compile("[ぁ-ゖァ-ヺー]+")
# Not compiled here: such wide ranges take long, and every start imports this module.
_KANJI = "[一-鿿]"
_RUBY_SIZE = 0.65


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    left: float
    bottom: float
    right: float
    top: float
    size: float
    """Of the font, in points as the rest is. Headings, footnotes and ruby differ from the body."""
    is_hyphenated: bool = False
    fills_column: bool = False

    @property
    def reach(self) -> float:
        """The line's length, across or down."""
        return max(self.right - self.left, self.top - self.bottom)

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_upright(self) -> bool:
        is_tall = self.top - self.bottom > 1.7 * (self.right - self.left)
        return (is_tall or len(self.text) == 1) and not self.text.isascii()


class Page:
    """A page's text as the library gives it, and the place and size of each character."""

    def __init__(self, page: Any) -> None:
        from pypdfium2 import raw

        self._raw, self._page, self._matrix = raw, page.get_textpage(), raw.FS_MATRIX()
        self.text: str = self._page.get_text_range(errors="replace")
        # The library counts in UTF-16.
        self._astral = [found.start() for found in re.finditer("[^\0-\uffff]", self.text)]
        self._is_complete = len(self.text) + len(self._astral) == self._page.count_chars()
        # Many fonts give the radical ⽊ for the kanji 木, which has the same glyph.
        self.text = _RADICAL.sub(lambda found: fold(found[0]), self.text)

    def box(self, place: int) -> tuple[float, float, float, float]:
        return self._page.get_charbox(self._index(place), loose=True)

    def size(self, place: int) -> float:
        index, matrix = self._index(place), self._matrix
        self._raw.FPDFText_GetMatrix(self._page, index, matrix)
        return self._raw.FPDFText_GetFontSize(self._page, index) * math.hypot(matrix.c, matrix.d)

    def is_stretch(self, place: int) -> bool:
        """Whether a space is only the library's guess at a gap of less than a character."""
        if not self._raw.FPDFText_IsGenerated(self._page, self._index(place)):
            return False
        return not self.is_gap(place - 1, place + 1)

    def is_gap(self, last: int, first: int) -> bool:
        """Whether there is room for a character between these two."""
        before, after = self.box(last), self.box(first)
        room = max(after[0] - before[2], before[0] - after[2], before[1] - after[3])
        return room >= 0.9 * self.size(last)

    def _index(self, place: int) -> int:
        units = place + bisect(self._astral, place - 1)
        if self._is_complete:
            return max(0, units)
        return max(0, self._raw.FPDFText_GetCharIndexFromTextIndex(self._page, units))


def pieces_of(page: Page, text: str, unit: re.Pattern[str] | None = None) -> Iterator[Line]:
    """The library's lines, which end wherever the text steps aside, as it does for ruby.

    With `unit`, they also end at any gap between two such units, which may part two columns.
    """
    spans = [found.span() for found in _PIECE.finditer(text)]
    if unit:
        spans = [part for span in spans for part in _cut(page, text, span, unit)]
    for first, end in spans:
        last, written = end - 1, text[first:end].replace("\1", "")
        lefts, bottoms, rights, tops = zip(page.box(first), page.box(last), strict=True)
        # The library has itself joined the lines around a hyphen, so this one ran full.
        whole, hyphens = _SOFT_HYPHEN.subn("", written)
        whole += "-" * bool(unit and _SOFT_HYPHEN.match(written[-1:]))
        middle = first + len(text[first : (first + last) // 2 + 1].rstrip(" \1")) - 1
        if whole:
            box = min(lefts), min(bottoms), max(rights), max(tops)
            yield Line(whole, *box, page.size(middle), hyphens > 0)


def _cut(
    page: Page, text: str, span: tuple[int, int], unit: re.Pattern[str]
) -> Iterator[tuple[int, int]]:
    start = span[0]
    for before, after in pairwise(unit.finditer(text, *span)):
        if _SOFT_HYPHEN.match(before[0][-1]) or page.is_gap(before.end() - 1, after.start()):
            yield start, before.end()
            start = after.start()
    yield start, span[1]


def ruby_in(page: Page) -> Iterator[tuple[int, int]]:
    """Kana that are much smaller than the kanji before and after them."""
    kanji = [found.start() for found in re.finditer(_KANJI, page.text)]
    for run in _KANA.finditer(page.text) if kanji else ():
        after = bisect(kanji, run.start())
        limit = _RUBY_SIZE * min(map(page.size, kanji[max(0, after - 1) : after + 1]))
        if min(page.size(run.start()), page.size(run.end() - 1)) < limit:
            small = [n for n in range(*run.span()) if page.size(n) < limit]
            for gap in re.finditer("1+", "".join("01"[n in small] for n in range(*run.span()))):
                yield run.start() + gap.start(), run.start() + gap.end()
