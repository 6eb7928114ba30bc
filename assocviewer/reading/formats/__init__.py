"""The table of formats. A new format is a module here, and a line in `FORMATS`."""

from collections.abc import Callable
from dataclasses import dataclass

from assocviewer.base.messages import InputError
from assocviewer.reading.archives import COMPOUND_FILE, ZIP
from assocviewer.reading.file import Content, RawFile, suffix
from assocviewer.reading.formats import (
    delimited,
    docx,
    html,
    pdf,
    records,
    spreadsheets,
    subtitles,
    text,
)
from assocviewer.reading.tables import TablePreview

_OTHER_DOCUMENTS = ("doc", "rtf", "odt", "pages", "jtd", "epub", "ppt", "pptx", "xml")
_NOT_TEXT = (
    COMPOUND_FILE,
    ZIP,
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"\x1f\x8b",
    b"\xfd7zXZ",
)


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    read: Callable[[RawFile], Content]
    recognises: Callable[[RawFile], bool] | None = None
    """Tells the format by its content, in a file that is named as text or CSV."""
    preview: Callable[[RawFile], TablePreview] | None = None
    """Only tables have one."""
    is_packed: bool = False
    """The file's size says little about how much text it holds."""


def _is_unreadable(file: RawFile) -> bool:
    return suffix(file.name) in _OTHER_DOCUMENTS or file.data.startswith(_NOT_TEXT)


def _refuse(file: RawFile) -> Content:
    raise InputError("This kind of file is not read. Save its text as plain text or docx.")


TEXT = Format(("", "txt", "text", "utf8", "sjis", "euc", "jis"), text.read)
# Many systems export delimited text under the name .xls.
DELIMITED = Format(
    ("csv", "tsv", "tab", "xls"), delimited.read, delimited.recognises, delimited.preview
)
SPREADSHEET = Format(
    ("xlsx", "xlsm", "ods"),
    spreadsheets.read,
    spreadsheets.recognises,
    spreadsheets.preview,
    is_packed=True,
)
FORMATS = (
    Format(("pdf",), pdf.read, pdf.recognises, is_packed=True),
    Format(("docx", "docm"), docx.read, is_packed=True),
    SPREADSHEET,
    Format((), _refuse, _is_unreadable),
    Format(("html", "htm", "xhtml"), html.read, html.recognises),
    Format(("md", "markdown"), html.read_markdown),
    Format(("jsonl", "ndjson", "json"), records.read, records.recognises, records.preview),
    Format(("vtt", "srt", "sbv", "ass", "ssa"), subtitles.read, subtitles.recognises),
    Format((), text.read, text.recognises),
    DELIMITED,
    TEXT,
)
"""Content is tried in this order, so binary formats come first."""
BY_SUFFIX = {ending: each for each in FORMATS for ending in each.suffixes}


def format_of(file: RawFile) -> Format:
    named = BY_SUFFIX.get(suffix(file.name), TEXT)
    if named not in (TEXT, DELIMITED):
        return named
    return next((each for each in FORMATS if each.recognises and each.recognises(file)), named)
