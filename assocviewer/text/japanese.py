"""MeCab with UniDic, through fugashi.

Printing a token's features costs half as much again as tagging it. So `tag` prints only a key
(surface, context id and cost), and `describe` looks up each distinct key once.
"""

import os
import re
import shlex
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from assocviewer.text.entries import Entry, WordClass

KEY_FORMAT = r"%m\t%phl\t%pw"
FULL_FORMAT = KEY_FORMAT + r"\t%H"
UNKNOWN_FORMAT = r"%m\t%f[0]-%f[1]"
# MeCab crashes on very long input, and takes quadratic time on a run of one kind of character.
PIECE = re.compile(r".{1,1000}\Z|.{1,1000}[。！？]|.{1,1000}[、 ]|.{1,1000}")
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


def tag(lines: Iterable[str]) -> str:
    """One line with a key for each token. A key starts with the token's surface and a tab."""
    parse = _tagger(KEY_FORMAT).parse
    pieces = (p for line in lines for p in ([line] if len(line) <= 1000 else PIECE.findall(line)))
    return "\n".join([parse(piece) for piece in pieces if piece])


def describe(key: str) -> Entry | None:
    """The entry behind a key, or None for a symbol."""
    surface, *details = key.split("\t")
    form = unicodedata.normalize("NFKC", surface)
    if len(details) == 1:
        base, lemma, reading, part = form, "", "", details[0]
    else:
        first, second, third, _, _, _, reading, lemma, _, _, base, _ = _features(surface, key)
        base = form if base == surface else unicodedata.normalize("NFKC", base)
        part = f"{first}-{second}-{third}"
    if part.startswith(SYMBOLS):
        # Rare kanji, such as 𠮷, are tagged as symbols.
        return Entry(form, form, WordClass.NOUN) if KANJI.search(form) else None
    return Entry(form, base, _word_class(part), lemma, reading, part)


@cache
def _word_class(part: str) -> WordClass:
    first, second, *_ = part.split("-")
    return CLASSES.get(second, CLASSES.get(first, WordClass.OTHER))


def _features(surface: str, key: str) -> list[str]:
    """Most keys are the best reading of their surface alone; the rest are in its full lattice."""
    wanted = f"\n{key}\t"
    output = "\n" + _tagger(FULL_FORMAT).parse(surface)
    if wanted not in output:
        output = "\n" + _tagger(FULL_FORMAT, "--all-morphs").parse(surface)
    return output.rpartition(wanted)[2].split(",", 11)


@cache
def _tagger(node_format: str, *options: str) -> Any:
    """Taggers are kept for good, because a discarded one leaks its dictionary mapping."""
    import fugashi
    import unidic_lite

    formats = ["-O", "", "-F", node_format + r"\n", "-U", UNKNOWN_FORMAT + r"\n", "-E", r"\n"]
    dictionary = ["-r", os.devnull, "-d", unidic_lite.DICDIR]
    return fugashi.GenericTagger(shlex.join([*dictionary, *formats, *options]))
