"""The failures that are not bugs."""

from typing import Any

from assocviewer.messages import Message


class InputError(Exception):
    """Something that the user can put right. It is shown as one plain message.

    Takes the arguments of `Message`.
    """

    def __init__(self, template: str, /, **values: Any) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))


class Cancelled(BaseException):
    """Raised by a progress callback to stop work. No `except Exception` can swallow it."""
