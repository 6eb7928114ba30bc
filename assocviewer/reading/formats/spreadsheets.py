"""xlsx, xls and ods."""

import datetime
import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile, ZipInfo

from assocviewer.base.messages import InputError
from assocviewer.base.progress import Cancelled, Progress
from assocviewer.reading import limits
from assocviewer.reading.archives import (
    COMPOUND_FILE,
    ZIP,
    blocks,
    open_office_file,
    password_protected,
)
from assocviewer.reading.columns import Rows
from assocviewer.reading.file import Content, RawFile, part_of, suffix
from assocviewer.reading.formats.html import tables_in
from assocviewer.reading.tables import TablePreview, Workbook, preview_workbook, read_table

_ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")
_MARKUP = re.compile(r"(?is)\s*(?=<).*?<(?:\w+:)?table\b")
_LAST_DAY = 2_950_000
_FILLED_CELL = re.compile(rb""" r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>/]*+>""")
_SHARED_CELL = re.compile(rb""" t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d{1,10})<""")
_SHARED_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_ODS_TAG = re.compile(
    rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*+)>"
)
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,18})""")
_ODS_SPACES = re.compile(rb""" text:c=["'](\d{1,18})""")


def recognises(file: RawFile) -> bool:
    is_named_as_table = suffix(file.name) in ("xls", "csv", "tsv")
    return is_named_as_table and (file.data.startswith((ZIP, COMPOUND_FILE)) or _is_markup(file))


def _is_markup(file: RawFile) -> bool:
    """Many systems export an HTML table, or Excel's old XML, under the name .xls."""
    is_text = suffix(file.name) == "xls" and not file.data.startswith((ZIP, COMPOUND_FILE))
    return is_text and file.options.takes("header-rows") and bool(_MARKUP.match(file.text))


def read(file: RawFile) -> Content:
    return read_table(file, parse(file))


def preview(file: RawFile) -> TablePreview:
    return preview_workbook(parse(file), file.options)


def parse(file: RawFile) -> Workbook:
    if _is_markup(file):
        return Workbook("Excel", tables_in(file))
    sheets, hidden = (_parse_xls if file.data.startswith(COMPOUND_FILE) else _parse_zipped)(file)
    if not sheets:
        raise InputError("The file has no text.")
    kind = "ods" if suffix(file.name) == "ods" else "Excel"
    return Workbook(kind, sheets, frozenset(hidden))


def _parse_zipped(file: RawFile) -> tuple[dict[str, Rows], set[str]]:
    import python_calamine as calamine

    _check_sizes(file.data, part_of(file.progress, 0, 0))
    sheets, hidden = {}, set()
    try:
        book = calamine.load_workbook(io.BytesIO(file.data))
        for sheet in book.sheets_metadata:
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                sheets[sheet.name] = _rows(file, cells)
            if sheet.visible != calamine.SheetVisibleEnum.Visible:
                hidden.add(sheet.name)
    except calamine.PasswordError:
        raise password_protected() from None
    except (Exception, Cancelled, KeyboardInterrupt):
        raise
    except BaseException as panic:  # How an error in the library's Rust code arrives.
        raise ValueError(panic) from None
    return sheets, hidden


def _parse_xls(file: RawFile) -> tuple[dict[str, Rows], set[str]]:
    """Not with calamine, which ends the process on some damaged files of this format."""
    import xlrd

    if _ENCRYPTED_XLSX in file.data:
        raise password_protected()
    book = xlrd.open_workbook(
        file_contents=file.data, logfile=io.StringIO(), on_demand=True, ragged_rows=True
    )

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < _LAST_DAY:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment if cell.value >= 1 else moment.time()
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    sheets: dict[str, Rows] = {}
    hidden, cells = set(), 0
    for sheet in book:
        cells += sheet.nrows * sheet.ncols
        limits.check_cells(cells)
        rows = sheets[sheet.name] = []
        for row in sheet.get_rows():
            rows.append([_as_shown(value(cell)) for cell in row] + [""] * (sheet.ncols - len(row)))
            file.tick(len(rows) / sheet.nrows / 2)
        if sheet.visibility:
            hidden.add(sheet.name)
    return sheets, hidden


def _rows(file: RawFile, sheet: Any) -> Rows:
    if sheet.start is None:
        return []
    limits.check_rows(sheet.end[0])
    # The library gives the blank rows above the data, but not the blank columns to its left.
    rows: Rows = []
    for row in sheet.iter_rows():
        rows.append([cell.strip() if type(cell) is str else _as_shown(cell) for cell in row])
        if len(rows) % 500 == 0:
            file.tick(len(rows) / (sheet.end[0] + 1) / 2)
    return rows


def _as_shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return "" if value is None else str(value).strip()


def _check_sizes(data: bytes, progress: Progress) -> None:
    """Refuses an xlsx or ods file that is small on disk but would fill the memory.

    The library holds every cell between the first and the last, each with its own copy of its
    text, and ends the process if it cannot. So the XML is measured before the library sees it.
    """
    archive = open_office_file(data)
    members = archive.infolist()
    for member in members:
        if member.filename == "META-INF/manifest.xml" and any(
            b"encryption-data" in xml for xml in _pieces(archive, member, b">", progress)
        ):
            raise password_protected()
    shared = [
        length
        for member in members
        if member.filename.lower().endswith("sharedstrings.xml")
        for xml in _pieces(archive, member, b"si>", progress)
        for length in map(len, _SHARED_END.split(xml)[:-1])
    ]
    cells = text = 0
    for member in members:
        if member.filename == "content.xml":
            size = _ods_size(_pieces(archive, member, b"</table:table-row>", progress))
        else:
            size = _xlsx_size(_pieces(archive, member, b"row>", progress), shared)
        cells, text = cells + size[0], text + size[1]
        limits.check_cells(cells)
        limits.check_unpacked_size(text, limits.OFFICE_BYTES)


def _pieces(
    archive: ZipFile, member: ZipInfo, boundary: bytes, progress: Progress
) -> Iterator[bytes]:
    """The member, cut only after a boundary."""
    held: list[bytes] = []
    for block in blocks(archive, member, progress):
        head, found, tail = block.rpartition(boundary)
        if found:
            yield b"".join([*held, head, found])
            held = []
        held.append(tail)
    yield b"".join(held)


def _xlsx_size(pieces: Iterator[bytes], shared: list[int]) -> tuple[int, int]:
    """The cells that a sheet spans, and the bytes of shared text that they hold."""
    height = width = text = 0
    for xml in pieces:
        if found := _FILLED_CELL.findall(xml):
            columns, rows = zip(*found, strict=True)
            height = max(height, *map(int, set(rows)))
            width = max(width, *map(_column_number, set(columns)))
        indices = map(int, _SHARED_CELL.findall(xml))
        text += sum(shared[index] for index in indices if index < len(shared))
    return height * width, text


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _ods_size(pieces: Iterator[bytes]) -> tuple[int, int]:
    """The same for all the sheets of an ods file, whose rows and cells may repeat."""
    cells = text = height = width = row = column = 0
    row_repeats = 1
    for xml in pieces:
        parts = _ODS_TAG.split(xml)
        for tag, attributes, content in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            repeats = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                cells, height, width, row = cells + height * width, 0, 0, 0
            elif tag == b"table-row":
                row, column, row_repeats = row + repeats, 0, repeats
            else:
                column += repeats
                if b"value" in attributes:
                    height, width = row, max(width, column)
                    length = len(content) + sum(map(int, _ODS_SPACES.findall(content)))
                    text += length * repeats * row_repeats
    return cells + height * width, text
