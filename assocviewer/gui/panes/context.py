"""A context that builds up as words are typed, and four views of it.

Each page's `query` gives a function for a worker thread. That takes the words, and returns what
the GUI thread should call to show the answer.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar, QWidget

from assocviewer.analysis import context_views as views
from assocviewer.analysis.meaning import (
    PassageRow,
    ScoreRow,
    passages,
    ranked,
    trace,
    walking_model,
)
from assocviewer.analysis.method import model_sentences
from assocviewer.analysis.senses import WordSenses, sense_portraits, word_senses
from assocviewer.analysis.settings import LIMITS
from assocviewer.analysis.stages import Stages
from assocviewer.base.arrays import Floats, Ints
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table
from assocviewer.gui.charts.bars import Bar, BarChart, Panel
from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.heat_map import Cell, Grid, HeatMap
from assocviewer.gui.charts.profile import SenseColors, Tag, WordLine, WordLines, show_sense
from assocviewer.gui.language import named, tr
from assocviewer.gui.pane import Pane, WhenShown, later
from assocviewer.gui.state import ContextOf, NewCode, Request, State
from assocviewer.gui.view import ALL_WORDS, Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.chips import Chips
from assocviewer.gui.widgets.formula import Formula
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.gui.widgets.word_menu import offer_word_menu
from assocviewer.text.concordance import sentence_hits

Query = Callable[[list[int]], Callable[[], None]]
TEXT = Key("context.text", "")
PAGE = Key("context.page", 0)
INDIRECT = Key("context.indirect", False)
WATCHED: Key[list[str]] = Key("context.watch", [])
ROWS, LESSON_ROWS, PASSAGES, RATE_TICKS = 40, 5, 100, 100
UPDATE_NAMES = {
    "product": Message("Product"),
    "average": Message("Average"),
    "blend": Message("Blend"),
}


class _BarsPage(BarChart):
    def __init__(self, state: State, name: str) -> None:
        super().__init__(name)
        self.selected.connect(lambda _, word: state.show_sentences(word))
        self.followed.connect(state.choose)
        offer_word_menu(self, state)

    def table(self) -> Table:
        rows = [(p.series[0], bar.word, bar.values[0]) for p in self.panels for bar in p.bars]
        return Table(["series", "word", "score"], rows)


def _panels(titles: Sequence[str], lists: Sequence[list[ScoreRow]]) -> list[Panel]:
    return [
        Panel((title,), [Bar(word, (score,)) for word, score in rows], color)
        for color, (title, rows) in enumerate(zip(titles, lists, strict=True))
    ]


class UpdatesPage(_BarsPage):
    def __init__(self, state: State) -> None:
        super().__init__(state, tr("Together"))
        self._view = state.view

    def query(self, analysis: Stages, content_only: bool) -> Query:
        watched = self._view[WATCHED]
        titles = tr("Product (the paper's)"), tr("Average (for comparison)"), tr("Blend")

        def answer(words: list[int]) -> Callable[[], None]:
            contexts = (trace(analysis, words, update).contexts[-1] for update in UPDATE_NAMES)
            lists = [ranked(analysis, context, ROWS, content_only) for context in contexts]
            panels = _panels(titles, lists)
            if watched:
                panels = [_for_lesson(panel, watched) for panel in panels[:2]]
            return partial(self.show_panels, panels, animate=True)

        return answer


def _for_lesson(panel: Panel, watched: list[str]) -> Panel:
    """Only the watched words have colours, and they are in sight on any screen."""
    bars = [
        bar._replace(faint=bar.word not in watched)
        for rank, bar in enumerate(panel.bars)
        if rank < LESSON_ROWS or bar.word in watched
    ]
    return Panel(panel.series, bars, -1, colors={word: n for n, word in enumerate(watched)})


class MeaningPage(_BarsPage):
    def __init__(self, state: State) -> None:
        super().__init__(state, tr("One word"))

    def query(self, analysis: Stages, content_only: bool) -> Query:
        def answer(words: list[int]) -> Callable[[], None]:
            words = views.to_last_content_word(analysis, words)
            word = analysis.corpus.words[words[-1]]
            titles = tr("“{word}” alone", word=word), tr("“{word}” in this context", word=word)
            panels = _panels(titles, views.with_and_without(analysis, words, ROWS, content_only))
            found = word_senses(analysis, word)
            senses = SenseColors.of(found, sense_portraits(found))
            colored = [senses.applied(panel, panel.series[0]) for panel in panels]
            return partial(self.show_panels, colored, animate=True)

        return answer


class StepsPage(HeatMap):
    def __init__(self, state: State) -> None:
        super().__init__(tr("Step by step"))
        self.steps: views.Steps | None = None
        self.selected.connect(lambda row, _: state.show_sentences(self.grid.rows[row]))
        self.followed.connect(state.choose)
        offer_word_menu(self, state)

    def query(self, analysis: Stages, content_only: bool) -> Query:
        return lambda words: partial(
            self.show_steps, views.step_by_step(analysis, words, ROWS, content_only)
        )

    def show_steps(self, steps: views.Steps) -> None:
        self.steps, highest = steps, steps.shares.max(initial=0) or 1
        cells = [
            [Cell(ui.number_text(share), (share / highest) ** 0.5, word) for share in shares]
            for word, shares in zip(steps.words, steps.shares.T.tolist(), strict=True)
        ]
        added = [steps.typed[0], *(f"+ {word}" for word in steps.typed[1:])]
        self.show_grid(Grid(steps.words, added, cells, ranks_rows=True), last_columns=True)

    def table(self) -> Table | None:
        if self.steps is None:
            return None
        typed, words, shares = self.steps
        rows = [[word, *row] for word, row in zip(words, shares.T.tolist(), strict=True)]
        return Table(["word", *(f"{n} {word}" for n, word in enumerate(typed, start=1))], rows)


class PassagesPage(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setAccessibleName(tr("Passages"))
        self.state = state
        self._rows: list[PassageRow] = []
        self._show_source: Callable[[int], None]
        indirect = QCheckBox(tr("Only passages with none of the typed words"))
        self.indirect = bound(indirect, state.view, INDIRECT)
        self.note = ui.squeezable(ui.label(role="muted"))
        columns = [
            Column(tr("Passage"), lambda row: self._rows[row].text[:400]),
            Column(tr("Document"), lambda row: self._rows[row].document, ems=11),
            Column(tr("Fit"), lambda row: self._rows[row].score, True, 5),
        ]
        self.list = RowsView(tr("Passages"), columns)
        self.list.selectionModel().currentRowChanged.connect(self._choose)
        self.setLayout(ui.column(ui.row(self.indirect, (self.note, 1)), self.list, spacing=2))

    def query(self, analysis: Stages, content_only: bool) -> Query:
        indirect = self.indirect.isChecked()
        return lambda words: partial(
            self._show, analysis, *passages(analysis, words, PASSAGES, indirect)
        )

    def table(self) -> Table:
        return Table(PassageRow._fields, self._rows)

    def show_message(self, text: str) -> None:
        self._rows = []
        self.list.rows.reset(0)
        self.note.setText(text)

    def _show(self, analysis: Stages, sentences: Ints, rows: list[PassageRow]) -> None:
        self._rows, tokens = rows, analysis.corpus.tokens
        self._show_source = lambda row: self.state.show_sentences(
            rows[row].text[:40],
            find=partial(sentence_hits, tokens, sentences[row : row + 1]),
            caption=tr("The chosen passage"),
        )
        self.list.rows.reset(len(rows))
        self.note.setText("" if rows else tr("No passage fits. Try other words."))

    def _choose(self, current: QModelIndex) -> None:
        if current.isValid():
            self._show_source(current.row())


class SenseLights(WordLines):
    """The senses of one typed word, with those that the other words select lit up."""

    def __init__(self, state: State) -> None:
        super().__init__(tr("Selected sense"), 1)
        self._state, self._jobs = state, state.new_jobs()
        self._sentences: Callable[[int], None]
        self.selected.connect(lambda _, place: self._sentences(place))
        self._asked: tuple[Stages, list[int]] | None = None
        self._soon = later(self, self._find)
        self.hide()

    def look_up(self, analysis: Stages, words: list[int]) -> None:
        if (analysis, words) != self._asked:
            self._asked = analysis, words
            self._jobs.cancel()
            self._soon.start()

    def _find(self) -> None:
        assert self._asked
        self._jobs.start(partial(views.lit_senses, *self._asked), self._show)

    def _show(self, lit: tuple[WordSenses, Floats] | None) -> None:
        self.setVisible(lit is not None)
        if lit is None:
            return
        found, shares = lit
        word, order = found.stages.corpus.words[found.word], (-shares).argsort().tolist()
        tags = [Tag(found.names[n], f"{shares[n]:.0%}", True, is_word=False) for n in order]
        tags[0] = tags[0]._replace(faint=False, color=order[0])
        self._sentences = lambda place: show_sense(self._state, found, order[place])
        self.show_lines([WordLine(tr("“{word}” here:", word=word), tags)])
        self.caption = Caption(tr("The sense of “{word}” that the context selects", word=word))


class ContextPane(Pane):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._jobs = state.new_jobs()
        self._coding = state.new_jobs()
        self._place: int | None = None
        """The chosen word's place, or None to follow the end of the text."""
        self._words: list[int] = []
        self._shown: Stages | None = None
        """The analysis whose numbers `_words` holds."""
        self._typed = ""
        self._is_updating = False

        # Pre-edit text fires no textChanged, and Enter does nothing, so an IME is safe.
        text = ui.line_edit(tr("Type some words, with or without spaces"))
        self.text = bound(text, state.view, TEXT)
        self.chips, self.senses = Chips(), SenseLights(state)
        self.make_code = ui.button(tr("Make a code"), self._ask_for_code)
        self.make_code.setToolTip(
            ui.plain_tip(tr("Count the documents that hold these words or what they call up"))
        )
        self.rate = ui.slider(tr("Context sensitivity λ"), RATE_TICKS, 5)
        self.rate_text = ui.label()
        self.steps = ui.spin(tr("Steps of association"), *LIMITS["steps"], tr("Steps") + " t = ")
        updates = [(key, tr(name)) for key, name in UPDATE_NAMES.items()]
        self.update_choice = ui.combo(tr("Update"), updates)
        self.problem = ui.squeezable(ui.label(role="warning"))
        self.pages = UpdatesPage(state), StepsPage(state), MeaningPage(state), PassagesPage(state)
        self.tabs, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("Views of the context"))
        self.tabs.setUsesScrollButtons(False)
        for page in self.pages:
            self.tabs.addTab(page.accessibleName())
            self._stack.addWidget(page)
        self.tabs.currentChanged.connect(self._stack.setCurrentIndex)
        bound(self.tabs, state.view, PAGE)
        self.setFocusProxy(self.text)
        self._lay_out()
        self._connect()

    def explanation(self) -> list[str | Formula]:
        settings = self.state.settings
        values = {"t": settings.steps, "rate": f"{settings.rate:.2g}"}
        return [
            tr(
                "The context c is a weight for every word, even at first. Each typed word's "
                "meaning σ is multiplied by c, so what fits the context grows and the rest fades. "
                "The context then moves part of the way towards that, by the sensitivity λ."
            ),
            Formula(
                "s = [[σ_$t(w) ⊙ c // Σ σ_$t(w) ⊙ c]]", "c ← λ s + (1 − λ) c, λ = $rate", **values
            ),
            tr(
                "That is the product update, in which order matters. The average adds the "
                "meanings up and ignores their order. The blend is steadier than the first and "
                "sharper than the second."
            ),
            *self._about_the_blend(),
            tr(
                "If a typed word has several senses, the one whose company is most like the other "
                "typed words lights up."
            ),
        ]

    def method(self) -> list[Message]:
        settings = self.state.settings
        context = Message(
            "The context of “{text}” followed Mochihashi and Matsumoto, “Meanings as association”, "
            "with t = {steps}, decay {decay:g} and λ = {rate:g} (update: {update}).",
            text=self._typed,
            update=UPDATE_NAMES[settings.update],
            **{name: getattr(settings, name) for name in ("steps", "decay", "rate")},
        )
        assert self.state.analysis
        return [*model_sentences(self.state.analysis), context]

    def table(self) -> Table | None:
        return self.pages[self.tabs.currentIndex()].table() if self._words else None

    def step(self, direction: int) -> None:
        self.chips.setCurrentRow(
            min(max(self.chips.currentRow() + direction, 0), self.chips.count() - 1)
        )

    def answer(self, request: Request) -> None:
        if isinstance(request, ContextOf):
            self.text.setText(request.text)

    def _about_the_blend(self) -> list[str | Formula]:
        steps = self.state.settings.steps
        if self.state.settings.weighting == "default":
            return [
                tr(
                    "In the blend, c is a running mean of s, in which older words count for less. "
                    "Each meaning favours the words whose company is like that of the other typed "
                    "words (z)."
                ),
                Formula("s ∝ σ_$t(w) ⊙ e^{1.5λ z}", t=steps),
            ]
        return [
            tr(
                "In the blend, c is a running mean of s, in which older words count for less. "
                "The background σ* is the meaning that every word drifts to in the end."
            ),
            Formula("s ∝ σ_$t(w) ⊙ (1 + [[c // σ^*]])^{1.5λ}", t=steps),
        ]

    def _ask_for_code(self) -> None:
        analysis, words, name = self._shown, self._words, self._typed
        if analysis and words:
            self._coding.start(
                lambda _: views.code_words(analysis, words),
                lambda found: self.state.ask(NewCode(name, found)),
            )

    def _lay_out(self) -> None:
        reverse = ui.icon_button("reverse", tr("Reverse the order"), self.chips.reverse)
        self.setLayout(
            ui.column(
                ui.row((self.text, 4), self.rate_text, (self.rate, 1), self.steps),
                ui.row((self.chips, 1), reverse, self.make_code),
                self.senses,
                ui.row(self.tabs, (self.problem, 1), self.update_choice),
                (self._stack, 1),
                margin=12,
                spacing=3,
            )
        )

    def _connect(self) -> None:
        state, self._refresh = self.state, WhenShown(self, self._compute)
        self.text.textChanged.connect(self._follow_the_end)
        self.chips.currentRowChanged.connect(self._choose_place)
        self.chips.rearranged.connect(self._retype)
        self.tabs.currentChanged.connect(self._refresh.request)
        self.pages[-1].indirect.toggled.connect(self._refresh.request)
        self.rate.valueChanged.connect(lambda ticks: self._tune(rate=ticks / RATE_TICKS))
        self.steps.valueChanged.connect(lambda steps: self._tune(steps=steps))
        self.update_choice.activated.connect(
            lambda: self._tune(update=self.update_choice.currentData())
        )
        state.analysis_changed.connect(self._follow_settings)
        state.word_changed.connect(self._refresh.request)
        state.project_changed.connect(self._coding.cancel)
        state.view.watch(self._refresh.request, ALL_WORDS)
        self._follow_settings()

    def _tune(self, **changes: object) -> None:
        if not self._is_updating:
            self.state.tune(**changes)

    def _follow_settings(self) -> None:
        settings, self._is_updating = self.state.settings, True
        self.rate.setValue(round(settings.rate * RATE_TICKS))
        self.rate_text.setText(tr("Sensitivity") + f" λ = {settings.rate:.2f}")
        self.steps.setValue(settings.steps)
        self.update_choice.setCurrentIndex(self.update_choice.findData(settings.update))
        self._is_updating = False
        self._refresh.request()

    def _follow_the_end(self) -> None:
        self._place = None
        self._refresh.request()

    def _choose_place(self, place: int) -> None:
        if not self._is_updating:
            self._place = place if place >= 0 else None
            self._refresh.request()

    def _retype(self, words: list[str], place: int) -> None:
        self.text.setText((", " if all(map(str.isascii, words)) else "、").join(words))
        self._choose_place(place)

    def _compute(self) -> None:
        analysis, wanted = self.state.analysis, self._place
        assert analysis
        chosen = self.state.word or ""
        text, page = self.text.text().strip(), self.pages[self.tabs.currentIndex()]
        self.update_choice.setVisible(page is not self.pages[0])
        query = page.query(analysis, not self.state.view[ALL_WORDS])

        def work(progress: Progress) -> Callable[[], None]:
            walking_model(analysis, progress)
            reading = views.read_typed(analysis, text or views.example(analysis, chosen))
            last = len(reading.texts) - 1
            place = last if wanted is None else min(wanted, last)
            words = reading.up_to(place)
            draw = query(words) if words else partial(page.show_message, self._invitation())
            found = views.problems(analysis, reading, place)
            reasons = {at: tr(reason) for at, reason in found.items()}
            return partial(self._show, analysis, reading, place, reasons, draw)

        self._jobs.start(work, lambda show: show())

    def _invitation(self) -> str:
        return tr("Type a few words of the corpus above, such as “{word}”.", word=self.state.word)

    def _show(
        self,
        analysis: Stages,
        reading: views.Reading,
        place: int,
        reasons: dict[int, str],
        draw: Callable[[], None],
    ) -> None:
        self._shown, self._words, self._is_updating = analysis, reading.up_to(place), True
        self.chips.show_words(reading.texts, reasons, reading.passed_over, place)
        self._is_updating = False
        self.problem.setText(reasons.get(place, ""))
        self.problem.setToolTip(ui.plain_tip(reasons[place]) if place in reasons else "")
        self.make_code.setEnabled(bool(self._words))
        draw()
        self._typed = " ".join(reading.texts[: place + 1])
        self._caption()
        self.senses.look_up(analysis, self._words)

    def _caption(self) -> None:
        settings = self.state.settings
        how = tr("t = {steps}, λ = {rate:.2f}", steps=settings.steps, rate=settings.rate)
        update = named(tr("Update"), tr(UPDATE_NAMES[settings.update]))
        title = tr("The context of “{text}”", text=self._typed)
        for page, notes in zip(self.pages[:3], ([how], [how, update], [how, update]), strict=True):
            page.caption = Caption(
                f"{title} · {page.accessibleName()}", tr("Share of the context"), notes
            )
