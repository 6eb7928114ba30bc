"""Subtitles and meetings' captions: speech only, with sentences running across cues."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from assocviewer.base.messages import InputError
from assocviewer.reading.file import Content, RawFile, suffix
from assocviewer.reading.report import Cause
from assocviewer.reading.speakers import is_speaker
from assocviewer.reading.wrapping import is_open, join_lines
from assocviewer.text.documents import Document

_PAUSE = 3_000
"""Milliseconds of silence that end a sentence."""
_START = re.compile(
    r"(?m)^ *(?:(WEBVTT)|\d+ *\n\d\d?:\d\d:\d\d(?:[,.]\d+)? *--> |(?:\d+:\d\d:\d\d\.\d+,?){2}$)"
)
_TITLE_LENGTH = 300
_MOMENT = r"(\d\d?): ?(\d\d): ?(\d\d)(?:[,.: ](\d{1,3})\b)?"
_TIMES = re.compile(rf"(?m)^{_MOMENT} *-+> *{_MOMENT}")
"""As editors and translation services leave them, which the library would take for speech."""
_WORD_TIME = re.compile(r"<\d[\d:.]+>")
_CUE_NAME = re.compile(r'\n *\n(?:\d+ "(.+)" \(\d+\) *|.+)\n([\d:.]+ +--> .*\n)')
"""WebVTT lets a cue have any name, and Webex puts the speaker in it."""
_SOUND = re.compile(r"\(([A-Z]{4}[A-Z ,]*)\)")
_DIRECTION = re.compile("&(?:lrm|rlm);|[\u200e\u200f\u202a-\u202c]")
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION)\b.*|[!-~]*\d[!-~]*", re.DOTALL)
_RUBY = re.compile(r"<rt>[^<]*(?:</rt>)?|\((?<=[一-鿿]\()[ぁ-ゖ]+\)")
_TAG = re.compile(r"</?(?:[biucv]|font|ruby|lang)(?:[ .][^<>]*)?>|\{\\[^{}]*\}")
_VOICE = re.compile(r"<v(?:\.\S+)? ([^<>]+)>")
_LABEL = re.compile(
    r"(?:((?:\d+_?)?[^\W\d_][^:：。、!?<>\[\]]{0,39})(?:: |：|:$)"
    r"|[(（]([^()（）]{1,30})[)）]|\[([^\[\]]{1,30})\]:) *"
)
_NEW_VOICE = re.compile(r"(?:>>|&gt;&gt;|[-–―≫]) *(?=\D)")
_LINE_END = re.compile(r"\\[Nn]|(?=<v[ .])|(?<=[.?!。？！]) (?=>> |&gt;&gt; |[A-Z]{2,}: )")
"""Or where another voice starts in mid-line."""
_RUNS_ON = "→➡"
_PHRASE_END = re.compile(r"(?:[たるすだねよか]|ない|さい|ません|ょう)\Z")


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    start: int
    end: int
    """Of its cue, in milliseconds."""


def recognises(file: RawFile) -> bool:
    return is_cued(file, file.text)


def is_cued(file: RawFile, text: str) -> bool:
    """Whether subtitles were pasted into this text, perhaps under a title."""
    start = _START.search(text, 0, _TITLE_LENGTH) if file.options.takes("turns") else None
    return bool(start and (not text[: start.start()].strip() or text.count("-->", 0, 5_000) > 2))


def read(file: RawFile) -> Content:
    return read_cues(file, file.text)


def read_cues(file: RawFile, text: str) -> Content:
    file.is_talk = True
    lines = _without_repeats(file, list(_cues(file, text)))
    names = _speakers(lines)
    has_stops = sum(not is_open(line.text) for line in lines) * 10 > len(lines)
    turns: list[tuple[str, int, list[str]]] = []
    for before, line in pairwise([_Line("", 0, 0), *lines]):
        speaker, speech, is_new = _spoken(line.text, names)
        # After a dash, somebody else speaks, although the line does not say who.
        if not turns or (speaker != turns[-1][0] and (speaker or is_new)):
            turns.append((speaker, line.start, []))
        if speech and (parts := turns[-1][2]):
            # Japanese captions often have no full stops, and end a cue where a sentence ends.
            has_ended = (
                not has_stops and line.start > before.start and _PHRASE_END.search(parts[-1])
            )
            is_cut = is_new or has_ended or line.start - before.end > _PAUSE
            parts.append("\n" if is_cut else join_lines(parts[-1], speech))
        turns[-1][2].extend(filter(None, [speech]))
    spoken = [turn for turn in turns if turn[2]]
    if not any(speaker for speaker, _, _ in spoken):
        return Content("subtitles", file.as_documents("".join(spoken[0][2]) if spoken else ""))
    documents = []
    for number, (speaker, start, parts) in enumerate(spoken, 1):
        time = f"{start // 3_600_000:02}:{start // 60_000 % 60:02}:{start // 1_000 % 60:02}"
        fields = {"speaker": speaker, "time": time} if speaker else {"time": time}
        documents.append(Document(file.part_name(number), "".join(parts), fields | file.metadata))
    return Content("subtitles", documents)


def _cues(file: RawFile, text: str) -> Iterator[list[_Line]]:
    from pysubs2 import SSAFile

    start = _START.search(text, 0, _TITLE_LENGTH)
    file.leave_out(Cause.FRONT_MATTER, text[: start.start() if start else 0])
    kind = "vtt" if start and start[1] else suffix(file.name)
    kind = kind if kind in ("vtt", "ass", "ssa") else "srt"
    text = _DIRECTION.sub("", _WORD_TIME.sub("", text))
    text = _TIMES.sub(
        lambda found: "{}:{}:{}.{} --> {}:{}:{}.{}".format(*found.groups("000")), text
    )
    text = _CUE_NAME.sub(_without_name, text) if kind == "vtt" else text
    cues = SSAFile.from_string(text, kind, keep_html_tags=True)
    if not cues and not start and text.strip():
        raise InputError(
            "The file has no subtitles' times. To read it as text, end its name in .txt."
        )
    file.remark(Cause.CUE, count=len(cues))
    for number, cue in enumerate(cues):
        file.tick(number / len(cues))
        # The library gives all that precedes the next cue's times, its id and any notes included.
        speech, *rest = cue.text.replace("\\h", " ").split("\\N\\N")
        for block in rest:
            if _NOT_A_CUE.fullmatch(block.removeprefix("\\N")):
                file.remark(Cause.CUE, block)
            else:
                speech += f"\\N{block}"
        speech = _TAG.sub(_voice_only, file.remove(Cause.RUBY, _RUBY, speech))
        voice = f"<v {cue.name}>" if cue.name else ""
        texts = filter(None, (t.strip().rstrip(_RUNS_ON) for t in _LINE_END.split(speech)))
        if not (cue.is_comment or cue.is_drawing):
            yield [_Line(voice + text, cue.start, cue.end) for text in texts]


def _without_name(cue: re.Match[str]) -> str:
    speaker, times = cue.groups()
    return f"\n\n{times}<v {speaker}>" if speaker else f"\n\n{times}"


def _voice_only(tag: re.Match[str]) -> str:
    return tag[0] if _VOICE.fullmatch(tag[0]) else ""


def _without_repeats(file: RawFile, cues: list[list[_Line]]) -> list[_Line]:
    """Automatic captions roll: a cue starts with lines of the one before, or with its words."""
    cues = list(filter(None, cues))
    shared = [0, *(_overlap(before, cue) for before, cue in pairwise(cues))]
    if 3 * sum(map(bool, shared)) < max(len(cues), 4):
        return [line for cue in cues for line in cue]
    lines: list[_Line] = []
    for cue, count in zip(cues, shared, strict=True):
        for repeated in lines[len(lines) - count :]:
            file.remark(Cause.REPEAT, repeated.text)
        lines[len(lines) - count :] = cue
    return lines


def _overlap(before: list[_Line], cue: list[_Line]) -> int:
    """How many of the earlier cue's last lines this one starts with."""
    if cue[0].start - before[0].end <= 100:
        for count in range(min(len(before), len(cue)), 0, -1):
            pairs = zip(before[-count:], cue, strict=False)
            if all(new.text.startswith(old.text) for old, new in pairs):
                return count
    return 0


