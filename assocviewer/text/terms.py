"""Terms of several words, such as 自然言語処理 and *fiscal year*.

A candidate is a run of nouns, in English also with adjectives before them. It scores by its uses
outside any one longer term, and by how seldom its rarest word occurs elsewhere.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from assocviewer.base.arrays import Flags, Floats, Ints, best, distinct, ranges
from assocviewer.base.messages import InputError
from assocviewer.text.compounds import joinable
from assocviewer.text.corpus import NOUNS, Corpus
from assocviewer.text.lexicon import Trait, WordClass, word_set
from assocviewer.text.lookup import Typed, split_each
from assocviewer.text.queries import place_of, query_hits
from assocviewer.text.tokens import looked_up

LONGEST = 4
SPELLINGS_READ = 15
BATCH = 64
POINTERS = word_set(
    "past previous present current coming ensuing following recent first second long short whole"
)
TIMES = word_set("time day night morning evening week month year session")


class TermRow(NamedTuple):
    term: str
    frequency: int
    documents: int
    score: float


class _Runs(NamedTuple):
    """The uses of the repeated runs of one length."""

    size: int
    first: Ints
    which: Ints
    """For each use, the number of its run of words."""
    is_tight: Flags
    """For each use, whether it stands as one noun phrase, with no punctuation inside."""


class _Candidate(NamedTuple):
    text: str
    words: list[int]
    first: Ints
    score: float


def find_terms(corpus: Corpus, word: int | None = None) -> Iterator[TermRow]:
    """The best first, with the concordance's counts. With a word, only those that hold it."""
    candidates, seen = _candidates(corpus, word), set()
    while batch := list(islice(candidates, BATCH)):
        splits = split_each(corpus, [candidate.text for candidate in batch])
        for candidate, split in zip(batch, splits, strict=True):
            first = _as_searched(corpus, candidate, split)
            if len(first) > 1 and candidate.text not in seen:
                seen.add(candidate.text)
                documents = len(set(corpus.tokens.document_of(first).tolist()))
                yield TermRow(candidate.text, len(first), documents, candidate.score)


def _candidates(corpus: Corpus, word: int | None) -> Iterator[_Candidate]:
    is_part, opens, closes = _parts(corpus)
    levels = list(_repeated_runs(corpus, is_part, word))
    scores = [_scores(corpus, *pair, opens, closes, word) for pair in pairwise(levels)]
    offsets, ranked = np.cumsum([0, *map(len, scores)]), np.concatenate(scores)
    orders = [np.argsort(runs.which, kind="stable") for runs in levels]
    bounds = [np.append(0, np.cumsum(np.bincount(runs.which))) for runs in levels]
    places = best(ranked)[: np.count_nonzero(ranked > 0)]
    for place, level in zip(places, offsets.searchsorted(places, "right") - 1, strict=True):
        runs, number = levels[level], place - offsets[level]
        uses = orders[level][bounds[level][number] : bounds[level][number + 1]]
        first = runs.first[uses]
        words = corpus.ids[first[0] : first[0] + runs.size].tolist()
        if not _only_points([corpus.words[each] for each in words]):
            text = _usual_spelling(corpus, first[runs.is_tight[uses]], runs.size)
            yield _Candidate(text, words, first, float(ranked[place]))


def _only_points(words: list[str]) -> bool:
    """*Last year* and *first time* name no thing, though *first quarter* does."""
    return words[0] in ("last", "next") or (words[0] in POINTERS and words[-1] in TIMES)


def _parts(corpus: Corpus) -> tuple[Flags, Flags, Flags]:
    """The words that can stand in a term, at its start, and at its end."""
    lexicon, size = corpus.tokens.lexicon, len(corpus.words)

    def mostly(rows: Flags) -> Flags:
        whole = corpus.whole
        uses = np.bincount(corpus.word_of_entry, whole.entry_counts * rows, size)
        return 2 * uses > whole.frequency

    is_noun = corpus.content & np.isin(corpus.classes, NOUNS)
    is_noun &= ~mostly(lexicon.having(Trait.ADVERBIAL))
    is_english = np.fromiter(map(str.isascii, corpus.words), bool, size)
    is_adjective = (corpus.classes == WordClass.ADJECTIVE) & is_english
    opens = is_noun | (
        corpus.content & (is_adjective | (corpus.classes == WordClass.ADJECTIVAL_NOUN))
    )
    if "affixes" in corpus.wording:
        # An affix that this step has left apart, such as たち or さん, forms no word.
        return opens, opens, is_noun
    opens |= mostly(lexicon.having(Trait.PREFIX) & ~lexicon.having(Trait.HONORIFIC))
    closes = is_noun | mostly(lexicon.having(Trait.NOUN_FORMING))
    return opens | closes | mostly(lexicon.having(Trait.ADJECTIVAL)), opens, closes


