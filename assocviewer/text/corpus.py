"""Tokens as numbered words, under the user's rules."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from assocviewer.base.arrays import Flags, Ints, best, freeze
from assocviewer.base.cache import NOWHERE, Memo, Slot
from assocviewer.base.progress import Progress, silent
from assocviewer.text.compounds import join_compounds
from assocviewer.text.draft import Worded, numbered
from assocviewer.text.folding import fold
from assocviewer.text.lexicon import Lexicon, Trait, WordClass
from assocviewer.text.rules import QUOTE, Rules, folded_name
from assocviewer.text.tokens import Tokens, count_each, looked_up, positions_of
from assocviewer.text.wording import reworded, steps_for

POSITIONS_KEPT = 8
NOUNS = (WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.ENGLISH_CONTENT)
CONTENT = (*NOUNS, WordClass.VERB, WordClass.ADJECTIVE, WordClass.ADJECTIVAL_NOUN)
# Shorter words, and those in hiragana alone, are mostly empty ones such as こと, 事 and "say".
TELLING = re.compile(r"[\u30a1-\u30ff\u3400-\u9fff]{2}|[a-z]{5}")


@dataclass(frozen=True, eq=False)
class Corpus:
    """Words are numbered by first appearance, and decided on the whole corpus."""

    tokens: Tokens
    rules: Rules
    wording: tuple[str, ...]
    """The names of the automatic steps that were taken."""
    words: list[str]
    """As they are shown, which may be with capitals and spaces."""
    index: dict[str, int]
    word_of_entry: Ints
    entry_counts: Ints
    frequency: Ints
    classes: Ints
    """Each word's commonest `WordClass`."""
    is_listed_hidden: Flags
    source: "Tokens | tuple[Corpus, Ints]"
    """The tokenizer's tokens, or for a subcorpus the whole and its own documents."""

    def __post_init__(self) -> None:
        freeze(self)

    @cached_property
    def visible(self) -> Flags:
        """False for hidden words. They keep their places in the text but are never counted."""
        hidden = self.is_listed_hidden | np.isin(self.classes, self.rules.hidden_classes)
        if self.wording and WordClass.ENGLISH_CONTENT in self.rules.hidden_classes:
            # The steps have given these words finer classes.
            is_english = np.fromiter(map(str.isascii, self.words), bool)
            hidden |= is_english & np.isin(self.classes, (*CONTENT, WordClass.ADVERB))
        visible = ~hidden & (self.frequency >= self.rules.min_frequency)
        visible.flags.writeable = False
        return visible

    @cached_property
    def ids(self) -> Ints:
        """Each token's word."""
        ids = looked_up(self.word_of_entry, self.tokens.entries)
        ids.flags.writeable = False
        return ids

    @property
    def whole(self) -> "Corpus":
        return self if isinstance(self.source, Tokens) else self.source[0].whole

    @property
    def plain(self) -> "Corpus":
        """The same documents and rules in the tokenizer's own short words and spellings."""
        return self._plain if self.wording else self

    @cached_property
    def _plain(self) -> "Corpus":
        if isinstance(self.source, Tokens):
            return build_corpus(self.source, self.rules)
        whole, documents = self.source
        return whole.plain.subcorpus(documents)

    @cached_property
    def content(self) -> Flags:
        """The visible words that say what a text is about, in most of their uses.

        These are nouns, names, verbs and adjectives, but not the light and formal ones.
        """
        whole, lexicon = self.whole, self.tokens.lexicon
        is_content = lexicon.of_class(*CONTENT) | lexicon.having(Trait.FOREIGN | Trait.KEPT_WHOLE)
        is_content &= ~lexicon.having(Trait.FORMAL)
        uses = np.bincount(self.word_of_entry, whole.entry_counts * is_content, len(self.words))
        return self.visible & (2 * uses > whole.frequency)

    def rows(self, word: int) -> Ints:
        """A word's rows in the lexicon, the commonest first."""
        rows = np.flatnonzero(self.word_of_entry == word)
        return rows[np.argsort(-self.entry_counts[rows], kind="stable")]

    def spellings(self, word: int) -> list[tuple[str, int]]:
        """The spellings that a word holds in these documents, the commonest first, with counts."""
        counts = Counter[str]()
        for row in self.rows(word).tolist():
            counts[self.tokens.lexicon.words[row]] += int(self.entry_counts[row])
        return (+counts).most_common()

    def made_by(self, word: int) -> dict[str, list[str]]:
        """The automatic steps that made a word, each with the spellings that it made."""
        lexicon, made = self.tokens.lexicon, dict[str, list[str]]()
        for row in self.rows(word).tolist():
            if step := lexicon.steps[row]:
                made.setdefault(step, []).append(lexicon.words[row])
        return made

    def rule_name(self, word: str) -> str:
        """How rules must write a word, so that May is not taken for may."""
        return f'"{word}"' if word != fold(word) and fold(word) in self.index else word

    def ids_between(self, start: int, stop: int) -> Ints:
        return self.word_of_entry.take(self.tokens.entries[start:stop])

    @cached_property
    def word_of_form(self) -> dict[str, int]:
        """The word for each inflected form and merged spelling. A form's first use decides."""
        words = self.word_of_entry[::-1].tolist()
        forms = zip(reversed(self.tokens.lexicon.forms), words, strict=True)
        merges = ((form, self.index[to]) for form, to in self.rules.merges if to in self.index)
        # Unlike a bare dict(), a comprehension lets other threads run.
        return {form: word for form, word in chain(forms, merges)}  # noqa: C416

    def positions(self, word: int) -> Ints:
        """The last few are kept, since one click asks several times within its frame."""
        if (positions := self._recent_positions.get(word)) is None:
            positions = np.flatnonzero(self.ids == word)
            positions.flags.writeable = False
            self._recent_positions.put(word, positions)
        return positions

    @cached_property
    def _recent_positions(self) -> Memo:
        return Memo(POSITIONS_KEPT)

    def starting_word(self) -> int:
        """The commonest noun that is likely to say something about the corpus."""
        is_noun = np.isin(self.classes, NOUNS) & self.content
        for word in best(self.frequency * is_noun.astype(float), 200).tolist():
            if is_noun[word] and TELLING.search(self.words[word]):
                return word
        return int(np.argmax(self.frequency * self.visible))

    def subcorpus(self, documents: Ints) -> "Corpus":
        """Only these ascending document numbers. Words keep their numbers and spellings."""
        tokens = self.tokens.select(self.tokens.positions_in(documents))
        counts = count_each(tokens.entries, len(tokens.lexicon))
        by_class = _by_class(tokens.lexicon, self.word_of_entry, counts)
        frequency, classes = by_class.sum(axis=1), self.classes
        if not self.wording:
            # The plain words must give what these documents would give if opened alone.
            classes = np.where(frequency, by_class.argmax(axis=1), classes).astype(np.uint8)
        return replace(
            self,
            tokens=tokens,
            entry_counts=counts,
            frequency=frequency,
            classes=classes,
            source=(self, documents),
        )


