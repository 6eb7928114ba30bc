"""What UniDic says about a word."""

import re
from collections.abc import Iterator
from functools import cache
from unicodedata import normalize

from assocviewer.text import unidic
from assocviewer.text.entries import Entry, WordClass

KANJI = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
SYMBOLS = ("補助記号", "記号", "空白")
CLASSES = {
    "固有名詞": WordClass.PROPER_NOUN,
    "数詞": WordClass.NUMERAL,
    "名詞": WordClass.NOUN,
    "代名詞": WordClass.PRONOUN,
    "動詞": WordClass.VERB,
    "形容詞": WordClass.ADJECTIVE,
    "形状詞": WordClass.ADJECTIVAL_NOUN,
    "副詞": WordClass.ADVERB,
    "助詞": WordClass.PARTICLE,
    "助動詞": WordClass.AUXILIARY,
    "助動詞語幹": WordClass.AUXILIARY,
    "接頭辞": WordClass.AFFIX,
    "接尾辞": WordClass.AFFIX,
}


def describe_known(entries: list[int]) -> Iterator[Entry | None]:
    """For entries of UniDic. A symbol gives None."""
    for features in unidic.known_words().features(entries):
        first, second, third, _, _, _, reading, lemma, written, _, base, _ = features.split(",", 11)
        form = normalize("NFKC", written)
        tag, word_class = _part_of_speech(first, second, third)
        word = form if base == written else normalize("NFKC", base)
        yield (
            _symbol(form)
            if word_class is None
            else Entry(form, word, word_class, lemma, reading, tag)
        )


def describe_unknown(key: str) -> Entry | None:
    """For a surface, a tab and MeCab's guess at its part of speech."""
    written, guess = key.split("\t")
    form = normalize("NFKC", written)
    tag, word_class = _part_of_speech(*guess.split("-"))
    return _symbol(form) if word_class is None else Entry(form, form, word_class, tag=tag)


def _symbol(form: str) -> Entry | None:
    """Rare kanji, such as 𠮷, are tagged as symbols."""
    return Entry(form, form, WordClass.NOUN) if KANJI.search(form) else None


@cache
def _part_of_speech(*levels: str) -> tuple[str, WordClass | None]:
    first, second, *_ = levels
    word_class = CLASSES.get(second, CLASSES.get(first, WordClass.OTHER))
    return "-".join(levels), None if first in SYMBOLS else word_class
