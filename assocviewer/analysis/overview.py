"""What the corpus is about: its themes, the user's codes, and the documents that have them."""

from collections import Counter
from dataclasses import dataclass, replace
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from assocviewer.analysis.senses import word_senses
from assocviewer.analysis.settings import check_range
from assocviewer.analysis.stages import Stages
from assocviewer.association.spreading import Spread
from assocviewer.base.arrays import Floats, Ints, best, distinct
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress, silent
from assocviewer.text.concordance import Hits
from assocviewer.text.folding import fold_phrase
from assocviewer.themes.codes import Code, code_hits, term_hits
from assocviewer.themes.finding import NONE, Themes, find_themes, passage_length, quotation
from assocviewer.themes.islands import Islands, lay_islands
from assocviewer.themes.word_map import WordMap, map_words, meetings

if TYPE_CHECKING:
    import networkx as nx

NAMING_WORDS, QUOTED_USES, LEGEND_THEMES = 3, 300, 12


class ThemeRow(NamedTuple):
    theme: str
    """Its first words, or the name that the user gave it."""
    words: list[str]
    share: float
    """Of the documents, from 0 to 1. A long document counts by the share of its passages."""
    example: str


class DocumentRow(NamedTuple):
    document: str
    theme: str | None
    """The main one, or None if it has none."""
    fields: dict[str, str]
    codes: dict[str, int]
    """The number of uses of each of the user's codes."""


class CodeTrial(NamedTuple):
    uses: int
    documents: int
    missing: list[str]
    """The terms that occur nowhere."""


@dataclass(frozen=True, eq=False)
class Topic:
    """A theme or a code, as the subcorpus has it."""

    code: Code
    """For a theme, its name and words, ready to be edited."""
    stored: Code | None
    """What stands for it in the settings, if the user has made, edited or named it."""
    number: int
    """Its theme's number, which gives its colour. Codes of their own are numbered after those."""
    is_counted_by_rules: bool
    """If not, it is a theme as it was found, and a use of it is a passage."""
    passages: Ints
    documents: Ints
    """Those that have it, ascending."""
    uses: Ints
    """In each of those documents."""
    shares: Floats
    """In each of those documents, the share of its passages that have it."""
    share: float
    """The mean of that over the whole subcorpus."""

    @property
    def name(self) -> str:
        return self.code.name

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(rule.term for rule in self.code.rules))


def themes(self: Stages, top: int | None = None, progress: Progress = silent) -> list[ThemeRow]:
    """What the documents are about.

    Themes are found in the whole corpus, so a subcorpus has the same ones, with its own shares and
    examples. They do not depend on the order of the documents.

    Parameters
    ----------
    top
        How many rows to give.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of ThemeRow
        The user's own codes, and then the themes, the largest first. A text of a few sentences
        has no themes.

    References
    ----------
    Newman (2004), "Fast algorithm for detecting community structure in networks". Dhillon and
    Modha (2001), "Concept decompositions for large sparse text data using clustering".
    """
    check_range("top", top)
    listed = topics(self, progress)[:top]
    return [ThemeRow(each.name, each.words, each.share, example(self, each)) for each in listed]


def documents(
    self: Stages, top: int | None = None, progress: Progress = silent
) -> list[DocumentRow]:
    """Each document with its main theme, its fields and its uses of the user's codes.

    Parameters
    ----------
    top
        How many rows to give.
    progress
        Is told of each stage, and may raise to cancel.

    Returns
    -------
    list of DocumentRow
        In the order of the corpus. The main theme is the one that its passages fit best in all.
    """
    check_range("top", top)
    names, listed = self.corpus.tokens.document_names, topics(self, progress)
    titles, main = {each.number: each.name for each in listed}, main_themes(self).tolist()
    uses = {each.name: uses_by_document(self, each).tolist() for each in listed if each.stored}
    return [
        DocumentRow(
            names[document],
            titles.get(main[document]),
            self.fields.of_document(document),
            {name: counts[document] for name, counts in uses.items()},
        )
        for document in self.document_numbers[:top].tolist()
    ]


def topics(self: Stages, progress: Progress = silent) -> list[Topic]:
    """The user's own codes, and then the themes, the largest in this subcorpus first."""

    def count() -> list[Topic]:
        found = found_themes(self, progress)
        listed = [_counted(self, found, n, *each) for n, each in enumerate(_codes(self, found))]
        return listed[len(found) :] + sorted(listed[: len(found)], key=lambda each: -each.share)

    return self.kept("topics", count, (self.whole_corpus, self.settings.codes))


