import pytest

from assocviewer.labelling import Labelling
from assocviewer.project import Project


@pytest.fixture
def labelling():
    with Project.for_corpus(["sample:cats"], "content") as project:
        yield Labelling(project)


@pytest.fixture
def second(labelling):
    """Another window on the same project."""
    with Project.open(labelling.project.path) as project:
        yield Labelling(project)
