"""The text box, λ, and four views of the context."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from assocviewer.analysis.context_views import Reading, problems, read_typed
from assocviewer.analysis.settings import LIMITS
from assocviewer.export import Table
from assocviewer.gui.language import tr
from assocviewer.gui.panes.context.chips import Chips
from assocviewer.gui.panes.context.pages import (
    UPDATE_NAMES,
    MeaningPage,
    PassagesPage,
    StepsPage,
    UpdatesPage,
)
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.binding import bound
from assocviewer.gui.widgets.when_shown import WhenShown

RATE_TICKS = 100


class ContextPane(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._jobs = state, state.new_jobs()
        self._place: int | None = None
        """The chosen word's place, or None to follow the end of the text."""
        self._words: list[int] = []
        self._is_updating = False

        # Pre-edit text fires no textChanged, and Enter does nothing, so an IME is safe.
        text = ui.line_edit(tr("Type some words, with or without spaces"))
        self.text = bound(text, state.view, "context.text", "")
        self.chips = Chips()
        self.rate = ui.slider(tr("Context sensitivity λ"), RATE_TICKS, 5)
        self.rate_text = ui.label()
        self.steps = ui.spin(tr("Steps of association"), *LIMITS["steps"], "t = ")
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
        bound(self.tabs, state.view, "context.page", 0)
        self.setFocusProxy(self.text)
        self._lay_out()
        self._connect()

    def explanation(self) -> list[str]:
        settings = self._state.settings
        return [
            tr(
                "The context c is a weight for every word, even at first. Each typed word's "
                "meaning σ is multiplied by c, so what fits the context grows and the rest fades. "
                "The context then moves part of the way, λ, towards that."
            ),
            f"s = σ_{settings.steps}(w) ⊙ c / Σ (σ_{settings.steps}(w) ⊙ c)\n"
            f"c ← {settings.rate:.2g}·s + {1 - settings.rate:.2g}·c",
            *self._worked_example(),
            tr(
                "That is the product update, in which order matters. The average adds the "
                "meanings up and ignores their order. The blend is steadier than the first and "
                "sharper than the second."
            ),
            f"s ∝ σ_{settings.steps}(w) ⊙ (1 + c/σ*)^(1.5λ),  λ = {settings.rate:.2g}\n"
            + tr("c is a running mean of s, in which older words count for less."),
        ]

    def table(self) -> Table | None:
        return self.pages[self.tabs.currentIndex()].table() if self._words else None

    def step(self, direction: int) -> None:
        self.chips.setCurrentRow(
            min(max(self.chips.currentRow() + direction, 0), self.chips.count() - 1)
        )

    def _worked_example(self) -> list[str]:
        analysis = self._state.analysis
        if not (analysis and self._words):
            return []
        trace = analysis.trace(self._words, "product")
        word, after = analysis.ranked(trace.contexts[-1], 1)[0]
        at = analysis.corpus.index[word]
        fit, names = trace.meaning_in_context(len(self._words) - 1)[at], analysis.corpus.words
        return [
            tr("After “{typed}”, for “{word}”:", typed=names[self._words[-1]], word=word)
            + f"\ns = {ui.number_text(fit)},  c = {ui.number_text(after)}"
        ]

    def _lay_out(self) -> None:
        reverse = ui.icon_button("reverse", tr("Reverse the order"), self.chips.reverse)
        self.setLayout(
            ui.column(
                ui.row((self.text, 4), self.rate_text, (self.rate, 1), self.steps),
                ui.row((self.chips, 1), reverse),
                ui.row(self.tabs, (self.problem, 1), self.update_choice),
                (self._stack, 1),
                margin=12,
                spacing=3,
            )
        )

    def _connect(self) -> None:
        state, self._refresh = self._state, WhenShown(self, self._compute)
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
        self._follow_settings()

    def _tune(self, **changes: object) -> None:
        if not self._is_updating:
            self._state.tune(**changes)

    def _follow_settings(self) -> None:
        settings, self._is_updating = self._state.settings, True
        self.rate.setValue(round(settings.rate * RATE_TICKS))
        self.rate_text.setText(f"λ = {settings.rate:.2f}")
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
        analysis, wanted = self._state.analysis, self._place
        assert analysis
        text, page = self.text.text(), self.pages[self.tabs.currentIndex()]
        self.update_choice.setVisible(page is not self.pages[0])
        query = page.query(analysis)

        def work(_: object) -> Callable[[], None]:
            reading = read_typed(analysis, text)
            last = len(reading.texts) - 1
            place = last if wanted is None else min(wanted, last)
            words = reading.up_to(place)
            draw = query(words) if words else partial(page.show_message, self._invitation())
            found = {at: tr(reason) for at, reason in problems(analysis, reading, place).items()}
            return partial(self._show, reading, place, found, draw)

        self._jobs.start(work, lambda show: show())

    def _invitation(self) -> str:
        return tr("Type a few words of the corpus above, such as “{word}”.", word=self._state.word)

    def _show(
        self, reading: Reading, place: int, found: dict[int, str], draw: Callable[[], None]
    ) -> None:
        self._words, self._is_updating = reading.up_to(place), True
        self.chips.show_words(reading.texts, found, place)
        self._is_updating = False
        self.problem.setText(found.get(place, ""))
        self.problem.setToolTip(ui.plain_tip(self.problem.text()) if place in found else "")
        draw()
