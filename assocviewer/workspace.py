"""Which project belongs to which corpus.

A corpus opens the project that was last used with the same content, or else with the same paths
if it is still mostly the same text. Opening a copy or a part of a corpus borrows its project, whose
sources change only when the user adds or locates some. A window writes only what it changed.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.fields import Condition, FieldError, FieldTable
from assocviewer.analysis.settings import Settings, check_choice
from assocviewer.analysis.texts import SPACES, Selection, read_texts, renamed_options, select
from assocviewer.base.cache import Cache
from assocviewer.base.files import cache_folder
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress, silent
from assocviewer.base.sources import Source, is_project, is_sample
from assocviewer.base.stored import from_json, merged, to_json
from assocviewer.project import Project, lost_project
from assocviewer.reading import ReadOptions
from assocviewer.reading.options import ADDED_STEPS
from assocviewer.reading.options import STEPS as READING_STEPS
from assocviewer.text.tokenizers import STANDARD
from assocviewer.text.wording import STEPS as WORDING_STEPS

SETTINGS, READING, VIEW = "settings", "reading", "view"
SKETCH, IDLE_TABLES = "project.sketch", "project.idle_tables"
UNDIVIDED = ("where", "senses.senses", "codes.theme", "tables.header", "tables.rows")
"""Settings that make sense only as one window has left them."""


class MissingSources(InputError):
    def __init__(self, project: Path, missing: list[Path]) -> None:
        super().__init__(
            "The project's corpus is no longer at {paths}.", paths=", ".join(map(str, missing))
        )
        self.project = project
        self.missing = missing


@dataclass(frozen=True)
class Plan:
    """What to read and with which settings, as a project has it or else by default."""

    selection: Selection
    settings: Settings
    project: Path | None = None
    earlier: Analysis | None = None
    """An analysis that this one may extend."""
    sources: Sequence[Source] | None = None
    """The project's new sources, where the user has changed them."""
    offered: Path | None = None
    """The project of another text that used to be at the same paths."""
    is_claimed: bool = False
    """The user took up that offer."""
    lost: Path | None = None
    """Where the corpus's project was, if it is there no longer."""
    idle_tables: Sequence[str] = ()
    """The tables of fields that, as the user has been told, fit no document."""

    def run(self, progress: Progress, cache: Cache) -> Analysis:
        if self.earlier is not None:
            return self.earlier.extended(self.selection, progress)
        return Analysis.of(self.selection, self.settings, cache, progress)

    def run_leniently(self, progress: Progress, cache: Cache) -> tuple[Analysis, list[Message]]:
        """Conditions and tables that the documents no longer fit must not lock the user out."""
        try:
            return self.run(progress, cache), []
        except FieldError:
            bare = replace(self, earlier=None, settings=self.settings.changed(where=(), tables=()))
        analysis, notices = bare.run(progress, cache), []
        for table in self.settings.tables:
            settings = analysis.settings.changed(tables=(*analysis.settings.tables, table))
            try:
                analysis = analysis.with_settings(settings, progress)
            except FieldError as error:
                notices += [error.message] * (table.name not in self.idle_tables)
        try:
            settings = analysis.settings.changed(where=self.settings.where)
            analysis = analysis.with_settings(settings, progress)
        except FieldError as error:
            notices.append(Message("All documents are shown. {reason}", reason=error.message))
        return analysis, notices


def load(
    *paths: Source,
    preset: str | None = None,
    where: str | Sequence[str] = (),
    fields: Path | str | None = None,
    encoding: str | None = None,
    text_column: str | Sequence[str] = (),
    sheet: str | None = None,
    header_row: int | None = None,
    read_without: Sequence[str] = (),
    words_without: Sequence[str] = (),
    tokenizer: str | None = None,
    segmented: bool = False,
    cache: bool = True,
    progress: Progress = silent,
    **settings: Any,
) -> Analysis:
    """Open a corpus.

    Parameters
    ----------
    *paths
        Files, folders and "sample:NAME", or one project. A project supplies whatever is not
        given, and is not changed.
    preset
        "default", or "paper" for the formulas and the short words of the papers.
    where
        Conditions on the documents' fields, all of which must hold: see `Analysis.where`. They
        replace a project's.
    fields
        A table of more fields, with a row for each file, document or speaker.
    encoding, sheet, header_row, text_column
        In place of what is detected. Rows count from 1, and 0 means that there is no header.
    read_without, words_without
        Automatic steps to switch off: of reading, such as "wrapping", and of `Settings.wording`.
    tokenizer
        "standard" for Japanese and English, "letters" for other languages, or "spaces".
    segmented
        Whether spaces already divide the words: short for the last of those.
    cache
        Whether to read and write the cache.
    progress
        Is called with a stage and the share of it that is done, and may raise to cancel.
    **settings
        Fields of `Settings`: window, widen, by_distance, weighting, steps, decay, rate, update,
        wording and rules.

    Returns
    -------
    Analysis

    Raises
    ------
    InputError
        For anything that the caller can put right.
    """
    store = Cache(cache_folder() if cache else None)
    plan = plan_for(paths, progress, store)
    options, wanted = plan.selection.options, plan.settings.changed(preset, **settings)
    for step in _several(read_without):
        check_choice("read_without", step, READING_STEPS)
    for step in _several(words_without):
        check_choice("words_without", step, WORDING_STEPS)
        wanted = wanted.changed(wording=tuple(each for each in wanted.wording if each != step))
    given: dict[str, Any] = {
        "encoding": encoding,
        "sheet": sheet,
        "header_row": header_row,
        "text_columns": _several(text_column),
        "without": _several(read_without),
    }
    common = replace(options.common, **{k: v for k, v in given.items() if v not in (None, ())})
    selection = replace(
        plan.selection,
        options=replace(options, common=common),
        tokenizer=SPACES if segmented else tokenizer or plan.selection.tokenizer,
    )
    if where:
        wanted = wanted.changed(where=tuple(map(Condition.parse, _several(where))))
    if fields:
        wanted = wanted.changed(tables=(*wanted.tables, FieldTable.read(Path(fields))))
    if wanted.wording and not plan.settings.wording:
        # Rules that were made for plain words are carried over to the new ones.
        plain = Plan(selection, wanted.changed(wording=())).run(progress, store)
        return plain.with_settings(wanted, progress)
    return Plan(selection, wanted).run(progress, store)


