"""What stands in a text although nobody said it: addresses, markup, faces and stage notes.

These stay visible and give no words. Every pattern starts with a literal character, which is
looked for first, so that prose with none of them costs next to nothing.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter
from statistics import median

from assocviewer.reading.file import RawFile
from assocviewer.reading.layouts import CLOCK
from assocviewer.reading.report import Cause
from assocviewer.text.documents import Document

Span = tuple[int, int]

_BATCH = 2_000
_POST = 300
"""Documents that are usually shorter than this are posts, in which @name is a handle."""

_PATH = r"[!#-&*-;=?-Z_a-z~]*"
_PATH = rf"{_PATH}(?:\({_PATH}\){_PATH})*(?<![.,;:!?*])"
_ADDRESS_ENDS = {
    "/": re.compile(
        r"/(?:(?<=[a-zA-Z]:/)/(?=\w)|(?<=\.(?:com|org|net|gov|edu)/)"
        rf"|(?<=\.(?:jp|co|ly|be|io|gl|me|to|tv|uk|us|fm|ai)/)){_PATH}"
    ),
    "www.": re.compile(rf"www\.(?<![\w/.]www\.)[\w-]+\.[a-z]{_PATH}", re.ASCII),
    "@": re.compile(r"@(?<=\w@)[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)*\.[A-Za-z]{2,}\b", re.ASCII),
}
"""An address is found by its middle, and its start by the next pattern, in the reversed text."""
_ADDRESS_START = re.compile(r":(?:s?ptth|[a-z]+)|[\w.+-]*(?::otliam)?", re.ASCII | re.IGNORECASE)
_HANDLE = re.compile(r"[@＠](?<![\w@].)[A-Za-z_]\w{1,29}+(?:[.@-]\w++)*+", re.ASCII)
_RETWEET = re.compile(r"RT(?<!\wRT)(?= ?@)", re.ASCII)
_EMOJI_NAME = re.compile(r":(?<![A-Za-z0-9]:)(?:[a-z][a-z0-9_-]{2,30}|\+1):(?![A-Za-z0-9])")
_LAUGH = re.compile(
    r"[wｗ](?<=[^\x00-\x7fａ-ｚＡ-Ｚ].)[wｗ]*+(?![!-~ａ-ｚァ-ヺ一-鿿])"
    r"|[wｗ](?<![^\s\0].)[wｗ]{2,}+(?![^\s\0])"
)
_LETTER_FACE = re.compile(r"orz(?<![A-Za-z]orz)(?![A-Za-z])|[:;](?<![!-~].)-?[DPp](?![!-~])")
_ESCAPED_BREAK = re.compile(r"\\(?<![A-Za-z0-9:\\ ].)[rn](?:\\[rn])*+|_x000D_")
"""As databases and Excel write a line break in a cell. C:\\new has none."""
_LOST_POST = re.compile(
    r"[\[#](?<=\0.)(?:deleted\]|removed\]|N/A|NAME\?|(?:NULL|VALUE|REF|ERROR|DIV/0)!)(?=\0)"
)
"""Reddit's, and Excel's errors."""
_CODED = re.compile(r"[\n\0](<.+> - § \d+ references? coded.*|Reference \d+ - [\d.]+% Coverage)")
"""NVivo's headings in an export of coded passages."""

_ENTITY = re.compile(r"&(?:amp;)?(?:[a-zA-Z]{2,8}\d{0,2}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_TAG = re.compile(
    r"<(?:(/?)(a|b|i|u|s|p|q|br|hr|wbr|em|strong|span|div|font|img|ul|ol|li|dl|dt|dd|h[1-6]|sub|sup"
    r"|small|big|center|blockquote|pre|code|tt|table|thead|tbody|tr|td|th|ruby|rt|rp|rb|del|ins|mark"
    r"|strike|html|head|title|body|meta|link|script|style|iframe|form|input|label|button|select"
    r"|option|textarea|section|article|figure|figcaption|header|footer|nav|video|source|o:p"
    r"|at|attachment|emoji)"
    r"(\s[^<>=\0]*+=[^<>\0]*+|\s*/?)|(?:[@#!]|@[!&]|a?:(?=\w+:\d))\w[^<>\n\0]{0,80}(?<=[\w|]))>",
    re.IGNORECASE,
)
"""Real HTML with Teams's additions, Slack's <@U123> and Discord's <:wave:123>."""
_CUT_UP = re.compile(r'<span class="(?:invisible|ellipsis)">[^<\0]*|@<span>\w+')
"""Mastodon's addresses and handles."""
_NEVER_CLOSED = ("br", "hr", "wbr", "p", "li")

