"""What was read and what was skipped, and the way to have a file read differently."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from assocviewer.gui.dialogs.table import TableDialog
from assocviewer.gui.language import tr
from assocviewer.gui.loader import Loader
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialog import lay_out
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.reading import FileOptions, ReadFile, SkippedFile, preview_table

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp932": "Shift_JIS (CP932)",
    "euc_jp": "EUC-JP",
    "iso2022_jp": "ISO-2022-JP",
    "cp1252": "Windows-1252",
}


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, state: State, loader: Loader) -> None:
        super().__init__(parent)
        assert state.analysis
        self._loader, self._jobs = loader, state.new_jobs(owner=self)
        self._selection, report = state.analysis.texts.selection, state.analysis.texts.report
        self._files: list[ReadFile | SkippedFile] = [*report.skipped, *report.read]
        self.list = RowsView(
            tr("Files"),
            [
                Column(tr("File"), lambda row: self._files[row].name, ems=17),
                Column(tr("Result"), self._result),
                Column(
                    tr("Documents"),
                    lambda row: getattr(self._files[row], "documents", None),
                    True,
                    6,
                ),
            ],
        )
        self.list.rows.reset(len(self._files))
        self.list.selectionModel().selectionChanged.connect(self._follow_selection)
        self.detail = ui.label(role="muted", wrap=True)
        self.encoding = ui.combo(
            tr("Encoding"), [(None, tr("Detect the encoding")), *ENCODINGS.items()]
        )
        self.encoding.activated.connect(self._set_encoding)
        self.columns = ui.button(tr("Sheet and columns…"), self._ask_for_columns)
        self.segmented = QCheckBox(tr("Spaces already divide the words"))
        self.segmented.setChecked(self._selection.segmented)
        summary = tr(
            "Files read: {read:,}. Skipped: {skipped:,}.",
            read=len(report.read),
            skipped=len(report.skipped),
        )
        buttons = lay_out(
            self,
            tr("Import report"),
            ui.label(summary, "heading"),
            (self.list, 1),
            self.detail,
            ui.row(self.encoding, self.columns, None, self.segmented),
            ems=(62, 34),
            confirm=True,
        )
        buttons.button(buttons.StandardButton.Ok).setText(tr("Read again"))
        self.list.selectRow(0)

    def accept(self) -> None:
        self._loader.reread(options=self._selection.options, segmented=self.segmented.isChecked())
        super().accept()

    def _result(self, row: int) -> str:
        file = self._files[row]
        if isinstance(file, SkippedFile):
            return tr("Skipped. {reason}", reason=file.reason)
        kind = {"text": tr("Plain text"), "Aozora Bunko": tr("Aozora Bunko")}.get(
            file.format, file.format
        )
        return f"{kind}, {ENCODINGS.get(file.encoding, file.encoding)}" if file.encoding else kind

    def _chosen(self) -> list[ReadFile | SkippedFile]:
        return [self._files[row] for row in self.list.selected_rows()]

    def _own_options(self, name: str) -> FileOptions:
        return self._selection.options.by_file.get(name, FileOptions())

    def _follow_selection(self) -> None:
        rows, files = self.list.selected_rows(), self._chosen()
        self.detail.setText(
            self._result(rows[0]) if files and isinstance(files[0], SkippedFile) else ""
        )
        self.encoding.setEnabled(bool(files))
        own = self._own_options(files[0].name).encoding if files else None
        self.encoding.setCurrentIndex(max(self.encoding.findData(own), 0))
        is_table = [f.is_table if isinstance(f, ReadFile) else f.needs_choice for f in files]
        self.columns.setEnabled(is_table == [True])

    def _set_encoding(self) -> None:
        for file in self._chosen():
            own = replace(self._own_options(file.name), encoding=self.encoding.currentData())
            self._selection = self._selection.with_file_options(file.name, own)

    def _ask_for_columns(self) -> None:
        name, selection = self._chosen()[0].name, self._selection

        def keep(chosen: FileOptions) -> None:
            own = replace(chosen, encoding=self._own_options(name).encoding)
            self._selection = self._selection.with_file_options(name, own)
            self.accept()

        self._jobs.start(
            lambda _: preview_table(selection.file_holding(name), name, selection.options),
            lambda preview: TableDialog(self, name, preview, keep).open(),
        )
