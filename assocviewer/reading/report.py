"""What was read, what was skipped, and what was left out of the files that were read."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import Enum
from typing import Any

from assocviewer.base.messages import Message


class Cause(Enum):
    """Why some of a file is not counted as it stands. The value says so to the user."""

    # The first group gets a notice.
    BAD_LINE = Message("Lines that are not valid JSON, left out")
    BAD_BYTE = Message("Bytes that do not fit the encoding, replaced by �")
    GUESSED_ENCODING = Message("Files whose encoding is a guess, to be named if they look garbled")
    OTHER_LANGUAGE = Message(
        "Documents in neither Japanese nor English, whose words are not analysed properly"
    )
    STRAY_ROW = Message("Rows whose text is outside the text column, left out")
    OTHER_SHEET = Message("Other sheets that hold text, left out")
    SCANNED_PAGE = Message("Pages that are only a picture, left out")
    REPLY = Message("Replies inside records, kept as a field and not counted")
    FIRST_ROW = Message("First rows that may be answers, taken for a header")
    RARE_FIELD = Message("Values of fields that hardly any record has, left out")

    JOINED_LINE = Message("Wrapped lines, joined")
    BLANK_ROW = Message("Rows with no text, left out")
    TITLE = Message("Titles and extra header rows, left out")
    TOTAL = Message("Totals and notes in tables, left out")
    SHEET = Message("Other sheets, left out")
    FRONT_MATTER = Message("Headers, licences and credits, left out")
    RUBY = Message("Readings (ruby), left out")
    EDITORS_NOTE = Message("Editors' notes and comments, left out")
    DELETED = Message("Deleted text, left out")
    PAGE_MARGIN = Message("Page numbers, headers and footers, left out")
    NAVIGATION = Message("Menus, scripts and hidden parts of pages, left out")
    CUE = Message("Subtitles' numbers and times, left out")
    REPEAT = Message("Lines that rolling captions repeat, left out")
    VERTICAL_PAGE = Message("Pages of vertical writing, read from the right")
    ENTITY = Message("Entities such as &amp;, written as characters")

    LABEL = Message("Speakers' names and times, shown but not counted")
    SYSTEM_LINE = Message("Titles, dates and system messages, shown but not counted")
    HEADING = Message("Headings, shown but not counted")
    STAGE_NOTE = Message("Stage notes, shown but not counted")
    ADDRESS = Message("Web and mail addresses, shown but not counted")
    HANDLE = Message("Handles, shown but not counted")
    FACE = Message("Kaomoji and other faces, shown but not counted")
    MARKUP = Message("HTML tags, shown but not counted")

    __hash__ = object.__hash__  # Enum's own is slow, and readers remark once for each turn.

    @property
    def needs_notice(self) -> bool:
        """Whether the user may well have meant this text to be counted."""
        causes = list(Cause)
        return causes.index(self) < causes.index(Cause.JOINED_LINE)


_METHOD = {
    (Cause.JOINED_LINE,): Message("Lines that were wrapped in mid-sentence were joined."),
    (Cause.FRONT_MATTER, Cause.EDITORS_NOTE): Message(
        "Headers, licences and editors' notes were left out."
    ),
    (Cause.RUBY,): Message("Readings (ruby) were left out."),
    (Cause.PAGE_MARGIN,): Message("Page numbers, headers and footers were left out."),
    (Cause.VERTICAL_PAGE,): Message("Vertical writing was read from right to left."),
    (Cause.NAVIGATION,): Message("Web pages' menus and contents lists were left out."),
    (Cause.TITLE,): Message("Tables' titles and extra header rows were left out."),
    (Cause.TOTAL,): Message("Tables' totals and notes were left out."),
    (Cause.CUE, Cause.REPEAT): Message(
        "Of subtitles, only the speech was read, and each line once."
    ),
    (Cause.LABEL, Cause.SYSTEM_LINE): Message(
        "Each turn of talk was a document; speakers' names, times and system messages "
        "were not counted."
    ),
    (Cause.HEADING,): Message("Headings divided the text into documents, and were not counted."),
    (Cause.STAGE_NOTE,): Message("Stage notes, such as [Applause], were not counted."),
    (Cause.ADDRESS, Cause.HANDLE, Cause.FACE, Cause.MARKUP, Cause.ENTITY): Message(
        "Addresses, handles, kaomoji and HTML markup were not counted."
    ),
}


@dataclass(slots=True)
class Amount:
    """How much of a file one cause touched."""

    count: int = 0
    characters: int = 0
    example: str = ""

    def add(self, count: int, characters: int, example: str) -> None:
        self.count += count
        self.characters += characters
        self.example = self.example or " ".join(example[:200].split())[:60]


Remarks = dict[Cause, Amount]


@dataclass(frozen=True, slots=True)
class ReadFile:
    """A file that gave documents."""

    name: str
    format: str
    """A proper name such as "Aozora Bunko" or "CSV", or "text"."""
    encoding: str | None
    """None where the format leaves no choice, as PDF does."""
    documents: int
    is_table: bool = False
    """Whether `preview_table` can show it."""
    remarks: Remarks = field(default_factory=dict)
    """What in it was left out or changed."""


@dataclass(frozen=True, slots=True)
class SkippedFile:
    """A file that gave no documents, and why."""

    name: str
    reason: Message
    needs_choice: bool = False
    """A table that can be read once the user has chosen its sheet or text columns."""
    is_clutter: bool = False
    """A picture, a lock file or the like, which nobody expects to be read."""


@dataclass
class Report:
    """Accounts for the input: its text is counted, is a field, or is entered here."""

    read: list[ReadFile] = field(default_factory=list)
    skipped: list[SkippedFile] = field(default_factory=list)

    def totals(self) -> Remarks:
        """The remarks of all the files together, the gravest cause first."""
        totals = {cause: Amount() for cause in Cause}
        for file in self.read:
            for cause, amount in file.remarks.items():
                totals[cause].add(amount.count, amount.characters, amount.example)
        return {cause: amount for cause, amount in totals.items() if amount.count}

    def notices(self) -> list[Message]:
        """One sentence for each kind of loss that the user may not have intended."""
        notices = []
        if skipped := [file for file in self.skipped if not file.is_clutter]:
            notices.append(
                Message(
                    "{files} not read. {reason}", files=_named(skipped), reason=skipped[0].reason
                )
            )
        for cause, amount in self.totals().items():
            if cause.needs_notice:
                files = _named([file for file in self.read if cause in file.remarks])
                notices.append(Message("{files}: {what}", files=files, what=said(cause, amount)))
        return notices

    def method(self) -> list[Message]:
        """Sentences for a paper's method section: one for each step that changed something."""
        totals = self.totals()
        return [text for causes, text in _METHOD.items() if not totals.keys().isdisjoint(causes)]

    def to_json(self) -> dict[str, Any]:
        return {
            "read": [
                [f.name, f.format, f.encoding, f.documents, f.is_table, _stored(f.remarks)]
                for f in self.read
            ],
            "skipped": [
                [f.name, f.reason.to_json(), f.needs_choice, f.is_clutter] for f in self.skipped
            ],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Report":
        report = cls()
        for name, kind, encoding, documents, is_table, amounts in stored["read"]:
            remarks = {Cause[cause]: Amount(**amount) for cause, amount in amounts.items()}
            report.read.append(ReadFile(name, kind, encoding, documents, is_table, remarks))
        for name, reason, *flags in stored["skipped"]:
            report.skipped.append(SkippedFile(name, Message.from_json(reason), *flags))
        return report


def said(cause: Cause, amount: Amount) -> Message:
    """A remark as one line of text."""
    if not amount.example:
        return Message("{cause} ({count:,})", cause=cause.value, count=amount.count)
    return Message(
        "{cause} ({count:,}), such as “{example}”",
        cause=cause.value,
        count=amount.count,
        example=amount.example,
    )


def _named(files: Sequence[ReadFile | SkippedFile]) -> Message | str:
    if len(files) == 1:
        return files[0].name
    return Message("{name} and {count:,} more", name=files[0].name, count=len(files) - 1)


def _stored(remarks: Remarks) -> dict[str, Any]:
    return {cause.name: asdict(amount) for cause, amount in remarks.items()}
