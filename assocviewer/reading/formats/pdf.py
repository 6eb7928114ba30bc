"""PDF, which only says where characters stand. Lines and paragraphs are rebuilt from that."""

import math
import re
import threading
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain, pairwise
from statistics import median
from typing import Any

from assocviewer.base.messages import InputError
from assocviewer.reading.archives import password_protected
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.report import Cause
from assocviewer.reading.turns import split_turns
from assocviewer.reading.wrapping import NEW_ITEM, is_mid_phrase, is_open, join_lines
from assocviewer.text.folding import fold

_PDFIUM = threading.Lock()
"""The library is not thread-safe, and a cancelled load may still be running beside the next."""
_SOFT_HYPHEN = re.compile("[\x02\ufffe\xad]")
_DIGITS = re.compile(r"\d+|\b[ivx]+\b")
_EDGE_LINES = 2
_PIECE = re.compile(r"[^\s\0](?:[^\r\n\0]*[^\s\0])?")
_RADICAL = re.compile("[\u2e80-\u2fdf]")
_WIDE = "\u3001-\u9fff\uff01-\uffef"
_KANA = re.compile("[ぁ-ゖァ-ヺー]+")
# Not compiled here: such wide ranges take long, and every start imports this module.
_KANJI = "[一-鿿]"
_FULL_SIZE = "(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョ])[ぁ-ゖァ-ヺ一-鿿]"
_INNER_SPACE = f"(?<=[{_WIDE}]) (?=[{_WIDE}])"
_SPACED_OUT = f"(?<!\\S)[{_WIDE}](?: [{_WIDE}](?!\\S)){{3,}}"
_LABEL = (
    r"[\[(]?\d\d?:\d\d|[A-Z]\w*(?: \w+)?: |[^\sぁ-ゖ]{1,8}(?:：|: )|[◯◎【]"
    r"|[一-鿿]{2,8}[ 　](?![ -~])"
)
_FOOTNOTE = re.compile(r"[(（\[]?(?:[*＊※†注]|\d{1,3}(?!\d))")
_WORD = re.compile("[^ \x02\ufffe]+[\x02\ufffe]?")
_CHARACTER = re.compile("[^ \1]")
_MID_SENTENCE = re.compile(r"[。．]\D|[a-z][.?] \w|^[a-z]+ [a-z]")
_PROBE = re.compile(r"(?s)(.{0,150}).{0,450}")
_SPLIT_WORD = re.compile("[a-z]-[a-z]")
_RUBY_SIZE = 0.65


@dataclass(frozen=True, slots=True)
class _Line:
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


class _Page:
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


def recognises(file: RawFile) -> bool:
    return file.data.startswith(b"%PDF-")


def read(file: RawFile) -> Content:
    import pypdfium2 as pdfium

    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(file.data)
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise password_protected() from None
            raise
        with document:
            pages = []
            for number in range(len(document)):
                file.tick(number / len(document))
                page = document[number]
                pages.append(_lines(file, _Page(page)))
                if not pages[-1] and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                    file.remark(Cause.SCANNED_PAGE, f"p. {number + 1}")
                page.close()
    pages = _without_running_heads(file, pages)
    lines = _with_footnotes_last(pages) if file.options.takes("pdf-layout") else [*chain(*pages)]
    if not any(character.isalpha() for line in lines for character in line.text):
        raise InputError(
            "The PDF has no text, and is probably a scan. Run text recognition (OCR) on it first."
        )
    text = with_line_feeds(_joined(file, lines))
    return Content("PDF", split_turns(file, text) or file.as_documents(text))


def _lines(file: RawFile, page: _Page) -> list[_Line]:
    if not file.options.takes("pdf-layout"):
        return list(_pieces(page, page.text))
    characters = list(page.text)
    for start, end in _ruby(page):
        file.remark(Cause.RUBY, page.text[start:end])
        characters[start:end] = "\0" * (end - start)
    # Marked as hyphens are, to be dropped once the places are no longer needed.
    spaced_out = {n for run in re.finditer(_SPACED_OUT, page.text) for n in range(*run.span())}
    for space in re.finditer(_INNER_SPACE, page.text):
        if space.start() in spaced_out or page.is_stretch(space.start()):
            characters[space.start()] = "\1"
    text = "".join(characters)
    pieces = list(_pieces(page, text))
    upright = sum(len(piece.text) for piece in pieces if piece.is_upright)
    if 2 * upright > sum(len(piece.text) for piece in pieces):
        file.remark(Cause.VERTICAL_PAGE)
        # A running head lies across the page, and would cut the column under it.
        heads = [p for p in pieces if p.right - p.left > 3 * p.size and not p.is_upright]
        parts = _pieces(page, text, _CHARACTER)
        columns = _right_to_left([p for p in parts if not any(_lies_in(p, head) for head in heads)])
        return heads + _with_columns(_merged(columns, is_vertical=True))
    return _with_columns(_merged(_by_columns(page, text) or pieces, is_vertical=False))


