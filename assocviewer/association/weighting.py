"""The default weighting."""

import numpy as np

from assocviewer.arrays import Floats
from assocviewer.association.cooccurrence import Cooccurrence
from assocviewer.association.table import Table
from assocviewer.progress import Progress
from assocviewer.text.corpus import Corpus


def weigh(corpus: Corpus, cooccurrence: Cooccurrence, progress: Progress) -> tuple[Table, Floats]:
    counts, totals = cooccurrence.counts, cooccurrence.totals
    expected = np.repeat(totals, np.diff(counts.bounds)) * totals[counts.columns] / totals.sum()
    seen = counts.values
    links = seen * seen / (seen + 4) * (seen / (seen + 2 * expected)) ** 6
    frequency = corpus.frequency
    appeal = cooccurrence.ap * frequency / (frequency + len(corpus.ids) ** 0.5 / 20)
    return Table(counts.bounds, counts.columns, links), appeal
