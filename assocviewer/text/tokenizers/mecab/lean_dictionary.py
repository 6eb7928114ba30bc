"""A temporary copy of UniDic on which MeCab finds the same words in less time.

It lacks the entries that lose to another of the same surface in every context. Context ids with
equal costs are merged and the busiest come first, so that the costs stay in the processor's cache.
An entry's features are three characters, its mark, which give its number in the original.

Entries of one surface that seldom win give way to one proxy, which costs less than any of them in
every context. So a best path with no proxy is UniDic's best path too. Where a proxy wins, the
clause is tagged again on a second copy, which has no proxies.

`scripts/plan_dictionary.py` works out which entries go, and how to number the ids.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assocviewer.base.arrays import Ints
from assocviewer.base.bundled import resource
from assocviewer.base.threads import in_threads
from assocviewer.text.tokenizers.mecab import unidic
from assocviewer.text.tokenizers.mecab.unidic import COUNT_BITS, ENTRY, WordList

PLAN = "lean_dictionary.json"
SIZE_MASK = 0xEF718F77
"""MeCab expects a word list to start with its size, masked by this."""
FIRST_DIGIT, MARK_BASE = ord("!"), 94
FIRST_PROXY = 800_000
"""The number in its mark, which is past those of UniDic's entries."""
EXACT = "exact"
"""The folder, inside the first, of the copy without proxies."""
ITEMS_AT_ONCE, ROWS_AT_ONCE = 2**16, 2**5


@dataclass(frozen=True)
class Plan:
    """Entries are numbered through `sys.dic` and then `unk.dic`."""

    lefts: Ints
    """The new number of each left id: UniDic's, and then one for each proxy, which come last."""
    rights: Ints
    """The same, but the proxies' numbers fall among the others."""
    dropped: Ints
    rare: Ints
    """The entries that proxies stand for, a surface at a time."""
    firsts: Ints
    """Where each proxy's entries start in `rare`. It takes the place of the first."""
    shifts: Ints
    """How much of each one's cost is moved from after it to before it, for a closer bound."""

    @classmethod
    def bundled(cls) -> "Plan":
        stored = json.loads(resource(PLAN).read_bytes())
        return cls(**{name: np.array(numbers, np.int32) for name, numbers in stored.items()})


def write_once(folder: Path) -> None:
    """With no room for it, MeCab uses UniDic as it is."""
    if not (folder / "sys.dic").exists():
        with suppress(OSError):
            write(folder, Plan.bundled())


def marks(numbers: Ints) -> Ints:
    """Each number as the bytes of a C string of three printable characters."""
    high, middle = numbers // MARK_BASE**2, numbers // MARK_BASE
    digits = numbers - middle * MARK_BASE | (middle - high * MARK_BASE) << 8 | high << 16
    return digits + FIRST_DIGIT * 0x010101


def unmarked(low: Ints, middle: Ints, high: Ints) -> Ints:
    """The numbers that the three characters of some marks stand for."""
    return ((high - FIRST_DIGIT) * MARK_BASE + middle - FIRST_DIGIT) * MARK_BASE + low - FIRST_DIGIT


def write(folder: Path, plan: Plan) -> None:
    known, unknown = unidic.known_words(), unidic.unknown_words()
    without_proxies = replace(plan, rare=plan.rare[:0], firsts=plan.firsts[:0])
    (folder / EXACT).mkdir()
    files = {folder / "matrix.bin": _connection_costs(plan)}
    for copy, own in ((folder, plan), (folder / EXACT, without_proxies)):
        files[copy / "sys.dic"] = _word_list(known, 0, own)
        files[copy / "unk.dic"] = _word_list(unknown, len(known), own)
    list(in_threads(lambda path: _save(path, files[path]), files))
    # MeCab refuses a folder until the last of these is there.
    for name in ("char.bin", "dicrc"):
        shutil.copyfile(unidic.FOLDER / name, folder / name)
    for name in ("matrix.bin", "char.bin", "dicrc"):
        (folder / EXACT / name).hardlink_to(folder / name)


