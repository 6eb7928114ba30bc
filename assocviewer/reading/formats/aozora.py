"""Aozora Bunko's text format: a header, a 底本 footer, ruby, notes and gaiji."""

import re
import unicodedata
from functools import partial

from assocviewer.reading.file import RawFile
from assocviewer.reading.report import Cause
from assocviewer.reading.wrapping import by_pieces

_MARGIN = 8_000
"""Headers and footers are looked for within this many characters of each end."""

_LEGEND = re.compile(
    r"\n(?:-{10,}+[ 　]*+\n++.*(?:記号について|表記について|《》|［＃)|［表記について］)"
)
_RULE = re.compile(r"\n-{10,}[ 　]*$", re.MULTILINE)
_FOOTER = re.compile(
    r"\n(?:［＃本文終わり］|[ 　]*(?:翻訳の)?底本(?:・初出)?[：:]|-{10,}\n●入力者注)"
)
_CONTRIBUTOR = re.compile(r".+(?:訳|編|編集|校訂|監修)")

_KANJI = "一-鿿㐀-䶿々〆ヶ\U00020000-\U0003ffff"
_RUBY = re.compile(r"《[^《》\n]*+》")
_EVIDENT_RUBY = re.compile(
    rf"《(?<=[{_KANJI}]《)[ぁ-ゖーゝゞ]++》|｜([^｜《》\n]{{1,30}}+)《[^《》\n]*+》"
)
_NOTE_BODY = r"(?:[^［］\n]++|［(?:[^［］\n]++|［[^［］\n]*+］)*+］)*+"
_NOTE = re.compile(rf"［[＃※]{_NOTE_BODY}］")
_INSET = re.compile(r"［＃割り注(?<!（［＃割り注)］|［＃割り注(終わり)］(?!）)")
_GAIJI = re.compile(rf"※［＃({_NOTE_BODY})］")
_JIS_POSITION = re.compile(r"(?:水準|、|^)([12])-(\d\d?)-(\d\d?)(?![\d-])")
_CODE_POINT = re.compile(r"U\+([0-9A-Fa-f]{4,5})")
_REPEAT = re.compile(r"／([″゛]?)＼")
_TWO_MORAE = re.compile(r"(?:\w[ゃゅょャュョ]?){1,2}?\Z")
_ACCENTED = re.compile(r"〔([^〔〕\n]*+)〕")
_ACCENT = re.compile(
    r"(?!(?<=[Qq])u')[AEIOUYaeiouy]['`^:_]|[ANOano]~|[Cc],(?=[aou])|(?:AE|OE|ae|oe|[Aas])&|[Oo]/"
)
_ACCENT_MARKS = dict(zip("'`^:_~,", "\u0301\u0300\u0302\u0308\u0304\u0303\u0327", strict=True))
_LIGATURES = dict(
    zip(["AE&", "OE&", "ae&", "oe&", "A&", "a&", "s&", "O/", "o/"], "ÆŒæœÅåßØø", strict=True)
)
_UNKNOWN_GAIJI = "〓"


def is_aozora(text: str) -> bool:
    # One character is found far sooner than two.
    if "＃" in text and "［＃" in text:
        return True
    return bool(_LEGEND.search(text, 0, _MARGIN)) or _has_footer(text)


def read_aozora(file: RawFile, text: str) -> tuple[str, dict[str, str]]:
    """The work itself, and its title and author."""
    heading, body = _split_heading(text)
    file.leave_out(Cause.FRONT_MATTER, text[: len(text) - len(body)])
    if footer := _FOOTER.search(body, max(0, len(body) - 2 * _MARGIN)):
        file.leave_out(Cause.FRONT_MATTER, body[footer.start() :])
        body = body[: footer.start()]
    return by_pieces(partial(without_markup, file), body, file), _title_and_author(file, heading)


def without_evident_ruby(file: RawFile, text: str) -> str:
    """For ordinary text, where 《》 may just as well be quotation marks."""
    if "《" not in text:
        return text
    if 2 * len(_EVIDENT_RUBY.findall(text)) < text.count("《"):
        return text

    def base(found: re.Match[str]) -> str:
        file.remark(Cause.RUBY, found[0][found[0].index("《") :])
        return found[1] or ""

    return _EVIDENT_RUBY.sub(base, text)