_EYES = "＾^´｀`ﾟ゜°˘˙;；_＿・･≧≦><＞＜TＴ◕•̀́￣¯⌒＠＝－☆★●◎⊙ㅎ꒪˃˂๑╹ᵕˊˋ"
_FACE = re.compile(
    r"(?:[^\da-zA-Zａ-ｚＡ-Ｚぁ-ゖァ-ヺ一-鿿]|[oOTＴvwxmｏロノヮワェエへヘつっ口皿艸人益]){2,15}+"
)
_NOT_A_FACE = re.compile(r"[^\W_ﾟﾞ]{4}|[\"',]|``|\.\.|[a-z]{2}|\A[^\W_]{1,2}\Z")
_FACE_EYES = re.compile(f"[{_EYES}].{{0,5}}[{_EYES}]|[ωДд∀▽∇]|-_+-")
_ARM_BEFORE = re.compile(r"(?:[ヽヾ٩φΣσ⊂ψε]|(?<![A-Za-z])[mdoｍ]){1,2}\Z")
_ARM_AFTER = re.compile(r"(?:[ﾉ۶وゞψσφ]|ノシ?(?![ァ-ー])|ｼ|[mbovｍ](?![A-Za-z])){0,2}")

_JAPANESE_NOTE = re.compile(
    r"(?:一同|全員|会場)?[、 ]?(?:[苦爆微]?笑い?声?"
    r"|泣|涙|汗|怒|沈黙|ため息|咳払い|中略|聞き?取り?不[能可明]|聴取不能)[。、]?[ \d:]*"
    r"|(?:.{0,20}、)?(?:拍手|.{0,60}(?:呼ぶ|発言する|離席する)者(?:あり|多し))"
    r"|.{0,20}(?:登壇|降壇|賛成者起立|賛成者挙手)"
)
_ENGLISH_NOTE = re.compile(
    r"(?:(?:\w++ ){0,2}(?:applause|laughter|laughs|laughing|chuckles?|cheers|cheering|booing|boos"
    r"|inaudible|unintelligible|indistinct|cross-?talk|sighs|coughs|clears throat|standing ovation)"
    r"(?: and \w+)?[ \d:]*[.,;]? ?){1,2}",
    re.IGNORECASE,
)
_NOTE_IN_TALK = re.compile(
    rf"間|無言|.{{0,8}}(?:笑|沈黙|うなず|頷|音楽|効果音).{{0,6}}|.{{1,12}}[のるく]音|[\d.]+秒?|{CLOCK}"
    r"|(?:\w+ )?(?:pauses?|silence|music|nods|noise|rings|ringing|overlapping|smiles)(?: \w+)?\.?"
    r"|(?:This message was )?edited|編集済み|emoji|null"
    r"|[\w ]{1,20}[:：] ?"  # A listener's murmur.
    r"(?:(?:はい|ええ|うん|ああ|mm++|m?hm++|uh|huh|yeah|yes|right|okay|ok)\W*+)+",
    re.IGNORECASE,
)
_ONLY_IN_TALK = "<＜〈{｛【"
_BRACKETED = {
    opening: re.compile(rf"\{opening}([^\{opening}{closing}\n\0]{{1,80}}+)[{closing}]")
    for opening, closing in [
        *[("(", ")）"), ("（", ")）"), ("[", r"\]"), ("［", "］"), ("〔", "〕")],
        *zip(_ONLY_IN_TALK, ">＞〉}｝】", strict=True),
    ]
}
_DOUBLE_BRACKETS = re.compile(r"\(\([^()\n\0]{1,80}+\)\)")
"""Conversation analysts' notes."""
_TIME = re.compile(
    rf"[\n\0] *({CLOCK}(?: *-+>? *{CLOCK})?(?:\s?(?:\d+ \w+, ){{0,2}}\d+ seconds?(?=\n))?)"
    rf"(?=[\s\0])|(#{CLOCK}-\d#)| (0\d:\d\d:\d\d)(?=[\s\0])"
)
_MINUTES_LABEL = re.compile(r"\0([○◯][^\s\0]{1,30}　)")
_IN_POSTS = (
    (_HANDLE, "@＠", Cause.HANDLE),
    (_RETWEET, "@", Cause.HANDLE),
    (_EMOJI_NAME, ":", Cause.FACE),
    (_LETTER_FACE, "z:;", Cause.FACE),
    (_LAUGH, "wｗ", Cause.FACE),
    (_ESCAPED_BREAK, "\\_", Cause.MARKUP),
    (_LOST_POST, "[#", Cause.MARKUP),
)
"""Each with the characters that are looked for first."""


