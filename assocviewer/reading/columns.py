"""Guessing a table's header row and text columns from what its cells look like."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean
from typing import TypeVar

from assocviewer.reading.file import UniqueNames
from assocviewer.reading.scales import step_on_scale
from assocviewer.reading.wrapping import columns_wide, is_open

Rows = list[list[str]]
"""A sheet from its first row. Rows may differ in length, and cells have no outer white space."""
_Row = TypeVar("_Row", list[str], dict[str, str])

_SAMPLE = 400
_HEADER_WITHIN = 20
_LONG = 24
"""A cell this wide is text, not a label: 12 Japanese characters, or 4-5 English words."""

_TEXT_NAME = re.compile(
    r"(?:(?:full|review|tweet|free|raw) ?)?(?:text|body|content|comment|answer|response|review"
    r"|sentence|message|tweet|utterance|speech|feedback|remark)s?|本文|テキスト|文章?|内容|コメント|ご?意見|ご?感想"
    r"|自由(?:記述|回答|意見)欄?|(?:回答|発言|発話|投稿)(?:内容)?|レビュー"
)
_OTHER_NAME = re.compile(
    r"(?:\w+ )?(?:id|no\.?|number|title|name|author|speaker|url|date|time|timestamp|year|source"
    r"|category|label|address|file|path|age|gender|score|rating|e-?mail|username)"
    r"|startdate|responseid"
    r"|.{0,4}(?:番号|タイトル|題名|件名|氏名|名前|著者|作者|話者|日付|日時|住所|所属|性別|年齢|年代)"
    r"|タイムスタンプ|..時刻|メール(?:アドレス)?|発言者"
)
_REQUEST = (
    r"^(?:q|問|設問) ?\d"
    r"|(?:書[きい]|記[入述載]|入力|聞かせ|教え|答え|回答|選[びん択]|寄せ).{0,3}(?:ください|下さい)"
    r"|^(?:please )?(?:tell us|describe|explain|specify|share|list|write)\b.*\b(?:your?|any)\b"
)
_CLOSE = r"[。.]?(?: ?\(.*\))?$"
_ASKED = re.compile(rf"{_REQUEST}|(?:\?|[でま](?:す|した)か){_CLOSE}")
"""A survey's question or request for an answer, but not an answer's 増やしてください."""
_QUESTION = re.compile(rf"{_ASKED.pattern}|(?:ください|下さい){_CLOSE}")
_QUESTION_CODE = re.compile(r"(?:Q|QID|V|問|設問)\d[\w.#-]*|StartDate|ResponseId", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:意見|要望|感想|コメント|理由|記述|記入|回答|について"
    r"|ひとこと|一言|備考|メモ)[欄等]?(?:など)?(?: ?\(.*\))?$"
    r"|^(?:\w+ ){0,3}(?:comments|feedback|suggestions|responses|answers|reviews|opinions?|notes)$"
    r"|^[a-z]+ ?\d+$"
)
_NUMBER = re.compile(
    r"[-+¥$]?\d(?:[\d\s.,:/+\-年月日時分秒TZE%]|午[前後]|[AaPp]\.?[Mm]\.?|GMT|UTC|[A-Z]{1,3}T\b)*+"
    r"|(?:[A-Z][a-z]{2},? ){2}\d\d? [\d:]+ [+-]\d{4} \d{4}"
)
"""Dates and time stamps too."""
_OPEN_ANSWER = ("Open-Ended Response", "自由回答形式")
_ANSWER_TYPES = ("Response", "回答", *_OPEN_ANSWER)
"""What SurveyMonkey writes under a question."""
_ANSWER_CODES = frozenset(["SA", "MA", "FA", "NUM", "SAR", "MAR", "FAS", "FAL", ""])
"""What Japanese research firms write there: single, multiple and free answers."""
_TICKS = frozenset("○◯〇●◎✓✔×")
_CODE = re.compile(r"(?:https?|ftp)://\S+|[!-~]*[\d@/_][!-~]*")


def folded(name: str) -> str:
    """A name as it is compared: ＩＤ, ID and id are one."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def is_text_name(name: str) -> bool:
    """Whether a column, or the last part of a JSON field, is called as text usually is."""
    return _TEXT_NAME.fullmatch(folded(name.rpartition(".")[2])) is not None


