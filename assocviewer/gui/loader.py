"""Opening and extending a corpus in the background. After any failure the open one stays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.texts import Selection
from assocviewer.base.cache import Cache
from assocviewer.base.files import cache_folder
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.base.sources import Source, is_task
from assocviewer.gui.language import tr
from assocviewer.gui.state import State
from assocviewer.project import Project
from assocviewer.reading import AmbiguousTable, FileOptions, bytes_of, needs_encoding
from assocviewer.workspace import MissingSources, Plan, attach, claimed_plan, plan_for, project_plan

PREVIEW_BYTES = 4_000
MakePlan = Callable[[Progress], Plan]


class Loader(QObject):
    leaving = Signal()
    """Another corpus is about to be shown."""
    opened = Signal()
    table_unclear = Signal(object, object)
    """The `AmbiguousTable`, and a function that goes on with the `FileOptions` chosen."""
    encoding_unclear = Signal(object, object, object)
    """The error, the file's first bytes, and a function that goes on with the encoding chosen."""
    sources_missing = Signal(object)
    project_offered = Signal(object)
    """Another text at these paths had a project. With a function that takes that project up."""
    task_given = Signal(object)
    _warned = Signal(object)
    """From any thread."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, self._cache = state, Cache(cache_folder())
        self._located: dict[Path, Path] = {}
        self.jobs = state.new_jobs()
        self._warned.connect(state.refused)

    def open(self, paths: Sequence[Source], then: Callable[[], None] = lambda: None) -> None:
        if len(paths) == 1 and is_task(paths[0]):
            self.task_given.emit(Path(paths[0]))
            return
        self._state.save()
        self._located = {}
        self._start(lambda progress: plan_for(paths, progress, self._cache, remembered=True), then)

    def paths_on_show(self) -> Sequence[Source]:
        """What to open to get back here: the project, unless a copy or a part of it is open."""
        analysis, project = self._state.analysis, self._state.project
        if not (analysis and project):
            return []
        sources = analysis.texts.selection.sources
        return [project.path] if project.has_sources(sources) else sources

    def relocate(self, project: Path, missing: Path, found: Path) -> None:
        """If more sources are missing, they are asked for in turn."""
        located = self._located = self._located | {missing: found}
        self._start(lambda progress: project_plan(project, located, progress, self._cache))

    def add(self, paths: Sequence[Source]) -> None:
        assert self._state.project
        sources = [*self._state.project.sources, *paths]
        self._change_selection(lambda old, progress: old.adding(paths, progress), sources)

    def reread(self, **changes: Any) -> None:
        """Read the sources again as they now are, with other `options` or `tokenizer`."""
        self._change_selection(lambda old, progress: replace(old.adding([], progress), **changes))

    def _change_selection(
        self,
        change: Callable[[Selection, Progress], Selection],
        sources: Sequence[Source] | None = None,
    ) -> None:
        analysis, project = self._state.analysis, self._state.project
        assert analysis and project
        old, path = analysis.texts.selection, project.path
        self._start(
            lambda progress: Plan(change(old, progress), analysis.settings, path, analysis, sources)
        )

    def _start(self, make_plan: MakePlan, then: Callable[[], None] = lambda: None) -> None:
        planned: list[Plan] = []

        def work(progress: Progress) -> tuple[Analysis, list[Message]]:
            planned.append(make_plan(progress))
            analysis, notices = planned[0].run_leniently(progress, self._cache)
            return analysis.warmed_up(progress), notices

        self.jobs.start(
            work,
            lambda loaded: self._adopt(*loaded, planned[0], then),
            lambda error: self._failed(error, planned, then),
        )

    def _adopt(
        self, analysis: Analysis, notices: list[Message], plan: Plan, then: Callable[[], None]
    ) -> None:
        state = self._state
        is_open = state.project is not None and (plan.earlier or plan.project == state.project.path)
        # Settings may have been changed while the load ran.
        wanted = state.settings if is_open and not notices else None

        def show(project: Project, news: list[Message]) -> None:
            self.leaving.emit()
            state.adopt(analysis, project)
            if wanted:
                state.change_settings(**vars(wanted))
            self.opened.emit()
            for notice in news:
                state.noticed.emit(tr(notice))
            for notice in notices:
                self._warn(notice)
            if offered := plan.offered:
                selection = analysis.texts.selection
                self.project_offered.emit(
                    lambda: self._start(lambda _: claimed_plan(offered, selection))
                )
            then()

        if is_open:
            state.save()  # No write may be under way while the project is brought up to date.
            # At once, since a Cancel in between would leave the window at odds with its project.
            show(*attach(analysis, plan, state.project, self._warn))
        else:
            # Making a project waits for the disk several times.
            self.jobs.start(lambda _: attach(analysis, plan, None, self._warn), lambda a: show(*a))

    def _warn(self, message: Message) -> None:
        self._warned.emit(InputError("{reason}", reason=message))

    def _failed(self, error: InputError, planned: list[Plan], then: Callable[[], None]) -> None:
        def go_on(selection: Selection) -> None:
            self._start(lambda _: replace(planned[0], selection=selection), then)

        reason = error.message.values.get("reason")
        if isinstance(error, AmbiguousTable):
            selection, name = planned[0].selection, error.name
            self.table_unclear.emit(error, lambda own: go_on(with_columns(selection, name, own)))
        elif planned and isinstance(reason, Message) and needs_encoding(reason):
            self._ask_for_encoding(error, planned[0].selection, go_on)
        elif isinstance(error, MissingSources):
            self.sources_missing.emit(error)
        else:
            self._state.refused.emit(error)

    def _ask_for_encoding(
        self, error: InputError, selection: Selection, go_on: Callable[[Selection], None]
    ) -> None:
        """No file could be read. Where there are several, the choice holds for them all."""
        name, options = error.message.values["name"], selection.options

        def chosen(encoding: str) -> None:
            if "count" in error.message.values:
                every = options.detecting_encodings()
                common = replace(every.common, encoding=encoding)
                go_on(replace(selection, options=replace(every, common=common)))
            else:
                own = replace(options.by_file.get(name, FileOptions()), encoding=encoding)
                go_on(selection.with_file_options(name, own))

        self.jobs.start(
            lambda _: bytes_of(selection.file_holding(name), name)[:PREVIEW_BYTES],
            lambda start: self.encoding_unclear.emit(error, start, chosen),
        )


def with_columns(selection: Selection, name: str, chosen: FileOptions) -> Selection:
    """With a table's sheet, header and columns as chosen, and its other choices as they were."""
    own = selection.options.by_file.get(name, FileOptions())
    chosen = replace(chosen, encoding=own.encoding, without=own.without)
    return selection.with_file_options(name, chosen)
