"""How each common word is used: the company that it keeps, as vectors, and its habits."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from assocviewer.base.arrays import Flags, Floats, Ints, freeze, ranges
from assocviewer.base.progress import Progress, silent
from assocviewer.base.sparse import count_cells, per_cell, row, with_values
from assocviewer.base.threads import in_threads
from assocviewer.pairs.blocks import (
    WORKING,
    blocks,
    group_positions,
    held_at,
    slices,
    stable_order,
)
from assocviewer.pairs.running_text import SPACE, RunningText, Uses
from assocviewer.pairs.tables import pair_keys, sum_shared, table_of
from assocviewer.pairs.vocabulary import CONTENT, Vocabulary
from assocviewer.text.lexicon import Trait, WordClass
from assocviewer.text.tokens import count_each

UNIT = 2**12
"""A vector's length. Whole numbers multiply exactly, so every machine gets the same cosines."""
POSITIONS = 6
"""To the left and then the right: the next token, the one after, and the nearest content word."""
TOPIC_REACH = 3
GRAMMAR_WORDS = 40
NEAREST = 15
FAINT = 60
SENTENCE_END = 1
"""Among the marks, which are numbered after the words."""
CODE_MARKS = list(b"_=<>{}[]$@#\\|*%+/")


@dataclass(frozen=True, eq=False)
class Profiles:
    """One row for each of the commonest words, and a last, empty one for all the rest."""

    words: Ints
    rows: Ints
    """By word."""
    phrases: csr_array
    """The two tokens or marks on each side, by position, and the nearest content word."""
    topics: csr_array
    """The content words nearby, in any order."""
    topic_columns: Ints
    """By word, or -1."""
    beside_columns: Ints
    """(2, words): the same in `phrases`, for the next token to the left and to the right."""
    grammar: Ints
    """How often each of the commonest tokens is beside the word, which tells its class."""
    as_name: Floats
    """The share of uses with a capital inside a sentence, or as a proper noun."""
    as_code: Floats
    """The share of uses next to a programmer's symbol."""
    inflected: Floats
    """The share of uses in a form other than the base or the plural, as verbs have."""

    def __post_init__(self) -> None:
        freeze(self)

    def cosines(self, first: Ints, second: Ints, progress: Progress) -> Floats:
        """(2, pairs): of the words' phrases, and of their topics."""
        one, other = self.rows[first], self.rows[second]

        def products(table: csr_array) -> Floats:
            return sum_shared(table, one, other, np.multiply, held_at(progress, 0.5))

        return np.stack(list(in_threads(products, (self.phrases, self.topics)))) / UNIT**2

    def cosines_with_all(self, word: int) -> Floats:
        """(2, rows): the same for one word and every row."""
        own, tables = self.rows[word : word + 1], (self.phrases, self.topics)
        products = (t[own] @ holders for t, holders in zip(tables, self._holders, strict=True))
        return np.concatenate([each.toarray() for each in products]) / UNIT**2

    def cosines_of_two(self, first: int, second: int) -> Floats:
        """(2, 1): the same for one pair, in no time."""
        products = []
        for table in (self.phrases, self.topics):
            (columns, values), (other, theirs) = (row(table, self.rows[w]) for w in (first, second))
            _, here, there = np.intersect1d(columns, other, True, True)
            products.append([values[here] @ theirs[there]])
        return np.array(products) / UNIT**2

    def same_grammar(self, first: Ints, second: Ints) -> Floats:
        one, other = self.grammar[self.rows[first]], self.grammar[self.rows[second]]
        return np.einsum("ij,ij->i", one, other) / UNIT**2

    def together(self, first: Ints, second: Ints) -> Floats:
        """How much each word weighs in the other's topics. Synonyms seldom stand side by side.

        An adverb is no topic, so it has its weight as the next token: もう and 少し.
        """
        rows, others = self.rows[np.concatenate([first, second])], np.concatenate([second, first])
        columns = self.topic_columns[others]
        weights = _cells(self.topics, rows, columns)
        for side in self.beside_columns:
            weights += _cells(self.phrases, rows, np.where(columns < 0, side[others], -1))
        return weights.reshape(2, -1).mean(axis=0) / UNIT

    def nearest_pairs(self, wanted: Flags, searched: int, progress: Progress) -> Ints:
        """`pair_keys` of each wanted word with those most like it.

        The search joins a word's `searched` strongest features to as many words of each, so its
        cost is linear in the words. It only proposes pairs, whose cosines are then taken in full.
        """
        rows = np.flatnonzero(wanted[self.words])
        tables = (
            _largest(table[rows], searched, progress) for table in (self.phrases, self.topics)
        )
        features, words = hstack(list(tables), "csr"), self.words[rows]
        holders = _largest(features.T.tocsr(), searched, progress)

        def search(part: slice) -> Ints:
            products = features[part] @ holders
            # A word matches itself best, and most of its row is too faint to be worth sorting.
            highest = np.maximum.reduceat(np.append(products.data, 0), products.indptr[:-1])
            products.data *= products.data > per_cell(products, highest // FAINT)
            products.eliminate_zeros()
            here, there = _largest(products, NEAREST + 1, silent).nonzero()
            one, other = words[part][here], words[there]
            return pair_keys(one, other)[one != other]

        found = in_threads(search, slices(len(words), progress, cost=512))
        return np.concatenate([np.empty(0, np.int64), *found])

    @cached_property
    def _holders(self) -> list[csr_array]:
        return [table.T.tocsr() for table in (self.phrases, self.topics)]


class _Company:
    """What stands round uses. Words are numbered as in the vocabulary, and marks after them."""

    def __init__(self, text: RunningText, vocabulary: Vocabulary, progress: Progress) -> None:
        lexicon = text.tokens.lexicon
        self.text, self.size, self.width = text, len(vocabulary), len(vocabulary) + 256
        is_content = lexicon.of_class(*CONTENT) & vocabulary.is_allowed[text.word_of_entry]
        self._content = text.positions(is_content & ~lexicon.of_class(WordClass.ADVERB), progress)
        self._is_light = np.array([word in ("する", "できる") for word in lexicon.words], bool)
        self._is_na = np.array([form == "な" for form in lexicon.forms], bool)
        self._takes_light = lexicon.having(Trait.VERBAL)
        self._takes_na = lexicon.having(Trait.ADJECTIVAL)
        self._takes_na |= lexicon.of_class(WordClass.ADJECTIVAL_NOUN)

    def count(self, uses: Uses, rows: Ints, height: int) -> tuple[csr_array, csr_array]:
        """Phrases have `width` columns for each of `POSITIONS`, and topics `width` in all."""
        positions, topics = [], []
        for direction, edge in ((-1, uses.first), (1, self._last_token(uses))):
            nearest, around = self._content_words(edge, direction)
            positions += [*_beside(self.text, edge, direction, self.size), nearest]
            topics.append(around)
        phrases = np.stack(positions) + self.width * np.arange(POSITIONS)[:, None]
        shapes = (height, POSITIONS * self.width), (height, self.width)
        one, other = (
            count_cells(np.resize(rows, columns.size), columns.ravel(), shape)
            for columns, shape in zip((phrases, np.stack(topics)), shapes, strict=True)
        )
        return one, other

    def _last_token(self, uses: Uses) -> Ints:
        """With the する of 削除する or the な of 簡単な, so that the rest compares with 消す."""
        entries, last = self.text.tokens.entries, uses.stop - 1
        own, following = entries[last], entries.take(uses.stop, mode="clip")
        takes = self._takes_light[own] & self._is_light[following]
        takes |= self._takes_na[own] & self._is_na[following]
        return last + (takes & self.text.goes_on[last])

    def _content_words(self, edge: Ints, direction: int) -> tuple[Ints, Ints]:
        """The nearest in the sentence, and a row for each place within reach, in any sentence."""
        content, end = self._content, self.size + SENTENCE_END
        if not len(content):
            return np.full(len(edge), end), content
        nearest = content.searchsorted(edge + (direction > 0)) - (direction < 0)
        places = content.take(nearest + direction * np.arange(TOPIC_REACH)[:, None], mode="wrap")
        words, sentence_of = self.text.words_at(places), self.text.tokens.sentence_of
        return np.where(sentence_of(places[0]) == sentence_of(edge), words[0], end), words


def build_profiles(
    text: RunningText, vocabulary: Vocabulary, uses: Uses, progress: Progress
) -> Profiles:
    """`uses` are in text order. The rows are made a block at a time, which bounds memory."""
    totals = count_each(uses.words, len(vocabulary))
    words = np.flatnonzero(totals)
    rows = np.full(len(vocabulary), len(words), np.int32)
    rows[words] = np.arange(len(words))
    company, owners = _Company(text, vocabulary, progress), rows[uses.words]
    by_row, bounds = group_positions(owners, len(words) + 1, progress)

    def count(part: slice) -> tuple[csr_array, csr_array]:
        own = np.sort(by_row[bounds[part.start] : bounds[part.stop]])
        return company.count(uses.take(own), owners[own] - part.start, part.stop - part.start)

    counted = in_threads(count, blocks(bounds, progress))
    by_phrase, by_topic = map(list, zip(*counted, strict=True))
    grammar = _grammar(by_phrase, company.width)
    phrases, by_position = _vectors(by_phrase, POSITIONS, progress)
    beside = by_position.reshape(POSITIONS, -1)[:: POSITIONS // 2].copy()
    topics, columns = _vectors(by_topic, 1, progress)
    sizes = np.diff(bounds).clip(1)
    habits = (
        np.bincount(owners[flags], minlength=len(sizes)) / sizes for flags in _habits(text, uses)
    )
    return Profiles(words, rows, phrases, topics, columns, beside, grammar, *habits)


def _cells(table: csr_array, rows: Ints, columns: Ints) -> Floats:
    """A negative column gives 0."""
    found, values = np.flatnonzero(columns >= 0), np.zeros(len(rows))
    if len(found):
        values[found] = table[rows[found], columns[found]]
    return values


def _habits(text: RunningText, uses: Uses) -> tuple[Flags, Flags, Flags]:
    """Whether each use is as a name, as code, and inflected."""
    lexicon, entries = text.tokens.lexicon, text.tokens.entries[uses.stop - 1]
    is_name = text.capitals(uses.first) & ~text.is_last[uses.first - 1]
    is_name |= lexicon.of_class(WordClass.PROPER_NOUN)[entries]
    is_symbol = np.isin(np.arange(256), CODE_MARKS)
    is_code = is_symbol[text.marks[uses.first - 1]] | is_symbol[text.marks[uses.stop - 1]]
    forms = zip(lexicon.forms, lexicon.words, strict=True)
    is_inflected = np.array([form != word and form[-1:] != "s" for form, word in forms], bool)
    return is_name, is_code, is_inflected[entries]


def _beside(text: RunningText, edge: Ints, direction: int, size: int) -> tuple[Ints, Ints]:
    """The next two tokens or marks in one direction. Nothing lies beyond the sentence's end."""

    def mark_after(at: Ints) -> Ints:
        gap = at - (direction < 0)
        marks = text.marks.take(gap, mode="wrap").astype(np.int32)
        return np.where(text.is_last.take(gap, mode="wrap"), SENTENCE_END, marks * (marks > SPACE))

    first, second = mark_after(edge), mark_after(edge + direction)
    word = text.words_at(edge + direction)
    beyond = np.where(second > 0, size + second, text.words_at(edge + 2 * direction))
    far = np.where(first == SENTENCE_END, size + first, np.where(first > 0, word, beyond))
    return np.where(first > 0, size + first, word), far


def _vectors(parts: list[csr_array], positions: int, progress: Progress) -> tuple[csr_array, Ints]:
    """Rows of length `UNIT` from blocks of counts, and each column's new number, or -1.

    A cell is its positive PMI, discounted for a small count, if two or more words have its column.
    The list is emptied, so that the counts are freed.
    """
    totals, holders = np.zeros((2, parts[0].shape[1]), np.int32)
    for counts in parts:
        progress(WORKING, 0)
        np.add.at(totals, counts.indices, counts.data)
        np.add.at(holders, counts.indices, np.int32(1))
    shares = totals.reshape(positions, -1) ** 0.75
    shares = (shares / shares.sum(axis=1, keepdims=True).clip(1) / positions).ravel()
    numbers = np.where(holders > 1, np.cumsum(holders > 1, dtype=np.int32) - 1, -1)
    width, count = int(numbers.max(initial=-1)) + 1, len(parts)

    def weigh(counts: csr_array) -> csr_array:
        expected = per_cell(counts, counts.sum(axis=1)) * shares[counts.indices]
        weights = np.log(counts.data / expected).clip(0) * counts.data / (counts.data + 1)
        weights *= holders[counts.indices] > 1
        lengths = np.sqrt(with_values(counts, weights**2).sum(axis=1)).clip(1e-9)
        values = np.rint(weights * per_cell(counts, UNIT / lengths)).astype(np.int32)
        kept = np.flatnonzero(values)
        sizes = np.diff(kept.searchsorted(counts.indptr))
        return table_of(values[kept], numbers[counts.indices[kept]], sizes, width)

    def taken() -> Iterator[csr_array]:
        while parts:
            progress(WORKING, 1 - len(parts) / count)
            yield parts.pop(0)

    return vstack(list(in_threads(weigh, taken())), "csr"), numbers


def _grammar(parts: list[csr_array], width: int) -> Ints:
    """Square roots of shares, so that a product of two is their Bhattacharyya coefficient."""
    shares = []
    for position in (0, POSITIONS // 2):
        counts = vstack(
            [part[:, position * width : (position + 1) * width] for part in parts], "csr"
        )
        common = np.argsort(-counts.sum(axis=0), kind="stable")[:GRAMMAR_WORDS]
        known, totals = counts[:, common].toarray(), counts.sum(axis=1)[:, None]
        shares.append(
            np.hstack([known, totals - known.sum(axis=1, keepdims=True)]) / totals.clip(1)
        )
    return np.rint(np.sqrt(np.hstack(shares) / len(shares)) * UNIT).astype(np.int32)


def _largest(table: csr_array, count: int, progress: Progress) -> csr_array:
    """Only the `count` largest cells of each row."""
    sizes, kept = np.minimum(np.diff(table.indptr), count), [np.empty(0, np.int64)]
    for part in blocks(table.indptr, progress, size=2):
        cuts = table.indptr[part.start : part.stop + 1]
        rows = np.repeat(np.arange(len(cuts) - 1), np.diff(cuts))
        order = stable_order((rows + 1 << 26) - table.data[cuts[0] : cuts[-1]])
        starts = cuts[:-1] - cuts[0]
        kept.append(order[ranges(starts, starts + sizes[part])] + cuts[0])
    cells = np.concatenate(kept)
    return table_of(table.data[cells], table.indices[cells], sizes, table.shape[1])
