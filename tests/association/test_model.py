from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import assocviewer
from assocviewer.association import model as model_module
from assocviewer.association.cooccurrence import Window, count
from assocviewer.association.explanation import explain
from assocviewer.association.model import WEIGHTINGS, build_model
from assocviewer.association.weighting import links, widened
from assocviewer.base.cache import Cache, Slot
from assocviewer.text.rules import Rules
from tests import reference
from tests.association.support import (
    assert_vector,
    chain_from,
    corpus_from,
    default_chain,
    ids,
    model_from,
    named,
    random_sentences,
)

ISLANDS = [["far", "away"], ["alone"]]
every_weighting = pytest.mark.parametrize("weighting", WEIGHTINGS)


def assert_chain(model, chain):
    for word, name in enumerate(model.corpus.words):
        assert named(model.corpus, *model.row(word)) == pytest.approx(chain.get(name, {}), rel=1e-5)


@every_weighting
@pytest.mark.parametrize("seed", range(2))
def test_association_probabilities_match_the_reference(pieces, weighting, seed):
    sentences = random_sentences(seed) + ISLANDS
    assert_chain(model_from(sentences, weighting), chain_from(sentences, weighting))


@pytest.mark.parametrize("by_distance", [False, True])
def test_the_default_with_documents_classes_and_hidden_words(pieces, by_distance):
    first, second = random_sentences(4), [["the", *words, "of"] for words in random_sentences(5, 9)]
    corpus = corpus_from(first, second, [["solo", "wad"]] * 5, rules=Rules(hidden=("wab",)))
    model = build_model(corpus, count(corpus, Window(7, by_distance)), "default")
    sentences = first + second + [["solo", "wad"]] * 5
    assert not corpus.content[corpus.index["the"]]
    assert model.vectors.spread[corpus.index["solo"]] < 0.9
    assert_chain(model, default_chain(model, reference.counts(sentences, 7, by_distance, ("wab",))))


def test_the_links_are_symmetric_and_the_same_row_by_row(pieces):
    model = model_from(random_sentences(0) + ISLANDS)
    words = range(len(model.corpus.words))
    alone = [model.links_from(word) for word in words]
    assert (model.links() != model.links().T).nnz == 0
    np.testing.assert_equal([model.links_from(word) for word in words], alone)


@every_weighting
@pytest.mark.parametrize("decay", [0, 0.4, 1])
def test_meanings_and_similarity_match_the_reference(pieces, weighting, decay):
    sentences = random_sentences(5) + ISLANDS
    model, chain = model_from(sentences, weighting), chain_from(sentences, weighting)
    a, b = ids(model, "wad wbe")
    seeds = "wad far alone"
    meanings, curve = model.meanings(ids(model, seeds), 4, decay), model.similarity(a, b, 4, decay)
    for t in range(1, 5):
        first, second = (reference.meaning(chain, [word], t, decay) for word in ("wad", "wbe"))
        assert_vector(model.corpus, model.meaning(a, t, decay), first)
        assert curve[t - 1] == pytest.approx(reference.cosine(first, second), rel=1e-5)
        together = reference.meaning(chain, seeds.split(), t, decay)
        assert_vector(model.corpus, meanings[t - 1], together)


@every_weighting
@pytest.mark.parametrize("seeds", ["wad", "far", "wad wae far alone", "alone"])
def test_the_closed_form_is_where_the_walk_ends_up(pieces, weighting, seeds):
    sentences = random_sentences(6) + ISLANDS
    model, chain = model_from(sentences, weighting), chain_from(sentences, weighting)
    limit = reference.limit(chain, seeds.split())
    assert_vector(model.corpus, model.limit(ids(model, seeds)), limit, 1e-10)


def test_a_hundred_steps_keep_the_whole_probability():
    meanings = model_from(random_sentences(0)).meanings([3], 100, 1)
    assert meanings.sum(axis=1) == pytest.approx(np.ones(100))


def test_what_was_worked_out_comes_back_from_the_cache(tmp_path, monkeypatch):
    fresh = model_from(random_sentences(0))
    slot = Slot(Cache(tmp_path), "links")

    def reopened():
        return build_model(fresh.corpus, fresh.cooccurrence, "default", slot=slot)

    fresh.warm_up()
    reopened().warm_up()
    monkeypatch.setattr(model_module, "all_links", None)
    assert np.array_equal(reopened().meaning(3, 4, 1), fresh.meaning(3, 4, 1))


def test_meanings_are_remembered_within_a_bound_and_across_threads(monkeypatch):
    model = model_from(random_sentences(0))
    monkeypatch.setattr(model_module, "MEMO_BYTES", 4 * model.appeal.nbytes)
    first = model.meaning(0, 2, 1)
    assert model.meaning(0, 2, 1) is first
    assert not first.flags.writeable
    words = list(range(1, 30)) * 10
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda word: model.meaning(word, 2, 1), words))
    assert np.array_equal(found, [model.meanings([word], 2, 1)[-1] for word in words])
    assert model.meaning(0, 2, 1) is not first


def test_a_meeting_that_only_the_wider_window_holds_counts_a_tenth():
    sentences = random_sentences(3)
    corpus, close, wide = corpus_from(sentences), *(reference.counts(sentences, n) for n in (3, 21))
    meetings = count(corpus, Window(21))
    model = build_model(corpus, count(corpus, Window(3)), "default", meetings=meetings)
    cue = corpus.index["wae"]
    others, seen = meetings.row(cue)
    counts = [
        0.1 * wide["wae"][w] + 0.9 * close["wae"].get(w, 0) for w in named(corpus, others, seen)
    ]
    expected = links(corpus, model.vectors, np.full(len(others), cue), others, np.array(counts))
    assert model.links_from(cue)[1] == pytest.approx(expected)
    assert model.links().toarray()[cue, others] == pytest.approx(expected)
    for word, probability in zip(*model.row(cue), strict=True):
        assert explain(model, cue, word, "association", 1, 1)[-1].value == pytest.approx(
            probability
        )


@pytest.mark.parametrize(
    ("window", "tokens", "size"),
    [(Window(), 0, 61), (Window(), 2 * 10**6, 17), (Window(), 10**7, 9), (Window(5), 100, 5)],
)
def test_only_the_usual_window_is_widened_and_only_in_a_small_corpus(window, tokens, size):
    assert widened(window, tokens).size == size


@pytest.mark.parametrize("where", [(), ("folder=海",)])
def test_each_count_is_that_of_its_sentences_in_either_window(where):
    analysis = assocviewer.load("sample:minato", cache=False).where(*where)
    counts = {}
    for measure in ("association", "count"):
        counts[measure] = {
            row.word: row.count for row in analysis.associates("船", measure, top=None)
        }
        for word, seen in list(counts[measure].items())[:15]:
            assert len(analysis.hits("船", word, measure)) == seen
    assert counts["count"].keys() < counts["association"].keys()


def test_a_window_that_is_given_is_not_widened():
    usual = assocviewer.load("sample:minato", cache=False)
    given = usual.with_settings(usual.settings.changed(window=9))
    assert len(given.concordance("船", near="港")) == len(usual.hits("船", "港", "count"))
    assert len(given.concordance("船", near="港")) < len(usual.concordance("船", near="港"))
    assert len(given.associates("船", top=None)) < len(usual.associates("船", top=None))
