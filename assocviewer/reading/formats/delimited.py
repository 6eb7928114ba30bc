"""CSV and TSV, with whichever separator they use."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from assocviewer.base.messages import InputError
from assocviewer.base.progress import Progress, silent
from assocviewer.reading import limits
from assocviewer.reading.columns import Rows, is_column_name, is_text_name
from assocviewer.reading.file import READING, Content, RawFile, suffix
from assocviewer.reading.tables import TablePreview, Workbook, preview_workbook, read_table

DELIMITERS = "\t,;"
_SAMPLE = 10_000
_DECLARED = re.compile(r'"?sep=([^\n])"?\n', re.IGNORECASE)
_TYPED_DELIMITERS = "，、；｜"
_MARKDOWN_HEADER = re.compile(r"(?m)^(\|.+\|) *\n\|(?: *:?-+:? *\|)+ *$")


def recognises(file: RawFile) -> bool:
    """Whether a text file is really a table, as Excel's "Unicode text" is."""
    if file.options.takes("header-rows") and (
        any(_has_header(file.text, d) for d in ",;")
        or _typed_delimiter(file.text)
        or _is_markdown_table(file.text)
    ):
        return True
    if file.text.count("\t", 0, _SAMPLE) < 2:
        return False
    rows = [row for row in _sample_rows(file.text, "\t") if any(row)]
    # Tabs that only indent paragraphs leave one cell in use.
    widths = Counter(len(row) for row in rows if sum(bool(cell.strip()) for cell in row) > 1)
    return max(widths.values(), default=0) >= max(3, 0.6 * len(rows))


def _has_header(text: str, delimiter: str) -> bool:
    """Whether the first line names columns, and the rows have as many."""
    names = text[:500].partition("\n")[0].replace('"', "").split(delimiter)
    if _is_punctuation(names) or not any(map(is_column_name, names)):
        return False
    widths = [len(row) for row in _sample_rows(text, delimiter) if row]
    return widths.count(len(names)) >= max(3, 0.9 * len(widths))


def _typed_delimiter(text: str) -> str | None:
    """These are mostly punctuation, so the header must be plain: 番号，性別，自由回答."""
    top = text[:_SAMPLE].lstrip().split("\n")[:20]
    for delimiter in _TYPED_DELIMITERS:
        for number, line in enumerate(top[:3]):
            if delimiter not in line or any(mark in line for mark in f"{DELIMITERS}。"):
                continue
            names = [name for name in line.split(delimiter) if is_column_name(name)]
            counts = [row.count(delimiter) for row in top[number:] if row]
            is_header = 0 < sum(map(is_text_name, names)) < len(names) and len(counts) > 2
            # A sentence may list such names too, but the lines after it are not as regular.
            if is_header and counts.count(counts[0]) >= 0.6 * len(counts):
                return delimiter
    return None


def _is_markdown_table(text: str) -> bool:
    """One table with a column of text, and at most a title or a fence around it."""
    header = _MARKDOWN_HEADER.search(text, 0, 1_000)
    if not header or not any(map(is_text_name, header[1].split("|"))):
        return False
    return sum(not line.startswith("|") for line in text.split("\n") if line.strip()) <= 2


def _markdown_rows(text: str) -> Rows:
    limits.check_cells(text.count("|"))
    limits.check_rows(text.count("\n"))
    lines = _MARKDOWN_HEADER.sub(r"\1", text, 1).split("\n")
    inner = (line.strip().removeprefix("|").removesuffix("|") for line in lines)
    return [[c.replace("\\|", "|").strip() for c in re.split(r"(?<!\\)\|", row)] for row in inner]


def read(file: RawFile) -> Content:
    return read_table(file, parse(file))


def preview(file: RawFile) -> TablePreview:
    return preview_workbook(parse(file), file.options)


def parse(file: RawFile) -> Workbook:
    # Files that were joined keep their byte order marks.
    text = without_fence(file.text).replace("\ufeff", "")
    may_be_typed = file.options.takes("header-rows")
    if may_be_typed and _is_markdown_table(text):
        return Workbook("Markdown", {"": _markdown_rows(text)}, delimiter="|")
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    elif may_be_typed and (typed := _typed_delimiter(text)):
        delimiter = typed
    elif suffix(file.name) != "csv" and "\t" in text[:_SAMPLE]:
        delimiter = "\t"
    else:
        delimiter = _delimiter(text)
    rows = split_rows(text, delimiter, file.progress)
    return Workbook("TSV" if delimiter == "\t" else "CSV", {"": rows}, delimiter=delimiter)


def without_fence(text: str) -> str:
    """Data that was copied from a chat or a wiki often keeps its Markdown code fence."""
    if text.startswith("```"):
        return "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    return text


