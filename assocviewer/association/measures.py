"""Ranking a word's associates, its similar words and its neighbours."""

from typing import NamedTuple

import numpy as np

from assocviewer.association import similar
from assocviewer.association.model import Model
from assocviewer.association.uses import Surroundings, around
from assocviewer.base.arrays import Flags, Floats, Ints, best, best_words, distinct, runs
from assocviewer.base.messages import Message
from assocviewer.base.statistics import STATISTICS, t_score
from assocviewer.text.corpus import Corpus
from assocviewer.text.lexicon import WordClass

MEASURES = {
    "association": Message("Association probability"),
    "count": Message("Count"),
    "pmi": Message("PMI"),
    "t-score": Message("t-score"),
    "log-dice": Message("logDice"),
    "log-likelihood": Message("Log-likelihood"),
    "similar": Message("Similar words"),
}
SEVERAL_DOCUMENTS, FEW_USES = 3, 5
WELL_KNOWN_USES, VOUCHING_DEVIATIONS = 50, 4
PLACES_AT_ONCE = 2**20
LINKING = (WordClass.PARTICLE, WordClass.AUXILIARY)
MOST_LINKING = 2


class Ranking(NamedTuple):
    """Best first."""

    words: Ints
    scores: Floats
    counts: Floats | Ints
    thin: Flags


def associates(
    model: Model,
    word: int,
    measure: str,
    steps: int,
    decay: float,
    top: int | None,
    content_only: bool = False,
) -> Ranking:
    """Never the cue itself. Only `association` depends on the steps and the decay."""
    corpus, counts = model.corpus, model.counts_for(measure)
    ids, scores = _scores(model, word, measure, steps, decay)
    kept = (ids != word) & (corpus.content[ids] | (not content_only))
    ids, scores = ids[kept], scores[kept]
    seen = counts.between(word, ids)
    if measure == "similar":
        thin = np.minimum(corpus.frequency[ids], corpus.frequency[word]) < FEW_USES
    else:
        thin = _rests_on_little(corpus, word, counts.window.reach)[ids] & (seen > 0)
    if model.vectors is None:
        order = best(scores, top)
    elif measure == "association":
        order = _sound_first(model, word, Ranking(ids, scores, seen, thin), top)
    else:
        order = best_words(corpus.words, ids, scores, top)
    return Ranking(ids[order], scores[order], seen[order], thin[order])


def neighbours(
    corpus: Corpus, word: int, step: int, classes: list[WordClass] | None, content_only: bool
) -> tuple[Ints, Ints]:
    """The positions of a word's uses that have a wanted neighbour, and of those neighbours.

    `step` is −1 or 1. A particle or an auxiliary that is not wanted is passed over, as in 静かな海.
    """
    positions = corpus.positions(word)
    context = Surroundings(corpus, positions, step * np.arange(1, MOST_LINKING + 2))
    places = positions[:, None] + context.distances
    found = corpus.tokens.lexicon.classes[corpus.tokens.entries.take(places, mode="clip")]
    wanted = (corpus.content if content_only else corpus.visible)[context.words]
    if classes is not None:
        wanted &= np.isin(found, classes)
    stops = (wanted | ~np.isin(found, LINKING)).argmax(axis=1)
    uses = np.flatnonzero((wanted & context.in_sentence)[np.arange(len(stops)), stops])
    return positions[uses], places[uses, stops[uses]]


def ranked_neighbours(corpus: Corpus, word: int, partners: Ints, top: int | None) -> Ranking:
    """By t-score, which is below 1 for what was seen once."""
    found = np.sort(corpus.ids[partners])
    firsts, counts = runs(found)
    ids, frequency = found[firsts], corpus.frequency.astype(float)
    scores = t_score(counts, frequency[word], frequency[ids], len(corpus.tokens))
    order = best_words(corpus.words, ids, scores, top)
    return Ranking(ids[order], scores[order], counts[order], counts[order] == 1)


def _scores(model: Model, word: int, measure: str, steps: int, decay: float) -> tuple[Ints, Floats]:
    if measure == "association":
        return model.row(word) if steps == 1 else _positive(model.meaning(word, steps, decay))
    if measure == "similar" and model.vectors:
        ids = similar.candidates(model.corpus, model.vectors, word)
        scores = similar.similarities(model.corpus, model.vectors, np.full(len(ids), word), ids)
        return ids[scores > 0], scores[scores > 0]
    if measure == "similar":
        return _positive(model.similarities(word) * _comparable(model, word))
    cooccurrence = model.cooccurrence
    ids, seen = cooccurrence.row(word)
    totals = cooccurrence.totals
    return ids, STATISTICS[measure](seen, totals[word], totals[ids], cooccurrence.total)


def _rests_on_little(corpus: Corpus, word: int, reach: int) -> Flags:
    """For each word, whether it meets this one in a single sentence.

    If this one is used in several documents, a single document is as little.
    """
    positions = corpus.positions(word)
    units = corpus.tokens.document_of(positions)
    if len(distinct(units)) < SEVERAL_DOCUMENTS:
        units = corpus.tokens.sentence_of(positions)
    first, last = np.full(len(corpus.words), units.max(initial=0)), np.full(len(corpus.words), -1)
    for start in range(0, len(positions), step := PLACES_AT_ONCE // reach):
        context = around(corpus, positions[start : start + step], reach)
        met = context.words[context.in_sentence]
        owners = units[start : start + step].repeat(context.in_sentence.sum(axis=1))
        np.minimum.at(first, met, owners)
        np.maximum.at(last, met, owners)
    return first == last


def _sound_first(model: Model, word: int, found: Ranking, top: int | None) -> Ints:
    """By score, but with what may be an accident after the rest, and function words last.

    Thin evidence keeps its place, unless that is the first, if the other word is well known from
    elsewhere and the two are far more alike than chance.
    """
    corpus, vectors, ids = model.corpus, model.vectors, found.words
    assert vectors
    is_vouched = found.thin & (corpus.frequency[ids] * vectors.spread[ids] >= WELL_KNOWN_USES)
    likeness = vectors.of(ids[is_vouched]) @ vectors.of(word) * vectors.dimensions**0.5
    is_vouched[is_vouched] = likeness > VOUCHING_DEVIATIONS
    tiers = np.where(corpus.content[ids], found.thin & ~is_vouched, 2)
    if len(sound := np.flatnonzero((tiers == 0) & ~found.thin)):
        tiers[sound[best_words(corpus.words, ids[sound], found.scores[sound], 1)]] = -1
    order = np.empty(0, int)
    for tier in range(-1, 3):
        if top is None or len(order) < top:
            members = np.flatnonzero(tiers == tier)
            ranks = best_words(corpus.words, ids[members], found.scores[members], top)
            order = np.append(order, members[ranks])
    return order[:top]


def _comparable(model: Model, word: int) -> Flags:
    """The words whose σ_1 may be called similar to this one's.

    A rare word's few links match by luck, and a function word's many links match anything.
    """
    frequency = model.corpus.frequency
    enough = min(frequency[word] / 2, len(model.corpus.tokens) ** 0.5 / 20)
    return (frequency >= enough) & (model.appeal >= model.appeal[word] / 4)


def _positive(scores: Floats) -> tuple[Ints, Floats]:
    ids = np.flatnonzero(scores > 0)
    return ids, scores[ids]