def is_column_name(cell: str) -> bool:
    return is_text_name(cell) or _OTHER_NAME.fullmatch(folded(cell)) is not None


def is_sentence(cell: str) -> bool:
    """Whether a cell is running text, rather than a label, a number or a code."""
    return _kind(cell) in ("label", "sentence") and _is_long_text([cell])


def is_question(cell: str) -> bool:
    return _QUESTION.search(folded(cell)) is not None


def is_on_its_side(rows: Rows) -> bool:
    """Whether the first column, and not the first row, names an id or the like and the text."""
    if len(rows) > _SAMPLE or len(rows := list(filter(any, rows))) < 2 or len(rows[0]) < 3:
        return False
    (corner, *ids), names = rows[0], [row[0] for row in rows]
    has_ids = all(_kind(cell) in ("number", "code") for cell in ids if cell) and any(ids)
    is_keyed = has_ids and _OTHER_NAME.fullmatch(folded(corner)) and len(set(names)) == len(names)
    return bool(is_keyed) and any(map(is_text_name, names))


def guess_header_row(rows: Rows) -> int:
    """Counts from 1. Without evidence of a header the answer is 0, so that no row is lost."""
    top = [(n, row) for n, row in enumerate(rows[:1_000], 1) if any(row)][:_HEADER_WITHIN]
    widest = max((_filled(row) for _, row in top), default=0)
    best, best_score = 0, 0.0
    above = 0  # The fullest row since the last blank one: a title is emptier than its header.
    for number, row in top:
        if number > 1 and not any(rows[number - 2]):
            above = 0
        filled = _filled(row)
        follows_title = filled > above or (widest == 1 and best_score <= 2)
        is_full = follows_title and filled >= max(widest / 2, min(2, widest))
        # Known names show a header under a wide title too, or beside a nameless index.
        is_early = len(row) >= widest > 1 and number <= top[:2][-1][0]
        is_named = is_early and 2 * sum(map(is_column_name, row)) > filled
        if (is_full or is_named) and not _is_for_machines(row):
            score = _header_score(row, sample(rows, number))
            # Only a clear header may put rows as full as itself out of the table.
            needed = 2 if any(_filled(r) >= filled for n, r in top if n < number) else 0
            if score > max(best_score, needed):
                best, best_score = number, score
        above = max(above, filled)
    return best


def header_rows(rows: Rows, header_row: int, may_rise: bool) -> range:
    """The places in `rows` of a header that has several rows, as survey services write them."""
    near = range(max(0, header_row - _HEADER_WITHIN), min(header_row + _HEADER_WITHIN, len(rows)))
    above = [n for n in near if n < header_row - 1 and any(rows[n])]
    below = [n for n in near if n >= header_row and any(rows[n])]
    first = last = header_row - 1
    if not header_row or not below:
        return range(max(first, 0), header_row)
    if may_rise and above and _is_second_header(rows, above[-1], first, need_proof=True):
        first = above[-1]
    elif _is_second_header(rows, first, below[0], need_proof=False):
        last = below.pop(0)
    if below and _is_for_machines(rows[below[0]]):
        last = below[0]
    return range(first, last + 1)


def column_names(rows: Rows, header: range) -> list[str]:
    """A column with no heading is called by its number."""
    lines = [r for r in rows[header.start : header.stop] if any(r) and not _is_for_machines(r)]
    headings = _questions(*lines[:2]) if len(lines) > 1 else next(iter(lines), [])
    # Rows that run on past the header have stray separators, unless they are all alike.
    widths = Counter(map(len, sample(rows, header.stop)))
    usual = next((width for width, _ in widths.most_common(1)), 0)
    width = max(len(headings), usual if not headings or len(widths) == 1 else 0)
    headings = [" ".join(cell.split("\n")) for cell in headings] + [""] * (width - len(headings))
    unique = UniqueNames()
    return [unique.claim(heading or str(n)) for n, heading in enumerate(headings, 1)]


