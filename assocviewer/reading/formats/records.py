"""JSON Lines, and JSON arrays: an object is a document, and its other fields are metadata."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from assocviewer.base.messages import InputError
from assocviewer.reading import limits
from assocviewer.reading.columns import folded, is_sentence, is_text_name, sample
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.formats.delimited import without_fence
from assocviewer.reading.formats.json_shapes import Record, records_in
from assocviewer.reading.report import Cause
from assocviewer.reading.tables import (
    TablePreview,
    Workbook,
    add_speakers,
    choose_columns,
    leave_out_row,
    metadata_keys,
    preview_workbook,
)
from assocviewer.text.documents import Document

_FIELDS = 200
_BAD_LINES = 1_000
_SLACK_NAME = "user_profile.real_name"
_SLACK_LISTS = ({"team_id", "profile.real_name"}, {"creator", "is_archived"})
_SYSTEM_TYPES = (
    *("channel_", "group_", "pinned_", "tombstone"),
    *("Channel", "GuildMember", "Recipient", "ThreadCreated"),
)
"""How Slack's and Discord's own messages are marked."""
_BETWEEN = re.compile(r"(?:[\s,\ufeff]|\](?:\s*\[(?=\s*\{))?)*+")
_ARCHIVE = r"window\.YTD\.[\w.]+ = "
"""How Twitter's archive starts."""
_START = re.compile(rf'\s*(?:{_ARCHIVE}\[|(?:\[\s*)?\{{\s*"[^"\n]+" ?:)')
_ESCAPED_BYTES = re.compile(r"(?<!\\)(?:\\u00[89a-f][0-9a-f])+")
_PROFILE = re.compile(r"(?:^|\.)(?:user|author|account|owner)\.")
_REPLIES = re.compile(r"(?:repl|comment|answer|children|messages|posts|items)\w*\.")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# Numbers are kept as they were written.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def recognises(file: RawFile) -> bool:
    return file.options.takes("turns") and _START.match(file.text, 0, 500) is not None


def read(file: RawFile) -> Content:
    records = _parse(file)
    if not records:
        return Content("JSON Lines", [])
    is_slack = file.options.takes("turns") and _as_slack(file, records)
    table = _preview(file, records)
    sheet = table.sheets[0]
    fields = [sheet.columns[n] for n in choose_columns(file, table, sheet)]
    _drop_rare_fields(file, records, fields)
    if not any(map(_REPLIES.search, fields)):
        _remark_on_replies(file, records, sheet.columns)
    is_chat = is_slack or (file.options.takes("turns") and "author.name" in sheet.columns)
    common, documents = file.metadata, []
    for number, record in enumerate(records, 1):
        body = "\n".join([record.pop(field) for field in fields if field in record])
        if body:
            if "file" in record or "folder" in record:
                record = dict(zip(metadata_keys(list(record)), record.values(), strict=True))
            record.update(common)
            unsaid: tuple[tuple[int, int], ...] = ()
            body = body if body.isprintable() else with_line_feeds(body)
            if is_chat and _is_system_message(record):
                file.remark(Cause.SYSTEM_LINE, body)
                unsaid = ((0, len(body)),)
            documents.append(Document(file.part_name(number), body, record, unsaid))
        else:
            leave_out_row(file, (record[key] for key in record if not _PROFILE.search(key)))
        if number % 500 == 0:
            file.tick(0.7 + 0.3 * number / len(records))
    add_speakers(file, documents, sheet.columns, "user" if is_slack else "")
    return Content("JSON Lines", documents)


def preview(file: RawFile) -> TablePreview:
    return _preview(file, _parse(file))


def _preview(file: RawFile, records: list[Record]) -> TablePreview:
    """The records as a table whose first row names their fields."""
    some = sample(records, 0)
    fields = list(dict.fromkeys(field for record in some for field in record))[:_FIELDS]
    for wanted in (*file.options.text_columns, "text"):
        if wanted not in fields and any(wanted in record for record in records):
            fields.append(wanted)
    rows = [fields, *([record.get(field, "") for field in fields] for record in some)]
    book = Workbook("JSON Lines", {"": rows})
    table = preview_workbook(book, replace(file.options, header_row=1, without=("header-rows",)))
    likely = _likeliest(fields, table.sheets[0].candidates, some)
    return replace(table, sheets=(replace(table.sheets[0], candidates=tuple(likely)),))