def _save(path: Path, pieces: Iterator[NDArray[Any]]) -> None:
    with path.open("wb") as file:
        file.writelines(piece.data for piece in pieces)


def _word_list(words: WordList, first_number: int, plan: Plan) -> Iterator[NDArray[Any]]:
    proxies, is_kept = plan.rare[plan.firsts], np.ones(FIRST_PROXY, bool)
    is_kept[plan.dropped] = is_kept[plan.rare] = False
    is_kept[proxies] = True
    is_kept = is_kept[first_number : first_number + len(words)]
    places = np.cumulative_sum(is_kept, dtype=np.int32, include_initial=True)

    # The entries pass for the features too, so that a mark is in the cache with its entry.
    header, size = words.header.copy(), int(places[-1]) * ENTRY.itemsize
    header["entries"], header["entry_bytes"], header["feature_bytes"] = places[-1], 0, size
    header["left_ids"], header["right_ids"] = plan.lefts.max() + 1, plan.rights.max() + 1
    header["magic"] = (header.nbytes + words.trie.nbytes + size) ^ SIZE_MASK
    yield header

    for start in range(0, len(words.trie), ITEMS_AT_ONCE):
        yield _repointed(np.array(words.trie[start : start + ITEMS_AT_ONCE]), places)
    for start in range(0, len(words), ITEMS_AT_ONCE):
        numbers = start + np.flatnonzero(is_kept[start : start + ITEMS_AT_ONCE]).astype(np.int32)
        entries = words.entries.take(numbers)
        entries["spare"] = marks(first_number + numbers)
        own = np.flatnonzero(np.isin(proxies, first_number + numbers, kind="table"))
        at = numbers.searchsorted(proxies[own] - first_number)
        entries["spare"][at] = marks(FIRST_PROXY + own)
        entries["left"][at] = entries["right"][at] = len(plan.lefts) - len(proxies) + own
        entries["cost"][at] = -1  # So that a proxy wins the ties that one of its entries might.
        entries["left"] = plan.lefts.take(entries["left"])
        entries["right"] = plan.rights.take(entries["right"])
        entries["features"] = (places.take(numbers) + 1) * ENTRY.itemsize - ENTRY["spare"].itemsize
        yield entries


def _repointed(trie: NDArray[np.int32], places: NDArray[np.int32]) -> Ints:
    """Part of a trie, with its leaves pointing at the entries' new places."""
    leaves = np.flatnonzero(trie < 0)
    values = ~trie.take(leaves)
    starts = values >> COUNT_BITS
    starts, stops = places.take(starts), places.take(starts + (values & 2**COUNT_BITS - 1))
    trie[leaves] = ~(starts << COUNT_BITS | stops - starts)
    return trie


def _connection_costs(plan: Plan) -> Iterator[Ints]:
    """A proxy's row and column hold the least of its entries', their own costs included."""
    costs, rare = unidic.connection_costs(), unidic.entries_at(plan.rare)
    lefts, rights = (np.unique(ids, return_index=True)[1] for ids in (plan.lefts, plan.rights))
    yield np.array([len(rights), len(lefts)], costs.dtype)

    def least(rows: Ints, added: Ints) -> Ints:
        lowest = np.empty((len(plan.firsts), rows.shape[1]), costs.dtype)
        for proxy, (start, stop) in enumerate(pairwise([*plan.firsts, len(rows)])):
            sums = rows[start:stop] + added[start:stop, None]
            lowest[proxy] = sums.min(axis=0).clip(max=np.iinfo(costs.dtype).max)
        return lowest

    before_proxies = least(costs[rare["left"]], rare["cost"] + plan.shifts)
    exits, exit_of = np.unique(rare["right"], return_inverse=True)
    for table, ids in ((costs, lefts), (before_proxies, lefts - len(costs))):
        rows = ids[(ids >= 0) & (ids < len(table))]
        after_proxies = least(table.take(exits, axis=1).T.copy()[exit_of], -plan.shifts).T
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            yield np.hstack([table[some], after_proxies[some]]).take(rights, axis=1, mode="wrap")