def split_rows(text: str, delimiter: str | None, progress: Progress = silent) -> Rows:
    """With no delimiter, there is one column."""
    limits.check_cells(text.count(delimiter or "\n"))
    csv.field_size_limit(limits.FILE_BYTES)
    stream = io.StringIO(text)
    # A noncharacter stands for a delimiter that never occurs.
    reader = csv.reader(stream, delimiter=delimiter or "\uffff", skipinitialspace=True, strict=True)
    rows: Rows = []
    position = lines = 0
    while True:
        try:
            row = next(reader, None)
            if row is None:
                return rows
            if reader.line_num > lines + 1 and _are_rows(
                text[position : stream.tell()], row, delimiter
            ):
                raise csv.Error
        except csv.Error:
            # Text that was typed or dumped without quoting may itself start with a quotation.
            stream.seek(position)
            row = _unquoted_row(stream.readline(), delimiter, len(rows) + 1)
        position, lines = stream.tell(), reader.line_num
        rows.append(list(map(str.strip, row)))
        if len(rows) % 2_000 == 0:
            limits.check_rows(len(rows))
            progress(READING, position / len(text) / 2)


def _are_rows(source: str, row: list[str], delimiter: str | None) -> bool:
    """Whether the lines of what parsed as one row are rows, caught between two stray quotes."""
    if delimiter is None or len(row) < 2:
        return False
    lines = [line.split(delimiter) for line in source.split("\n") if line]
    if delimiter == "\t":
        return len(lines) > 1 and all(len(cells) == len(row) for cells in lines)
    return len(lines) > 1 and all(len(c) >= len(row) and c[0].isdigit() for c in lines)


def _unquoted_row(line: str, delimiter: str | None, number: int) -> list[str]:
    if delimiter is None:
        return [line]
    if delimiter == "\t":
        return line.split(delimiter)
    # Databases write \" where spreadsheets write "".
    line = line.replace('\\"', '""')
    if line.count('"') % 2:
        raise InputError("A quotation mark in row {row} is never closed.", row=number)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _delimiter(text: str) -> str | None:
    first = text[:_SAMPLE].lstrip().partition("\n")[0].split("|")
    if len(first) > 1 and all(first) and any(map(is_column_name, first)):
        return "|"
    # A title or a row cut short would mislead the sniffer, so it only settles a tie.
    fitting = [delimiter for delimiter in DELIMITERS if _makes_columns(text, delimiter)]
    if len(fitting) > 1:
        import clevercsv

        with suppress(clevercsv.Error):
            sniffed = clevercsv.Sniffer().sniff(text[:_SAMPLE], delimiters=list(DELIMITERS))
            if sniffed and sniffed.delimiter in fitting:
                return sniffed.delimiter
    return next(iter(fitting), None)


def _makes_columns(text: str, delimiter: str) -> bool:
    """False if the delimiter is only punctuation in a table of one column."""
    rows = [row for row in _sample_rows(text, delimiter) if any(row)]
    split = [row for row in rows if len(row) > 1]
    if not split:
        return False
    if len(rows[0]) > 1 and not _is_punctuation(rows[0]) and len(rows[0]) == max(map(len, rows)):
        return True
    has_header = any(map(is_column_name, split[0]))
    if len(rows[0]) == 1 and not has_header and delimiter != "\t":
        widths = Counter(map(len, rows[rows.index(split[0]) :]))
        is_ragged = max(widths.values()) < 0.8 * widths.total()
        is_keyed = 2 * sum(any(map(str.isdigit, row[0])) for row in split) > len(split)
        if is_text_name(rows[0][0]) or (is_ragged and not is_keyed):
            return False
    numbered = sum(row[0].isdigit() for row in split) * 2 > len(split)
    if not numbered and all(map(_is_punctuation, split)):
        return len(set(map(len, rows))) == 1 and len(rows[0][0].split()) == 1
    return len(split) * 2 >= len(rows)


def _is_punctuation(row: list[str]) -> bool:
    """Whether each separator is followed by a space, or lies within a number such as 1,000."""
    return all(
        after[:1] == " " or (before[-1:].isdigit() and re.match(r"\d{3}[^\d-]", after))
        for before, after in pairwise(row)
    )


def _sample_rows(text: str, delimiter: str) -> Rows:
    csv.field_size_limit(limits.FILE_BYTES)
    rows = list(csv.reader(io.StringIO(text[: 10 * _SAMPLE]), delimiter=delimiter))
    return rows[:-1][:200] if len(text) > 10 * _SAMPLE and len(rows) > 1 else rows[:200]
