"""A temporary copy of UniDic on which MeCab finds the same words in less time.

It lacks the entries that lose to another of the same surface in every context. Context ids with
equal costs are merged and the busiest come first, so that the costs stay in the processor's cache.
An entry's features are one character, its mark, which gives its number in the original.
`scripts/plan_dictionary.py` works out which entries to drop and how to number the ids.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.bundled import resource
from assocviewer.text import unidic
from assocviewer.text.mecab import FIRST_MARK
from assocviewer.text.unidic import COUNT_BITS, WordList

PLAN = "lean_dictionary.json"
SIZE_MASK = 0xEF718F77


@dataclass(frozen=True)
class Plan:
    lefts: Ints
    """The new number of each left id."""
    rights: Ints
    dropped: Ints
    """Entries of `sys.dic`, ascending."""

    @classmethod
    def bundled(cls) -> "Plan":
        stored = json.loads(resource(PLAN).read_bytes())
        return cls(**{name: np.array(numbers) for name, numbers in stored.items()})


@contextmanager
def lean_dictionary() -> Iterator[Path]:
    """Gives its folder."""
    with TemporaryDirectory(prefix="assocviewer-", ignore_cleanup_errors=True) as name:
        _write(Path(name), Plan.bundled())
        yield Path(name)


def _write(folder: Path, plan: Plan) -> None:
    known, unknown = unidic.known_words(), unidic.unknown_words()
    _write_words(folder / "sys.dic", known, FIRST_MARK, plan, plan.dropped)
    _write_words(folder / "unk.dic", unknown, FIRST_MARK + len(known), plan, plan.dropped[:0])
    _write_costs(folder / "matrix.bin", plan)
    for name in ("char.bin", "dicrc"):
        shutil.copyfile(unidic.FOLDER / name, folder / name)


def _write_words(path: Path, words: WordList, first_mark: int, plan: Plan, dropped: Ints) -> None:
    header = words.header.copy()
    marks = _as_c_strings(np.arange(first_mark, first_mark + len(words), dtype=np.uint32))
    trie_end = header.nbytes + words.trie.nbytes
    content = np.empty(trie_end + words.entries.nbytes + marks.nbytes, np.uint8)
    header["magic"], header["feature_bytes"] = len(content) ^ SIZE_MASK, marks.nbytes
    header["left_ids"], header["right_ids"] = plan.lefts.max() + 1, plan.rights.max() + 1
    content[: header.nbytes] = header.view(np.uint8)
    content[-marks.nbytes :] = marks.ravel()

    trie = content[header.nbytes : trie_end].view(np.int32)
    entries = content[trie_end : -marks.nbytes].view(unidic.ENTRY)
    trie[:] = words.trie
    entries.view("V16")[:] = words.entries.view("V16")
    entries["left"] = plan.lefts.take(entries["left"])
    entries["right"] = plan.rights.take(entries["right"])
    entries["features"] = np.arange(0, marks.size, marks.shape[1])
    _drop(trie[::2], entries.view("V16"), dropped)
    path.write_bytes(content.data)


def _drop(bases: Ints, entries: Ints, dropped: Ints) -> None:
    """Close the gaps among the entries, and point the trie's leaves at what remains."""
    kept = np.ones(len(entries), bool)
    kept[dropped] = False
    entries[: len(entries) - len(dropped)] = entries[kept]
    places = np.concatenate([[0], np.cumsum(kept, dtype=np.int32)])
    leaves = np.flatnonzero(bases < 0)
    values = ~bases[leaves]
    starts = values >> COUNT_BITS
    starts, stops = places.take(starts), places.take(starts + (values & 2**COUNT_BITS - 1))
    bases[leaves] = ~(starts << COUNT_BITS | stops - starts)


def _as_c_strings(codes: Ints) -> Ints:
    """A row for each character beyond the basic plane: its four UTF-8 bytes and a zero."""
    rows = np.zeros((len(codes), 5), np.uint8)
    rows[:, :4] = np.frombuffer(str(codes.data, "utf-32-le").encode(), np.uint8).reshape(-1, 4)
    return rows


def _write_costs(path: Path, plan: Plan) -> None:
    costs = unidic.connection_costs()
    lefts, rights = (np.unique(ids, return_index=True)[1] for ids in (plan.lefts, plan.rights))
    content = np.empty(2 + len(lefts) * len(rights), "<i2")
    content[:2] = len(rights), len(lefts)
    for row, left in zip(content[2:].reshape(len(lefts), -1), lefts.tolist(), strict=True):
        costs[left].take(rights, out=row, mode="wrap")
    path.write_bytes(content.data)
