"""Text in an input is counted, or the report says what was left out and why."""

import json
import random
import re
import textwrap
import tracemalloc

import pytest

import assocviewer
from assocviewer.base.messages import InputError
from assocviewer.reading import FileOptions, ReadOptions, limits, list_files
from assocviewer.reading.report import Cause
from tests.reading.support import (
    delimited,
    docx,
    load,
    ods,
    pdf,
    refusal,
    said,
    texts,
    write,
    xlsx,
    zipped,
)

MARK = re.compile("zq[a-p]{6}")


class Author:
    """Writes sentences that each hold a word found nowhere else, and remembers where they went."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.placed = {}

    def word(self, cause=None):
        word = "zq" + "".join(self.chance.choices("abcdefghijklmnop", k=6))
        self.placed[word] = cause
        return word

    def says(self, cause=None):
        start = self.chance.choice(["We saw the", "Well, it was a", "Nobody likes; the", 'A 3"'])
        return f"{start} {self.word(cause)} down by the harbour."

    def some(self, *makers):
        """The first maker's part three times, then parts at random."""
        extra = self.chance.choices(makers, k=self.chance.randrange(8))
        return [make() for make in [*makers[:1] * 3, *extra]]

    def rows(self):
        title = [[self.word(Cause.TITLE)] for _ in range(self.chance.randrange(2))]
        body = self.some(
            lambda: [7, "north", self.says()],
            lambda: [8, "south", f"{self.says()}\n{self.says()}"],
            lambda: [9, self.word(Cause.BLANK_ROW), ""],
            lambda: ["", "", ""],
        )
        return [*title, ["id", "category", "text"], *body]


def plain(a):
    return "\n".join(a.some(a.says, str, lambda: textwrap.fill(a.says() + " " + a.says(), 30)))


def aozora(a):
    body = a.some(
        lambda: f"港の{a.word()}を見た。",
        lambda: f"港《{a.word(Cause.RUBY)}》だ。",
        lambda: f"船［＃{a.word(Cause.EDITORS_NOTE)}］だ。",
    )
    return "\n".join([*body, "", f"底本：{a.word(Cause.FRONT_MATTER)}", "入力：見本"])


def gutenberg(a):
    line = "*** {} OF THE PROJECT GUTENBERG EBOOK TIDES ***".format
    parts = a.says(Cause.FRONT_MATTER), line("START"), plain(a), line("END")
    return "\n\n".join([*parts, a.says(Cause.FRONT_MATTER)])


def html(a):
    parts = a.some(
        lambda: f"<p>{a.says()}</p>",
        lambda: f"<table><tr><td>{a.says()}</td></tr></table>",
        lambda: f"<pre>{a.says()}</pre>",
        lambda: f"<nav>{a.says(Cause.NAVIGATION)}</nav>",
        lambda: f"<p hidden>{a.says(Cause.NAVIGATION)}</p>",
        lambda: f"<ruby>港<rt>{a.word(Cause.RUBY)}</rt></ruby>",
    )
    return "".join(parts)


def markdown(a):
    marks = ["# {}", "- {}", "> {}", "**{}**", "```\n{}\n```", "[{}](x)"]
    return "\n\n".join(a.some(a.says, lambda: a.chance.choice(marks).format(a.says())))


def word(a):
    def paragraph(cause=None):
        return f"<w:p><w:t>{a.says(cause)}</w:t></w:p>"

    body = a.some(
        paragraph,
        lambda: f"<w:ins>{paragraph()}</w:ins>",
        lambda: f"<w:del><w:delText>{a.says(Cause.DELETED)}</w:delText></w:del>",
    )
    aside = {"comments": paragraph(Cause.EDITORS_NOTE), "header1": paragraph(Cause.PAGE_MARGIN)}
    return docx("".join(body), footnotes=paragraph(), **aside)


def pages(a):
    head = a.word(Cause.PAGE_MARGIN)
    return pdf([[head, *a.some(a.says)] for _ in range(3)])


def json_lines(a):
    lines = a.some(
        lambda: json.dumps({"body": a.says()}),
        lambda: json.dumps({"body": a.says(), "tags": [{"name": "sea"}]}),
        lambda: json.dumps({"body": a.says(Cause.BAD_LINE)})[:-4],
        lambda: json.dumps({"body": "", "id": a.word(Cause.BLANK_ROW)}),
    )
    return "\n".join(lines)


def transcript(a):
    turns = a.some(
        lambda: f"[00:01:02] Ann: {a.says()}\n[00:01:09] Bo: {a.says()}",
        a.says,
        lambda: f"Yes [{a.word(Cause.STAGE_NOTE)}] https://example.org/{a.word(Cause.ADDRESS)}",
    )
    return "\n".join([a.word(Cause.SYSTEM_LINE), *turns])