def _likeliest(fields: list[str], candidates: Sequence[str], some: list[Record]) -> list[str]:
    """A post's text, and not its author's profile, its hashtags or the posts that it quotes."""
    # By convention "text" is the text, however long the other fields are.
    if text := [field for field in fields if folded(field) == "text"]:
        return text[:1]
    likely = [
        field
        for field in candidates
        if "." not in field or _has_sentences(field, some)
        if not _PROFILE.search(field)
    ] or list(candidates)
    depth = min((field.count(".") for field in likely if is_text_name(field)), default=None)
    return [field for field in likely if depth is None or field.count(".") <= depth]


def _has_sentences(field: str, records: list[Record]) -> bool:
    return any(is_sentence(record.get(field, "").partition("\n")[0]) for record in records)


def _remark_on_replies(file: RawFile, records: list[Record], fields: Sequence[str]) -> None:
    for field in filter(_REPLIES.search, fields):
        if not _PROFILE.search(field) and _has_sentences(field, records):
            for record in records:
                file.leave_out(Cause.REPLY, f"{field}: {record[field]}" if field in record else "")


def _as_slack(file: RawFile, records: list[Record]) -> bool:
    """Whether these are Slack's messages. If so, they are left with the fields worth having."""
    first = records[0]
    if any(keys <= first.keys() for keys in _SLACK_LISTS):
        raise InputError("This is Slack's list of people or channels, and holds no messages.")
    if first.get("type") != "message" or "ts" not in first:
        return False
    names = {r["user"]: r[_SLACK_NAME] for r in records if _SLACK_NAME in r and "user" in r}
    for record in records:
        user = record.get("user") or record.get("username", "")
        kept = {key: record[key] for key in record if key in ("text", "ts", "thread_ts", "subtype")}
        record.clear()
        record.update(kept, user=names.get(user, user))
    return True


def _is_system_message(record: Record) -> bool:
    return record.get("subtype", record.get("type", "")).startswith(_SYSTEM_TYPES)


def _drop_rare_fields(file: RawFile, records: list[Record], text_fields: list[str]) -> None:
    """Each field costs memory for every document, so ids that are used as keys cannot be kept."""
    uses = Counter(chain.from_iterable(records))
    if len(uses) <= _FIELDS:
        return
    rare = {field for field, count in uses.items() if count * 100 < len(records)}
    for record in records:
        for field in rare.intersection(record).difference(text_fields):
            file.remark(Cause.RARE_FIELD, f"{field}: {record.pop(field)}")


def _parse(file: RawFile) -> list[Record]:
    records: list[Record] = []
    text = without_fence(file.text).rstrip()
    if opening := re.match(_ARCHIVE, text):
        text = text[opening.end() :]
    if '"timestamp_ms"' in text[:5_000] and '"sender_name"' in text[:5_000]:
        text = _ESCAPED_BYTES.sub(_as_meant, text)
    mend = _ESCAPED_SURROGATE.search(text) is not None
    for value, start, end in _values(file, text):
        is_alone = end == len(text) and not text[:start].strip()
        for record in records_in(file, value, is_alone):
            if whole := record.pop("extended_tweet.full_text", ""):
                record["text"] = whole  # Twitter cuts "text" at 140 characters.
            records.append({_whole(k): _whole(v) for k, v in record.items()} if mend else record)
            if len(records) % 200 == 0:
                limits.check_rows(len(records))
                file.tick(0.7 * end / len(text))
    return records


def _values(file: RawFile, text: str) -> Iterator[tuple[Any, int, int]]:
    """Each value and its span, whether they stand one to a line, spread out or in an array."""
    opening = re.match(r"\s*\[(?=\s*\{)", text)
    position, faults, is_any_good = opening.end() if opening else 0, [], False
    while (start := _BETWEEN.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            faults.append((error.lineno, error.msg))
            if len(faults) > _BAD_LINES:
                break
            position = _next_record(text, start)
            file.remark(Cause.BAD_LINE, text[start:position])
        else:
            is_any_good = True
            yield value, start, position
    if faults and (len(faults) > _BAD_LINES or not is_any_good):
        line, cause = faults[0]
        raise InputError("Line {line} is not valid JSON ({cause}).", line=line, cause=cause)


def _next_record(text: str, start: int) -> int:
    """Where a line next opens an object, indented as the one at `start` is."""
    indent = text[text.rfind("\n", 0, start) + 1 : start]
    found = text.find(f"\n{indent if indent.isspace() else ''}{{", start)
    return found if found >= 0 else len(text)


def _as_meant(escapes: re.Match[str]) -> str:
    """Messenger and Instagram escape each byte of UTF-8 as if it were a character."""
    return bytes.fromhex(escapes[0].replace("\\u00", "")).decode(errors="replace")


def _whole(text: str) -> str:
    """Without any half of an emoji, which an export that cuts text short may leave."""
    return text.encode(errors="ignore").decode()
