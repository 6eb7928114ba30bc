"""Put scanned shards together into one corpus."""

from collections import defaultdict
from itertools import repeat

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.text.documents import Document
from assocviewer.text.entries import Entry
from assocviewer.text.lexicon import Lexicon, describe
from assocviewer.text.scanning import Scan
from assocviewer.text.tokens import Tokens

NOT_A_WORD, UNSEEN = -1, -2
COLUMN_TYPES = {
    "text": np.uint8,
    "entries": np.int32,
    "starts": np.uint32,
    "lengths": np.uint16,
    "sentence_bounds": np.int64,
    "sentence_starts": np.uint32,
    "sentence_stops": np.uint32,
}


class TokensBuilder:
    """Takes documents and shards in order. An earlier corpus stands for the first shards."""

    def __init__(self, earlier: Tokens | None = None) -> None:
        self._columns: dict[str, list[Ints]] = {
            name: [np.empty(0, kind)] for name, kind in COLUMN_TYPES.items()
        }
        self._columns["sentence_bounds"] = [np.zeros(1, np.int64)]
        self._keys: list[str] = []
        self._entries: list[Entry] = []
        self._names: list[str] = []
        self._metadata: dict[str, list[str]] = defaultdict(list)
        self._document_bounds = [0]
        self._token_count = self._scanned_size = 0
        if earlier is not None:
            self._columns = {name: [getattr(earlier, name)] for name in COLUMN_TYPES}
            self._keys, self._entries = list(earlier.lexicon.keys), earlier.lexicon.entries()
            self._token_count, self._scanned_size = len(earlier), len(earlier.text)
        self._rows = {key: row for row, key in enumerate(self._keys)}

    @property
    def text_size(self) -> int:
        return self._document_bounds[-1]

    @property
    def is_scanned(self) -> bool:
        """Whether the shards so far cover all the documents so far."""
        return self.text_size <= self._scanned_size

    def add_document(self, document: Document, size: int) -> None:
        for name, value in document.metadata.items():
            column = self._metadata[name]
            if len(column) < len(self._names):
                column += [""] * (len(self._names) - len(column))
            column.append(value)
        self._names.append(document.name)
        self._document_bounds.append(self._document_bounds[-1] + size)

    def add_shard(self, text: bytes, scan: Scan) -> None:
        entries = self._rows_of(scan.keys).take(scan.entries)
        is_word = entries != NOT_A_WORD
        starts = scan.starts[is_word]
        cuts = np.concatenate([[0], scan.sentence_ends, [len(text)]]).astype(np.uint32)
        bounds = np.searchsorted(starts, cuts)
        sentences = np.flatnonzero(np.diff(bounds))
        parts = {
            "text": np.frombuffer(text, np.uint8),
            "entries": entries[is_word],
            "starts": starts + self._scanned_size,
            "lengths": scan.lengths[is_word],
            "sentence_bounds": bounds[sentences + 1] + self._token_count,
            "sentence_starts": cuts[sentences] + self._scanned_size,
            "sentence_stops": cuts[sentences + 1] + self._scanned_size,
        }
        for name, part in parts.items():
            self._columns[name].append(part)
        self._scanned_size += len(text)
        self._token_count += len(starts)

    def build(self) -> Tokens:
        """Can be called once: each column's pieces are freed as soon as they are joined."""
        return Tokens(
            **{name: np.concatenate(self._columns.pop(name)) for name in COLUMN_TYPES},
            lexicon=Lexicon.of(self._keys, self._entries),
            document_text_bounds=np.array(self._document_bounds),
            document_names=self._names,
            metadata={
                name: column + [""] * (len(self._names) - len(column))
                for name, column in self._metadata.items()
            },
        )

    def _rows_of(self, keys: list[str]) -> Ints:
        rows = np.fromiter(map(self._rows.get, keys, repeat(UNSEEN)), np.int32, len(keys))
        for index in np.flatnonzero(rows == UNSEEN).tolist():
            key = keys[index]
            entry = describe(key)
            rows[index] = self._rows[key] = NOT_A_WORD if entry is None else len(self._keys)
            if entry is not None:
                self._keys.append(key)
                self._entries.append(entry)
        return rows
