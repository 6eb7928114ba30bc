"""A page's pieces as lines in reading order, through columns and vertical writing."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, chain, pairwise
from statistics import median

from assocviewer.reading.file import RawFile
from assocviewer.reading.formats.pdf.page import CHARACTER, WORD, Line, Page, pieces_of, ruby_in
from assocviewer.reading.report import Cause
from assocviewer.reading.wrapping import NEW_ITEM, is_open, join_lines

_WIDE = "\u3001-\u9fff\uff01-\uffef"
# Not compiled here: such wide ranges take long, and every start imports this module.
_FULL_SIZE = "(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョ])[ぁ-ゖァ-ヺ一-鿿]"
_INNER_SPACE = f"(?<=[{_WIDE}]) (?=[{_WIDE}])"
_SPACED_OUT = f"(?<!\\S)[{_WIDE}](?: [{_WIDE}](?!\\S)){{3,}}"
_MID_SENTENCE = re.compile(r"[。．]\D|[a-z][.?] \w|^[a-z]+ [a-z]")
_PROBE = re.compile(r"(?s)(.{0,150}).{0,450}")


def lines_of(file: RawFile, page: Page) -> list[Line]:
    if not file.options.takes("pdf-layout"):
        return list(pieces_of(page, page.text))
    characters = list(page.text)
    for start, end in ruby_in(page):
        file.remark(Cause.RUBY, page.text[start:end])
        characters[start:end] = "\0" * (end - start)
    # Marked as hyphens are, to be dropped once the places are no longer needed.
    spaced_out = {n for run in re.finditer(_SPACED_OUT, page.text) for n in range(*run.span())}
    for space in re.finditer(_INNER_SPACE, page.text):
        if space.start() in spaced_out or page.is_stretch(space.start()):
            characters[space.start()] = "\1"
    text = "".join(characters)
    pieces = list(pieces_of(page, text))
    upright = sum(len(piece.text) for piece in pieces if piece.is_upright)
    if 2 * upright > sum(len(piece.text) for piece in pieces):
        file.remark(Cause.VERTICAL_PAGE)
        # A running head lies across the page, and would cut the column under it.
        heads = [p for p in pieces if p.right - p.left > 3 * p.size and not p.is_upright]
        parts = pieces_of(page, text, CHARACTER)
        columns = _right_to_left([p for p in parts if not any(_lies_in(p, head) for head in heads)])
        return heads + _with_columns(_merged(columns, is_vertical=True))
    return _with_columns(_merged(_by_columns(page, text) or pieces, is_vertical=False))


def _by_columns(page: Page, text: str) -> list[Line]:
    """The lines in reading order if columns of prose are drawn a row at a time, or else none."""
    # Measuring every space is slow, so a few lines are tried first.
    probe = _PROBE.sub(lambda found: found[1].ljust(len(found[0]), "\0"), text)
    if not _right_hand_starts(pieces_of(page, probe, WORD)):
        return []
    parts = list(pieces_of(page, text, WORD))
    starts = _right_hand_starts(parts)
    gutters: list[float] = []
    for start in sorted(start for start, count in starts.items() if count > 1):
        if not gutters or start - gutters[-1] > 8 * parts[0].size:  # Else it is an indent.
            gutters.append(start - 2)
    # A title, a wide figure or a footer ends the columns, and others start under it.
    bands: list[list[Line]] = [[]]
    for part in parts if gutters else ():
        is_wide = bisect(gutters, part.left) != bisect(gutters, part.right)
        is_apart = bands[-1] and abs(bands[-1][-1].bottom - part.top) > 3 * part.size
        if is_wide or is_apart:
            bands.append([])
        bands[-1].append(part)
        if is_wide:
            bands.append([])
    lines: list[Line] = []
    rows: list[Line] = []
    for band in bands:
        columns = [
            [p for p in band if bisect(gutters, p.left) == n] for n in range(len(gutters) + 1)
        ]
        *full, last = [*filter(None, columns)] or [[]]
        has_text_last = any(line.reach > 8 * line.size for line in last)
        are_columns = bool(full) and has_text_last and all(map(_is_running, full))
        if are_columns:
            lines += chain(_rows_whole(rows), *full, last)
        rows = [] if are_columns else rows + band
    return lines and lines + _rows_whole(rows)


def _rows_whole(parts: list[Line]) -> list[Line]:
    """Outside the columns, a gap is only a space, as between a running head and its number."""
    rows = parts[:1]
    for part in parts[1:]:
        row = rows[-1]
        if part.left > row.right and abs(part.top - row.top) < 0.6 * row.size:
            rows[-1] = replace(row, text=f"{row.text} {part.text}", right=part.right)
        else:
            rows.append(part)
    return rows


def _right_hand_starts(parts: Iterable[Line]) -> Counter[int]:
    """Where parts start that are drawn just after a wide one on their left."""
    return Counter(
        round(part.left)
        for left, part in pairwise(parts)
        if part.left > left.right and abs(part.top - left.top) < 1.5 * left.size < left.reach / 5
    )


def _is_running(column: list[Line]) -> bool:
    """Whether these are wrapped lines, and not a table's cells."""
    width = max(line.reach for line in column)
    full = sum(line.reach > 0.75 * width and is_open(line.text) for line in column)
    runs_on = any(_MID_SENTENCE.search(line.text) for line in column)
    return runs_on and width > 8 * column[0].size and full >= max(2, len(column) / 2)


