import pytest
from scipy.stats import chi2_contingency

import assocviewer


@pytest.fixture
def farm(tmp_path):
    texts = {"barn": "The goat ate hay. " * 4, "pond": "The duck ate weed. " * 3}
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    return assocviewer.load(tmp_path)


def test_against_the_whole_corpus_means_against_the_rest(farm):
    barn = farm.subcorpus("file", "barn.txt")
    for sides, word, uses in (((barn, farm), "goat", 4), ((farm, barn), "duck", 3)):
        found = {row.word: row[2:] for row in assocviewer.distinctive_words(*sides)}
        assert found[word] == (uses, 0)
    counts = {row.word: row[1:] for row in assocviewer.compare(barn, "eat", farm, "eat", "count")}
    assert counts["hay"][0] > counts["hay"][1] == 0


def test_distinctive_words_have_the_plain_log_likelihood_even_across_corpora(farm, tmp_path):
    barn, pond = (assocviewer.load(tmp_path / name) for name in ("barn.txt", "pond.txt"))
    expected = chi2_contingency([[4, 12], [0, 12]], correction=False, lambda_="log-likelihood")
    found = assocviewer.distinctive_words(barn, pond)
    assert found == [(word, pytest.approx(expected.statistic), 4, 0) for word in ("goat", "hay")]
    assert assocviewer.distinctive_words(farm, farm) == []
