"""Japanese, by MeCab with UniDic. Alphabetic words among it go to the English tokenizer."""

from pathlib import Path

import numpy as np

from assocviewer.base.arrays import Ints, ranges
from assocviewer.base.messages import Message
from assocviewer.text.folding import CodeMap
from assocviewer.text.lexicon import Entry, Key
from assocviewer.text.tokenizers import english
from assocviewer.text.tokenizers.mecab import lean_dictionary, unidic
from assocviewer.text.tokenizers.mecab.tagging import Unknown, tag
from assocviewer.text.tokenizers.protocol import Found, Keys, Tokenizer
from assocviewer.text.tokenizers.runs import (
    BLANK,
    JAPANESE,
    LETTER,
    NEWLINE,
    SPACE,
    SYMBOL,
    kind_of,
    kinds_of,
    letter_runs,
)
from assocviewer.text.tokens import renumber

# No dictionary word holds these, so MeCab leaves them whole, as a noun and as a numeral.
WORD_STAND_IN, NUMBER_STAND_IN = "x", "1"
FULL_WIDTH = 0xFEE0
HIRAGANA = b"\xe3\x81"
"""How most hiragana start in UTF-8."""


class JapaneseTokenizer(Tokenizer):
    """A key is an entry of UniDic, an unknown word's spelling and guess, or an alphabetic word."""

    def find(self, codes: Ints, scratch: Path | None) -> Found:
        kinds = kinds_of(codes)
        words = letter_runs(codes, kinds)
        if not (kinds == JAPANESE).any():
            return words
        unknown = Unknown()
        numbers, first, last = _japanese_tokens(codes, kinds, words, scratch, unknown)
        # Spellings are numbered downwards from -1, which leaves the entries their own numbers.
        spellings = [*unknown, *words.keys.spellings]
        places = np.searchsorted(first, words.first)
        numbers = np.insert(numbers, places, ~words.ids - len(unknown))
        ids = numbers + len(spellings)
        keys = Keys((renumber(ids) - len(spellings)).astype(np.int32), spellings)
        return Found(
            keys, ids, np.insert(first, places, words.first), np.insert(last, places, words.last)
        )

    def describe(self, keys: list[Key]) -> list[Entry | None]:
        known = unidic.describe_known([key for key in keys if isinstance(key, int)])
        return [next(known) if isinstance(key, int) else _describe_spelling(key) for key in keys]

    def method(self) -> Message:
        from importlib.metadata import version  # Slow to import, and no worker needs it.

        return Message(
            "Words were base forms from fugashi {fugashi} with unidic-lite {unidic} for Japanese "
            "and LemmInflect {lemminflect} for English, without punctuation.",
            fugashi=version("fugashi"),
            unidic=version("unidic-lite"),
            lemminflect=version("lemminflect"),
        )

    def prepare(self, text: bytes, scratch: Path) -> None:
        if HIRAGANA in text:
            lean_dictionary.write_once(scratch)


def _describe_spelling(key: str) -> Entry | None:
    return unidic.describe_unknown(key) if "\t" in key else english.describe(key)


def _japanese_tokens(
    codes: Ints, kinds: Ints, words: Found, lean: Path | None, unknown: Unknown
) -> tuple[Ints, Ints, Ints]:
    """MeCab's tokens that hold kana or kanji, and their first and last characters.

    It sees only the lines that have any, with one character standing in for each alphabetic word.
    """
    line_starts = np.flatnonzero(np.concatenate([[True], codes[:-1] == NEWLINE]))
    is_japanese = np.maximum.reduceat(kinds, line_starts) == JAPANESE
    sent = np.repeat(is_japanese, np.diff(line_starts, append=len(codes)))
    sent[ranges(words.first + 1, words.last + 1)] = False
    origins = np.flatnonzero(sent)
    shown = for_mecab(codes.take(origins))
    numbers, stops = tag(shown, lean, unknown)

    # MeCab drops spaces and nothing else, so the tokens' lengths give their places.
    origins = origins[shown > SPACE]
    bounds = np.concatenate([[0], stops])
    japanese_so_far = np.cumsum(kinds.take(origins) == JAPANESE, dtype=np.int32).take(stops - 1)
    kept = np.flatnonzero(np.diff(japanese_so_far, prepend=np.int32(0)) > 0)
    first, last = origins.take(bounds.take(kept)), origins.take(stops.take(kept) - 1)
    return numbers.take(kept), first, last


def _as_mecab_sees(code: int) -> int:
    kind = kind_of(code)
    if kind == LETTER:
        return ord(NUMBER_STAND_IN if chr(code).isdigit() else WORD_STAND_IN)
    if kind == SYMBOL and code < 0x7F:
        return code + FULL_WIDTH  # UniDic lists punctuation in full width only.
    return SPACE if kind == BLANK and code != NEWLINE else code


for_mecab = CodeMap(_as_mecab_sees)
