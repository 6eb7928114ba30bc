"""What a reader is shown of each sense, and which sense some other words select."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from assocviewer.association.search import length_factor
from assocviewer.association.senses import MOST_STUDIED, Uses, sums
from assocviewer.association.uses import fingerprints, within_reach
from assocviewer.association.vectors import Vectors
from assocviewer.association.weighting import familiarity
from assocviewer.base import sparse
from assocviewer.base.arrays import Floats, Ints, best_words, unit
from assocviewer.text.corpus import Corpus

REACH, MOST_WORDS = 8, 50
OWN_SHARE = 0.75


class Portrait(NamedTuple):
    uses: int
    words: list[int]
    """Its own associates, best first."""
    own: list[int]
    """The words that are seldom met beside any other sense."""
    typical: int
    """The position of its most typical use, if it has any."""


def portray(
    corpus: Corpus, spread: Floats, positions: Ints, senses: Ints, count: int
) -> list[Portrait]:
    """An associate stands near a sense's uses more often than chance, and seldom near the rest."""
    company = _company(corpus, positions)
    everywhere = company.sum(axis=0)
    chances = corpus.frequency / max(corpus.frequency[corpus.content].sum(), 1)
    standing = spread * familiarity(corpus)
    bounds, sentences = corpus.tokens.sentence_bounds, corpus.tokens.sentence_of(positions)
    readability = length_factor(bounds[sentences + 1] - bounds[sentences])
    portraits = []
    for sense in range(count):
        members = np.flatnonzero(senses == sense)
        seen = company[members].sum(axis=0)
        ids = np.flatnonzero(seen > chances * seen.sum())
        if (seen[ids] > 1).any():
            ids = ids[seen[ids] > 1]
        excess = np.sqrt(seen[ids]) * np.log(seen[ids] / (chances[ids] * seen.sum())) ** 2
        scores = np.zeros(len(seen))
        scores[ids] = excess * (seen[ids] / everywhere[ids]) ** 2 * standing[ids]
        words = ids[best_words(corpus.words, ids, scores[ids], MOST_WORDS)].tolist()
        own = np.flatnonzero(seen > OWN_SHARE * everywhere).tolist()
        fits = company[members] @ np.sqrt(scores) * readability[members]
        typical = _fittest(corpus, positions[members], fits) if len(members) else -1
        portraits.append(Portrait(len(members), words, own, typical))
    return portraits


def selection(
    corpus: Corpus, vectors: Vectors, uses: Uses, senses: Ints, others: Sequence[int]
) -> Floats:
    """Each sense's share, in proportion to how like its company the other words are."""
    sizes = np.bincount(senses)
    studied = np.concatenate(
        [np.flatnonzero(senses == n)[:MOST_STUDIED] for n in range(len(sizes))]
    )
    seen = sums(_company(corpus, uses.positions[studied]), senses[studied])
    ids = np.flatnonzero(seen.any(axis=0))
    rarity = np.log(len(corpus.tokens) / corpus.frequency[ids])
    company = unit((seen[:, ids] * rarity).astype(np.float32) @ vectors.of(ids))
    own_company = unit(company - company.mean(axis=0))
    fits = own_company @ vectors.of(np.array(others, int)).sum(axis=0)
    weights = sizes * np.exp(vectors.dimensions**0.5 * (fits - fits.max()))
    return weights / weights.sum()


def _company(corpus: Corpus, positions: Ints) -> csr_array:
    """Uses by words: 1 for each other content word within reach in the sentence."""
    context = within_reach(corpus, positions, REACH)
    is_other = context.words != corpus.ids[positions, None]
    uses, columns = np.nonzero(context.in_sentence & corpus.content[context.words] & is_other)
    shape = len(positions), len(corpus.words)
    return sparse.count_cells(uses, context.words[uses, columns], shape).sign()


def _fittest(corpus: Corpus, positions: Ints, fits: Floats) -> int:
    """A tie is settled by the text, not by the order of the documents."""
    tied = positions[fits >= fits.max() * (1 - 1e-9)]
    return int(tied[fingerprints(corpus.tokens, tied).argmin()])
