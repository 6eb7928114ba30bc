"""Documents to tokens: cut into shards, scanned in parallel, and put together in order."""

import re
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing
from itertools import compress, repeat
from typing import Any, NamedTuple

import numpy as np

from assocviewer.base.arrays import Growing, Ints
from assocviewer.base.cache import Cache, digest, flattened, restored
from assocviewer.base.messages import InputError
from assocviewer.base.threads import CORES
from assocviewer.text.documents import Document
from assocviewer.text.lexicon import Key, Lexicon
from assocviewer.text.tokenizers import FOR_OTHER_LANGUAGES, STANDARD, TOKENIZERS, Scan, scan
from assocviewer.text.tokenizers.protocol import Keys
from assocviewer.text.tokens import Tokens
from assocviewer.text.workers import Workers

SHARD_BYTES = 800_000
TEXT_LIMIT = 2 * 10**9
PIECE = re.compile(
    rb"(?s).{1,%d}\n|.{1,%d}\xe3\x80\x82|.{1,%d} |.{1,%d}(?![\x80-\xbf])" % ((SHARD_BYTES,) * 4)
)
"""Part of a long document: up to a line's end, else a 。, a space or any character's end."""
NOT_A_WORD, UNSEEN = -1, -2
BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
COLUMN_TYPES = {
    "entries": np.int32,
    "starts": np.uint32,
    "lengths": np.uint16,
    "sentence_bounds": np.int64,
    "sentence_starts": np.uint32,
    "sentence_stops": np.uint32,
}


class Shard(NamedTuple):
    said: bytes
    """The text, with a space for each byte that gives no tokens."""
    tokenizer: str


def tokenize(
    documents: Iterable[Document],
    *,
    tokenizer: str = STANDARD,
    earlier: Tokens | None = None,
    parallel: bool = False,
    cache: Cache | None = None,
    check: Callable[[], None] = lambda: None,
) -> Tokens:
    """`earlier` holds the tokens of the first documents, if known. `check` may raise to cancel."""
    builder = _Builder(tokenizer, earlier)
    shards = _shards(documents, builder)
    with closing(_scans(shards, parallel, cache or Cache(None), check)) as scans:
        for shard, result in scans:
            builder.add_shard(shard, result)
            check()
    return builder.build()


class _Rows:
    """The lexicon's row for each key that has been met."""

    def __init__(self) -> None:
        self._numbered = np.empty(0, np.int32)
        self._spelt: dict[Key, int] = {}

    def of(self, keys: Keys) -> Ints:
        spelt = np.fromiter(map(self._spelt.get, keys.spellings, repeat(UNSEEN)), np.int32)
        rows = np.empty(len(keys.numbers), np.int32)
        is_spelt = keys.numbers < 0
        rows[is_spelt] = spelt[~keys.numbers[is_spelt]]
        rows[~is_spelt] = self._reaching(keys.numbers)[keys.numbers[~is_spelt]]
        return rows

    def enter(self, keys: list[Key], rows: Ints) -> None:
        is_spelt = np.fromiter(map(isinstance, keys, repeat(str)), bool, len(keys))
        self._spelt.update(zip(compress(keys, is_spelt), rows[is_spelt].tolist(), strict=True))
        numbers = np.fromiter(compress(keys, ~is_spelt), np.int32)
        self._reaching(numbers)[numbers] = rows[~is_spelt]

    def _reaching(self, numbers: Ints) -> Ints:
        if (lacking := numbers.max(initial=-1) + 1 - len(self._numbered)) > 0:
            self._numbered = np.pad(self._numbered, (0, lacking), constant_values=UNSEEN)
        return self._numbered