def _lies_in(part: Line, whole: Line) -> bool:
    return whole.left <= part.middle <= whole.right and whole.bottom <= part.top <= whole.top


def _right_to_left(pieces: list[Line]) -> list[Line]:
    """Vertical writing in reading order: by tier, then by column, then downwards."""
    size = median(piece.size for piece in pieces)
    body = sorted((p for p in pieces if p.size < 1.2 * size), key=lambda p: -p.top) or pieces
    lowest = accumulate((piece.bottom for piece in body), min)
    gaps = [-low for low, p in zip(lowest, body[1:], strict=False) if low - p.top > size]
    tiers: list[list[Line]] = [[] for _ in range(len(gaps) + 1)]
    for piece in pieces:
        tiers[bisect(gaps, -piece.top)].append(piece)
    return [piece for tier in tiers for piece in _by_column(tier, size)]


def _by_column(tier: list[Line], size: float) -> list[Line]:
    # Stops and small kana stand to one side, so only the other characters show where columns are.
    middles = sorted({piece.middle for piece in tier if re.search(_FULL_SIZE, piece.text)})
    borders = [(left + right) / 2 for left, right in pairwise(middles) if right - left > 0.6 * size]
    return sorted(tier, key=lambda piece: (-bisect(borders, piece.middle), -piece.top))


def _merged(pieces: list[Line], is_vertical: bool) -> list[Line]:
    """Joins the pieces that go on where the one before stopped."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        line = lines[-1]
        if is_vertical:
            aside, gap = line.left + line.right - piece.left - piece.right, line.bottom - piece.top
        else:
            aside, gap = line.top + line.bottom - piece.top - piece.bottom, piece.left - line.right
        if abs(aside) < (1.6 if is_vertical else 0.6) * line.size and abs(gap) < 1.5 * line.size:
            space = join_lines(line.text, piece.text) if gap > 0.2 * line.size else ""
            corner = min(line.left, piece.left), min(line.bottom, piece.bottom)
            opposite = max(line.right, piece.right), max(line.top, piece.top)
            text = line.text + space + piece.text
            lines[-1] = Line(text, *corner, *opposite, line.size, piece.is_hyphenated)
        else:
            lines.append(piece)
    return lines


def _with_columns(lines: list[Line]) -> list[Line]:
    """Three equally long lines in a row show a column, however wide the rest of the page is."""
    widths = set()
    for three in zip(lines, lines[1:], lines[2:], strict=False):
        reaches, size = [line.reach for line in three], three[0].size
        is_list = any(NEW_ITEM.match(line.text) for line in three[1:])
        is_running = sum(is_open(line.text) for line in three) >= 2 and not is_list
        if is_running and min(reaches) > max(8 * size, max(reaches) - 1.2 * size):
            widths.add(round(median(reaches)))
    return [
        replace(line, fills_column=any(abs(line.reach - w) < 1.5 * line.size for w in widths))
        for line in lines
    ]
