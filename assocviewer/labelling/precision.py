"""The share of a ranking's pairs that people call correct."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assocviewer.project.marks import Pair

_Z_95 = 1.959964


@dataclass(frozen=True)
class Precision:
    """Of `population` pairs, `labelled` have a label and `correct` a correct one."""

    correct: int
    labelled: int
    population: int

    @property
    def value(self) -> float | None:
        return self.correct / self.labelled if self.labelled else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, corrected for a finite population. Only for a random sample."""
        if self.value is None:
            return 0.0, 1.0
        unseen = (self.population - self.labelled) / max(self.population - 1, 1)
        weight = _Z_95**2 * unseen / self.labelled
        centre = self.value + weight / 2
        spread = math.sqrt(weight * self.value * (1 - self.value) + weight**2 / 4)
        return max((centre - spread) / (1 + weight), 0), min((centre + spread) / (1 + weight), 1)


def precision_of(pairs: Iterable[Pair], correct: Mapping[Pair, bool]) -> Precision:
    answers = [correct.get(pair) for pair in pairs]
    return Precision(answers.count(True), len(answers) - answers.count(None), len(answers))


def precision_at_k(ranked: Iterable[Pair], correct: Mapping[Pair, bool]) -> list[tuple[int, float]]:
    """(k, the correct share of the labelled pairs among the first k), at each labelled rank k."""
    curve: list[tuple[int, float]] = []
    hits = 0
    for k, pair in enumerate(ranked, 1):
        if pair in correct:
            hits += correct[pair]
            curve.append((k, hits / (len(curve) + 1)))
    return curve
