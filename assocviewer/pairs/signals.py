"""What is known of each word, and the signals that this gives for any two."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from assocviewer.base.arrays import Flags, Floats, Ints, freeze
from assocviewer.pairs import ABBREVIATIONS, DIFFERENT, LOANWORDS, VARIANTS
from assocviewer.pairs.abbreviations import is_clipping
from assocviewer.pairs.contrast import Patterns
from assocviewer.pairs.kanji import FIRST_KANJI, Kanji
from assocviewer.pairs.profiles import Profiles
from assocviewer.pairs.spelling import Spellings, WordType
from assocviewer.pairs.tables import pair_keys, times_in
from assocviewer.pairs.vocabulary import NO_ENTRY, Acronyms, Vocabulary

HIGHEST_LIKENESS = 2.4
TEMPLATED = 0.25
"""Words in free text seldom have a higher cosine, where those that fill one template do."""
COMPANIONS = 0.1
"""Words that weigh more in each other's topics share their company by standing in it."""
STEM = 5
"""English words that agree in so many first letters are taken to have one stem."""
COMMON = 200
"""A word that is commoner than this is judged no better for it."""
ACRONYM_COSINE = 0.11
CLIPPED_LIKENESS, ORDINARY_CLIPPED_LIKENESS = 0.8, 1.15
INFLECTING = WordType.VERB, WordType.ADJECTIVE
SINO_JAPANESE = WordType.VERBAL_NOUN, WordType.ADJECTIVAL_NOUN


@dataclass(frozen=True, eq=False)
class Knowledge:
    """The arrays are by word, but for `opposites`."""

    vocabulary: Vocabulary
    profiles: Profiles
    spellings: Spellings
    kanji: Kanji
    patterns: Patterns
    acronyms: Acronyms
    opposites: Ints
    types: Ints
    is_guessed: Flags
    """No dictionary has the word."""
    levels: Floats
    """The mean cosine of the word's closest few matches."""
    latin_share: float
    """Of the corpus's tokens."""

    def __post_init__(self) -> None:
        freeze(self)

    @cached_property
    def is_latin(self) -> Flags:
        return np.isin(self.types, (WordType.LATIN, WordType.LETTER))


