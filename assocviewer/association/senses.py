"""Sorting the uses of a word into senses. See docs/senses.md.

Each use becomes a point, from its passage, its substitutes and the words right beside it. The
points are cut into more pieces than a word has senses, which are joined until the rest differ.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.sparse import csr_array, hstack

from assocviewer.association.substitutes import BESIDE, PHRASE, substitutes
from assocviewer.association.uses import Surroundings, around, fingerprints, within_reach
from assocviewer.association.vectors import Vectors, grammar_weight, principal_axes
from assocviewer.base import sparse
from assocviewer.base.arrays import Floats, Ints, unit
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress, silent
from assocviewer.text.corpus import Corpus
from assocviewer.text.lexicon import WordClass

PASSAGE = 60
"""In words to each side."""
MOST_STUDIED = 3000
LEAST_WEIGHT = 0.4
"""Of a word that is no commoner here than elsewhere, beside the logarithm of its excess."""
SHARED_WORD_PULL, SUBSTITUTE_WEIGHT = 0.7, 0.6
PIECES, MOST_SENSES = 12, 7
FEWEST_USES, SMALLEST_SHARE = 4, 0.03
SAME_LIKENESS = 0.35
UNRELATED_SUBSTITUTES = -0.8
"""Their cosine for two unrelated nouns. It is far below 0, as they lie around their average."""
LEAST_AGREEMENT, STANDARD_ERRORS = 0.09, 2.5
"""For groups with nothing in common. The more alike they are, the more it takes to part them."""
SORTING = Message("Sorting the uses into senses")


@dataclass(frozen=True, eq=False)
class Uses:
    """Every use of a word, in the order of their fingerprints."""

    positions: Ints
    fingerprints: Ints
    points: Floats
    """Of length 1, around the word's average use."""
    senses: Ints
    """Numbered from the commonest."""


def find_senses(corpus: Corpus, vectors: Vectors, word: int, progress: Progress = silent) -> Uses:
    positions = corpus.positions(word)
    marks = fingerprints(corpus.tokens, positions)
    order = np.argsort(marks, kind="stable")
    positions, marks = positions[order], marks[order]
    progress(SORTING, 0.1)
    # The fingerprints' order is as good as random, so the first uses are a fair sample.
    sample = slice(MOST_STUDIED)
    with ThreadPoolExecutor(1) as pool:
        finding = pool.submit(substitutes, corpus, vectors, word, positions)
        phrases, passages = _weighted_words(within_reach(corpus, positions, PASSAGE), vectors, word)
        beside, chances = _words_beside(around(corpus, positions, BESIDE))
        near, far = phrases[sample] @ vectors.rows, passages[sample] @ vectors.rows
        words = phrases + passages
        company, stand_ins = _reduced(words, vectors, near + far), finding.result()
    progress(SORTING, 0.4)

    replaced = SUBSTITUTE_WEIGHT * _centred(stand_ins)
    documents = corpus.tokens.document_of(positions)
    points = _drawn_together(unit(np.hstack([company, replaced])), words, beside, documents)
    progress(SORTING, 0.6)
    fewest = max(FEWEST_USES, SMALLEST_SHARE * len(near))
    pieces, centres = _settled(points[sample], cut(points[sample], PIECES, fewest))
    progress(SORTING, 0.8)

    excess = near + far - np.outer(words[sample].sum(axis=1), _usual_company(corpus, vectors))
    evidence = _Evidence(
        np.hstack([_centred(near), replaced[sample]]),
        _centred(far),
        sums(excess, pieces),
        _grammar(beside[sample], chances, pieces),
        sums(stand_ins[sample], pieces),
        (1 - grammar_weight(corpus)) ** 2,
    )
    of_piece = _joined(pieces, evidence, fewest)
    # A use between two pieces goes by their senses too, whose centres rest on more uses.
    centres += unit(sums(points[sample], of_piece[pieces]))[of_piece]
    senses = np.unique(of_piece[(points @ centres.T).argmax(axis=1)], return_inverse=True)[1]
    return Uses(positions, marks, points, by_size(senses))


def by_size(groups: Ints) -> Ints:
    """The same groups, numbered from the largest."""
    return np.argsort(np.argsort(-np.bincount(groups), kind="stable"))[groups]