def build_corpus(
    tokens: Tokens,
    rules: Rules = Rules(),  # noqa: B008
    wording: Collection[str] = (),
    slot: Slot = NOWHERE,
    progress: Progress = silent,
) -> Corpus:
    """The user's compounds come first, then the steps named in `wording`, then the other rules.

    `slot` keeps what the steps made, which depends on `rules.compounds` and `.exceptions` alone.
    """
    steps = steps_for(tokens, wording)
    rules = rules if steps else rules.without_capitals()

    def work() -> Worded:
        joined = join_compounds(tokens, rules.compounds, capitals=bool(steps))
        if not steps:
            counts = count_each(joined.entries, len(joined.lexicon))
            return Worded(joined, counts, *numbered(joined.lexicon.words))
        return reworded(joined, steps, rules, progress)

    worded = slot.kept(Worded, work, *vars(tokens).values()) if steps else work()
    words, word_of_entry, hidden = worded.words, worded.word_of_entry, list[str]()
    if rules.merges or rules.hidden:
        names, hidden = _under_rules(worded, rules)
        words, word_of_entry = numbered(names)
    index = dict(zip(words, range(len(words)), strict=True))
    by_class = _by_class(worded.tokens.lexicon, word_of_entry, worded.counts)
    is_listed = np.zeros(len(index), bool)
    is_listed[[index[word] for word in hidden if word in index]] = True
    return Corpus(
        worded.tokens,
        rules,
        tuple(step.name for step in steps),
        words,
        index,
        word_of_entry,
        worded.counts,
        by_class.sum(axis=1),
        by_class.argmax(axis=1).astype(np.uint8),
        is_listed,
        tokens,
    )


