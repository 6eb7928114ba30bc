"""Which layout of speakers' labels a text follows, if any, and whom the labels name.

Prose matches some layouts now and then, so one is believed only if its labels behave as speakers
do: they recur and take turns.
"""

import re
from collections import Counter, defaultdict
from itertools import dropwhile, pairwise
from statistics import fmean

from assocviewer.reading.layouts import (
    DAY,
    IMESSAGE,
    KANJI,
    LAYOUTS,
    LINE,
    MINUTES,
    NAME_ALONE,
    PADDED,
    SAMPLE,
    SPACED,
    TIME,
    WEEKDAY,
    Layout,
    spaced,
)
from assocviewer.text.folding import fold_phrase

ROLE = re.compile(
    r"[A-ZＡ-Ｚ]\d{0,3}|[aipqr]|(?i:speaker|interviewe[re]|participant|respondent|moderator|chair)\b"
    r"(?! (?i:id|name|number|code)$).*"
    r"|(?!.*[出欠]席).*(?:委員|議員|[議会座市町村部課局]長|大臣|知事|事務局|参考人|[君氏]）?$|さん$"
    r"|司会|話者|参加者|回答者|質問者|調査者|対象者|聞き手|語り手|インタビュ).*"
)
_NOT_A_SPEAKER = re.compile(
    r"(?i)(?:notes?|examples?|tip|hint|warning|caution|see(?: also)?|usage|syntax|default|type|step"
    r"|\w+ (?:id|name|number|code)"
    r"|title|author|date|time|place|location|subject|from|to|cc|re|source|name|description|summary"
    r"|rationale|details?|error|duration|present|attendees|pros|cons|input|output|results?|methods?"
    r"|figure|table|chapter|ingredients|directions|morning|afternoon|evening|english|japanese"
    r"|警告|バグ|詳細|追加|変更|注意?|備考|例|参考|出典|説明|構文|書式|日時|保存日時|日付|場所|会場"
    r"|出席者|欠席者|議題|件名|氏名|名前|題名|発言者|目的|方法|結果|考察|結論|背景|概要|図|表"
    r"|材料|作り方|手順|原文|訳|第.{1,3}|笑|拍手|.+[のるく]音"
    rf"|rt @.*|.*[出欠]席.*|議事日程|.*付した[事案]件|{WEEKDAY}(?<=day)|timespan"
    r"|yes|yeah|no|ok|okay|はい|いいえ|ええ|うん"
    r"|[a-z]|[ivx]+|[一二三四五六七八九十ア-オ]+|.*, \d{4}) ?[\d.]*"
)
"""What forms, manuals, recipes and lists put before a colon."""
_SPOKEN = re.compile(
    r"[?？]|\b(?:I|(?i:you|your|we|my|our|me|us|yes|no|ok|okay|thanks))\b"
    r"|(?:です|ます|[でま]した|った|ません|ください|ましょう|たい|[ねよかなのわ])(?:[。．！」]|$)"
)
_PROGRAMME = re.compile(r"\s*\d\d?[:：]\d\d(?:[-–～〜]\S+)? [^<].*")
"""A time with no seconds, and then an event."""
_CODE = re.compile(r"[\[=]|[A-Z]_[A-Z]|^\w+\(")
_WRITTEN = re.compile(
    r"(?im)\bFAQ|frequently asked|よくあるご?質問"
    r"|\n[ 　]*+(?:(?:act|scene) (?:[IV]+|\d|one)\b|dramatis"
    r"|(?:登場)?人[ 　]*物[。 　]*$|第?一[幕場])"
)
"""Before the first turn, these show a play or a list of questions."""
DAY_LINE = re.compile(
    rf"\n[-=― ]*(?:\w{{3,9}},? )?{DAY}"
    rf"(?: ?[(（]\w+[)）]| \w曜日| {WEEKDAY})?[-=― ]*$",
    re.MULTILINE,
)
_NEXT_WORD = re.compile(r"[^\W\d]{2,}(?= \S)")
_CREDITED = re.compile(
    r"(?i:interviewe[re]|participant|respondent|narrator|moderator|transcriber)s?"
    r"|聞き手|語り手|調査者|対象者|インタビュ.*"
)
_PERSON = re.compile(
    rf"(?m) *(?:(?:[A-Z][\w.'-]+ ){{1,3}}[A-Z][\w'-]+|(?:{KANJI}[ 　]?){{2,8}}) *(?:[(（].*)?$"
)
_DOTTED_TIME = re.compile(r"\.(?<=\d.)\d\d")
_NUMBERED = re.compile(r"(?:Speaker|話者) ?\d\d?")
QUESTION = re.compile(r"[?？]|か[。．]")
_STOP = re.compile(r"[。．？！]|」$|(?<=[^\W\d])[.?!](?!\S*\w)")


