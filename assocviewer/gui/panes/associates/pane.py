"""A word's profile: its ranked associates, and beside them its senses or the arithmetic."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSplitter, QStackedWidget, QWidget

from assocviewer.analysis.meaning import AssociateRow, SimilarityRow, associates, similarity
from assocviewer.analysis.method import model_sentences
from assocviewer.analysis.settings import LIMITS
from assocviewer.analysis.words import WordRow, facts
from assocviewer.association.explanation import Line, explain
from assocviewer.association.measures import MEASURES
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table
from assocviewer.gui.charts.bars import Bar, BarChart, Panel
from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.lines import Curve, LineChart
from assocviewer.gui.charts.profile import SenseColors
from assocviewer.gui.language import tr
from assocviewer.gui.pane import Pane, WhenShown, later
from assocviewer.gui.panes.associates.profile import Profile
from assocviewer.gui.state import State
from assocviewer.gui.view import ALL_WORDS, Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.formula import Formula
from assocviewer.gui.widgets.styled_text import StyledText
from assocviewer.gui.widgets.word_menu import offer_word_menu

Ranked = tuple[list[AssociateRow], WordRow]
MEASURE = Key("measure", "association")
STEPS = Key("associates.steps", 1)
ARITHMETIC = Key("associates.arithmetic", False)
OTHER = Key("associates.other", "")
WEIGHTING_WITH_AP = Key("associates.weighting", "paper")
ROWS, CURVE_STEPS = 200, 20
FORMULAS = {
    "default": Formula("a(j|i) ∝ (O · k · e^z)^½ · (ap · d)^½ · [[f // f + T^½/7]]"),
    "paper": Formula("a(j|i) = [[p(j|i) · ap(j) // Σ_k p(k|i) · ap(k)]]", "ap(j) = e^{−H(j)}"),
    "plain": Formula("a(j|i) = p(j|i) = [[C_{i j} // Σ_k C_{i k}]]"),
}
WEIGHTINGS = {
    "default": Message(
        "A word scores for meeting it often (O), for being of the same word class (k) and for "
        "being used alike (z). It loses for going with everything (a low informativeness, "
        "ap), for keeping to a few documents (d) and for being rare (f uses in T words)."
    ),
    "paper": Message(
        "Its share of the neighbours, p, is multiplied by its informativeness, ap. That is low for "
        "a word that goes with everything, whose own neighbours have a high entropy, H."
    ),
    "plain": Message("Its score is simply its share of all the neighbours."),
}


class AssociatesPane(Pane):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        view, self._ranking = state.view, state.new_jobs()
        self._ahead, self._soon = state.new_jobs(), later(self, self._rank_ahead)
        self._ready: dict[str, Ranked] = {}
        self._rows: list[AssociateRow] = []
        self._panels: list[Panel] = []
        self._senses = SenseColors("", [], {})

        self.title, self.facts = ui.label(role="title"), ui.label(role="muted")
        self.title.setMaximumWidth(360)
        measures = [(key, tr(name)) for key, name in MEASURES.items()]
        self.measure = bound(ui.combo(tr("Measure"), measures), view, MEASURE)
        self.show_arithmetic = ui.button(tr("Arithmetic"), lambda: None)
        self.show_arithmetic.setCheckable(True)
        bound(self.show_arithmetic, view, ARITHMETIC)
        self.bars = BarChart(tr("Associates"))
        self.bars.selected.connect(lambda _, word: self._select(word))
        self.bars.followed.connect(state.choose)
        offer_word_menu(self.bars, state)
        self.profile, self.arithmetic = Profile(state), Arithmetic(state)
        self.steps = self.arithmetic.steps
        self.profile.senses.found.connect(self._color_by_sense)
        self.setFocusProxy(self.bars)
        self._lay_out()

        refresh = WhenShown(self, self._rank)
        for signal in (state.analysis_changed, state.word_changed):
            signal.connect(refresh.request)
        view.watch(refresh.request, MEASURE, STEPS, ALL_WORDS)
        state.analysis_changed.connect(self._forget_ranks)
        view.watch(self._forget_ranks, MEASURE, STEPS, ALL_WORDS)
        state.sight_changed.connect(WhenShown(self, self._soon.start).request)

    def explanation(self) -> list[str | Formula]:
        settings, analysis = self.state.settings, self.state.analysis
        assert analysis
        return [
            tr(
                "Each bar is a word that comes to mind from “{word}” in this corpus. It must stand "
                "within {reach} words of it in the same sentence.",
                word=self.state.word,
                reach=analysis.window_for(self.measure.currentData()).reach,
            ),
            tr(WEIGHTINGS[settings.weighting]),
            FORMULAS[settings.weighting],
            tr(
                "A faint bar rests on one sentence or one document. Click a bar for its sentences, "
                "and “Arithmetic” for the working behind its score."
            ),
            tr(
                "The senses come from sorting the word's uses by the words around them. A bar has "
                "the colour of the sense that it keeps to. Click a sense to read its sentences, "
                "and to rename, join or split it."
            ),
            tr(
                "Similar words keep the same company, and need never meet. Neighbours stand just "
                "before or after the word."
            ),
        ]

    def method(self) -> list[Message]:
        settings, view = self.state.settings, self.state.view
        ranked = Message(
            "Associates were ranked by {measure}.", measure=MEASURES[self.measure.currentData()]
        )
        if self.measure.currentData() == "association":
            ranked = Message(
                "Associates were ranked by σ_t with t = {steps} and decay {decay:g}, after "
                "Mochihashi and Matsumoto, “Meanings as association”.",
                steps=view[STEPS],
                decay=settings.decay,
            )
        assert self.state.analysis
        return [*model_sentences(self.state.analysis), ranked, *self.profile.method()]

    def table(self) -> Table | None:
        return Table(AssociateRow._fields, self._rows) if self._rows else None

    def step(self, direction: int) -> None:
        self.steps.stepBy(direction)

    def _lay_out(self) -> None:
        side = QStackedWidget()
        side.setContentsMargins(14, 0, 0, 0)
        side.addWidget(self.profile)
        side.addWidget(self.arithmetic)
        side.setCurrentIndex(self.show_arithmetic.isChecked())
        self.show_arithmetic.toggled.connect(side.setCurrentIndex)
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(self.bars)
        splitter.addWidget(side)
        splitter.setSizes([3800, 6200])
        heading = ui.row(
            self.title, (ui.squeezable(self.facts), 1), self.measure, self.show_arithmetic
        )
        self.setLayout(ui.column(heading, (splitter, 1), margin=12, spacing=6))

    @property
    def _steps_taken(self) -> int:
        return self.steps.value() if self.measure.currentData() == "association" else 1

    def _ranker(self, word: str) -> Callable[[Progress], Ranked]:
        analysis, content_only = self.state.analysis, not self.state.view[ALL_WORDS]
        assert analysis
        how = self.measure.currentData(), self._steps_taken, ROWS, content_only
        return lambda progress: (associates(analysis, word, *how, progress), facts(analysis, word))

    def _rank(self) -> None:
        word, measure, steps = self.state.word, self.measure.currentData(), self._steps_taken
        assert word
        self.arithmetic.offer_controls_of(measure)

        def show(found: Ranked) -> None:
            walk = f" · t = {steps}" if steps > 1 else ""
            self._show(word, found[0], _size_of(found[1]) + walk, tr(MEASURES[measure]) + walk)
            self._soon.start()

        def refuse(error: InputError) -> None:
            self._show(word, [], "", "")
            self.bars.show_message(tr(error.message))

        self._ahead.cancel()
        if word in self._ready:
            self._ranking.cancel()
            show(self._ready[word])
        else:
            self._ranking.start(self._ranker(word), show, refuse)

    def _rank_ahead(self) -> None:
        """Ranking takes half of a click's time, so the words in sight are ranked beforehand."""
        words = self.state.words_in_sight
        self._ready = {word: self._ready[word] for word in words if word in self._ready}
        word = next((word for word in words if word not in self._ready), None)
        if word and self.isVisible() and self._steps_taken == 1 and not self._ranking.is_busy:

            def keep(found: Ranked) -> None:
                self._ready[word] = found
                self._rank_ahead()

            self._ahead.start(self._ranker(word), keep, lambda _: None)

    def _forget_ranks(self) -> None:
        self._ahead.cancel()
        self._ready = {}

    def _show(self, word: str, rows: list[AssociateRow], about: str, measure: str) -> None:
        is_same_word, self._rows = word == self.title.text(), rows
        self.title.setText(word)
        self.facts.setText(about)
        self.arithmetic.explain(word, rows[0].word if rows else "")
        if not rows:
            self.bars.show_message(
                tr("“{word}” has no associates. Choose another word.", word=word)
            )
            return
        thin = tr("This rests on one sentence or one document.")
        if self.measure.currentData() == "similar":
            thin = tr("This rests on very few uses.")
        bars = [
            Bar(row.word, (row.score,), ui.number_text(row.count), row.thin, thin * row.thin)
            for row in rows
        ]
        self._panels = [Panel((measure,), bars, note_title=tr("Count"))]
        self.bars.show_panels(self._colored(), animate=is_same_word)
        notes = [tr("Faint bars rest on little evidence.")] * any(row.thin for row in rows[:30])
        self.bars.caption = Caption(tr("The associates of “{word}”", word=word), measure, notes)

    def _color_by_sense(self, senses: SenseColors) -> None:
        self._senses = senses
        self.bars.recolor(self._colored())

    def _colored(self) -> list[Panel]:
        if self._senses.word != self.title.text():
            return self._panels
        return [self._senses.applied(panel, tr("any sense")) for panel in self._panels]

    def _select(self, word: str) -> None:
        cue, measure, analysis = self.title.text(), self.measure.currentData(), self.state.analysis
        assert analysis
        self.arithmetic.explain(cue, word)
        if not any(row.count for row in self._rows if row.word == word):
            self.state.show_sentences(word)
        elif analysis.window_for(measure) == analysis.window_for():
            self.state.show_sentences(cue, word)
        else:
            self.state.show_sentences(cue, word, lambda: analysis.hits(cue, word, measure))


