import threading

import numpy as np
import pytest

from assocviewer.association.cooccurrence import Cooccurrence, Window, count, extend
from assocviewer.association.model import build_model
from assocviewer.base.cache import Cache, Slot
from assocviewer.base.progress import Cancelled
from assocviewer.text.rules import Rules
from tests import reference
from tests.association.support import corpus_from, named, random_sentences

WINDOWS = [Window(3), Window(9), Window(9, by_distance=True), Window(101, by_distance=True)]


def assert_counts(corpus, cooccurrence, table):
    for word, name in enumerate(corpus.words):
        row = table.get(name, {})
        others, counts = cooccurrence.row(word)
        assert others.tolist() == sorted(others)
        assert named(corpus, others, counts) == pytest.approx(row)
        assert cooccurrence.totals[word] == pytest.approx(sum(row.values()))
        assert cooccurrence.entropy[word] == pytest.approx(reference.entropy(row), abs=1e-9)
        assert cooccurrence.ap[word] == pytest.approx(reference.ap(row) if row else 0)


def test_a_small_table():
    corpus = corpus_from(["a b a c", "c d"])
    assert count(corpus, Window(3)).half.toarray().tolist() == [
        [0, 0, 0, 0],
        [2, 0, 0, 0],
        [1, 0, 0, 0],
        [0, 0, 1, 0],
    ]


@pytest.mark.parametrize("window", WINDOWS, ids=str)
@pytest.mark.parametrize("seed", range(2))
def test_counts_match_the_reference(pieces, seed, window):
    sentences = [*random_sentences(seed, 300), *random_sentences(seed, 2, longest=150), ["alone"]]
    corpus = corpus_from(sentences[:50], [], sentences[50:])
    table = reference.counts(sentences, window.size, window.by_distance)
    assert_counts(corpus, count(corpus, window), table)


@pytest.mark.parametrize("by_distance", [False, True])
def test_a_vocabulary_too_large_for_32_bit_keys(by_distance):
    corpus = corpus_from([f"x{n} y{n}" for n in range(40_000)])
    counts = count(corpus, Window(3, by_distance)).half
    assert np.array_equal(counts.indices, np.arange(0, 80_000, 2))
    assert (counts.data == 1).all()


def test_hidden_words_keep_their_places_and_are_not_counted(pieces):
    sentences, hidden = random_sentences(1), ("waa", "wac", "wbn")
    corpus = corpus_from(sentences, rules=Rules(hidden=hidden))
    assert_counts(corpus, count(corpus, Window(5)), reference.counts(sentences, 5, hidden=hidden))


def test_a_subcorpus_counts_only_its_documents():
    documents = [random_sentences(seed, 10) for seed in range(3)]
    part = corpus_from(*documents).subcorpus(np.array([0, 2]))
    assert_counts(part, count(part, Window()), reference.counts(documents[0] + documents[2], 9))


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_adding_documents_equals_counting_them_all(pieces, window):
    documents = [random_sentences(0, types=20), random_sentences(1), [], [["new"], ["waa", "z"]]]
    rules = Rules(hidden=("wab",))
    counts = count(corpus_from(documents[0], rules=rules), window)
    for known in range(1, len(documents)):
        corpus = corpus_from(*documents[: known + 1], rules=rules)
        counts = extend(counts, corpus, known)
        sentences = [sentence for document in documents[: known + 1] for sentence in document]
        table = reference.counts(sentences, window.size, window.by_distance, rules.hidden)
        assert_counts(corpus, counts, table)


def test_counts_come_back_from_the_cache(tmp_path):
    sentences, slot = random_sentences(0), Slot(Cache(tmp_path), "counts")
    corpus = corpus_from(sentences)
    slot.kept(Cooccurrence, lambda: count(corpus, Window(5, True)))
    counts = slot.kept(Cooccurrence, pytest.fail)
    assert counts.window == Window(5, True)
    assert_counts(corpus, counts, reference.counts(sentences, 5, True))


def test_progress_rises_and_cancelling_at_any_point_leaves_no_thread(pieces):
    corpus, reports, threads = corpus_from(random_sentences(0)), [], threading.active_count()

    def build(allowed):
        def progress(stage, done):
            if len(reports) == allowed:
                raise Cancelled
            reports.append((str(stage), done))

        reports.clear()
        build_model(corpus, count(corpus, Window(), progress), "default", progress).warm_up(
            progress
        )

    build(None)
    stages = list(dict.fromkeys(stage for stage, _ in reports))
    assert reports == sorted(reports, key=lambda report: (stages.index(report[0]), report[1]))
    assert reports[-1][1] == pytest.approx(1)
    for allowed in range(0, len(reports), 5):
        with pytest.raises(Cancelled):
            build(allowed)
        assert threading.active_count() == threads
