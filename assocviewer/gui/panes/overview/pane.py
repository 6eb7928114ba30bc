"""The themes beside the map or the documents, and what is said about the chosen one."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QStackedWidget, QTabBar

from assocviewer.analysis import overview
from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.documents import coding_table
from assocviewer.analysis.overview import ThemeRow, Topic
from assocviewer.base.arrays import Floats, Ints
from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.export import Table, write_graphml
from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.graph import Network, Pins
from assocviewer.gui.language import comma_joined, tr
from assocviewer.gui.pane import Export, Pane, WhenShown
from assocviewer.gui.panes.overview.chart import MapChart
from assocviewer.gui.panes.overview.code_dialog import CodeDialog
from assocviewer.gui.panes.overview.documents import DocumentsPage
from assocviewer.gui.panes.overview.topic_list import TopicList, share_text
from assocviewer.gui.state import NewCode, Request, State
from assocviewer.gui.view import Key, bound
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import table_types
from assocviewer.gui.widgets.saving import save_table
from assocviewer.gui.widgets.word_menu import offer_word_menu
from assocviewer.themes.codes import Code
from assocviewer.themes.islands import Islands
from assocviewer.themes.word_map import WordMap, meetings

PAGE = Key("overview.page", 0)
"""The map, or the documents."""
TOPIC = Key("overview.topic", "")
"""The name of the chosen theme or code."""
PINS: Key[Pins] = Key("overview.pins", {})


@dataclass(frozen=True, eq=False)
class Survey:
    """All that the pane shows of one analysis."""

    analysis: Analysis
    topics: list[Topic]
    rows: list[ThemeRow]
    words: WordMap
    network: Network
    """Of the whole corpus, so the same for every subcorpus."""
    islands: Islands
    sizes: Floats

    @classmethod
    def of(cls, analysis: Analysis, progress: Progress) -> "Survey":
        whole, corpus = analysis.whole(), analysis.whole_corpus
        words, complete = overview.word_map(analysis, progress), overview.complete_map(whole)

        def sizes(frequency: Ints) -> Floats:
            return np.sqrt(frequency[words.words] / frequency[complete.words].max(initial=1))

        def lay_out() -> tuple[Network, Islands]:
            islands, names = overview.islands(whole), [corpus.words[w] for w in words.words]
            places, edges = (
                islands.places[corpus.visible[complete.words]],
                overview.word_map(whole).edges,
            )
            return Network(names, edges, places, sizes(corpus.frequency), words.themes), islands

        topics, rows = overview.topics(analysis, progress), overview.themes(analysis)
        laid_out = whole.kept("islands", lay_out, corpus)
        return cls(analysis, topics, rows, words, *laid_out, sizes(analysis.corpus.frequency))


class _TwoLines(QLabel):
    """Always as high, so that the map above holds still."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "muted")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()


