"""What ships inside the package: the sample corpora, and icons, themes and translations."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from assocviewer.base.messages import InputError, Message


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


@dataclass(frozen=True)
class Lessons:
    """The words that show each of the tour's points in one language."""

    stories: str  # the sample for all but the last lessons
    themes: tuple[str, str]  # each leads a theme of its own
    quietened: str  # function words are its commonest neighbours, and none of its associates
    ambiguous: str
    cues: tuple[str, str]  # each belongs to one sense of `ambiguous`, and selects it
    strangers: tuple[str, str]  # never in one window, yet the first soon reaches the second
    ordered: tuple[str, str]  # typed in this order, and then the other way round
    favoured: tuple[str, str]  # for each of `ordered`, an associate that wins when it comes first
    notes: str  # the sample with dates and synonyms
    fading: str
    rising: str
    synonyms: tuple[str, str]  # `types` accepts them and `frequency` does not
    junk: tuple[str, str]  # `frequency` prefers them, though they share only one set phrase


def samples() -> list[Sample]:
    """The samples. The first in each language is the one to open for a newcomer."""
    return [
        Sample(
            name="minato",
            title=Message("A harbour town and its hills (Japanese)"),
            description=Message(
                "Model-written stories, built to show themes and senses. "
                "カキ is an oyster by the sea and a persimmon in the hills."
            ),
            language="ja",
            path=corpus_file("minato"),
            word="風",
            other_word="波",
            context="夜、空、光",
        ),
        Sample(
            name="harbour",
            title=Message("A harbour town and its hills (English)"),
            description=Message(
                "Model-written stories, built to show themes and senses. "
                "One bank lends money, and the other edges a river."
            ),
            language="en",
            path=corpus_file("harbour"),
            word="wind",
            other_word="wave",
            context="night sky light",
        ),
        Sample(
            name="office",
            title=Message("Help-desk notes (Japanese)"),
            description=Message(
                "Model-written notes from two desks over six years, built to show "
                "trends, and synonyms such as 印刷 and プリント."
            ),
            language="ja",
            path=corpus_file("office.jsonl"),
            word="印刷",
            other_word="プリント",
            context="停電、地下、点検",
        ),
        Sample(
            name="helpdesk",
            title=Message("Help-desk notes (English)"),
            description=Message(
                "Model-written notes from two desks over six years, built to show "
                "trends, and synonyms such as laptop and notebook."
            ),
            language="en",
            path=corpus_file("helpdesk.jsonl"),
            word="laptop",
            other_word="notebook",
            context="stolen locked spare",
        ),
    ]


def lessons() -> dict[str, Lessons]:
    """By language: "ja" and "en"."""
    return {
        "ja": Lessons(
            stories="minato",
            themes=("魚", "星"),
            quietened="雨",
            ambiguous="カキ",
            cues=("筏", "枝"),
            strangers=("鍋", "醤油"),
            ordered=("枝", "川"),
            favoured=("木", "水"),
            notes="office",
            fading="ファクス",
            rising="ビデオ会議",
            synonyms=("印刷", "プリント"),
            junk=("配線", "日付"),
        ),
        "en": Lessons(
            stories="harbour",
            themes=("river", "money"),
            quietened="wind",
            ambiguous="bank",
            cues=("river", "money"),
            strangers=("kettle", "butter"),
            ordered=("herring", "wind"),
            favoured=("mackerel", "tide"),
            notes="helpdesk",
            fading="fax",
            rising="video",
            synonyms=("laptop", "notebook"),
            junk=("cable", "date"),
        ),
    }


def first_view(title: str) -> dict[str, Any]:
    """What a sample first shows, as a project would store it. Other corpora have nothing."""
    for sample in samples():
        if title == f"sample:{sample.name}":
            return {
                "word": sample.word,
                "associates.other": sample.other_word,
                "context.text": sample.context,
            }
    return {}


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
