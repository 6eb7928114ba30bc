"""The rows that a table's maker adds to its data: totals, notes, examples and further titles."""

import re
from itertools import pairwise

from assocviewer.reading.columns import Rows, is_question, is_sentence
from assocviewer.reading.file import RawFile
from assocviewer.reading.report import Cause

_COUNT = r"\W*+(?:n ?= ?)?(?:[\d,.]++ ?\w{0,12}\W*)?\Z"
_TOTAL = re.compile(
    r"\W?(?:(?:grand |sub-?)?totals?(?: responses)?|sum"
    r"|(?:[総合小累]+[ 　]*)?計|総数|回答[者件]?数)" + _COUNT,
    re.IGNORECASE,
)
_AVERAGE = re.compile(rf"(?:average|mean|median|count|平均値?|中央値|割合){_COUNT}", re.IGNORECASE)
_NOTE = re.compile(
    r"※|[(（]?(?:notes?|sources?|注\d?|出典|資料)[:：)）]|【[^】]+】\Z", re.IGNORECASE
)
_EXAMPLE = re.compile(r"\W?(?:(?:記入|回答|入力)?例|example)\W?", re.IGNORECASE)


def leave_out_totals(file: RawFile, header: list[str], body: Rows, text_columns: list[int]) -> None:
    """Empties those rows of the body."""
    rows = list(filter(any, body))
    is_list, is_under_total = max(map(len, [header, *rows[:100]])) == 1, False
    for number, (row, below) in enumerate(pairwise([*(rows[-1:] if is_list else rows), []])):
        if number % 5_000 == 0:
            file.tick(0.5)
        if is_list:
            is_added = bool(_TOTAL.match(row[0]))
        elif _is_total(row, text_columns, is_under_total):
            is_added = True
        elif len(row) - row.count("") == 1:
            cell = "".join(row)
            # An answer may start with "Note:" too, but then more answers follow.
            is_last = not below or _NOTE.match("".join(below))
            is_note = bool(_NOTE.match(cell) and (cell[0] in "※【" or is_last))
            is_added = is_note or (below == header != [] and is_question(cell))
        else:
            is_added = number == 0 and 0 not in text_columns and bool(_EXAMPLE.fullmatch(row[0]))
        if is_under_total := is_added:
            file.leave_out(Cause.TOTAL, " ".join(row))
            row.clear()


def _is_total(row: list[str], text_columns: list[int], is_under_total: bool) -> bool:
    # An answer may say "total" or "average" too, but then its row starts with an id or the like.
    for cell in row[:1] if row[0] else row:
        if _TOTAL.match(cell) or (is_under_total and _AVERAGE.match(cell)):
            return all(_is_figure(row[n]) for n in text_columns if n < len(row) and row[n])
    return False


def _is_figure(cell: str) -> bool:
    is_label = _TOTAL.match(cell) or _AVERAGE.match(cell)
    return bool(is_label) or (any(map(str.isdigit, cell)) and not is_sentence(cell))
