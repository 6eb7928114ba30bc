"""What the readers hand to the tokenizer."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Document:
    """Text as its author wrote it, without markup, one paragraph to a line.

    A line break ends a sentence, so readers join hard-wrapped lines.
    """

    name: str
    text: str
    metadata: Mapping[str, str] = field(default_factory=dict)
