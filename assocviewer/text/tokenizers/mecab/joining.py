"""What the steps share that join Japanese words which UniDic takes apart."""

from collections.abc import Collection
from operator import add

import numpy as np

from assocviewer.base.arrays import Flags, Ints, runs
from assocviewer.base.messages import Message
from assocviewer.text.draft import EDGE, Draft
from assocviewer.text.folding import to_codes
from assocviewer.text.lexicon import Entry, Lexicon, Trait, WordClass, picked

BOUND_USES, STRAY_SHARE = 5, 0.05
"""A stem that is used this often, and all but never alone, is taken to need what it comes with."""
NEGATING_PREFIXES = frozenset("不無非未")
STEMS = WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.ADJECTIVAL_NOUN
KANA_BYTES = 3
# Looking up a member of an enum is slow, and these are wanted for each new word.
NOUN, NAME, AFFIX = WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.AFFIX
ADJECTIVE, ADJECTIVAL_NOUN = WordClass.ADJECTIVE, WordClass.ADJECTIVAL_NOUN
SUFFIX, ADJECTIVAL, FORMAL = Trait.SUFFIX.value, Trait.ADJECTIVAL.value, Trait.FORMAL.value
SPLIT = Message("Split into its parts")


class Shapes:
    """What each row of a lexicon looks like."""

    def __init__(self, lexicon: Lexicon) -> None:
        codes = to_codes("\n".join([*lexicon.forms, ""]))
        ends = np.flatnonzero(codes == ord("\n"))
        self.sizes = np.diff(ends, prepend=-1) - 1
        first, last = codes[ends - self.sizes], codes[ends - 1]
        self.is_katakana = (np.minimum(first, last) >= ord("ァ")) & (
            np.maximum(first, last) <= ord("ー")
        )
        self.is_letter = (self.sizes == 1) & (first >= ord("a")) & (first <= ord("z"))
        self.is_kanji = (first >= ord("㐀")) & ((last >= ord("㐀")) | (last == ord("々")))
        self.is_japanese = last >= ord("々")
        self._first, self._last = first, last

    def begins_like(self, forms: Collection[str]) -> Flags:
        return np.isin(self._first, [ord(form[0]) for form in forms], kind="table")

    def ends_with(self, letter: str) -> Flags:
        return self._last == ord(letter)


def join_as_elsewhere(draft: Draft, pieces: Ints) -> None:
    """The tagger may give 平方根 whole in one sentence and in two pieces in the next.

    A search for the word would then miss the uses in pieces.
    """
    first = pieces[:-1][draft.after(pieces[:-1]) == pieces[1:]]
    if not len(first := first[draft.gap_is(first, "")]):
        return
    lexicon, last = draft.lexicon, draft.after(first)
    rows = np.flatnonzero(lexicon.of_class(*STEMS, WordClass.ADVERB) & (draft.counts > 0))
    rows = rows[np.argsort(draft.counts[rows], kind="stable")]
    commonest = dict(zip(picked(lexicon.forms, rows), rows.tolist(), strict=True))
    spelt = map(add, *(picked(lexicon.forms, draft.entries[at]) for at in (first, last)))
    is_word = np.fromiter(map(commonest.__contains__, spelt), bool, len(first))

    def describe(parts: list[Entry]) -> Entry:
        return lexicon.entries(np.array([commonest[parts[0].form + parts[1].form]]))[0]

    draft.join(first[is_word], last[is_word], describe)


def joined(parts: list[Entry], word_class: int, traits: int = 0) -> Entry:
    """Its headword is made of its parts', so that its spellings can be found as any word's."""
    form = word = reading = headword = ""
    for part in parts:
        word = form + part.word
        form += part.form
        reading += part.reading
        headword += part.headword or part.form
    return Entry(form, word, word_class, "", reading, traits, "", headword)


def among(column: list[str], wanted: Collection[str], candidates: Flags) -> Flags:
    """Flags the candidate rows whose value is wanted."""
    flags = np.zeros(len(candidates), bool)
    flags[[row for row in np.flatnonzero(candidates).tolist() if column[row] in wanted]] = True
    return flags


def is_written(draft: Draft, positions: Ints, forms: Collection[str]) -> Flags:
    """Whether each token is written in one of these ways."""
    candidates = np.zeros(len(draft.lexicon), bool)
    candidates[draft.entries[positions].clip(0)] = True
    return draft.has(among(draft.lexicon.forms, forms, candidates), positions)


def is_in(positions: Ints, ascending: Ints) -> Flags:
    return np.append(ascending, EDGE)[ascending.searchsorted(positions)] == positions


def stretches(positions: Ints) -> tuple[Ints, Ints]:
    """The first and last of each stretch of consecutive positions."""
    starts, sizes = runs(positions - np.arange(len(positions)))
    return positions[starts], positions[starts] + sizes - 1
