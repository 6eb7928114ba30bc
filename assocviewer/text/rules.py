"""The user's control over what counts as a word."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from assocviewer.text.folding import fold


@dataclass(frozen=True)
class Rules:
    """Words are held folded. None of the rules needs the text tokenized again."""

    compounds: tuple[str, ...] = ()
    merges: tuple[tuple[str, str], ...] = ()
    """Pairs of a spelling and the word that it is counted as, which is never merged itself."""
    hidden: tuple[str, ...] = ()
    hidden_classes: tuple[int, ...] = ()
    min_frequency: int = 1

    def keeping_whole(self, compounds: Iterable[str]) -> "Rules":
        return replace(self, compounds=_union(self.compounds, compounds))

    def hiding(self, words: Iterable[str]) -> "Rules":
        return replace(self, hidden=_union(self.hidden, words))

    def merging(self, groups: Iterable[Sequence[str]]) -> "Rules":
        """Count each group's words, and all already merged with them, as its first word."""
        parents = dict(self.merges)

        def root(word: str) -> str:
            while word in parents:
                word = parents[word]
            return word

        for group in groups:
            words = _union((), group)
            for other in words[1:]:
                if root(other) != root(words[0]):
                    parents[root(other)] = root(words[0])
        return replace(self, merges=tuple(sorted((word, root(word)) for word in parents)))

    def merge_groups(self) -> list[list[str]]:
        """Each word that others are counted as, followed by those others."""
        groups: dict[str, list[str]] = {}
        for spelling, word in self.merges:
            groups.setdefault(word, [word]).append(spelling)
        return list(groups.values())

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Rules":
        return cls(
            compounds=tuple(stored["compounds"]),
            merges=tuple((spelling, word) for spelling, word in stored["merges"]),
            hidden=tuple(stored["hidden"]),
            hidden_classes=tuple(stored["hidden_classes"]),
            min_frequency=stored["min_frequency"],
        )


def _union(known: tuple[str, ...], added: Iterable[str]) -> tuple[str, ...]:
    folded = (" ".join(fold(word).split()) for word in added)
    return tuple(dict.fromkeys([*known, *filter(None, folded)]))
