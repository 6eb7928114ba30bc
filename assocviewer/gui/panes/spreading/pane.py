"""The controls round the graph, and what is said about a chosen node."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeyEvent

from assocviewer.analysis.meaning import walking_model
from assocviewer.analysis.method import model_sentences
from assocviewer.analysis.overview import spread_senses, spread_themes
from assocviewer.analysis.stages import Stages
from assocviewer.association.spreading import spread
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table, write_graphml
from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.graph import Pins
from assocviewer.gui.language import tr
from assocviewer.gui.pane import Export, Pane, WhenShown
from assocviewer.gui.panes.spreading.chart import Coloring, Picture, SpreadChart, by_distance
from assocviewer.gui.panes.spreading.player import Camera, Player, write_film
from assocviewer.gui.state import State
from assocviewer.gui.view import ALL_WORDS, Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.formula import Formula
from assocviewer.gui.widgets.saving import save_in_background
from assocviewer.gui.widgets.word_menu import offer_word_menu
from assocviewer.text.lookup import comma_separated, find_word

ALSO = Key("spreading.also", "")
NODES = Key("spreading.nodes", 40)
STEPS = Key("spreading.steps", 5)
SPEED = Key("spreading.speed", 1.0)
TIME = Key("spreading.time", -1.0)
"""Negative until the animation has first been played."""
COLORING = Key("spreading.coloring", "distance")
TARGET = Key("spreading.target", "")
MOST_NODES, MOST_STEPS = 300, 30


class SpreadingPane(Pane):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._jobs, view = state.new_jobs(), state.view
        self._analysis: Stages | None = None
        self._shown_for: object = None
        self.title = ui.label(role="title")
        self.title.setMaximumWidth(280)
        self.others = bound(ui.line_edit(tr("Also start from")), view, ALSO)
        nodes = ui.spin(tr("Words in the graph"), 2, MOST_NODES, tr("Words: "))
        self.nodes = bound(nodes, view, NODES)
        steps = ui.spin(tr("The last step"), 1, MOST_STEPS, tr("Steps: "))
        self.steps = bound(steps, view, STEPS)
        self.graph, self.player = SpreadChart(), Player()
        self.player.speed.setCurrentIndex(1)
        bound(self.player.speed, view, SPEED)
        colorings = [
            ("distance", tr("Colour by distance")),
            ("theme", tr("Colour by theme")),
            ("sense", tr("Colour by sense")),
        ]
        self.coloring = bound(ui.combo(tr("Colour"), colorings), view, COLORING)
        self.setFocusProxy(self.graph)
        heading = ui.row(self.title, (self.others, 1), self.nodes, self.steps, self.coloring)
        foot = ui.row((self.player, 1), self.graph.buttons())
        self.setLayout(ui.column(heading, (self.graph, 1), foot, spacing=0))
        self.setContentsMargins(12, 6, 12, 6)

        self.player.moved.connect(self._show_time)
        self.player.stopped.connect(self._remember_time)
        self.graph.selected.connect(self._select)
        self.graph.edge_selected.connect(lambda a, b: self._show_path([a, b]))
        self.graph.ground_selected.connect(self._clear_path)
        self.graph.followed.connect(state.choose)
        self.graph.pins_changed.connect(self._remember_pins)
        offer_word_menu(self.graph, state)
        self._refresh = WhenShown(self, self._spread)
        state.analysis_changed.connect(self._refresh.request)
        state.word_changed.connect(self._refresh.request)
        view.watch(self._refresh.request, ALSO, NODES, STEPS, COLORING, ALL_WORDS)
        view.watch(self._follow_time, TIME)
        view.watch(self._follow_target, TARGET)

    def explanation(self) -> list[str | Formula]:
        paragraphs: list[str | Formula] = [
            tr(
                "Imagine a reader who starts at “{word}” and hops again and again to an associate, "
                "chosen by its association probability. A word's activation is the share of the "
                "first t hops that land on it, and a larger circle means more.",
                word=self.state.word,
            ),
            tr(
                "The first step lights up the start's own associates. Each later step lights up "
                "strong associates of the newest words, which the start reaches only through "
                "others. The walk itself goes through every word, shown or not."
            ),
        ]
        if (picture := self.graph.picture) and len(picture.words) > 1:
            node = (
                self.graph.path[-1]
                if self.graph.path
                else picture.spread.seeds % len(picture.words)
            )
            time = min(max(round(self.player.time), 1), picture.end - 1)
            formula = Formula(
                "σ_t = [[A·w + γ·A^2·w + … + γ^{t−1}·A^t·w // 1 + γ + … + γ^{t−1}]]",
                "t = $time, γ = $decay:  σ_$time($word) = $value",
                time=time,
                decay=f"{self.state.settings.decay:.3g}",
                word=picture.words[node],
                value=ui.number_text(picture.frames[time, node]),
            )
            paragraphs.append(formula)
        symbols = tr(
            "Here σ is the activation, w the start, A the association probabilities, and γ the "
            "weight of each step against the one before. In the long run a walk forgets where it "
            "began: that limit is called σ*."
        )
        return [*paragraphs, symbols]

    def method(self) -> list[Message]:
        if (picture := self.graph.picture) is None:
            return []
        sentence = Message(
            "Activation was spread from {words} for {steps} steps, each weighted by {decay:.3g} "
            "against the one before, after Mochihashi and Matsumoto. The graph shows {count} "
            "words: the strongest associates, and for each later step strong associates of the "
            "words that the step before added.",
            words=picture.start,
            steps=picture.end - 1,
            decay=self.state.settings.decay,
            count=len(picture.words),
        )
        assert self.state.analysis
        return [*model_sentences(self.state.analysis), sentence]

    def table(self) -> Table | None:
        if (picture := self.graph.picture) is None:
            return None
        columns = ["word", *(f"t={time}" for time in range(picture.end)), "limit"]
        frames = picture.frames.T.tolist()
        return Table(columns, [[w, *row] for w, row in zip(picture.words, frames, strict=True)])

    def exports(self) -> list[Export]:
        if (picture := self.graph.picture) is None:
            return []

        def save_graph(path: Path) -> None:
            write_graphml(picture.spread.graph(), path, replace=True)

        film_types = {".gif": "GIF", ".zip": tr("Numbered frames")}
        return [
            Export(tr("Graph as GraphML…"), {".graphml": "GraphML"}, save_graph),
            Export(tr("Animation…"), film_types, self._save_film),
        ]

    def step(self, direction: int) -> None:
        self.player.step(direction)

    def _save_film(self, path: Path) -> None:
        def save(frames: list[QImage]) -> None:
            save_in_background(self.state, path, partial(write_film, frames, path))

        Camera(self.graph, save)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.player.toggle()
        else:
            event.ignore()

    def _remember_pins(self) -> None:
        if self.graph.picture:
            self.state.view[_pins_key(self.graph.picture)] = dict(self.graph.pins)

    def _spread(self) -> None:
        analysis, word = self.state.analysis, self.state.word
        assert analysis and word
        texts = [word, *comma_separated(self.others.text())]
        how = self.steps.value(), analysis.settings.decay, self.nodes.value()
        coloring, all_words = self.state.view[COLORING], self.state.view[ALL_WORDS]
        wanted = texts, how, coloring, all_words, analysis.settings.codes, analysis.settings.senses
        if analysis.has_model_of(self._analysis) and wanted == self._shown_for:
            return
        self._analysis, self._shown_for = analysis, wanted
        self.title.setText(word)

        def work(progress: Progress) -> tuple[Picture, Coloring]:
            corpus, model = analysis.corpus, walking_model(analysis, progress)
            seeds = [find_word(corpus, text) for text in texts]
            found = spread(model, seeds, *how, None if all_words else corpus.content)
            if grouped := {"theme": spread_themes, "sense": spread_senses}.get(coloring):
                return Picture.of(found), Coloring(*grouped(analysis, found, progress))
            return Picture.of(found), by_distance(found)

        self._jobs.start(work, lambda result: self._show(*result), self._show_problem)

    def _show(self, picture: Picture, coloring: Coloring) -> None:
        if len(picture.words) == picture.spread.seeds == 1:
            self.graph.picture = None
            self.graph.show_message(
                tr("“{word}” has no neighbours. Choose another word.", word=picture.words[0])
            )
            return
        self.graph.show_picture(picture, coloring, self.state.view[_pins_key(picture)])
        self.graph.caption = Caption(
            tr("Activation spreading from {words}", words=picture.start),
            tr("A larger circle has more activation. Lines join strong associates."),
        )
        self.player.set_end(picture.end)
        time = self.state.view[TIME]
        self.player.jump(time)
        if time < 0:
            self.state.view[TIME] = picture.end - 1.0
        self._follow_target()

    def _show_problem(self, error: InputError) -> None:
        show = self.graph.show_note if self.graph.picture else self.graph.show_message
        show(tr(error.message))

    def _follow_time(self) -> None:
        if self.graph.picture and 0 <= self.state.view[TIME] != self.player.time:
            self.player.run_to(self.state.view[TIME])

    def _follow_target(self) -> None:
        if (picture := self.graph.picture) and self.state.view[TARGET] in picture.words:
            self._select(picture.words.index(self.state.view[TARGET]))

    def _remember_time(self) -> None:
        if self.graph.picture:
            self.state.view[TIME] = self.player.time

    def _show_time(self, time: float) -> None:
        self.graph.set_time(time)
        self.player.caption.setText(self.graph.time_text())

    def _select(self, node: int) -> None:
        assert self.graph.picture
        self._show_path(self.graph.picture.spread.strongest_path(node))

    def _clear_path(self) -> None:
        self.graph.show_path([])
        self.graph.show_note("")

    def _show_path(self, path: list[int]) -> None:
        picture = self.graph.picture
        assert picture
        self.graph.show_path(path)
        words = [picture.words[node] for node in path]
        chance = ui.number_text(picture.spread.path_probability(path))
        self.graph.show_note(
            tr("{path}, with probability {chance}", path=" → ".join(words), chance=chance)
        )
        self.state.show_sentences(words[-1], near=words[-2] if len(words) > 1 else "")


def _pins_key(picture: Picture) -> Key[Pins]:
    """Each set of starting words has pins of its own."""
    return Key("spreading.pins." + "\t".join(picture.words[: picture.spread.seeds]), {})
