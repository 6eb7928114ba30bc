"""Putting talk into the usual shape, in which each turn starts a line with its label."""

import re
from collections import Counter
from statistics import fmean

from assocviewer.reading.file import RawFile
from assocviewer.reading.layouts import CLOCK, EARLY, STAMP
from assocviewer.reading.speakers import ROLE, is_name, is_speaker, layout_of, start_of
from assocviewer.reading.wrapping import unwrap

# Not compiled here, since most texts never need them.
_TIME = rf"[\[(（［]?{CLOCK}[\])）］]?"
_LABEL = (
    rf"(?:{_TIME} *)?(?P<name>"
    r"(?:(?:Mr|Mr?s|Dr)\. )?[^\W\d]\w{0,19}+(?: [\w'-]{1,20}+){0,2}?"
    rf"(?=(?: ?{_TIME})? ?[:：](?![/:]|\d\d))"
    r"|【\w{1,12}】|[○◯][^\s。、]{1,30}+(?=　)|(?<=[」\n])[^\Wぁ-ゖ]{1,8}+(?:さん)?(?=「))"
)
_BREAK = (
    r"\n *+|[.?!…)\]\"”](?<!Mr\.)(?<![MD][rs]\.)(?<!Mrs\.) ++|[。．？！」）](?!」)[ 　]*+"
    r"|\t|(?<! )  ++|　|(?<=[ぁ-ん]) | (?=(?:Interviewe[re]|Speaker \d+|[A-Z]\d+):)"
)
"""The end of a line or a sentence, or a space that can only part two turns."""
_ASKS = re.compile(r"[か?？]\W*\Z")
_TITLE_LENGTH = 100


def rearranged(file: RawFile, text: str) -> str:
    return _with_times_above(_with_turns_apart(file, text))


def _with_turns_apart(file: RawFile, text: str) -> str:
    """Breaks the line wherever a name that recurs opens a turn in the middle of it."""
    start, anywhere = start_of(text[:EARLY]), rf"(?:{_BREAK})(?={_LABEL})"
    has_signs = any(sign in start for sign in ":：【○◯") or re.search(r"」\w{1,8}「", start)
    firsts = re.findall(rf"\n *+{_LABEL}", start) if has_signs else []
    if any(colon in start[:_TITLE_LENGTH] for colon in ":："):
        firsts += re.findall(anywhere, start[:_TITLE_LENGTH])
    if not any(start.count(name) > 1 and is_speaker(name) for name in set(firsts)):
        return text
    labels = list(re.finditer(anywhere, start_of(text)))
    names = _speakers(labels)
    inner = [label[0][0] != "\n" for label in labels if label["name"] in names]
    if len(names) < 2 or not any(inner):
        return text

    def apart(gap: re.Match[str]) -> str:
        # The number or time before a line's first label stays with it.
        before = gap.string[max(0, gap.start() - 30) : gap.start()].rpartition("\n")[2]
        is_turn = gap["name"] in names and gap[0][0] != "\n" and re.search(r"[^\W\d_APM]", before)
        return f"{gap[0].rstrip()}\n" if is_turn else gap[0]

    if (parted := re.sub(anywhere, apart, text)) == text or not layout_of(parted):
        return text
    # Where turns run on, a line may have been wrapped in the middle of a name.
    return re.sub(anywhere, apart, unwrap(file, text)) if fmean(inner) > 0.7 else parted


def _speakers(labels: list[re.Match[str]]) -> set[str]:
    uses = Counter(label["name"] for label in labels)
    firsts = [label["name"] for label in labels if label[0][0] == "\n"]
    names = {name for name in firsts if uses[name] > 1}
    answers = sum(bool(_ASKS.search(x.string, x.start() - 3, x.end())) for x in labels)
    # A review's "Food:" recurs as well, but never after a question.
    if 10 * answers > len(labels) and (len(names) < 2 or 3 * len(firsts) < len(labels)):
        names.update(name for name in uses if uses[name] > 1 and is_name(name))
    return set(filter(is_speaker, names.union(filter(ROLE.fullmatch, uses))))


def _with_times_above(text: str) -> str:
    """Messenger and Instagram put the time under each message."""
    if ":" not in text[-20:] or not re.search(rf"\n{STAMP}\n*\Z", text[-60:]):
        return text
    parts = re.split(rf"(?m)^({STAMP})$", text)
    return "\n".join(f"{time}\n{said}" for said, time in zip(parts[::2], parts[1::2], strict=False))
