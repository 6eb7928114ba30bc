"""Two words or two subcorpora side by side."""

import math
from itertools import chain, islice, zip_longest

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.rows import ComparisonRow, KeynessRow
from assocviewer.analysis.settings import check_range
from assocviewer.association.keyness import keyness


def compare(
    first: Analysis,
    first_word: str,
    second: Analysis,
    second_word: str,
    measure: str = "association",
    top: int = 20,
) -> list[ComparisonRow]:
    """The strongest associates of each side in turn, with their scores on both."""
    check_range("top", top)
    left, right = (
        {row.word: row.score for row in analysis.associates(word, measure, top=None)}
        for analysis, word in ((first, first_word), (second, second_word))
    )
    alternating = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(left, right))))
    # Only some measures are zero for words that never meet. The others have no value there.
    absent = 0.0 if measure in ("association", "count", "similar") else math.nan
    return [
        ComparisonRow(w, left.get(w, absent), right.get(w, absent))
        for w in islice(alternating, top)
    ]


def distinctive_words(part: Analysis, reference: Analysis, top: int = 20) -> list[KeynessRow]:
    """The words that set one subcorpus apart from another of the same corpus."""
    check_range("top", top)
    columns = (column.tolist() for column in keyness(part.corpus, reference.corpus, top))
    return [
        KeynessRow(part.corpus.words[word], *rest) for word, *rest in zip(*columns, strict=True)
    ]
