"""What one window shows. Panes talk to each other only through this."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from assocviewer import workspace
from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.settings import Settings
from assocviewer.base.bundled import first_view
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Progress
from assocviewer.gui.jobs import Jobs
from assocviewer.gui.view import WORD, View
from assocviewer.project import Project
from assocviewer.text.concordance import Hits
from assocviewer.text.rules import Rules

Item = TypeVar("Item")
HISTORY_LENGTH = 200
AUTOSAVE_MILLISECONDS = 500


@dataclass(frozen=True)
class Evidence:
    """Sentences for the concordance to show: a query's, or else those that `find` gives."""

    query: str
    near: str = ""
    find: Callable[[], Hits] | None = None
    """Called off the GUI thread."""
    caption: str = ""
    """Says in words what `find` gives."""


@dataclass(frozen=True)
class Request:
    """Something that one part of the window asks of a pane, which it may not import."""

    pane: ClassVar[str]


@dataclass(frozen=True)
class SynonymsOf(Request):
    pane = "pairs"
    word: str


@dataclass(frozen=True)
class NewCode(Request):
    pane = "overview"
    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class ContextOf(Request):
    pane = "context"
    text: str


class History(Generic[Item]):
    """A list to step back and forth in, as a browser's is."""

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._at = -1

    @property
    def current(self) -> Item | None:
        return self._items[self._at] if self._items else None

    def visit(self, item: Item) -> None:
        if item != self.current:
            self._items = [*self._items[: self._at + 1], item][-HISTORY_LENGTH:]
            self._at = len(self._items) - 1

    def amend(self, item: Item) -> None:
        self._items[self._at] = item

    def can_step(self, direction: int) -> bool:
        return 0 <= self._at + direction < len(self._items)

    def step(self, direction: int) -> Item:
        if self.can_step(direction):
            self._at += direction
        return self._items[self._at]


