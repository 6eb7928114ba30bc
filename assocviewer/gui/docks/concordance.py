"""The sentences behind whatever was last chosen."""

from collections.abc import Callable
from functools import lru_cache, partial
from heapq import nlargest
from os.path import commonprefix

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QSize, Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSplitter, QWidget

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.documents import differing_fields
from assocviewer.analysis.words import LineSenses, lines_table, senses_of
from assocviewer.base.arrays import Ints
from assocviewer.base.messages import InputError
from assocviewer.export import Table
from assocviewer.gui.charts.concordance import (
    AFTER,
    BEFORE,
    BINS,
    DOCUMENT,
    SENSE,
    LinePainter,
    Strip,
    sense_tab,
)
from assocviewer.gui.language import counted, field_title, named, tr
from assocviewer.gui.pane import WhenShown, later
from assocviewer.gui.state import Evidence, State
from assocviewer.gui.view import PANE, Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.styled_text import Piece, StyledText
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.text.concordance import Excerpt, Hits, excerpt, line

QUERY, NEAR = Key("concordance.query", ""), Key("concordance.near", "")
ORDER = Key("concordance.order", "text")
FIELDS = Key("concordance.fields", list[str]())
NAMES_MEASURED, NAME_SHARE = 12, 0.3
"""The documents' column fits some of its names, up to this share of the width."""
LONG_ENDING = 10
"""A longer ending that the names share is left off, to make room for what tells them apart."""


