"""UniDic: its files in MeCab's binary format, and its tags as word classes and traits.

An entry is known by its place in `sys.dic`.
"""

import mmap
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from unicodedata import normalize

import numpy as np
import unidic_lite
from numpy.typing import NDArray

from assocviewer.base.arrays import Ints, ranges
from assocviewer.text.folding import KANJI
from assocviewer.text.lexicon import Entry, Trait, WordClass

FOLDER = Path(unidic_lite.DICDIR)
_SIZES = ("entries", "right_ids", "left_ids", "trie_bytes", "entry_bytes", "feature_bytes")
HEADER = np.dtype(
    [("magic", "<u4"), ("kind", "V8"), *((name, "<u4") for name in _SIZES), ("charset", "V36")]
)
ENTRY = np.dtype(
    {
        "names": ["left", "right", "part", "cost", "features", "spare"],
        "formats": ["<u2", "<u2", "<u2", "<i2", "<u4", "<u4"],
    }
)
"""`left` and `right` are the context ids that the connection costs are listed by."""
COUNT_BITS = 8
"""A leaf of the trie holds the inverse of a surface's first entry and its number of entries."""
DESCRIBING = np.array([(0, 3), *((place, place + 1) for place in (4, 6, 7, 8, 10, 12, 20))])
"""The ranges of features that describe a word."""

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
TRAITS = {
    "非自立可能": Trait.LIGHT,
    "副詞可能": Trait.ADVERBIAL,
    "サ変": Trait.VERBAL,
    "形状詞": Trait.ADJECTIVAL,
    "接頭辞": Trait.PREFIX,
    "接尾辞-名詞的": Trait.SUFFIX,
    "接尾辞-形状詞的": Trait.SUFFIX,
    "接尾辞-名詞的-一般": Trait.NOUN_FORMING,
    "接尾辞-名詞的-サ変": Trait.NOUN_FORMING,
    "助数詞": Trait.COUNTER,
    "人名": Trait.PERSON,
}
"""By part of a tag."""
# Closed classes that grammars name but UniDic has no tag for, as lemma and reading.
FORMAL_NOUNS = """
    事コト 物モノ 者モノ 為タメ 所トコロ 訳ワケ 筈ハズ 積りツモリ 侭ママ 方ホウ 方カタ
    内ウチ 時トキ 通りトオリ 度タビ 所為セイ 際サイ 頃コロ 程ホド 故ユエ 限りカギリ
    場合バアイ 共トモ 辺ヘン
"""
RELATIONAL_NOUNS = """
    上ウエ 下シタ 下モト 中ナカ 前マエ 後アト 後ノチ 間アイダ 間カン 間マ 他ホカ 他タ
    前ゼン 次ツギ 今イマ 以上イジョウ 以下イカ 以外イガイ 以内イナイ 以前イゼン 以後イゴ
    以降イコウ 以来イライ
"""
LIGHT_VERBS = """
    為るスル 有るアル 居るイル 居るオル 成るナル 出来るデキル 無いナイ 御座るゴザル
    致すイタス 為さるナサル 下さるクダサル 頂くイタダク 呉れるクレル 貰うモラウ 仕舞うシマウ
    参るマイル 申すモウス 得るエル 申し上げるモウシアゲル 存ずるゾンズル 欲しいホシイ 来るクル
"""
PARTICLE_VERBS = "於くオク 因るヨル 対するタイスル 関するカンスル 際するサイスル 知れるシレル"
"""As in において, に対して and かもしれない."""
FORMAL = frozenset(f"{FORMAL_NOUNS} {RELATIONAL_NOUNS} {LIGHT_VERBS} {PARTICLE_VERBS}".split())
FORMAL_IN_KANA = frozenset(["言うイウ", "つくツク", "付くツク", "渡るワタル", "当たるアタル"])
"""As in という and について."""
HONORIFICS = frozenset(["御オ", "御ゴ", "御オン", "御ミ", "御ギョ"])
_SPECIAL = FORMAL | FORMAL_IN_KANA | HONORIFICS
RIVAL_COST = 4000
"""A reading that costs this much more than another is too rare to count, as 五味 is for ゴミ."""
SPOKEN_FORMS = {"イイ": "ヨイ", "ユウ": "イウ"}
LOOSE_KANA = str.maketrans("ァェォヴヤテ", "アエオブアチ", "ーイィウゥッン")
"""What the spellings of one loanword differ in: フェイス and フェース, ティン and チン."""
LETTER_NAME = re.compile("(?=.*[ァ-ヶ].*[ァ-ヶ])[ァ-ヶ][ァ-ヶー]{2,}")
HIRAGANA = re.compile("[ぁ-ゖ]+")
# As plain numbers, since flags are slow to combine.
_HONORIFIC, _FORMAL, _SINO = Trait.HONORIFIC.value, Trait.FORMAL.value, Trait.SINO.value
_ADVERBIAL, _SERVING = Trait.ADVERBIAL.value, (Trait.LIGHT | Trait.ADVERBIAL).value


