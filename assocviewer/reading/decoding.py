"""Bytes to text."""

import codecs

from assocviewer.errors import InputError

ENCODINGS = [
    "ascii",
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "cp932",
    "euc_jp",
    "iso2022_jp",
    "cp1252",
]


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with line feeds as its only line ends, and the name of its encoding."""
    if encoding is None:
        from charset_normalizer import from_bytes

        match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
        if match is None:
            raise InputError("The file is damaged, or is not text in a known encoding.")
        text, encoding = str(match), match.encoding
    else:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise InputError(
                "The file is not in the encoding {encoding}.", encoding=encoding
            ) from None
    return with_line_feeds(text.removeprefix("\ufeff")), codecs.lookup(encoding).name


def with_line_feeds(text: str) -> str:
    for line_end in ("\r\n", "\r", "\f", "\v", "\x85", "\u2028", "\u2029"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    return text