def subtitles(a):
    cue = "00:01.000 --> 00:02.000\n"
    cues = a.some(lambda: cue + a.says(), lambda: f"NOTE {a.word(Cause.CUE)}", a.says)
    return "\n\n".join(["WEBVTT", *cues])


def headed(a):
    def section():
        return f"<h1>{a.word(Cause.HEADING)}</h1>\n{a.says()}"

    return "\n".join(a.some(section, a.says))


WRITERS = {
    "transcript.txt": transcript,
    "a.vtt": subtitles,
    "headed.txt": headed,
    "plain.txt": plain,
    "aozora.txt": aozora,
    "gutenberg.txt": gutenberg,
    "a.html": html,
    "a.md": markdown,
    "a.docx": word,
    "a.pdf": pages,
    "comma.csv": lambda a: delimited(a.rows(), ","),
    "semicolon.csv": lambda a: delimited(a.rows(), ";"),
    "a.tsv": lambda a: delimited(a.rows(), "\t"),
    "a.xlsx": lambda a: xlsx({"a": a.rows(), "b": [[1, a.word(Cause.SHEET)]]}),
    "a.ods": lambda a: ods(a.rows()),
    "a.jsonl": json_lines,
    "a.json": lambda a: json.dumps({"data": a.some(lambda: {"body": a.says()})}, indent=1),
    "a.zip": lambda a: zipped({"a.txt": plain(a), "b.html": html(a)}),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_word_is_counted_or_reported_under_its_cause(tmp_path, name):
    for seed in range(12):
        author = Author(seed)
        documents, report = load(write(tmp_path / name, WRITERS[name](author)))
        counted = sorted(MARK.findall(" ".join(map(said, documents))))
        assert counted == sorted(word for word, cause in author.placed.items() if cause is None)
        totals = report.totals()
        totals.pop(Cause.JOINED_LINE, None)
        lost = [cause for cause in author.placed.values() if cause]
        assert set(lost) <= set(totals) <= {*lost, Cause.TITLE, Cause.LABEL, Cause.CUE}
        assert all(totals[cause].characters >= 8 * lost.count(cause) for cause in lost)
        assert bool(report.notices()) == (Cause.BAD_LINE in lost)


def notices(path, **choices):
    return "\n".join(map(str, load(path, **choices)[1].notices()))


@pytest.mark.parametrize("count", [1, 2])
def test_a_post_keeps_its_text_whatever_lists_it_carries(tmp_path, count):
    post = {"post": "The tide was out.", "mentions": [{"name": "ann"}, {"name": "bo"}]}
    path = write(tmp_path / "a.jsonl", "\n".join([json.dumps(post)] * count))
    assert texts(path) == [post["post"]] * count


def test_pages_of_an_api_are_unwrapped(tmp_path):
    page = {"data": [{"text": "One."}, {"text": "Two."}], "meta": {"next": "x1"}}
    assert len(texts(write(tmp_path / "a.jsonl", "\n".join([json.dumps(page)] * 3)))) == 6


def test_a_new_key_in_every_record_costs_no_more_than_the_file(tmp_path):
    lines = (json.dumps({"text": "Calm sea.", "id": n, f"k{n}": "x"}) for n in range(3_000))
    path = write(tmp_path / "a.jsonl", "\n".join(lines))
    assert "(3,000)" in notices(path)
    assocviewer.load(write(tmp_path / "warm.txt", "Calm sea."))
    tracemalloc.start()
    assocviewer.load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3_000 * 3_000 * 2


@pytest.mark.parametrize("cut", ['{"text": "Cut sh', '{"text":', "{", "oops"])
def test_a_cut_json_line_is_skipped_and_reported(tmp_path, cut):
    path = write(tmp_path / "a.jsonl", f'{{"text": "One."}}\n{cut}\n{{"text": "Two."}}\n')
    assert texts(path) == ["One.", "Two."]
    assert f"not valid JSON, left out (1), such as “{cut}”" in notices(path)


def test_an_array_cut_short_keeps_its_whole_records(tmp_path):
    whole = json.dumps([{"text": word, "by": {"id": 1}} for word in ("A.", "B.", "C.")], indent=2)
    path = write(tmp_path / "a.json", whole[:-12])
    assert texts(path) == ["A.", "B."]
    assert "not valid JSON" in notices(path)


def test_a_line_with_no_speaker_continues_the_turn(tmp_path):
    turns = "甲\t雨でした。\n乙\t晴れでした。\n午後は風も出ました。\n" + "甲\tそうですか。\n" * 4
    assert texts(write(tmp_path / "a.tsv", turns))[1] == "晴れでした。\n午後は風も出ました。"


def test_text_in_the_wrong_column_or_sheet_is_noticed(tmp_path):
    rows = [["id", "text"], *[[1, "It rained all day."]] * 6, ["It slipped one cell left."]]
    assert "It slipped" in notices(write(tmp_path / "a.xlsx", xlsx({"a": rows})))
    book = xlsx({"a": rows[:-1], "old": rows[:-1]}, hidden=["old"])
    assert "Other sheets" in notices(write(tmp_path / "a.xlsx", book))
    assert not notices(tmp_path / "a.xlsx", sheet="a")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", 'id\ttext\n1\t"So big\n2\tFine\n3\tIt is 9"\n', ['"So big', "Fine", 'It is 9"']),
        ("a.csv", "review\nHot,but cheap\nFar,and dear\n", ["Hot,but cheap", "Far,and dear"]),
        (
            "a.csv",
            "Lovely\nHot,but cheap\nFine\nOK,yes\n",
            ["Lovely", "Hot,but cheap", "Fine", "OK,yes"],
        ),
        (
            "a.csv",
            "景色がよい\n湯が熱い。\n駅が遠い。\n",
            ["景色がよい", "湯が熱い。", "駅が遠い。"],
        ),
        ("a.csv", "宿へのご要望\n湯が熱い\n駅が遠い\n", ["湯が熱い", "駅が遠い"]),
    ],
)
def test_no_answer_is_lost_to_quotes_commas_or_a_header(tmp_path, name, content, expected):
    assert texts(write(tmp_path / name, content)) == expected


