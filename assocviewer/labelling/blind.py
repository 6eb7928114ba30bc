"""Random samples that measure rankings without the bias of labelling from the top."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import takewhile
from typing import Self

from assocviewer.labelling.decisions import correctness
from assocviewer.labelling.labelling import Labelling
from assocviewer.labelling.precision import Precision, precision_of
from assocviewer.project import Project
from assocviewer.project.marks import Pair, pair_of

_SAMPLE = "labelling.blind_sample"


@dataclass(frozen=True)
class BlindSample:
    pairs: list[Pair]
    """All the draws, shuffled together so that a pair's place gives nothing away."""
    draws: dict[str, list[Pair]]
    populations: dict[str, int]
    """How many of each ranking's first pairs its draw was made from."""

    @classmethod
    def draw(cls, tops: Mapping[str, Sequence[Pair]], size: int, rng: random.Random) -> Self:
        """Draw up to `size` pairs from each ranking's top, whether labelled already or not."""
        draws = {name: rng.sample(top, min(size, len(top))) for name, top in tops.items() if top}
        pairs = sorted({pair for drawn in draws.values() for pair in drawn})
        rng.shuffle(pairs)
        return cls(pairs, draws, {name: len(tops[name]) for name in draws})

    @classmethod
    def load(cls, project: Project) -> Self | None:
        stored = project.get(_SAMPLE)
        if stored is None:
            return None
        draws = {name: _pairs(drawn) for name, drawn in stored["draws"].items()}
        return cls(_pairs(stored["pairs"]), draws, stored["populations"])

    def save(self, project: Project) -> None:
        project.put(_SAMPLE, asdict(self))

    def precisions(self, labelling: Labelling) -> dict[str, Precision]:
        """Each ranking's precision, from the sample up to the first pair not yet dealt with.

        Labels further down were given before the draw, to pairs that a ranking chose to show,
        so they would bias the figure until the user has caught up with them.
        """
        correct = correctness(labelling)
        reached = takewhile(lambda pair: not labelling.is_pending(pair), self.pairs)
        answers = {pair: correct[pair] for pair in reached if pair in correct}
        found = {name: precision_of(drawn, answers) for name, drawn in self.draws.items()}
        return {
            name: Precision(each.correct, each.labelled, self.populations[name])
            for name, each in found.items()
        }


def _pairs(stored: list[list[str]]) -> list[Pair]:
    return [pair_of(*words) for words in stored]
