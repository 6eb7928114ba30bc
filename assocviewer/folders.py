"""Where the product keeps files of its own. ASSOCVIEWER_HOME moves all of them."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Projects, downloads and preferences: what the user would miss."""
    return _folder("data", platformdirs.user_data_path("assocviewer", appauthor=False))


def cache_folder() -> Path:
    """What can be computed again."""
    return _folder("cache", platformdirs.user_cache_path("assocviewer", appauthor=False))


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("ASSOCVIEWER_HOME")
    return Path(home, name) if home else usual
