"""The product's own files go by their names, so a damaged one is refused, not read as text."""

from pathlib import Path

PROJECT_SUFFIX = ".assoc"
TASK_SUFFIX = ".assoctask"


def is_project(path: Path | str) -> bool:
    return Path(path).suffix.lower() == PROJECT_SUFFIX and not Path(path).is_dir()


def is_task(path: Path | str) -> bool:
    return Path(path).suffix.lower() == TASK_SUFFIX
