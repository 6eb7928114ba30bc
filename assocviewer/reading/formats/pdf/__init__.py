"""PDF, which only says where characters stand. Lines and paragraphs are rebuilt from that."""

import math
import re
import threading
from collections import Counter
from itertools import chain, pairwise
from statistics import median

from assocviewer.base.messages import InputError
from assocviewer.reading.archives import password_protected
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.formats.pdf.order import lines_of
from assocviewer.reading.formats.pdf.page import Line, Page
from assocviewer.reading.report import Cause
from assocviewer.reading.turns import split_turns
from assocviewer.reading.wrapping import NEW_ITEM, is_mid_phrase, is_open, join_lines

_PDFIUM = threading.Lock()
"""The library is not thread-safe, and a cancelled load may still be running beside the next."""
_DIGITS = re.compile(r"\d+|\b[ivx]+\b")
_EDGE_LINES = 2
# Not compiled here: such wide ranges take long, and every start imports this module.
_LABEL = (
    r"[\[(]?\d\d?:\d\d|[A-Z]\w*(?: \w+)?: |[^\sぁ-ゖ]{1,8}(?:：|: )|[◯◎【]"
    r"|[一-鿿]{2,8}[ 　](?![ -~])"
)
_FOOTNOTE = re.compile(r"[(（\[]?(?:[*＊※†注]|\d{1,3}(?!\d))")
_SPLIT_WORD = re.compile("[a-z]-[a-z]")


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
                pages.append(lines_of(file, Page(page)))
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


def _without_running_heads(file: RawFile, pages: list[list[Line]]) -> list[list[Line]]:
    """Drops what recurs, numbers aside, at the top or the foot of many pages."""

    def edges(page: list[Line]) -> dict[int, str]:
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


def _with_footnotes_last(pages: list[list[Line]]) -> list[Line]:
    """Or they would cut the sentence that runs on to the next page."""
    body, notes = [], []
    for page in filter(None, pages):
        small = 0.9 * median(line.size for line in page)
        end = max(n for n, line in enumerate(page, 1) if line.size >= small)
        end = next((n for n in range(end, len(page)) if _FOOTNOTE.match(page[n].text)), len(page))
        body += page[:end]
        notes += page[end:]
    return body + notes


def _is_in_paragraph(page: list[Line], number: int) -> bool:
    line, beside = page[number], page[max(0, number - 1) : number + 2]
    near = sum(abs(other.top - line.top) < 2 * line.size for other in beside)
    return line.fills_column and near > 1


def _joined(file: RawFile, lines: list[Line]) -> str:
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
