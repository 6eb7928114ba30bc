"""What ships inside the package: the sample corpora, and icons, themes and translations."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from assocviewer.errors import InputError
from assocviewer.messages import Message


@dataclass(frozen=True)
class Sample:
    """A corpus that users name as `sample:NAME`, with words that make a good first view."""

    name: str
    title: Message
    description: Message
    language: str  # "ja" or "en"
    path: Path
    word: str
    other_word: str  # to compare with `word` in the similarity plot
    context: str  # to type in the Context pane


def samples() -> list[Sample]:
    """The samples. The first in each language is the one to open for a newcomer."""
    return [
        Sample(
            name="minato",
            title=Message("A harbour town and its hills (Japanese)"),
            description=Message(
                "Model-written stories and essays of the sea and the hills, built to show how "
                "words gather into topics. 根 is a reef in one folder and a root in the other."
            ),
            language="ja",
            path=corpus_file("minato"),
            word="船",
            other_word="港",
            context="夜、空、光",
        ),
        Sample(
            name="harbour",
            title=Message("A harbour town and its hills (English)"),
            description=Message(
                "Model-written stories and essays of the sea and the hills, built to show how "
                "words gather into topics. A bank lends money in one folder and edges a river "
                "in the other."
            ),
            language="en",
            path=corpus_file("harbour"),
            word="boat",
            other_word="harbour",
            context="night sky light",
        ),
    ]


def sample_path(name: str) -> Path:
    """The file or folder behind `sample:NAME`."""
    paths = {sample.name: sample.path for sample in samples()}
    try:
        return paths[name.strip().casefold()]
    except KeyError:
        raise InputError(
            "There is no sample called {name}. The samples are: {names}.",
            name=name,
            names=", ".join(paths),
        ) from None


def resource(relative: str) -> Path:
    """A file or folder under resources/, such as "icons/play.svg"."""
    return _installed("assocviewer.resources", relative)


def corpus_file(relative: str) -> Path:
    """A file or folder under corpora/."""
    return _installed("assocviewer.corpora", relative)


def _installed(package: str, relative: str) -> Path:
    # Every way of installing the product unpacks it, so these are real paths.
    return Path(str(files(package).joinpath(relative)))
