"""Ranking a word's associates, by the model or by the usual collocation statistics."""

from dataclasses import dataclass

import numpy as np

from assocviewer.arrays import Floats, Ints, best
from assocviewer.association.model import Model
from assocviewer.messages import Message

MEASURES = {
    "association": Message("Association probability"),
    "count": Message("Count"),
    "pmi": Message("PMI"),
    "t-score": Message("t-score"),
    "log-dice": Message("logDice"),
    "log-likelihood": Message("Log-likelihood"),
    "similar": Message("Similar words"),
}


@dataclass(frozen=True)
class Line:
    label: Message
    formula: str
    value: float


def associates(
    model: Model, word: int, measure: str, steps: int, decay: float, top: int | None
) -> tuple[Ints, Floats, Floats]:
    """Words, scores and co-occurrence counts, best first and without the cue."""
    ids, scores = _scores(model, word, measure, steps, decay)
    ids, scores = ids[ids != word], scores[ids != word]
    order = best(scores, top)
    return ids[order], scores[order], model.cooccurrence.counts.lookup(word, ids[order])


def explain(
    model: Model, cue: int, word: int, measure: str, steps: int, decay: float
) -> list[Line]:
    ids, scores = _scores(model, cue, measure, steps, decay)
    score = float(scores[ids == word].sum())
    return [Line(MEASURES[measure], f"{score:g}", score)]


def _scores(model: Model, word: int, measure: str, steps: int, decay: float) -> tuple[Ints, Floats]:
    if measure in ("association", "similar"):
        meaning = model.meaning(word, steps + (measure == "similar"), decay)
        return np.flatnonzero(meaning), meaning[meaning > 0]
    ids, seen = model.cooccurrence.row(word)
    totals = model.cooccurrence.totals
    expected = totals[word] * totals[ids] / totals.sum()
    return ids, {
        "count": seen,
        "pmi": np.log2(seen / expected),
        "t-score": (seen - expected) / np.sqrt(seen),
        "log-dice": 14 + np.log2(2 * seen / (totals[word] + totals[ids])),
        "log-likelihood": 2 * (seen * np.log(seen / expected) - seen + expected),
    }[measure]
