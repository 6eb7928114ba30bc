"""What stands beside a word's bars: its senses, its similar words and its neighbours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QTabBar, QWidget

from assocviewer.analysis.meaning import SIDES, NeighbourRow, associates, neighbour_hits, neighbours
from assocviewer.analysis.senses import Edits, WordSenses, listed, sense_portraits, word_senses
from assocviewer.analysis.stages import Stages
from assocviewer.association.sense_portraits import Portrait
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.profile import (
    SenseChart,
    SenseColors,
    SenseEntry,
    Tag,
    WordLine,
    WordLines,
    show_sense,
)
from assocviewer.gui.language import tr
from assocviewer.gui.pane import WhenShown, later
from assocviewer.gui.state import State
from assocviewer.gui.view import ALL_WORDS, Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt
from assocviewer.gui.widgets.word_menu import offer_word_menu

NEIGHBOUR_CLASS = Key("associates.neighbours", 0)
CLASSES = {
    None: Message("Any"),
    "adjective": Message("Adjectives"),
    "noun": Message("Nouns"),
    "verb": Message("Verbs"),
    "adverb": Message("Adverbs"),
}
TAGS, SENSE_WORDS, FEW_USES, LEAD_CHARACTERS = 24, 9, 2, 24
ENOUGH_NEIGHBOURS = 3


class Profile(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.senses = Senses(state)
        self.similar = WordLines(tr("Similar words"), 1, most_rows=2)
        self.beside = WordLines(tr("Neighbours"), 2, most_rows=2)
        self._state, self._jobs = state, state.new_jobs()
        self._sentences: Callable[[str, str], None]
        self.classes = QTabBar(drawBase=False, usesScrollButtons=False)
        self.classes.setProperty("role", "compact")
        self.classes.setElideMode(Qt.TextElideMode.ElideRight)
        self.classes.setAccessibleName(tr("The neighbours' word class"))
        for name in CLASSES.values():
            self.classes.addTab(tr(name))
        bound(self.classes, state.view, NEIGHBOUR_CLASS)
        self.similar.selected.connect(lambda *at: state.show_sentences(self.similar.word_at(at)))
        self.beside.selected.connect(
            lambda side, place: self._sentences(
                list(SIDES)[side], self.beside.word_at((side, place))
            )
        )
        for chart in (self.similar, self.beside):
            chart.followed.connect(state.choose)
            offer_word_menu(chart, state)
        layout = ui.column(
            (self.senses, 1000),
            ui.label(tr("Similar words"), "heading"),
            (self.similar, 100),
            ui.row(ui.label(tr("Neighbours"), "heading"), (ui.squeezable(self.classes), 1)),
            (self.beside, 200),
            None,
            spacing=4,
        )
        self.setLayout(layout)

        refresh = WhenShown(self, later(self, self._look_up).start)
        for signal in (state.analysis_changed, state.word_changed):
            signal.connect(refresh.request)
        state.view.watch(refresh.request, NEIGHBOUR_CLASS, ALL_WORDS)

    def method(self) -> list[Message]:
        if not (self.isVisible() and self.senses.shown):
            return []
        found = Message(
            "Senses were found by clustering the word's uses by the vectors of the words around "
            "them (after Schütze, 1998), and neighbours were ranked by t-score."
        )
        edited = Message("The senses were then edited by hand.")
        return [found, edited] if self.senses.shown.is_edited else [found]

    def _look_up(self) -> None:
        analysis, word = self._state.analysis, self._state.word
        assert analysis and word
        self.senses.look_up(analysis, word)
        content_only = not self._state.view[ALL_WORDS]
        word_class = list(CLASSES)[self.classes.currentIndex()]
        is_content = content_only and not word_class

        def work(progress: Progress) -> list[list[Tag]]:
            similar = associates(analysis, word, "similar", 1, TAGS, content_only, progress)
            sides = (
                neighbours(analysis, word, side, word_class, TAGS, is_content) for side in SIDES
            )
            return [[Tag(row.word, faint=row.thin) for row in similar], *map(_tags, sides)]

        def sentences(side: str, other: str) -> None:
            names = {"word": word, "other": other}
            before = tr("“{other}” just before “{word}”", **names)
            caption = before if side == "left" else tr("“{other}” just after “{word}”", **names)
            find = partial(neighbour_hits, analysis, word, side, word_class, is_content, other)
            self._state.show_sentences(word, find=find, caption=caption)

        def show(lists: list[list[Tag]]) -> None:
            self._sentences = sentences
            self._show(word, *lists)

        self._jobs.start(work, show, lambda _: show([[], [], []]))

    def _show(self, word: str, similar: list[Tag], left: list[Tag], right: list[Tag]) -> None:
        none = tr("None was found.")
        self.similar.show_lines([WordLine("", similar, none)])
        self.beside.show_lines(
            [WordLine(tr("Before"), left, none), WordLine(tr("After"), right, none)]
        )
        self.similar.caption = Caption(
            tr("Words similar to “{word}”", word=word), tr("The most similar first")
        )
        self.beside.caption = Caption(
            tr("The neighbours of “{word}”", word=word),
            tr("Counts, in the order of their t-scores"),
            [
                tr("Word class: {name}", name=self.classes.tabText(self.classes.currentIndex())),
                *[tr("Faint words were seen once.")] * any(tag.faint for tag in left + right),
            ],
        )


class Senses(QWidget):
    found = Signal(object)
    """With the `SenseColors`."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._finding, self._editing = state, state.new_jobs(), state.new_jobs()
        self.shown: WordSenses | None = None
        self.heading = ui.label(tr("Senses"), "heading")
        self.chart = SenseChart(tr("Senses"))
        self.chart.selected.connect(self._select)
        self.rename = ui.button(tr("Rename…"), self._ask_for_name, "link")
        self.join = ui.button(tr("Join with…"), self._offer_others, "link")
        self.split = ui.button(
            tr("Split"), lambda: self._edit(WordSenses.split, self._sense), "link"
        )
        self.reset = ui.button(tr("Reset"), lambda: self._edit(WordSenses.reset), "link")
        buttons = self.rename, self.join, self.split, self.reset
        self.caveat = ui.squeezable(ui.label(role="muted"))
        heading = ui.row(self.heading, (self.caveat, 1), *buttons, spacing=4)
        for label in (self.heading, self.caveat):
            label.setSizePolicy(label.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Fixed)
        layout = ui.column(heading, (self.chart, 1), spacing=2)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetMinAndMaxSize)
        self.setLayout(layout)
        state.analysis_changed.connect(self._editing.cancel)
        self._offer_edits()

    def look_up(self, analysis: Stages, word: str) -> None:
        shown = self.shown
        if shown and shown.stages is analysis and analysis.corpus.words[shown.word] == word:
            return
        self._show_message(tr("Sorting the uses into senses") + "…")

        def work(progress: Progress) -> tuple[WordSenses, list[Portrait]]:
            found = word_senses(analysis, word, progress)
            return found, sense_portraits(found)

        self._finding.start(
            work,
            lambda both: self._show(*both),
            lambda error: self._show_message(tr(error.message)),
        )

    @property
    def _sense(self) -> int:
        return self.chart.current[1] if self.chart.current else 0

    def _show_message(self, text: str) -> None:
        self.shown = None
        self.heading.setText(tr("Senses"))
        self.caveat.clear()
        self.chart.show_senses([])
        self.chart.show_message(text)
        self._offer_edits()

    def _show(self, found: WordSenses, portraits: list[Portrait]) -> None:
        self.shown, corpus = found, found.stages.corpus
        word, uses = corpus.words[found.word], int(corpus.frequency[found.word])
        self.chart.show_senses([_entry(found, n, each) for n, each in enumerate(portraits)])
        several = len(portraits) > 1
        count = tr("{count} senses", count=len(portraits)) if several else tr("One sense")
        self.heading.setText(count)
        self.caveat.setText(tr("or kinds of use") if several and not found.is_edited else "")
        self.chart.caption = Caption(
            tr("The senses of “{word}”", word=word),
            tr("Share of {count:,} uses", count=uses),
            [tr("Edited by hand.") if found.is_edited else tr("Found automatically.")],
        )
        self._offer_edits()
        self.found.emit(SenseColors.of(found, portraits))

    def _select(self, sense: int) -> None:
        assert self.shown
        show_sense(self._state, self.shown, sense)
        self._offer_edits()

    def _offer_edits(self) -> None:
        """Only a chosen sense can be edited, which also keeps the pane quiet until then."""
        is_chosen = bool(self.shown and self.chart.current)
        self.rename.setVisible(is_chosen)
        self.split.setVisible(is_chosen)
        self.join.setVisible(is_chosen and len(self.chart.senses) > 1)
        self.reset.setVisible(bool(self.shown and self.shown.is_edited))

    def _ask_for_name(self) -> None:
        found, sense = self.shown, self._sense
        assert found
        name = ui.line_edit(tr("Leave empty to name it after its associates"))
        name.setText(found.given_names[sense])

        def rename() -> None:
            found.check_name(sense, name.text())
            self._edit(WordSenses.renamed, sense, name.text(), found=found)

        prompt = Prompt(
            self, tr("Rename the sense"), [ui.label(found.names[sense], wrap=True), name], rename
        )
        self._state.analysis_changed.connect(prompt.reject)
        prompt.open()

    def _offer_others(self) -> None:
        found, sense, menu = self.shown, self._sense, QMenu(self)
        assert found
        for other, name in enumerate(found.names):
            if other != sense:
                join = partial(self._edit, WordSenses.joined, sense, other, found=found)
                menu.addAction(ui.menu_text(name), join)
        menu.aboutToHide.connect(menu.deleteLater)
        self._state.analysis_changed.connect(menu.close)
        menu.popup(self.join.mapToGlobal(self.join.rect().bottomLeft()))

    def _edit(
        self, change: Callable[..., Edits], *how: object, found: WordSenses | None = None
    ) -> None:
        found = found or self.shown
        self._editing.start(
            lambda _: change(found, *how), lambda edits: self._state.change_settings(senses=edits)
        )


