"""Putting talk into the usual shape, in which each turn starts a line with its label."""

import re
from collections import Counter

from assocviewer.reading.speakers import (
    CLOCK,
    EARLY,
    ROLE,
    STAMP,
    is_name,
    is_speaker,
    layout_of,
    start_of,
)

# Not compiled here, since most texts never need them.
_TIME = rf"[\[(（［]?{CLOCK}[\])）］]?"
_LABEL = (
    rf"(?:{_TIME} *)?(?P<name>"
    r"(?:(?:Mr|Mr?s|Dr)\. )?[^\W\d]\w{0,19}+(?: [\w'-]{1,20}+){0,2}?"
    rf"(?=(?: ?{_TIME})? ?[:：](?![/:]|\d\d))"
    r"|【\w{1,12}】|[○◯][^\s。、]{1,30}+(?=　)|(?<=[」\n])[^\Wぁ-ゖ]{1,8}+(?:さん)?(?=「))"
)
_BREAK = (
    r"\n *+|[.?!…)\]\"”](?<!Mr\.)(?<![MD][rs]\.)(?<!Mrs\.) ++"
    r"|[。．？！」）](?!」)[ 　]*+|\t|(?<! )  ++|　"
)
"""The end of a line or a sentence, or a wide space."""


def rearranged(text: str) -> str:
    return _with_times_above(_with_turns_apart(text))


def _with_turns_apart(text: str) -> str:
    """Breaks the line wherever a name that recurs opens a turn in the middle of it."""
    start = start_of(text[:EARLY])
    firsts = {label["name"] for label in re.finditer(rf"\n *+{_LABEL}", start)}
    if not any(start.count(name) > 1 and is_speaker(name) for name in firsts):
        return text
    pattern = re.compile(rf"(?:{_BREAK})(?={_LABEL})")
    found = list(pattern.finditer(start_of(text)))
    uses = Counter(label["name"] for label in found)
    names = {label["name"] for label in found if label[0][0] == "\n" and uses[label["name"]] > 1}
    if len(names) < 2:  # Else the speakers are known, and "Cost:" is something that they say.
        names.update(name for name in uses if uses[name] > 1 and is_name(name))
    names.update(filter(ROLE.fullmatch, uses))

    def apart(gap: re.Match[str]) -> str:
        # The number or time before a line's first label stays with it.
        before = text[max(0, gap.start() - 30) : gap.start()].rpartition("\n")[2]
        is_turn = gap["name"] in names and is_speaker(gap["name"]) and gap[0][0] != "\n"
        return f"{gap[0].rstrip()}\n" if is_turn and re.search(r"[^\W\d_APM]", before) else gap[0]

    parted = pattern.sub(apart, text) if len(names) > 1 else text
    return parted if parted != text and layout_of(parted) else text


def _with_times_above(text: str) -> str:
    """Messenger and Instagram put the time under each message."""
    if ":" not in text[-20:] or not re.search(rf"\n{STAMP}\n*\Z", text[-60:]):
        return text
    parts = re.split(rf"(?m)^({STAMP})$", text)
    return "\n".join(f"{time}\n{said}" for said, time in zip(parts[::2], parts[1::2], strict=False))
