import numpy as np
import pytest

from assocviewer.pairs.learning import rerank
from assocviewer.pairs.mining import mine
from tests.pairs.corpora import corpus_of, random_corpus


@pytest.fixture(scope="module")
def pairs():
    return mine(random_corpus(0))


def test_without_usable_labels_it_is_combined(pairs):
    assert (rerank(pairs, {}) == pairs.scores("combined")).all()
    assert (rerank(pairs, {("w1", "absent"): True}) == pairs.scores("combined")).all()


def test_the_order_of_labels_and_words_does_not_matter(pairs):
    labels = {pairs.words(pair): pair % 3 == 0 for pair in range(30)}
    turned = {words[::-1]: right for words, right in reversed(labels.items())}
    assert (rerank(pairs, labels) == rerank(pairs, turned)).all()


def test_a_word_that_keeps_being_wrong_sinks(pairs):
    has_word = np.array(["w1" in pairs.words(pair) for pair in range(len(pairs))])
    with_word, without = np.flatnonzero(has_word), np.flatnonzero(~has_word)
    labels = {pairs.words(i): False for i in with_word[:5]}
    labels |= {pairs.words(i): True for i in without[:5]}
    change = rerank(pairs, labels) - pairs.combined
    assert change[with_word[5:]].mean() < change[without[5:]].mean() - 1


@pytest.mark.parametrize("wants_english", [True, False])
def test_it_learns_which_kind_of_pair_the_user_wants(wants_english):
    english = [
        ("ファイル", "file"),
        ("ページ", "page"),
        ("コマンド", "command"),
        ("モード", "mode"),
    ]
    kana = [(word, word + "ー") for word in ("ユーザ", "サーバ", "メモリ", "プリンタ")]
    pairs = mine(corpus_of(*(word for pair in english + kana for word in pair)))
    labels = dict.fromkeys(english[1:], wants_english) | dict.fromkeys(kana[1:], not wants_english)
    scores = rerank(pairs, labels)
    assert (scores[pairs.find(*english[0])] > scores[pairs.find(*kana[0])]) == wants_english
