"""Working with others: the label set, a task file's window and agreement."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFileDialog,
    QFrame,
    QGridLayout,
    QStackedWidget,
    QWidget,
)

from assocviewer.base.messages import InputError, Message
from assocviewer.gui.language import sentences_joined, tr
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.pair_list import share_text, shown
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt, alert, ask_for_files, lay_out
from assocviewer.gui.widgets.saving import export_button
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.labelling import DEFAULT_LABELS, PAPER_LABELS, Label, Labelling, pair_of
from assocviewer.labelling.decisions import Agreement, agreements, disagreements
from assocviewer.labelling.labelling import FIRST_LABELLER
from assocviewer.labelling.labels import MOST_LABELS
from assocviewer.labelling.tasks import Task
from assocviewer.labelling.worklist import Worklist
from assocviewer.project import Project

_BLANK = Label("", "")
_POSITION = "labelling.position"


class LabelSetDialog(Prompt):
    def __init__(self, parent: QWidget, labelling: Labelling) -> None:
        self._labelling = labelling
        self.rows = [_Row() for _ in range(MOST_LABELS)]
        grid = QGridLayout()
        titles = tr("Key"), tr("Name"), tr("Guideline"), tr("Correct"), tr("Joins")
        for column, title in enumerate(titles):
            grid.addWidget(ui.label(title, "muted"), 0, column)
        for key, row in enumerate(self.rows, 1):
            grid.addWidget(ui.label(str(key)), key, 0, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(row.name, key, 1)
            grid.addWidget(row.guideline, key, 2)
            grid.addWidget(row.correct, key, 3, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(row.variant, key, 4, Qt.AlignmentFlag.AlignCenter)
        grid.setColumnStretch(1, 2)
        grid.setColumnStretch(2, 7)
        self._fill(labelling.label_set)
        about = tr(
            "Correct labels count towards precision. Those that join put the words in one group of "
            "the dictionary. Changing a name renames the label on its pairs. Clear a name to "
            "retire the label: its pairs keep it."
        )
        sets = (
            ui.button(
                tr("Use the standard six labels"), lambda: self._fill(DEFAULT_LABELS), "link"
            ),
            ui.button(tr("Use the paper's four labels"), lambda: self._fill(PAPER_LABELS), "link"),
        )
        parts = grid, ui.label(about, "muted", wrap=True), ui.row(*sets, None)
        super().__init__(parent, tr("Label set and guidelines"), parts, self._store, (64, 30))

    def _fill(self, labels: Sequence[Label]) -> None:
        for number, row in enumerate(self.rows):
            row.show(labels[number] if number < len(labels) else _BLANK)

    def _store(self) -> None:
        self._labelling.set_label_set([row.label() for row in self.rows if row.name.text().strip()])


class _Row:
    def __init__(self) -> None:
        self._original = _BLANK
        self.name, self.guideline = ui.line_edit(tr("Name")), ui.line_edit(tr("Guideline"))
        for edit in (self.name, self.guideline):
            edit.setPlaceholderText("")
            edit.setClearButtonEnabled(False)
        self.correct, self.variant = QCheckBox(), QCheckBox()
        self.correct.setAccessibleName(tr("Correct"))
        self.variant.setAccessibleName(tr("Joins"))

    def show(self, label: Label) -> None:
        self._original = label
        for edit, wording in ((self.name, label.name), (self.guideline, label.guideline)):
            edit.setText(shown(wording))
            edit.setCursorPosition(0)
        self.correct.setChecked(label.correct)
        self.variant.setChecked(label.variant)

    def label(self) -> Label:
        old, name = self._original, self.name.text().strip()
        return Label(
            old.id or name,
            _unless_edited(old.name, name),
            _unless_edited(old.guideline, self.guideline.text().strip()),
            self.correct.isChecked(),
            self.variant.isChecked(),
            old.undecided and not (self.correct.isChecked() or self.variant.isChecked()),
        )


def _unless_edited(wording: Message | str, typed: str) -> Message | str:
    return wording if shown(wording) == typed else typed


def open_task(parent: QWidget, path: Path | None = None) -> None:
    """Open a task file in a window of its own. Without a path, ask for one."""
    if path is None:
        title, mode = tr("Open a labelling task"), QFileDialog.FileMode.ExistingFile
        ask_for_files(parent, title, lambda paths: open_task(parent, paths[0]), mode)
        return
    try:
        with ExitStack() as unless_shown:
            project = unless_shown.enter_context(Project.open(path))
            TaskWindow(parent, Task.read(project), Labelling(project)).start()
            unless_shown.pop_all()
    except InputError as error:
        alert(parent, tr(error.message))


class TaskWindow(QFrame):
    """Each answer goes straight into the task file."""

    def __init__(self, parent: QWidget, task: Task, labelling: Labelling) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "page")
        self.setWindowTitle(f"{labelling.project.path.name} – assocviewer")
        self._task, self._labelling = task, labelling
        self.desk = desk = Desk(labelling, lambda word, _: task.examples.get(word, []))
        about = tr(
            "Each answer is saved at once in {name}. Send that file back when you have finished.",
            name=labelling.project.path.name,
        )
        desk.splitter.setSizes([3800, 6200])
        self.setLayout(ui.column(ui.label(about, wrap=True), (desk, 1), margin=12))
        self.resize(parent.window().size() * 0.9)

        desk.saved.connect(self._show_progress)
        desk.refused.connect(lambda error: alert(self, tr(error.message)))
        QShortcut(QKeySequence("Ctrl+Z"), self, desk.undo)
        QShortcut(QKeySequence("Ctrl+Shift+Z"), self, desk.redo)

    def start(self) -> None:
        self._show_pairs()
        self.show()
        if self._labelling.labeller == FIRST_LABELLER:
            name = ui.line_edit(tr("Your name"))
            parts = ui.label(tr("Your answers will go back under this name."), wrap=True), name
            prompt = Prompt(
                self, tr("Your name"), parts, lambda: self._task.sign(self._labelling, name.text())
            )
            prompt.accepted.connect(self._show_pairs)
            # Or the keys might go to the main window, and label its pairs.
            prompt.accepted.connect(lambda: QTimer.singleShot(1, self, self.activateWindow))
            prompt.rejected.connect(self.close)
            prompt.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Without the position, work resumes at the first pair that is still to do.
        with suppress(InputError), self._labelling.project as project:
            project.put(_POSITION, list(self.desk.pair or []))

    def _show_pairs(self) -> None:
        stored = self._labelling.project.get(_POSITION)
        self.desk.show_worklist(Worklist.of(self._task.pairs), pair_of(*stored) if stored else None)
        self.desk.setFocus()
        self._show_progress()

    def _show_progress(self) -> None:
        done, count = len(self._labelling.labels), len(self._task.pairs)
        self.desk.progress.setText(tr("{done:,} of {count:,} done", done=done, count=count))


class AgreementDialog(QDialog):
    def __init__(self, parent: QWidget, labelling: Labelling, settle: Callable[[], None]) -> None:
        super().__init__(parent)
        found = agreements(labelling)
        if not found:
            advice = tr(
                "No pair has been labelled by two people yet. Make a task file, have a colleague "
                "label it, and import it."
            )
            lay_out(self, tr("Agreement"), ui.label(advice, wrap=True), ems=(34, 8))
            return
        people = ui.combo(tr("Labellers"), [(0, f"{a.first} – {a.second}") for a in found])
        pages = QStackedWidget()
        for each in found:
            pages.addWidget(_page(each))
        people.currentIndexChanged.connect(pages.setCurrentIndex)
        buttons = lay_out(self, tr("Agreement"), ui.row(people, None), (pages, 1), ems=(50, 26))
        if count := len(set(disagreements(labelling)) - labelling.verdicts.keys()):
            text = tr("Settle disagreements ({count:,})", count=count)
            buttons.addButton(ui.button(text, settle, "primary"), buttons.ButtonRole.AcceptRole)


def _page(found: Agreement) -> QWidget:
    agreed = Message(
        "They agree on {agreed:,} of {count:,} pairs ({percent:.0f}%).",
        agreed=found.agreed,
        count=found.pairs,
        percent=found.percent,
    )
    kappa = Message("Cohen's kappa is {kappa}.", kappa=share_text(found.kappa))
    figures = sentences_joined([agreed] if found.kappa is None else [agreed, kappa])
    names = [shown(label.name) for label in found.labels]

    def cell(column: int, row: int) -> int:
        return found.confusion[row][column]

    columns = [Column(name, partial(cell, n), True, 5) for n, name in enumerate(names)]
    corner = Column(f"{found.first} ↓   {found.second} →", names.__getitem__, ems=12)
    table = RowsView(tr("Confusion table"), [corner, *columns])
    table.rows.reset(len(names))
    export = export_button("agreement", table.rows.table)
    heading = ui.row((ui.label(figures, "heading", wrap=True), 1), export)
    return ui.holding(ui.column(heading, table))
