"""A vector for each word, near those of the words that keep the same company.

A word's company is its PPMI with the landmarks: the commonest words, but for the likes of "the".
The vectors are those rows in the landmarks' leading singular directions (Levy, Goldberg and Dagan,
2015). A small corpus says little about company, so there a word also has a vector for its grammar.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from assocviewer.association.cooccurrence import Text, count_pairs
from assocviewer.association.uses import around
from assocviewer.base import sparse
from assocviewer.base.arrays import Flags, Floats, Ints, blocks, freeze, highest, strongest, unit
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress, silent
from assocviewer.base.threads import in_chunks, in_threads
from assocviewer.text.corpus import Corpus
from assocviewer.text.folding import KANJI
from assocviewer.text.tokens import count_holders, looked_up, positions_of

DISTANCES = (1, 1, 2, 3, 4, 5)
"""In words other than the common function words. The nearest counts double."""
COMMON_FUNCTION_SHARE = 5e-4
MOST_WORDS = 60_000
FEWEST_LANDMARKS, MOST_LANDMARKS = 2000, 6000
LANDMARKS_PER_DIMENSION, FEWEST_DIMENSIONS = 18, 50
PASSES = 5
PRINCIPAL_AXES = 32
SINGULAR_POWER = 0.3
KANJI_WEIGHT = 0.4
FRAME_WORDS, FRAME_REACH = 50, 2
LARGE_CORPUS = 4_000_000
"""In tokens. From here on, company says all that grammar would."""
CELLS_AT_ONCE, PAIRS_AT_ONCE, STRIP = 2**18, 512, 768
PLACING = Message("Comparing the words' company")


@dataclass(frozen=True, eq=False)
class Vectors:
    places: Ints
    """Each word's row. The words without a vector share the last, which is zero."""
    rows: Floats
    """Of length 1 or 0."""
    frames: Floats
    """The same for grammar: which common words stand at each place beside a word."""
    spread: Floats
    """The documents that hold each word, as a share of those that would if it fell at random."""

    def __post_init__(self) -> None:
        freeze(self)

    @property
    def dimensions(self) -> int:
        return int(self.rows.shape[1])

    def of(self, words: Any) -> Floats:
        """The vector of a word, or those of an array of words."""
        return self.rows.take(self.places[words], axis=0)

    def between(self, firsts: Ints, seconds: Ints) -> Floats:
        """The similarity of each pair's company."""
        return _cosines(self.rows, self.places[firsts], self.places[seconds])

    def grammar_between(self, firsts: Ints, seconds: Ints) -> Floats:
        return _cosines(self.frames, self.places[firsts], self.places[seconds])


def build_vectors(corpus: Corpus, progress: Progress = silent) -> Vectors:
    """The result does not depend on the order of the documents, nor on the window."""
    frequency = corpus.frequency
    is_rare = frequency < COMMON_FUNCTION_SHARE * len(corpus.tokens)
    is_placed = highest(frequency * (corpus.content | corpus.visible & is_rare), MOST_WORDS)
    ids, sentence_bounds, document_bounds = _among(corpus, is_placed)
    spread = _spread(corpus, ids, document_bounds)

    # More landmarks for a larger corpus keep the work in proportion to the text.
    wanted = np.clip(1.25 * len(corpus.tokens) ** 0.5, FEWEST_LANDMARKS, MOST_LANDMARKS)
    landmarks = strongest(corpus.words, frequency * spread * is_placed, int(wanted))
    is_placed[landmarks] = False
    words = np.concatenate([landmarks, np.flatnonzero(is_placed)])
    places = np.full(len(frequency), len(words), np.int32)
    places[words] = np.arange(len(words))

    ids = looked_up(places, ids)
    text = Text(ids, sentence_bounds, np.ones(len(words) + 1, bool), len(landmarks))
    company = _company(text, len(landmarks), progress)
    half = company[: len(landmarks)]
    directions, own_rows = _directions(half + half.T, progress)
    rows = np.empty((company.shape[0], directions.shape[1]), np.float32)
    rows[: len(landmarks)] = unit(own_rows)

    def place(block: slice) -> None:
        others = slice(len(landmarks) + block.start, len(landmarks) + block.stop)
        rows[others] = unit(company[others] @ directions)

    for _ in in_threads(place, blocks(company.indptr[len(landmarks) :], CELLS_AT_ONCE)):
        progress(PLACING, 0.9)
    _share_kanji(rows, [corpus.words[word] for word in words.tolist()])
    return Vectors(places, rows, _frames(corpus, places, len(rows)), spread)


def grammar_weight(corpus: Corpus) -> float:
    return max(1 - len(corpus.tokens) / LARGE_CORPUS, 0)


def principal_axes(rows: Floats) -> Floats:
    """The few directions in which some centred vectors differ most."""
    return np.linalg.eigh(rows.T @ rows)[1][:, -PRINCIPAL_AXES:]


def _cosines(rows: Floats, firsts: Ints, seconds: Ints) -> Floats:
    cosines = np.empty(len(firsts), np.float32)
    for start in range(0, len(firsts), PAIRS_AT_ONCE):
        pairs = slice(start, start + PAIRS_AT_ONCE)
        cosines[pairs] = np.vecdot(rows.take(firsts[pairs], 0), rows.take(seconds[pairs], 0))
    return cosines.clip(-1, 1)


def _among(corpus: Corpus, words: Flags) -> tuple[Ints, Ints, Ints]:
    """The text with these words alone, and the bounds of its sentences and its documents."""
    positions, tokens = positions_of(words, corpus.ids), corpus.tokens
    sentences, documents = map(
        positions.searchsorted, (tokens.sentence_bounds, tokens.document_bounds)
    )
    return corpus.ids.take(positions), sentences, documents