class WordList:
    """A header, a double-array trie of surfaces, the entries, and their features."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.header = np.frombuffer(self._content, HEADER, 1)
        entries_at = HEADER.itemsize + self.header["trie_bytes"].item()
        self.trie = memoryview(self._content)[HEADER.itemsize : entries_at].cast("i")
        self.entries = np.frombuffer(self._content, ENTRY, self.header["entries"][0], entries_at)
        self._features_at = entries_at + self.entries.nbytes
        # Single numbers are read much more quickly through a view than from an array.
        columns = (self.entries[name].data for name in ("cost", "left", "features"))
        self.costs, self._lefts, self._places = columns

    def __len__(self) -> int:
        return len(self.entries)

    def spelt(self, surface: str) -> range:
        trie, base = self.trie, self.trie[0]
        for byte in surface.encode():
            node = 2 * (base + byte + 1)
            if trie[node + 1] != base:
                return range(0)
            base = trie[node]
        first, count = divmod(~trie[2 * base], 2**COUNT_BITS)
        return range(first, first + count) if trie[2 * base + 1] == base else range(0)

    def find(self, surface: str, left: int, cost: int) -> int:
        """Of entries that tie, the first, which is the one that MeCab takes."""
        own = self.spelt(surface)
        return next(n for n in own if self.costs[n] == cost and self._lefts[n] == left)

    def features(self, entry: int) -> str:
        """They are parted by commas."""
        start = self._features_at + self._places[entry]
        return self._content[start : self._content.find(b"\0", start)].decode()

    def chosen_features(self, entries: list[int], spans: Ints) -> Iterator[tuple[str, ...]]:
        """Each entry's features in some ranges.

        They are made a column at a time, so that a pass over one column reads memory in order.
        """
        content, size = self._content, len(entries)
        starts = [self._features_at + self._places[entry] for entry in entries]
        lines = [content[start : content.find(b"\0", start)] for start in starts]
        listing = np.frombuffer(b",".join([b"", *lines, b""]), np.uint8)
        commas, sizes = np.flatnonzero(listing == ord(",")), np.fromiter(map(len, lines), int) + 1
        firsts = commas.searchsorted(sizes.cumsum() - sizes)
        before, after = (commas.take(edges[:, None] + firsts).ravel() for edges in spans.T)
        chosen = listing.take(ranges(before + 1, after + 1))
        chosen[np.cumsum(after - before) - 1] = ord("\n")
        cells = chosen.tobytes().decode().split("\n")
        return zip(*(cells[n * size : (n + 1) * size] for n in range(len(spans))), strict=True)


@cache
def known_words() -> WordList:
    return WordList(FOLDER / "sys.dic")


@cache
def unknown_words() -> WordList:
    """The parts of speech that MeCab tries for a word that it does not know."""
    return WordList(FOLDER / "unk.dic")


def entries_at(numbers: Ints) -> NDArray[np.void]:
    """The numbers of the unknown words' entries follow those of the known ones."""
    known, unknown = known_words().entries, unknown_words().entries
    guessed = unknown.take(numbers - len(known), mode="clip")
    return np.where(numbers < len(known), known.take(numbers, mode="clip"), guessed)


