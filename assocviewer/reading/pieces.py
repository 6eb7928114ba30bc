"""Work on long texts a piece at a time, so that the window stays live and Cancel is heard."""

from collections.abc import Callable

from assocviewer.reading.content import Tick

PIECE = 200_000


def by_pieces(change: Callable[[str], str], text: str, tick: Tick, boundary: str = "\n") -> str:
    """Applies `change` to pieces of the text that end at a boundary, and joins the results."""
    changed, start = [], 0
    while start < len(text):
        found = text.find(boundary, start + PIECE) if len(text) - start > 2 * PIECE else -1
        end = len(text) if found < 0 else found + len(boundary)
        changed.append(change(text[start:end]))
        tick(end / len(text))
        start = end
    return "".join(changed)
