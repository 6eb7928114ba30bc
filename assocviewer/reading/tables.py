"""Tables: a row is a document, and the columns that are not its text are its metadata."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from assocviewer.base.messages import InputError
from assocviewer.reading import limits
from assocviewer.reading.columns import (
    Rows,
    column_names,
    folded,
    guess_header_row,
    header_rows,
    is_doubtful_header,
    is_on_its_side,
    is_sentence,
    is_text_name,
    sample,
    text_candidates,
)
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile, UniqueNames
from assocviewer.reading.options import FileOptions
from assocviewer.reading.report import Cause
from assocviewer.reading.totals import leave_out_totals
from assocviewer.reading.turns import unless_reaction
from assocviewer.reading.wrapping import is_open, unwrap
from assocviewer.text.documents import Document

_PREVIEW_ROWS = 50
_PREVIEW_CHARACTERS = 300
_NAME_SHOWN = 40
_SPEAKER = re.compile(
    r"speaker(?: ?name)?|user profile\.real name|sender(?: name)?|from|user ?name|author\.name"
    r"|(?:話|発話|発言|送信)者名?|話し手"
)


@dataclass(frozen=True, slots=True)
class Workbook:
    format: str
    sheets: dict[str, Rows]
    hidden: frozenset[str] = frozenset()
    delimiter: str | None = None


@dataclass(frozen=True)
class SheetPreview:
    """What a dialog needs in order to let the user say how a sheet is read."""

    name: str
    """Empty for CSV and JSON, which have one sheet."""
    rows: tuple[tuple[str, ...], ...]
    """The first rows, all of one length. `rows[0]` is row 1, even if it is blank."""
    header_row: int
    """As in `FileOptions`: the one chosen, or else the guess."""
    columns: tuple[str, ...]
    """Each column's name under that header, as `FileOptions.text_columns` takes it."""
    candidates: tuple[str, ...]
    """The columns that look like text, the one with most text first."""
    header_end: int
    """The header's last row. A survey's may have three."""


@dataclass(frozen=True)
class TablePreview:
    sheets: tuple[SheetPreview, ...]
    sheet: str
    """The one chosen, or else the guess."""


class AmbiguousTable(InputError):
    """A table that cannot be read until the user chooses its sheet or text columns."""

    def __init__(self, template: str, /, name: str, preview: TablePreview, **values: Any) -> None:
        super().__init__(template, name=name, **values)
        self.name = name
        self.preview = preview


def read_table(file: RawFile, book: Workbook) -> Content:
    book = _upright(book, file.options)
    preview, rivals = _look_over(book, file.options)
    sheet = _choose_sheet(file, preview, rivals)
    chosen = choose_columns(file, preview, sheet)
    rows = book.sheets[sheet.name]
    if file.options.takes("header-rows"):
        header = rows[sheet.header_row - 1] if 0 < sheet.header_row <= len(rows) else []
        leave_out_totals(file, header, rows[sheet.header_end :], chosen)
    if book.delimiter:
        _mend_overflow(rows, sheet, chosen, book.delimiter)
        _mend_run_on(rows, sheet, chosen)
    _leave_out_the_rest(file, book, sheet)
    documents = _documents(file, rows, sheet, chosen)
    if not documents and any(map(any, rows[sheet.header_end :])):
        raise InputError("The column “{column}” is empty.", column=sheet.columns[chosen[0]])
    # A transcript that is typed with tabs has no header, and its speakers come before the speech.
    is_typed = book.delimiter == "\t" and not sheet.header_row and 0 < chosen[0] <= 2
    speaker = _if_speakers(sheet.columns[chosen[0] - 1], documents) if is_typed else ""
    add_speakers(file, documents, sheet.columns, speaker)
    return Content(book.format, documents)


def preview_workbook(book: Workbook, options: FileOptions) -> TablePreview:
    return _look_over(_upright(book, options), options)[0]


def choose_columns(file: RawFile, preview: TablePreview, sheet: SheetPreview) -> list[int]:
    """The positions of the text columns. It asks rather than guess between several."""
    wanted, every = file.options.text_columns, _listed([*sheet.candidates, *sheet.columns])
    if not wanted and not sheet.candidates:
        if not any(map(any, sheet.rows[sheet.header_end :])):
            raise InputError("The table has no rows of data.")
        raise AmbiguousTable(
            "No column of {name} looks like text. Choose with --text-column from: {columns}.",
            file.name,
            preview,
            columns=every,
        )
    if not wanted and len(sheet.candidates) > 1:
        raise AmbiguousTable(
            "{name} has several columns of text: {columns}. Choose with --text-column.",
            file.name,
            preview,
            columns=_listed(sheet.candidates),
        )
    chosen = set()
    for column in wanted or sheet.candidates:
        if (position := _find_column(column, sheet)) is None:
            raise AmbiguousTable(
                "{name} has no column called {column}. Choose with --text-column from: {columns}.",
                file.name,
                preview,
                column=column,
                columns=every,
            )
        chosen.add(position)
    return sorted(chosen)


