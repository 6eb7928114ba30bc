"""Everything that the results depend on, besides the text."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from assocviewer.analysis.fields import Condition, FieldTable, Join
from assocviewer.association.context import UPDATES
from assocviewer.association.cooccurrence import Window
from assocviewer.association.model import WEIGHTINGS
from assocviewer.association.sense_edits import EditedSenses
from assocviewer.base.messages import InputError
from assocviewer.text.rules import Rules
from assocviewer.text.wording import DEFAULT_WORDING
from assocviewer.themes.codes import Code

LIMITS = {
    "window": (3, 101),
    "steps": (1, 100),
    "decay": (0, 1),
    "rate": (0, 1),
    "min_frequency": (1, 10**6),
    "top": (1, 10**9),
}


@dataclass(frozen=True)
class Settings:
    """How a corpus is counted. The defaults are the `default` preset.

    A project stores each field under its name, so a name never changes.

    Parameters
    ----------
    weighting
        "default"; "paper" for equation (14); or "plain" for co-occurrence without ap.
    window
        In words, the centre included.
    by_distance
        Whether a neighbour d words away counts 1/d.
    steps, decay
        t in equation (15), for contexts, and γ, each step's weight against the step before.
    rate, update
        λ in equation (18), and how a word changes the context: "product", "average" or "blend".
    wording
        The automatic steps that turn the tokenizer's short words into those that a reader would
        name. With none, the words stay plain.
    rules
        The user's own compounds, merges and hidden words.
    where
        The subcorpus: the documents that meet all of these conditions.
    tables, joins, bins
        Tables of more fields; values that count as one group; and binned fields to list with the
        others, such as "year:10".
    codes, senses
        The user's codes and edited themes, and the senses that they renamed, joined or split.
    widen
        Whether the default weighting may widen the default window in a small corpus.

    References
    ----------
    Mochihashi and Matsumoto, "Meanings as association", whose equations are named here.
    """

    weighting: str = "default"
    window: int = 9
    by_distance: bool = False
    steps: int = 2
    decay: float = 0.5
    rate: float = 0.5
    update: str = "blend"
    wording: tuple[str, ...] = DEFAULT_WORDING
    rules: Rules = field(default_factory=Rules)
    where: tuple[Condition, ...] = ()
    tables: tuple[FieldTable, ...] = ()
    joins: tuple[Join, ...] = ()
    bins: tuple[str, ...] = ()
    codes: tuple[Code, ...] = ()
    senses: tuple[EditedSenses, ...] = ()
    widen: bool = True

    def __post_init__(self) -> None:
        for name in ("window", "steps", "decay", "rate"):
            check_range(name, getattr(self, name))
        check_range("min_frequency", self.rules.min_frequency)
        check_choice("weighting", self.weighting, WEIGHTINGS)
        check_choice("update", self.update, UPDATES)
        if self.window % 2 != 1:
            raise InputError("The window must be odd: 9 is a word with 4 to each side.")

    @property
    def preset(self) -> str | None:
        """The preset that counts and weights words in this way, if any does."""
        for name, preset in PRESETS.items():
            if all(getattr(self, key) == preset[key] for key in _COUNTING):
                return name
        return None

    @property
    def counting_window(self) -> Window:
        return Window(self.window, self.by_distance)

    def changed(self, preset: str | None = None, **changes: Any) -> "Settings":
        """A copy with some fields changed.

        Parameters
        ----------
        preset
            "default" or "paper". It sets the arithmetic and the wording, and leaves what the user
            made: rules, conditions and fields.
        **changes
            New values for fields, applied after the preset. None is no change. A window that is
            given is not widened, unless `widen` is given too.

        Returns
        -------
        Settings
        """
        if preset is not None:
            check_choice("preset", preset, PRESETS)
        given = {name: value for name, value in changes.items() if value is not None}
        if "window" in given:
            given.setdefault("widen", False)
        return replace(self, **PRESETS.get(preset or "", {}) | given)


_COUNTING = ("weighting", "window", "by_distance")
_DEFAULT = {
    name: getattr(Settings, name)
    for name in (*_COUNTING, "widen", "steps", "decay", "rate", "update", "wording")
}
# The paper gives no settings for its Table 4. These reproduce it.
_PAPER = {"weighting": "paper", "steps": 4, "decay": 1.0, "update": "product", "wording": ()}
PRESETS: dict[str, dict[str, Any]] = {"default": _DEFAULT, "paper": _DEFAULT | _PAPER}


def check_range(name: str, value: float | None) -> None:
    low, high = LIMITS[name]
    if value is not None and not low <= value <= high:
        raise InputError(
            "{name} must be from {low:,} to {high:,}, not {value}.",
            name=name,
            low=low,
            high=high,
            value=value,
        )


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(
            "{name} must be one of {choices}, not “{value}”.",
            name=name,
            choices=", ".join(choices),
            value=value,
        )
