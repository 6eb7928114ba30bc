"""The Pairs pane: filters and menus over a desk that mining keeps supplied."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent

from assocviewer.base.messages import Message
from assocviewer.export import Table
from assocviewer.gui.language import tr
from assocviewer.gui.pane import Export, Pane, WhenShown
from assocviewer.gui.panes.pairs import keys
from assocviewer.gui.panes.pairs.commands import Commands
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.details import Details
from assocviewer.gui.panes.pairs.dictionary_page import DictionaryPage, save_synonyms
from assocviewer.gui.panes.pairs.header import Header
from assocviewer.gui.panes.pairs.listing import Feed, Filters
from assocviewer.gui.panes.pairs.rankings import PrecisionChart
from assocviewer.gui.state import Request, State, SynonymsOf
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import table_types
from assocviewer.gui.widgets.formula import Formula
from assocviewer.labelling import Labelling
from assocviewer.labelling.precision import BlindSample
from assocviewer.labelling.tasks import EXAMPLES
from assocviewer.labelling.worklist import Worklist, worklist_table
from assocviewer.pairs import UNITS
from assocviewer.pairs.evidence import Example

EASY_KINDS = "variants", "loanwords", "abbreviations"
"""Those that can be accepted a page at a time."""
RANKING_METHODS = {
    "combined": Message(
        "Candidate synonyms were ranked by assocviewer's combined score, which weighs spelling, "
        "abbreviation, shared kanji and the cosine of the words' contexts (positive PMI)."
    ),
    "types": Message(
        "Pairs were ranked by the AIC difference for the number of distinct surroundings that "
        "they share, and accepted above 1 (Toma and Umemura)."
    ),
    "frequency": Message(
        "Pairs were ranked by the AIC difference for one frequency distribution of their "
        "neighbours, and accepted above 1 (Toma and Umemura)."
    ),
    "strings": Message(
        "Pairs were ranked by the tf-idf of the character frames that they share, a "
        "reconstruction of the baseline in Toma and Umemura."
    ),
}


class PairsPane(Pane):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.project
        self._settings_at_last_step = state.settings
        self.desk = desk = Desk(Labelling(state.project), self._examples)
        self._refresh = WhenShown(self, self._list)
        self.details, self._feed = Details(state, desk), Feed(state, desk)
        self.filters = Filters(state.view, desk.list.horizontalHeader())
        self.commands = Commands(state, desk, self.filters, self._refresh.request)
        self.dictionary = DictionaryPage(state, desk, partial(self.commands.import_file, True))
        self.header = Header(state, desk, self.filters, self.commands, self.dictionary)
        self.chart = PrecisionChart(state, desk)
        desk.under_list.addWidget(self.chart, 2)
        self._show_chart()
        self.setLayout(
            ui.column(self.header, (desk, 1), (self.dictionary, 1), margin=10, spacing=6)
        )
        self._show_page()

        state.project_changed.connect(self._follow_project)
        state.analysis_changed.connect(self._refresh.request)
        state.view.changed.connect(self._follow_view)
        self._feed.listed.connect(self._show_list)
        self._feed.stopped.connect(self._show_no_list)
        desk.refused.connect(state.refused)
        desk.moved.connect(self._remember_position)
        desk.saved.connect(self._note_step)
        desk.noticed.connect(state.noticed)

    def method(self) -> list[Message]:
        if self.desk.worklist.mined is None:
            return []
        labelling, is_lookup = self.desk.labelling, bool(self.desk.worklist.cue)
        query = self.filters.query()
        sentences = [
            Message("Pairs were mined among keywords found by df2/df, without a dictionary.")
            if self.state.view[keys.UNITS] == "statistical"
            else Message(
                "Pairs were mined among the tokenizer's words and compounds, in every spelling."
            ),
            Message("A repeated sentence was counted once."),
            RANKING_METHODS["combined" if is_lookup else query.ranking],
        ]
        if labelling.labels and query.is_learning and not is_lookup:
            sentences.append(
                Message("The ranking was adjusted to the labels by logistic regression.")
            )
        if count := len(labelling.labels):
            sentences.append(Message("Pairs labelled: {count:,}.", count=count))
        return sentences

    def explanation(self) -> list[str | Formula]:
        return _explain(self.desk)

    def table(self) -> Table | None:
        desk = self.desk
        if self.state.view[keys.DICTIONARY]:
            return self.dictionary.table()
        return worklist_table(desk.worklist, desk.labelling) if desk.worklist else None

    def exports(self) -> list[Export]:
        def save(path: Path) -> None:
            save_synonyms(self.state, self.dictionary.all_groups(), path)

        return [
            Export(tr("Export all labels…"), table_types(), self.commands.save_labels),
            Export(tr("Export synonyms for Solr…"), {".txt": tr("Solr synonyms")}, save),
        ]

    def answer(self, request: Request) -> None:
        if isinstance(request, SynonymsOf):
            self.header.look_up(request.word)

    def step(self, direction: int) -> None:
        self.desk.step(direction)

    def undo(self) -> None:
        """A merge, or any change of settings since the last label, is undone first."""
        state = self.state
        is_newer = state.settings != self._settings_at_last_step or not self.desk.labelling.can_undo
        if is_newer and state.changes.can_step(-1):
            state.step_through_changes(-1)
        else:
            self.desk.undo()

    def redo(self) -> None:
        self.desk.redo() if self.desk.labelling.can_redo else self.state.step_through_changes(1)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.setFocus()

    def event(self, event: QEvent) -> bool:
        is_back = event.type() == QEvent.Type.WindowActivate and self.state.project is not None
        if is_back and self.isVisible() and self.desk.labelling.refresh():
            self._refresh.request()
        return super().event(event)

    def _examples(self, word: str, partner: str) -> list[Example]:
        mined = self.desk.worklist.mined
        return [] if mined is None else mined.examples(word, EXAMPLES, partner=partner)

    def _follow_project(self) -> None:
        assert self.state.project
        self.commands.abandon()
        self.desk.list.labelling, self.desk.mined = Labelling(self.state.project), None
        self.desk.show_worklist(Worklist())
        self._feed.forget()
        self._note_step()

    def _follow_view(self, key: str) -> None:
        if key == keys.PRECISION.name:
            self._show_chart()
        elif key == keys.DICTIONARY.name:
            self._show_page()
        elif key.startswith("pairs.") and key not in (keys.POSITION.name, keys.SURROUNDINGS.name):
            self._refresh.request()

    def _show_page(self) -> None:
        pages = self.desk, self.dictionary
        shown, hidden = pages[:: -1 if self.state.view[keys.DICTIONARY] else 1]
        hidden.hide()
        shown.show()
        self.setFocusProxy(shown)
        self.header.show_list()
        if self.isVisible():
            shown.setFocus()

    def _list(self) -> None:
        view, labelling = self.state.view, self.desk.labelling
        if self.state.project is None:
            return
        labelling.refresh()
        self.filters.catch_up(labelling.label_set)
        sample = BlindSample.load(labelling.project) if view[keys.BLIND] else None
        units = view[keys.UNITS]
        if not self.desk.worklist:
            self.desk.show_worklist(Worklist(), if_empty=tr("Looking for pairs…"))
        self.header.retry.hide()
        self._feed.request(
            units if units in UNITS else UNITS[0], self.filters.query(), sample, view[keys.CUE]
        )

    def _show_list(self, worklist: Worklist) -> None:
        is_blind, query = worklist.is_blind, self.filters.query()
        self.desk.list.is_settling = query.status == "disputed" and not is_blind
        self.desk.list.is_settling &= not worklist.cue
        if worklist.cue:
            advice = tr("“{word}” is used too seldom here to find synonyms for.", word=worklist.cue)
        elif query.is_filtered:
            advice = tr("No pair fits these filters.")
        else:
            advice = tr("This ranking accepts no pair here. Try another, or add more text.")
        self.desk.list.is_easy = has_page = query.kind in EASY_KINDS and not (
            is_blind or worklist.cue or self.desk.list.is_settling
        )
        self.desk.show_worklist(worklist, query.position, advice)
        can_accept = any(label.variant for label in self.desk.labelling.label_set)
        self.desk.accept_page.setVisible(has_page and can_accept)
        self.header.show_list()
        self.dictionary.refresh()
        self._show_chart()

    def _show_no_list(self, reason: str) -> None:
        self.desk.show_worklist(Worklist(), if_empty=reason)
        self.dictionary.refresh()
        self.header.show_list()
        self.header.retry.setVisible(not self.state.view[keys.CUE])

    def _show_chart(self) -> None:
        is_wanted = self.state.view[keys.PRECISION]
        self.chart.setVisible(is_wanted and not self.desk.worklist.is_blind)
        self.chart.soon.start()

    def _remember_position(self) -> None:
        if self.desk.pair:
            self.state.view[keys.POSITION] = list(self.desk.pair)

    def _note_step(self) -> None:
        self._settings_at_last_step = self.state.settings


def _explain(desk: Desk) -> list[str | Formula]:
    return [
        tr(
            "These are pairs of words that may mean the same. Those that you label as synonyms "
            "make up your dictionary. Each spelling is a word of its own here, and the number "
            "beside it counts its uses outside compounds and repeated sentences."
        ),
        tr(
            "Two words are likely to be related when the same words stand before and after them: "
            "such a before and after is a surrounding. Types counts how many different "
            "surroundings they share, and Frequency how alike the counts of their neighbours are. "
            "Strings compares the characters round them. Combined adds spelling, abbreviations, "
            "shared kanji and other signs, and learns from your labels."
        ),
        *_arithmetic(desk),
        tr(
            "Press a label's number, and the next pair comes up. 0 or Space skips, Delete takes a "
            "label off, N writes a note, Z undoes and Y redoes. Select several rows to label them "
            "together. In the list, * marks a note and ✓ a verdict."
        ),
        tr(
            "A pair that your other labels already settle is marked Same group or Ruled out, and "
            "is passed over. You can still select it and label it."
        ),
    ]


def _arithmetic(desk: Desk) -> list[str | Formula]:
    worklist, row = desk.worklist, desk.list.row
    if row is None or worklist.mined is None or worklist.is_blind:
        return []
    first, second = worklist.words(row)
    evidence = worklist.mined.evidence(first, second)
    (both, only_first), (only_second, neither) = evidence.table
    return [
        tr(
            "Of the corpus's distinct surroundings, {both:,} are seen round both “{first}” and "
            "“{second}”, {only_first:,} round the first alone, {only_second:,} round the second "
            "alone and {neither:,} round neither. These are O, and E is what chance would give. "
            "The paper accepts a pair whose ΔAIC is above 1.",
            first=first,
            second=second,
            both=both,
            only_first=only_first,
            only_second=only_second,
            neither=neither,
        ),
        Formula(
            "ΔAIC = 2 Σ O ln [[O // E]] − 2 = $value",
            "O = ($cells)",
            value=f"{evidence.aic_types:.1f}",
            cells=f"{both}, {only_first}; {only_second}, {neither}",
        ),
    ]
