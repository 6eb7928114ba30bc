"""Text that is already split: a word is whatever stands between spaces."""

from pathlib import Path

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.messages import Message
from assocviewer.text.folding import to_codes
from assocviewer.text.lexicon import Entry, Key, Trait
from assocviewer.text.tokenizers.protocol import Found, Tokenizer
from assocviewer.text.tokenizers.runs import BLANK, kinds_of, runs_of

INHERITED = ~(Trait.HONORIFIC | Trait.GUESSED | Trait.LETTER_NAME).value


class SpacesTokenizer(Tokenizer):
    def __init__(self, classifier: Tokenizer) -> None:
        self._classifier = classifier

    def find(self, codes: Ints, scratch: Path | None) -> Found:
        return runs_of(codes, kinds_of(codes) != BLANK)

    def describe(self, keys: list[Key]) -> list[Entry | None]:
        """A word has the class of its longest part: 食べ in 食べた, 処理 in 再処理."""
        forms = list(map(str, keys))
        found = self._classifier.find(to_codes("\n".join(forms) + "\n"), None)
        parts = self._classifier.describe(found.keys.listed())
        lines = np.cumsum([len(form) + 1 for form in forms]).searchsorted(found.first, "right")
        heads: dict[int, Entry] = {}
        for line, part in zip(lines.tolist(), map(parts.__getitem__, found.ids), strict=True):
            if part and len(part.form) > len(heads.setdefault(line, part).form):
                heads[line] = part
        return [
            head and Entry(form, form, head.word_class, traits=head.traits & INHERITED)
            for form, head in zip(forms, map(heads.get, range(len(forms))), strict=True)
        ]

    def method(self) -> Message:
        return Message("Words were taken as the text's spaces divided them.")