def _tags(rows: list[NeighbourRow]) -> list[Tag]:
    """What was seen once is left out where there is enough that is better."""
    repeated = [row for row in rows if row.count > 1]
    shown = repeated if len(repeated) >= ENOUGH_NEIGHBOURS else rows
    return [Tag(row.word, f"{row.count:,}", row.count == 1) for row in shown]


def _entry(found: WordSenses, sense: int, portrait: Portrait) -> SenseEntry:
    corpus, name = found.stages.corpus, found.names[sense]
    words = [corpus.words[word] for word in portrait.words[:SENSE_WORDS]]
    more = [word for word in words if word not in found.naming_words[sense]]
    share = portrait.uses / int(corpus.frequency[found.word])
    example = ""
    if portrait.uses:
        tokens = corpus.tokens
        sentence, start = tokens.sentence_of(portrait.typical), tokens.span(portrait.typical)[0]
        before = tokens.text_between(int(tokens.sentence_starts[sentence]), start).lstrip()
        after = tokens.text_between(start, min(int(tokens.sentence_stops[sentence]), start + 1000))
        # The word itself must be in sight, however long its sentence.
        room = LEAD_CHARACTERS * (2 if before.isascii() else 1)
        example = " ".join(
            ((before if len(before) <= room else "…" + before[-room:]) + after).split()
        )
    return SenseEntry(name, share, listed(more), example, portrait.uses <= FEW_USES)