class OverviewPane(Pane):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._jobs, view = state.new_jobs(), state.view
        self.survey: Survey | None = None
        self._owns_concordance = False
        """Whether the concordance is to follow the chosen topic when that is counted again."""
        self.topics, self.map, self.documents = TopicList(), MapChart(), DocumentsPage(state)
        self.tabs, self.pages = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self.words = ui.squeezable(ui.label(role="heading"))
        self.quotation = _TwoLines()
        notes = ui.row((self.words, 1), self.map.buttons()), self.quotation
        self.pages.addWidget(ui.holding(ui.column((self.map, 1), *notes, spacing=0)))
        self.pages.addWidget(self.documents)
        self.tabs.addTab(tr("Map"))
        self.tabs.addTab(tr("Document list"))
        self.tabs.currentChanged.connect(self.pages.setCurrentIndex)
        bound(self.tabs, view, PAGE)
        self.new = ui.button(tr("New code…"), lambda: self._write(Code(), None))
        self.edit = ui.button(tr("Edit…"), self._edit)
        self.remove = ui.icon_button(
            "close", tr("Remove this code, or restore the theme"), self._remove
        )
        side = ui.column(
            self.tabs,
            (self.topics, 1),
            ui.row(self.new, self.edit, self.remove, spacing=4),
            spacing=4,
        )
        self.setLayout(ui.row(side, (self.pages, 1), margin=8, spacing=10))
        self.setFocusProxy(self.topics)

        self.topics.currentRowChanged.connect(self._choose_topic)
        self.topics.itemClicked.connect(self._show_sentences)
        self.topics.itemActivated.connect(self._edit)
        self.map.theme_selected.connect(self.topics.choose_theme)
        self.map.selected.connect(self._choose_word)
        self.map.edge_selected.connect(self._show_meetings)
        self.map.pins_changed.connect(self._remember_pins)
        offer_word_menu(self.map, state)
        self._refresh = WhenShown(self, self._survey)
        state.analysis_changed.connect(self._refresh.request)
        state.word_changed.connect(self._mark_word)
        state.evidence_changed.connect(self._yield_concordance)
        view.watch(self._show_topics, TOPIC)

    def explanation(self) -> list[str]:
        return [
            tr(
                "The text is cut into passages of about a paragraph, and passages that use the "
                "same words form a theme. A theme's share is its part of the documents, and a long "
                "document is divided among the themes of its passages."
            ),
            tr(
                "On the map each theme is an island of the words that mark it. A larger circle is "
                "a commoner word, and a line joins words that often share a sentence. Where an "
                "island lies, and how large it is, are only a rough guide."
            ),
            tr(
                "A code counts the words that you give it, wherever they are. Make a new one, or "
                "edit a theme. A passage has one theme, but may have any number of codes."
            ),
        ]

    def method(self) -> list[Message]:
        return overview.theme_method(self.survey.analysis) if self.survey else []

    def table(self) -> Table | None:
        if self.survey is None:
            return None
        if self.pages.currentWidget() is self.documents and self.documents.listed:
            return Table(*coding_table(self.survey.analysis, self.documents.order))
        rows = [(name, ", ".join(words), *rest) for name, words, *rest in self.survey.rows]
        return Table(ThemeRow._fields, rows)

    def exports(self) -> list[Export]:
        if (survey := self.survey) is None:
            return []
        analysis, state = survey.analysis, self.state

        def save_documents(path: Path) -> None:
            save_table(state, Table(*coding_table(analysis, analysis.document_numbers)), path)

        def save_graph(path: Path) -> None:
            write_graphml(overview.map_graph(analysis), path, replace=True)

        return [
            Export(tr("Documents with themes and codes…"), table_types(), save_documents),
            Export(tr("Graph as GraphML…"), {".graphml": "GraphML"}, save_graph),
        ]

    def step(self, direction: int) -> None:
        if self.topics.count():
            self.topics.setCurrentRow((self.topics.currentRow() + direction) % self.topics.count())

    def answer(self, request: Request) -> None:
        if isinstance(request, NewCode):
            self._write(Code.of(request.name, request.words), None)

    def _survey(self) -> None:
        analysis = self.state.analysis
        assert analysis
        if self.survey is None or self.survey.analysis.texts is not analysis.texts:
            self.survey = None
            self.map.show_message(tr("Finding themes…"))
            self._show_topics()
        self._jobs.start(lambda progress: Survey.of(analysis, progress), self._show)

    def _show(self, survey: Survey) -> None:
        self.survey = survey
        if not survey.network.words:
            self.map.show_message(tr("There are no content words to map."))
        elif survey.network is not self.map.network or self.map.message:
            self.map.show_map(survey.network, survey.islands, self.state.view[PINS])
            self._mark_word()
        titles = {
            topic.number: share_text(topic.share) + f"  {topic.name}" * (topic.stored is not None)
            for topic in survey.topics
        }
        self.map.recount(survey.sizes, survey.words.edges, titles)
        shares = (
            tr("Each island is a theme, marked with its share of the text.")
            if _is_one_text(survey.analysis)
            else tr("Each island is a theme, marked with its share of the documents.")
        )
        self.map.caption = Caption(
            tr("Main words and themes"),
            tr("A larger circle is a commoner word. Lines join words that often share a sentence."),
            [shares] * bool(titles),
        )
        self._show_topics()
        if self._owns_concordance:
            self._show_sentences()

    def _show_topics(self) -> None:
        topics, rows = (self.survey.topics, self.survey.rows) if self.survey else ([], [])
        chosen, shown = self.state.view[TOPIC], self.topics.topic
        if topics is not self.topics.topics or chosen != (shown.name if shown else ""):
            self.topics.show_topics(topics, [row.example for row in rows], chosen)
        topic = self.topics.topic
        self.edit.setEnabled(topic is not None)
        self.remove.setEnabled(topic is not None and topic.stored is not None)
        self.documents.show_topic(self.survey.analysis if self.survey else None, topic)
        if topic is None or self.survey is None:
            self.map.pick_out(-1, None)
            self.words.setText(self._summary())
            self.quotation.setText(
                tr("Click an island, a word or a line for its sentences. Scroll to see more words.")
                if self.map.islands.coasts
                else tr(
                    "Click a word or a line for its sentences, or count a subject with New code."
                )
            )
            return
        network = self.survey.network
        picked = (network.groups == topic.number) | np.isin(network.words, topic.words)
        self.map.pick_out(topic.number, picked)
        self.words.setText(comma_joined(topic.words))
        example = rows[topics.index(topic)].example
        self.quotation.setText(
            tr("“{text}”", text=example) if example else tr("No sentence here has it.")
        )

    def _summary(self) -> str:
        if self.survey is None:
            return ""
        analysis = self.survey.analysis
        if not (count := len(overview.found_themes(analysis))):
            return tr("There is too little text to find themes in.")
        if analysis.settings.where:
            return tr(
                "The whole corpus's {count} themes, with their shares of the filtered documents",
                count=count,
            )
        if _is_one_text(analysis):
            return tr("{count} themes, each with its share of the text", count=count)
        return tr("{count} themes, each with its share of the documents", count=count)

    def _choose_topic(self) -> None:
        topic = self.topics.topic
        self.state.view[TOPIC] = topic.name if topic else ""
        self.map.show_path([])
        self._show_sentences()

    def _show_sentences(self) -> None:
        if (topic := self.topics.topic) and self.survey:
            analysis = self.survey.analysis
            caption = (
                tr("Uses of the code “{name}”", name=topic.name)
                if topic.is_counted_by_rules
                else tr("One line for each passage of the theme “{name}”", name=topic.name)
            )
            self.state.show_sentences(
                topic.name, find=lambda: overview.topic_hits(analysis, topic), caption=caption
            )
            self._owns_concordance = True

    def _yield_concordance(self) -> None:
        self._owns_concordance = False

    def _choose_word(self, node: int) -> None:
        assert self.map.network
        self.state.choose(self.map.network.words[node])
        self.map.show_path([node])

    def _mark_word(self) -> None:
        words = self.map.network.words if self.map.network else []
        self.map.show_path([words.index(self.state.word)] if self.state.word in words else [])

    def _show_meetings(self, *nodes: int) -> None:
        if self.survey is None:
            return
        corpus, (a, b) = self.survey.analysis.corpus, self.survey.words.words[list(nodes)].tolist()
        word, other = corpus.words[a], corpus.words[b]
        caption = tr("Sentences with both “{word}” and “{other}”", word=word, other=other)
        self.map.show_path(list(nodes))
        self.state.show_sentences(word, other, lambda: meetings(corpus, a, b), caption)

    def _remember_pins(self) -> None:
        self.state.view[PINS] = dict(self.map.pins)

    def _edit(self) -> None:
        if topic := self.topics.topic:
            self._write(topic.code, topic.stored)

    def _write(self, code: Code, stored: Code | None) -> None:
        """Let the user edit a code, which then takes the place of the stored one, if any."""

        def keep(written: Code) -> None:
            codes = list(self.state.settings.codes)
            place = codes.index(stored) if stored in codes else len(codes)
            codes[place : place + 1] = [written]
            self.state.view[TOPIC], self._owns_concordance = written.name, True
            self.state.change_settings(codes=tuple(codes))

        codes = *(topic.code for topic in self.topics.topics), *self.state.settings.codes
        names = {each.name for each in codes}
        taken = names - {code.name} if stored or code.theme else names
        CodeDialog(self, self.state, code, taken, keep).open()

    def _remove(self) -> None:
        if (topic := self.topics.topic) and topic.stored:
            others = (code for code in self.state.settings.codes if code != topic.stored)
            self.state.change_settings(codes=tuple(others))
            self.state.noticed.emit(tr("Removed “{name}”. Undo brings it back.", name=topic.name))


def _is_one_text(analysis: Analysis) -> bool:
    return len(analysis.corpus.tokens.document_names) == 1
