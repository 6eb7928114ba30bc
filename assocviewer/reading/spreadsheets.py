"""xlsx, xls and ods."""

import datetime
import io
from typing import Any

from assocviewer.errors import Cancelled, InputError
from assocviewer.reading import names
from assocviewer.reading.archives import password_protected
from assocviewer.reading.content import RawFile, Rows, Tick, Workbook
from assocviewer.reading.sheet_size import check_sheet_sizes

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_spreadsheet(data: bytes, suffix: str) -> bool:
    if suffix in ("xlsx", "xlsm", "ods"):
        return True
    return suffix in ("xls", "csv", "tsv") and data.startswith((_ZIP, _COMPOUND_FILE))


def parse_spreadsheet(file: RawFile) -> Workbook:
    import python_calamine as calamine

    if not file.data.startswith(_COMPOUND_FILE):
        check_sheet_sizes(file.data, lambda done: file.tick(0))
    sheets, hidden = {}, set()
    try:
        book = calamine.load_workbook(io.BytesIO(file.data))
        for sheet in book.sheets_metadata:
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                sheets[sheet.name] = _rows(cells, file.tick)
            if sheet.visible != calamine.SheetVisibleEnum.Visible:
                hidden.add(sheet.name)
    except calamine.PasswordError:
        raise password_protected() from None
    except (Exception, Cancelled, KeyboardInterrupt):
        raise
    except BaseException as panic:  # How an error in the library's Rust code arrives.
        raise ValueError(panic) from None
    if not sheets:
        raise InputError("The file has no text.")
    kind = names.suffix(file.name)
    return Workbook("ods" if kind == "ods" else "Excel", None, sheets, frozenset(hidden))


def _rows(sheet: Any, tick: Tick) -> Rows:
    if sheet.start is None:
        return []
    # The library gives the blank rows above the data, but not the blank columns to its left.
    rows: Rows = []
    for row in sheet.iter_rows():
        rows.append([cell.strip() if type(cell) is str else _as_shown(cell) for cell in row])
        if len(rows) % 500 == 0:
            tick(len(rows) / (sheet.end[0] + 1) / 2)
    return rows


def _as_shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return "" if value is None else str(value)
