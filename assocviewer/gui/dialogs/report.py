"""What was read, skipped and left out, and the way to have files read differently."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QTabWidget, QWidget

from assocviewer.gui.dialogs.encoding import encodings
from assocviewer.gui.dialogs.table import TableDialog
from assocviewer.gui.language import comma_joined, tr
from assocviewer.gui.loader import Loader, with_columns
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import lay_out
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.reading import FileOptions, ReadFile, Report, SkippedFile, preview_table
from assocviewer.reading.options import STEPS
from assocviewer.reading.report import Amount, Cause

File = ReadFile | SkippedFile


class ReportDialog(QDialog):
    """The lower half describes and changes the selected files, or all of them."""

    def __init__(self, parent: QWidget, state: State, loader: Loader) -> None:
        super().__init__(parent)
        assert state.analysis
        self._loader, self._jobs = loader, state.new_jobs(owner=self)
        self._selection, self._report = state.analysis.texts.selection, state.analysis.texts.report
        self._files: list[File] = sorted([*self._report.skipped, *self._report.read], key=_urgency)
        self._remarks: list[tuple[Cause, Amount]] = []

        self.list = RowsView(
            tr("Files"),
            [
                Column(tr("File"), lambda row: self._files[row].name, ems=22),
                Column(tr("Result"), lambda row: _result(self._files[row])),
                Column(tr("Documents"), lambda row: _documents(self._files[row]), True, 6),
            ],
        )
        self.remarks = RowsView(
            tr("Left out or changed"),
            [
                Column(tr("What"), self._cause, ems=32),
                Column(tr("Times"), lambda row: self._remarks[row][1].count, True, 5),
                Column(tr("Characters"), self._characters, True, 6),
                Column(tr("Example"), lambda row: self._remarks[row][1].example),
            ],
        )
        self.scope = ui.squeezable(ui.label(role="heading"))
        self.everything = ui.button(tr("Show all files"), self.list.clearSelection, "link")
        self.detail = ui.label(role="muted", wrap=True)
        self.encoding = ui.combo(
            tr("Encoding"), [(None, tr("Detect the encoding")), *encodings().items()]
        )
        self.columns = ui.button(tr("Sheet and columns…"), self._ask_for_columns)
        self.tokenizer = ui.combo(
            tr("Words"),
            [
                ("standard", tr("Japanese and English words")),
                ("letters", tr("Another language: words as written")),
                ("spaces", tr("Spaces already divide the words")),
            ],
        )
        self.tokenizer.setCurrentIndex(self.tokenizer.findData(self._selection.tokenizer))
        self.steps = {name: QCheckBox(tr(label)) for name, label in STEPS.items()}
        steps = QGridLayout()
        for number, box in enumerate(self.steps.values()):
            steps.addWidget(box, *divmod(number, 2))
            box.clicked.connect(self._set_steps)
        self.tabs = QTabWidget()
        self.tabs.addTab(
            ui.holding(ui.column(self.remarks, self.detail)), tr("Left out or changed")
        )
        self.tabs.addTab(ui.holding(ui.column(steps, None, margin=12)), tr("Automatic steps"))

        summary = tr(
            "Files read: {read:,}. Skipped: {skipped:,}.",
            read=len(self._report.read),
            skipped=len(self._report.skipped),
        )
        buttons = lay_out(
            self,
            tr("Import report"),
            ui.label(summary, "heading"),
            (self.list, 2 if len(self._files) > 3 else 1),
            ui.row((self.scope, 1), self.everything),
            (self.tabs, 3),
            ui.row(self.encoding, self.columns, None, self.tokenizer),
            ems=(68, 44),
            confirm=True,
        )
        buttons.button(buttons.StandardButton.Ok).setText(tr("Read again"))
        buttons.button(buttons.StandardButton.Cancel).setText(tr("Close"))
        self.detail.setAlignment(ui.CENTRE)
        self.list.rows.reset(len(self._files))
        self.list.selectionModel().selectionChanged.connect(self._follow_selection)
        self.encoding.activated.connect(lambda: self._change(encoding=self.encoding.currentData()))
        self._follow_selection()
        if len(self._files) == 1 or _urgency(self._files[0]) == 0:
            self.list.selectRow(0)

    def accept(self) -> None:
        self._loader.reread(options=self._selection.options, tokenizer=self.tokenizer.currentData())
        super().accept()

    def _cause(self, row: int) -> str:
        cause = self._remarks[row][0]
        return "⚠ " * cause.needs_notice + tr(cause.value)

    def _characters(self, row: int) -> int | None:
        return self._remarks[row][1].characters or None

    def _chosen(self) -> list[File]:
        return [self._files[row] for row in self.list.selected_rows()]

    def _follow_selection(self) -> None:
        chosen, options = self._chosen(), self._selection.options
        read = [file for file in chosen or self._files if isinstance(file, ReadFile)]
        self._remarks = list(Report(read).totals().items())
        self.remarks.rows.reset(len(self._remarks))
        self.remarks.setVisible(bool(self._remarks))
        self.detail.setVisible(not self._remarks)
        self.detail.setText(tr("Nothing was left out.") if read else _result(chosen[0]))
        if len(chosen) == 1:
            self.scope.setText(chosen[0].name)
        else:
            several = tr("Selected files: {count:,}", count=len(chosen))
            self.scope.setText(several if chosen else tr("All files"))
        self.everything.setVisible(bool(chosen) and len(self._files) > 1)

        shown = options.for_file(chosen[0].name) if chosen else options.common
        if shown.encoding and self.encoding.findData(shown.encoding) < 0:
            self.encoding.addItem(shown.encoding, shown.encoding)
        self.encoding.setCurrentIndex(max(self.encoding.findData(shown.encoding), 0))
        for name, box in self.steps.items():
            box.setChecked(shown.takes(name))
        is_table = [f.is_table if isinstance(f, ReadFile) else f.needs_choice for f in chosen]
        self.columns.setEnabled(is_table == [True])

    def _set_steps(self) -> None:
        self._change(without=tuple(name for name, box in self.steps.items() if not box.isChecked()))

    def _change(self, **choices: Any) -> None:
        names = [file.name for file in self._chosen()]
        options = self._selection.options
        if not names:
            # No file keeps a choice of its own, and files that are added later follow too.
            cleared: dict[str, Any] = dict.fromkeys(choices)
            by_file = {name: replace(own, **cleared) for name, own in options.by_file.items()}
            options = replace(options, common=replace(options.common, **choices), by_file=by_file)
        else:
            if choices == {"encoding": None}:
                options = options.detecting_encodings(names)
            own = {n: replace(options.by_file.get(n, FileOptions()), **choices) for n in names}
            options = replace(options, by_file={**options.by_file, **own})
        self._selection = replace(self._selection, options=options)

    def _ask_for_columns(self) -> None:
        name, selection = self._chosen()[0].name, self._selection

        def keep(chosen: FileOptions) -> None:
            self._selection = with_columns(selection, name, chosen)
            self.accept()

        self._jobs.start(
            lambda _: preview_table(selection.file_holding(name), name, selection.options),
            lambda preview: TableDialog(self, name, preview, keep).open(),
        )


def _urgency(file: File) -> int:
    """Files that need the user come first, and clutter last."""
    if isinstance(file, SkippedFile):
        return 3 if file.is_clutter else 0
    return 1 if any(cause.needs_notice for cause in file.remarks) else 2


def _documents(file: File) -> int | None:
    return file.documents if isinstance(file, ReadFile) else None


def _result(file: File) -> str:
    if isinstance(file, SkippedFile):
        return tr("Skipped. {reason}", reason=file.reason)
    names = {
        "text": tr("Plain text"),
        "Aozora Bunko": tr("Aozora Bunko"),
        "subtitles": tr("Subtitles"),
    }
    parts = (
        names.get(file.format, file.format),
        {"ascii": "ASCII", **encodings()}.get(file.encoding or "", file.encoding),
    )
    return "⚠ " * (_urgency(file) == 1) + comma_joined(filter(None, parts))