def sums(rows: Floats | csr_array, groups: Ints) -> Floats:
    """Each group's sum of rows."""
    return np.eye(groups.max() + 1, dtype=np.float32)[groups].T @ rows


def _weighted_words(context: Surroundings, vectors: Vectors, word: int) -> list[csr_array]:
    """Uses by rows of the vectors: the content words in the phrase, and those in the passage.

    A word counts more for being near, and for being commoner here than elsewhere.
    """
    corpus, distances = context.corpus, abs(context.distances)
    telling = _telling(corpus, vectors)
    telling[word] = 0
    uses, columns = np.nonzero(telling.astype(bool)[context.words] & context.in_document)
    words, nearness = context.words[uses, columns], (8 / (distances + 3))[columns]
    seen = np.bincount(words, nearness, len(telling))
    expected = corpus.frequency * (telling > 0)
    expected = expected * seen.sum() / max(expected.sum(), 1)
    weights = (
        nearness * (telling * (np.log((seen + 3) / (expected + 3)).clip(0) + LEAST_WEIGHT))[words]
    )
    in_phrase = (context.in_sentence & (distances <= PHRASE))[uses, columns]
    shape = len(context.positions), len(vectors.rows)
    return [
        csr_array(
            (
                weights[kept].astype(np.float32),
                vectors.places[words[kept]],
                np.searchsorted(uses[kept], np.arange(shape[0] + 1)),
            ),
            shape,
        )
        for kept in (in_phrase, ~in_phrase)
    ]


def _telling(corpus: Corpus, vectors: Vectors) -> Floats:
    """Names and other words of few documents would sort the uses by document."""
    return corpus.content * (corpus.classes != WordClass.PROPER_NOUN) * vectors.spread


def _usual_company(corpus: Corpus, vectors: Vectors) -> Floats:
    weights = np.bincount(vectors.places, corpus.frequency * _telling(corpus, vectors))
    shares = np.zeros(len(vectors.rows), np.float32)
    shares[: len(weights)] = weights / (weights.sum() or 1)
    return shares @ vectors.rows


def _words_beside(context: Surroundings) -> tuple[csr_array, Floats]:
    """Uses by (distance, word), function words included, and each column's chance elsewhere."""
    corpus, width = context.corpus, len(context.distances)
    words = np.where(context.in_sentence, context.words, len(corpus.words))
    kinds, columns = np.unique(words * width + np.arange(width), return_inverse=True)
    cells = np.ones(words.size, np.float32), columns.ravel(), np.arange(0, words.size + 1, width)
    frequency = np.append(corpus.frequency, len(corpus.tokens.sentence_bounds) - 1)
    return csr_array(cells), frequency[kinds // width] / len(corpus.tokens)


def _grammar(beside: csr_array, chances: Floats, pieces: Ints) -> Floats:
    """How far each piece has each word beside it more often than chance."""
    excess = sums(beside, pieces) - np.outer(np.bincount(pieces), chances)
    return excess / np.sqrt(beside.mean(axis=0) + chances + 0.002)


def _reduced(words: csr_array, vectors: Vectors, sample: Floats) -> Floats:
    """Each use's sum of vectors, on the sample's principal axes."""
    axes, used = principal_axes(_centred(sample)), np.flatnonzero(np.bincount(words.indices))
    reduced = np.zeros((words.shape[1], axes.shape[1]), np.float32)
    reduced[used] = vectors.rows[used] @ axes
    return _centred(words @ reduced)


def _drawn_together(own: Floats, words: csr_array, beside: csr_array, documents: Ints) -> Floats:
    """Each point, drawn towards the uses with the same words around them, or in its document."""
    homes = sparse.membership(documents, documents.max() + 1).T.tocsr().astype(np.float32)
    points, by_words, by_place = own, _of_others(words), _of_others(hstack([beside, homes], "csr"))
    for _ in range(2):
        points = _centred(own + SHARED_WORD_PULL * unit(by_words(points)) + by_place(points))
    return points


def _centred(rows: Floats) -> Floats:
    rows = unit(rows)
    return unit(rows - rows.mean(axis=0))


def _of_others(features: csr_array) -> Callable[[Floats], Floats]:
    """For each use, the sum over its features of the mean point of the other uses that have it."""
    features = features[:, np.flatnonzero(np.bincount(features.indices))]
    totals = features.sum(axis=0) + 3 * features.data.sum() / max(features.nnz, 1)
    shares = sparse.with_values(features, features.data / totals[features.indices])
    own = sparse.with_values(features, shares.data * features.data).sum(axis=1)
    return lambda points: shares @ (features.T @ points) - own[:, None] * points


def cut(points: Floats, count: int, fewest: float, groups: Ints | None = None) -> Ints:
    """Up to `count` groups, made by halving the most scattered one again and again."""
    groups = np.zeros(len(points), int) if groups is None else groups.copy()
    whole: set[int] = set()
    while (new := groups.max() + 1) < count and len(whole) < new:
        sizes = np.bincount(groups)
        scatter = sizes - np.linalg.norm(sums(points, groups), axis=1) ** 2 / sizes.clip(1)
        scatter[list(whole)] = -np.inf
        members = np.flatnonzero(groups == (widest := int(scatter.argmax())))
        half = halves(points[members]) if len(members) >= 2 * fewest else np.zeros(1, int)
        if half.any():
            groups[members[half == 1]] = new
        else:
            whole.add(widest)
    return groups


def halves(points: Floats) -> Ints:
    """Two groups, starting from the sides of the first principal axis, or one if all are alike."""
    centred = points - points.mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1:].sum(axis=1)
    return by_size(_settled(unit(centred), (along > 1e-6).astype(int))[0])


