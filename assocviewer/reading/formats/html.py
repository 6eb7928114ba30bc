"""HTML, including Aozora Bunko's and Project Gutenberg's, and Markdown as the page it renders."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

from assocviewer.base.messages import InputError
from assocviewer.reading import limits
from assocviewer.reading.columns import Rows
from assocviewer.reading.decoding import with_line_feeds
from assocviewer.reading.file import Content, RawFile
from assocviewer.reading.formats import aozora
from assocviewer.reading.formats.text import split_gutenberg
from assocviewer.reading.report import Cause
from assocviewer.reading.turns import is_talk, split_turns
from assocviewer.reading.wrapping import join_lines, unwrap

_UNSEEN: dict[str, Cause | None] = {
    **dict.fromkeys(["script", "noscript", "template", "svg", "select"], Cause.NAVIGATION),
    **dict.fromkeys(["iframe", "nav"], Cause.NAVIGATION),
    **dict.fromkeys(["rt", "rtc"], Cause.RUBY),
    **dict.fromkeys(["head", "style", "rp", "-comment"]),
}
_BLOCKS = frozenset(
    {"p", "div", "br", "hr", "li", "dt", "dd", "ul", "ol", "dl", "table", "tr", "td", "th"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "caption", "figure", "figcaption"}
    | {"article", "section", "main", "aside", "header", "footer", "address", "center", "form"}
    | {"details", "summary", "fieldset", "legend", "button", "textarea"}
)
_HIDDEN = "[hidden], span.pagenum"
_NAVIGATION = (
    ", [role=navigation], [role=search], [role=contentinfo], body > footer, div#footer, div.footer"
    ", .navheader, .navfooter, .navbar, .breadcrumb, .breadcrumbs, .sphinxsidebar, .headerlink"
    ", .mw-editsection, div.toc, div#toc"
)
"""As the standard roles and the common generators of manuals and wikis mark it."""
_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html)[\s>]", re.IGNORECASE)
_SELF_CLOSED = re.compile(r"<(script|title|style|textarea|iframe)\b[^<>]*+(?<=/)>", re.IGNORECASE)
_NESTING_TAG = re.compile(
    r"<(/?)(?:div|span|[uod]l|table|blockquote|section|article|center)[\s>]", re.IGNORECASE
)
_EXCEL_TAG = re.compile(r"<(/?)(Row|Cell)\b")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[\w-]*:.*\n(?:(?!---).*\n){0,100}?)---[ \t]*\n")
_FIELD = re.compile(r"^(\w[\w-]*): +(\S.*)", re.MULTILINE)
_SPACES = re.compile(r"[ \t\r]+")
_BREAK = "\ufdd0"
"""A noncharacter that marks the ends of blocks, while line feeds still count as spaces."""


def recognises(file: RawFile) -> bool:
    return _START.match(file.text, 0, 1_000) is not None


def read(file: RawFile) -> Content:
    limits.check_size(len(file.data), limits.MARKUP_BYTES)
    page = _parse(file.text)
    work = page.css_first("div.main_text")
    if work and page.css_first("h1.title, .bibliographical_information, .after_text"):
        fields = {"title": page.css_first("h1.title"), "author": page.css_first("h2.author")}
        metadata = {key: _visible_text(file, node) for key, node in fields.items() if node}
        text = _aozora_text(file, work)
        work.decompose(recursive=False)
        file.leave_out(Cause.FRONT_MATTER, page.body.text())
        return Content("Aozora Bunko", file.as_documents(text, metadata), is_book=True)
    for node in reversed(page.css(_HIDDEN + _NAVIGATION * file.options.takes("navigation"))):
        file.leave_out(Cause.NAVIGATION, node.text(separator=" "))
        node.decompose(recursive=False)
    text = _visible_text(file, page.root)
    if book := split_gutenberg(file, text):
        return Content(
            "Project Gutenberg", file.as_documents(book[0].strip(), book[1]), is_book=True
        )
    title = " ".join(node.text().split()) if (node := page.css_first("title")) else ""
    metadata = {"title": title} if title else {}
    return Content("HTML", split_turns(file, text, metadata) or file.as_documents(text, metadata))


def tables_in(file: RawFile) -> dict[str, Rows]:
    """By number. Excel's XML has the same shape under other names."""
    limits.check_size(len(file.data), limits.MARKUP_BYTES)
    page = _parse(_EXCEL_TAG.sub(_as_html, file.text))
    tables = [
        [
            [_visible_text(file, cell).strip() for cell in row.css("td, th")]
            for row in table.css("tr")
        ]
        for table in page.css("table:not(:has(table))")
    ]
    return {str(number): rows for number, rows in enumerate(tables, 1)}