def with_unsaid(file: RawFile, documents: list[Document]) -> list[Document]:
    """The documents with entities written out, and with the rest marked as unsaid."""
    usual = median(len(document.text) for document in documents[:_BATCH])
    are_posts = file.is_talk or (len(documents) > 1 and usual < _POST)
    for first in range(0, len(documents), _BATCH):
        file.tick(1)
        batch = documents[first : first + _BATCH]
        text = _together(batch)
        if "&" in text and file.options.takes("links") and _ENTITY.search(text):
            batch = [_without_entities(file, document) for document in batch]
            text = _together(batch)
        # The longest comes first of those that start together.
        found = [(s, -e, cause) for cause, spans in _found(file, text, are_posts) for s, e in spans]
        if found:
            _mark(file, batch, text, sorted(found, key=itemgetter(0, 1)))
        documents[first : first + _BATCH] = batch
    return documents


def _together(documents: list[Document]) -> str:
    """One search of many short documents is much quicker than a search of each."""
    return "\0".join(["", *[document.text for document in documents], ""])


def _mark(
    file: RawFile, batch: list[Document], text: str, found: list[tuple[int, int, Cause]]
) -> None:
    pieces: dict[Cause, list[str]] = defaultdict(list)
    offset, place = 1, 0
    for number, old in enumerate(batch):
        limit, done, spans = offset + len(old.text), offset + _label_end(old), []
        while place < len(found) and found[place][0] < limit:
            start, end, cause = found[place]
            if start >= done:
                done = -end
                pieces[cause].append(text[start:done])
                spans.append((start - offset, done - offset))
            place += 1
        if spans:
            unsaid = (*old.unsaid, *spans)
            batch[number] = Document(old.name, old.text, old.metadata, unsaid, old.foreign)
        offset = limit + 1
    for cause, texts in pieces.items():
        file.remarks[cause].add(len(texts), sum(map(len, texts)), texts[0])


def _label_end(document: Document) -> int:
    """Readers mark only a document's start as unsaid: a speaker's name, or a heading."""
    return document.unsaid[0][1] if document.unsaid else 0


def _without_entities(file: RawFile, document: Document) -> Document:
    def character(entity: re.Match[str]) -> str:
        name = html.unescape(entity[0]) if entity[0].count(";") > 1 else entity[0]
        meant = html.unescape(name)
        if len(meant) > 2:
            return name
        file.remark(Cause.ENTITY, entity[0])
        return meant if meant.isprintable() and meant else " "

    if "&" not in document.text:
        return document
    label, speech = document.text[: _label_end(document)], document.text[_label_end(document) :]
    return replace(document, text=label + _ENTITY.sub(character, speech))