def without_markup(file: RawFile, text: str) -> str:
    # Ruby goes first, since a gaiji may stand for a real 《 or ｜.
    return without_notes(file, file.remove(Cause.RUBY, _RUBY, text).replace("｜", ""))


def without_notes(file: RawFile, text: str) -> str:
    """Drops the notes, and writes out gaiji, repeat marks and accents."""
    if "［" in text:
        text = _INSET.sub(lambda found: "）" if found[1] else "（", text)
        text = _GAIJI.sub(lambda found: gaiji(found[1]), text)
        text = file.remove(Cause.EDITORS_NOTE, _NOTE, text)
    if "＼" in text:
        text = _REPEAT.sub(_repetition, text)
    if "〔" in text:
        text = _ACCENTED.sub(_accented, text)
    return text


def gaiji(description: str) -> str:
    """The character that a note describes by its Unicode or JIS X 0213 position."""
    own = description.rpartition("」")[2]
    if found := _CODE_POINT.search(own):
        return chr(int(found[1], 16)).encode(errors="ignore").decode() or _UNKNOWN_GAIJI
    if found := _JIS_POSITION.search(own):
        plane, row, cell = map(int, found.groups())
        if row <= 94 and cell <= 94:
            code = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
            character = code.decode("euc_jis_2004", errors="replace")
            return _UNKNOWN_GAIJI if "\ufffd" in character else character
    return _UNKNOWN_GAIJI


def _has_footer(text: str) -> bool:
    tail = text[-_MARGIN:]
    footer = _FOOTER.search(tail) if "庫" in tail or "：" in tail else None
    return bool(footer and re.search("青空文庫|入力：", tail[footer.start() :]))


def _split_heading(text: str) -> tuple[str, str]:
    legend = _LEGEND.search(text, 0, _MARGIN)
    if legend and (rule := _RULE.search(text, legend.end(), _MARGIN)):
        return text[: legend.start()], text[rule.end() :]
    heading, gap, body = text.lstrip("\n").partition("\n\n")
    # An excerpt has no heading, and its first paragraph must not be taken for one.
    is_brief = 1 <= heading.count("\n") <= 5 and len(heading) < 200 and "。\n" not in f"{heading}\n"
    if gap and is_brief and _has_footer(text):
        return heading, body
    return "", text


def _title_and_author(file: RawFile, heading: str) -> dict[str, str]:
    """The title comes first, then any subtitles, the author, and any translators."""
    heading = without_markup(RawFile(file.name, b""), heading)
    lines = [line.strip() for line in heading.strip().split("\n\n")[0].split("\n")]
    while len(lines) > 2 and _CONTRIBUTOR.fullmatch(lines[-1]):
        lines.pop()
    if len(lines) == 1:
        return {"title": lines[0]} if lines[0] else {}
    return {"title": lines[0], "author": lines[-1]}


def _repetition(mark: re.Match[str]) -> str:
    """いろ／＼ is いろいろ and しみ／″＼ is しみじみ. The mark nearly always covers two morae."""
    before = _TWO_MORAE.search(mark.string, max(0, mark.start() - 4), mark.start())
    if before is None:
        return ""
    repeated = before[0]
    voiced = unicodedata.normalize("NFC", repeated[0] + "\u3099")
    return voiced + repeated[1:] if mark[1] and len(voiced) == 1 else repeated


def _accented(bracketed: re.Match[str]) -> str:
    """〔cafe'〕 is café. Brackets around anything else are the author's own."""
    text, count = _ACCENT.subn(_accented_letter, bracketed[1])
    return text if count else bracketed[0]


def _accented_letter(found: re.Match[str]) -> str:
    letter, mark = found[0][:-1], found[0][-1]
    return _LIGATURES.get(found[0]) or unicodedata.normalize("NFC", letter + _ACCENT_MARKS[mark])
