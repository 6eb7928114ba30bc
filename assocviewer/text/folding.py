"""One spelling for text that differs only in width, case or composition."""

import re
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from assocviewer.base.arrays import Ints, distinct, ranges

# Typographic apostrophes, and the marks that CP932 and EUC-JP map to different code points.
LOOKALIKES = str.maketrans("’‘ʼ〜−‖—", "'''~-∥―")
# PDFs often hold radicals in place of kanji. NFKC mends only those from U+2F00 on. These are
# Unicode's Equivalent_Unified_Ideograph for U+2E80 to U+2EF3.
_EQUIVALENTS = (
    "⺀厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑彐忄心扌攵⺚旡日月歺母民氵氺灬爫爫丬"
    "牛犭王𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辷"
    "辸邑钅長镸长门𨸏阝雨青韦页风飞食𩙿飠饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟"
)
# Japanese fonts draw two radicals as 戸 and 黒, where Unicode gives those kanji's old forms.
RADICALS = dict(enumerate(_EQUIVALENTS, 0x2E80)) | {0x2F3E: "戸", 0x2FCA: "黒"}
KANJI = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
LONGEST_CLUSTER = 8


class _Cleaning(dict[int, str]):
    """A translation table that fills itself as characters are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character in "\n\r\x85\u2028\u2029":
            cleaned = "\n"
        elif category == "Cf" or (category == "Mn" and _is_variation_selector(character)):
            cleaned = ""
        elif category in ("Cc", "Cs") or character.isspace():
            cleaned = " "
        else:
            cleaned = RADICALS.get(code) or character.translate(LOOKALIKES)
        self[code] = cleaned
        return cleaned


_CLEANING = _Cleaning()


def _is_variation_selector(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def fold(text: str) -> str:
    """NFKC in lower case, without invisible characters. Words, lists and queries all use it."""
    return unicodedata.normalize("NFKC", text.translate(_CLEANING)).casefold()


def fold_phrase(text: str) -> str:
    """`fold`, with one space between words and none at the ends."""
    return " ".join(fold(text).split())


def to_codes(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def from_codes(codes: Ints) -> str:
    return str(codes.astype(np.uint32, copy=False).data, "utf-32-le")


class CodeMap:
    """A function of one code point, applied to whole arrays through a table that fills itself."""

    def __init__(self, function: Callable[[int], int], kind: type = np.uint32) -> None:
        self._function = function
        # One more than each value, so that untouched memory means "not yet known".
        self._table: Ints = np.zeros(sys.maxunicode + 1, kind)

    def __call__(self, codes: Ints) -> Ints:
        values = self._table.take(codes)
        if not values.min(initial=1):
            missed = np.flatnonzero(values == 0)
            new = distinct(codes[missed]).tolist()
            self._table[new] = [self._function(code) + 1 for code in new]
            values[missed] = self._table.take(codes[missed])
        values -= 1
        return values


@dataclass(frozen=True)
class Folded:
    """Folded text. Its character i came from the UTF-8 bytes `starts[i]:ends[i]`."""

    codes: Ints
    starts: Ints
    ends: Ints


def fold_aligned(text: bytes) -> Folded:
    """Fold a long text, keeping the way back to the original."""
    original = text.decode()
    first_bytes = np.flatnonzero(np.frombuffer(text + b"\0", np.int8) >= -64)
    codes = _fold_each(to_codes(original))
    if codes.max(initial=0) < _JOINS:
        return Folded(codes, first_bytes[:-1], first_bytes[1:])

    # A cluster is a character with the marks that follow it. Only the odd ones need Python.
    bounds = np.flatnonzero(np.concatenate([[True], codes[1:] != _JOINS, [True]]))
    codes = codes[bounds[:-1]]
    odd = np.flatnonzero((codes >= _JOINS) | (np.diff(bounds) > 1))
    spans = zip(bounds[odd].tolist(), bounds[odd + 1].tolist(), strict=True)
    folded = [_fold_cluster(original[a : min(b, a + LONGEST_CLUSTER)]) for a, b in spans]
    sizes = np.ones(len(codes), np.int64)
    sizes[odd] = list(map(len, folded))
    stops = np.cumsum(sizes)
    codes = np.repeat(codes, sizes)
    codes[ranges(stops[odd] - sizes[odd], stops[odd])] = to_codes("".join(folded))
    offsets = first_bytes[bounds]
    return Folded(codes, np.repeat(offsets[:-1], sizes), np.repeat(offsets[1:], sizes))


# Values beyond Unicode, for characters that do not fold one to one.
_JOINS, _EXPANDS = 0x110000, 0x110001


def _fold_alone(code: int) -> int:
    folded = fold(chr(code))
    if not folded or unicodedata.category(folded[0]).startswith("M"):
        return _JOINS
    if len(folded) == 1:
        return ord(folded)
    # A symbol such as … stays whole, since three dots would end a sentence.
    return _EXPANDS if any(map(str.isalnum, folded)) else code


_fold_each = CodeMap(_fold_alone)


@lru_cache(maxsize=2**14)
def _fold_cluster(cluster: str) -> str:
    base = _fold_alone(ord(cluster[0]))
    if base == _JOINS:
        return " "
    return fold(cluster) if base == _EXPANDS or chr(base).isalnum() else chr(base)
