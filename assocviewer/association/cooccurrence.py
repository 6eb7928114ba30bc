"""The co-occurrence counts C, and the informativeness ap that follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from assocviewer.arrays import Floats, Ints, freeze
from assocviewer.association.table import CELLS_AT_ONCE, Table, blocks, stack
from assocviewer.association.threads import in_threads
from assocviewer.association.windows import COUNTING, Window, count_rows
from assocviewer.progress import Progress, silent
from assocviewer.text.corpus import Corpus

__all__ = ["Cooccurrence", "Window", "count", "extend"]


@dataclass(frozen=True, eq=False)
class Cooccurrence:
    window: Window
    counts: Table
    """Symmetric, with an empty diagonal."""
    totals: Floats
    """Σ c over each word's row."""
    log_totals: Floats
    """Σ c ln c over each word's row."""

    def __post_init__(self) -> None:
        freeze(self)

    @cached_property
    def entropy(self) -> Floats:
        """H = ln Σc − (Σ c ln c) / Σc, which is (7) in the appendix's form."""
        totals = np.where(self.totals > 0, self.totals, 1)
        return np.maximum(np.log(totals) - self.log_totals / totals, 0)

    @cached_property
    def ap(self) -> Floats:
        """exp(−H), equation (10). A word with no neighbours gets 0, not the formula's 1."""
        return np.exp(-self.entropy) * (self.totals > 0)

    @cached_property
    def total(self) -> float:
        return float(self.totals.sum())

    def expected(self, words: slice) -> Floats:
        """For each cell of these rows, the count if the two words were independent."""
        rows = self.counts.rows(words)
        return rows.per_cell(self.totals[words]) * self.totals.take(rows.columns) / self.total

    def row(self, word: int) -> tuple[Ints, Floats]:
        """A word's neighbours, ascending, and their counts."""
        return self.counts.row(word)

    def to_fields(self) -> dict[str, Any]:
        """A flat form for the cache."""
        own = {"totals": self.totals, "log_totals": self.log_totals, "window": vars(self.window)}
        return self.counts.to_fields() | own

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> "Cooccurrence":
        counts = Table.from_fields(fields)
        return cls(Window(**fields["window"]), counts, fields["totals"], fields["log_totals"])


def count(corpus: Corpus, window: Window, progress: Progress = silent) -> Cooccurrence:
    counts = stack(count_rows(corpus, window, 0, progress))
    totals, log_totals = np.zeros(len(counts)), np.zeros(len(counts))

    def add_up(words: slice) -> None:
        rows = counts.rows(words)
        totals[words] = rows.sum_rows(rows.values)
        log_totals[words] = rows.sum_rows(_c_log_c(rows.values))

    for _ in in_threads(add_up, blocks(counts.bounds, CELLS_AT_ONCE)):
        progress(COUNTING, 1)
    return Cooccurrence(window, counts, totals, log_totals)


def extend(
    cooccurrence: Cooccurrence, corpus: Corpus, first_document: int, progress: Progress = silent
) -> Cooccurrence:
    """Add the counts of the documents from `first_document` on.

    Only the cells that change enter the entropies, as in the paper's appendix.
    """
    old, new_words = cooccurrence.counts, len(corpus.words) - len(cooccurrence.counts)
    old = Table(np.pad(old.bounds, (0, new_words), "edge"), old.columns, old.values)
    totals = np.pad(cooccurrence.totals, (0, new_words))
    log_totals = np.pad(cooccurrence.log_totals, (0, new_words))
    first = int(corpus.tokens.document_bounds[first_document])
    added = stack(count_rows(corpus, cooccurrence.window, first, progress))

    def merge(words: slice) -> Table:
        rows = added.rows(words)
        merged, before = _add(old.rows(words), rows, len(old))
        totals[words] += rows.sum_rows(rows.values)
        log_totals[words] += rows.sum_rows(_c_log_c(before + rows.values) - _c_log_c(before))
        return merged

    def merged_rows() -> Iterator[Table]:
        for rows in in_threads(merge, blocks(old.bounds + added.bounds, CELLS_AT_ONCE)):
            progress(COUNTING, 1)
            yield rows

    return Cooccurrence(cooccurrence.window, stack(merged_rows()), totals, log_totals)


def _add(old: Table, added: Table, width: int) -> tuple[Table, Floats]:
    """The sum of two blocks of rows, and what each added cell held before."""
    old_cells, added_cells = (
        part.per_cell(np.arange(len(part)) * width) + part.columns for part in (old, added)
    )
    places = np.searchsorted(old_cells, added_cells)
    known = np.append(old_cells, -1)[places] == added_cells
    values, before = old.values.copy(), np.zeros(len(places))
    before[known] = values[places[known]]
    values[places[known]] += added.values[known]
    merged = Table(
        old.bounds + np.searchsorted(np.flatnonzero(~known), added.bounds),
        np.insert(old.columns, places[~known], added.columns[~known]),
        np.insert(values, places[~known], added.values[~known]),
    )
    return merged, before


def _c_log_c(counts: Floats) -> Floats:
    return counts * np.log(np.maximum(counts, np.finfo(float).tiny))
