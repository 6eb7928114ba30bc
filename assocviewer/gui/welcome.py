"""The first screen: samples, recent projects and a place to drop files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from assocviewer.base.bundled import Sample, samples
from assocviewer.gui.language import current_language, tr
from assocviewer.gui.preferences import Preferences
from assocviewer.gui.widgets import controls as ui

Open = Callable[[list[Any]], None]
RECENT_SHOWN, TITLE_PIXELS = 3, 240
MIDDLE = Qt.TextElideMode.ElideMiddle


class Welcome(QWidget):
    def __init__(self, actions: dict[str, QAction], preferences: Preferences, open_: Open) -> None:
        super().__init__()
        self._actions = actions
        heading = ui.column(
            ui.label("assocviewer", "display"),
            ui.label(tr("What is a text about, and what do its words mean there?"), "muted"),
            spacing=0,
        )
        cards = QGridLayout()
        cards.setSpacing(10)
        ordered = sorted(samples(), key=lambda sample: sample.language != current_language())
        for index, sample in enumerate(ordered):
            cards.addWidget(_card(sample, open_), *divmod(index, 2))
        recent = [
            ui.button(
                self.fontMetrics().elidedText(title, MIDDLE, TITLE_PIXELS),
                partial(open_, [path]),
                "link",
            )
            for title, path in preferences.recent()[:RECENT_SHOWN]
        ]
        content = ui.column(
            ui.row(heading, None, self._button("tour")),
            self._drop_area(),
            *([ui.row(ui.label(tr("Recent"), "heading"), *recent, None)] if recent else []),
            ui.row(ui.label(tr("Samples"), "heading"), None, self._button("catalogue", "link")),
            cards,
            spacing=14,
        )
        middle = ui.holding(content)
        middle.setMaximumWidth(920)
        page = ui.column(None, ui.row(None, (middle, 100), None), None, margin=20)
        self.setLayout(ui.column(ui.scrolling_page(page)))

    def _button(self, name: str, role: str = "") -> QPushButton:
        return ui.button(self._actions[name].text(), self._actions[name].trigger, role)

    def _drop_area(self) -> QFrame:
        lines = (
            ui.label(tr("Drop files or folders here"), "title"),
            ui.label(
                tr("Surveys, interviews, books or posts: text, Word, PDF, Excel, CSV and more"),
                "muted",
            ),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = self._button("open", "primary"), self._button("folder"), self._button("paste")
        area = QFrame()
        area.setProperty("role", "drop")
        area.setLayout(ui.column(*lines, ui.row(None, *buttons, None), margin=22))
        return area


def _card(sample: Sample, open_: Open) -> QPushButton:
    card = ui.button("", partial(open_, [f"sample:{sample.name}"]), "card")
    card.setAccessibleName(tr(sample.title))
    card.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    title = ui.label(tr(sample.title), "heading", wrap=True)
    description = ui.label(tr(sample.description), "muted", wrap=True)
    layout = ui.column(title, description, None, margin=12, spacing=3)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
    card.setLayout(layout)
    return card
