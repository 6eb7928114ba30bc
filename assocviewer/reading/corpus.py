"""Reading a list of files, one after another, whatever is wrong with some of them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress, silent
from assocviewer.reading import archives, limits
from assocviewer.reading.file import READING, RawFile, part_of, suffix
from assocviewer.reading.formats import format_of
from assocviewer.reading.language import with_languages
from assocviewer.reading.options import ReadOptions
from assocviewer.reading.report import ReadFile, Report, SkippedFile
from assocviewer.reading.sources import SourceFile, is_clutter, read_bytes, reason_to_skip
from assocviewer.reading.tables import AmbiguousTable, TablePreview
from assocviewer.reading.turns import with_speakers
from assocviewer.reading.unsaid import with_unsaid
from assocviewer.text.documents import Document


@dataclass(frozen=True, slots=True)
class _Entry:
    """A file or a member of an archive, not yet opened."""

    name: str
    load: Callable[[], bytes]
    progress: Progress
    problem: Message | None


def read_documents(
    files: Sequence[SourceFile], options: ReadOptions, report: Report, progress: Progress
) -> Iterator[Document]:
    """Reads lazily, and enters each file in the report before yielding its documents.

    The only fault that stops it is `AmbiguousTable`, for a table that the user named directly.
    """
    furthest = 0.0

    def rising(stage: Message, done: float) -> None:
        nonlocal furthest
        furthest = min(1.0, max(furthest, done))
        progress(stage, furthest)

    sizes = [0 if file.problem else file.size for file in files]
    for file, part in zip(files, _shares(rising, sizes), strict=True):
        for entry in _entries(file, part):
            entry.progress(READING, 0)
            may_ask = file.named and entry.name == file.name
            documents = deque(_read(entry, options, report, may_ask))
            # Each is let go in turn, since freeing a long table at once would hold the GIL.
            while documents:
                yield documents.popleft()
    progress(READING, 1.0)


def preview_table(file: SourceFile, name: str, options: ReadOptions) -> TablePreview:
    """The start of the table that the report calls `name`: `file` itself, or a member of it."""
    with naming_faults(name):
        raw = RawFile(name, bytes_of(file, name), options.for_file(name))
        if preview := format_of(raw).preview:
            return preview(raw)
    raise InputError("{name} is not a table.", name=name)


def bytes_of(file: SourceFile, name: str) -> bytes:
    """The content of what the report calls `name`, or none if it is no longer there."""
    entries = (entry for entry in _entries(file, silent) if not entry.problem)
    return next((entry.load() for entry in entries if entry.name == name), b"")


@contextmanager
def naming_faults(name: str) -> Iterator[None]:
    """For a file that is read by itself, with no report to put its faults in."""
    try:
        yield
    except Exception as error:
        raise InputError("{name}: {reason}", name=name, reason=_reason(error)) from error


def _reason(error: Exception) -> Message:
    """Format libraries raise errors of every type for a damaged file."""
    if isinstance(error, InputError):
        return error.message
    if isinstance(error, MemoryError):
        return Message("There is not enough memory to read the file.")
    return Message("The file is damaged, or is not what its name says ({cause}).", cause=error)


def _read(entry: _Entry, options: ReadOptions, report: Report, may_ask: bool) -> list[Document]:
    name = entry.name
    if entry.problem:
        report.skipped.append(SkippedFile(name, entry.problem, is_clutter=is_clutter(name)))
        return []
    try:
        file = RawFile(name, entry.load(), options.for_file(name), entry.progress)
        if not file.data:
            raise InputError("The file is empty.")
        kind = format_of(file)
        called, documents, is_book = kind.read(file)
        if not documents:
            raise InputError("The file has no text.")
        if not is_book:
            documents = with_speakers(file, with_unsaid(file, documents))
        documents = with_languages(file, documents)
    except Exception as error:
        needs_choice = isinstance(error, AmbiguousTable)
        if needs_choice and may_ask:
            raise
        report.skipped.append(SkippedFile(name, _reason(error), needs_choice))
        return []
    is_table = kind.preview is not None
    report.read.append(
        ReadFile(name, called, file.encoding, len(documents), is_table, dict(file.remarks))
    )
    return documents


def _shares(progress: Progress, sizes: list[int]) -> Iterator[Progress]:
    total, before = sum(sizes) + len(sizes), 0
    for size in sizes:
        yield part_of(progress, before / total, (size + 1) / total)
        before += size + 1


def _entries(file: SourceFile, progress: Progress) -> Iterator[_Entry]:
    return _unpacked(_Entry(file.name, partial(read_bytes, file.path), progress, file.problem))


def _unpacked(
    entry: _Entry, depth: int = 0, allowance: archives.Allowance | None = None
) -> Iterator[_Entry]:
    """The entry itself or, if it is an archive, everything in it."""
    if entry.problem or suffix(entry.name) != archives.SUFFIX:
        yield entry
        return
    try:
        if depth == limits.ARCHIVE_DEPTH:
            raise InputError("Archives are nested deeper than the limit of {limit}.", limit=depth)
        data = entry.load()
        allowance = allowance or archives.Allowance(len(data), limits.UNPACKED_BYTES)
        archive = archives.open_archive(data, allowance)
        members = archives.list_members(archive)
        if not members:
            raise InputError("The archive is empty.")
    except Exception as error:
        yield replace(entry, problem=_reason(error))
        return
    parts = _shares(entry.progress, [info.file_size for _, info in members])
    for (name, info), part in zip(members, parts, strict=True):
        load = partial(archives.read_member, archive, info, part_of(part, 0, 0))
        member = _Entry(f"{entry.name}/{name}", load, part, reason_to_skip(name))
        yield from _unpacked(member, depth + 1, allowance)