def _found(file: RawFile, text: str, are_posts: bool) -> Iterator[tuple[Cause, Iterable[Span]]]:
    bracketed = _bracketed_spans(text, file.is_talk)
    if file.options.takes("links"):
        yield Cause.ADDRESS, _addresses(text)
        yield Cause.MARKUP, _tags(text)
        yield Cause.FACE, (_with_arms(text, *span) for span in bracketed[Cause.FACE])
        for pattern, signs, cause in _IN_POSTS if are_posts or _holds_posts(text) else ():
            if any(sign in text for sign in signs) and not (pattern is _LAUGH and text.isascii()):
                yield cause, map(re.Match.span, pattern.finditer(text))
    if file.options.takes("stage-notes"):
        yield Cause.STAGE_NOTE, bracketed[Cause.STAGE_NOTE]
        if file.is_talk:
            yield Cause.STAGE_NOTE, (m.span(m.lastindex or 0) for m in _TIME.finditer(text))
            yield Cause.STAGE_NOTE, map(re.Match.span, _DOUBLE_BRACKETS.finditer(text))
    if file.options.takes("headings") and "% Coverage" in text[:500]:
        yield Cause.HEADING, (found.span(1) for found in _CODED.finditer(text))
    if file.is_talk:
        yield Cause.LABEL, (found.span(1) for found in _MINUTES_LABEL.finditer(text))


def _bracketed_spans(text: str, is_talk: bool) -> dict[Cause | None, list[Span]]:
    spans: dict[Cause | None, list[Span]] = defaultdict(list)
    verdicts: dict[str, Cause | None] = {}
    for opening, pattern in _BRACKETED.items():
        is_sought = (is_talk or opening not in _ONLY_IN_TALK) and opening in text
        for found in pattern.finditer(text) if is_sought else ():
            if found[0] not in verdicts:
                verdicts[found[0]] = _bracketed(opening, found[1].strip(), is_talk)
            spans[verdicts[found[0]]].append(found.span())
    return spans


def _addresses(text: str) -> Iterator[Span]:
    # The last character alone is found sooner, and Japanese seldom has it.
    for sign, pattern in _ADDRESS_ENDS.items():
        for found in pattern.finditer(text) if sign[-1] in text and sign in text else ():
            middle, end = found.span()
            start = _ADDRESS_START.match(text[max(0, middle - 64) : middle][::-1])
            yield middle - (start.end() if start else 0), end


def _tags(text: str) -> Iterator[Span]:
    """A manual's <table> or <option> stands for something, so a bare tag must also be closed."""
    tags = list(_TAG.finditer(text)) if "<" in text else []
    yield from map(re.Match.span, _CUT_UP.finditer(text) if tags else ())
    closed: dict[str, int] = {}
    for tag in reversed(tags):
        name = (tag[2] or "").lower()
        if tag[1]:
            closed[name] = tag.start()
        is_closed = name in closed and text.find("\0", tag.end(), closed[name]) < 0
        if not name or is_closed or tag[3].strip() or name in _NEVER_CLOSED:
            yield tag.span()


def _holds_posts(text: str) -> bool:
    """For a text file with a post to a line. In program code, @name is a name."""
    start = text[1:5_000]
    if "@" not in start:
        return False
    addressed = re.findall(r"(?m)^(?:RT )?@\w+:? [^\s=]", start)
    return "//t.co/" in start or len(addressed) * 10 > start.count("\n")


def _bracketed(opening: str, inside: str, is_talk: bool) -> Cause | None:
    if is_talk and (opening in "[［〔" or _NOTE_IN_TALK.fullmatch(inside)):
        return Cause.STAGE_NOTE
    if (_ENGLISH_NOTE if inside.isascii() else _JAPANESE_NOTE).fullmatch(inside):
        return Cause.STAGE_NOTE
    is_face = opening in "(（" and _FACE.fullmatch(inside) and _FACE_EYES.search(inside)
    return Cause.FACE if is_face and not _NOT_A_FACE.search(inside) else None


def _with_arms(text: str, start: int, end: int) -> Span:
    before, after = _ARM_BEFORE.search(text, max(0, start - 2), start), _ARM_AFTER.match(text, end)
    return before.start() if before else start, after.end() if after else end
