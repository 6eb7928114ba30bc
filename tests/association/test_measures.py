import math
import re

import numpy as np
import pytest

from assocviewer.association.cooccurrence import Window
from assocviewer.association.keyness import keyness
from assocviewer.association.measures import MEASURES, associates, explain
from assocviewer.association.model import WEIGHTINGS
from tests import reference
from tests.association.support import (
    chain_from,
    corpus_from,
    ids,
    model_from,
    named,
    random_sentences,
)

SENTENCES = [*random_sentences(2), ["far", "away"]]


def by_hand(formula):
    """What a calculator makes of a line's arithmetic."""
    code = formula.split("= ")[-1].replace("×", "*").replace("−", "-").replace("^", "**")
    code = re.sub(r"√([\d.]+)", r"√(\1)", code).replace("√", "sqrt").replace("ln", "log")
    return eval(code, vars(math).copy())


@pytest.mark.parametrize("by_distance", [False, True])
@pytest.mark.parametrize("measure", ["count", "pmi", "t-score", "log-dice", "log-likelihood"])
def test_statistics_match_the_reference(measure, by_distance):
    model = model_from(SENTENCES, window=Window(9, by_distance))
    table = reference.counts(SENTENCES, 9, by_distance)
    for cue in ("waa", "wbc", "far"):
        words, scores, counts = associates(model, model.corpus.index[cue], measure, 1, 1, None)
        expected = {word: reference.statistics(table, cue, word)[measure] for word in table[cue]}
        assert named(model.corpus, words, scores) == pytest.approx(expected, abs=1e-9)
        assert named(model.corpus, words, counts) == pytest.approx(table[cue])
        assert (np.diff(scores) < 1e-6).all()


def test_more_steps_reach_words_that_never_met_and_never_list_the_cue():
    model = model_from(["a b", "b c"])
    words, scores, counts = associates(model, 0, "association", 2, 1, 10)
    assert named(model.corpus, words, counts) == {"b": 1, "c": 0}
    assert scores[0] == 0.5


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_similar_words_are_ranked_by_the_cosine(pieces, weighting):
    model, chain = model_from(SENTENCES, weighting), chain_from(SENTENCES, weighting)
    words, scores, _ = associates(model, *ids(model, "wae"), "similar", 1, 1, 10)
    expected = [reference.cosine(chain["wae"], chain[model.corpus.words[word]]) for word in words]
    assert len(words) == 10
    assert scores.tolist() == pytest.approx(sorted(expected, reverse=True))


def test_a_word_seen_once_is_not_called_similar_to_a_common_one():
    model = model_from(["cat drinks milk", "dog drinks milk"] * 100 + ["once drinks milk"])
    words, _, _ = associates(model, *ids(model, "cat"), "similar", 1, 1, None)
    assert words[0] == model.corpus.index["dog"]
    assert model.corpus.index["once"] not in words


@pytest.mark.parametrize("by_distance", [False, True])
@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize(("measure", "steps"), [*((m, 1) for m in MEASURES), ("association", 3)])
def test_an_explanation_adds_up_and_ends_in_the_score(weighting, measure, steps, by_distance):
    model = model_from(SENTENCES, weighting, Window(9, by_distance))
    [cue] = ids(model, "wae")
    words, scores, _ = associates(model, cue, measure, steps, 0.5, None)
    for word, score in zip(words[::4], scores[::4], strict=True):
        lines = explain(model, cue, word, measure, steps, 0.5)
        assert lines[-1].value == pytest.approx(score)
        worked = [line for line in lines if " " in line.formula]
        assert measure == "count" or lines[-1] in worked
        for line in worked:
            slack = 0.01 if measure == "log-likelihood" else 1e-5 * (measure in ("pmi", "t-score"))
            assert by_hand(line.formula) == pytest.approx(line.value, rel=1e-4, abs=slack)


@pytest.mark.parametrize("measure", MEASURES)
def test_words_that_have_nothing_to_do_with_each_other_explain_to_zero(measure):
    model = model_from(SENTENCES)
    assert explain(model, *ids(model, "waa far"), measure, 1, 1)[-1].value == 0


def test_a_count_below_chance_is_explained_as_no_link():
    model = model_from(["a b", "c d"] * 20 + ["a c"])
    last = explain(model, *ids(model, "a c"), "association", 1, 1)[-1]
    assert last.value == 0
    assert "chance" in str(last.label)


def test_keyness_matches_the_reference():
    documents = [[*random_sentences(0, 30), ["only"] * 9], random_sentences(1, 50)]
    corpus = corpus_from(*documents)
    here, there = ([word for words in document for word in words] for document in documents)
    expected = {
        word: reference.log_likelihood(a, len(here) - a, b, len(there) - b)
        for word in set(here)
        for a, b in [(here.count(word), there.count(word))]
    }
    part, rest = corpus.subcorpus(np.array([0])), corpus.subcorpus(np.array([1]))
    words, scores, in_part, in_rest = keyness(part, rest, None)
    assert named(corpus, words, scores) == pytest.approx(
        {word: score for word, score in expected.items() if score > 0}
    )
    assert (corpus.words[words[0]], in_part[0], in_rest[0]) == ("only", 9, 0)
    assert len(keyness(part, part, 5)[0]) == 0
