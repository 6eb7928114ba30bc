from math import log, sqrt

import numpy as np
import pytest

from assocviewer.association.search import passages
from tests.association.support import ids, model_from, random_sentences


def found_texts(model, typed, top, without_typed):
    words = ids(model, typed)
    found, _ = passages(model, model.meanings(words, 2, 0.5)[-1], words, top, without_typed)
    return [model.corpus.tokens.sentence_text(sentence) for sentence in found]


@pytest.mark.parametrize("without_typed", [False, True])
@pytest.mark.parametrize("top", [1, 5, None])
def test_the_shortlist_loses_nothing_against_scoring_every_sentence(pieces, top, without_typed):
    sentences = random_sentences(7, 400, longest=30)
    model = model_from(sentences)
    corpus, [typed] = model.corpus, ids(model, "wae")
    context, expected = model.meaning(typed, 1, 1), {}
    for sentence in sentences:
        words = frozenset(corpus.index[word] for word in sentence)
        gain = sum(sqrt(context[w]) * log(1 + len(corpus.ids) / corpus.frequency[w]) for w in words)
        score = gain * min(len(sentence) / 8, 1) / (len(sentence) + 20)
        if score and not (without_typed and typed in words):
            expected[words] = max(score, expected.get(words, 0))
    found, scores = passages(model, context, [typed], top, without_typed)
    assert scores.tolist() == pytest.approx(sorted(expected.values(), reverse=True)[:top])
    for sentence, score in zip(found, scores, strict=True):
        words = frozenset(corpus.index[word] for word in sentences[sentence])
        assert expected[words] == pytest.approx(score)


def test_a_passage_without_the_typed_word_beats_fragments_and_repeats_appear_once():
    wanted = "that night a nurse brought medicine to the ward"
    model = model_from(
        ["doctor nurse medicine", "ward doctor medicine", "nurse", "nurse ward", "ships sail away"]
        + [wanted] * 300
    )
    found = found_texts(model, "doctor", 3, without_typed=True)
    assert found == [wanted, "nurse ward", "nurse"]
    assert "doctor nurse medicine" in found_texts(model, "doctor", 3, without_typed=False)


def test_nothing_is_found_when_every_sentence_holds_the_word():
    model = model_from(["a b", "a c"])
    assert found_texts(model, "a", 5, without_typed=True) == []
    assert len(passages(model, np.zeros(3), [], 5, False)[0]) == 0
