"""Themes: documents cut into passages of about one length, grouped by the words that they use."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, vstack

from assocviewer.base.arrays import (
    Flags,
    Floats,
    Ints,
    best,
    blocks,
    distinct,
    freeze,
    ranges,
    strongest,
)
from assocviewer.base.progress import Progress, silent
from assocviewer.text.concordance import Hits
from assocviewer.text.corpus import Corpus
from assocviewer.text.lexicon import WordClass
from assocviewer.text.tokens import Tokens
from assocviewer.themes.clustering import FINDING, group_centres, members_of, weighted

NONE = -1
LONGEST_PASSAGE = 200
TOKENS_AT_ONCE = 2**20
VOCABULARY, LISTED_WORDS, WEAKEST_LISTED = 2500, 10, 0.3
FAINTEST_MARK = 0.05
"""A passage's words must mark its theme at least this share as well as the best word does."""
VERB_WEIGHT = 0.6
"""Verbs say less than other words about the subject of a passage."""
TRIES = 3
"""If hidden words still lead themes after so many tries, all of them are left out."""
QUOTED_PASSAGES, QUOTATION_TOKENS, LONGEST_QUOTATION = 40, 22, 200


@dataclass(frozen=True, eq=False)
class Themes:
    """The largest theme comes first."""

    bounds: Ints
    """Of the passages, in tokens."""
    of_passage: Ints
    """`NONE` for a passage that has next to nothing of the theme that it is nearest to."""
    fits: Floats
    """How typical each passage is of its theme, from 0 to 1."""
    vocabulary: Ints
    """The commonest content words, in that order."""
    scores: Floats
    """(themes, vocabulary): how well a word marks a theme. 0 unless it is commoner there."""
    is_shown: Flags
    """For the vocabulary. A hidden word may help to find the themes, but never describes one."""

    def __post_init__(self) -> None:
        freeze(self)

    def __len__(self) -> int:
        return len(self.scores)

    def words(self, theme: int) -> Ints:
        """Up to ten, but none that is far weaker than the first few."""
        scores = self.scores[theme] * self.is_shown
        ranked = best(scores, LISTED_WORDS)
        return self.vocabulary[ranked[scores[ranked] > WEAKEST_LISTED * scores[ranked[:3]].min()]]

    def of_words(self, corpus: Corpus) -> Ints:
        """For each word of the corpus, the theme that it marks best, or `NONE`."""
        themes = np.full(len(corpus.words), NONE)
        if len(self):
            is_marking = self.scores.any(axis=0)
            themes[self.vocabulary[is_marking]] = self.scores.argmax(axis=0)[is_marking]
        return themes

    def within(self, passages: Flags) -> "Themes":
        """The same themes in a subcorpus that has only these passages."""
        bounds = np.append(0, np.cumsum(np.diff(self.bounds)[passages]))
        return replace(
            self, bounds=bounds, of_passage=self.of_passage[passages], fits=self.fits[passages]
        )

    def hits(self, corpus: Corpus, theme: int) -> Hits:
        """In each of the theme's passages, the word that marks it best. The most typical first."""
        passages = np.flatnonzero(self.of_passage == theme)
        passages = passages[best(self.fits[passages])]
        starts, sizes = self.bounds[passages], np.diff(self.bounds)[passages]
        positions, ranks = ranges(starts, starts + sizes), np.full(len(corpus.words), VOCABULARY)
        marking = self.vocabulary[best(self.scores[theme] * self.is_shown)]
        ranks[marking] = np.arange(len(marking))
        keys = ranks[corpus.ids[positions]] * len(corpus.ids) + positions
        found = np.minimum.reduceat(keys, np.cumsum(sizes) - sizes) % len(corpus.ids)
        return Hits(corpus.tokens, found, found)

    def typical_sentences(self, corpus: Corpus, theme: int) -> Ints:
        """Those of the third of its passages that fit the theme best."""
        passages = np.flatnonzero(self.of_passage == theme)
        fits, count = self.fits[passages], min(len(passages) // 3 + 1, QUOTED_PASSAGES)
        passages = passages[fits >= np.sort(fits)[-count:].min(initial=np.inf)]
        first = corpus.tokens.sentence_of(self.bounds[passages])
        return ranges(first, corpus.tokens.sentence_of(self.bounds[passages + 1] - 1) + 1)


def find_themes(corpus: Corpus, progress: Progress = silent) -> Themes:
    """Hiding a word leaves the themes as they are, unless it is the first word of one."""
    hidden, left_out = corpus.is_listed_hidden, np.zeros(len(corpus.words), bool)
    for _ in range(TRIES if hidden.any() else 0):
        themes = _grouped(replace(corpus, is_listed_hidden=left_out), progress)
        leaders = themes.vocabulary[[scores.argmax() for scores in themes.scores]]
        if not hidden[leaders].any():
            return replace(themes, is_shown=~hidden[themes.vocabulary])
        left_out = left_out | hidden & np.isin(np.arange(len(hidden)), leaders)
    return _grouped(corpus, progress)


def _grouped(corpus: Corpus, progress: Progress) -> Themes:
    progress(FINDING, 0)
    bounds, vocabulary = passage_bounds(corpus.tokens), commonest(corpus, VOCABULARY)
    weights = np.where(corpus.classes[vocabulary] == WordClass.VERB, VERB_WEIGHT, 1)
    rows = weighted(counts_in(corpus, bounds, vocabulary), weights)
    centres, is_shown = group_centres(rows, progress), np.ones(len(vocabulary), bool)
    if len(centres) < 2:
        nowhere = np.full(len(bounds) - 1, NONE)
        return Themes(bounds, nowhere, np.zeros(len(nowhere)), vocabulary, centres[:0], is_shown)
    progress(FINDING, 0.9)
    likeness = rows @ centres.T
    groups, fits = likeness.argmax(axis=1), likeness.max(axis=1)
    groups[fits == 0] = NONE
    rows.data[:] = 1
    numbers, sizes = np.unique(groups, return_counts=True)
    scores = _marking((members_of(groups) @ rows).toarray(), sizes) * weights.astype(np.float32)
    # A theme needs two words of its own.
    kept = best(sizes * 1.0)
    kept = kept[(numbers[kept] != NONE) & (np.count_nonzero(scores[kept], axis=1) > 1)]
    theme_of = np.full(len(centres) + 1, NONE)
    theme_of[numbers[kept]] = np.arange(len(kept))
    of_passage = theme_of[groups]
    if len(kept):
        marks = rows @ (scores[kept] / scores[kept].max(axis=1, keepdims=True)).T
        of_passage[marks[np.arange(len(groups)), of_passage] < FAINTEST_MARK] = NONE
    return Themes(bounds, of_passage, fits, vocabulary, scores[kept], is_shown)


def quotation(corpus: Corpus, sentences: Ints, words: Ints) -> str:
    """The sentence that holds most of the words, the first above all, and is easily read."""
    tokens, weights = corpus.tokens, {word: 1 / rank for rank, word in enumerate(words.tolist(), 3)}

    def merit(sentence: int) -> tuple[float, str]:
        start, stop = tokens.sentence_bounds[sentence : sentence + 2].tolist()
        held = sorted(weights.get(word, 0) for word in set(corpus.ids[start:stop].tolist()))
        misfit = abs(np.log((stop - start) / QUOTATION_TOKENS))
        return sum(held) / (1 + misfit**2), " ".join(tokens.sentence_text(sentence).split())

    text = max(map(merit, sentences.tolist()), default=(0, ""))[1]
    return text if len(text) <= LONGEST_QUOTATION else text[:LONGEST_QUOTATION] + "…"


def _marking(holding: Floats, sizes: Ints) -> Floats:
    """p · log(p / q), for the shares of passages that hold a word: p in a group, and q in all.

    One passage is taken off, so that a word that is there once marks nothing.
    """
    inside = np.maximum(holding - 1, 0) / sizes[:, None]
    overall = np.maximum(holding.sum(axis=0) - 1, 1) / sizes.sum()
    return (inside * np.log(np.maximum(inside / overall, 1))).astype(np.float32)


def passage_length(tokens: int) -> int:
    """About a paragraph. A short text gets shorter passages, so that it has enough of them."""
    return round(
        np.interp(
            tokens,
            [0, 6_000, 50_000, 100_000],
            [1, LONGEST_PASSAGE / 2, LONGEST_PASSAGE / 2, LONGEST_PASSAGE],
        )
    )


def passage_bounds(tokens: Tokens) -> Ints:
    """In tokens. A passage lies within one document, and ends with a sentence if one ends near."""
    starts, sizes = tokens.document_bounds[:-1], np.diff(tokens.document_bounds)
    parts = np.maximum(np.round(sizes / passage_length(len(tokens))), 1).astype(np.int64)
    shares = ranges(np.zeros_like(parts), parts) / np.repeat(parts, parts)
    cuts = np.repeat(starts, parts) + (shares * np.repeat(sizes, parts)).astype(np.int64)
    sentence_starts = tokens.sentence_bounds[tokens.sentence_of(cuts)]
    cuts = np.where(cuts - sentence_starts < LONGEST_PASSAGE, sentence_starts, cuts)
    return distinct(np.append(cuts, len(tokens)))


def counts_in(corpus: Corpus, bounds: Ints, words: Ints) -> csr_array:
    """How often each stretch of tokens holds each of the words: (stretches, words)."""
    column_of = np.full(len(corpus.words), -1, np.int32)
    column_of[words] = np.arange(len(words))
    tables = []
    for rows in blocks(bounds, TOKENS_AT_ONCE):
        own = bounds[rows.start : rows.stop + 1]
        columns = column_of.take(corpus.ids[own[0] : own[-1]])
        kept = np.flatnonzero(columns >= 0)
        row_starts = np.searchsorted(kept, own - own[0]).astype(np.int32)
        cells = np.ones(len(kept), np.float32), columns[kept], row_starts
        tables.append(csr_array(cells, shape=(len(own) - 1, len(words))))
        tables[-1].sum_duplicates()
    return vstack(tables, format="csr")


def commonest(corpus: Corpus, top: int) -> Ints:
    return strongest(corpus.words, corpus.frequency * corpus.content, top)