def topic_hits(self: Stages, topic: Topic) -> Hits:
    """One for each use."""
    if topic.is_counted_by_rules:
        return code_hits(self.corpus, topic.code.rules)
    return found_themes(self).hits(self.corpus, topic.number)


def try_code(self: Stages, code: Code, progress: Progress = silent) -> CodeTrial:
    """What a code would count."""
    missing = []
    for term in dict.fromkeys(t for r in code.rules for t in (r.term, *r.near, *r.unless)):
        progress(Message("Counting the code"), 0)
        if not term_hits(self.corpus, term):
            missing.append(term)
    hits = code_hits(self.corpus, code.rules)
    return CodeTrial(len(hits), len(distinct(hits.tokens.document_of(hits.first))), missing)


def uses_by_document(self: Stages, topic: Topic) -> Ints:
    """For every document of the whole corpus."""
    uses = np.zeros(len(self.corpus.tokens.document_names), np.int64)
    uses[topic.documents] = topic.uses
    return uses


def main_themes(self: Stages) -> Ints:
    """For every document of the whole corpus, a theme's number or `NONE`."""
    found, tokens = found_themes(self), self.corpus.tokens
    fits = np.zeros((len(tokens.document_names), len(found) + 1), np.float32)
    for topic in topics(self):
        # A theme that the user has edited keeps the passages that meet its rules.
        passages = topic.passages[found.of_passage[topic.passages] == topic.number]
        if len(passages):
            owners = tokens.document_of(found.bounds[passages])
            fits[:, topic.number + 1] = np.bincount(owners, found.fits[passages], len(fits))
    return fits.argmax(axis=1) + NONE


def example(self: Stages, topic: Topic) -> str:
    corpus, found = self.corpus, found_themes(self)
    if topic.is_counted_by_rules:
        first = topic_hits(self, topic).first
        sentences, uses = np.unique(corpus.tokens.sentence_of(first), return_counts=True)
        counts = np.bincount(corpus.ids[first], minlength=1)
        words = best(counts * 1.0, int(np.count_nonzero(counts)))
        return quotation(corpus, sentences[best(uses * 1.0, QUOTED_USES)], words)
    return quotation(
        corpus, found.typical_sentences(corpus, topic.number), found.words(topic.number)
    )


def found_themes(self: Stages, progress: Progress = silent) -> Themes:
    """Those of the whole corpus, with the passages of the subcorpus."""
    whole, corpus = self.whole(), self.whole_corpus

    def find() -> Themes:
        if self.corpus is corpus:
            return whole.slot("themes").kept(Themes, lambda: find_themes(corpus, progress))
        found = found_themes(whole, progress)
        return found.within(
            np.isin(corpus.tokens.document_of(found.bounds[:-1]), self.document_numbers)
        )

    return self.kept("themes", find, corpus)


def word_map(self: Stages, progress: Progress = silent) -> WordMap:
    """The whole corpus's visible words, with the edges that the subcorpus bears out."""
    corpus = self.whole_corpus

    def draw() -> WordMap:
        complete = complete_map(self, progress)
        visible = complete.only(corpus.visible[complete.words])
        return visible if self.corpus is corpus else visible.recounted(self.corpus)

    return self.kept("map", draw, corpus)


def complete_map(self: Stages, progress: Progress = silent) -> WordMap:
    """With hidden words too, which keep their places so that hiding one moves no other."""
    whole, corpus = self.whole(), self.whole_corpus

    def draw() -> WordMap:
        found = found_themes(whole, progress)
        return whole.slot("map").kept(WordMap, lambda: map_words(corpus, found))

    return whole.kept("complete map", draw, corpus)


def islands(self: Stages) -> Islands:
    """For the words of `complete_map`."""
    return self.whole().slot("islands").kept(Islands, lambda: lay_islands(complete_map(self)))


def map_graph(self: Stages) -> "nx.Graph":
    """Nodes are the words themselves."""
    import networkx as nx

    words, corpus, graph = word_map(self), self.corpus, nx.Graph()
    names = [corpus.words[word] for word in words.words]
    titles = {topic.number: topic.name for topic in topics(self)}
    for name, word, theme in zip(names, words.words, words.themes.tolist(), strict=True):
        frequency = int(corpus.frequency[word])
        graph.add_node(name, label=name, frequency=frequency, theme=titles.get(theme, ""))
    for a, b in words.edges.tolist():
        graph.add_edge(names[a], names[b], weight=float(words.strengths[a, b]))
    return graph


