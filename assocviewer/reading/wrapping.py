"""Undoing hard wrapping, while leaving verse, lists and one-answer-per-line files alone."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import chain, pairwise

from assocviewer.reading.file import RawFile
from assocviewer.reading.report import Cause

_PIECE = 200_000
_SENTENCE_END = re.compile(r"\n(?<=[\n.!?。」”]\n)")
_SAMPLE = 120
_FEW_LINES = 6
_WIDTHS = range(20, 220)
"""In columns, where a Japanese character takes two."""

_CLOSERS = "\"'”’»)]）」』_* 　"
_STOPS = (".", "!", "?", ":", "。", "．", "！", "？", "…", "：")
_JAPANESE = re.compile("[\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff]")
NEW_ITEM = re.compile(r"[　\t・●○■□◆◇▼▲※•>]| *(?:[-*+]|\d{1,2}[.)]) |[(（]?\d{1,2}[）．]|[①-⑳]")
_STRANDED = frozenset({"of", "to", "in", "with", "for", "from", "by", "at", "that", "had", "was"})
"""These may also end an answer, as in "the best that I have been to"."""
_DANGLING = _STRANDED.union(
    ["the", "a", "an", "and", "or", "but", "as", "which", "if", "when", "where", "than", "were"],
    ["I", "he", "she", "we", "they", "my", "his", "its", "our", "your", "their"],
    ["Mr.", "Mrs.", "Dr.", "St."],
)
"""Words that seldom end a line unless it was cut there."""
_INNER_STOP = re.compile(r"[.!?](?<=[a-z]{3}.)[\"”’']? +[\"“‘']?[A-Z]")
_PHRASE_END = re.compile("　|、\n|[たるいすだんうねよか]\n[^ぁ-ゖ、。]")
_MID_PHRASE = re.compile(
    "[をがのにはとも、「（]\n|\n[をがのにはでてたるれっんーゃゅょッャュョン、。」）]"
)
_WORD = re.compile("[a-z]+")


def unwrap(file: RawFile, text: str) -> str:
    """One paragraph to a line, with no blank lines."""
    return by_pieces(partial(_unwrap_piece, file), text, file).strip("\n")


def join_lines(before: str, after: str) -> str:
    """What replaces a line break that is only wrapping: a space, except in Japanese."""
    return "" if _JAPANESE.search(before[-1:] + after[:1]) else " "


def _unwrap_piece(file: RawFile, text: str) -> str:
    lines = list(map(str.rstrip, text.split("\n")))
    filled = list(filter(None, lines))
    may_join = len(filled) > 1 and file.options.takes("wrapping")
    if may_join and (joined := _joined(text, lines, filled)):
        file.remark(Cause.JOINED_LINE, count=len(filled) - joined.count("\n"))
        return joined
    return "\n".join([*filled, ""])


def _joined(text: str, lines: list[str], filled: list[str]) -> str | None:
    """None unless the lines were wrapped."""
    if len(filled) > 3 and not any(map(all, pairwise(lines))):
        lines = filled  # Double spacing, where a blank line does not mark a paragraph.
    step = len(lines) // _SAMPLE + 1
    breaks = [pair for pair in zip(lines[::step], lines[1::step], strict=False) if pair[0]]
    starts = [line[:40] for line, _ in breaks if not line.isascii()]
    if sum(map(bool, map(_JAPANESE.search, starts))) * 2 > len(breaks):
        if 2 * _usual_width([len(line) for line, _ in breaks]) >= _WIDTHS.stop:
            return None  # A paragraph to a line.
        for measure in (len, columns_wide):
            if width := _japanese_width(breaks, measure, text):
                return _join_japanese(lines, width, measure)
    elif width := _english_width(breaks, text):
        # Wrapping leaves most full stops inside a line, and answers have theirs at the end.
        runs_on = len(breaks) <= _FEW_LINES or bool(_INNER_STOP.search(text, 0, 20_000))
        full = _full_lines(breaks)
        if _cuts_phrases(breaks, runs_on) or (runs_on and full >= 10):
            return _join_english(lines, width, text)
        if full and _makes_sentences(joined := _join_english(lines, width, text), filled):
            return joined
    elif _has_cut_sentences(filled):
        return _join_cut_sentences(filled)
    return None


def columns_wide(line: str) -> int:
    """Near enough: 1 for a Latin letter and 2 for a Japanese character."""
    return (len(line) + len(line.encode(errors="replace"))) // 2


def is_open(line: str) -> bool:
    """Whether the line ends without ending a sentence."""
    return not line.rstrip(_CLOSERS).endswith(_STOPS) and not line.endswith(("」", "』"))


def is_mid_phrase(line: str, after: str) -> bool:
    """Whether the break between two lines is one that no writer would have made."""
    return _dangles(line) or bool(_MID_PHRASE.search(f"{line[-1:]}\n{after[:1]}"))


def _is_prose(text: str, stops: str) -> bool:
    """A stray full stop among many lines does not make them sentences."""
    start = text[:20_000]
    return sum(map(start.count, stops)) * 20 > start.count("\n")


def _usual_width(widths: list[int]) -> int:
    return sorted(widths)[len(widths) * 9 // 10] if widths else 0


def _english_width(breaks: list[tuple[str, str]], text: str) -> int | None:
    """The width at which the text was wrapped, if it was."""
    width = _usual_width([len(line) for pair in breaks for line in pair if line])
    cut = [(line, after.lstrip()) for line, after in breaks if after and is_open(line)]
    # Verse starts its lines with capitals.
    if width not in _WIDTHS or sum(after[0].islower() for _, after in cut) * 2 < max(len(cut), 1):
        return None
    full = sum(len(line) + len(after.partition(" ")[0]) >= 0.85 * width for line, after in cut)
    return width if full >= 0.8 * len(cut) and _is_prose(text, ".!?") else None


def _cuts_phrases(breaks: list[tuple[str, str]], runs_on: bool) -> bool:
    """Answers may be equally long by chance, but they do not end in "the" or in a comma."""
    cut = [line for line, after in breaks if after and is_open(line)]
    ends = [line for line in cut if runs_on or line.rpartition(" ")[2] not in _STRANDED]
    evident = sum(_dangles(line) or line.endswith((",", "-")) for line in ends)
    return evident >= max(1 + (len(breaks) > _FEW_LINES), 0.15 * len(cut), len(breaks) / 12)


def _full_lines(breaks: list[tuple[str, str]]) -> int:
    """How many lines end in mid-sentence, if most do and none had room for the next word."""
    width = max(len(line) for pair in breaks for line in pair)
    cut = [(line, after.split()[0]) for line, after in breaks if after and is_open(line)]
    are_many = 2 * len(cut) >= sum(bool(after) for _, after in breaks)
    return len(cut) * (are_many and all(len(line) + len(word) >= width for line, word in cut))


def _makes_sentences(joined: str, lines: list[str]) -> bool:
    """For a few lines, which may happen to be cut only between phrases."""
    paragraphs = joined.splitlines()
    made = set(paragraphs).difference(lines)
    are_closed = not any(map(is_open, made))
    return are_closed and not any(
        after.lstrip()[0].islower() for line, after in pairwise([".", *lines]) if not is_open(line)
    )


def _has_cut_sentences(lines: list[str]) -> bool:
    """For text that is wrapped raggedly, or only in places."""
    cut = [a for a, b in pairwise(lines) if len(a) >= 30 and b[:3].lstrip()[:1].islower()]
    return sum(map(_dangles, cut)) >= max(3, 0.12 * len(cut))


def _dangles(line: str) -> bool:
    return line.rpartition(" ")[2] in _DANGLING


def _join_cut_sentences(lines: list[str]) -> str:
    parts = [lines[0]]
    for line, after in pairwise(lines):
        cut = (after.lstrip()[0].islower() and is_open(line)) or _dangles(line)
        parts += (" " * (line[-1] != "-"), after.lstrip()) if cut else ("\n", after)
    return "".join([*parts, "\n"])


def _japanese_width(
    breaks: list[tuple[str, str]], measure: Callable[[str], int], text: str
) -> int | None:
    width = _usual_width(list(map(measure, filter(None, chain(*breaks)))))
    character = measure("あ")
    split_into_words = text.count(" ", 0, 2_000) * 4 > min(len(text), 2_000)
    if split_into_words or width * 2 // character not in _WIDTHS:
        return None
    cut = [(line, after) for line, after in breaks if after and is_open(line)]
    slack = max(character, 0.06 * width)
    full = [(line, after) for line, after in cut if abs(measure(line) - width) <= slack]
    if not full or len(full) < 0.6 * len(cut) or not _is_prose(text, "。．"):
        return None
    # Wrapping falls anywhere, while answers and verse break where a phrase ends.
    joints = [f"{line[1:]}\n{after[0]}" for line, after in full]
    if sum(not _PHRASE_END.search(joint) for joint in joints) < 0.4 * len(full):
        return None
    # Answers end in nouns too, so that is not enough. They are seldom exactly as wide, though.
    evident = sum(bool(_MID_PHRASE.search(joint)) for joint in joints)
    exact = sum(measure(line) == width for line, _ in cut)
    is_block = exact == len(cut) and (exact >= 4 or exact == sum(bool(a) for _, a in breaks))
    return width if is_block or evident >= max(1 + (exact < len(cut)), 0.25 * len(cut)) else None


def _join_english(lines: list[str], width: int, text: str) -> str:
    full, has_word = int(0.85 * width), cache(partial(_has_word, cache(text.lower)))
    parts = [lines[0]]
    for line, after in pairwise([*lines, ""]):
        if not line:
            pass
        elif not after:
            parts.append("\n")
        elif "a" <= after[0] <= "z" and line[-1] != "-":
            parts.append(" ")
        elif not _continues(line, after, full):
            parts.append("\n")
        else:
            after = after.lstrip()
            if line[-1] != "-" or line.endswith(" -"):
                parts.append(join_lines(line, after))
            elif _splits_word(line, after, has_word):
                parts[-1] = parts[-1][:-1]
        parts.append(after)
    return "".join(parts)


def _continues(line: str, after: str, full: int) -> bool:
    if NEW_ITEM.match(after):
        return False
    first = after.lstrip().partition(" ")[0]
    if first[0].islower() or _dangles(line):
        return True
    starts_paragraph = after[0] in "\"“‘'" or (after[0] == " " and line[0] != " ")
    if starts_paragraph and not is_open(line):
        return False
    return len(line) + len(first) >= full


def _splits_word(line: str, after: str, has_word: Callable[[str], bool]) -> bool:
    """A hyphen only splits a word if the text has that word elsewhere."""
    start, end = _WORD.match(line[-2:-32:-1].lower()), _WORD.match(after)
    return bool(start and end and has_word(start[0][::-1] + end[0]))


def _has_word(lowered: Callable[[], str], word: str) -> bool:
    text, place = lowered(), -1
    while (place := text.find(word, place + 1)) >= 0:
        if not _WORD.search(
            text[place - 1 : place] + text[place + len(word) : place + len(word) + 1]
        ):
            return True
    return False


def _join_japanese(lines: list[str], width: int, measure: Callable[[str], int]) -> str:
    parts = [lines[0]]
    for line, after in pairwise(lines):
        cut = after and 0.8 * width <= measure(line) <= 1.3 * width and not NEW_ITEM.match(after)
        after = after.lstrip() if cut else after
        parts += join_lines(line, after) if cut else "\n", after
    return "\n".join(filter(None, "".join(parts).split("\n"))) + "\n"


def by_pieces(change: Callable[[str], str], text: str, file: RawFile) -> str:
    """Changes the text some lines at a time, so that the window stays live and Cancel is heard."""
    changed, start = [], 0
    while start < len(text):
        end = _end_of_piece(text, start)
        changed.append(change(text[start:end]))
        file.tick(end / len(text))
        start = end
    return "".join(changed)


def _end_of_piece(text: str, start: int) -> int:
    if len(text) - start < 2 * _PIECE:
        return len(text)
    if found := _SENTENCE_END.search(text, start + _PIECE, start + 2 * _PIECE):
        return found.end()
    return text.find("\n", start + _PIECE) + 1 or len(text)
