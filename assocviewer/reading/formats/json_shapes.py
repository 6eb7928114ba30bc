"""Where the records are in a JSON value, and what their fields are called."""

import re
from collections.abc import Iterator
from typing import Any

from assocviewer.reading.columns import is_sentence, is_text_name
from assocviewer.reading.file import RawFile
from assocviewer.reading.report import Cause

Record = dict[str, str]
Lists = dict[str, list[Any]]

_WRAPPER = re.compile(
    r"(?:.*\.)?(?:data|items|results|rows|list|feed|children|\w*records?"
    r"|messages|posts|tweets|turns|utterances|conversations?|segments|transcription)",
    re.IGNORECASE,
)
_ASIDES = {"message", "comment", "remarks"}
"""A wrapper may have these of its own, as in "message": "OK"."""


def records_in(file: RawFile, value: Any, is_alone: bool = False) -> Iterator[Record]:
    """An export often wraps its records, as in {"count": 2, "data": [{...}, {...}]}.

    `is_alone` says that the value is all that the file holds.
    """
    if isinstance(value, dict) and is_alone:
        value = _as_rows(value) or value
    if isinstance(value, list):
        for item in value:
            yield from records_in(file, {"text": item} if isinstance(item, list) else item)
        return
    if not isinstance(value, dict):
        value = {"text": value}
    record, lists = _flattened(value)
    wrapped = _wrapped(record, lists, is_alone) if lists and "text" not in value else []
    shared = (
        {k: v for k, v in record.items() if not (is_alone or is_sentence(v))} if wrapped else {}
    )
    for key in wrapped:
        yield from (shared | inner for inner in records_in(file, lists.pop(key)))
    if lists:
        record |= _by_key(lists)
    if wrapped:
        file.leave_out(Cause.TITLE, " ".join(v for k, v in record.items() if k not in shared))
    else:
        yield record


def _as_rows(table: dict[str, Any]) -> list[Any]:
    """The rows of a data frame that was saved by column or by key, or none if this is not one."""
    parts = list(table.values())
    if table.keys() - {"index"} == {"columns", "data"} and isinstance(table["data"], list):
        rows = (row for row in table["data"] if isinstance(row, list))
        return [dict(zip(map(str, table["columns"]), row, strict=False)) for row in rows]
    if len(parts) > 1 and all(isinstance(p, list) and len(p) == len(parts[0]) > 1 for p in parts):
        is_plain = not any(isinstance(part[0], dict | list) for part in parts)
        return [dict(zip(table, row, strict=True)) for row in zip(*parts, strict=True)] * is_plain
    if not parts or not all(isinstance(part, dict) and part for part in parts):
        return []
    if all(map(str.isdigit, parts[0])):
        keys = dict.fromkeys(key for part in parts for key in part)
        return [{name: column.get(key) for name, column in table.items()} for key in keys]
    are_alike = len(parts) > 1 and all(part.keys() & parts[0].keys() for part in parts)
    return [{"id": key, **part} for key, part in table.items()] * are_alike


def _wrapped(record: Record, lists: Lists, is_alone: bool) -> list[str]:
    """The lists that hold the records. An object with text of its own wraps none."""
    named = set(filter(is_text_name, record))
    if named - _ASIDES:
        return []
    if named or any(map(is_sentence, record.values())):
        keys = [key for key in lists if _WRAPPER.fullmatch(key) and len(lists[key]) > 1]
    else:
        keys = [key for key in lists if _WRAPPER.fullmatch(key) or is_alone]
        if is_alone and not any(_holds_text(lists[key]) for key in keys):
            return [max(keys, key=lambda key: len(lists[key]))]
    keys = [key for key in keys if _holds_text(lists[key])]
    depth = min((key.count(".") for key in keys), default=0)
    # Beside the messages, a list of people may have sentences too.
    is_named = any(map(_WRAPPER.fullmatch, keys))
    return [
        key
        for key in keys
        if key.count(".") == depth
        if not is_named or _WRAPPER.fullmatch(key) or is_text_name(key)
    ]


def _holds_text(items: list[Any]) -> bool:
    fields = _by_key({"": items[:50]})
    return any(is_text_name(k) or any(map(is_sentence, v.split("\n"))) for k, v in fields.items())


def _flattened(fields: dict[str, Any], prefix: str = "") -> tuple[Record, Lists]:
    """{"user": {"name": "Ann"}} gives "user.name". Lists of objects are set apart."""
    record: Record = {}
    lists: Lists = {}
    for key, value in fields.items():
        name = prefix + (key.strip() or "_")
        if isinstance(value, str):
            text = value
        elif isinstance(value, dict):
            inner, more = _flattened(value, f"{name}.")
            record |= inner
            lists |= more
            continue
        elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
            if key != "text":
                lists[name] = value
                continue
            # Telegram cuts a message into pieces wherever its style changes.
            text = "".join(_as_text(p.get("text") if isinstance(p, dict) else p) for p in value)
        else:
            text = _as_text(value)
        if text := text.strip():
            record[name] = text
    return record, lists


def _by_key(lists: Lists) -> Record:
    """{"tags": [{"name": "sea"}, {"name": "sky"}]} gives "tags.name", with a line for each."""
    lines: dict[str, list[str]] = {}
    for name, items in lists.items():
        for item in items:
            record, inner = _flattened({name: item})
            for key, text in (record | _by_key(inner)).items():
                lines.setdefault(key, []).append(text)
    return {key: "\n".join(texts) for key, texts in lines.items()}


def _as_text(value: Any) -> str:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return "\n".join(filter(None, map(_as_text, items)))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else value
