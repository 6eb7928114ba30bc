"""The pages that list words: distinctive ones, a word's associates, and those that changed."""

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from assocviewer.analysis import groups as analyse
from assocviewer.analysis.dividing import why_untested
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table
from assocviewer.groups.change import FEWEST_USES, REACH, can_test
from assocviewer.groups.division import FEWEST_UNITS
from assocviewer.groups.statistics import LEVEL
from assocviewer.gui.charts.bars import Bar, Panel
from assocviewer.gui.charts.heat_map import Cell, Grid
from assocviewer.gui.language import comma_joined, counted, tr
from assocviewer.gui.panes.groups.finding import CORRECTION, Finding, Question, p_text
from assocviewer.gui.state import Evidence
from assocviewer.text.concordance import near
from assocviewer.text.lookup import find_word

MOST_PANELS, MOST_COLUMNS = 3, 8
LONG_LIST, SHORT_LIST, CHANGES = 60, 12, 100


class Entry(NamedTuple):
    bar: Bar
    count: int  # type: ignore[assignment]


def distinctive(question: Question, progress: Progress) -> Finding:
    analysis, division = question.analysis, question.division
    found = analyse.distinctive_in(analysis, division, _top(question), question.all_words, progress)
    lists: list[list[Entry]] = [[] for _ in division.names]
    rows, everywhere, is_tested = [], int(division.documents.sum()), bool(division.is_tested.any())
    for group, number, score, p, count, other_count, here, there, units in zip(
        *(column.tolist() for column in found), strict=True
    ):
        word, size = analysis.corpus.words[number], int(division.documents[group])
        tip = tr(
            "{word}: in {here:,} of this group's {size:,} documents, and {there:,} of the other "
            "{rest:,}.",
            word=word,
            here=here,
            size=size,
            there=there,
            rest=everywhere - size,
        )
        is_thin = count == 1 or units == 1 < division.units[group]
        faint, note = not p < LEVEL, f"{here:,}/{size:,} ({there:,}/{everywhere - size:,})"
        if not is_tested:
            faint, note = bool(is_thin), f"{count:,} ({other_count:,})"
        bar = Bar(word, (score,), note, faint, f"{tip} {p_text(p)}")
        lists[group].append(Entry(bar, here if is_tested else count))
        rows.append((division.names[group], word, score, here, there, p, count, other_count, size))

    note_title = tr("Uses (in the rest)")
    measure = tr("Ranked by lead over the other groups, with the number of uses")
    if is_tested:
        note_title = tr("Documents (in the rest)")
        measure = tr("Ranked by lead over the other groups, with the number of documents")
    counts = ["count", "other_count", "group_documents"]
    picture, at = _ranked(question, lists, division.units.tolist(), note_title)
    return Finding(
        picture,
        tr("Distinctive words by {field}", field=question.field),
        _by_layout(
            question,
            tr("Lead over the other groups (z)"),
            measure,
            tr("Ranked by lead over the other groups"),
        ),
        [
            Message("In brackets after a group: its {units}.", units=question.units),
            *[_verdict(bool((found.p < LEVEL).any()))] * is_tested,
        ],
        question.sizes(),
        [
            Message(
                "Each group's words were compared with those of the other groups, with {units} as "
                "the units. A word's p was the larger of two one-sided tests: the log-likelihood "
                "ratio of its rates, divided by its design effect, and Fisher's exact test of the "
                "units in which its rate exceeded that of all groups together.",
                units=question.units,
            ),
            CORRECTION,
        ]
        if is_tested
        else [Message("Words were ranked by the log-likelihood ratio against the other groups.")],
        Table([*analyse.DistinctiveRow._fields, *counts], rows),
        lambda *place: question.sentences(*at(*place)),
        why_untested(division),
    )


def associates(question: Question, progress: Progress) -> Finding:
    analysis, division, cue = question.analysis, question.division, question.word
    uses, found = analyse.company_in(analysis, division, cue, _top(question), question.all_words)
    lists: list[list[Entry]] = [[] for _ in division.names]
    rows = []
    for group, company in enumerate(found):
        for number, score, count, units in zip(*(c.tolist() for c in company), strict=True):
            word = analysis.corpus.words[number]
            tip = tr(
                "{word}: {count:,} times, in {size:,} {units}.",
                word=word,
                count=count,
                size=units,
                units=question.units,
            )
            faint = count == 1 or units == 1 < division.units[group]
            lists[group].append(Entry(Bar(word, (score,), f"{count:,}", bool(faint), tip), count))
            rows.append((division.names[group], word, score, count, units, cue, uses[group]))

    picture, at = _ranked(question, lists, uses.tolist(), tr("Times together"))

    def sentences(*place: int) -> Evidence:
        (group, word), corpus = at(*place), analysis.corpus
        return question.sentences(
            group,
            cue,
            lambda: near(analysis.hits(cue), corpus, find_word(corpus, word), REACH),
            word,
        )

    return Finding(
        picture,
        tr("Associates of “{word}” by {field}", word=cue, field=question.field),
        _by_layout(
            question,
            tr("Attraction within four words (log-likelihood)"),
            tr("Ranked by attraction within four words, with the number of times"),
            tr("Ranked by attraction within four words"),
        ),
        [
            Message(
                "In brackets: uses of “{word}”. Faint words rest on one source.",
                word=cue,
            )
        ],
        question.sizes(),
        [
            Message(
                "The associates of “{word}” in each group were the words within four tokens in the "
                "same sentence, ranked by log-likelihood against the corpus. Each of the {units} "
                "added the square root of its count.",
                word=cue,
                units=question.units,
            )
        ],
        Table([*analyse.GroupAssociateRow._fields, "cue", "cue_count"], rows),
        sentences,
    )