def _as_html(tag: re.Match[str]) -> str:
    return f"<{tag[1]}{'tr' if tag[2] == 'Row' else 'td'}"


def _parse(html: str) -> Any:
    from selectolax.lexbor import LexborHTMLParser

    if html.count("<") > limits.HTML_DEPTH:
        depths = accumulate(-1 if closes else 1 for closes in _NESTING_TAG.findall(html))
        if max(depths, default=0) > limits.HTML_DEPTH:
            raise InputError(
                "The page's elements are nested deeper than the limit of {limit:,}.",
                limit=limits.HTML_DEPTH,
            )
    # To an HTML parser, XHTML's <script/> would swallow the rest of the page.
    return LexborHTMLParser(_SELF_CLOSED.sub("", html))


def _visible_text(file: RawFile, root: Any) -> str:
    """What a browser shows, without ruby, one block to a line."""
    parts: list[str] = []
    pending: list[Any] = [root]
    while pending:
        node = pending.pop()
        if node is _BREAK:
            parts.append(_BREAK)
        elif node.tag == "-text":
            parts.append(node.text_content)
            if len(parts) % 500 < 3:
                file.tick()
        elif node.tag == "pre":
            parts.append(f"\n{unwrap(file, node.text())}\n".replace("\n", _BREAK))
        elif node.tag in _UNSEEN:
            if cause := _UNSEEN[node.tag]:
                file.leave_out(cause, node.text())
        else:
            if node.tag in _BLOCKS:
                parts.append(_BREAK)
                pending.append(_BREAK)
            pending += reversed(list(node.iter(include_text=True)))
    paragraphs = []
    for block in "".join(parts).split(_BREAK):
        if block and not block.isspace():
            paragraphs.append(_paragraph(block))
            file.tick()
    return with_line_feeds("\n".join(paragraphs))


def _paragraph(block: str) -> str:
    lines = [line for raw in _SPACES.sub(" ", block).split("\n") if (line := raw.strip(" "))]
    joints = map(join_lines, lines, lines[1:])
    return lines[0] + "".join(joint + line for joint, line in zip(joints, lines[1:], strict=True))


def _aozora_text(file: RawFile, work: Any) -> str:
    for image in work.css("img.gaiji"):
        description = (image.attributes.get("alt") or "").removeprefix("※(").removesuffix(")")
        # An accented letter has its position only in the picture's name.
        position = (image.attributes.get("src") or "").rpartition("/")[2].partition(".")[0]
        image.replace_with(aozora.gaiji(f"{description}、{position}"))
    for node in work.css("sub.kaeriten, sup.okurigana"):
        file.leave_out(Cause.EDITORS_NOTE, node.text())
        node.decompose(recursive=False)
    return aozora.without_notes(file, _visible_text(file, work))


def read_markdown(file: RawFile) -> Content:
    limits.check_size(len(file.data), limits.MARKUP_BYTES)
    text, metadata = file.text, {}
    if front := _FRONT_MATTER.match(text):
        metadata = {key: value.strip("\"' \t") for key, value in _FIELD.findall(front[1])}
        file.leave_out(Cause.FRONT_MATTER, front[1])
        text = text[front.end() :]
    if is_talk(file, text[:30_000].replace("**", "")):
        text = text.replace("\n", "  \n")  # Or the turns would run together as one paragraph.
    html = _markdown_parser().render(text, {"tick": file.tick, "length": text.count("\n") + 1})
    text = _visible_text(file, _parse(html).root)
    return Content(
        "Markdown", split_turns(file, text, metadata) or file.as_documents(text, metadata)
    )


@cache
def _markdown_parser() -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # Rules that match nothing, but hear Cancel while a long file is parsed.
    parser.block.ruler.before("table", "tick", _tick_block)
    parser.inline.ruler.before("text", "tick", _tick_inline)
    return parser


def _tick_block(state: Any, line: int, end: int, silent: bool) -> bool:
    state.env["tick"](line / state.env["length"] / 2)
    return False


def _tick_inline(state: Any, silent: bool) -> bool:
    state.env["tick"](0.5)
    return False
