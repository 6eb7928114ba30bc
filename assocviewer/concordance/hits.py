"""Finding places in the text. Counts and hits read the same tokens, so their numbers agree."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from assocviewer.arrays import Flags, Ints, alphabetical_ranks, ranges
from assocviewer.text.corpus import Corpus
from assocviewer.text.lookup import MissingWord, find_word, is_pattern, matching, split_words
from assocviewer.text.tokens import Tokens

Order = Literal["text", "left", "right"]
SORT_DEPTH = 3


@dataclass(frozen=True, eq=False)
class Hits:
    """Hit i covers the tokens `first[i]` to `last[i]`, both included."""

    tokens: Tokens
    first: Ints
    last: Ints
    partners: Ints | None = None
    """For each hit, the token of the word that it was found near."""

    def __len__(self) -> int:
        return len(self.first)

    def take(self, rows: Ints) -> "Hits":
        partners = None if self.partners is None else self.partners[rows]
        return replace(self, first=self.first[rows], last=self.last[rows], partners=partners)

    def sorted(self, order: Order) -> "Hits":
        """By the three words to one side, nearest first, or in the order of the text."""
        if order == "text" or not len(self):
            is_sorted = (self.first[1:] >= self.first[:-1]).all()
            return self if is_sorted else self.take(np.argsort(self.first, kind="stable"))
        tokens = self.tokens
        rank = alphabetical_ranks(tokens.lexicon.forms)
        documents = tokens.document_of(self.first)
        edge, step = (self.first, -1) if order == "left" else (self.last, 1)
        keys = []
        for distance in range(SORT_DEPTH, 0, -1):
            at = edge + step * distance
            inside = _within(at, tokens.document_bounds, documents)
            keys.append(np.where(inside, rank[tokens.entries.take(at, mode="clip")], -1))
        return self.take(np.lexsort(keys))

    def longest(self, among: int = 5000) -> int:
        """The row, among the first ones, whose hit takes up the most text."""
        first, last, tokens = self.first[:among], self.last[:among], self.tokens
        return int((tokens.starts[last] + tokens.lengths[last] - tokens.starts[first]).argmax())

    def nearest(self, share: float) -> int:
        """The row of the hit closest to some share of the way through the corpus."""
        return int(np.abs(self.first - share * len(self.tokens)).argmin())

    def dispersion(self, bins: int) -> Ints:
        """How many hits fall in each of `bins` equal stretches of the corpus."""
        return np.bincount(self.first * bins // max(len(self.tokens), 1), minlength=bins)


def word_hits(corpus: Corpus, word: int) -> Hits:
    positions = corpus.positions(word)
    return Hits(corpus.tokens, positions, positions)


def span_hits(tokens: Tokens, starts: Ints, stops: Ints) -> Hits:
    """The tokens that overlap stretches of the text."""
    first = np.searchsorted(tokens.starts, starts.astype(tokens.starts.dtype), side="right") - 1
    last = np.searchsorted(tokens.starts, stops.astype(tokens.starts.dtype)) - 1
    return Hits(tokens, np.maximum(first, 0), np.maximum(last, 0))


def sentence_hits(tokens: Tokens, sentences: Ints) -> Hits:
    bounds = tokens.sentence_bounds
    return Hits(tokens, bounds[sentences], bounds[sentences + 1] - 1)


def query_hits(corpus: Corpus, query: str) -> Hits:
    """A word in any inflection, or a phrase within one sentence. * and ? are wildcards."""
    if is_pattern(query):
        terms = _terms(corpus, query)
    else:
        try:
            return word_hits(corpus, find_word(corpus, query))
        except MissingWord:
            terms = _terms(corpus, query)
            if not terms:
                raise
    rarest = min(range(len(terms)), key=lambda term: corpus.frequency[terms[term]].sum())
    first = np.flatnonzero(terms[rarest][corpus.ids]) - rarest
    first = first[(first >= 0) & (first + len(terms) <= len(corpus.ids))]
    for offset, term in enumerate(terms):
        first = first[term[corpus.ids[first + offset]]]
    tokens, last = corpus.tokens, first + len(terms) - 1
    whole = _within(last, tokens.sentence_bounds, tokens.sentence_of(first))
    return Hits(tokens, first[whole], last[whole])


def near(hits: Hits, corpus: Corpus, word: int, reach: int) -> Hits:
    """One hit for each time that `word` is within `reach` tokens in the same sentence."""
    positions = corpus.positions(word)
    low = np.searchsorted(positions, hits.first - reach)
    high = np.searchsorted(positions, hits.last + reach, side="right")
    found = hits.take(np.repeat(np.arange(len(hits)), high - low))
    partners = positions[ranges(low, high)]
    tokens = corpus.tokens
    counts = _within(partners, tokens.sentence_bounds, tokens.sentence_of(found.first))
    counts &= (partners < found.first) | (partners > found.last)
    return replace(found, partners=partners).take(np.flatnonzero(counts))


def _terms(corpus: Corpus, query: str) -> list[Flags]:
    """For each place in the phrase, the words that may stand there."""
    terms = []
    for part in query.split():
        if is_pattern(part):
            terms.append(matching(corpus, part))
            continue
        for typed in split_words(corpus, part):
            word = find_word(corpus, typed.text) if typed.word is None else typed.word
            terms.append(np.arange(len(corpus.words)) == word)
    return terms


def _within(positions: Ints, bounds: Ints, intervals: Ints) -> Flags:
    return (bounds[intervals] <= positions) & (positions < bounds[intervals + 1])
