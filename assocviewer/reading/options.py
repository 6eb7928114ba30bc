"""The user's choices about how files are read."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from assocviewer.base.messages import InputError, Message

STEPS = {
    "wrapping": Message("Join lines that were wrapped in mid-sentence"),
    "turns": Message("Divide transcripts and chats by speaker"),
    "stage-notes": Message("Leave out stage notes, such as [Applause]"),
    "links": Message("Leave out addresses, handles, faces and tags"),
    "headings": Message("Divide text at KH Coder's headings"),
    "header-rows": Message("Leave out tables' extra header rows, totals and notes"),
    "navigation": Message("Leave out web pages' menus and contents lists"),
    "pdf-layout": Message("Follow ruby, vertical writing and columns in PDFs"),
}
"""What reading does of its own accord, by the names that `FileOptions.without` takes."""
ADDED_STEPS = tuple(step for step in STEPS if step != "wrapping")
"""Off in a project of release 0.2.0, whose documents must stay the same."""


@dataclass(frozen=True)
class FileOptions:
    """How one file is read. Whatever is None or empty is detected."""

    encoding: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    """Counts from 1. 0 means that the table has no header."""
    text_columns: tuple[str, ...] = ()
    """Names of columns or JSON fields. A column may also be given by its number, from 1."""
    without: tuple[str, ...] | None = None
    """The `STEPS` that are switched off."""

    def __post_init__(self) -> None:
        if self.header_row is not None and self.header_row < 0:
            raise InputError("The header row must be 1 or more, or 0 for a table with no header.")
        if self.encoding is not None:
            try:
                "a".encode(self.encoding)
            except (LookupError, ValueError):
                raise InputError(
                    "There is no encoding called {encoding}. Try utf-8, cp932 or euc-jp.",
                    encoding=self.encoding,
                ) from None

    def takes(self, step: str) -> bool:
        """Whether one of the `STEPS` is on."""
        return step not in (self.without or ())


@dataclass(frozen=True)
class ReadOptions:
    """How a corpus is read: the choices for every file, and those for single files."""

    common: FileOptions = FileOptions()
    by_file: Mapping[str, FileOptions] = field(default_factory=dict, hash=False)
    """Keyed by the names in the report."""

    def for_file(self, name: str) -> FileOptions:
        """The file's own choices, with the common ones wherever it has none."""
        if name not in self.by_file:
            return self.common
        chosen = {k: v for k, v in vars(self.by_file[name]).items() if v is not None}
        columns = chosen.pop("text_columns") or self.common.text_columns
        return replace(self.common, text_columns=columns, **chosen)

    def detecting_encodings(self, names: Collection[str] | None = None) -> "ReadOptions":
        """Without the common encoding, nor that of the files called `names`, or of any file."""
        by_file = {
            name: replace(own, encoding=None) if names is None or name in names else own
            for name, own in self.by_file.items()
        }
        return ReadOptions(replace(self.common, encoding=None), by_file)