def _by_class(lexicon: Lexicon, word_of_entry: Ints, counts: Ints) -> Ints:
    """How often each word is used in each class."""
    by_class = np.zeros((word_of_entry.max(initial=-1) + 1, len(WordClass)), np.int64)
    np.add.at(by_class, (word_of_entry, lexicon.classes), counts)
    return by_class


def _under_rules(worded: Worded, rules: Rules) -> tuple[list[str], list[str]]:
    """The word of each row, and the hidden words.

    A rule for one spelling holds for all that are counted with it, unless they have their own.
    """
    lexicon = worded.tokens.lexicon
    named = _spelling_by_name(lexicon)
    merges = {named(old): named(new) for old, new in rules.merges}
    targets = merges | {word: word for word in merges.values() if word not in merges}
    counted_as = map(worded.words.__getitem__, worded.word_of_entry.tolist())
    usual = dict(zip(lexicon.words, counted_as, strict=True))
    shared = {usual.get(spelling, spelling): word for spelling, word in targets.items()}
    words = {own: targets.get(own) or shared.get(word, word) for own, word in usual.items()}
    hidden = map(named, rules.hidden)
    return (
        list(map(words.__getitem__, lexicon.words)),
        [spelling if spelling in merges else words.get(spelling, spelling) for spelling in hidden],
    )


def _spelling_by_name(lexicon: Lexicon) -> Callable[[str], str]:
    """Lists may hold inflected forms. One that is also a word in its own right is that word."""
    inflected = dict(zip(reversed(lexicon.forms), reversed(lexicon.words), strict=True))
    capitalised = {word.casefold(): word for word in reversed(lexicon.words)}
    known = inflected | capitalised | {word: word for word in lexicon.words}

    def spelling(name: str) -> str:
        exact = name.strip(QUOTE)
        return known.get(exact) or known.get(folded_name(name), exact)

    return spelling


def carried_over(tokens: Tokens, rules: Rules, wording: Collection[str]) -> Rules:
    """Rules for the plain words, extended to the words that take their places under `wording`.

    Whoever hid or merged 水族 meant 水族館, if that is what most of its uses now are.
    """
    if not rules.merges and not rules.hidden:
        return rules
    bare = Rules(rules.compounds, undone=rules.undone)
    old, new = build_corpus(tokens, bare), build_corpus(tokens, bare, wording)
    named = _spelling_by_name(old.tokens.lexicon)
    listed = {name: old.index.get(named(name), -1) for name in chain(rules.hidden, *rules.merges)}
    heir_of = _heirs(old, new, [word for word in listed.values() if word >= 0])
    heirs = {name: heir_of[word] for name, word in listed.items() if word in heir_of}
    targets = dict(rules.merges)
    added = (
        (heir, targets[name]) if name in targets else (name, heir)
        for name, heir in heirs.items()
        if name in targets or name in targets.values()
    )
    hidden = [heirs[name] for name in rules.hidden if name in heirs]
    return replace(rules.hiding(hidden), merges=(*rules.merges, *added))


def _heirs(old: Corpus, new: Corpus, words: list[int]) -> dict[int, str]:
    """The other word that has most uses of each content word. 不衛生 is no heir to 衛生."""
    is_wanted = np.isin(np.arange(len(old.words)), words) & old.content
    positions = positions_of(is_wanted, old.ids)
    rows = new.tokens.entries[
        new.tokens.starts.searchsorted(old.tokens.starts[positions], "right") - 1
    ]
    keys = old.ids[positions].astype(np.int64) * len(new.words) + new.word_of_entry[rows]
    pairs, counts = np.unique(keys, return_counts=True)
    before, after = np.divmod(pairs, len(new.words))
    most = 2 * counts > old.frequency[before]
    return {
        word: new.rule_name(new.words[heir])
        for word, heir in zip(before[most].tolist(), after[most].tolist(), strict=True)
        if old.words[word] not in {fold(spelling) for spelling, _ in new.spellings(heir)}
        and not any(step.endswith("negation") for step in new.made_by(heir))
    }
