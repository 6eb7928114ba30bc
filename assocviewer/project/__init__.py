"""The SQLite file that keeps a user's sources, settings and labels."""

from assocviewer.project.project import SUFFIX, Project, is_project
from assocviewer.project.sources import FileChanges, Source

__all__ = ["SUFFIX", "FileChanges", "Project", "Source", "is_project"]