def _settled(points: Floats, groups: Ints) -> tuple[Ints, Floats]:
    """Spherical k-means from a first grouping: the groups, and their centres."""
    for _ in range(20):
        centres = unit(sums(points, groups))
        before, groups = groups, (points @ centres.T).argmax(axis=1)
        if np.array_equal(before, groups):
            break
    kept, groups = np.unique(groups, return_inverse=True)
    return groups, centres[kept]


@dataclass(frozen=True, eq=False)
class _Evidence:
    """What tells whether two groups of uses differ in sense."""

    phrases: Floats
    passages: Floats
    company: Floats
    """Each piece's, less the corpus's usual company. The next two are also by piece."""
    grammar: Floats
    substitutes: Floats
    trust: float
    """In the substitutes. The similar words of a small corpus are mostly words of one topic."""

    def likeness(self, senses: Ints) -> Floats:
        """For each two senses, a mean of the cosines of their company, grammar and substitutes."""
        views = (unit(sums(v, senses)) for v in (self.company, self.grammar, self.substitutes))
        company, grammar, replaced = (rows @ rows.T for rows in views)
        replaced = self.trust * (replaced - UNRELATED_SUBSTITUTES)
        return (company + grammar + replaced) / (2 + 2 * self.trust)

    def agreement(self, first: Ints, second: Ints) -> float:
        """How far the phrases and the passages tell the same uses apart, less its uncertainty."""
        leanings = [_leanings(view[first], view[second]) for view in (self.phrases, self.passages)]
        near, far = unit(np.array(leanings) - np.mean(leanings, axis=1, keepdims=True))
        return float(near @ far - STANDARD_ERRORS / np.sqrt(len(near)))


def _leanings(first: Floats, second: Floats) -> Floats:
    """How much nearer each use is to the first group's other uses than to the second's."""
    sides = []
    for own, other in ((first, second), (second, first)):
        to_own = (own @ own.sum(axis=0) - np.vecdot(own, own)) / max(len(own) - 1, 1)
        sides.append(to_own - own @ other.mean(axis=0))
    return np.concatenate([sides[0], -sides[1]])


def _joined(pieces: Ints, evidence: _Evidence, fewest: float) -> Ints:
    """Each piece's sense. The most alike pair that fails to differ is joined, until none does."""
    senses = np.arange(pieces.max() + 1)
    while senses.max():
        groups = senses[pieces]
        likeness = evidence.likeness(senses)
        members = [np.flatnonzero(groups == group) for group in range(len(likeness))]
        for a, b in sorted(combinations(range(len(members)), 2), key=lambda pair: -likeness[pair]):
            needed = LEAST_AGREEMENT + likeness[a, b] / 2
            if (
                likeness[a, b] > SAME_LIKENESS
                or len(members) > MOST_SENSES
                or min(len(members[a]), len(members[b])) < fewest
                or evidence.agreement(members[a], members[b]) < needed
            ):
                senses = np.unique(np.where(senses == b, a, senses), return_inverse=True)[1]
                break
        else:
            break
    return senses
