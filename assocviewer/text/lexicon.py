"""The distinct tokens of a corpus."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.text import english, japanese
from assocviewer.text.entries import Entry, WordClass
from assocviewer.text.scanning import GIVEN, scan


@dataclass(frozen=True)
class Lexicon:
    """One column for each field of `Entry`, and the scanner's key for each row."""

    keys: list[str]
    forms: list[str]
    words: list[str]
    classes: Ints
    lemmas: list[str]
    readings: list[str]
    tags: list[str]

    @classmethod
    def of(cls, keys: list[str], entries: list[Entry]) -> "Lexicon":
        columns = (list(map(itemgetter(field), entries)) for field in range(len(Entry._fields)))
        forms, words, classes, lemmas, readings, tags = columns
        return cls(keys, forms, words, np.array(classes, np.uint8), lemmas, readings, tags)

    def __len__(self) -> int:
        return len(self.keys)

    def entries(self) -> list[Entry]:
        classes: Iterable[WordClass] = map(list(WordClass).__getitem__, self.classes.tolist())
        columns = self.forms, self.words, classes, self.lemmas, self.readings, self.tags
        return [Entry(*row) for row in zip(*columns, strict=True)]


def describe(key: str) -> Entry | None:
    """The entry for one of the scanner's keys, or None if it is not a word."""
    if key.endswith(GIVEN):
        form = key.removesuffix(GIVEN)
        parts = [entry for part in scan(form.encode()).keys if (entry := describe(part))]
        if not parts:
            return None
        # The longest part stands for the whole: 食べ in 食べた, 処理 in 再処理.
        head = max(parts, key=lambda part: len(part.form))
        return Entry(form, form, head.word_class, tag=head.tag)
    return japanese.describe(key) if "\t" in key else english.describe(key)