def _size_of(word: WordRow) -> str:
    if word.frequency == 1:
        return tr("used once")
    if word.documents == 1:
        return tr("{count:,} uses in one document", count=word.frequency)
    return tr(
        "{count:,} uses in {documents:,} documents", count=word.frequency, documents=word.documents
    )


class Arithmetic(QWidget):
    """The working behind one bar, and two words' similarity against t."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._explaining, self._plotting = state, state.new_jobs(), state.new_jobs()
        self._cue = self._word = self._measure = ""
        steps = ui.spin(tr("Steps of association"), *LIMITS["steps"], tr("Steps") + " t = ")
        self.steps = bound(steps, state.view, STEPS)
        self.use_ap = QCheckBox(tr("Weight by informativeness (ap)"))
        self.use_ap.clicked.connect(self._switch_ap)
        self.working = StyledText(tr("Arithmetic"))
        self.other = bound(ui.line_edit(tr("Another word")), state.view, OTHER)
        self.curve = LineChart(tr("Similarity against t"), tr("Steps") + " t", tr("Similarity"))
        self.curve_title = ui.label(role="heading", wrap=True)
        curve = ui.column(
            ui.squeezable(self.curve_title), ui.squeezable(self.other), (self.curve, 1)
        )
        controls = ui.row((ui.squeezable(self.use_ap), 1), self.steps)
        self.setLayout(ui.column(controls, (ui.row((self.working, 3), (curve, 2)), 1)))
        self._refresh = WhenShown(self, self._work_out)
        state.view.watch(self._refresh.request, OTHER)

    def offer_controls_of(self, measure: str) -> None:
        self._measure = measure
        self.steps.setEnabled(measure == "association")
        self.use_ap.setEnabled(measure in ("association", "similar"))
        self.use_ap.setChecked(self._state.settings.weighting != "plain")

    def explain(self, cue: str, word: str) -> None:
        self._cue, self._word = cue, word
        self._refresh.request()

    def _switch_ap(self, on: bool) -> None:
        state = self._state
        if not on:
            state.view[WEIGHTING_WITH_AP] = state.settings.weighting
        state.change_settings(weighting=state.view[WEIGHTING_WITH_AP] if on else "plain")

    def _work_out(self) -> None:
        analysis, cue, word = self._state.analysis, self._cue, self._word
        assert analysis
        index, other = analysis.corpus.index, self.other.text().strip() or word or cue
        how = self._measure, self.steps.value(), analysis.settings.decay

        def lines(progress: Progress) -> list[Line]:
            if cue not in index or word not in index:
                return []
            return explain(analysis.built_model(progress), index[cue], index[word], *how)

        title = tr("Similarity of {first} and {second}", first=cue, second=other)
        self.curve_title.setText(title)
        self.curve.caption = Caption(title, tr("The cosine of the two meanings after t steps"))
        self._explaining.start(lines, self._show_lines)
        self._plotting.start(
            lambda progress: similarity(analysis, cue, other, CURVE_STEPS, progress),
            self._show_curve,
            lambda error: self.curve.show_message(tr(error.message)),
        )

    def _show_lines(self, lines: list[Line]) -> None:
        heading = f"{self._cue} → {self._word}" if lines else ""
        self.working.show_steps(heading, [(tr(line.label), line.worked) for line in lines])

    def _show_curve(self, rows: list[SimilarityRow]) -> None:
        curve = Curve("", [row.steps for row in rows], [row.similarity for row in rows])
        self.curve.show_curves([curve])
