"""Transcripts, minutes and chats: a turn is a document, and its speaker a field."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import fmean

from assocviewer.reading.dates import iso_dates
from assocviewer.reading.file import RawFile
from assocviewer.reading.layouts import Layout
from assocviewer.reading.rearranging import rearranged
from assocviewer.reading.report import Cause
from assocviewer.reading.speakers import (
    DAY_LINE,
    QUESTION,
    is_recording,
    layout_of,
    names_of,
    speakers_labels,
)
from assocviewer.reading.wrapping import is_open, unwrap
from assocviewer.text.documents import Document

_CLERKS_LINE = re.compile(
    r"Transcribed by \S+|.{1,40} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)"
    r"|.{1,30}文字起こしを(?:開始|停止)しました。?"
    r"|午[前後].{1,4}時.{0,4}[ 　]*(?:散会|閉会|休憩|開議|再開|開会)"
    r"|(?:Meeting|Transcription) ended after .*|This editable transcript was computer .*"
    r"|\d+ repl(?:y|ies)|Last reply .*|(?:like|heart|laugh) \d+|△.*|[-―─━=＝◇ 　]{5,}"
    r"|Exported [\d,]+ message.*|clovanote\S+|[%％]\w{3}[:：].*|@End|＠ＥＮＤ"
    r"|\d+ 件の返信|最終返信.*|[-－―] ?\d+ ?[-－―]"
)
"""What a service or a clerk writes between turns."""
_APPENDIX = re.compile(
    r"(?m)^(?:\{(?:Attachments|Embed|Reactions|Stickers)\}|Tapbacks:|Reactions:"
    r"|This message responded to an earlier message\.|Sent with [A-Z]\w+)$"
)
"""From here on, a chat tells about the message."""
_REACTION = "(?:Liked|Loved|Disliked|Laughed at|Emphasized|Questioned) “.*”"
_PLACEHOLDER = re.compile(
    r"(?:(?:\u200e.*|☎.*|スタンプ|画像|動画|Stickers|Photos|Videos"
    r"|.*メッセージの送信を取り消しました。?|このメッセージは削除されました。?"
    r"|<[^<>]+>|\S+ \(file attached\)|\w+ omitted|This message was deleted\.?"
    r"|You deleted this message\.?|Missed (?:voice |video )?call|Call time [\d:]+|null"
    r"|通話時間 [\d:]+|不在着信|通話をキャンセルしました。?|通話に応答がありませんでした。?"
    r"|(?:Reacted|Replying) to \".*|This message was deleted from .*|.*[Aa]ttachments/.+\.\w+"
    rf"|{_REACTION})(?:\n|\Z))+"
)
"""What a chat writes in place of a sticker, a call or a deleted message, or above a reply."""


def is_chat(file: RawFile) -> bool:
    """For the exports that would otherwise pass for a table, since they have tabs."""
    start = file.text[:20_000]
    layout = layout_of(start) if "\t" in start and file.options.takes("turns") else None
    return layout is not None and (layout.is_export or ":\t" in start or "：\t" in start)


def is_talk(file: RawFile, text: str) -> bool:
    return file.options.takes("turns") and layout_of(text) is not None


def split_turns(file: RawFile, text: str, metadata: Mapping[str, str] = {}) -> list[Document]:
    """The turns, or none if the text is not talk. In `text`, \\v ends a table's cell."""
    if not file.options.takes("turns"):
        return []
    text = rearranged(file, text)
    if not (layout := layout_of(text)):
        file.is_talk = is_recording(text)  # It stays one document, but its times are not words.
        return []
    file.is_talk = True
    turns = list(_turns(file, "\n" + text.replace("\xa0", " "), layout))
    dates = iso_dates(fields["date"] for _, _, fields in turns)
    names = names_of([fields["speaker"] for _, _, fields in turns if fields.get("speaker")])
    documents = []
    for number, (label, speech, fields) in enumerate(turns, 1):
        fields["date"] = dates.get(fields["date"], "")
        fields["speaker"] = names.get(fields.get("speaker", ""), "")
        fields = {**metadata, **{k: v for k, v in fields.items() if v}, **file.metadata}
        unsaid = ((0, len(label)),) if label else ()
        documents.append(Document(file.part_name(number), label + speech, fields, unsaid))
    return documents


