"""Files as users have them, turned into documents. Format libraries load when first needed."""

from assocviewer.reading.corpus import preview_table, read_documents
from assocviewer.reading.lists import read_rows, read_word_list
from assocviewer.reading.options import FileOptions, ReadOptions
from assocviewer.reading.preview import AmbiguousTable, SheetPreview, TablePreview
from assocviewer.reading.report import ReadFile, Report, SkippedFile
from assocviewer.reading.sources import SourceFile, list_files

__all__ = [
    "AmbiguousTable",
    "FileOptions",
    "ReadFile",
    "ReadOptions",
    "Report",
    "SheetPreview",
    "SkippedFile",
    "SourceFile",
    "TablePreview",
    "list_files",
    "preview_table",
    "read_documents",
    "read_rows",
    "read_word_list",
]
