"""Telling when a text is in neither Japanese nor English, or only passes for them."""

import re
from dataclasses import replace

from assocviewer.reading.decoding import unknown_encoding
from assocviewer.reading.file import RawFile, around
from assocviewer.reading.report import Cause
from assocviewer.text.documents import Document

_SAMPLE = 1_000
_GUESSES = ("cp932", "euc_jis_2004", "cp1252")
"""Encodings that fit many bytes by chance, those of damaged UTF-8 among them."""
_WESTERN_UTF_8 = re.compile(rb"\xe2\x80[\x80-\xbf]|[\xc2\xc3](?<![^\0-\x7f].)[\xa0-\xbf][\0-\x7f]")
"""Such as ’ and é, which those encodings would garble."""
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_KANA_WORD = re.compile("[ぁ-ゖァ-ー]{2}")
_HAN = "[一-鿿]"
_MISREAD = "[一-鿿｡-ﾟ]"
_CHINESE = re.compile("[很你们們这這沒个]")
_ALSO_JAPANESE = re.compile("[的了是在我他不没，]")
_OTHER_SCRIPT = "[\u0370-\u1cff\uac00-\ud7af]"
_ENGLISH = frozenset(
    "the and of to is that it with for this are be have not you at from they but by or".split()  # noqa: SIM905
)
_EUROPEAN = frozenset(
    """der das und ist nicht ein eine ich sie wir mit von zu auf für auch sich dem sehr aber
    le les et est une des du que qui pas dans pour avec très nous je sur ce au mais
    el los las una por para muy pero con es del se más en de la
    il che di della sono molto gli è não uma com muito em foi
    het een niet ik zijn voor och att är på det ikke og
    się nie jest że bir ve için yang dan tidak untuk và của không""".split()  # noqa: SIM905
)
"""Common function words of other languages in the Latin alphabet."""


def with_languages(file: RawFile, documents: list[Document]) -> list[Document]:
    """Marks the foreign documents. In a long table they are sought only if a sample has one."""
    some = documents[:: len(documents) // 300 + 1]
    if file.encoding in _GUESSES and not file.options.encoding:
        _doubt_encoding(file, " ".join(document.text[:_SAMPLE] for document in some))
    if not any(map(_is_foreign, some)):
        return documents
    for number, document in enumerate(documents):
        if _is_foreign(document):
            documents[number] = replace(document, foreign=True)
            file.remark(Cause.OTHER_LANGUAGE, document.text)
        if number % 500 == 0:
            file.tick(1)
    return documents


def _doubt_encoding(file: RawFile, sample: str) -> None:
    """Only kana bear out such a guess. Without them, the user is asked or shown the result."""
    # Chinese and Korean bytes come out as kanji and half-width kana.
    has_only_kanji = not _KANA.search(sample) and re.search(_HAN, sample)
    if has_only_kanji and len(re.findall(_MISREAD, sample)) > max(15, len(sample) / 4):
        raise unknown_encoding()
    if not _KANA_WORD.search(file.text) and (first := re.search(r"[^\0-\x7f]", file.text)):
        if _WESTERN_UTF_8.search(file.data):
            raise unknown_encoding()
        file.remark(Cause.GUESSED_ENCODING, around(file.text, first.start()))


def _is_foreign(document: Document) -> bool:
    # From several places, since a book may open with a motto in French.
    text, step = document.text, len(document.text) // 4
    if len(text) > _SAMPLE:
        text = " ".join(text[n * step : n * step + _SAMPLE // 4] for n in range(4))
    if not text.isascii():
        if _KANA.search(text):
            return False
        if han := len(re.findall(_HAN, text)):
            signs = 2 * len(set(_CHINESE.findall(text))) + len(set(_ALSO_JAPANESE.findall(text)))
            is_sentence = han >= 6 and signs >= 3
            if is_sentence or han >= max(40, 0.7 * len(text)):
                return True
        if len(re.findall(_OTHER_SCRIPT, text)) > max(4, len(text) / 3):
            return True
    words = text.lower().split()
    if len(_EUROPEAN.intersection(words)) < 3:
        return False
    other = sum(word in _EUROPEAN for word in words)
    english = sum(word in _ENGLISH for word in words)
    return other > max(2 * english, len(words) / 10)
