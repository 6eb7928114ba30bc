"""How words are counted and weighted."""

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QWidget

from assocviewer.analysis.settings import LIMITS, Settings
from assocviewer.gui.language import tr
from assocviewer.gui.state import State
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.dialogs import Prompt


class SettingsDialog(Prompt):
    def __init__(self, parent: QWidget, state: State) -> None:
        self._state = state
        weightings = {
            "default": tr("Default: chance and rarity discounted"),
            "paper": tr("Paper: equation (14) as printed"),
            "plain": tr("Plain counts of neighbours"),
        }
        self.weighting = ui.combo(tr("Weighting"), weightings.items())
        self.window_size = ui.spin(tr("Window, in words"), *LIMITS["window"])
        self.window_size.setSingleStep(2)
        self.weights = ui.combo(
            tr("Within the window"),
            [(False, tr("equal weights")), (True, tr("weights of 1/distance"))],
        )
        self.widen = QCheckBox(tr("Widen it for association in a small corpus"))
        self.decay = QDoubleSpinBox(maximum=1, singleStep=0.05, decimals=3)
        self.decay.setAccessibleName(tr("Weight of each further step, γ"))
        form = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
        for control in (self.weighting, self.window_size, self.widen, self.weights, self.decay):
            form.addRow(control.accessibleName(), control)
        for signal in (
            self.weighting.currentIndexChanged,
            self.window_size.valueChanged,
            self.weights.currentIndexChanged,
        ):
            signal.connect(self._offer_widening)
        note = tr(
            "A window of 9 is a word with 4 to each side, within one sentence. With γ = 1, "
            "distant associates count as much as direct ones, as in the paper."
        )
        parts = form, ui.label(note, "muted", wrap=True), None
        super().__init__(parent, tr("Settings"), parts, self._change, ems=(38, 10))
        self._show(state.settings)
        self._first = self._entered()

    def _entered(self) -> dict[str, object]:
        return {
            "weighting": self.weighting.currentData(),
            "window": self.window_size.value(),
            "by_distance": self.weights.currentData(),
            "decay": self.decay.value(),
        }

    def _change(self) -> None:
        """Only what was changed here, since a control may have rounded the rest."""
        changes = dict(self._entered().items() - self._first.items())
        self._state.change_settings(**changes, widen=self.widen.isChecked())

    def _offer_widening(self) -> None:
        usual = {name: getattr(Settings, name) for name in ("weighting", "window", "by_distance")}
        self.widen.setEnabled(usual.items() <= self._entered().items())

    def _show(self, settings: Settings) -> None:
        self.weighting.setCurrentIndex(self.weighting.findData(settings.weighting))
        self.window_size.setValue(settings.window)
        self.weights.setCurrentIndex(int(settings.by_distance))
        self.widen.setChecked(settings.widen)
        self.decay.setValue(settings.decay)
