"""The word list, terms of several words, and the lines in which a word or phrase occurs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from assocviewer.analysis.senses import word_senses
from assocviewer.analysis.settings import check_choice, check_range
from assocviewer.analysis.stages import Stages
from assocviewer.base.arrays import Floats, Ints, alphabetical_ranks
from assocviewer.base.progress import Progress, silent
from assocviewer.text.concordance import Hits, Order, line, near, span_hits
from assocviewer.text.lexicon import CLASS_NAMES, WordClass
from assocviewer.text.lookup import MissingWord, containing, find_word, is_pattern
from assocviewer.text.queries import query_hits
from assocviewer.text.terms import TermRow, find_terms
from assocviewer.text.tokens import count_holders

ORDERS = ("word", "frequency", "documents", "ap")


class WordRow(NamedTuple):
    word: str
    frequency: int
    ap: float | None
    """None for a word with no neighbours."""
    documents: int
    word_class: str


class ConcordanceRow(NamedTuple):
    document: str
    left: str
    word: str
    right: str


class SenseLineRow(NamedTuple):
    document: str
    left: str
    word: str
    right: str
    sense: str | None


class LineSenses(NamedTuple):
    """The senses of the word that some hits are uses of."""

    names: Sequence[str]
    numbers: Ints
    """For each hit, its place in `names`."""

    @property
    def counts(self) -> list[int]:
        return [int(np.count_nonzero(self.numbers == sense)) for sense in range(len(self.names))]

    def name(self, row: int) -> str:
        return self.names[self.numbers[row]] if self.numbers[row] >= 0 else ""

    def take(self, rows: Ints) -> "LineSenses":
        return LineSenses(self.names, self.numbers[rows])


class Listing(NamedTuple):
    words: Ints
    missing: MissingWord | None = None
    """Why nothing was found. The words are then near matches."""


def words(self: Stages, top: int | None = None) -> list[WordRow]:
    """Every word that the rules do not hide, the commonest first.

    Parameters
    ----------
    top
        How many rows, or None for all.

    Returns
    -------
    list of WordRow
        `word`, `frequency`, `ap` (informativeness), `documents` (how many hold the word) and
        `word_class` (the class of most of its uses).

    References
    ----------
    Mochihashi and Matsumoto, equations 7 to 10, for ap.
    """
    check_range("top", top)
    return list(word_rows(self, listed_words(self).words[:top]))


def facts(self: Stages, word: str) -> WordRow:
    """One word's row of `words`.

    Parameters
    ----------
    word
        Exactly as it is listed.

    Returns
    -------
    WordRow
        With a frequency of 0 if the corpus lacks the word.
    """
    if (at := self.corpus.index.get(word)) is None:
        return WordRow(word, 0, None, 0, "")
    return next(word_rows(self, np.array([at])))


def word_rows(self: Stages, listed: Ints) -> Iterator[WordRow]:
    corpus, class_names = self.corpus, [str(CLASS_NAMES[kind]) for kind in WordClass]
    columns = corpus.frequency, figures(self, "ap"), figures(self, "documents"), corpus.classes
    rows = zip(listed.tolist(), *(column[listed].tolist() for column in columns), strict=True)
    for word, frequency, ap, documents, kind in rows:
        yield WordRow(corpus.words[word], frequency, ap or None, documents, class_names[kind])


def listed_words(
    self: Stages,
    search: str = "",
    order: str = "frequency",
    descending: bool = True,
    all_words: bool = True,
    progress: Progress = silent,
) -> Listing:
    """A search finds words of any class, since whoever types one wants it."""
    corpus = self.corpus
    if search.strip():
        found = np.flatnonzero(corpus.visible & containing(corpus, search))
    else:
        found = np.flatnonzero(corpus.visible if all_words else corpus.content)
    if not len(found) and not search.strip():
        found = np.flatnonzero(corpus.visible)
    elif not len(found) and not is_pattern(search):
        try:
            found = np.array([find_word(corpus, search)])
        except MissingWord as missing:
            return Listing(np.array([corpus.index[w] for w in missing.suggestions], int), missing)
    keys = figures(self, order, progress)[found]
    return Listing(found[np.argsort(-keys if descending else keys, kind="stable")])


def figures(self: Stages, name: str, progress: Progress = silent) -> Ints | Floats:
    """For every word, what one of the `ORDERS` sorts by."""
    corpus = self.corpus
    match name:
        case "word":
            return alphabetical_ranks([word.casefold() for word in corpus.words])
        case "documents":
            bounds, size = corpus.tokens.document_bounds, len(corpus.words)
            return self.kept("documents of words", lambda: count_holders(corpus.ids, bounds, size))
        case "ap":
            return self.counts(progress).ap
    return corpus.frequency


def nearest_visible(self: Stages, text: str) -> str:
    """The word that `text` now stands for, or else a good word to start from."""
    with suppress(MissingWord):
        if text:  # Looking up what is no word lists every spelling first.
            return self.corpus.words[find_word(self.corpus, text)]
    return self.corpus.words[self.corpus.starting_word()]


def terms(self: Stages, top: int | None = 100) -> list[TermRow]:
    """Terms of two to four words, such as "fiscal year" and 自然言語処理, the best first.

    Parameters
    ----------
    top
        How many rows, or None for every term that occurs twice.

    Returns
    -------
    list of TermRow
        `term` in its commonest spelling, `frequency` (its lines in the concordance), `documents`
        and `score`. With n uses, m of them in its commonest longer term, and f uses of its rarest
        word, the score is (n - m - 1) * sqrt(n / f).
    """
    check_range("top", top)
    return list(islice(find_terms(self.corpus), top))


def compounds_with(self: Stages, text: str | None = None, top: int = 8) -> list[tuple[str, int]]:
    """Terms worth keeping whole, with their counts: one word's, or the whole corpus's."""
    word = None if text is None else self.corpus.index.get(text, -1)
    return [(row.term, row.frequency) for row in islice(find_terms(self.corpus, word), top)]


def hits(
    self: Stages, query: str, near_word: str | None = None, measure: str = "association"
) -> Hits:
    found = query_hits(self.corpus, query)
    if near_word is None:
        return found
    word = find_word(self.corpus, near_word)
    return near(found, self.corpus, word, self.window_for(measure).reach)


def concordance(
    self: Stages,
    query: str,
    near: str | None = None,
    order: Order = "text",
    top: int | None = None,
    senses: bool = False,
    progress: Progress = silent,
) -> list[ConcordanceRow] | list[SenseLineRow]:
    """Each use of a word or phrase, with the text to either side as it was written.

    Parameters
    ----------
    query
        A word or phrase, found in any inflection and spelling. `*` and `?` are wildcards, double
        quotes ask for an exact form, and `|` means or.
    near
        Only the uses that have this word within the window that association uses.
    order
        "text", or "left" or "right" to sort by the words on that side.
    top
        How many rows, or None for all.
    senses
        Whether to give each line's sense, as `senses` names it.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of ConcordanceRow or SenseLineRow
        `document`, `left`, `word` and `right`. With `senses` also `sense`, which is None unless
        all the lines are uses of one word.
    """
    check_choice("order", order, ("text", "left", "right"))
    check_range("top", top)
    found = hits(self, query, near).sorted(order)
    rows = list(islice(concordance_rows(found), top))
    if not senses:
        return rows
    named = senses_of(self, found, progress)
    return [SenseLineRow(*row, (named and named.name(n)) or None) for n, row in enumerate(rows)]


def concordance_rows(found: Hits) -> Iterator[ConcordanceRow]:
    for row in range(len(found)):
        document, left, word, right = line(found, row)
        yield ConcordanceRow(found.tokens.document_names[document], str(left), word, str(right))


def senses_of(self: Stages, found: Hits, progress: Progress = silent) -> LineSenses | None:
    """None unless the hits are all uses of one word. They may lie in other tokens of this text."""
    corpus, tokens = self.corpus, found.tokens
    if tokens is not corpus.tokens:
        starts, last = tokens.starts[found.first], found.last
        found = span_hits(corpus.tokens, starts, tokens.starts[last] + tokens.lengths[last])
    ids = corpus.ids[found.first]
    if not len(ids) or (found.first != found.last).any() or (ids != ids[0]).any():
        return None
    if not corpus.visible[ids[0]]:
        return None
    senses = word_senses(self, corpus.words[ids[0]], progress)
    return LineSenses(senses.names, senses.of(found.first))


def lines_table(
    self: Stages, found: Hits, senses: LineSenses | None, fields: Sequence[str]
) -> tuple[list[str], Iterator[list[str]]]:
    """A header and rows for export: the lines, their senses if known, and some fields."""

    def rows() -> Iterator[list[str]]:
        documents = found.tokens.document_of(found.first).tolist()
        columns = [self.field(name) for name in fields]
        for number, row in enumerate(concordance_rows(found)):
            sense = [senses.name(number)] if senses else []
            yield [*row, *sense, *(field.value_of(documents[number]) for field in columns)]

    return [*(SenseLineRow if senses else ConcordanceRow)._fields, *fields], rows()