def _by_columns(page: _Page, text: str) -> list[_Line]:
    """The lines in reading order if columns of prose are drawn a row at a time, or else none."""
    # Measuring every space is slow, so a few lines are tried first.
    probe = _PROBE.sub(lambda found: found[1].ljust(len(found[0]), "\0"), text)
    if not _right_hand_starts(_pieces(page, probe, _WORD)):
        return []
    parts = list(_pieces(page, text, _WORD))
    starts = _right_hand_starts(parts)
    gutters: list[float] = []
    for start in sorted(start for start, count in starts.items() if count > 1):
        if not gutters or start - gutters[-1] > 8 * parts[0].size:  # Else it is an indent.
            gutters.append(start - 2)
    # A title, a wide figure or a footer ends the columns, and others start under it.
    bands: list[list[_Line]] = [[]]
    for part in parts if gutters else ():
        is_wide = bisect(gutters, part.left) != bisect(gutters, part.right)
        is_apart = bands[-1] and abs(bands[-1][-1].bottom - part.top) > 3 * part.size
        if is_wide or is_apart:
            bands.append([])
        bands[-1].append(part)
        if is_wide:
            bands.append([])
    lines: list[_Line] = []
    rows: list[_Line] = []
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


def _rows_whole(parts: list[_Line]) -> list[_Line]:
    """Outside the columns, a gap is only a space, as between a running head and its number."""
    rows = parts[:1]
    for part in parts[1:]:
        row = rows[-1]
        if part.left > row.right and abs(part.top - row.top) < 0.6 * row.size:
            rows[-1] = replace(row, text=f"{row.text} {part.text}", right=part.right)
        else:
            rows.append(part)
    return rows


def _right_hand_starts(parts: Iterable[_Line]) -> Counter[int]:
    """Where parts start that are drawn just after a wide one on their left."""
    return Counter(
        round(part.left)
        for left, part in pairwise(parts)
        if part.left > left.right and abs(part.top - left.top) < 1.5 * left.size < left.reach / 5
    )


def _is_running(column: list[_Line]) -> bool:
    """Whether these are wrapped lines, and not a table's cells."""
    width = max(line.reach for line in column)
    full = sum(line.reach > 0.75 * width and is_open(line.text) for line in column)
    runs_on = any(_MID_SENTENCE.search(line.text) for line in column)
    return runs_on and width > 8 * column[0].size and full >= max(2, len(column) / 2)


def _pieces(page: _Page, text: str, unit: re.Pattern[str] | None = None) -> Iterator[_Line]:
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
            yield _Line(whole, *box, page.size(middle), hyphens > 0)


def _cut(
    page: _Page, text: str, span: tuple[int, int], unit: re.Pattern[str]
) -> Iterator[tuple[int, int]]:
    start = span[0]
    for before, after in pairwise(unit.finditer(text, *span)):
        if _SOFT_HYPHEN.match(before[0][-1]) or page.is_gap(before.end() - 1, after.start()):
            yield start, before.end()
            start = after.start()
    yield start, span[1]


def _ruby(page: _Page) -> Iterator[tuple[int, int]]:
    """Kana that are much smaller than the kanji before and after them."""
    kanji = [found.start() for found in re.finditer(_KANJI, page.text)]
    for run in _KANA.finditer(page.text) if kanji else ():
        after = bisect(kanji, run.start())
        limit = _RUBY_SIZE * min(map(page.size, kanji[max(0, after - 1) : after + 1]))
        if min(page.size(run.start()), page.size(run.end() - 1)) < limit:
            small = [n for n in range(*run.span()) if page.size(n) < limit]
            for gap in re.finditer("1+", "".join("01"[n in small] for n in range(*run.span()))):
                yield run.start() + gap.start(), run.start() + gap.end()


def _lies_in(part: _Line, whole: _Line) -> bool:
    return whole.left <= part.middle <= whole.right and whole.bottom <= part.top <= whole.top


def _right_to_left(pieces: list[_Line]) -> list[_Line]:
    """Vertical writing in reading order: by tier, then by column, then downwards."""
    size = median(piece.size for piece in pieces)
    body = sorted((p for p in pieces if p.size < 1.2 * size), key=lambda p: -p.top) or pieces
    lowest = accumulate((piece.bottom for piece in body), min)
    gaps = [-low for low, p in zip(lowest, body[1:], strict=False) if low - p.top > size]
    tiers: list[list[_Line]] = [[] for _ in range(len(gaps) + 1)]
    for piece in pieces:
        tiers[bisect(gaps, -piece.top)].append(piece)
    return [piece for tier in tiers for piece in _by_column(tier, size)]