def changed(question: Question, progress: Progress) -> Finding:
    analysis, division = question.analysis, question.division
    every = analyse.changes_in(analysis, division, progress)
    if not every:
        raise InputError(
            "No word is used often enough for this. It takes {uses} uses in each of two groups, "
            "spread over {fewest} or more {units}.",
            uses=FEWEST_USES,
            fewest=FEWEST_UNITS,
            units=question.units,
        )
    found = every[:CHANGES]
    rows, highest = analyse.change_rows(analysis, division, found), found[0].score or 1
    cells = []
    for row, change in zip(rows, found, strict=True):
        faint = change.p >= LEVEL or (math.isnan(change.p) and not change.score)
        ends = (row.first_group, row.first_words), (row.last_group, row.last_words)
        shade = 0.2 * min(row.score / highest, 1)
        texts = [(group, comma_joined(words) or "–") for group, words in ends]
        cells.append([Cell(text, shade, row.word, faint, text, heading=end) for end, text in texts])
    is_tested = can_test(division)
    count = Message(
        "{count:,} of the {tested:,} words examined differ significantly (corrected p < 0.05). Any "
        "others are faint.",
        count=sum(change.p < LEVEL for change in every),
        tested=len(every),
    )
    columns = [tr("Earlier associates"), tr("Later associates")]
    grid = Grid(
        [row.word for row in rows],
        columns if division.is_ordered else [tr("Associates in one group"), tr("In another")],
        cells,
        [f"{change.score:.2f}  {p_text(change.p)}".strip() for change in found],
        tr("Distance"),
        is_prose=True,
        ranks_rows=True,
    )
    listed = [
        row._replace(first_words=", ".join(row.first_words), last_words=", ".join(row.last_words))  # type: ignore[arg-type]
        for row in rows
    ]
    test = Message(
        "Each of the {units} voted with the direction of its mean context, and the sum of squares "
        "between groups, whitened with a ridge, was tested by random rotation. In the adjustment, "
        "a word was weighted by the number of its voters and their spread over the groups.",
        units=question.units,
    )
    return Finding(
        grid,
        tr("Words whose meaning differs most by {field}", field=question.field),
        tr("Distance between a word's contexts at its two ends"),
        [count] * is_tested,
        question.sizes(),
        [
            Message(
                "Each use of a content word was represented by the vectors of the words within "
                "eight tokens, weighted by distance. Words were ranked by the largest distance "
                "between two groups, with neighbouring periods pooled into up to four eras."
            ),
            *[test, CORRECTION] * is_tested,
        ],
        Table(analyse.ChangeRow._fields, listed),
        lambda row, end: question.sentences(
            found[row].last if end else found[row].first, rows[row].word
        ),
        analyse.why_no_change_is_tested(division),
    )


def _verdict(is_any_significant: bool) -> Message:
    if is_any_significant:
        return Message("Faint words are not significant (corrected p ≥ 0.05).")
    return Message("No word is significant (corrected p ≥ 0.05), so all are faint.")


def _by_layout(question: Question, for_bars: str, for_columns: str, for_rows: str) -> str:
    groups = len(question.division)
    return (
        for_bars if groups <= MOST_PANELS else for_columns if groups <= MOST_COLUMNS else for_rows
    )


def _top(question: Question) -> int:
    return LONG_LIST if len(question.division) <= MOST_COLUMNS else SHORT_LIST


def _ranked(
    question: Question, lists: list[list[Entry]], sizes: list[int], note_title: str
) -> tuple[Sequence[Panel] | Grid, Callable[[int, int], tuple[int, str]]]:
    """Bars for two or three groups, a column each for a few, and a row each for many.

    Also gives the way from a place in the picture to its group and word.
    """
    groups = question.division.names
    names = list(map(counted, groups, sizes))

    def at(group: int, rank: int) -> tuple[int, str]:
        return group, lists[group][rank].bar.word if rank < len(lists[group]) else ""

    if len(lists) <= MOST_PANELS:
        return [
            Panel((name,), [entry.bar for entry in entries], number, note_title)
            for number, (name, entries) in enumerate(zip(names, lists, strict=True))
        ], at
    scores = [bar.values[0] for entries in lists for bar, _ in entries if not bar.faint]
    highest, has_columns = float(np.quantile(scores or [1], 0.95)) or 1, len(lists) <= MOST_COLUMNS

    def cell(entry: Entry) -> Cell:
        bar, count = entry
        shade = 0.5 * min(bar.values[0] / highest, 1)
        return Cell(bar.word, shade, bar.word, bar.faint, bar.tip, f"{count:,}" * has_columns)

    cells = [list(map(cell, entries)) for entries in lists]
    ranks = [str(rank + 1) for rank in range(max(map(len, lists)))]
    if not has_columns:
        return Grid(names, ranks, cells, ranks_columns=True), at
    rows = list(zip_longest(*cells, fillvalue=Cell("", 0, faint=True)))
    notes = [f"({size:,})" for size in sizes]
    grid = Grid(ranks, groups, rows, column_notes=notes, is_prose=True, ranks_rows=True)
    return grid, lambda rank, group: at(group, rank)