def is_speaker(label: str) -> bool:
    return not _NOT_A_SPEAKER.fullmatch(label) or bool(ROLE.fullmatch(label))


def layout_of(text: str) -> Layout | None:
    """The layout that finds most turns, among those that can be believed."""
    start = start_of(text)
    if "\t" in start and _is_line_export(start):
        return LINE
    has_time = _has_time(start)
    best, most = None, 0
    for layout in LAYOUTS:
        head = start[: layout.starts_within]
        has_signs = any(map(head.__contains__, layout.signs)) if layout.signs else has_time
        if has_signs and layout.pattern.search(head):
            labels = speakers_labels(layout, start)
            # One label is enough where a program wrote it, and it opens the text.
            fewest = 0 if layout.is_export and layout.pattern.match(start) else 1
            if len(labels) > max(fewest, most * 1.2) and _take_turns(layout, labels, start):
                best, most = layout, len(labels)
    return best


def is_recording(text: str) -> bool:
    """Whether lines or phrases open with times from a recording's start, and name nobody."""
    start = start_of(text)
    found = re.finditer(rf"[\n\v(] *{TIME}", start) if _has_time(start) else ()
    times = [time["time"] for time in found]
    if not times or len(times) < max(3, _lines(start) / 3):
        return False
    return times[0].startswith(("0:", "00:", "0.")) or len(times[0]) > len("10:00")


def _has_time(start: str) -> bool:
    has_colon = any(c in start and re.search(rf"{c}(?<=\d.)\d", start) for c in ":：;")
    return has_colon or bool(_DOTTED_TIME.search(start, 0, 300))


def start_of(text: str) -> str:
    return "\n" + text[:SAMPLE].replace("\xa0", " ")


def _is_line_export(start: str) -> bool:
    is_dated = start.startswith("\n[LINE]") or DAY_LINE.search(start)
    return bool(is_dated and LINE.pattern.search(start))


def speakers_labels(layout: Layout, text: str) -> list[re.Match[str]]:
    """Without what only looks like a label, as the start of "My answer is this: no" does."""
    labels = list(layout.pattern.finditer(text))
    if layout.is_export or len(labels) < 2:
        return labels
    if layout is SPACED:
        labels = list(spaced(*_full_names(labels)).pattern.finditer(text))
    first, second = (label.groupdict().get("date") for label in labels[:2])
    uses = Counter(label["speaker"] for label in labels)
    if first and not second and uses[labels[0]["speaker"]] == 1:
        del labels[0]  # The meeting's title, above its date.
    # Alone on a line, 東京 may as well be an answer.
    may_speak_once = ROLE.fullmatch if layout is NAME_ALONE else is_name
    speakers = {n for n in uses if (uses[n] > 1 or may_speak_once(n)) and is_speaker(n)}
    kept = list(dropwhile(_is_credit, (label for label in labels if label["speaker"] in speakers)))
    # Beside a time, "Yes" recurs as a name does, but then most of what stands there is speech.
    is_speech = layout.is_timed and 2 * len(kept) < len(labels)
    is_form = 2 * sum(uses[name] for name in uses.keys() - speakers if uses[name] > 1) >= len(kept)
    return [] if is_speech or (is_form and not any(map(ROLE.fullmatch, speakers))) else kept


def _full_names(labels: list[re.Match[str]]) -> list[str]:
    """Where a name is always followed by another, as 山田 is by 太郎, the two are one."""
    seconds: dict[str, Counter[str]] = defaultdict(Counter)
    for label in labels:
        word = _NEXT_WORD.match(label.string, label.end())
        seconds[label["speaker"]][word[0] if word else ""] += 1
    return [
        f"{first} {second}"
        for first, uses in seconds.items()
        if all(is_name(second) and count > 1 for second, count in uses.items())
        for second in uses
    ]


