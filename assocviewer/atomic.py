"""Files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from assocviewer.errors import InputError


@contextmanager
def atomic_path(target: Path, *, replace: bool = False) -> Iterator[Path]:
    """Yield a path to write to. It becomes `target` only if the block succeeds."""
    if target.exists() and not replace:
        raise InputError("{path} already exists.", path=target)
    draft = target.parent / f".draft-{os.urandom(6).hex()}{target.suffix}"
    with writing(target):
        draft.touch()
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A failure of the file system in the block becomes a message that names `path`."""
    try:
        yield
    except OSError as error:
        raise InputError(
            "Cannot write {path}: {cause}", path=path, cause=error.strerror or error
        ) from error
