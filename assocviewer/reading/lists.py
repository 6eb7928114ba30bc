"""Lists that users keep beside a corpus: stop words, compounds, merges and pairs."""

from pathlib import Path

from assocviewer.reading import names
from assocviewer.reading.content import RawFile, Rows
from assocviewer.reading.decoding import decode, with_line_feeds
from assocviewer.reading.delimited import DELIMITERS, split_rows
from assocviewer.reading.formats import naming_faults
from assocviewer.reading.options import FileOptions
from assocviewer.reading.sources import read_bytes
from assocviewer.reading.spreadsheets import is_spreadsheet, parse_spreadsheet


def read_word_list(path: Path) -> list[str]:
    """One entry to a line or, in a table, to a row: its first cell."""
    if names.suffix(path.name) in ("csv", "tsv", "xlsx", "xlsm", "xls", "ods"):
        return [next(filter(None, row)) for row in read_rows(path)]
    with naming_faults(path.name):
        text = with_line_feeds(decode(read_bytes(path))[0])
    return [entry for line in text.split("\n") if (entry := line.strip())]


def read_rows(path: Path) -> Rows:
    """The rows that are not blank, without trailing blank cells. A header is a row like any other.

    Cells are separated by tabs, commas or semicolons. A line with none of them is one cell.
    """
    with naming_faults(path.name):
        data = read_bytes(path)
        if is_spreadsheet(data, names.suffix(path.name)):
            book = parse_spreadsheet(RawFile(path.name, data, FileOptions()))
            visible = (rows for name, rows in book.sheets.items() if name not in book.hidden)
            rows = next(filter(None, visible), [])
        else:
            text = decode(data)[0]
            rows = split_rows(text, _delimiter(text))
    for row in rows:
        while row and not row[-1]:
            row.pop()
    return [row for row in rows if row]


def _delimiter(text: str) -> str:
    """The one on most lines. A list's rows differ in length, which misleads a CSV sniffer."""
    lines = text[:100_000].split("\n")
    return max(
        DELIMITERS, key=lambda d: (sum(d in line for line in lines), d == "\t", text.count(d))
    )
