"""The pages that count: themes and senses as heat maps, and frequencies as lines."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from assocviewer.analysis import groups as analyse
from assocviewer.analysis.dividing import too_few
from assocviewer.analysis.overview import topic_hits, topics
from assocviewer.base.arrays import best
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table
from assocviewer.groups.division import FEWEST_UNITS
from assocviewer.groups.statistics import LEVEL, Shares
from assocviewer.gui.charts.heat_map import Cell, Grid
from assocviewer.gui.charts.lines import Curve, fitting_top
from assocviewer.gui.language import annotated, comma_joined, counted, tr
from assocviewer.gui.panes.groups.finding import CORRECTION, Finding, Lines, Question, p_text
from assocviewer.gui.state import Evidence
from assocviewer.gui.widgets.controls import number_text
from assocviewer.text.concordance import Hits

DEEPEST_RESIDUAL, FEW_GROUPS = 5, 12


def themes(question: Question, progress: Progress) -> Finding:
    analysis = question.analysis
    listed, shares = analyse.theme_shares(analysis, question.division, progress)
    if not listed:
        raise InputError(
            "This text is too short to have themes. Make codes of your own in Overview."
        )
    return _heat_map(
        question,
        [topic.name for topic in listed],
        shares,
        tr("Themes by {field}", field=question.field),
        tr("Share of documents (%)"),
        tr(question.units),
        lambda row, group: question.sentences(
            group, listed[row].name, partial(topic_hits, analysis, listed[row])
        ),
    )


def senses(question: Question, progress: Progress) -> Finding:
    word = question.word
    names, uses, found, shares = analyse.sense_shares(
        question.analysis, question.division, word, progress
    )
    if len(names) < 2:
        raise InputError(
            "“{word}” shows only one sense in this corpus. Choose another word.", word=word
        )

    def sentences(sense: int, group: int) -> Evidence:
        own = partial(uses.take, np.flatnonzero(found == sense))
        return question.sentences(group, word, own, label=annotated(word, names[sense]))

    title = tr("Senses of “{word}” by {field}", word=word, field=question.field)
    measure = tr("Share of the word's uses (%)")
    counting = tr("{units} with it", units=question.units)
    return _heat_map(question, names, shares, title, measure, counting, sentences)


def _heat_map(
    question: Question,
    names: list[str],
    shares: Shares,
    title: str,
    measure: str,
    counting: str,
    sentences: Callable[[int, int], Evidence],
) -> Finding:
    division, is_tested = question.division, shares.freedom > 0
    sign = "%" if len(division) <= FEW_GROUPS else ""  # Many columns have no room for it.

    def cell(item: int, group: int) -> Cell:
        share, units = shares.means[group, item], int(shares.units[group])
        text = "–" if math.isnan(share) else f"{100 * share:.0f}{sign}"
        tip = tr(
            "{name} in {group}: {share}%, over {size:,} {units}.",
            name=names[item],
            group=division.names[group],
            share=number_text(100 * share),
            size=units,
            units=question.units,
        )
        faint = not units or (is_tested and (shares.p[item] >= LEVEL or units < FEWEST_UNITS))
        return Cell(text, shares.residuals[group, item] / DEEPEST_RESIDUAL, "", bool(faint), tip)

    cells = [[cell(item, group) for group in range(len(division))] for item in range(len(names))]
    tests = zip(shares.chi_squared.tolist(), shares.p.tolist(), strict=True)
    grid = Grid(
        names,
        division.short_names,
        cells,
        [f"{chi:,.1f}  {p_text(p)}" for chi, p in tests] if is_tested else (),
        f"χ²({shares.freedom})" if is_tested else "",
        [f"{units:,}" for units in shares.units.tolist()],
        counting,
        None if all(each.faint for row in cells for each in row) else (tr("more"), tr("less")),
    )
    tested = Message(
        "Faint: not significant (corrected p ≥ 0.05), or fewer than {fewest} {units}.",
        fewest=FEWEST_UNITS,
        units=question.units,
    )
    method = Message(
        "Shares were averaged over {units}, and compared between groups by χ². Where an expected "
        "count was under 5, p was found by shuffling the units among the groups.",
        units=question.units,
    )
    rows = [(*row, shares.freedom or None) for row in analyse.share_rows(division, names, shares)]
    return Finding(
        grid,
        title,
        measure,
        [tested] * is_tested,
        question.sizes(),
        [method, CORRECTION] if is_tested else [],
        Table([*analyse.ShareRow._fields, "degrees_of_freedom"], rows),
        sentences,
        [] if is_tested else [too_few(division)],
    )


def trend(question: Question, progress: Progress) -> Finding:
    division, scale = question.division, 100 if question.by_document else 10_000
    followed, missing = _followed(question, progress)
    places = _places(question)
    curves, rows = [], []
    for name, uses in followed:
        tokens, documents = (analyse.rates_of(division, uses, each) for each in (False, True))
        rates = documents if question.by_document else tokens
        y, low, high = (scale * column for column in rates[1:])
        tips = [
            tr(
                "{name} in {group}: {count:,} uses, in {here:,} of {size:,} documents.",
                name=name,
                group=group,
                count=tokens.counts[at],
                here=documents.counts[at],
                size=division.documents[at],
            )
            for at, group in enumerate(division.names)
        ]
        lows, highs = (np.where(np.isnan(end), y, end).tolist() for end in (low, high))
        curves.append(Curve(name, places, y.tolist(), lows, highs, tips))
        columns = tokens.counts, 10_000 * tokens.rates, documents.counts, 100 * documents.rates
        rows += [
            (group, name, *cells)
            for group, *cells in zip(
                division.names, *columns, low, high, division.documents, strict=True
            )
        ]
    measure = tr("Share of documents (%)") if question.by_document else tr("Uses per 10,000 words")
    labels = dict(zip(places, division.short_names, strict=True))
    notes = [
        Message("The 95% intervals allow for the variation between {units}.", units=question.units)
    ]
    if max(max(curve.high) for curve in curves) > fitting_top(curves):
        notes.append(Message("An arrowhead marks one that goes on above the axis."))
    if (division.units == 1).any():
        notes.append(Message("A group of one has none."))
    extra = ["percent_of_documents", "low", "high", "group_documents"]
    picture: Lines | Grid = Lines(curves, labels, division.is_ordered, question.field, measure)
    order = None
    if not division.is_ordered and len(division) > FEW_GROUPS:
        order = best(np.array(curves[0].y)).tolist()
        picture, notes = _listed(question, curves, order), [Message("In brackets: 95% intervals.")]

    def sentences(first: int, second: int) -> Evidence:
        curve, group = (second, order[first]) if order else (first, second)
        return question.sentences(group, followed[curve][0], lambda: followed[curve][1])

    return Finding(
        picture,
        tr(
            "{words} by {field}",
            words=comma_joined(name for name, _ in followed),
            field=question.field,
        ),
        measure,
        notes,
        question.sizes(),
        [
            Message(
                "Rates were given with 95% Wilson intervals, widened by the design effect of the "
                "{units}.",
                units=question.units,
            )
        ],
        Table([*analyse.TrendRow._fields, *extra], rows),
        sentences,
        missing,
    )


def _listed(question: Question, curves: Sequence[Curve], order: Sequence[int]) -> Grid:
    """Groups that have no order, and are too many for an axis, are ranked by the first curve."""
    division, highest = question.division, max(max(curve.y) for curve in curves) or 1

    def cell(curve: Curve, at: int) -> Cell:
        y, low, high = (number_text(values[at]) for values in (curve.y, curve.low, curve.high))
        interval = f"({low}–{high})" * (low != high)
        return Cell(y, curve.y[at] / highest, tip=curve.tips[at], note=interval)

    return Grid(
        [counted(division.names[at], division.units[at]) for at in order],
        [curve.name for curve in curves],
        [[cell(curve, at) for curve in curves] for at in order],
        is_prose=True,
        ranks_rows=True,
    )


def _followed(
    question: Question, progress: Progress
) -> tuple[list[tuple[str, Hits]], list[Message]]:
    """The ticked themes, or else the chosen and typed words. Also why any of those is missing."""
    analysis = question.analysis
    listed = topics(analysis, progress) if question.themes else []
    if ticked := [topic for topic in listed if topic.name in question.themes]:
        return [(topic.name, topic_hits(analysis, topic)) for topic in ticked], []
    followed, missing = {question.word: analysis.hits(question.word)}, []
    for typed in question.others:
        try:
            followed[analyse.shown(analysis, typed)] = analysis.hits(typed)
        except InputError as error:
            missing.append(error.message)
    return list(followed.items()), missing


def _places(question: Question) -> Sequence[float]:
    """Periods keep their distances, so that a gap in the years shows."""
    numbers = question.division.numbers
    if numbers is None or len(numbers) < 2 or np.diff(numbers).min() <= 0:
        return range(len(question.division))
    return ((numbers - numbers[0]) / np.median(np.diff(numbers))).tolist()
