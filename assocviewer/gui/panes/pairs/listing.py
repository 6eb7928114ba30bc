"""The controls that choose which pairs are listed, and the work that lists them."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.pairs import mined_form
from assocviewer.base.arrays import Floats, Ints
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Progress
from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs import keys
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.pair_list import LABEL, RANKING_NAMES, shown
from assocviewer.gui.state import State
from assocviewer.gui.view import View, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.labelling import Label, pair_of
from assocviewer.labelling.decisions import lessons
from assocviewer.labelling.precision import BlindSample
from assocviewer.labelling.worklist import (
    LABEL_STATUS,
    NO_KANJI,
    SORTS,
    Marked,
    Query,
    Worklist,
    learned_order,
    make_worklist,
    synonym_worklist,
)
from assocviewer.pairs.mining import Pairs
from assocviewer.text.lookup import known_word

_COLUMN_SORTS = (*SORTS[:LABEL], "", *SORTS[LABEL:])
_SQUEEZED_CHARACTERS = 11
_PAUSE_MILLISECONDS = 200
"""Learning waits for a gap between keys, so that it never slows one."""


class Filters(QWidget):
    def __init__(self, view: View, header: QHeaderView) -> None:
        super().__init__()
        self._view, self._header = view, header
        rankings = [(name, tr(title)) for name, title in RANKING_NAMES.items()]
        kinds = [
            ("all", tr("All kinds")),
            ("different", tr("Different words")),
            (NO_KANJI, tr("No shared kanji")),
            ("abbreviations", tr("Abbreviations")),
            ("variants", tr("Spelling variants")),
            ("loanwords", tr("Loanwords")),
        ]
        statuses = [
            ("all", tr("Any status")),
            ("pending", tr("To do")),
            ("labels", tr("Labelled")),
            ("skipped", tr("Skipped")),
            ("notes", tr("With a note")),
            ("added", tr("Added")),
            ("unranked", tr("Not proposed")),
            ("others", tr("By others")),
            ("disputed", tr("Disagreements")),
        ]
        self._fixed_statuses = len(statuses)
        self.ranking = bound(ui.combo(tr("Ranking"), rankings), view, keys.RANKING)
        self.kind = bound(ui.combo(tr("Kind of pair"), kinds), view, keys.KIND)
        self.status = bound(ui.combo(tr("Status"), statuses), view, keys.STATUS)
        self.status.setMaximumWidth(200)
        self.status.setMaxVisibleItems(20)
        self.text = bound(ui.line_edit(tr("Find")), view, keys.TEXT)
        self.text.setMinimumWidth(70)
        self.text.setMaximumWidth(200)
        self.combos = self.kind, self.status, self.ranking
        for combo in self.combos:
            combo.setMinimumContentsLength(0 if combo is self.ranking else _SQUEEZED_CHARACTERS)
            combo.setToolTip(ui.plain_tip(combo.accessibleName()))
        self.setLayout(ui.row(*self.combos, self.text, spacing=6))
        header.sectionClicked.connect(self._sort_by)
        # A list that the user has just asked for starts at its top.
        chosen = [combo.activated for combo in self.combos]
        for signal in (*chosen, self.text.textEdited, header.sectionClicked):
            signal.connect(self.start_at_top)

    def start_at_top(self) -> None:
        self._view[keys.POSITION] = []

    def query(self) -> Query:
        view, words = self._view, self._view[keys.POSITION]
        return Query(
            self.ranking.currentData(),
            self.kind.currentData(),
            self.status.currentData(),
            self.text.text(),
            view[keys.SORT],
            view[keys.REVERSE],
            view[keys.LEARN],
            pair_of(*words) if len(words) == 2 else None,
        )

    def clear(self) -> None:
        for key in (keys.KIND, keys.STATUS, keys.TEXT, keys.CUE):
            self._view[key] = key.default
        for switch in (keys.BLIND, keys.DICTIONARY):
            self._view[switch] = False

    def catch_up(self, label_set: tuple[Label, ...]) -> None:
        """Offer each label as a status, and mark the column that is sorted by."""
        status, query = self.status, self.query()
        status.blockSignals(True)
        while status.count() > self._fixed_statuses:
            status.removeItem(self._fixed_statuses)
        for label in label_set:
            status.addItem(shown(label.name), LABEL_STATUS + label.id)
        status.setCurrentIndex(max(status.findData(self._view[keys.STATUS]), 0))
        status.blockSignals(False)
        column = _COLUMN_SORTS.index(query.sort) if query.sort in SORTS else -1
        self._header.setSortIndicatorShown(column >= 0)
        self._header.setSortIndicator(column, Qt.SortOrder((column > LABEL) != query.reverse))

    def _sort_by(self, column: int) -> None:
        """A second click reverses the order, and a third brings the ranking's own back."""
        query, sort = self.query(), _COLUMN_SORTS[column]
        again = sort == query.sort
        self._view[keys.REVERSE] = again and not query.reverse
        self._view[keys.SORT] = "" if again and query.reverse else sort


