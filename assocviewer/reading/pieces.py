"""Work on long texts a piece at a time, so that the window stays live and Cancel is heard."""

import re
from collections.abc import Callable

from assocviewer.reading.content import Tick

_PIECE = 200_000
_SENTENCE_END = re.compile(r"\n(?<=[\n.!?。」”]\n)")


def by_pieces(change: Callable[[str], str], text: str, tick: Tick) -> str:
    """Applies `change` to pieces of the text, each of whole lines, and joins the results."""
    changed, start = [], 0
    while start < len(text):
        end = _end_of_piece(text, start)
        changed.append(change(text[start:end]))
        tick(end / len(text))
        start = end
    return "".join(changed)


def _end_of_piece(text: str, start: int) -> int:
    if len(text) - start < 2 * _PIECE:
        return len(text)
    if found := _SENTENCE_END.search(text, start + _PIECE, start + 2 * _PIECE):
        return found.end()
    return text.find("\n", start + _PIECE) + 1 or len(text)
