"""What each format's reader is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from assocviewer.reading.options import FileOptions
from assocviewer.text.documents import Document

Tick = Callable[[float], None]
"""Takes the share of one file that is done. It raises to cancel."""


def no_tick(done: float) -> None:
    """For files that are read without a progress bar."""


@dataclass(frozen=True, slots=True)
class RawFile:
    """A file, or a member of an archive, in memory."""

    name: str
    data: bytes
    options: FileOptions
    tick: Tick = no_tick

    @property
    def metadata(self) -> dict[str, str]:
        folder = self.name.rpartition("/")[0]
        return {"file": self.name, "folder": folder} if folder else {"file": self.name}

    def as_documents(self, text: str, metadata: Mapping[str, str] = {}) -> list[Document]:
        """The whole file as one document, or none if it is blank."""
        if not text or text.isspace():
            return []
        return [Document(self.name, text, {**metadata, **self.metadata})]


@dataclass(frozen=True, slots=True)
class Content:
    format: str
    encoding: str | None
    documents: list[Document]
    is_table: bool = False


Rows = list[list[str]]
"""A sheet from its first row. Rows may differ in length, and cells have no outer white space."""


@dataclass(frozen=True, slots=True)
class Workbook:
    format: str
    encoding: str | None
    sheets: dict[str, Rows]
    hidden: frozenset[str] = frozenset()
    delimiter: str | None = None
