from collections import defaultdict

import numpy as np
import pytest

from assocviewer.association import similar, vectors
from assocviewer.association import substitutes as module
from assocviewer.association.substitutes import substitutes
from tests.association.support import corpus_from, random_sentences

SENTENCES = [[f"{word}x" for word in words] for words in random_sentences(0, 300)]


def uses_of(corpus, word):
    """The clues of each use."""
    for sentence in SENTENCES:
        for at in (at for at, each in enumerate(sentence) if each == word):
            near = {d: sentence[at + d] for d in range(-4, 5) if d and 0 <= at + d < len(sentence)}
            sided = [(d > 0, w) for d, w in near.items() if corpus.content[corpus.index[w]]]
            yield [(str(d), near.get(d)) for d in (-2, -1, 1, 2)] + sided


def test_substitutes_match_plain_loops(monkeypatch):
    monkeypatch.setattr(vectors, "PRINCIPAL_AXES", 1000)
    monkeypatch.setattr(module, "USES_OF_EACH", 1000)
    corpus = corpus_from(SENTENCES)
    built, word = vectors.build_vectors(corpus), corpus.index["waex"]
    others = set(similar.candidates(corpus, built, word).tolist()) - {word}
    examples = [(built.of(w), clues) for w in others for clues in uses_of(corpus, corpus.words[w])]
    average, holders = np.mean([row for row, _ in examples], axis=0), defaultdict(list)
    for row, clues in examples:
        for clue in clues:
            holders[clue].append(row - average)
    means = {clue: sum(rows) / (len(rows) + 5) for clue, rows in holders.items()}
    expected = np.array([sum(means.get(c, 0) for c in own) for own in uses_of(corpus, "waex")])
    found = substitutes(corpus, built, word, corpus.positions(word))
    assert found @ found.T == pytest.approx(expected @ expected.T, abs=1e-4)


def test_the_sample_of_uses_does_not_depend_on_the_order_of_the_documents(monkeypatch):
    monkeypatch.setattr(module, "USES_OF_EACH", 10)

    def lengths(*documents):
        corpus = corpus_from(*documents)
        built, word = vectors.build_vectors(corpus), corpus.index["waex"]
        found = substitutes(corpus, built, word, corpus.positions(word))
        return sorted(np.linalg.norm(found, axis=1))

    parts = SENTENCES[:77], SENTENCES[77:180], SENTENCES[180:]
    assert lengths(*parts) == pytest.approx(lengths(*parts[::-1]), abs=1e-3)
