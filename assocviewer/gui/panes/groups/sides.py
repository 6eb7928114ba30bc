"""Two words, or one word in two groups, side by side."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.comparison import comparison_row, scored
from assocviewer.analysis.dividing import two_sides
from assocviewer.analysis.method import model_sentences
from assocviewer.association.measures import MEASURES
from assocviewer.base.arrays import Flags
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table
from assocviewer.gui.charts.bars import Bar, Panel
from assocviewer.gui.language import comma_joined, counted, field_title, tr
from assocviewer.gui.panes.groups.finding import Finding, Question, narrowing
from assocviewer.gui.panes.groups.words import LONG_LIST, distinctive
from assocviewer.gui.state import Evidence
from assocviewer.text.lookup import MissingWord, find_word

KEYNESS = "keyness"


@dataclass(frozen=True)
class Sides:
    analysis: Analysis
    field: str
    values: tuple[str, ...]
    """Two. An empty one stands for the rest, or beside another such for the whole corpus."""
    words: tuple[str, str]
    measure: str
    all_words: bool
    unit: str | None

    @property
    def places(self) -> list[str]:
        return [
            v or (tr("The rest") if any(self.values) else tr("The whole corpus"))
            for v in self.values
        ]

    def members(self) -> tuple[Flags, Flags]:
        analysis = self.analysis
        inside = np.isin(
            np.arange(len(analysis.corpus.tokens.document_names)), analysis.document_numbers
        )
        if not any(self.values):
            return inside, inside
        field = analysis.field(self.field)
        first, second = (field.codes == field.place_of(value) for value in self.values)
        return inside & (first if self.values[0] else ~second), inside & (
            second if self.values[1] else ~first
        )


def side_by_side(sides: Sides, progress: Progress) -> Finding:
    analysis, words, places = sides.analysis, sides.words, sides.places
    is_one_place = sides.values[0] == sides.values[1]
    if is_one_place and (words[0] == words[1] or sides.measure == KEYNESS):
        if not sides.field:
            raise InputError(
                "Type another word above to compare the two. To compare groups, the documents need "
                "a field: open several files or folders, or a table with more columns."
            )
        raise InputError("Type another word above, or choose two different groups.")
    if sides.measure == KEYNESS:
        division = two_sides(analysis, sides.field, sides.members(), places, sides.unit)
        return distinctive(Question(analysis, division, "", sides.all_words), progress)

    parts = [analysis.narrowed(np.flatnonzero(inside)) for inside in sides.members()]
    names = [f"{word} · {place}" for word, place in zip(words, places, strict=True)]
    names = places if words[0] == words[1] else list(words) if is_one_place else names
    both, missing = [], []
    for part, word, place in zip(parts, words, places, strict=True):
        find_word(analysis.corpus, word)
        try:
            both.append(scored(part, word, sides.measure, not sides.all_words, progress))
        except MissingWord:
            both.append({})
            missing.append(Message("“{word}” is not used in {group}.", word=word, group=place))
    lists = [list(own.values())[:LONG_LIST] for own in both]
    rows = {row.word: comparison_row(row.word, both, sides.measure) for own in lists for row in own}
    panels = [
        Panel(tuple(names), [Bar(row.word, rows[row.word][1:], faint=row.thin) for row in own])
        for own in lists
    ]

    def sentences(side: int, row: int) -> Evidence:
        cue, word = words[side], panels[side].bars[row].word
        place = tr("{group} ({field})", group=places[side], field=field_title(sides.field))
        caption = narrowing(cue, word, place) if any(sides.values) else ""
        documents = parts[side].document_numbers
        meetings = partial(analysis.hits, cue, word, sides.measure)
        return Evidence(cue, word, lambda: meetings().in_documents(documents), caption)

    counts = {place: len(part.document_numbers) for place, part in zip(places, parts, strict=True)}
    sizes = comma_joined(map(counted, counts, counts.values()))
    measure, subject = MEASURES[sides.measure], comma_joined(dict.fromkeys(words))
    return Finding(
        panels,
        tr("Associates of {words}, side by side", words=subject),
        tr(measure),
        [Message("Each list is in the order of its own side. Faint words rest on one source.")],
        Message("Documents: {sizes}.", sizes=sizes),
        [
            *model_sentences(analysis),
            Message(
                "The associates of {words} were compared by {measure}, counted within each side.",
                words=subject,
                measure=measure,
            ),
        ],
        Table(
            ["series", "word", "score"],
            [
                (name, row.word, row[1 + side])
                for side, name in enumerate(names)
                for row in rows.values()
            ],
        ),
        sentences,
        missing,
    )