def plan_for(
    paths: Sequence[Source], progress: Progress, cache: Cache, remembered: bool = False
) -> Plan:
    """With `remembered`, a bare corpus takes up its project."""
    if not paths:
        raise InputError("Name at least one file, folder or project.")
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise InputError("A project opens on its own, without other files.")
        return project_plan(Path(paths[0]), {}, progress, cache)
    selection = select(paths, progress)
    if not remembered:
        return Plan(selection, Settings())
    lost = lost_project(selection.sources, selection.fingerprint)
    if (project := Project.find(selection.sources, selection.fingerprint)) is None:
        return Plan(selection, Settings(), lost=lost)
    with project:
        if plan := _recognised(project, _stored_plan(project, selection), progress, cache):
            return replace(plan, lost=lost)
        return Plan(selection, Settings(), offered=project.path)


def project_plan(path: Path, found: Mapping[Path, Path], progress: Progress, cache: Cache) -> Plan:
    """A project's own sources. `found` says where the user has located missing ones."""
    with Project.open(path) as project:
        if missing := [source for source in project.missing_sources() if source not in found]:
            raise MissingSources(project.path, missing)
        sources = [s if isinstance(s, str) else found.get(s, s) for s in project.sources]
        plan = _stored_plan(project, select(sources, progress))
        afresh = replace(plan, selection=_detecting(project, plan.selection))
        plan = _recognised(project, plan, progress, cache) or afresh
    return replace(plan, sources=sources) if found else plan


def claimed_plan(path: Path, selection: Selection) -> Plan:
    """An offered project, for a text that the user says is its corpus."""
    with Project.open(path) as project:
        settings = _stored_plan(project, selection).settings
        return Plan(selection, settings, project.path, is_claimed=True)


def attach(
    analysis: Analysis, plan: Plan, project: Project | None, warn: Callable[[Message], None]
) -> tuple[Project, list[Message]]:
    """Open or make the analysis's project, unless it is given, and say what is new about its files.

    `warn` is told, now or later, if the work cannot be kept where the user expects.
    """
    selection = analysis.texts.selection
    if project is None:
        if plan.project:
            project = Project.open(plan.project)
        else:
            project = Project.for_corpus(selection.sources, selection.fingerprint)
        project.start_from(SETTINGS, analysis.settings)
        project.database.warn = warn
        if project.is_homeless:
            warn(
                Message(
                    "The data folder cannot be written, so your work is in a temporary file. "
                    "Use File ▸ Save project as to keep it."
                )
            )
    elif analysis.settings != plan.settings:
        # What had to be left out for these documents is no change of the user's.
        project.start_from(SETTINGS, analysis.settings)
    if plan.lost:
        warn(
            Message(
                "This corpus's project is no longer at {path}, so your latest work is not shown. "
                "To go on with it, open that file from where it now is.",
                path=plan.lost,
            )
        )
    try:
        with project.database.transaction():
            return project, _record(project, analysis, plan)
    except InputError as error:
        warn(error.message)
        return project, []


def stored_view(project: Project) -> dict[str, Any] | None:
    view = project.get(VIEW)
    project.start_from(VIEW, project.get(VIEW, {}))
    return view if isinstance(view, dict) else None


def save(project: Project, settings: Settings, view: dict[str, Any]) -> None:
    project.amend(SETTINGS, settings, whole=UNDIVIDED)
    project.amend(VIEW, to_json(view), whole=view)