def test_a_page_that_is_only_a_picture_is_noticed(tmp_path):
    import pypdfium2
    from PIL import Image

    Image.new("L", (50, 50), "white").save(tmp_path / "scan.pdf")
    with pypdfium2.PdfDocument(pdf([["本文です。"]])) as mixed:
        mixed.import_pages(pypdfium2.PdfDocument((tmp_path / "scan.pdf").read_bytes()))
        mixed.save(tmp_path / "a.pdf")
    assert "only a picture, left out (1), such as “p. 2”" in notices(tmp_path / "a.pdf")


def test_clutter_is_not_worth_a_notice_but_an_unread_document_is(tmp_path):
    for name in ("a.txt", ".DS_Store", "photo.JPG"):
        write(tmp_path / name, "It rained.")
    assert not notices(tmp_path)
    write(tmp_path / "minutes.doc", "x")
    assert "minutes.doc not read" in notices(tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "Was wir gestern im Hafen sahen, ist nicht mehr da, und das Boot auch nicht.",
        "Nous avons vu les bateaux dans le port et une mouette sur le quai.",
        "他们昨天在港口看了很多船。",
        "우리는 어제 항구에서 배를 보았습니다.",
        "Вчера мы видели в порту много лодок.",
    ],
)
def test_another_language_is_said_to_be_so(tmp_path, text):
    rows = [
        "text",
        "We ate à la carte in Los Angeles.",
        "時間的余裕不足",
        "港で船を見た。",
        text,
    ]
    documents, report = load(write(tmp_path / "a.tsv", "\n".join(rows)))
    assert [document.foreign for document in documents] == [False, False, False, True]
    assert "neither Japanese nor English" in str(report.notices())


def test_too_much_text_is_refused_before_any_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CORPUS_BYTES", 25)
    for name in ("a.txt", "b.txt", "c.pdf", "d.png"):
        write(tmp_path / name, "ten bytes.")
    assert len(list_files([tmp_path])) == 4
    with pytest.raises(InputError, match="over the limit"):
        list_files([write(tmp_path / "e.csv", "ten bytes.").parent])


def test_an_ods_file_with_a_password_says_so(tmp_path):
    manifest = '<m:file-entry m:full-path="content.xml"><m:encryption-data/></m:file-entry>'
    book = zipped({"META-INF/manifest.xml": manifest, "content.xml": b"\x93\x02\xff"})
    assert "password" in refusal(write(tmp_path / "a.ods", book))


def test_a_forced_encoding_can_be_given_up():
    options = ReadOptions(FileOptions("cp932"), {n: FileOptions("euc_jp", "s") for n in "ab"})
    reset = options.detecting_encodings(["a"])
    assert [reset.for_file(name).encoding for name in "abc"] == [None, "euc_jp", None]
    assert reset.for_file("a").sheet == "s"
