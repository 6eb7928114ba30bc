"""Lists that users keep beside a corpus: stop words, compounds, merges and pairs."""

from pathlib import Path

from assocviewer.reading.decoding import decode
from assocviewer.reading.sources import read_bytes


def read_word_list(path: Path) -> list[str]:
    """One entry to a line."""
    return [entry for line in decode(read_bytes(path))[0].split("\n") if (entry := line.strip())]


def read_rows(path: Path) -> list[list[str]]:
    """The rows that are not blank, without trailing empty cells."""
    return [line.replace(",", "\t").split("\t") for line in read_word_list(path)]