def metadata_keys(columns: Sequence[str]) -> list[str]:
    """The user's own "file" and "folder" columns are kept, as "file (2)" and "folder (2)"."""
    return list(map(UniqueNames("file", "folder").claim, columns))


def leave_out_row(file: RawFile, cells: Iterable[str]) -> None:
    """For a row whose text column is blank. That is usual in a survey, unless the text slipped."""
    filled = list(filter(None, cells))
    has_slipped = not file.options.text_columns and any(
        is_sentence(cell) and not is_open(cell) for cell in filled
    )
    file.leave_out(Cause.STRAY_ROW if has_slipped else Cause.BLANK_ROW, " ".join(filled))


def add_speakers(
    file: RawFile, documents: list[Document], keys: Sequence[str], column: str = ""
) -> None:
    """Adds the field `speaker`, where a service calls it something else."""
    column = column or next((key for key in keys if _SPEAKER.fullmatch(folded(key))), "")
    file.is_talk = bool(column) and file.options.takes("turns")
    if file.is_talk and "speaker" not in map(folded, keys):
        for document in documents:
            if isinstance(fields := document.metadata, dict) and column in fields:
                fields["speaker"] = fields[column].rstrip(":：")
    if file.is_talk:
        documents[:] = [unless_reaction(file, document) for document in documents]


def _upright(book: Workbook, options: FileOptions) -> Workbook:
    """With a row for each answer, where a sheet has a column for each."""

    def turned(rows: Rows) -> Rows:
        limits.check_cells(len(rows) * max(map(len, rows)))
        return list(map(list, zip_longest(*filter(any, rows), fillvalue="")))

    if not options.takes("header-rows"):
        return book
    sheets = {n: turned(rows) if is_on_its_side(rows) else rows for n, rows in book.sheets.items()}
    return replace(book, sheets=sheets)


def _if_speakers(column: str, documents: list[Document]) -> str:
    values = {document.metadata.get(column, "") for document in documents}
    do_recur = 1 < len(values) <= len(documents) / 2
    return column if do_recur and not any(map(str.isdigit, values)) else ""


def _leave_out_the_rest(file: RawFile, book: Workbook, sheet: SheetPreview) -> None:
    """Enters in the report the other sheets, and the rows above the data."""
    for name, rows in book.sheets.items():
        if name != sheet.name and (cells := [cell for row in rows for cell in row if cell]):
            is_meant = not file.options.sheet and any(map(is_sentence, cells[:1_000]))
            file.remark(
                Cause.OTHER_SHEET if is_meant else Cause.SHEET, f"{name}: {' '.join(cells)}"
            )
    for number, row in enumerate(book.sheets[sheet.name][: sheet.header_end], 1):
        # Above a guessed header, a row that is as full as it may be an answer.
        is_full = sum(map(bool, row)) >= len(sheet.columns) > 2
        is_data = is_full and number < sheet.header_row and not file.options.header_row
        if number != sheet.header_row:
            file.leave_out(Cause.STRAY_ROW if is_data else Cause.TITLE, " ".join(row))
        elif len(sheet.columns) == 1 and not is_text_name(row[0]):
            is_guess = file.options.header_row is None and not file.options.text_columns
            is_doubtful = is_guess and number == sheet.header_end and is_doubtful_header(row)
            file.leave_out(Cause.FIRST_ROW if is_doubtful else Cause.TITLE, row[0])


def _listed(columns: Sequence[str]) -> str:
    """A long question is cut short, since its start is enough to choose it by."""
    names = list(dict.fromkeys(columns))[:50]
    return ", ".join(name[:_NAME_SHOWN] + "…" * (len(name) > _NAME_SHOWN) for name in names)


def _look_over(book: Workbook, options: FileOptions) -> tuple[TablePreview, list[str]]:
    """The preview, and the names of the sheets that have an equal claim to be read."""
    described = [_describe(name, rows, options) for name, rows in book.sheets.items()]
    sheets = {sheet.name: promise for sheet, promise in described}
    if options.sheet and "" not in sheets:
        position = _find(options.sheet, list(sheets))
        rivals = [] if position is None else [list(sheets)[position]]
    else:
        visible = [name for name in sheets if name not in book.hidden] or list(sheets)
        best = max(sheets[name] for name in visible)
        rivals = [name for name in visible if sheets[name] == best][: None if best else 1]
    previews = tuple(sheet for sheet, _ in described)
    return TablePreview(previews, (rivals or list(sheets))[0]), rivals


def _describe(name: str, rows: Rows, options: FileOptions) -> tuple[SheetPreview, int]:
    """With its promise: 0 for no words, 1 for labels, 2 for text, 3 more for the columns named."""
    header_row = options.header_row
    if header_row is None:
        header_row = _row_with(options.text_columns, rows) or guess_header_row(rows)
    header = range(max(header_row - 1, 0), header_row)
    if options.takes("header-rows"):
        header = header_rows(rows, header_row, may_rise=options.header_row is None)
    columns = column_names(rows, header)
    candidates, long = text_candidates(columns, sample(rows, header.stop))
    first = tuple(
        (*(cell[:_PREVIEW_CHARACTERS] for cell in row), *[""] * len(columns))[: len(columns)]
        for row in rows[: header.stop + _PREVIEW_ROWS]
    )
    names = tuple(columns[n] for n in candidates)
    top = header.start + 1 if header else 0
    sheet = SheetPreview(name, first, top, tuple(columns), names, header.stop)
    wanted = [_find_column(column, sheet) for column in options.text_columns]
    return sheet, bool(candidates) + long + 3 * (bool(wanted) and None not in wanted)