def _spread(corpus: Corpus, ids: Ints, document_bounds: Ints) -> Floats:
    """Low for a word that keeps to a few documents, such as a character's name."""
    sizes, words = np.diff(document_bounds), len(corpus.words)
    documents = count_holders(ids, document_bounds, words)
    frequencies, of_word = np.unique(corpus.frequency, return_inverse=True)
    sizes, repeats = np.unique(sizes[sizes > 0], return_counts=True)
    missed = (1 - sizes / max(len(ids), 1)) ** frequencies[:, None]
    expected = ((1 - missed) @ repeats)[of_word]
    return np.minimum(np.divide(documents, expected, np.ones(words), where=documents > 0), 1)


def _company(text: Text, landmarks: int, progress: Progress) -> csr_array:
    """Every word's PPMI with each landmark that has a lower number."""
    table = count_pairs(text, DISTANCES, False, lambda done: progress(PLACING, done / 2))
    table = csr_array((table.data, table.indices, table.indptr), (table.shape[0], landmarks))
    totals = sparse.mirrored_sums(table).astype(np.float32)
    shares = totals[:landmarks] / max(totals[:landmarks].sum(), 1)
    values = sparse.per_cell(table, totals)

    def weigh(cells: slice) -> None:
        expected = values[cells] * shares.take(table.indices[cells])
        values[cells] = _ppmi(table.data[cells], expected)

    list(in_chunks(weigh, table.nnz))
    table.data = values
    table.eliminate_zeros()
    return table


def _ppmi(seen: Any, expected: Floats) -> Floats:
    """The 2, one meeting at close range, damps a chance meeting of rare words."""
    return np.log((seen.astype(np.float32) + 2) / (expected + 2)).clip(0)


def _frames(corpus: Corpus, places: Ints, size: int) -> Floats:
    """Each content word's PPMI with a common word, or the sentence's edge, at each distance."""
    if not grammar_weight(corpus):
        return np.empty((size, 0), np.float32)
    common = strongest(corpus.words, corpus.frequency * corpus.visible, FRAME_WORDS)
    other, edge, width = len(common), len(common) + 1, len(common) + 2
    kinds = np.full(len(corpus.words), other, np.int32)
    kinds[common] = np.arange(len(common))
    positions = positions_of(corpus.content & (places < size - 1), corpus.ids)
    context, owners = around(corpus, positions, FRAME_REACH), places[corpus.ids[positions]]

    def at_one_distance(neighbours: Ints) -> Floats:
        seen = np.bincount(owners * width + neighbours, minlength=size * width).reshape(size, width)
        expected = np.outer(seen.sum(axis=1), seen.sum(axis=0) / max(len(owners), 1))
        return _ppmi(seen, expected.astype(np.float32))

    frames = np.where(context.in_sentence, kinds[context.words], edge)
    return unit(np.hstack(list(in_threads(at_one_distance, frames.T))))


def _directions(table: csr_array, progress: Progress) -> tuple[Floats, Floats]:
    """What turns a row into its vector, and the landmarks' rows so turned. Subspace iteration."""
    size = table.shape[0]
    dimensions = min(max(size // LANDMARKS_PER_DIMENSION, FEWEST_DIMENSIONS), size)
    matrix = table.toarray() if table.nnz > 0.05 * size**2 else table
    strips = [matrix[start : start + STRIP] for start in range(0, max(size, 1), STRIP)]

    def applied_to(columns: Floats) -> Floats:
        return np.concatenate(list(in_threads(lambda strip: strip @ columns, strips)))

    # Sums of columns are as good a start as a product with random numbers, and nearly free.
    folded = table.data, table.indices % max(dimensions, 1), table.indptr
    images = csr_array(folded, (size, dimensions)).toarray()
    for done in range(PASSES):
        progress(PLACING, 0.5 + 0.4 * done / PASSES)
        turn, lengths = _axes(images)
        basis = images @ (turn / lengths)
        images = applied_to(basis)
    turn, lengths = _axes(images)
    basis, images = basis @ turn, images @ turn
    # The table is symmetric. A positive eigenvalue joins words that meet, which is worth more
    # than joining two that never do but have a neighbour in common.
    signs = np.vecdot(basis.T, images.T) / lengths
    weights = (1 + signs / 2) * lengths ** (SINGULAR_POWER - 1)
    return basis * weights, images * weights


def _axes(columns: Floats) -> tuple[Floats, Floats]:
    """The right singular vectors and the singular values, without those that are rounding dust."""
    squares, turn = np.linalg.eigh((columns.T @ columns).astype(float))
    kept = squares > 1e-6 * squares.max(initial=0)
    return turn[:, kept].astype(np.float32), np.sqrt(squares[kept]).astype(np.float32)


def _share_kanji(rows: Floats, words: list[str]) -> None:
    """Move each word towards the others that are written with its kanji."""
    spelled = np.frombuffer("\n".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
    used = np.flatnonzero(np.bincount(spelled))
    kanji = [code for code in used.tolist() if KANJI.match(chr(code))]
    if not kanji:
        return
    is_kanji, owners = np.isin(spelled, kanji), np.cumsum(spelled == ord("\n"))
    cells = owners[is_kanji], np.searchsorted(kanji, spelled[is_kanji])
    written_with = sparse.count_cells(*cells, (len(rows), len(kanji))).astype(np.float32)
    meanings = unit(written_with.T @ rows)

    def move(block: slice) -> None:
        rows[block] = unit(rows[block] + KANJI_WEIGHT * unit(written_with[block] @ meanings))

    list(in_threads(move, blocks(np.arange(len(rows) + 1), PAIRS_AT_ONCE)))
