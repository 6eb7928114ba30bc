"""Which words are spellings of one word."""

import numpy as np

from assocviewer.arrays import Ints
from assocviewer.pairs.stream import Stream


def lemma_numbers(stream: Stream) -> Ints:
    lexicon = stream.tokens.lexicon
    lemmas, numbers = dict(zip(lexicon.words, lexicon.lemmas, strict=True)), dict[str, int]()
    return np.array([numbers.setdefault(lemmas.get(w) or w, len(numbers)) for w in stream.words])