class _Builder:
    """Takes documents and shards in order. Earlier tokens stand for the first shards."""

    def __init__(self, tokenizer: str, earlier: Tokens | None) -> None:
        self.tokenizer = tokenizer
        self.text = Growing(np.uint8)
        self.scanned = 0 if earlier is None else len(earlier.text)
        self._names: list[str] = []
        self._metadata: dict[str, list[str]] = defaultdict(list)
        self._document_bounds = [0]
        self._columns = {name: Growing(kind) for name, kind in COLUMN_TYPES.items()}
        self._extend(**{"sentence_bounds": [0]} if earlier is None else vars(earlier))
        self._token_count = 0 if earlier is None else len(earlier)
        self._lexicons = [Lexicon.of([], []) if earlier is None else earlier.lexicon]
        self._rows = _Rows()
        self._rows.enter(self._lexicons[0].keys, np.arange(len(self._lexicons[0])))

    def add_document(self, document: Document, text: bytes) -> None:
        if len(self.text) + len(text) > TEXT_LIMIT:
            raise InputError("The corpus is over the limit of {limit} GB of text.", limit=2)
        for name, value in document.metadata.items():
            self._padded(self._metadata[name]).append(value)
        self._names.append(document.name)
        self.text.extend(np.frombuffer(text, np.uint8))
        self._document_bounds.append(len(self.text))

    def add_shard(self, shard: Shard, result: Scan) -> None:
        entries = self._rows_of(result.keys, shard.tokenizer).take(result.ids)
        is_word = entries != NOT_A_WORD
        starts = np.cumsum(result.steps, dtype=np.uint32)[is_word]
        cuts = np.concatenate([[0], result.sentence_ends, [len(shard.said)]]).astype(np.uint32)
        bounds = np.searchsorted(starts, cuts)
        sentences = np.flatnonzero(np.diff(bounds))
        self._extend(
            entries=entries[is_word],
            starts=starts + self.scanned,
            lengths=result.lengths[is_word],
            sentence_bounds=bounds[sentences + 1] + self._token_count,
            sentence_starts=cuts[sentences] + self.scanned,
            sentence_stops=cuts[sentences + 1] + self.scanned,
        )
        self._token_count += len(starts)
        self.scanned += len(shard.said)

    def build(self) -> Tokens:
        columns: dict[str, Any] = {name: column.array for name, column in self._columns.items()}
        return Tokens(
            **columns,
            tokenizer=self.tokenizer,
            text=self.text.array,
            lexicon=Lexicon.joined(self._lexicons),
            document_text_bounds=np.array(self._document_bounds),
            document_names=self._names,
            metadata={name: self._padded(column) for name, column in self._metadata.items()},
        )

    def _rows_of(self, keys: Keys, tokenizer: str) -> Ints:
        """A key gets a row of the lexicon when it first appears."""
        rows = self._rows.of(keys)
        new = keys.listed(unseen := np.flatnonzero(rows == UNSEEN))
        entries = TOKENIZERS[tokenizer].describe(new)
        is_word = np.fromiter(map(bool, entries), bool, len(entries))
        known = sum(map(len, self._lexicons))
        rows[unseen] = np.where(is_word, known + np.cumsum(is_word) - 1, NOT_A_WORD)
        self._rows.enter(new, rows[unseen])
        self._lexicons.append(Lexicon.of([*compress(new, entries)], [*filter(None, entries)]))
        return rows

    def _extend(self, **parts: Any) -> None:
        for name in COLUMN_TYPES.keys() & parts.keys():
            self._columns[name].extend(parts[name])

    def _padded(self, column: list[str]) -> list[str]:
        column += [""] * (len(self._names) - len(column))
        return column


def _shards(documents: Iterable[Document], builder: _Builder) -> Iterator[Shard]:
    pending, tokenizer = bytearray(), builder.tokenizer
    for document in documents:
        text = _encoded(document.text + "\n")
        builder.add_document(document, text)
        if len(builder.text) <= builder.scanned:
            continue
        is_foreign = document.foreign and builder.tokenizer == STANDARD
        own = FOR_OTHER_LANGUAGES if is_foreign else builder.tokenizer
        if pending and own != tokenizer:
            yield Shard(bytes(pending), tokenizer)
            pending.clear()
        tokenizer, said = own, _said(document) if document.unsaid else text
        for piece in [said] if len(said) <= SHARD_BYTES else PIECE.findall(said):
            pending += piece
            if _ends_shard(piece, len(pending)):
                yield Shard(bytes(pending), tokenizer)
                pending.clear()
    if pending:
        yield Shard(bytes(pending), tokenizer)


def _ends_shard(piece: bytes, size: int) -> bool:
    """The text itself decides the cuts, so an edit leaves the other shards cached."""
    is_cut = size > SHARD_BYTES / 2 and zlib.crc32(piece[:4096]) % SHARD_BYTES < len(piece)
    return is_cut or size > 1.5 * SHARD_BYTES or not piece.endswith(b"\n")


def _said(document: Document) -> bytes:
    """A line break stays, even in what was not said."""
    text, pieces, done = document.text, list[bytes](), 0
    for start, stop in sorted(document.unsaid):
        unsaid = _encoded(text[max(start, done) : stop])
        pieces += _encoded(text[done:start]), unsaid.translate(BLANKS)
        done = max(done, start, stop)
    return b"".join([*pieces, _encoded(text[done:]), b"\n"])


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _scans(
    shards: Iterator[Shard], parallel: bool, cache: Cache, check: Callable[[], None]
) -> Generator[tuple[Shard, Scan], None, None]:
    """Each shard with its scan, in order, keeping a few ahead so that no worker waits."""
    pending: deque[tuple[Shard, str, Scan | Future[Scan]]] = deque()

    def oldest() -> tuple[Shard, Scan]:
        shard, key, result = pending.popleft()
        if isinstance(result, Future):
            while not wait([result], timeout=0.05).done:
                check()
            result = result.result()
            cache.store(key, flattened(result))
        return shard, result

    with ExitStack() as stack:
        workers = None
        if parallel:
            stack.callback(cache.trim)  # A cancelled load leaves its shards too.
        for shard in shards:
            key = digest("scan", *shard)
            if not parallel:
                yield shard, scan(*shard)
            elif stored := cache.load(key):
                pending.append((shard, key, restored(Scan, stored)))
            else:
                workers = workers or stack.enter_context(closing(Workers()))
                pending.append((shard, key, workers.submit(*shard)))
            if len(pending) > 3 * CORES:
                yield oldest()
        while pending:
            yield oldest()
