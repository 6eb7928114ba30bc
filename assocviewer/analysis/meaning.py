"""What a word calls up, what is like it and beside it, and what several words mean together."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assocviewer.analysis.settings import check_choice, check_range
from assocviewer.analysis.stages import Stages
from assocviewer.association import context as contexts
from assocviewer.association import measures, similar
from assocviewer.association import search as searching
from assocviewer.association.model import Model
from assocviewer.base.arrays import Floats, Ints, best, best_words
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Progress, silent
from assocviewer.text.concordance import Hits
from assocviewer.text.lexicon import WordClass
from assocviewer.text.lookup import MissingWord, find_word, split_words

SIDES = {"left": -1, "right": 1}
GRAMMATICAL = (WordClass.PARTICLE, WordClass.AUXILIARY, WordClass.ENGLISH_FUNCTION)
WORD_CLASSES = {each.name.lower(): [each] for each in WordClass} | {
    "adjective": [WordClass.ADJECTIVE, WordClass.ADJECTIVAL_NOUN]
}


class AssociateRow(NamedTuple):
    cue: str
    word: str
    score: float
    count: float  # type: ignore[assignment]
    thin: bool


class NeighbourRow(NamedTuple):
    word: str
    count: int  # type: ignore[assignment]
    score: float


class PairSimilarityRow(NamedTuple):
    word1: str
    word2: str
    similarity: float | None


class SimilarityRow(NamedTuple):
    steps: int
    similarity: float


class ScoreRow(NamedTuple):
    word: str
    score: float


class PassageRow(NamedTuple):
    document: str
    text: str
    score: float


def associates(
    self: Stages,
    word: str,
    measure: str = "association",
    steps: int = 1,
    top: int | None = 20,
    content_only: bool = False,
    progress: Progress = silent,
) -> list[AssociateRow]:
    """The words that a word calls up, or those most like it.

    Parameters
    ----------
    word
        In any spelling or inflection.
    measure
        "association" is the model's probability, and "similar" the similarity that `similarities`
        gives. The others are "count", "pmi", "t-score", "log-dice" and "log-likelihood".
    steps
        The t of σ_t, for "association". Beyond 1, the associates' own associates join in.
    top
        How many rows to give, or None for all.
    content_only
        Leaves out function words.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of AssociateRow
        The best first. `count` is how often the two words meet, and `thin` says that they do so
        in only one sentence or document. Under the default weighting, "association" moves thin
        rows down, so the scores need not fall all the way.

    References
    ----------
    Mochihashi and Matsumoto, "Meanings as association", equations (14) and (15).
    """
    check_choice("measure", measure, measures.MEASURES)
    check_range("steps", steps)
    check_range("top", top)
    cue, words = find_word(self.corpus, word), self.corpus.words
    model = walking_model(self, progress) if steps > 1 else self.built_model(progress)
    found = measures.associates(model, cue, measure, steps, self.settings.decay, top, content_only)
    return [
        AssociateRow(words[cue], words[other], score, int(n) if n == int(n) else n, thin)
        for other, score, n, thin in zip(*(column.tolist() for column in found), strict=True)
    ]


def similarities(
    self: Stages, pairs: Iterable[tuple[str, str]], progress: Progress = silent
) -> list[PairSimilarityRow]:
    """How alike the words of each pair are, as the measure "similar" ranks them.

    Parameters
    ----------
    pairs
        Two words each, in any spelling or inflection.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of PairSimilarityRow
        One for each pair, with the words as they were given. `similarity` runs from −1 to 1, and
        is None if either word is missing or hidden. The default weighting compares the words'
        vectors, and the others their σ_1.

    References
    ----------
    Levy, Goldberg and Dagan, "Improving distributional similarity with lessons learned from word
    embeddings", TACL 3, 2015.
    """

    @cache
    def number(text: str) -> int:
        try:
            return find_word(self.corpus, text)
        except MissingWord:
            return -1

    pairs = list(pairs)
    numbers = np.array([(number(first), number(second)) for first, second in pairs], int)
    found = np.flatnonzero((numbers.reshape(-1, 2) >= 0).all(axis=1))
    firsts, seconds = numbers.reshape(-1, 2)[found].T
    if self.settings.weighting == "default":
        values = similar.similarities(self.corpus, self.vectors(progress), firsts, seconds).tolist()
    else:
        model = self.built_model(progress)
        values = [model.similarity(a, b, 1, 1).item() for a, b in zip(firsts, seconds, strict=True)]
    known = dict(zip(found.tolist(), values, strict=True))
    return [PairSimilarityRow(*pair, known.get(row)) for row, pair in enumerate(pairs)]


def neighbours(
    self: Stages,
    word: str,
    side: str = "left",
    word_class: str | None = None,
    top: int | None = 20,
    content_only: bool = False,
) -> list[NeighbourRow]:
    """The words that stand just before or after a word, in the same sentence.

    Parameters
    ----------
    word
        In any spelling or inflection.
    side
        "left" or "right".
    word_class
        Only words of this class, such as "adjective", "noun" or "verb". Up to two Japanese
        particles or auxiliaries may then stand between, as in 静かな海.
    top
        How many rows to give, or None for all.
    content_only
        Leaves out function words, and passes over particles in the same way.

    Returns
    -------
    list of NeighbourRow
        The best first. `score` is the t-score of `count`.

    References
    ----------
    Church, Gale, Hanks and Hindle, "Using statistics in lexical analysis", 1991.
    """
    check_range("top", top)
    partners = neighbour_hits(self, word, side, word_class, content_only).partners
    assert partners is not None
    found = measures.ranked_neighbours(self.corpus, find_word(self.corpus, word), partners, top)
    return [
        NeighbourRow(self.corpus.words[other], count, score)
        for other, score, count, _ in zip(*(column.tolist() for column in found), strict=True)
    ]


def neighbour_hits(
    self: Stages,
    word: str,
    side: str,
    word_class: str | None,
    content_only: bool,
    neighbour: str | None = None,
) -> Hits:
    """The uses that `neighbours` counts, for one neighbour or for all."""
    check_choice("side", side, SIDES)
    classes = None
    if word_class is not None:
        name = "_".join(word_class.lower().replace("-", " ").split())
        check_choice("word_class", name, WORD_CLASSES)
        classes = WORD_CLASSES[name]
    corpus, cue = self.corpus, find_word(self.corpus, word)
    positions, partners = measures.neighbours(corpus, cue, SIDES[side], classes, content_only)
    hits = Hits(corpus.tokens, positions, positions, partners)
    if neighbour is None:
        return hits
    return hits.take(np.flatnonzero(corpus.ids[partners] == corpus.index[neighbour]))


def similarity(
    self: Stages, first: str, second: str, steps: int = 10, progress: Progress = silent
) -> list[SimilarityRow]:
    """How alike two words' meanings become as the walk goes on.

    Parameters
    ----------
    first, second
        In any spelling or inflection.
    steps
        The last t.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of SimilarityRow
        The cosine of the two words' σ_t, for each t from 1.

    References
    ----------
    Mochihashi and Matsumoto, "Meanings as association", equation (15) and Table 3.
    """
    check_range("steps", steps)
    a, b = find_word(self.corpus, first), find_word(self.corpus, second)
    curve = walking_model(self, progress).similarity(a, b, steps, self.settings.decay, progress)
    return [SimilarityRow(t, value) for t, value in enumerate(curve.tolist(), start=1)]


def walking_model(self: Stages, progress: Progress) -> Model:
    """The model with all its links, which take a while the first time."""
    model = self.built_model(progress)
    model.links(progress)
    return model


def known_words(self: Stages, text: str) -> list[int]:
    """The words of some typed text that the model uses, in order."""
    words = [typed.word for typed in split_words(self.corpus, text)]
    return telling(self, [w for w in words if w is not None and self.corpus.visible[w]])


def telling(self: Stages, words: list[int]) -> list[int]:
    """The default weighting passes over particles and the like, unless there is nothing else."""
    if self.settings.weighting != "default":
        return words
    return [word for word in words if self.corpus.classes[word] not in GRAMMATICAL] or words


def trace(self: Stages, words: Sequence[int], update: str | None = None) -> contexts.Trace:
    settings = self.settings.changed(update=update)
    return contexts.trace(
        self.model, words, settings.update, settings.rate, settings.steps, settings.decay
    )


def context(
    self: Stages, text: str, update: str | None = None, top: int | None = 20
) -> list[ScoreRow]:
    """What some words mean together.

    Parameters
    ----------
    text
        Words in order, with or without spaces. Unknown ones are passed over.
    update
        "product", "average" or "blend". By default, that of the settings.
    top
        How many rows to give, or None for all.

    Returns
    -------
    list of ScoreRow
        Each word's share of the context after the last word, the largest first.

    References
    ----------
    Mochihashi and Matsumoto, "Meanings as association", equations (16) to (18).
    """
    check_range("top", top)
    return ranked(self, trace(self, _required_words(self, text), update).contexts[-1], top)


def ranked(
    self: Stages, vector: Floats, top: int | None, content_only: bool = False
) -> list[ScoreRow]:
    """The heaviest words of a vector over the vocabulary."""
    ids = np.flatnonzero((vector > 0) & (self.corpus.content | (not content_only)))
    if self.settings.weighting == "default":
        words = ids[best_words(self.corpus.words, ids, vector[ids], top)]
    else:
        words = ids[best(vector[ids], top)]
    return [ScoreRow(self.corpus.words[word], float(vector[word])) for word in words]


def search(self: Stages, text: str, top: int = 20, indirect: bool = False) -> list[PassageRow]:
    """The sentences that fit the context of some words.

    Parameters
    ----------
    text
        As for `context`.
    top
        How many rows to give.
    indirect
        Keeps only the sentences that hold none of the typed words.

    Returns
    -------
    list of PassageRow
        The best first. Of sentences with the same words, only one is given.

    References
    ----------
    The query expansion proposed in section 6 of Mochihashi and Matsumoto, "Meanings as
    association".
    """
    check_range("top", top)
    return passages(self, _required_words(self, text), top, indirect)[1]


def passages(
    self: Stages, words: Sequence[int], top: int, indirect: bool
) -> tuple[Ints, list[PassageRow]]:
    """The sentences' numbers, and their rows."""
    tokens, vector = self.corpus.tokens, trace(self, words).contexts[-1]
    found, scores = searching.passages(self.model, vector, words, top, indirect)
    documents = tokens.document_of(tokens.sentence_bounds[found])
    return found, [
        PassageRow(tokens.document_names[document], tokens.sentence_text(sentence), score)
        for document, sentence, score in zip(documents, found, scores.tolist(), strict=True)
    ]


def _required_words(self: Stages, text: str) -> list[int]:
    words = known_words(self, text)
    if not words:
        raise InputError("None of the words in “{text}” is in the corpus.", text=text)
    return words
