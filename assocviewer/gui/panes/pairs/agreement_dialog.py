"""Percent agreement, Cohen's kappa and the confusion table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs.names import share_text, shown
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialog import lay_out
from assocviewer.gui.widgets.export_button import export_button
from assocviewer.gui.widgets.tables import Column, RowsView
from assocviewer.labelling import Labelling
from assocviewer.labelling.agreement import Agreement, agreements
from assocviewer.labelling.decisions import disagreements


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
    figures = tr(
        "They agree on {agreed:,} of {count:,} pairs ({percent:.0f}%). Cohen's kappa is {kappa}.",
        agreed=found.agreed,
        count=found.pairs,
        percent=found.percent,
        kappa=share_text(found.kappa),
    )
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