class Concordance(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._jobs, self._sensing = state, state.new_jobs(), state.new_jobs()
        self._evidence = Evidence("")
        self._searched: Analysis | None = None
        self._found: Hits | None = None
        self._senses: LineSenses | None = None
        self._about, self._fields = "", list[str]()
        self._names, self._longest = list[str](), list[str]()
        self.hits: Hits | None = None
        """Those that were found, in the chosen sense."""
        self._shown_senses: LineSenses | None = None
        self._line: Callable[[int], Excerpt]

        self.query = ui.line_edit(tr('Word, phrase, "exact form", pat*ern or a|b'))
        self.query.setMaxLength(2**30)  # Too long a search is refused in words, and never cut.
        self.near = ui.line_edit(tr("Near the word"), ui.NamedEdit)
        orders = ("text", tr("In text order")), ("left", tr("By left")), ("right", tr("By right"))
        self.order = bound(ui.combo(tr("Sort"), orders), state.view, ORDER)
        self.sense = ui.squeezable(ui.combo(tr("Sense"), [(None, tr("Every sense"))]))
        self.sense.setEnabled(False)
        self.fields = QPushButton(tr("Show fields"), autoDefault=False)
        self.fields.setMenu(QMenu(self.fields))
        self.caption, self.strip = ui.squeezable(ui.label(role="muted")), Strip()
        self.problem = ui.label(role="warning", wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.lines = RowsView(tr("Concordance"), [])
        self.lines.horizontalHeader().hide()
        self.lines.setMinimumHeight(40)
        self._painter = LinePainter(self, lambda row: self._line(row), self._sense_of)
        self.lines.setItemDelegate(self._painter)
        self.source = StyledText(tr("Source and surroundings"))
        self._set_columns([])
        self._lay_out()

        self._refresh = WhenShown(self, self._search)
        self._soon = later(self, self._find_senses)
        for edit in (self.query, self.near):
            edit.textChanged.connect(self._refresh.request)
            edit.textEdited.connect(self._forget_finder)
        self.lines.selectionModel().currentRowChanged.connect(self._show_source)
        self.strip.clicked.connect(self._go_to)
        self.sense.currentIndexChanged.connect(self._filter)
        self.fields.menu().aboutToShow.connect(self._offer_fields)
        state.view.watch(self._refresh.request, ORDER, FIELDS)
        state.view.watch(self._leave_pane, PANE)
        state.evidence_changed.connect(self._show_evidence)
        state.analysis_changed.connect(self._follow_analysis)
        state.project_changed.connect(self._show_last_search)
        self._show_last_search()

    def sizeHint(self) -> QSize:
        return QSize(600, self.screen().size().height() // 5)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._refresh.request()

    def table(self) -> Table | None:
        if not (self.hits and self._searched):
            return None
        return Table(*lines_table(self._searched, self.hits, self._shown_senses, self._fields))

    def _lay_out(self) -> None:
        controls = ui.row((self.query, 4), (self.near, 2), self.order, (self.sense, 3), self.fields)
        bar = ui.column(controls, ui.row((self.caption, 7), (self.strip, 3)), spacing=3)
        bar.setContentsMargins(8, 5, 8, 2)
        splitter = QSplitter(childrenCollapsible=False)
        for widget in (self.lines, self.problem, self.source):
            splitter.addWidget(widget)
        splitter.setSizes([6600, 6600, 3400])
        self.problem.hide()
        self.source.hide()
        self.setLayout(ui.column(bar, (splitter, 1), spacing=0))

    def _set_columns(self, fields: list[str]) -> None:
        """The word's column is painted as the whole line. Its two sides are there to be copied."""
        self._fields = fields
        self.lines.set_columns(
            [
                Column(tr("Document"), self._document_name, ems=11),
                Column(tr("Left"), lambda row: str(self._line(row).left)),
                Column(tr("Word"), lambda row: self._line(row).word),
                Column(tr("Right"), lambda row: str(self._line(row).right)),
                Column(tr("Sense"), self._sense_name, ems=11),
                *(Column(name[:12], partial(self._value, name), ems=7) for name in fields),
            ]
        )
        for column in (BEFORE, AFTER, SENSE):
            self.lines.hideColumn(column)

    def _document_name(self, row: int) -> str:
        assert self.hits is not None
        return self.hits.tokens.document_names[self._line(row).document]

    def _sense_of(self, row: int) -> int:
        return int(self._shown_senses.numbers[row]) if self._shown_senses else -1

    def _sense_name(self, row: int) -> str:
        return self._shown_senses.name(row) if self._shown_senses else ""

    def _value(self, field: str, row: int) -> str:
        assert self._searched
        return self._searched.field(field).value_of(self._line(row).document)

    def _offer_fields(self) -> None:
        assert self._state.analysis
        menu, view = self.fields.menu(), self._state.view
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()

        def toggle(name: str, is_shown: bool) -> None:
            view[FIELDS] = [other for other in view[FIELDS] if other != name] + [name] * is_shown

        for name in [field.name for field in differing_fields(self._state.analysis)]:
            action = menu.addAction(ui.menu_text(field_title(name)[:60]))
            action.setCheckable(True)
            action.setChecked(name in view[FIELDS])
            action.toggled.connect(partial(toggle, name))
        if menu.isEmpty():
            menu.addAction(tr("These documents differ in no field.")).setEnabled(False)

    def _forget_finder(self) -> None:
        self._evidence = Evidence("")

    def _show_evidence(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.query.setText(evidence.query)
        self.near.setText(evidence.near)
        self._refresh.request()

    def _leave_pane(self) -> None:
        """Lines that only the last pane could explain give way to the chosen word's."""
        if self._evidence.find:
            self._state.show_sentences(self._state.word or "")

    def _show_last_search(self) -> None:
        view = self._state.view
        self._show_evidence(Evidence(view[QUERY] or self._state.word or "", view[NEAR]))

    def _follow_analysis(self) -> None:
        analysis, searched = self._state.analysis, self._searched
        if not analysis or analysis is searched:
            return
        if not searched or not analysis.has_model_of(searched):
            self._show_last_search() if self._evidence.find else self._refresh.request()
        elif analysis.fields is not searched.fields:
            self._refresh.request()
        else:
            # The user may have renamed or joined senses.
            self._searched = analysis
            self._soon.start()

    def _search(self) -> None:
        analysis, view = self._state.analysis, self._state.view
        assert analysis
        query = self.query.text().strip() or self._state.word or ""
        near = self.near.text().strip()
        # What a pane found cannot be searched for again by its words alone.
        view[QUERY], view[NEAR] = ("", "") if self._evidence.find else (query, near)
        find = self._evidence.find or partial(analysis.hits, query, near or None)
        order = self.order.currentData()
        about = self._evidence.caption or _described(analysis, query, near)
        fields = [name for name in map(str, view[FIELDS]) if name in analysis.fields]

        def work(_: object) -> tuple[Hits, Ints]:
            for name in fields:
                analysis.field(name)
            hits = find().sorted(order)
            return hits, hits.dispersion(BINS)

        def done(found: tuple[Hits, Ints]) -> None:
            self._searched, self._about, self._found = analysis, about, found[0]
            if fields != self._fields:
                self._set_columns(fields)
            self._senses = self._shown_senses = None
            self._show(*found)
            self._soon.start()

        def failed(error: InputError) -> None:
            self._searched, self._found, self.hits = analysis, None, None
            self.lines.rows.reset(0)
            self.caption.clear()
            self.strip.show_counts(None, None, "")
            self._show_senses(None)
            self._set_problem(tr(error.message))

        self._soon.stop()
        self._sensing.cancel()
        self._jobs.start(work, done, failed)

    def _find_senses(self) -> None:
        if self._searched and self._found is not None:
            self._sensing.start(partial(senses_of, self._searched, self._found), self._show_senses)

    def _show_senses(self, senses: LineSenses | None) -> None:
        """A sense stays chosen for as long as it is on offer."""
        self._senses = senses = senses if senses and len(senses.names) > 1 else None
        chosen = self.sense.currentData()
        self.sense.blockSignals(True)
        self.sense.clear()
        if senses:
            self.sense.addItem(tr("{count} senses", count=len(senses.names)), None)
            for number, (name, count) in enumerate(zip(senses.names, senses.counts, strict=True)):
                self.sense.addItem(sense_tab(number), counted(name, count), name)
        else:
            self.sense.addItem(tr("Every sense"), None)
        self.sense.setCurrentIndex(max(self.sense.findData(chosen), 0))
        self.sense.setEnabled(senses is not None)
        self.sense.blockSignals(False)
        self.lines.setColumnHidden(SENSE, senses is None)
        if self.sense.currentIndex() or self.hits is not self._found:
            self._filter()
        else:
            self._shown_senses = senses
            self.lines.viewport().update()

    def _filter(self) -> None:
        if (hits := self._found) is None:
            return
        self._shown_senses, about = self._senses, self._about
        if self._senses and (sense := self.sense.currentIndex() - 1) >= 0:
            rows = np.flatnonzero(self._senses.numbers == sense)
            hits, self._shown_senses = hits.take(rows), self._senses.take(rows)
            about = tr("{uses}, in the sense “{sense}”", uses=about, sense=self.sense.currentData())
        self._show(hits, hits.dispersion(BINS), about)

    def _show(self, hits: Hits, dispersion: Ints, about: str = "") -> None:
        self.hits, self._line = hits, lru_cache(256)(partial(line, hits))
        self.lines.rows.reset(len(hits))
        self.lines.doItemsLayout()  # Left for later, it would have the lines painted twice.
        self.lines.scrollToTop()
        caption = tr("{uses}: {count:,}", uses=about or self._about, count=len(hits))
        self.caption.setText(caption)
        self.caption.setToolTip(ui.plain_tip(caption))
        self.strip.show_counts(dispersion, hits.tokens, caption)
        advice = tr("Nothing matches. Try fewer words, or a *.")
        none = tr("No sentence here has it.") if self._evidence.find else advice
        self._set_problem("" if len(hits) else none)
        self._fit_names(hits.tokens.document_names)
        if self._evidence.find and len(hits) == 1:
            self.lines.selectRow(0)

    def _fit_names(self, names: list[str]) -> None:
        """The same for every search, so that the lines' middle stays where the eye is."""
        if names is not self._names:
            self._names, some = names, names[:: -(len(names) // 500 + 1)]
            self._longest = nlargest(NAMES_MEASURED, some, key=len)
            ending = commonprefix([name[::-1] for name in some])[::-1]  # noqa: RUF071
            self._painter.ending = ending * (LONG_ENDING < len(ending) < min(map(len, some)))
        shown = (name.removesuffix(self._painter.ending) for name in self._longest)
        widest = max(map(self.lines.fontMetrics().horizontalAdvance, shown), default=0)
        self.lines.setColumnWidth(DOCUMENT, min(widest + 24, round(NAME_SHARE * self.width())))

    def _set_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        self.lines.setVisible(not text)
        self.source.hide()

    def _go_to(self, share: float) -> None:
        if self.hits:
            self.lines.selectRow(self.hits.nearest(share))

    def _show_source(self, current: QModelIndex) -> None:
        if self.hits is None or not current.isValid():
            return
        document, left, word, right = excerpt(self.hits, current.row())
        tokens = self.hits.tokens
        about = [
            named(field_title(name), values[document])
            for name, values in tokens.metadata.items()
            if values[document] and name not in ("file", "folder")
        ]
        pieces: list[Piece] = [(tokens.document_names[document], "heading")]
        pieces += [("  " + " · ".join(about)[:400] + "\n", "muted")]
        pieces += zip(
            [*left, word, *right], ["", "partner", "", "hit", "", "partner", ""], strict=True
        )
        self.source.show()
        self.source.parentWidget().refresh()  # type: ignore[union-attr]
        self.source.show_pieces(pieces)


def _described(analysis: Analysis, query: str, near: str) -> str:
    about = tr("Uses of “{query}”", query=query)
    if near:
        about = tr("“{query}” near “{word}”", query=query, word=near)
    if conditions := analysis.settings.where:
        return tr("{uses}, where {where}", uses=about, where="; ".join(map(str, conditions)))
    return about
