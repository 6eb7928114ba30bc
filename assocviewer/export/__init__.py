"""Files written for other programs."""

from assocviewer.export.graphml import write_graphml
from assocviewer.export.synonyms import write_synonyms
from assocviewer.export.tables import Table, clipboard_text, csv_text, unguarded, write_table

__all__ = [
    "Table",
    "clipboard_text",
    "csv_text",
    "unguarded",
    "write_graphml",
    "write_synonyms",
    "write_table",
]
