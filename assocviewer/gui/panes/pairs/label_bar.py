"""A button for each label and key, and the note."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs.names import shown
from assocviewer.gui.widgets import controls as ui
from assocviewer.labelling import Label


class LabelBar(QWidget):
    pressed = Signal(str)
    """The key that the button stands for."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._label_set: tuple[Label, ...] = ()
        self._labels = ui.row(spacing=6)
        self.skip = self._button("0", f"0  {tr('Skip')}", tr("Leave the pair for later (0, Space)"))
        self.undo = ui.icon_button("back", tr("Undo (Z)"), partial(self.pressed.emit, "z"))
        self.redo = ui.icon_button("forward", tr("Redo (Y)"), partial(self.pressed.emit, "y"))
        for button in (self.undo, self.redo):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.note = ui.line_edit(tr("Note (N)"))
        self.note.setMinimumWidth(90)
        self.progress = ui.label(role="muted")
        self.setLayout(
            ui.row(
                self._labels,
                self.skip,
                self.undo,
                self.redo,
                (self.note, 1),
                self.progress,
                spacing=6,
            )
        )

    def show_label_set(self, label_set: tuple[Label, ...]) -> None:
        if label_set == self._label_set:
            return
        self._label_set = label_set
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = []
        for key, label in enumerate(label_set, 1):
            tip = "\n".join(filter(None, map(shown, (label.name, label.guideline))))
            room = 60 * self.fontInfo().pixelSize() // len(label_set) - 24
            name = self.fontMetrics().elidedText(
                shown(label.name), Qt.TextElideMode.ElideRight, room
            )
            button = self._button(str(key), f"{key}  {name}", tip)
            button.setCheckable(True)
            # Nine long names must not widen the window.
            button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            button.setMinimumWidth(40)
            self._labels.addWidget(button)
            self.buttons.append(button)

    def show_label(self, label_id: str | None) -> None:
        for button, label in zip(self.buttons, self._label_set, strict=True):
            button.setChecked(label.id == label_id)

    def _button(self, key: str, text: str, tip: str) -> QPushButton:
        button = ui.button(text, partial(self.pressed.emit, key))
        button.setToolTip(ui.plain_tip(tip))
        # A click leaves the keys with the list.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button