def _repeated_runs(corpus: Corpus, is_part: Flags, word: int | None) -> Iterator[_Runs]:
    """Of each length in turn, up to one beyond a term's, which shows up pieces of set phrases."""
    tokens, ids = corpus.tokens, corpus.ids
    first: Ints
    if word is None:
        flags = looked_up(is_part, ids)
        first = np.flatnonzero(flags[:-1] & flags[1:])
    else:
        at = corpus.positions(word)
        first = distinct(ranges(np.maximum(at - LONGEST, 0), np.minimum(at + 2, len(ids))))
        first = first[is_part[ids[first]]]
    ends = tokens.sentence_bounds[tokens.sentence_of(first) + 1]
    is_verb = tokens.lexicon.of_class(WordClass.VERB)
    is_tight = ~_is_bound(corpus, first)
    which = ids[first].astype(np.int64)
    for size in range(2, LONGEST + 2):
        last = first + size - 1
        kept = np.flatnonzero((last < ends) & is_part[ids.take(last, mode="clip")])
        keys = which[kept] * len(is_part) + ids[last[kept]]
        _, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
        is_repeated = counts > 1
        kept, which = (
            kept[is_repeated[which]],
            (np.cumsum(is_repeated) - 1)[which[is_repeated[which]]],
        )
        first, ends = first[kept], ends[kept]
        is_tight = is_tight[kept] & joinable(tokens, first + size - 2)
        yield _Runs(size, first, which, is_tight & ~is_verb[tokens.entries[first + size - 1]])


def _is_bound(corpus: Corpus, positions: Ints) -> Flags:
    """Whether each token is the end of something: write-ahead, 我が国, 30年度."""
    tokens, lexicon = corpus.tokens, corpus.tokens.lexicon
    binds = lexicon.of_class(WordClass.NUMERAL)
    for row in np.flatnonzero(lexicon.of_class(WordClass.OTHER)).tolist():
        binds[row] = lexicon.forms[row] in ("我が", "わが")
    starts, before = tokens.starts[positions].astype(np.int64), positions - 1
    is_touching = tokens.starts[before] + tokens.lengths[before] == starts
    return (tokens.text[starts - 1] == ord("-")) | (is_touching & binds[tokens.entries[before]])


def _scores(
    corpus: Corpus, runs: _Runs, longer: _Runs, opens: Flags, closes: Flags, word: int | None
) -> Floats:
    uses = np.bincount(runs.which, runs.is_tight)
    samples = np.empty(len(uses), np.int64)
    samples[runs.which] = runs.first
    words = corpus.ids[samples[:, None] + np.arange(runs.size)]

    # A longer run holds one of these at its start, and another a word later.
    nested = np.zeros(len(uses))
    longer_uses = np.bincount(longer.which, longer.is_tight)[longer.which]
    for shift in (0, 1):
        at = np.minimum(runs.first.searchsorted(longer.first + shift), len(runs.first) - 1)
        is_held = runs.first[at] == longer.first + shift
        np.maximum.at(nested, runs.which[at[is_held]], longer_uses[is_held])

    is_term = opens[words[:, 0]] & closes[words[:, -1]] & (words[:, 0] != words[:, -1])
    if word is not None:
        is_term &= (words == word).any(axis=1)
    cohesion = np.sqrt(uses / corpus.frequency[words].min(axis=1))
    return is_term * np.maximum(uses - nested - 1, 0) * cohesion


def _usual_spelling(corpus: Corpus, first: Ints, size: int) -> str:
    """As written, so that it is "human rights" and not "human right"."""
    tokens, sample = corpus.tokens, first[:: len(first) // SPELLINGS_READ + 1].tolist()
    written = Counter(
        normalize("NFKC", tokens.text_between(*tokens.span(at, size))) for at in sample
    )
    forms = Counter(text.lower() for text in written.elements())
    # A capital that its word is not shown with may come from its place in the sentence.
    initial = corpus.words[corpus.ids[sample[0]]][0]
    return max(
        written,
        key=lambda text: (forms[text.lower()], -len(text), text[0] == initial, written[text], text),
    )


def _as_searched(corpus: Corpus, candidate: _Candidate, split: list[Typed]) -> Ints:
    """Out of its sentence, a term may be cut into other words, and then has other hits."""
    try:
        if [place_of(corpus, typed) for typed in split] == [[word] for word in candidate.words]:
            return candidate.first
        return query_hits(corpus, candidate.text).first
    except InputError:
        return candidate.first[:0]
