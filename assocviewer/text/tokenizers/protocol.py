"""What a tokenizer must do."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.messages import Message
from assocviewer.text.lexicon import Entry, Key


@dataclass(frozen=True)
class Keys:
    """A list of keys in which the numbers stay an array."""

    numbers: Ints
    """An entry of the tokenizer's dictionary, or the inverse of a place in `spellings`."""
    spellings: list[str]

    @classmethod
    def spelt(cls, spellings: list[str]) -> "Keys":
        return cls(~np.arange(len(spellings), dtype=np.int32), spellings)

    def listed(self, places: Ints | slice = slice(None)) -> list[Key]:
        return [n if n >= 0 else self.spellings[~n] for n in self.numbers[places].tolist()]


class Found(NamedTuple):
    """Token i has key `ids[i]`, and runs from character `first[i]` to `last[i]`, inclusive."""

    keys: Keys
    """Distinct, in order of first appearance."""
    ids: Ints
    first: Ints
    last: Ints


class Tokenizer(Protocol):
    """Finding runs in worker processes on all the text. Describing runs once for each key."""

    def find(self, codes: Ints, scratch: Path | None) -> Found:
        """The tokens in some lines of folded code points. No line may affect another."""

    def describe(self, keys: list[Key]) -> list[Entry | None]:
        """An entry for each key, or None if it is not a word."""

    def method(self) -> Message:
        """A sentence for the method section of a paper."""

    def prepare(self, text: bytes, scratch: Path) -> None:
        """May put files in a temporary folder that help `find` with this text."""
        return