def spread_themes(self: Stages, spread: Spread, progress: Progress) -> tuple[Ints, dict[int, str]]:
    """Each word's theme, and short names for the commonest of those."""
    groups = found_themes(self, progress).of_words(self.corpus)[spread.words]
    names = {t.number: t.name if t.stored else t.words[0] for t in topics(self)}
    commonest = Counter(groups[groups != NONE].tolist()).most_common(LEGEND_THEMES)
    return groups, {theme: names[theme] for theme, _ in commonest}


def spread_senses(self: Stages, spread: Spread, progress: Progress) -> tuple[Ints, dict[int, str]]:
    """For each word, the sense of the first seed that it belongs with, and the senses' names.

    An associate has the sense whose uses it meets most readily, and hands it on to the words that
    are reached through it.
    """
    corpus, seed = self.corpus, int(spread.words[0])
    senses = word_senses(self, corpus.words[seed], progress)
    sizes = np.bincount(senses.of(corpus.positions(seed)), minlength=len(senses.names))
    groups = np.full(len(spread.words), NONE)
    for node, parent in enumerate(spread.parents.tolist()):
        if parent == 0:
            met = senses.of(meetings(corpus, seed, spread.words[node]).first)
            groups[node] = (np.bincount(met, minlength=len(sizes)) / np.sqrt(sizes + 1)).argmax()
        elif parent > 0:
            groups[node] = groups[parent]
    return groups, {sense: name for sense, name in enumerate(senses.names) if sense in groups}


def theme_method(self: Stages) -> list[Message]:
    """For the methods section of a paper."""
    themes = Message(
        "The documents were cut into passages of about {length} tokens, weighted by tf-idf over "
        "the {words:,} commonest content words. Themes were found in the whole corpus as the "
        "communities of a network of similar passages (Newman 2004), and refined by spherical "
        "k-means (Dhillon and Modha 2001).",
        length=passage_length(len(self.whole_corpus.tokens)),
        words=len(found_themes(self).vocabulary),
    )
    sentences = [themes] if len(found_themes(self)) else []
    if sentences and not found_themes(self).is_shown.all():
        sentences.append(
            Message(
                "Hidden words helped to group the passages, unless they would have led a theme."
            )
        )
    for topic in topics(self):
        if topic.is_counted_by_rules:
            rules = "; ".join(map(str, topic.code.rules))
            sentences.append(
                Message("The code “{name}” counted: {rules}.", name=topic.name, rules=rules)
            )
    return sentences


def _codes(self: Stages, found: Themes) -> list[tuple[Code, Code | None]]:
    """One for each theme and then the user's others, under different names, and each as stored.

    A code that was made from a theme takes the place of the one that shares half of its words,
    since a change of words may find the themes anew.
    """
    spellings = self.whole_corpus.words
    lists = [tuple(spellings[word] for word in found.words(theme)) for theme in range(len(found))]
    codes = [replace(Code.of(_default_name(words), words), theme=words) for words in lists]
    stored: list[Code | None] = [None] * len(codes)
    free = [set(map(fold_phrase, words)) for words in lists]
    for code in self.settings.codes:
        shared = [len(words.intersection(map(fold_phrase, code.theme))) for words in free]
        if any(shared) and 2 * max(shared) >= len(code.theme):
            theme = shared.index(max(shared))
            codes[theme] = replace(codes[theme], name=code.name) if code.only_renames else code
            stored[theme], free[theme] = code, set()
        else:
            codes.append(code)
            stored.append(code)
    names: list[str] = []
    for number, code in enumerate(codes):
        if repeats := names.count(code.name):
            codes[number] = replace(code, name=f"{code.name} ({repeats + 1})")
        names.append(code.name)
    return list(zip(codes, stored, strict=True))


def _default_name(words: tuple[str, ...]) -> str:
    first = words[:NAMING_WORDS]
    return (" · " if max("".join(first)) < "\u3000" else "・").join(first)


def _counted(self: Stages, found: Themes, number: int, code: Code, stored: Code | None) -> Topic:
    tokens, by_rules = self.corpus.tokens, number >= len(found) or not code.only_renames
    if by_rules:
        places = code_hits(self.corpus, code.rules).first
    else:
        places = found.bounds[:-1][found.of_passage == number]
    passages = distinct(np.searchsorted(found.bounds, places, side="right") - 1)
    documents, uses = np.unique(tokens.document_of(places), return_counts=True)
    ends = tokens.document_bounds[np.stack([documents, documents + 1])]
    first, after = np.searchsorted(found.bounds, ends)
    shares = (np.searchsorted(passages, after) - np.searchsorted(passages, first)) / (after - first)
    share = fsum(shares) / len(self.document_numbers)
    return Topic(code, stored, number, by_rules, passages, documents, uses, shares, share)