class Feed(QObject):
    """Keeps a desk supplied with pairs."""

    listed = Signal(object)
    """A new `Worklist`."""
    stopped = Signal(str)
    """Why there is no list."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(desk)
        self._state, self._desk = state, desk
        self._mining, self._listing, self._learning = (state.new_jobs() for _ in range(3))
        self._mining_for: tuple[Analysis, str] | None = None
        self._wanted: tuple[Query, BlindSample | None, str] = Query(), None, ""
        self._query: Query | None = None
        self._mining.cancelled.connect(lambda: self.stopped.emit(tr("Mining was cancelled.")))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._learn)
        desk.saved.connect(self._pause.start)

    def request(self, units: str, query: Query, sample: BlindSample | None, cue: str) -> None:
        analysis = self._state.analysis
        assert analysis
        self._listing.cancel()
        self._learning.cancel()
        self._query, self._wanted = None, (query, sample, cue)
        # A change of filter must not start the mining again.
        if not (self._mining.is_busy and self._mining_for == (analysis, units)):
            self._mining_for = analysis, units
            self._mining.start(
                partial(analysis.mined, units), partial(self._list, analysis), self._fail
            )

    def forget(self) -> None:
        """Drop the work that was meant for another project."""
        self._query = None
        for jobs in (self._mining, self._listing, self._learning):
            jobs.cancel()

    def _list(self, analysis: Analysis, mined: Pairs) -> None:
        query, sample, cue = self._wanted
        self._desk.mined = mined
        marked = Marked.of(self._desk.labelling, query.status)

        def work(progress: Progress) -> Worklist:
            # The first search builds an index, which the current pair's details must not wait for.
            known_word(analysis.corpus, "")
            if sample:
                return Worklist.of(sample.pairs, mined)
            if cue:
                return synonym_worklist(mined, mined_form(analysis, mined, cue))
            return make_worklist(mined, query, marked, progress)

        def done(worklist: Worklist) -> None:
            self._query = None if sample or cue else query
            self.listed.emit(worklist)

        self._listing.start(work, done, self._fail)

    def _fail(self, error: InputError) -> None:
        self.stopped.emit(tr(error.message))

    def _learn(self) -> None:
        query, worklist = self._query, self._desk.worklist
        if not (query and query.is_learning and worklist.mined) or query.sort:
            return
        mined, correct = worklist.mined, lessons(self._desk.labelling)
        self._learning.start(lambda _: learned_order(mined, correct), lambda r: self._reorder(*r))

    def _reorder(self, order: Ints, scores: Floats) -> None:
        """The rows that are in sight, or have been, stay where they are."""
        table = self._desk.list
        last = max([*table.selected_rows(), table.row or 0, table.page().stop])
        table.worklist.reorder_from(last + 1, order, scores)
