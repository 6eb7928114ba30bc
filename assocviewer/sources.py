"""What a user may name as a corpus."""

from pathlib import Path

Source = Path | str
"""A file, a folder or "sample:NAME"."""
SAMPLE = "sample:"


def is_sample(source: Source) -> bool:
    return isinstance(source, str) and source.startswith(SAMPLE)