def connection_costs() -> Ints:
    """By a word's left id, and then by the right id of the word before it."""
    numbers = np.asarray(np.memmap(FOLDER / "matrix.bin", "<i2", "r"))
    return numbers[2:].reshape(numbers[1], numbers[0])


def describe_known(entries: list[int]) -> Iterator[Entry | None]:
    """A symbol gives None."""
    rows = known_words().chosen_features(entries, DESCRIBING)
    for tag, inflection, reading, lemma, written, base, origin, sound in rows:
        word_class, traits = _part_of_speech(tag)
        form = normalize("NFKC", written)
        if word_class is None:
            yield _symbol(form)
            continue
        word = form if base == written else normalize("NFKC", base)
        headword = lemma + reading
        if traits & _SERVING or headword in _SPECIAL:
            traits |= _lexical_traits(word, headword, word_class, traits)
        if sound != reading and not _is_said_alike(sound, reading, inflection, origin):
            headword += sound
        if traits & _FORMAL and word_class == WordClass.VERB:
            headword += "*"  # The みる of してみる is not the 見る of 海を見る.
        traits |= _SINO * (origin == "漢")
        yield Entry(form, word, word_class, lemma, reading, traits, "", headword)


def describe_unknown(key: str) -> Entry | None:
    """For a surface, a tab and MeCab's guess at its part of speech."""
    written, guess = key.split("\t")
    form = normalize("NFKC", written)
    word_class, traits = _part_of_speech(guess.replace("-", ","))
    if word_class is None:
        return _symbol(form)
    return Entry(form, form, word_class, traits=traits | Trait.GUESSED.value)


def has_homographs(base: str, word_class: int) -> bool:
    """Whether a base form can stand for several lemmas of one class, as あめ can."""
    words, likeliest = known_words(), None
    own = words.spelt(base)
    if len(own) < 2:
        return False
    for entry in sorted(own, key=words.costs.__getitem__):
        if likeliest and words.costs[entry] >= likeliest[0] + RIVAL_COST:
            break
        fields = words.features(entry).split(",", 11)
        if fields[10] == base and _part_of_speech(",".join(fields[:3]))[0] == word_class:
            likeliest = likeliest or (words.costs[entry], fields[7])
            if fields[7] != likeliest[1]:
                return True
    return False


def _is_said_alike(sound: str, reading: str, inflection: str, origin: str) -> bool:
    """使う is also the lemma of 使える, another word. Old forms and long vowels are alike."""
    if origin == "外":
        return sound.translate(LOOSE_KANA) == reading.translate(LOOSE_KANA)
    usual = sound + "ル", sound.replace("ジル", "ズル"), SPOKEN_FORMS.get(sound)
    return inflection.startswith("文語") or reading in usual


def _lexical_traits(word: str, headword: str, word_class: int, traits: int) -> int:
    """Words that can serve others are written in kana where they do: してみる, but 海を見る."""
    if headword in HONORIFICS:
        return _HONORIFIC
    if traits & _ADVERBIAL and word[0] in "一二三":
        return _FORMAL  # Numerals all but in name: 一人, 二人, 一番.
    can_serve = traits & _SERVING and word_class != WordClass.ADJECTIVE
    is_formal = (can_serve or headword in FORMAL_IN_KANA) and HIRAGANA.fullmatch(word)
    return _FORMAL if is_formal or headword in FORMAL else 0


def _symbol(form: str) -> Entry | None:
    """Rare kanji, such as 𠮷, are tagged as symbols, and so are words such as オミクロン."""
    if LETTER_NAME.fullmatch(form):
        return Entry(form, form, WordClass.NOUN, reading=form, traits=Trait.LETTER_NAME.value)
    return Entry(form, form, WordClass.NOUN) if KANJI.search(form) else None


@cache
def _part_of_speech(levels: str) -> tuple[WordClass | None, int]:
    first, second, *_ = levels.split(",")
    tag = levels.replace(",", "-")
    word_class = CLASSES.get(second, CLASSES.get(first, WordClass.OTHER))
    traits = sum({trait.value for part, trait in TRAITS.items() if part in tag})
    return None if first in SYMBOLS else word_class, traits
