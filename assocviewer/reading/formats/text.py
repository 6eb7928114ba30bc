"""Text files, which may turn out to be talk, KH Coder's, Aozora's or Project Gutenberg's."""

import re

from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.formats.aozora import is_aozora, read_aozora, without_evident_ruby
from assocviewer.reading.report import Cause
from assocviewer.reading.turns import is_chat, split_turns
from assocviewer.reading.wrapping import unwrap
from assocviewer.text.documents import Document

_TAG = r"[<＜][/／]?[hｈ]\d[>＞]"
_HEADING = re.compile(
    r"(?:^|(?<=[/／][hｈ]\d[>＞])|(?<=。))[ 　]*"
    rf"([<＜][hｈ]([1-5１-５])[>＞]([^\n]*?(?={_TAG})|[^\n<]{{1,80}}$)(?:{_TAG})?)",
    re.MULTILINE | re.IGNORECASE,
)
"""Its tags are typed, so they may be in full width, or the second may be forgotten."""

_HEADER_LENGTH = 30_000
_FOOTER_LENGTH = 40_000
_FLAGS = re.MULTILINE | re.IGNORECASE

_START = re.compile(
    r"\*\*\* ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,300}\*+"
    r"|\*END[* ]THE SMALL PRINT.*",
    re.IGNORECASE,
)
_END = re.compile(r"\n[* ]{0,8}End of (?:th(?:e|is) )?(?:copyrighted )?Project Gutenberg", _FLAGS)
_FIELD = re.compile(r"^(Title|Author): *(.+(?:\n +\S.*)*)", re.MULTILINE)
_CREDIT = re.compile(
    r"\s*(?:Produced by|Transcribed (?:from|by)|(?:This )?e-?(?:text|book) (?:was )?"
    r"(?:prepared|produced) by).*(?:\n.+){0,8}",
    re.IGNORECASE,
)
_ILLUSTRATION = re.compile(r"\[Illustration(?::([^\[\]]*+))?\]")


def recognises(file: RawFile) -> bool:
    """For text that would otherwise pass for a table."""
    is_headed = _HEADING.fullmatch(file.text[:200].partition("\n")[0])
    return bool(is_headed and file.options.takes("headings")) or is_chat(file)


def read(file: RawFile) -> Content:
    text = with_line_feeds(file.text)
    if sections := split_sections(file, text):
        return Content("KH Coder", sections)
    if is_aozora(text):
        text, metadata = read_aozora(file, text)
        return Content("Aozora Bunko", file.as_documents(text.strip("\n"), metadata), is_book=True)
    if book := split_gutenberg(file, text):
        documents = file.as_documents(unwrap(file, book[0]), book[1])
        return Content("Project Gutenberg", documents, is_book=True)
    text = without_evident_ruby(file, text)
    return Content("text", split_turns(file, text) or file.as_documents(unwrap(file, text)))


def split_sections(file: RawFile, text: str) -> list[Document]:
    """KH Coder's <h1> to <h5> divide the text, and each section has those above it as fields."""
    if not ("<" in text or "＜" in text) or not file.options.takes("headings"):
        return []
    first, *parts = _HEADING.split(text)
    if not parts or (len(parts) == 4 and first.strip()):
        return []
    documents: list[Document] = []
    fields: dict[str, str] = {}
    label = ""
    for heading, level, title, body in [("", "", "", first), *zip(*[iter(parts)] * 4, strict=True)]:
        if heading:
            file.remark(Cause.HEADING, heading)
            label += f"{heading}\n"
            name = f"h{int(level)}"
            fields = {key: fields[key] for key in fields if key < name} | {name: title.strip()}
        if body := unwrap(file, without_evident_ruby(file, body)):
            name, unsaid = file.part_name(len(documents) + 1), ((0, len(label)),) if label else ()
            documents.append(Document(name, label + body, fields | file.metadata, unsaid))
            label = ""
    return documents


def split_gutenberg(file: RawFile, text: str) -> tuple[str, dict[str, str]] | None:
    """The book, and its title and author, or None if the text is not from Project Gutenberg."""
    head, tail = text[:_HEADER_LENGTH], text[-_FOOTER_LENGTH:]
    ends = [part for part in (head, tail) if "G" in part]
    if not any(name in part for part in ends for name in ("Gutenberg", "GUTENBERG")):
        return None
    start = _START.search(head)
    end = _END.search(text, max(start.end() if start else 0, len(text) - _FOOTER_LENGTH))
    if not (start or end):
        return None
    first = start.end() if start else 0
    fields = {key.lower(): " ".join(value.split()) for key, value in _FIELD.findall(head[:first])}
    if credit := _CREDIT.match(text, first):
        first = credit.end()
    book = text[first : end.start() if end else None]
    file.leave_out(Cause.FRONT_MATTER, text[:first])
    file.leave_out(Cause.FRONT_MATTER, text[first + len(book) :])
    # Underscores mark italics.
    return _ILLUSTRATION.sub(lambda found: found[1] or "", book).replace("_", ""), fields