class State(QObject):
    """Words are held as text, since their numbers change with the rules."""

    project_closing = Signal()
    """Whatever was made for the open project, such as a dialog, must go."""
    project_changed = Signal()
    """Another project is open. `analysis_changed` follows."""
    analysis_changed = Signal()
    """Any setting or the text changed. `has_model_of` tells whether the model did."""
    word_changed = Signal()
    sight_changed = Signal()
    evidence_changed = Signal(object)
    asked = Signal(object)
    word_hidden = Signal(str)
    """Comes at once, before the model is built again."""
    noticed = Signal(str)
    """A line for the status bar."""
    refused = Signal(object)
    """An `InputError` to show in a dialog."""
    jobs_added = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.analysis: Analysis | None = None
        self.project: Project | None = None
        self.view = View(self)
        self.words: History[str] = History()
        self.words_in_sight: list[str] = []
        """Those of the word list, one of which may well be chosen next."""
        self.changes: History[Settings] = History()
        self.jobs: list[Jobs] = []
        self._wanted: Settings | None = None
        self._building = self.new_jobs()
        self._building.cancelled.connect(self._abandon_change)
        self._autosave = QTimer(self, singleShot=True, interval=AUTOSAVE_MILLISECONDS)
        self._autosave.timeout.connect(self._save_in_background)
        self._saving = Jobs(self)  # Not among `jobs`: it is never shown, and cannot be cancelled.
        self._saving.refused.connect(self.refused)
        self.view.changed.connect(self._save_soon)

    @property
    def word(self) -> str | None:
        return self.words.current

    @property
    def settings(self) -> Settings:
        """As last asked for. The analysis may still be catching up."""
        assert self.analysis
        return self._wanted or self.analysis.settings

    @property
    def is_idle(self) -> bool:
        return not any(jobs.is_busy for jobs in self.jobs)

    def new_jobs(self, owner: QObject | None = None) -> Jobs:
        """Jobs whose progress and Cancel appear in the status bar, and that end with the window.

        With an `owner`, such as a dialog, they end when that is destroyed.
        """
        jobs = Jobs(self)
        jobs.refused.connect(self.refused)
        if owner:
            owner.destroyed.connect(jobs.retire)
        self.jobs.append(jobs)
        self.jobs_added.emit(jobs)
        return jobs

    def adopt(self, analysis: Analysis, project: Project) -> None:
        """Show a newly loaded analysis. With the project that is open, the view is kept."""
        if project is self.project:
            self._building.cancel()
            self.changes.visit(analysis.settings)
            self._changed(analysis)
            return
        if self.project:
            self.project_closing.emit()
        self._close_project()
        self._building.cancel()
        self.analysis, self.project = analysis, project
        stored = workspace.stored_view(project)
        view = first_view(analysis.title) if stored is None else stored
        self.words, self.changes = History(), History()
        self.words.visit(analysis.nearest_visible(str(view.get(WORD.name, ""))))
        self.changes.visit(analysis.settings)
        self.view.restore(view)
        for signal in (self.project_changed, self.analysis_changed, self.word_changed):
            signal.emit()

    def choose(self, word: str) -> None:
        self.words.visit(word)
        self._announce_word()

    def bring_into_sight(self, words: list[str]) -> None:
        self.words_in_sight = words
        self.sight_changed.emit()

    def step_through_words(self, direction: int) -> None:
        if self.words.can_step(direction):
            self.words.step(direction)
            self._announce_word()

    def show_sentences(
        self, query: str, near: str = "", find: Callable[[], Hits] | None = None, caption: str = ""
    ) -> None:
        self.evidence_changed.emit(Evidence(query, near, find, caption))

    def ask(self, request: Request) -> None:
        """Bring the request's pane to the front, and have it answer."""
        self.asked.emit(request)

    def change_settings(self, **changes: Any) -> None:
        """Change fields of the settings, or name a `preset`. It can be undone."""
        settings = self.settings.changed(**changes)
        self.changes.visit(settings)
        self._apply(settings)

    def tune(self, **changes: Any) -> None:
        """The same for a slider, whose every move should not be a step to undo."""
        settings = self.settings.changed(**changes)
        self.changes.amend(settings)
        self._apply(settings)

    def change_rules(self, rules: Rules) -> None:
        self.change_settings(rules=rules)

    def hide_word(self, word: str) -> None:
        assert self.analysis
        self.word_hidden.emit(word)
        self.change_rules(self.settings.rules.hiding([self.analysis.corpus.rule_name(word)]))

    def step_through_changes(self, direction: int) -> None:
        """Undo (-1) or redo (+1) a change of settings or rules."""
        if self.changes.can_step(direction):
            self._apply(self.changes.step(direction))

    def save(self) -> None:
        self._autosave.stop()
        self._saving.cancel_and_wait()
        if self.project and self.analysis:
            try:
                workspace.save(self.project, self.settings, self.view.values)
            except InputError as error:
                self.refused.emit(error)

    def close(self) -> None:
        for jobs in self.jobs:
            jobs.close()
        self._close_project()

    def _apply(self, settings: Settings) -> None:
        analysis, before, word = self.analysis, self.settings, self.word or ""
        assert analysis
        if settings == before:
            return
        self._wanted = settings

        def work(progress: Progress) -> Analysis:
            changed = analysis.with_settings(settings, progress)
            return (
                changed if changed.corpus is analysis.corpus else changed.warmed_up(progress, word)
            )

        self._building.start(work, self._changed, self._failed)

    def _changed(self, analysis: Analysis) -> None:
        self.analysis, self._wanted = analysis, None
        self.changes.amend(analysis.settings)  # New words may have adjusted the rules.
        word = analysis.nearest_visible(self.word or "")
        is_other = word != self.word
        self.words.visit(word)
        self.analysis_changed.emit()
        if is_other:
            self._announce_word()
        self._save_soon()

    def _failed(self, error: InputError) -> None:
        self._abandon_change()
        self.refused.emit(error)

    def _abandon_change(self) -> None:
        assert self.analysis
        self._wanted = None
        while self.changes.current != self.analysis.settings and self.changes.can_step(-1):
            self.changes.step(-1)
        self.analysis_changed.emit()

    def _announce_word(self) -> None:
        assert self.word is not None
        self.view[WORD] = self.word
        self.word_changed.emit()
        self.show_sentences(self.word)

    def _save_soon(self) -> None:
        self._autosave.start()

    def _save_in_background(self) -> None:
        """A busy disk takes several frames over a write, and a network drive may take seconds."""
        if (project := self.project) and self.analysis:
            settings, view = self.settings, deepcopy(self.view.values)
            self._saving.start(lambda _: workspace.save(project, settings, view), lambda _: None)

    def _close_project(self) -> None:
        self.save()
        if self.project:
            self.project.close()
        self.project = None