def _row_with(columns: Sequence[str], rows: Rows) -> int:
    """The first row that holds the names that the user gave, which must be the header, or 0."""
    wanted = {folded(column) for column in columns if not column.isdecimal()}
    for number, row in enumerate(rows[:_PREVIEW_ROWS] if wanted else [], 1):
        if wanted <= set(map(folded, row)):
            return number
    return 0


def _find_column(wanted: str, sheet: SheetPreview) -> int | None:
    """Also by what a row of the header has over it, such as Q2, or by how its name starts."""
    for names in (sheet.columns, *sheet.rows[max(sheet.header_row - 1, 0) : sheet.header_end]):
        if (position := _find(wanted, names)) is not None:
            return position
    start = folded(wanted.removesuffix("…"))
    begun = [n for n, name in enumerate(sheet.columns) if folded(name).startswith(start)]
    return begun[0] if len(begun) == 1 and len(sheet.columns[begun[0]]) > _NAME_SHOWN / 2 else None


def _find(wanted: str, names: Sequence[str]) -> int | None:
    """By name, then by name in any case or width, then by number."""
    if wanted in names:
        return names.index(wanted)
    alike = list(map(folded, names))
    if folded(wanted) in alike:
        return alike.index(folded(wanted))
    return int(wanted) - 1 if wanted.isdecimal() and 0 < int(wanted) <= len(names) else None


def _choose_sheet(file: RawFile, preview: TablePreview, rivals: list[str]) -> SheetPreview:
    if not rivals:
        raise AmbiguousTable(
            "{name} has no sheet called {sheet}. Choose with --sheet from: {sheets}.",
            file.name,
            preview,
            sheet=file.options.sheet,
            sheets=", ".join(sheet.name for sheet in preview.sheets),
        )
    if len(rivals) > 1:
        raise AmbiguousTable(
            "{name} has several sheets of text: {sheets}. Choose with --sheet.",
            file.name,
            preview,
            sheets=", ".join(rivals),
        )
    return next(sheet for sheet in preview.sheets if sheet.name == preview.sheet)


def _mend_overflow(rows: Rows, sheet: SheetPreview, chosen: list[int], delimiter: str) -> None:
    """A row with more cells than the header has a separator in its text, and no quotes."""
    width = len(sheet.columns)
    for number in range(sheet.header_end, len(rows)):
        row = rows[number]
        if len(row) > width and any(row[width:]):
            if chosen != [width - 1]:
                raise InputError(
                    "Row {row} has more cells than the others. Put quotation marks around "
                    "any text that contains “{delimiter}”.",
                    row=number + 1,
                    delimiter=delimiter,
                )
            row[width - 1 :] = [f"{delimiter} ".join(row[width - 1 :])]


def _mend_run_on(rows: Rows, sheet: SheetPreview, chosen: list[int]) -> None:
    """A line with no separator continues the text of the row above, where the text comes last."""
    width, above = len(sheet.columns), None
    if width < 2 or chosen != [width - 1]:
        return
    for row in rows[sheet.header_end :]:
        if len(row) >= width:
            above = row
        elif above and len(row) == 1 and is_sentence(row[0]):
            above[width - 1] = f"{above[width - 1]}\n{row.pop()}".strip()


def _documents(file: RawFile, rows: Rows, sheet: SheetPreview, chosen: list[int]) -> list[Document]:
    keys = metadata_keys(sheet.columns)
    fields = [(key, n) for n, key in enumerate(keys) if n not in chosen]
    # Tables that were pasted together repeat their header.
    header = rows[max(sheet.header_row - 1, 0) : sheet.header_end]
    body = (row for row in rows[sheet.header_end :] if any(row) and row not in header)
    common, documents, first = file.metadata, [], chosen[0]
    for number, row in enumerate(body, 1):
        if len(row) < len(keys):
            row += [""] * (len(keys) - len(row))
        text = row[first]
        if len(chosen) > 1 or not text.isprintable():
            text = "\n".join([_cell_text(file, row[n]) for n in chosen if row[n]])
        if text:
            metadata = {key: row[n] for key, n in fields if row[n]}
            metadata.update(common)
            documents.append(Document(file.part_name(number), text, metadata))
        else:
            leave_out_row(file, row)
        if number % 500 == 0:
            file.tick(0.5 + number / len(rows) / 2)
    return documents


def _cell_text(file: RawFile, cell: str) -> str:
    cell = with_line_feeds(cell)
    return unwrap(file, cell) if "\n" in cell else cell
