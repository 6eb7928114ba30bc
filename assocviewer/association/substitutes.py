"""Which similar words could stand in the place of each use of a word.

"A glass of wine" suggests cup, and "through the glass" window. A topic or a set phrase changes the
words around a use too, but seldom what could replace it.
"""

import numpy as np

from assocviewer.association import similar
from assocviewer.association.uses import around
from assocviewer.association.vectors import Vectors, principal_axes
from assocviewer.base import sparse
from assocviewer.base.arrays import Floats, Ints, best_words
from assocviewer.text.corpus import Corpus
from assocviewer.text.tokens import positions_of

SIMILAR_WORDS, USES_OF_EACH = 200, 300
PHRASE, BESIDE = 4, 2
"""In words to each side."""
CLUES_OF_A_WORD = 2 * BESIDE + 2
HALF_TRUSTED = 5


def substitutes(corpus: Corpus, vectors: Vectors, word: int, positions: Ints) -> Floats:
    """For each use, the sum over its clues of the mean vector of the similar words that have one.

    Zero is the average similar word.
    """
    others = similar.candidates(corpus, vectors, word)
    others = others[others != word]
    likeness = vectors.of(others) @ vectors.of(word)
    others = others[best_words(corpus.words, others, likeness, SIMILAR_WORDS)]
    examples, owners = _some_uses(corpus, others)
    rows = vectors.of(others)
    rows -= np.bincount(owners, minlength=len(others)) @ rows / max(len(owners), 1)

    uses, clues = _clues(corpus, positions)
    kinds, clues = np.unique(clues, return_inverse=True)
    their_uses, their_clues = _clues(corpus, examples)
    numbers = np.full(CLUES_OF_A_WORD * (len(corpus.words) + 1), len(kinds))
    numbers[kinds] = np.arange(len(kinds))
    shape = len(kinds) + 1, len(others)
    seen = sparse.count_cells(numbers[their_clues], owners[their_uses], shape).astype(np.float32)
    means = seen @ (rows @ principal_axes(rows)) / (seen.sum(axis=1) + HALF_TRUSTED)[:, None]
    return sparse.count_cells(uses, clues, (len(positions), len(means))).astype(np.float32) @ means


def _some_uses(corpus: Corpus, words: Ints) -> tuple[Ints, Ints]:
    """Their positions, and their places in `words`. The documents' order plays no part."""
    places = np.full(len(corpus.words), -1)
    places[words] = np.arange(len(words))
    positions = positions_of(places >= 0, corpus.ids)
    ids, bounds = corpus.ids[positions], corpus.tokens.document_bounds
    documents = corpus.tokens.document_of(positions)
    lots = positions - bounds[documents] + np.diff(bounds)[documents]
    drawn = lots % (corpus.frequency // USES_OF_EACH + 1)[ids] == 0
    return positions[drawn], places[ids[drawn]]


def _clues(corpus: Corpus, positions: Ints) -> tuple[Ints, Ints]:
    """Uses and their clues: any word at its place beside one, and a content word on its side."""
    phrase, edge, width = around(corpus, positions, PHRASE), len(corpus.words), CLUES_OF_A_WORD
    close = np.where(phrase.in_sentence, phrase.words, edge)[:, abs(phrase.distances) <= BESIDE]
    beside = close * width + np.arange(2, width)
    uses, columns = np.nonzero(phrase.in_sentence & corpus.content[phrase.words])
    sided = phrase.words[uses, columns] * width + (columns >= PHRASE)
    return np.append(np.arange(len(positions)).repeat(2 * BESIDE), uses), np.append(beside, sided)
