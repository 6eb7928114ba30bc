"""The default weighting, which takes the place of equation (14). See docs/association.md.

A word calls up another if the two meet more often than chance, keep the same company, and do
so throughout the corpus. As in the paper, words that go with everything have little appeal.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from assocviewer.arrays import Floats, Ints
from assocviewer.association.cooccurrence import Cooccurrence
from assocviewer.association.table import CELLS_AT_ONCE, Table, blocks, stack
from assocviewer.association.threads import in_threads
from assocviewer.association.usage import WEIGHING, Usage, count_bits, survey
from assocviewer.progress import Progress
from assocviewer.text.corpus import Corpus

PAIRS_IN_CACHE = 2048


def link(excess: Any, shared: Any, parts: Any) -> Any:
    """From O − E, the number of shared companions, and the number of parts that hold both words."""
    shared = shared + 1.0
    return np.sqrt(excess * shared) * shared * (parts + 0.5)


def introduced_share(introduced: Any, frequency: Any) -> Any:
    """Low for particles and endings, which follow content words, and for rare words."""
    return (introduced + 0.3) / (frequency + 20)


def commonness(frequency: Any, tokens: int, companions: Any) -> Any:
    return (1 + 300 * frequency / max(tokens, 1)) * (companions + 10)


def appeal(ap: Any, share: Any, common: Any) -> Any:
    return ap**0.25 * share**0.75 / common


def weigh(
    corpus: Corpus, cooccurrence: Cooccurrence, progress: Progress
) -> tuple[Table, Floats, Usage]:
    """The links between words that meet more often than chance, and each word's appeal.

    Every word with a neighbour has a link, since its expected counts sum to less than its counts.
    """
    usage, bits = survey(corpus, cooccurrence, progress)
    counts = cooccurrence.counts

    def link_rows(words: slice) -> tuple[Table, float]:
        rows = counts.rows(words)
        excess = rows.values - cooccurrence.expected(words)
        kept = np.flatnonzero(excess > 0)
        above = Table(
            np.searchsorted(kept, rows.bounds), rows.columns.take(kept), excess.take(kept)
        )
        cues, others = above.per_cell(np.arange(words.start, words.stop)), above.columns.astype(int)
        parts = np.bitwise_count(usage.parts.take(cues) & usage.parts.take(others))
        links = link(above.values, _shared(bits, cues, others), parts)
        return Table(above.bounds, above.columns, links), counts.bounds[words.stop]

    def linked_rows() -> Iterator[Table]:
        for rows, done in in_threads(link_rows, blocks(counts.bounds, CELLS_AT_ONCE)):
            progress(WEIGHING, 0.3 + 0.7 * done / max(len(counts.values), 1))
            yield rows

    share = introduced_share(usage.introduced, corpus.frequency)
    common = commonness(corpus.frequency, len(corpus.ids), usage.companions)
    return stack(linked_rows()), appeal(cooccurrence.ap, share, common), usage


def _shared(bits: Ints, cues: Ints, others: Ints) -> Ints:
    shared = np.empty(len(cues), np.uint16)
    for start in range(0, len(cues), PAIRS_IN_CACHE):
        pairs = slice(start, start + PAIRS_IN_CACHE)
        both = bits.take(cues[pairs], axis=0)
        both &= bits.take(others[pairs], axis=0)
        shared[pairs] = count_bits(both)
    return shared
