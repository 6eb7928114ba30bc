"""What the corpus and other people say about the current pair, and the ways to its sentences."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QModelIndex, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assocviewer.gui.language import annotated, current_language, named, tr
from assocviewer.gui.panes.pairs import keys
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.pair_list import shown
from assocviewer.gui.state import State
from assocviewer.gui.theme import colors
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.gui.widgets.word_menu import show_word_menu
from assocviewer.labelling import Pair
from assocviewer.pairs.evidence import Evidence, Surrounding
from assocviewer.pairs.mining import Pairs
from assocviewer.project.marks import Kind
from assocviewer.text.concordance import Hits, span_hits
from assocviewer.text.lookup import known_word

_PAUSE_MILLISECONDS = 400
_WRAP = int(Qt.TextFlag.TextWordWrap)
_NONE = Evidence(((0, 0), (0, 0)), 0.0, [])


class Details(QObject):
    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(desk)
        self._state, self._desk = state, desk
        self.reasons, self.opinions = Reasons(), ui.label(wrap=True)
        self.tables = EvidenceTables()
        self.tables.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.more = ui.button("", self._turn, "link")
        keeps_room = self.more.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.more.setSizePolicy(keeps_room)
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        desk.details.insertWidget(1, self.reasons, 2)
        desk.details.insertWidget(2, ui.squeezable(self.opinions))
        desk.details.addWidget(self.tables, 6)
        desk.details.addLayout(ui.row(self.more, None))
        state.view.watch(self._show, keys.SURROUNDINGS)

        # The concordance follows once the user pauses, so that it never slows the keys.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_sentences)
        # Sentences that the user has asked for since then are not replaced.
        state.evidence_changed.connect(self._pause.stop)
        desk.moved.connect(self._show)
        self.tables.sentences_wanted.connect(self._show_sentences)
        for side, examples in enumerate(desk.examples):
            examples.clicked.connect(partial(self._show_sentences, (side,)))
        desk.list.doubleClicked.connect(self._choose_word)
        desk.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        desk.list.customContextMenuRequested.connect(self._show_menu)

    def _show(self) -> None:
        row, worklist = self._desk.list.row, self._desk.worklist
        if row is None or worklist.mined is None:
            return
        is_blind = worklist.is_blind
        opinions = "" if is_blind else self._opinions(worklist.pair(row))
        self.opinions.setText(opinions)
        self.opinions.setVisible(bool(opinions))
        self.reasons.setVisible(not is_blind)
        self.more.setVisible(self.more.isVisible() and not is_blind)
        shows_tables = self._state.view[keys.SURROUNDINGS] and not is_blind
        self.tables.setVisible(shows_tables)
        for examples in self._desk.examples:
            examples.setVisible(not shows_tables)
        self._pause.start()
        if is_blind:
            return
        words = worklist.words(row)
        if worklist.is_proposed(row):
            reasons = [tr(reason) for reason in worklist.mined.reasons(*words)]
        else:
            reasons = [tr("This ranking does not propose the pair here. Its labels are kept.")]
        if self._are_one_word(words):
            reasons.insert(1, tr("The other panes already count them as one word."))
        self.reasons.show_sentences(reasons)
        self.tables.show_evidence(words, evidence := worklist.mined.evidence(*words))
        shared = tr("Shared surroundings: {count:,}", count=evidence.table[0][0])
        self.more.setText(tr("Back to the examples") if shows_tables else shared)
        self.more.setVisible(shows_tables or bool(evidence.shared))

    def _are_one_word(self, words: tuple[str, str]) -> bool:
        assert self._state.analysis
        first, second = (known_word(self._state.analysis.corpus, word) for word in words)
        return first is not None and first == second

    def _turn(self) -> None:
        self._state.view[keys.SURROUNDINGS] = not self._state.view[keys.SURROUNDINGS]

    def _opinions(self, pair: Pair) -> str:
        """Other people's labels stay out of sight until the user has given theirs, or asks."""
        labelling = self._desk.labelling
        asked = self._state.view[keys.STATUS] in ("others", "disputed")
        if not asked and pair not in labelling.labels:
            return ""
        lines = {}
        for name in labelling.labellers:
            given = labelling.marks.of(Kind.LABEL, name).get(pair)
            note = labelling.marks.of(Kind.NOTE, name).get(pair)
            label = shown(labelling.label_with_id(given).name) if given else "–"
            if given or note:
                lines[name] = annotated(named(name, label), (note or "")[:120])
        return "   ·   ".join(lines.values()) if set(lines) - {labelling.labeller} else ""

    def _show_sentences(
        self, sides: Sequence[int] = (0, 1), surroundings: Sequence[Surrounding] | None = None
    ) -> None:
        row, worklist = self._desk.list.row, self._desk.worklist
        if row is not None and worklist.mined is not None and self._desk.isVisible():
            words = [worklist.words(row)[side] for side in sides]
            show_uses(self._state, worklist.mined, words, surroundings)

    def _word_at(self, index: QModelIndex) -> str | None:
        """As the other panes spell it, if they have it."""
        if not index.isValid() or not (analysis := self._state.analysis):
            return None
        word = known_word(
            analysis.corpus, self._desk.worklist.words(index.row())[index.column() == 1]
        )
        return None if word is None else analysis.corpus.words[word]

    def _choose_word(self, index: QModelIndex) -> None:
        if word := self._word_at(index):
            self._state.choose(word)

    def _show_menu(self, at: QPoint) -> None:
        table = self._desk.list
        if word := self._word_at(table.indexAt(at)):
            show_word_menu(table, self._state, [word], table.viewport().mapToGlobal(at))


