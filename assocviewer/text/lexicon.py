"""The distinct tokens of a corpus, described in terms that belong to no one tokenizer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, IntFlag, auto
from functools import reduce
from itertools import repeat
from operator import iadd, itemgetter, or_
from typing import Any, NamedTuple

import numpy as np

from assocviewer.base.arrays import Flags, Ints
from assocviewer.base.messages import Message

Key = int | str
"""What a tokenizer knows a distinct token by."""


class WordClass(IntEnum):
    """Projects store these numbers."""

    NOUN = 0
    PROPER_NOUN = 1
    VERB = 2
    ADJECTIVE = 3
    ADJECTIVAL_NOUN = 4
    ADVERB = 5
    PRONOUN = 6
    NUMERAL = 7
    PARTICLE = 8
    AUXILIARY = 9
    AFFIX = 10
    OTHER = 11
    ENGLISH_CONTENT = 12
    ENGLISH_FUNCTION = 13


CLASS_NAMES = {
    WordClass.NOUN: Message("noun"),
    WordClass.PROPER_NOUN: Message("name"),
    WordClass.VERB: Message("verb"),
    WordClass.ADJECTIVE: Message("adjective"),
    WordClass.ADJECTIVAL_NOUN: Message("adjectival noun"),
    WordClass.ADVERB: Message("adverb"),
    WordClass.PRONOUN: Message("pronoun"),
    WordClass.NUMERAL: Message("number"),
    WordClass.PARTICLE: Message("particle"),
    WordClass.AUXILIARY: Message("auxiliary"),
    WordClass.AFFIX: Message("prefix or suffix"),
    WordClass.OTHER: Message("other"),
    WordClass.ENGLISH_CONTENT: Message("English content word"),
    WordClass.ENGLISH_FUNCTION: Message("function word"),
}


class Trait(IntFlag):
    """What more a tokenizer may know about a word than its class."""

    LIGHT = auto()
    """It can also serve another word, as 見る does in してみる."""
    ADVERBIAL = auto()
    """A noun or suffix that can modify a verb by itself: 今日, 中."""
    VERBAL = auto()
    """It takes する: 検索."""
    ADJECTIVAL = auto()
    """It takes な: 親切, 的."""
    PREFIX = auto()
    HONORIFIC = auto()
    """The prefix of お店 and ご飯."""
    SUFFIX = auto()
    """A suffix that does not inflect."""
    NOUN_FORMING = auto()
    """A suffix that makes an ordinary noun: 者, 化."""
    COUNTER = auto()
    """It can follow a number: 回, 年."""
    PERSON = auto()
    """Part of a person's name."""
    SINO = auto()
    """Its kanji have their Chinese readings."""
    GUESSED = auto()
    """No dictionary has it."""
    FORMAL = auto()
    """Never a content word, whatever its class: する, こと."""
    FOREIGN = auto()
    """From a document in a language that is not supported."""
    ALPHABETIC = auto()
    """A word in letters or digits, which the English steps may change."""
    JOINED = auto()
    """Several of the tokenizer's words, joined by an automatic step."""
    KEPT_WHOLE = auto()
    """One of the user's compounds."""
    LETTER_NAME = auto()
    """A word that the dictionary takes for a symbol: ベータ, オミクロン."""


class Entry(NamedTuple):
    form: str
    """As it stands in the text, folded: 帰っ, mice."""
    word: str
    """The written base form, which is what gets counted: 帰る, mouse."""
    word_class: int
    lemma: str = ""
    """What a dictionary lists it under, if known. A loanword's source follows a hyphen."""
    reading: str = ""
    """The lemma's reading in katakana."""
    traits: int = 0
    step: str = ""
    """The automatic step that made this entry, if one did."""
    headword: str = ""
    """The same for spellings that are one word when spoken, if that is known."""


@dataclass(frozen=True)
class Lexicon:
    """One column for each field of `Entry`, and the tokenizer's key for each row."""

    keys: list[Key]
    forms: list[str]
    words: list[str]
    classes: Ints
    lemmas: list[str]
    readings: list[str]
    traits: Ints
    steps: list[str]
    headwords: list[str]

    @classmethod
    def of(cls, keys: Sequence[Key], entries: Sequence[Entry]) -> "Lexicon":
        columns = list(map(list, zip(*entries, strict=True))) or [[] for _ in Entry._fields]
        forms, words, classes, lemmas, readings, traits, steps, headwords = columns
        kinds, flags = np.array(classes, np.uint8), np.array(traits, np.uint32)
        return cls(list(keys), forms, words, kinds, lemmas, readings, flags, steps, headwords)

    @classmethod
    def joined(cls, parts: Sequence["Lexicon"]) -> "Lexicon":
        return cls.of([], []).extended(*parts)

    def extended(self, *parts: "Lexicon") -> "Lexicon":
        """The lists grow in place, so this is for a lexicon that nobody else holds."""

        def join(*pieces: Any) -> Any:
            return reduce(iadd, pieces) if isinstance(pieces[0], list) else np.concatenate(pieces)

        return Lexicon(*map(join, *(vars(part).values() for part in (self, *parts))))

    def __len__(self) -> int:
        return len(self.classes)

    def entries(self, rows: Ints) -> list[Entry]:
        _, *columns = vars(self).values()
        own = (picked(c, rows) if isinstance(c, list) else c[rows].tolist() for c in columns)
        return list(map(tuple.__new__, repeat(Entry), zip(*own, strict=True)))

    def take(self, rows: Ints) -> "Lexicon":
        columns = vars(self).values()
        own: Any = (picked(c, rows) if isinstance(c, list) else c[rows] for c in columns)
        return Lexicon(*own)

    def having(self, traits: Trait) -> Flags:
        """The rows with any of these traits."""
        return self.traits & traits.value > 0

    def of_class(self, *classes: WordClass) -> Flags:
        return reduce(or_, (self.classes == each.value for each in classes))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def picked(column: list[str], rows: Ints) -> list[str]:
    # With fewer than two rows, itemgetter would give no tuple.
    return list(itemgetter(*rows.tolist())(column)) if len(rows) > 1 else [column[r] for r in rows]
