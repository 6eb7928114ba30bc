"""Settings that belong together."""

from dataclasses import dataclass

from assocviewer.association.cooccurrence import Window


@dataclass(frozen=True)
class Preset:
    weighting: str
    window: Window
    steps: int
    """t in equation (15)."""
    decay: float
    """γ: each step's weight against the step before."""
    rate: float
    """λ in equation (18)."""
    update: str


PRESETS = {
    "default": Preset("default", Window(9), steps=2, decay=0.5, rate=0.5, update="blend"),
    # The paper gives no settings for its Table 4. These reproduce it.
    "paper": Preset("paper", Window(9), steps=4, decay=1.0, rate=0.5, update="product"),
}