def show_uses(
    state: State,
    mined: Pairs,
    words: Sequence[str],
    surroundings: Sequence[Surrounding] | None = None,
) -> None:
    """Put in the concordance just those uses that mining counted."""
    assert state.analysis
    corpus, named = state.analysis.corpus, " | ".join(words)

    def find() -> Hits:
        places = [None] if surroundings is None else surroundings
        spans = [np.stack(mined.occurrences(word, place)) for word in words for place in places]
        return span_hits(corpus.tokens, *np.hstack([np.zeros((2, 0), np.int64), *spans]))

    if surroundings is None:
        caption = tr("“{words}”, repeated sentences aside", words=" / ".join(words))
    else:
        caption = tr("“{words}” in shared surroundings", words=" / ".join(words))
    state.show_sentences(named, find=find, caption=caption)


class Reasons(QWidget):
    """Shows as many whole sentences as fit, and all of them in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Why this pair"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        self.sentences: list[str] = []

    def show_sentences(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.setAccessibleDescription("\n".join(sentences))
        self.setToolTip(ui.plain_tip("\n".join(sentences)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, room = "" if current_language() == "ja" else " ", QRect(0, 0, self.width(), 10_000)
        with QPainter(self) as painter:
            text = gap.join(self.sentences)
            for count in range(len(self.sentences) - 1, 0, -1):
                if painter.boundingRect(room, _WRAP, text).height() <= self.height():
                    break
                text = gap.join(self.sentences[:count]) + " …"
            painter.setPen(QColor(colors().muted))
            painter.drawText(self.rect(), _WRAP, text)


class EvidenceTables(QWidget):
    sentences_wanted = Signal(object, object)
    """Which of the two words, as indices, and in which surroundings (None for all)."""

    def __init__(self) -> None:
        super().__init__()
        self.evidence, self._words = _NONE, ("", "")
        self.counts = RowsView(
            tr("Distinct surroundings"),
            [
                Column("", self._place),
                Column("", lambda row: sum(self.evidence.table, ())[row], True, 4),
            ],
        )
        self.counts.rows.reset(3)
        self.counts.horizontalHeader().hide()
        self.counts.setSizeAdjustPolicy(RowsView.SizeAdjustPolicy.AdjustToContents)
        self.counts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.counts.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.counts.setSelectionMode(RowsView.SelectionMode.NoSelection)
        self.shared = RowsView(
            tr("Shared surroundings"),
            [
                Column(tr("Before … after"), self._surrounding),
                Column(tr("Word 1"), lambda row: self.evidence.shared[row].count1, True, 3),
                Column(tr("Word 2"), lambda row: self.evidence.shared[row].count2, True, 3),
            ],
        )
        for table in (self.counts, self.shared):
            table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for signal in (self.counts.clicked, self.counts.activated):
            signal.connect(self._choose_count)
        for signal in (self.shared.clicked, self.shared.activated):
            signal.connect(self._choose_surrounding)
        self.shared.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(ui.column(self.counts, (self.shared, 1), spacing=2))

    def show_evidence(self, words: tuple[str, str], evidence: Evidence) -> None:
        self.evidence, self._words = evidence, words
        self.shared.rows.reset(len(evidence.shared))
        self.counts.viewport().update()

    def _place(self, row: int) -> str:
        if not row:
            return tr("Surroundings that both words have")
        return tr("Those that only “{word}” has", word=self._words[row - 1])

    def _surrounding(self, row: int) -> str:
        return " … ".join(self.evidence.shared[row][:2])

    def _choose_count(self, index: QModelIndex) -> None:
        if index.row():
            self.sentences_wanted.emit((index.row() - 1,), None)
        else:
            self.sentences_wanted.emit((0, 1), [each[:2] for each in self.evidence.shared])

    def _choose_surrounding(self, index: QModelIndex) -> None:
        words = (0, 1) if index.column() == 0 else (index.column() - 1,)
        self.sentences_wanted.emit(words, [self.evidence.shared[index.row()][:2]])
