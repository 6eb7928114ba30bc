"""How slow functions report progress and learn that they should stop."""

from collections.abc import Callable

from assocviewer.messages import Message

Progress = Callable[[Message, float], None]
"""Takes the stage and the share of it that is done. To cancel, it raises `Cancelled`."""


def silent(stage: Message, done: float) -> None:
    """Report nothing and never cancel."""