class Comparison:
    """Some pairs of words, side by side. Arrays of two rows are by the first and second word."""

    def __init__(self, known: Knowledge, words: Ints, cosines: Floats) -> None:
        self.known, self.words = known, words
        self.keys, self.cosine = pair_keys(*words), cosines.mean(axis=0)
        self.overlap = np.sqrt(cosines).mean(axis=0)
        self.types, self.is_latin = known.types[self.words], known.is_latin[self.words]
        self.counts = known.vocabulary.counts[self.words].clip(1)
        self.is_compound = known.vocabulary.entries[self.words] == NO_ENTRY
        level = np.sqrt(known.levels[self.words].prod(axis=0))
        self.likeness = (self.cosine / level).clip(0, HIGHEST_LIKENESS)
        """The cosine as a multiple of what the two words' closest matches have."""
        self.defined, self.nearby, self.has_initials = known.acronyms.evidence(self.keys)
        self.listed = times_in(known.patterns.listed, self.keys)
        is_foreign = self.is_latin | (self.types == WordType.KATAKANA)
        is_gloss = (is_foreign[0] != is_foreign[1]) & (self.types != WordType.LETTER).all(axis=0)
        self.bracketed = times_in(known.patterns.bracketed, self.keys) * is_gloss

    @cached_property
    def kinds(self) -> Ints:
        """Places in `KINDS`."""
        is_variant = self.known.spellings.are_variants(*self.words)
        is_loanword = is_variant & (self.is_latin[0] != self.is_latin[1])
        is_short = self._is_acronym() | self._is_clipped()
        choices = [is_loanword, is_variant, is_short], [LOANWORDS, VARIANTS, ABBREVIATIONS]
        return np.select(*choices, DIFFERENT).astype(np.uint8)

    @cached_property
    def is_part(self) -> Flags:
        """One word holds the other, or both have one stem: 聞き返す and 聞く, 残る and 残す."""
        spellings, shared = self.known.vocabulary.words, self.shared_kanji[0]
        is_held = (self.known.kanji.sizes(self.words) == shared) & (shared > 0)
        inflect = np.isin(self.types, INFLECTING).all(axis=0)
        found = np.where(inflect, is_held.any(axis=0), is_held.all(axis=0))
        rows = np.flatnonzero((self.likeness > 0.5) | (shared > 0))
        for row, first, second in zip(rows.tolist(), *self.words[:, rows].tolist(), strict=True):
            a, b = spellings[first], spellings[second]
            found[row] |= a in b or b in a or (a.isascii() and not _stems(a).isdisjoint(_stems(b)))
        return found

    @cached_property
    def shared_kanji(self) -> tuple[Ints, Floats, Flags]:
        return self.known.kanji.compare(*self.words)

    @property
    def is_opposite(self) -> Flags:
        return self.shared_kanji[2] | (times_in(self.known.opposites, self.keys) > 0)

    @cached_property
    def together(self) -> Floats:
        return self.known.profiles.together(*self.words)

    def signals(self) -> dict[str, Floats | Flags]:
        """Under the names that the weights in `ranking` have."""
        known, profiles, rarer = self.known, self.known.profiles, self.counts.min(axis=0)
        rows = profiles.rows[self.words]
        is_minor = np.isin(self.types, (WordType.LETTER, WordType.POTENTIAL))
        is_minor |= ~known.vocabulary.is_content[self.words]
        return self.kanji_signals() | {
            "pair": np.ones(len(rarer)),
            "likeness": self.likeness,
            "likeness_squared": self.likeness**2,
            "overlap": self.overlap,
            "templated": (self.cosine - TEMPLATED).clip(0),
            "companions": (self.together - COMPANIONS).clip(0),
            "grammar": profiles.same_grammar(*self.words),
            "frequency": np.log(rarer.clip(1, COMMON)),
            "thin": 1 / np.sqrt(rarer),
            "inflected": profiles.inflected[rows].mean(axis=0),
            "compound": self.is_compound.mean(axis=0),
            "one_katakana": (self.types == WordType.KATAKANA).sum(axis=0) == 1,
            "noun": ~np.isin(self.types, (WordType.OTHER, *INFLECTING)).any(axis=0),
            "bracketed": self.bracketed + self.defined > 0,
            "listed": np.sqrt(self.listed / rarer).clip(0, 1),
            "opposite": self.is_opposite,
            "part": self.is_part,
            "name": profiles.as_name[rows].max(axis=0),
            "code": np.maximum(
                profiles.as_code[rows], known.is_guessed[self.words] * self.is_latin
            ).max(axis=0),
            "stray_latin": self.is_latin.mean(axis=0) * (1 - known.latin_share),
            "minor": is_minor.any(axis=0),
        }

    def kanji_signals(self) -> dict[str, Floats | Flags]:
        kanji, (shared, rarity, _) = self.known.kanji, self.shared_kanji
        is_shared, is_simple = (shared > 0) & ~self.is_part, ~self.is_compound.any(axis=0)
        is_native = np.zeros(len(shared), bool)
        for native, sino in zip(INFLECTING, SINO_JAPANESE, strict=True):
            is_native |= ((self.types == native) & (self.types[::-1] == sino)).any(axis=0)
        # UniDic files 取る and 撮る under one lemma, though their kanji tell two meanings apart.
        initials = self.known.spellings.initials[self.words]
        is_homophone = ((self.types == WordType.VERB) & (initials >= FIRST_KANJI)).all(axis=0)
        has_one = (kanji.sizes(self.words) == 1).any(axis=0)
        return {
            "kanji_likeness": self.likeness * (is_shared & is_simple),
            "rare_kanji": rarity * (is_shared & is_simple),
            "leading_kanji": is_shared & is_simple & (initials[0] == initials[1]),
            "native_kanji": is_shared & is_native & has_one,
            "compound_kanji": is_shared & ~is_simple,
            "homophone": is_homophone & (initials[0] != initials[1]),
        }

    def _is_acronym(self) -> Flags:
        """Initials match by chance, so the text must bear them out."""
        is_beside = (self.nearby > 1) & (self.nearby >= 0.3 * self.counts.min(axis=0))
        is_alike = (self.cosine >= ACRONYM_COSINE) & (self.counts.min(axis=0) > 4)
        is_beside &= self.known.spellings.lengths[self.words].min(axis=0) > 2
        return (self.defined > 0) | self.has_initials & (is_alike | is_beside)

    def _is_clipped(self) -> Flags:
        known, found = self.known, np.zeros(len(self.keys), bool)
        vocabulary, initials = known.vocabulary, known.spellings.initials[self.words]
        rows = np.flatnonzero((initials[0] == initials[1]) & (self.likeness > CLIPPED_LIKENESS))
        for row, pair in zip(rows.tolist(), self.words[:, rows].T.tolist(), strict=True):
            short, long = sorted(pair, key=known.spellings.lengths.__getitem__)
            start, whole = vocabulary.words[short], vocabulary.words[long]
            is_ordinary = not (known.is_guessed[short] and known.is_latin[short])
            # ファイルシステム and "database" are made of two words, and pgtypes is code.
            rest = whole.removeprefix(start)
            is_compound = rest != whole and (
                vocabulary.entries[long] == NO_ENTRY or (is_ordinary and rest in vocabulary.index)
            )
            found[row] = (
                not (is_compound or (known.is_latin[long] and known.is_guessed[long]))
                and (not is_ordinary or self.likeness[row] > ORDINARY_CLIPPED_LIKENESS)
                and is_clipping(start, whole, is_ordinary)
            )
        return found


@lru_cache(maxsize=2**15)
def _stems(word: str) -> frozenset[str]:
    parts = re.split("[ -]", word.replace("y", "i"))  # As in ally and closely allied.
    return frozenset(re.sub("(ing|ed|e)$", "", part)[:STEM] for part in parts)
