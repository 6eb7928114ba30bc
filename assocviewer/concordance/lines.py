"""A hit in its original spelling, cut out of the text on demand."""

import re
from typing import NamedTuple

from assocviewer.concordance.hits import Hits

LINE_BYTES = 150
PASSAGE_BYTES = 2400
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Side(NamedTuple):
    """The text on one side of a hit. `marked` is the other word of a pair, if it is here."""

    before: str
    marked: str = ""
    after: str = ""

    def __str__(self) -> str:
        return "".join(self)


class Excerpt(NamedTuple):
    document: int
    left: Side
    word: str
    right: Side


def excerpt(hits: Hits, row: int, size: int = PASSAGE_BYTES) -> Excerpt:
    """A hit with about `size` bytes of its document to each side."""
    tokens, first = hits.tokens, int(hits.first[row])
    start, stop = tokens.span(first, int(hits.last[row]) - first + 1)
    partner = None if hits.partners is None else tokens.span(int(hits.partners[row]))
    document = int(tokens.document_of(first))
    begin, end = tokens.document_text_bounds[document : document + 2].tolist()
    begin = max(begin, min(start - size, partner[0] if partner else start))
    end = min(end - 1, max(stop + size, partner[1] if partner else stop))

    def side(low: int, high: int) -> Side:
        cuts = [low, *partner, high] if partner and low <= partner[0] < high else [low, high]
        return Side(*map(tokens.text_between, cuts, cuts[1:]))

    return Excerpt(document, side(begin, start), tokens.text_between(start, stop), side(stop, end))


def line(hits: Hits, row: int) -> Excerpt:
    """A short excerpt that fits on one line."""
    document, left, word, right = excerpt(hits, row, LINE_BYTES)
    return Excerpt(document, Side(*map(_flat, left)), _flat(word), Side(*map(_flat, right)))


def _flat(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)