def with_speakers(file: RawFile, documents: list[Document]) -> list[Document]:
    """For talk in rows or sections, which stay whole. A single turn gets its speaker."""
    if file.is_talk or len(documents) < 2 or not file.options.takes("turns"):
        return documents
    some = [f"\n{document.text[:2_000]}" for document in documents[:200]]
    # Answers have labels too, such as 【料金】, but on fewer rows, and they ask nothing.
    layout = layout_of("".join(some)) if any(map(QUESTION.search, some)) else None
    if not layout or layout.is_export or fmean(bool(layout.pattern.search(t)) for t in some) < 0.8:
        return documents
    text = "\n" + "\n".join(document.text for document in documents)
    labels, offset = deque(speakers_labels(layout, text)), 1
    for number, document in enumerate(documents):
        limit, spans, fields = offset + len(document.text), [], {}
        while labels and labels[0].start() < limit:
            label = labels.popleft()
            spans.append((label.start() + 1 - offset, min(label.end(), limit) - offset))
            fields = {"speaker": label["speaker"]} if len(spans) == 1 else {}
            file.remark(Cause.LABEL, label[0])
        spans += [old for old in document.unsaid if not any(s <= old[0] < e for s, e in spans)]
        fields.update(document.metadata)
        documents[number] = replace(document, metadata=fields, unsaid=tuple(sorted(spans)))
        offset = limit + 1
        if number % 500 == 0:
            file.tick(1)
    return documents


def unless_reaction(file: RawFile, message: Document) -> Document:
    """A chat's table has a row for each reaction, which quotes another's message."""
    if not message.text.endswith("”") or not re.fullmatch(_REACTION, message.text, re.DOTALL):
        return message
    file.leave_out(Cause.SYSTEM_LINE, message.text)
    return replace(message, unsaid=((0, len(message.text)),))


def _turns(file: RawFile, text: str, layout: Layout) -> Iterator[tuple[str, str, dict[str, str]]]:
    """Each turn's label, speech and fields. What nobody said goes into the next turn's label."""
    days = list(DAY_LINE.finditer(text))
    marks = sorted([*speakers_labels(layout, text), *days], key=re.Match.start)
    if not marks:
        return
    opening = _tidy(unwrap(file, text[: marks[0].start()]))
    day = "" if layout.is_export else _dated_line(opening)
    if sum(len(line) for line in opening.split("\n") if not is_open(line)) > 200:
        yield "", opening, {"date": day}  # An introduction, rather than a heading.
        opening = ""
    aside = [opening] if opening else []
    for number, (mark, after) in enumerate(zip(marks, [*marks[1:], None], strict=True)):
        if number % 500 == 0:
            file.tick(number / len(marks))
        written = text[mark.end() : after.start() if after else None]
        label, speech, found = " ".join(mark[0].split()), _tidy(written), mark.groupdict("")
        day = label if mark.re is DAY_LINE else found.get("date") or found.get("later_date") or day
        # iMessage has a reply twice: indented under what it answers, and in its own place.
        is_copy = layout.is_export and mark[0].startswith("\n    ") and marks[0][0][1] != " "
        if is_copy or (not found.get("speaker") and (layout.is_export or not speech)):
            aside.append(f"{label} {speech}".strip())
            continue
        for line in aside:
            file.leave_out(Cause.SYSTEM_LINE, line)
        file.remark(Cause.LABEL, label)
        speech, following = _without_clerk(speech, layout)
        label += " " * (not label.endswith("："))
        if placeholder := _PLACEHOLDER.match(speech):
            file.leave_out(Cause.SYSTEM_LINE, placeholder[0])
            label, speech = label + placeholder[0], speech[placeholder.end() :]
        elif "\n" in speech and not layout.is_export:
            # A label on the speech's first line took up some of its width.
            margin = label * (not written.lstrip(" \t").startswith("\n"))
            speech = unwrap(file, margin + speech)[len(margin) :]
        fields = {"speaker": found.get("speaker", "").strip(), "time": found.get("time", "")}
        yield "\n".join([*aside, label]), speech, {**fields, "date": day}
        aside = following
    file.leave_out(Cause.FRONT_MATTER, " ".join(aside))


def _without_clerk(speech: str, layout: Layout) -> tuple[str, list[str]]:
    """The speech, and the lines at its end that belong between turns."""
    lines = speech.split("\n")
    appendix = _APPENDIX.search(speech)
    end = speech.count("\n", 0, appendix.start()) if appendix else len(lines)
    while end > 1 and not layout.is_export and _CLERKS_LINE.fullmatch(lines[end - 1]):
        end -= 1
    return "\n".join(lines[:end]), lines[end:]


def _dated_line(heading: str) -> str:
    return next((line for line in heading.split("\n")[:20] if iso_dates([line[:100]])), "")


def _tidy(text: str) -> str:
    return "\n".join(filter(None, map(str.strip, text.replace("\t", " ").splitlines())))