def sample(rows: list[_Row], header_row: int) -> list[_Row]:
    """Rows from all over the table's body, none of them blank."""
    body = rows[header_row : header_row + _SAMPLE]
    body += rows[header_row + _SAMPLE :: len(rows) // _SAMPLE + 1]
    return [row for row in body if any(row)]


def text_candidates(names: Sequence[str], body: Rows) -> tuple[list[int], bool]:
    """The columns that may be the text, most text first, and whether it is long or only labels."""
    cells = {n: wordy for n in range(len(names)) if (wordy := _wordy_cells(body, n))}
    named = [n for n, name in enumerate(names) if is_text_name(name)]
    named = [n for n in named if n in cells or not _column(body, n)]
    free = [n for n in cells if not _OTHER_NAME.fullmatch(folded(names[n]))]
    free = [n for n in free if n in named or len(names) == 1 or not _is_category(cells[n])]
    width = {n: fmean(map(columns_wide, cells[n])) for n in cells}
    # Where a question went unanswered, the choices that were ticked do not stand in for it.
    is_unanswered = any(_asks(name) and not _column(body, n) for n, name in enumerate(names))
    long = [n for n in (free if free or is_unanswered else cells) if _is_long_text(cells[n])]
    if any(n in free for n in long):
        named = [n for n in named if n in cells and (n in long or not _is_category(cells[n]))]
    if long or named:
        chosen = sorted({*named, *(n for n in long if n in free or not named)})
        return sorted(chosen, key=lambda n: -sum(map(len, set(cells.get(n, ()))))), True
    widest = max((width[n] for n in free), default=0)
    return [n for n in free if width[n] * 2 > widest and not is_unanswered], False


def is_doubtful_header(row: list[str]) -> bool:
    """Whether a header of one cell is only a question, which an answer may be as well."""
    name = folded(" ".join(row))
    is_request = re.search(_REQUEST, name.replace("教え", ""))
    return _filled(row) == 1 and bool(_QUESTION.search(name)) and not is_request


def _asks(name: str) -> bool:
    return is_question(name) or bool(_HEADING.search(folded(name)))


def _is_for_machines(row: list[str]) -> bool:
    """A header's last row may hold Qualtrics's ids, or the type of each answer."""
    has_types = _filled(row) > 1 and _ANSWER_CODES.issuperset(row)
    return has_types or any(cell.startswith('{"ImportId"') for cell in row)


def _is_second_header(rows: Rows, top: int, place: int, need_proof: bool) -> bool:
    """`need_proof` where the upper row might be a title, which has a header under it as well."""
    upper, lower, body = rows[top], rows[place], sample(rows, place + 1)[:100]
    if any(cell in _OPEN_ANSWER for cell in lower):
        return True
    if not body or _filled(upper) < 2:
        # With no answers to compare, only a question under its code is a second row.
        pairs = zip(upper, lower, strict=False)
        return any(
            _QUESTION_CODE.fullmatch(up) and _QUESTION.search(folded(low)) for up, low in pairs
        )
    if _is_for_machines(body[0]):
        return True
    columns = [_column(body, n) for n in range(max(len(upper), len(lower)))]
    cells = list(zip_longest(upper, lower, columns, fillvalue=""))
    if any(low and low in below and _kind(low) != "label" for _, low, below in cells):
        return False
    asking = [low for _, low, below in cells if _ASKED.search(folded(low)) and _seldom_ask(below)]
    is_named = any(map(is_text_name, upper))
    if len(asking) > max(1, _filled(lower) / 2) and not (need_proof or is_named):
        return True
    # What the row has in the columns where every answer is a number or a code.
    keys = [
        low for _, low, below in cells if below and set(map(_kind, below)) <= {"number", "code"}
    ]
    if any(low and _kind(low) == "number" for low in keys):
        return False
    # A question spans the columns of its choices, and an id spans both rows.
    spans_across = any(low and not up for up, low, _ in cells)
    spans_down = any(up and not low and len(below) == len(body) for up, low, below in cells)
    if (spans_across and spans_down) or any(cell in _ANSWER_TYPES for cell in lower if spans_down):
        return True
    is_coded = _filled(upper) >= _filled(lower) and any(map(_QUESTION_CODE.fullmatch, upper))
    labels = sum(_kind(low) != "code" or low.endswith(("?", "？")) for low in keys if low)
    return all(keys) and labels >= 2 - is_coded and (is_coded or not need_proof)


def _seldom_ask(answers: Sequence[str]) -> bool:
    return 5 * sum(is_question(answer[-30:]) for answer in answers) < len(answers)


def _questions(upper: list[str], lower: list[str]) -> list[str]:
    """Qualtrics has a code over each question, and others a question over its choices."""
    is_paired = all(bool(up) == bool(low) for up, low in zip(upper, lower, strict=False))
    if is_paired and any(map(_QUESTION_CODE.fullmatch, upper)):
        return [" ".join(cell.split()) for cell in lower]
    names, question = [], ""
    for up, low in zip_longest(upper, lower, fillvalue=""):
        question = up.partition("\n")[0] or (question if low else "")
        names.append(" - ".join(filter(None, [question, low * (low not in _ANSWER_TYPES)])))
    return names


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _column(body: Rows, number: int) -> list[str]:
    return [row[number] for row in body if number < len(row) and row[number]]


def _kind(cell: str) -> str:
    if len(cell) < 40 and _NUMBER.fullmatch(cell):
        return "number"
    if cell in _TICKS or (len(cell) < 500 and _CODE.fullmatch(cell)):
        return "code"
    return "label" if is_open(cell) else "sentence"


def _wordy_cells(body: Rows, number: int) -> list[str]:
    """The column's cells that hold words, or none if most of it is numbers and codes."""
    cells = _column(body, number)
    wordy = [cell for cell in cells if _kind(cell) in ("label", "sentence")]
    return wordy if len(wordy) * 3 > len(cells) else []


def _is_long_text(cells: list[str]) -> bool:
    """Many answers are a word or two, so a quarter of the cells is enough."""
    long = sum(columns_wide(c) >= _LONG or (len(c) > 4 and not is_open(c)) for c in cells)
    return long * 4 >= len(cells)


def _is_category(cells: list[str]) -> bool:
    """Whether the cells are picked from a few labels, such as "Neither agree nor disagree"."""
    labels = set(cells)
    if len(labels) > 1 and all(step_on_scale(folded(label[:50])) is not None for label in labels):
        return True
    return len(labels) * 3 <= len(cells) and all(
        is_open(label) and columns_wide(label) <= 60 for label in labels
    )


def _header_score(row: list[str], body: Rows) -> float:
    """Above 0 if the row is unlike the rows below it in the ways that a header is."""
    score = 0.0
    if _filled(row) > 1:
        body = [other for other in body if other != row]
    for number, cell in enumerate(row[:100]):
        if not cell:
            continue
        name, kind, below = folded(cell[:300]), _kind(cell), _column(body[:100], number)
        usual, count = Counter(map(_kind, below)).most_common(1)[0] if below else (kind, 0)
        if _TEXT_NAME.fullmatch(name) or (kind == "label" and _OTHER_NAME.fullmatch(name)):
            score += 3
        elif cell in below or (kind == usual and kind in ("number", "code")):
            score -= 2
        elif _filled(row) == 1:
            score += _lone_heading_score(name, below)
        elif usual in ("number", "code") and kind != "number":
            score += 2 * count / len(below)
        elif _QUESTION.search(name) or _QUESTION.search(folded(cell.partition("\n")[0])):
            score += 1
        elif kind == "sentence":
            score -= 1
        elif below and (usual == "sentence" or len(cell) * 2 < fmean(map(len, below))):
            score += 0.5
    return score


def _lone_heading_score(name: str, below: list[str]) -> float:
    """A table of one column offers little evidence, and a short first answer is not a heading."""
    if not below:
        return 0
    if re.search(_REQUEST, name):
        is_alone = not any(re.search(_REQUEST, folded(other[:300])) for other in below[1:])
        return is_alone * (3 if re.match(r"(?:q|問|設問) ?\d", name) else 1)
    if _QUESTION.search(name) and not re.search("ください|下さい", name):
        # Answers ask questions as well, but seldom only the first.
        return not any(_QUESTION.search(folded(other[-30:])) for other in below)
    return bool(_HEADING.search(name))
