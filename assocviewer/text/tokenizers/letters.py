"""For languages with no dictionary here: runs of letters as they stand, and single ideographs."""

from pathlib import Path

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.messages import Message
from assocviewer.text.lexicon import Entry, Key, Trait, WordClass
from assocviewer.text.tokenizers.protocol import Found, Keys, Tokenizer
from assocviewer.text.tokenizers.runs import BLANK, JAPANESE, LETTER, SPACE, kinds_of, letter_runs

MARK = "\t"
"""Ends each key, so that German "was" is not taken for the English word in the same corpus."""


class LettersTokenizer(Tokenizer):
    def find(self, codes: Ints, scratch: Path | None) -> Found:
        # Ideographs pass for letters, each with a space to either side.
        kinds = kinds_of(codes)
        origins = np.repeat(np.arange(len(codes)), np.where(kinds == JAPANESE, 3, 1))
        spaced, kinds = codes[origins], kinds[origins]
        triples = np.flatnonzero(kinds == JAPANESE).reshape(-1, 3)
        spaced[triples[:, ::2]] = SPACE
        kinds[triples] = BLANK, LETTER, BLANK
        keys, ids, first, last = letter_runs(spaced, kinds)
        marked = Keys.spelt([spelling + MARK for spelling in keys.spellings])
        return Found(marked, ids, origins[first], origins[last])

    def describe(self, keys: list[Key]) -> list[Entry | None]:
        forms = (str(key).removesuffix(MARK) for key in keys)
        return [
            Entry(form, form, WordClass.NUMERAL)
            if form[0].isdigit()
            else Entry(form, form, WordClass.OTHER, traits=Trait.FOREIGN)
            for form in forms
        ]

    def method(self) -> Message:
        return Message("Words were runs of letters or single ideographs, without base forms.")