def _is_credit(label: re.Match[str]) -> bool:
    """Whether this is a heading's "Interviewer: Ann Lee", rather than a turn."""
    return bool(_CREDITED.fullmatch(label["speaker"]) and _PERSON.match(label.string, label.end()))


def names_of(labels: list[str]) -> dict[str, str]:
    """The speaker that each label stands for: 会　長 is 会長, ANN is Ann, and Q1, Q2 are Q."""
    stems = [label.rstrip("0123456789０１２３４５６７８９") for label in labels]
    alternate = len(set(stems)) == 2 and all(one != other for one, other in pairwise(stems))
    if alternate and len(set(labels)) == len(labels) > 3:
        return dict(zip(labels, stems, strict=True))
    usual: dict[str, str] = {}
    for label, _ in Counter(labels).most_common():
        is_padded = re.fullmatch(PADDED + "　", label + "　")
        usual.setdefault(fold_phrase(label), "".join(label.split()) if is_padded else label)
    return {label: usual[fold_phrase(label)] for label in set(labels)}


def is_name(label: str) -> bool:
    if ROLE.fullmatch(label):
        return label.lower() not in ("speaker", "話者")  # Alone, these head a table.
    return label.istitle() or label.isupper() or bool(re.fullmatch(r"[^\sa-zぁ-ゖ]{1,6}", label))


def _take_turns(layout: Layout, labels: list[re.Match[str]], start: str) -> bool:
    """Whether the labels behave as speakers do. The weaker the layout, the more is asked."""
    speakers, opening = [label["speaker"] for label in labels], labels[0].start()
    lines_per_turn = _lines(start) / len(labels)
    if layout is IMESSAGE and 2 * len(set(speakers)) > len(speakers) + 2:
        return False  # A diary.
    if layout.is_export:
        return any(speakers) and lines_per_turn <= 20 and opening < 1_000
    uses = Counter(speakers)
    # Shares of the turns.
    roles = sum(count for name, count in uses.items() if ROLE.fullmatch(name)) / len(labels)
    if layout is not MINUTES and lines_per_turn > (40 if roles >= 0.8 else 12):
        return False
    ends = [label.start() for label in labels[1:]] + [len(start)]
    speeches = [start[label.end() : end].strip() for label, end in zip(labels, ends, strict=True)]
    if layout is NAME_ALONE and not all(map(_NUMBERED.fullmatch, uses)):
        # Headings recur as well, but few of their sections end in a question.
        questions = fmean(bool(QUESTION.search(speech[-3:])) for speech in speeches)
        if questions < 0.1 or lines_per_turn > 6:
            return False
    recurring = fmean(uses[name] > 1 for name in speakers)
    changes = fmean(one != other for one, other in pairwise(speakers))
    sentences = fmean(bool(_STOP.search(speech)) for speech in speeches)
    spoken = fmean(bool(_SPOKEN.search(speech)) for speech in speeches)

    if layout is MINUTES:
        return roles >= 0.5 and changes > 0 and sentences >= 0.4 and recurring + spoken > 0
    if fmean(map(bool, speeches)) < 0.5:
        return False
    if layout is SPACED and _PROGRAMME.fullmatch(labels[0][0]) and not DAY_LINE.search(start):
        return False
    if layout.is_timed:
        return (recurring >= 0.6 and opening < 2_000) or (roles >= 0.5 and sentences >= 0.4)
    if _WRITTEN.search(start, 0, opening):
        return False
    if roles >= 0.5 and recurring >= 0.6:
        return changes >= 0.3
    if roles >= 0.5:
        # Participants may speak once each, but the headings of by-laws name roles as well.
        are_people = spoken > 0 or all(name[-1].isdigit() or name[-1].isupper() for name in uses)
        return are_people and len(labels) > 2 and sentences >= 0.6 and min(map(len, uses)) > 1
    if fmean(bool(_CODE.search(name)) for name in speakers) >= 0.3:
        return False
    is_even = 2 * max(map(len, speeches)) < max(1_000, len(start))
    fills_text = is_even and opening < max(500, len(start) / 5)
    is_dialogue = sum(count > 1 for count in uses.values()) > 1 and changes >= 0.5
    is_speech = max(sentences, spoken) >= 0.6 and spoken >= 0.1
    return fills_text and is_dialogue and recurring >= 0.6 and is_speech


def _lines(text: str) -> int:
    return text.count("\n") - text.count("\n\n")