def _record(project: Project, analysis: Analysis, plan: Plan) -> list[Message]:
    selection = analysis.texts.selection
    is_part = len(selection.hashes) < len(project.file_hashes)
    if plan.sources is not None:
        project.set_sources(plan.sources)
    elif project.is_automatic and project.missing_sources() and not is_part:
        project.set_sources(selection.sources)  # The corpus has moved.
    if project.get(SETTINGS) is None:
        project.put(SETTINGS, to_json(analysis.settings))
    # Looking at a colleague's project must not hide the user's own for the same corpus.
    project.welcome(selection.sources, selection.fingerprint, alone=plan.is_claimed)

    is_own = project.has_sources(selection.sources)
    _record_reading(project, selection, plan.earlier, is_own)
    if not is_own:
        return [Message("This is a copy or a part of a corpus, and shares its project.")]
    if plan.settings.where and not analysis.settings.where:
        project.put(SETTINGS, project.get(SETTINGS) | {"where": []})  # The user is told once.
    stored = {table["name"] for table in project.get(SETTINGS).get("tables", [])}
    project.put(IDLE_TABLES, sorted(stored - {table.name for table in analysis.settings.tables}))
    changes = project.changed_files(selection.hashes)
    project.set_file_hashes(selection.hashes)
    project.put(SKETCH, analysis.texts.sketch)
    if not changes or plan.sources is not None:
        return []
    counts = {kind: len(files) for kind, files in vars(changes).items()}
    return [
        Message(
            "The files have changed since last time: {edited:,} edited, {added:,} added, "
            "{removed:,} removed.",
            **counts,
        )
    ]


def _record_reading(
    project: Project, selection: Selection, earlier: Analysis | None, is_own: bool
) -> None:
    def reading(each: Selection, names: Mapping[str, str]) -> dict[str, Any]:
        return {
            "options": to_json(renamed_options(each.options, names)),
            "tokenizer": each.tokenizer,
        }

    # A copy or a part may know the files by other names than the project does.
    present = _present_names(project.file_hashes, selection)
    names = {} if is_own else {now: name for name, now in present.items()}
    stored = _stored_selection(project, selection)
    before = earlier.texts.selection.carried_to(selection) if earlier else stored
    changed = merged(reading(before, names), reading(selection, names), reading(stored, names))
    project.put(READING, project.get(READING, {}) | changed)


def _recognised(project: Project, plan: Plan, progress: Progress, cache: Cache) -> Plan | None:
    """The plan under which these files read as the project's text, if there is one."""
    selection, sketch = plan.selection, project.get(SKETCH, [])
    if project.has_seen(selection.fingerprint) or all(map(is_sample, selection.sources)):
        return plan
    detected = _detecting(project, selection)
    for attempt in [selection] if detected == selection else [detected, selection]:
        with suppress(InputError):
            if sketch and read_texts(attempt, cache, progress).resembles(sketch):
                return replace(plan, selection=attempt)
    unchanged = Counter(project.file_hashes.values()) & Counter(selection.hashes.values())
    is_mostly_unchanged = 2 * unchanged.total() > len(selection.hashes)
    return replace(plan, selection=detected) if is_mostly_unchanged else None


def _detecting(project: Project, selection: Selection) -> Selection:
    """A file that was saved again may no longer be in the encoding that was forced on it."""
    known = set(project.file_hashes.values())
    return selection.detecting([name for name, own in selection.hashes.items() if own not in known])


def _stored_plan(project: Project, selection: Selection) -> Plan:
    try:
        # Version 1 had no automatic steps, so its projects keep their plain words.
        settings = from_json(Settings, {"wording": []} | project.get(SETTINGS, {}))
        selection, idle = _stored_selection(project, selection), project.get(IDLE_TABLES, ())
        return Plan(selection, settings, project.path, idle_tables=idle)
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError("The settings in {path} are damaged.", path=project.path) from error


def _stored_selection(project: Project, selection: Selection) -> Selection:
    reading = project.get(READING, {})
    options = from_json(ReadOptions, reading.get("options", {}))
    if "without" not in reading.get("options", {}).get("common", {}):
        # Version 1 knew none of these steps, so its projects keep their documents.
        options = replace(options, common=replace(options.common, without=ADDED_STEPS))
    options = renamed_options(options, _present_names(project.file_hashes, selection))
    tokenizer = reading.get("tokenizer", SPACES if reading.get("segmented") else STANDARD)
    return replace(selection, options=options, tokenizer=tokenizer)


def _present_names(hashes: Mapping[str, str], selection: Selection) -> dict[str, str]:
    """What each of the project's files is called now: by its content, or else its own name."""
    by_content = {content: name for name, content in selection.hashes.items()}
    by_name = {PurePosixPath(name).name: name for name in selection.hashes if name not in hashes}

    def present(name: str, content: str) -> str | None:
        if selection.hashes.get(name) != content and content in by_content:
            return by_content[content]
        return name if name in selection.hashes else by_name.get(PurePosixPath(name).name)

    return {name: now for name, content in hashes.items() if (now := present(name, content))}


def _several(given: str | Sequence[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
