"""How far two labellers agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from assocviewer.labelling.label_set import Label
from assocviewer.labelling.labelling import Labelling
from assocviewer.project.marks import Kind


@dataclass(frozen=True)
class Agreement:
    """Over the pairs that both have labelled."""

    first: str
    second: str
    labels: Sequence[Label]
    confusion: Sequence[Sequence[int]]
    """[i][j] counts the pairs to which `first` gave labels[i] and `second` labels[j]."""

    @property
    def pairs(self) -> int:
        return sum(map(sum, self.confusion))

    @property
    def agreed(self) -> int:
        return sum(row[i] for i, row in enumerate(self.confusion))

    @property
    def percent(self) -> float | None:
        return 100 * self.agreed / self.pairs if self.pairs else None

    @property
    def kappa(self) -> float | None:
        """Cohen's (p_o − p_e) / (1 − p_e). None where both only ever gave the same one label."""
        columns = map(sum, zip(*self.confusion, strict=True))
        chance = sum(sum(row) * column for row, column in zip(self.confusion, columns, strict=True))
        if chance == self.pairs**2:
            return None
        return (self.agreed * self.pairs - chance) / (self.pairs**2 - chance)


def agreement(labelling: Labelling, first: str, second: str) -> Agreement:
    ours, theirs = (labelling.marks.of(Kind.LABEL, name) for name in (first, second))
    counts = Counter((ours[pair], theirs[pair]) for pair in ours.keys() & theirs.keys())
    used = sorted({label for both in counts for label in both})
    ids = list(dict.fromkeys([label.id for label in labelling.label_set] + used))
    confusion = [[counts[row, column] for column in ids] for row in ids]
    return Agreement(first, second, [labelling.label_with_id(name) for name in ids], confusion)


def agreements(labelling: Labelling) -> list[Agreement]:
    """For every two labellers who have a pair in common, the user first."""
    names = sorted(labelling.labellers, key=lambda name: name != labelling.labeller)
    found = (agreement(labelling, a, b) for i, a in enumerate(names) for b in names[i + 1 :])
    return [each for each in found if each.pairs]