def _speakers(lines: list[_Line]) -> set[str]:
    """The labels that name somebody: all if most lines have one, else those that recur."""
    labels = (_LABEL.match(_NEW_VOICE.sub("", line.text, count=1)) for line in lines)
    found = [label for label in labels if label]
    uses = Counter(_name(label) for label in found)
    are_usual = len(found) * 2 > len(lines)
    # In round brackets, a name has speech after it, and a sound has not.
    sounds = {label[2] for label in found} - {f[2] for f in found if f.end() < len(f.string)}
    return {
        name
        for name, count in uses.items()
        if is_speaker(name) and (name not in sounds or (count * 4 > len(lines) and name.istitle()))
        if are_usual or count > 1 or name.isupper() or not name.isascii()
    }


def _name(label: re.Match[str]) -> str:
    return (label[1] or label[2] or label[3]).strip()


def _spoken(text: str, names: set[str]) -> tuple[str, str, bool]:
    """Who speaks, if the line says so; the speech; and whether a dash marks a new voice."""
    if voice := _VOICE.search(text):
        return voice[1].strip(), _VOICE.sub("", text).strip(), False
    dash = _NEW_VOICE.match(text)
    text = text[dash.end() :] if dash else text
    label = _LABEL.match(text)
    if label and _name(label) in names:
        return _name(label), text[label.end() :], False
    if label and label[2] and label.end() == len(text):
        text = f"[{label[2]}]"  # Sounds are written as stage notes are elsewhere.
    return "", _SOUND.sub(r"[\1]", text), bool(dash)
