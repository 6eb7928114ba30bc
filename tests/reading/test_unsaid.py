"""Addresses, markup, faces, stage notes, headings and menus are not words."""

from html import escape

import pytest

from assocviewer.reading.report import Cause
from tests.reading.support import docx, load, said, write


def post(tmp_path, text):
    documents, _ = load(write(tmp_path / "a.tsv", f"id\ttext\n1\t{text}\n2\tFine.\n"))
    return said(documents[0])


@pytest.mark.parametrize(
    "noise",
    [
        *["https://example.org/a_(b)?x=1&y=2#z", "www.example.org/a", "pic.twitter.com/aB3"],
        *[
            " amzn.to/3aB",
            "mailto:ann@example.org",
            '<at id="0"></at>',
            " ｗｗｗ",
            r"\r\n",
            "_x000D_",
        ],
        *["ann.lee+x@example.co.jp", "@ann_lee", "RT @ann", "orz", "ｗｗｗ", ":smile:"],
        *[
            "(*´ω｀*)",
            "ヽ(´ー｀)ノ",
            "m(_ _)m",
            "（ﾟДﾟ）",
            "(T_T)",
            "(^o^)",
            "٩(ˊᗜˋ*)و",
            "Σ(・□・；)",
        ],
        *["<br />", "<BR>", '<a href="x.html">', "</p>", "<b></b>", "&nbsp;", "&lt;br&gt;"],
        *["（笑）", "(拍手)", "[Applause]", "(Laughter and applause.)", "[inaudible 00:01:02]"],
        "（「そうだ」と呼ぶ者あり）",
    ],
)
def test_noise_gives_no_words(tmp_path, noise):
    assert post(tmp_path, f"港だ{noise} 船だ") == "港だ 船だ"


@pytest.mark.parametrize(
    "text",
    [
        "Put <Directory> after #include <stdio.h>, and name the <table> or <option>.",
        "#カフェ巡り と #harbour_life",
        "R&D, AT&T; a < b and c > d; 3 @ 5 each; TCP/IP and/or v1.2/3",
        "f(x^2), (a_i), (*p), (ω), (T), (1-2), (TV-TV), (ロ), （ノート）, (α-β)",
        "（相手）と（音楽）、[the States], (long pause), a pause at 10:30:15",
        r"C:\new と docs\readme と [deleted] と【笑顔】",
        "低いw値と wow と a:b:c:d",
    ],
)
def test_what_only_resembles_noise_is_counted(tmp_path, text):
    assert post(tmp_path, text) == text


def test_a_deleted_post_has_no_words(tmp_path):
    assert post(tmp_path, "[deleted]") == ""


def test_entities_become_their_characters(tmp_path):
    assert (
        post(tmp_path, "don&#39;t R&amp;D caf&eacute; &amp;quot;x &copy2;")
        == "don't R&D café \"x &copy2;"
    )


def test_punctuation_after_an_address_still_ends_the_sentence(tmp_path):
    assert post(tmp_path, "See (https://example.org/a). Then go.") == "See ( ). Then go."


def test_at_signs_are_handles_only_in_posts(tmp_path):
    manual = "Set @title in the controller.\n@title = 3\n" + "It is then shown.\n" * 20
    posts = "@ann the tide is out\nnice boat @bo\n"
    documents, _ = load(write(tmp_path / "a.txt", manual), write(tmp_path / "b.txt", posts))
    assert ["@" in said(document) for document in documents] == [True, False]


def test_spans_fall_in_the_right_documents_of_a_long_table(tmp_path):
    rows = "".join(
        f"{n}\t😀 boat{n} {'https://example.org' * (n % 3 == 0)}\n" for n in range(4_500)
    )
    documents, report = load(write(tmp_path / "a.tsv", f"id\ttext\n{rows}"))
    assert list(map(said, documents)) == [f"😀 boat{n}" for n in range(4_500)]
    assert report.totals()[Cause.ADDRESS].count == 1_500


@pytest.mark.parametrize("typed", ["<h2>夜</h2>", "＜ｈ２＞夜＜／Ｈ２＞", "<h2>夜", "<h2>夜<h2>"])
def test_kh_coders_headings_divide_the_text_and_become_fields(tmp_path, typed):
    text = f"<h1>春</h1>\n<H2>朝</H2>\n船が出た。\n{typed}\n船が戻った。\n<h1>夏</h1>\n網を干した。"
    documents, _ = load(write(tmp_path / "a.txt", text, "cp932"))
    assert [(d.metadata["h1"], d.metadata.get("h2"), said(d)) for d in documents] == [
        ("春", "朝", "船が出た。"),
        ("春", "夜", "船が戻った。"),
        ("夏", None, "網を干した。"),
    ]
    assert len(load(tmp_path / "a.txt", without=("headings",))[0]) == 1


@pytest.mark.parametrize("name", ["a.txt", "a.docx"])
def test_kh_coders_headings_may_share_a_line_and_be_typed_in_word(tmp_path, name):
    lines = ["<h1>港</h1><h2>朝</h2>", "船が出た。", "<h2>夜</h2>", "船が帰った。"]
    in_word = docx("".join(f"<w:p><w:t>{escape(line)}</w:t></w:p>" for line in lines))
    documents, _ = load(write(tmp_path / name, "\n".join(lines) if name == "a.txt" else in_word))
    assert [(d.metadata["h2"], said(d)) for d in documents] == [("朝", lines[1]), ("夜", lines[3])]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "<h1>春</h1>船が出た。<h1>夏<h1>網を干した。"),
        ("a.csv", "<h1>春</h1>\n船が出た。\n<h1>夏</h1>\n網を干した。"),
    ],
)
def test_kh_coders_headings_in_mid_line_or_in_a_csv_file(tmp_path, name, text):
    documents, _ = load(write(tmp_path / name, text))
    assert {d.metadata["h1"]: said(d) for d in documents} == {
        "春": "船が出た。",
        "夏": "網を干した。",
    }


def test_a_manuals_menus_are_left_out(tmp_path):
    page = '<div class="navheader"><div class="toc">Prev Up</div></div><p>Arrays hold values.</p>'
    path = write(tmp_path / "a.html", page)
    assert load(path)[0][0].text == "Arrays hold values."
    assert "Prev" in load(path, without=("navigation",))[0][0].text


@pytest.mark.parametrize("name", ["ja-speeches", "us-speeches"])
def test_real_speeches_stay_whole_and_lose_their_applause(unpacked, name):
    documents, report = load(unpacked(name))
    assert len(documents) == len(report.read)
    counted = " ".join(map(said, documents))
    assert [
        note for note in ("（拍手）", "[Laughter]", "(Applause", "&quot;") if note in counted
    ] == []
