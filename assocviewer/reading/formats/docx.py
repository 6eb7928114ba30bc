"""Word's docx, as it reads with all tracked changes accepted, and without ruby."""

import re
from collections.abc import Iterable
from xml.parsers import expat

from assocviewer.base.messages import InputError
from assocviewer.reading.archives import COMPOUND_FILE, blocks, open_office_file
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.formats.subtitles import is_cued, read_cues
from assocviewer.reading.formats.text import split_sections
from assocviewer.reading.report import Cause
from assocviewer.reading.turns import split_turns
from assocviewer.reading.wrapping import unwrap

_PARTS = re.compile(r"word/(document|footnotes|endnotes|comments|header|footer)\d*\.xml")
_ASIDE = {"comments": Cause.EDITORS_NOTE, "header": Cause.PAGE_MARGIN, "footer": Cause.PAGE_MARGIN}
_UNSEEN = {"rt": Cause.RUBY, "del": Cause.DELETED, "moveFrom": None, "Fallback": None, "pPr": None}
"""The last three are the old place of moved text, a text box's second copy, and tab stops."""
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SPEAKER_LAST = re.compile(r"(?i)(?:content|text|内容|コンテンツ)\v(?:speaker|話者|発言者)\v\f")
_LAST_CELLS = re.compile(r"(?<![^\v\f])([^\v\f]*+\v)([^\v\f]*+\v)(?=\f)")
_RUBY_FIELD = re.compile(r"\s*EQ .*\\s\\up ?\d+\(([^()]*)\)[,;]([^()]*)\)\s*", re.DOTALL)


def read(file: RawFile) -> Content:
    if file.data.startswith(COMPOUND_FILE):
        raise InputError(
            "The file is protected by a password, or is in Word's old format. "
            "Save a copy as an ordinary docx."
        )
    archive = open_office_file(file.data)
    parts = [
        (member, found[1])
        for member in sorted(archive.infolist(), key=lambda member: member.filename)
        if (found := _PARTS.fullmatch(member.filename))
    ]
    if not parts:
        raise InputError("The file is not a Word document.")
    body = []
    for member, part in parts:
        text = _Text(file).parse(blocks(archive, member, file.progress))
        if part in _ASIDE:
            file.leave_out(_ASIDE[part], text)
        else:
            body.append(text)
    text = _speakers_first("".join(body).replace("\n\v", "\v"))
    text = text.replace("\v\f", "\n").replace("\f", "\n")
    plain = text.replace("\t", " ").replace("\v", "\n")
    if is_cued(file, plain):
        return read_cues(file, plain)
    parted = split_sections(file, plain) or split_turns(file, text)
    return Content("Word", parted or file.as_documents(unwrap(file, plain)))


def _speakers_first(text: str) -> str:
    """NVivo's table has the speaker after the speech. \\v ends a cell, and \\f a row."""
    if not (header := _SPEAKER_LAST.search(text, 0, 5_000)):
        return text
    return text[: header.end()] + _LAST_CELLS.sub(r"\2\1", text[header.end() :])


def _refuse_entities(*declaration: object) -> None:
    raise InputError("The file is not a Word document.")


class _Text:
    """Parsed as a stream, since a tree takes ten times the memory and cannot be cancelled."""

    def __init__(self, file: RawFile) -> None:
        self._file = file
        self._cause: Cause | None = None
        self.parts: list[str] = []
        self._field: list[str] = []
        self._unseen = 0
        self._into: list[str] | None = None

    def parse(self, xml: Iterable[bytes]) -> str:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.characters
        for block in xml:
            parser.Parse(block)
        parser.Parse(b"", True)
        return "".join(self.parts)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        if self._unseen or tag in _UNSEEN:
            self._cause = self._cause if self._unseen else _UNSEEN[tag]
            self._unseen += 1
        elif tag == "t":
            self._into = self.parts
        elif tag == "instrText":
            self._into = self._field
        elif tag == "fldChar":
            # Older versions of Word write ruby, base text included, as an equation field.
            if ruby := _RUBY_FIELD.fullmatch("".join(self._field)[:1_000]):
                self._file.leave_out(Cause.RUBY, ruby[1])
                self.parts.append(ruby[2])
            self._field.clear()
        elif tag == "txbxContent":
            self.parts.append("\n")
        elif tag in _CHARACTERS:
            self.parts.append(_CHARACTERS[tag])

    def end(self, name: str) -> None:
        self._into = None
        if self._unseen:
            self._unseen -= 1
        elif name.endswith(" p"):
            self.parts.append("\n")
        elif name.endswith(" tr"):
            self.parts.append("\f")
        elif name.endswith(" tc"):
            self.parts.append("\v")

    def characters(self, text: str) -> None:
        if self._into is not None:
            self._into.append(text)
        elif self._unseen and self._cause:
            self._file.leave_out(self._cause, text)
