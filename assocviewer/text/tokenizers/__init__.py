"""The tokenizers by name, and one pass of a tokenizer over a stretch of text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.text.folding import fold_aligned
from assocviewer.text.sentences import sentence_ends
from assocviewer.text.tokenizers.letters import LettersTokenizer
from assocviewer.text.tokenizers.mecab import JapaneseTokenizer
from assocviewer.text.tokenizers.protocol import Keys, Tokenizer
from assocviewer.text.tokenizers.spaces import SpacesTokenizer

STANDARD, FOR_OTHER_LANGUAGES = "standard", "letters"
TOKENIZERS: dict[str, Tokenizer] = {
    STANDARD: JapaneseTokenizer(),
    FOR_OTHER_LANGUAGES: LettersTokenizer(),
    "spaces": SpacesTokenizer(classifier=JapaneseTokenizer()),
}


@dataclass(frozen=True)
class Scan:
    """What a tokenizer `Found`, in narrow types, with places in the original's UTF-8 bytes."""

    keys: Keys
    ids: Ints
    steps: Ints
    """From the start of the token before, which mostly fits a byte."""
    lengths: Ints
    sentence_ends: Ints


def scan(text: bytes, tokenizer: str, scratch: Path | None = None) -> Scan:
    folded = fold_aligned(text)
    found = TOKENIZERS[tokenizer].find(folded.codes, scratch)
    starts = folded.starts.take(found.first)
    return Scan(
        found.keys,
        _narrowed(found.ids),
        _narrowed(np.diff(starts, prepend=0)),
        _narrowed(np.minimum(folded.ends.take(found.last) - starts, 2**16 - 1)),
        folded.ends[sentence_ends(folded.codes) - 1].astype(np.uint32),
    )


def _narrowed(numbers: Ints) -> Ints:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))