def _by_column(tier: list[_Line], size: float) -> list[_Line]:
    # Stops and small kana stand to one side, so only the other characters show where columns are.
    middles = sorted({piece.middle for piece in tier if re.search(_FULL_SIZE, piece.text)})
    borders = [(left + right) / 2 for left, right in pairwise(middles) if right - left > 0.6 * size]
    return sorted(tier, key=lambda piece: (-bisect(borders, piece.middle), -piece.top))


def _merged(pieces: list[_Line], is_vertical: bool) -> list[_Line]:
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
            lines[-1] = _Line(text, *corner, *opposite, line.size, piece.is_hyphenated)
        else:
            lines.append(piece)
    return lines


def _with_columns(lines: list[_Line]) -> list[_Line]:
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


def _without_running_heads(file: RawFile, pages: list[list[_Line]]) -> list[list[_Line]]:
    """Drops what recurs, numbers aside, at the top or the foot of many pages."""

    def edges(page: list[_Line]) -> dict[int, str]:
        places = {*range(len(page))[:_EDGE_LINES], *range(len(page))[-_EDGE_LINES:]}
        return {
            n: _DIGITS.sub("0", page[n].text)
            for n in places
            if is_open(page[n].text) and not _is_in_paragraph(page, n)
        }

    uses = Counter(shape for page in pages for shape in set(edges(page).values()))
    is_pair = len(pages) == 2 and file.options.takes("pdf-layout")
    often = 2 if is_pair else max(3, len(pages) // 3)
    bodies = []
    for page in pages:
        heads = [n for n, s in edges(page).items() if uses[s] >= often or s.strip("- ") == "0"]
        for number in sorted(heads):
            file.leave_out(Cause.PAGE_MARGIN, page[number].text)
        bodies.append([line for number, line in enumerate(page) if number not in heads])
    return bodies


def _with_footnotes_last(pages: list[list[_Line]]) -> list[_Line]:
    """Or they would cut the sentence that runs on to the next page."""
    body, notes = [], []
    for page in filter(None, pages):
        small = 0.9 * median(line.size for line in page)
        end = max(n for n, line in enumerate(page, 1) if line.size >= small)
        end = next((n for n in range(end, len(page)) if _FOOTNOTE.match(page[n].text)), len(page))
        body += page[:end]
        notes += page[end:]
    return body + notes


def _is_in_paragraph(page: list[_Line], number: int) -> bool:
    line, beside = page[number], page[max(0, number - 1) : number + 2]
    near = sum(abs(other.top - line.top) < 2 * line.size for other in beside)
    return line.fills_column and near > 1


def _joined(file: RawFile, lines: list[_Line]) -> str:
    reaches = sorted(line.reach for line in lines)
    usual = reaches[len(reaches) * 9 // 10]
    # A page of separate items has no sentences to cut.
    is_prose = any(stop in line.text for line in lines for stop in "。．.︒")
    may_join = is_prose and file.options.takes("wrapping")
    # Some answer in a list is the longest, without having run out of room.
    filled = [line.reach >= 0.85 * usual for line in lines if is_open(line.text)]
    is_list = 3 * sum(filled) < len(filled) and not any(line.fills_column for line in lines)
    labels = Counter(label[0] for line in lines if (label := re.match(_LABEL, line.text)))
    speakers = {label for label, uses in labels.items() if uses > max(1, len(lines) / 50)}
    parts = [lines[0].text]
    for line, after in pairwise(lines):
        full = line.is_hyphenated or line.fills_column or line.reach >= 0.85 * usual
        if is_list and file.options.takes("pdf-layout"):
            full = full and is_mid_phrase(line.text, after.text)
        runs_on = line.reach >= 0.4 * usual and after.text[0].islower() and is_open(line.text)
        alike = math.isclose(line.size, after.size, rel_tol=0.12)
        label = re.match(_LABEL, after.text)
        is_turn = label and (not is_open(line.text) or label[0] in speakers)
        cut = (
            may_join and alike and (full or runs_on) and not (is_turn or NEW_ITEM.match(after.text))
        )
        file.remark(Cause.JOINED_LINE, count=cut)
        joint = join_lines(line.text, after.text) if cut else "\n"
        if (
            cut
            and file.options.takes("pdf-layout")
            and _SPLIT_WORD.match(line.text[-2:] + after.text)
        ):
            parts[-1], joint = parts[-1][:-1], ""
        parts += joint, after.text
    return "".join(parts)
