"""Text files, which may turn out to be from Aozora Bunko or Project Gutenberg."""

from assocviewer.reading.aozora import is_aozora, read_aozora, without_evident_ruby
from assocviewer.reading.content import Content, RawFile, Tick
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.gutenberg import split_gutenberg
from assocviewer.reading.wrapping import unwrap


def read_plain(file: RawFile, text: str, encoding: str) -> Content:
    kind, text, metadata = _clean(text, file.tick)
    return Content(kind, encoding, file.as_documents(text, metadata))


def _clean(text: str, tick: Tick) -> tuple[str, str, dict[str, str]]:
    text = with_line_feeds(text)
    if is_aozora(text):
        text, metadata = read_aozora(text, tick)
        return "Aozora Bunko", text.strip("\n"), metadata
    if book := split_gutenberg(text):
        return "Project Gutenberg", unwrap(book[0], tick), book[1]
    return "text", unwrap(without_evident_ruby(text), tick), {}
