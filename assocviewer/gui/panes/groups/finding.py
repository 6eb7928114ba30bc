"""What each page of the pane is asked, and what it answers. Pages run off the GUI thread."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.dividing import unit_name
from assocviewer.base.messages import Message
from assocviewer.export import Table
from assocviewer.groups.division import Division
from assocviewer.gui.charts.bars import Panel
from assocviewer.gui.charts.heat_map import Grid
from assocviewer.gui.charts.lines import Curve
from assocviewer.gui.language import comma_joined, counted, field_title, tr
from assocviewer.gui.state import Evidence
from assocviewer.text.concordance import Hits

MOST_SIZES_LISTED = 12
CORRECTION = Message(
    "p values were adjusted for the number of tests by the method of Benjamini and Hochberg, and "
    "called significant under 0.05."
)


@dataclass(frozen=True)
class Question:
    analysis: Analysis
    division: Division
    word: str
    all_words: bool
    others: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    """These two are what else to follow, beside the word or in its place."""
    by_document: bool = False

    @property
    def field(self) -> str:
        return field_title(self.division.field)

    @property
    def units(self) -> Message:
        return unit_name(self.division)

    def sentences(
        self,
        groups: int | range,
        query: str,
        find: Callable[[], Hits] | None = None,
        near: str = "",
        label: str = "",
    ) -> Evidence:
        """The hits that `find` gives, or else the query's, in some of the groups."""
        chosen = range(groups, groups + 1) if isinstance(groups, int) else groups

        def narrowed() -> Hits:
            hits = find() if find else self.analysis.hits(query)
            return hits.in_documents(self.division.documents_in(chosen))

        place = tr("{group} ({field})", group=self.division.name_of(chosen), field=self.field)
        caption = narrowing(label or query, near, place)
        return Evidence(query, near, narrowed, caption)

    def sizes(self) -> Message:
        division = self.division
        if len(division) > MOST_SIZES_LISTED:
            return Message(
                "{count:,} groups by {field}, each with {least:,} to {most:,} {units}.",
                count=len(division),
                field=self.field,
                least=division.units.min(),
                most=division.units.max(),
                units=self.units,
            )
        return Message(
            "Groups by {field}, with their numbers of {units}: {sizes}.",
            field=self.field,
            units=self.units,
            sizes=comma_joined(map(counted, division.names, division.units.tolist())),
        )


class Lines(NamedTuple):
    curves: Sequence[Curve]
    labels: Mapping[float, str]
    joined: bool
    x_title: str
    y_title: str


@dataclass(frozen=True)
class Finding:
    picture: Sequence[Panel] | Grid | Lines
    title: str
    measure: str
    notes: Sequence[Message]
    """What a reader must know. They stand under the chart, on screen and on paper."""
    sizes: Message
    method: Sequence[Message]
    table: Table
    sentences: Callable[[int, int], Evidence]
    """Those behind a place in the chart."""
    caveats: Sequence[Message] = ()
    """What could not be tested, and why."""


def narrowing(query: str, near: str, group: str) -> str:
    if near:
        return tr("“{word}” near “{other}”, only in {group}", word=query, other=near, group=group)
    return tr("“{word}”, only in {group}", word=query, group=group)


def p_text(p: float) -> str:
    if math.isnan(p):
        return ""
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
