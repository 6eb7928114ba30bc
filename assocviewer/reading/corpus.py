"""Reading a list of files, one after another, whatever is wrong with some of them."""

from collections.abc import Iterator, Sequence

from assocviewer.errors import InputError
from assocviewer.messages import Message
from assocviewer.progress import Progress
from assocviewer.reading.content import RawFile
from assocviewer.reading.options import ReadOptions
from assocviewer.reading.plain import read_plain
from assocviewer.reading.preview import TablePreview
from assocviewer.reading.records import read_records
from assocviewer.reading.report import ReadFile, Report, SkippedFile
from assocviewer.reading.sources import SourceFile, read_bytes
from assocviewer.text.documents import Document


def read_documents(
    files: Sequence[SourceFile], options: ReadOptions, report: Report, progress: Progress
) -> Iterator[Document]:
    """Reads lazily, and enters each file in the report before yielding its documents."""
    for number, file in enumerate(files):
        progress(Message("Reading"), number / len(files))
        if file.problem:
            report.skipped.append(SkippedFile(file.name, file.problem))
            continue
        try:
            raw = RawFile(file.name, read_bytes(file.path), options.for_file(file.name))
            content = (read_records if file.name.endswith(".jsonl") else read_plain)(raw)
        except InputError as error:
            report.skipped.append(SkippedFile(file.name, error.message))
            continue
        count = len(content.documents)
        report.read.append(ReadFile(file.name, content.format, content.encoding, count))
        yield from content.documents


def preview_table(file: SourceFile, name: str, options: ReadOptions) -> TablePreview:
    """The start of the table that the report calls `name`: `file` itself, or a member of it."""
    raise InputError("{name} is not a table.", name=name)
