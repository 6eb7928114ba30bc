"""Japanese or English, through Qt's translators."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from assocviewer.base.bundled import resource
from assocviewer.base.messages import Message

CONTEXT = "assocviewer"
LANGUAGES = {"en": "English", "ja": "日本語"}
_installed: list[QTranslator] = []


def tr(template: str | Message, /, **values: Any) -> str:
    """Translate a message, or a literal `str.format` template and its values."""
    message = template if isinstance(template, Message) else Message(template, **values)
    return message.render(lambda source: QCoreApplication.translate(CONTEXT, source))


def current_language() -> str:
    return "ja" if _installed else "en"


def sentences_joined(sentences: Iterable[Message]) -> str:
    return ("" if current_language() == "ja" else " ").join(map(tr, sentences))


def comma_joined(items: Iterable[str]) -> str:
    return ("、" if current_language() == "ja" else ", ").join(items)


def named(name: str, value: str) -> str:
    return tr("{name}: {value}", name=name, value=value)


def annotated(name: str, note: str) -> str:
    return tr("{name} ({note})", name=name, note=note) if note else name


def counted(name: str, count: int) -> str:
    return tr("{name} ({count:,})", name=name, count=count)


def use_language(choice: str) -> None:
    """Applies to widgets made from now on. Any choice but "en" and "ja" follows the system."""
    if choice not in LANGUAGES:
        choice = QLocale.system().uiLanguages()[0][:2]
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if choice == "ja":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_ja", qt_folder), ("ja", str(resource("translations")))):
            translator = QTranslator()
            translator.load(name, folder)
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def field_title(name: str) -> str:
    """A plain name for the fields that the program makes, and for bins."""
    own = {
        "folder": tr("folder"),
        "file": tr("file"),
        "title": tr("title"),
        "author": tr("author"),
        "speaker": tr("speaker"),
        "year": tr("year"),
        "date": tr("date"),
        "date:month": tr("month"),
        "year:10": tr("decade"),
    }
    stem, _, width = name.rpartition(":")
    if name in own or not (stem and width.isdecimal()):
        return own.get(name, name)
    return tr("{field} in steps of {width}", field=own.get(stem, stem), width=width)
