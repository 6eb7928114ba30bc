"""The words with their counts, to search, sort and choose from."""

from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.words import ORDERS, Listing, WordRow, figures, listed_words, word_rows
from assocviewer.base.arrays import Floats, Ints
from assocviewer.export import Table
from assocviewer.gui.language import annotated, comma_joined, tr
from assocviewer.gui.pane import WhenShown
from assocviewer.gui.state import State
from assocviewer.gui.theme import icon
from assocviewer.gui.view import ALL_WORDS, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.gui.widgets.word_menu import show_word_menu
from assocviewer.text.lexicon import CLASS_NAMES, WordClass
from assocviewer.text.lookup import MissingWord, find_word

AP_COLUMN, AP_FROM_EMS = ORDERS.index("ap"), 29
"""The arithmetic appears when the list is dragged this wide."""
MOST_SPELLINGS = 6


class WordList(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._jobs, self._counting = state, state.new_jobs(), state.new_jobs()
        self._asked: Analysis | None = None
        self._listed: Analysis | None = None
        self._words: Ints = np.empty(0, int)
        self._figures: dict[str, Ints | Floats] = {}
        self._is_following = False

        self.search = ui.line_edit(tr("Find a word"))
        self.search.addAction(icon("search"), self.search.ActionPosition.LeadingPosition)
        self.search.returnPressed.connect(self._choose_typed)
        self.problem = ui.label(role="warning", wrap=True)
        self.keep_whole = ui.button(tr("Keep it whole"), self._keep_typed_whole)
        self.about = ui.squeezable(ui.label(role="muted"))
        self.all_words = bound(QCheckBox(tr("Show all words")), state.view, ALL_WORDS)
        self.all_words.setToolTip(ui.plain_tip(tr("Also list function words and numbers.")))
        self.list = RowsView(tr("Words"), self._columns(1, 1))
        header = self.list.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(1, Qt.SortOrder.DescendingOrder)
        header.setToolTip(
            ui.plain_tip(
                tr(
                    "How often each word is used, and in how many documents. Click to sort. "
                    "Drag the list wider for informativeness (ap)."
                )
            )
        )
        self.list.hideColumn(AP_COLUMN)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.selectionModel().currentRowChanged.connect(self._choose_row)
        self.list.activated.connect(lambda index: state.choose(self._text(index.row())))
        top = ui.column(self.search, self.problem, self.keep_whole, margin=8)
        foot = ui.column(self.about, self.all_words, margin=8, spacing=4)
        self.setLayout(ui.column(top, (self.list, 1), foot, spacing=0))
        self._show_problem(None)

        self._refresh = WhenShown(self, self._list)
        self.search.textChanged.connect(self._refresh.request)
        header.sortIndicatorChanged.connect(self._refresh.request)
        state.view.watch(self._refresh.request, ALL_WORDS)
        sight, bar = WhenShown(self, self._tell_sight), self.list.verticalScrollBar()
        for signal in (bar.valueChanged, bar.rangeChanged, self.list.rows.modelReset):
            signal.connect(sight.request)
        state.project_changed.connect(self.search.clear)
        state.analysis_changed.connect(self._follow_analysis)
        state.word_changed.connect(self._follow_word)

    def sizeHint(self) -> QSize:
        return QSize(19 * self.fontInfo().pixelSize(), 400)

    def minimumSizeHint(self) -> QSize:
        """Grows with the text, so that words and numbers stay whole in a presentation."""
        return QSize(17 * self.fontInfo().pixelSize(), 100)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < AP_FROM_EMS * self.fontInfo().pixelSize()
        if is_narrow != self.list.isColumnHidden(AP_COLUMN):
            self.list.setColumnHidden(AP_COLUMN, is_narrow)
            self._count()

    def table(self) -> Table | None:
        """Holds on to what is listed now, since an export reads it later on another thread."""
        return (
            Table(WordRow._fields, word_rows(self._listed, self._words)) if self._listed else None
        )

    def _columns(self, most_uses: int, documents: int) -> list[Column]:
        """The numbers take the room that they need, and leave the rest to the words."""

        def numbers(title: str, name: str, largest: float) -> Column:
            return Column(
                title, partial(self._figure, name), True, 1.3 + 0.55 * len(f"{largest:,}")
            )

        return [
            Column(tr("Word"), self._text),
            numbers(tr("Uses"), "frequency", most_uses),
            numbers(tr("Docs"), "documents", documents),
            numbers(tr("Informativeness (ap)"), "ap", 0.00123),
        ]

    def _text(self, row: int) -> str:
        assert self._listed
        return self._listed.corpus.words[self._words[row]]

    def _figure(self, name: str, row: int) -> float | None:
        return self._figures[name][self._words[row]] or None if name in self._figures else None

    def _follow_analysis(self) -> None:
        if self._state.analysis and not self._state.analysis.has_model_of(self._asked):
            self._refresh.request()

    def _list(self) -> None:
        analysis = self._asked = self._state.analysis
        assert analysis
        header = self.list.horizontalHeader()
        work = partial(
            listed_words,
            analysis,
            self.search.text(),
            ORDERS[header.sortIndicatorSection()],
            header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
            self._state.view[ALL_WORDS],
        )
        self._jobs.start(work, partial(self._show, analysis))

    def _show(self, analysis: Analysis, listing: Listing) -> None:
        is_new = not analysis.has_model_of(self._listed)
        self._listed, self._words = analysis, listing.words
        if is_new:
            self._figures = {"frequency": analysis.corpus.frequency}
            self._count()
        most_uses = int(analysis.corpus.frequency[listing.words].max(initial=0))
        is_narrow = self.list.isColumnHidden(AP_COLUMN)
        self.list.set_columns(self._columns(most_uses, len(analysis.document_numbers)))
        self.list.setColumnHidden(AP_COLUMN, is_narrow)
        self.list.setColumnHidden(ORDERS.index("documents"), len(analysis.document_numbers) == 1)
        self.list.rows.reset(len(listing.words))
        self._show_problem(listing.missing)
        self._follow_word()

    def _tell_sight(self) -> None:
        self._state.bring_into_sight(list(map(self._text, self.list.page())))

    def _count(self) -> None:
        """The slower columns are filled in once the words are on show."""
        if analysis := self._listed:
            names = ["documents"] if self.list.isColumnHidden(AP_COLUMN) else ["documents", "ap"]
            self._counting.start(
                lambda progress: {name: figures(analysis, name, progress) for name in names},
                self._show_figures,
            )

    def _show_figures(self, counted: dict[str, Ints | Floats]) -> None:
        self._figures |= counted
        self.list.viewport().update()

    def _show_problem(self, missing: MissingWord | None) -> None:
        self.problem.setText(tr(missing.reason) if missing else "")
        self.problem.setVisible(missing is not None)
        self.keep_whole.setVisible(missing is not None and missing.is_split)

    def _follow_word(self) -> None:
        word = self._listed.corpus.index.get(self._state.word or "", -1) if self._listed else -1
        self._describe(word)
        rows = np.flatnonzero(self._words == word)
        if len(rows) and rows[0] == self.list.currentIndex().row():
            return
        self._is_following = True
        index = self.list.rows.index(int(rows[0]), 0) if len(rows) else QModelIndex()
        flags = QItemSelectionModel.SelectionFlag
        self.list.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        self._is_following = False

    def _describe(self, word: int) -> None:
        """The chosen word's class, and the spellings that it holds."""
        text = ""
        if self._listed and word >= 0:
            corpus = self._listed.corpus
            name, kind = corpus.words[word], tr(CLASS_NAMES[WordClass(corpus.classes[word])])
            spellings = corpus.spellings(word)[:MOST_SPELLINGS]
            others = comma_joined(f"{other} {uses:,}" for other, uses in spellings if other != name)
            text = annotated(name, kind)
            text = tr("{word}, also {spellings}", word=text, spellings=others) if others else text
        self.about.setText(text)
        self.about.setToolTip(text and ui.plain_tip(text))

    def _choose_row(self, current: QModelIndex, previous: QModelIndex) -> None:
        # Qt makes the first row current when the list gains focus, which is no choice.
        by_focus_alone = not previous.isValid() and not self.list.underMouse()
        if current.isValid() and not self._is_following and not by_focus_alone:
            self._state.choose(self._text(current.row()))

    def _choose_typed(self) -> None:
        assert self._state.analysis
        corpus = self._state.analysis.corpus
        try:
            self._state.choose(corpus.words[find_word(corpus, self.search.text())])
        except MissingWord as missing:
            if self.search.text().strip():
                self._show_problem(missing)

    def _keep_typed_whole(self) -> None:
        self._state.change_rules(self._state.settings.rules.keeping_whole([self.search.text()]))

    def _show_menu(self, at: QPoint) -> None:
        if rows := self.list.selected_rows():
            rows.sort(key=lambda row: -(self._figure("frequency", row) or 0))
            words = [self._text(row) for row in rows]
            show_word_menu(self, self._state, words, self.list.viewport().mapToGlobal(at))
