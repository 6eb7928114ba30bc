"""Japanese PDFs with ruby, vertical writing, justified lines and columns."""

from itertools import zip_longest

import pytest

from tests.reading.support import pdf, placed_pdf, texts, write

PROSE = (
    "港の市場は朝の五時に開く。仲買人は水揚げされたばかりの魚を手早く選び、値段を決めていく。"
    "観光客が訪れるころには、競り場はすっかり片付けられて、食堂から味噌汁の匂いが漂ってくる。"
)


def cut(text, width):
    return [text[n : n + width] for n in range(0, len(text), width)]


def read(tmp_path, pieces, **style):
    (text,) = texts(write(tmp_path / "a.pdf", placed_pdf([pieces], **style)))
    return text


@pytest.mark.parametrize(
    "order", [(0, 1, 2, 3, 4), (0, 2, 1, 4, 3), (0, 2, 4, 1, 3), (1, 3, 0, 2, 4)]
)
def test_ruby_is_dropped_wherever_it_is_drawn(tmp_path, order):
    pieces = [
        ("あの", 50, 700, 12),
        ("ぎょ", 74, 712, 6),
        ("漁", 74, 700, 12),
        ("せん", 86, 712, 6),
        ("船が出る。", 86, 700, 12),
    ]
    assert read(tmp_path, [pieces[n] for n in order]) == "あの漁船が出る。"


def test_small_print_is_not_ruby(tmp_path):
    pieces = [("船が出る。", 50, 700, 12), ("なお、雨の日は休みです。", 50, 600, 6)]
    assert read(tmp_path, pieces) == "船が出る。\nなお、雨の日は休みです。"


@pytest.mark.parametrize("tiers", [1, 2])
@pytest.mark.parametrize("one_by_one", [False, True])
def test_vertical_writing_is_read_from_the_right(tmp_path, one_by_one, tiers):
    pieces = []
    for n, column in enumerate(cut(PROSE, 15)):
        tier, place = divmod(n, 6 // tiers)
        x, y = 500 - 22 * place, 780 - 220 * tier
        glyphs = [(c, x, y - 12 * k, 12) for k, c in enumerate(column)]
        pieces += glyphs if one_by_one else [(column, x, y, 12)]
        if n == 0:
            pieces.append(("みなと", x + 9, y, 6) if not one_by_one else ("み", x + 12, y, 6))
    assert read(tmp_path, pieces, vertical=not one_by_one) == PROSE


def test_kanji_that_step_aside_for_ruby_stay_in_their_column(tmp_path):
    pieces = [
        (c, 500 - 22 * (n // 15) + {"市": -5, "場": -5, "。": 6}.get(c, 0), 780 - 12 * (n % 15), 12)
        for n, c in enumerate(PROSE)
    ]
    assert read(tmp_path, pieces) == PROSE


@pytest.mark.parametrize("stretch", [3, 6, 14])
def test_a_stretched_line_keeps_its_words_whole(tmp_path, stretch):
    line = "図書館の開館時間は九時だ。"
    pieces = [(c, 50 + (12 + stretch) * n, 700, 12) for n, c in enumerate(line)]
    assert read(tmp_path, pieces) == line


def test_columns_under_a_wide_abstract_are_joined(tmp_path):
    pieces = [(line, 50, 780 - 14 * n, 10) for n, line in enumerate(cut(PROSE * 2, 46))]
    for n, line in enumerate(cut(PROSE, 21)):
        pieces.append((line, 50 + 250 * (n // 3), 680 - 14 * (n % 3), 10))
    assert read(tmp_path, pieces).replace("。\n", "。") == PROSE * 3


def by_rows(columns, step, drop=0):
    return [
        (line, 50 + step * x, 700 - 14 * y - drop * x, 10)
        for y, row in enumerate(zip_longest(*columns))
        for x, line in enumerate(row)
        if line
    ]


@pytest.mark.parametrize(("height", "step", "drop"), [(7, 162, 0), (7, 200, 5), (4, 170, 0)])
def test_columns_that_are_drawn_a_row_at_a_time(tmp_path, height, step, drop):
    title = "港の市場の朝と昼についての覚え書き"
    pieces = by_rows(cut(cut(PROSE * 2, 15), height), step, drop)
    head = [("港報", 50, 790, 10), ("春号", 400, 790, 10), (title, 100, 730, 14)]
    assert read(tmp_path, head + pieces) == f"港報 春号\n{title}\n{PROSE * 2}"


def test_words_are_whole_across_the_hyphens_of_such_columns(tmp_path):
    left = [
        "The market opens at five. Buyers",
        "pick their fish, and bid very quick-",
        "ly for it.",
    ]
    right = ["By noon the floor is wet and the can-", "teen is full of hungry visitors."]
    assert read(tmp_path, by_rows([left, right], 220)).replace("\n", " ") == (
        "The market opens at five. Buyers pick their fish, and bid very quickly for it. "
        "By noon the floor is wet and the canteen is full of hungry visitors."
    )


def test_tiers_that_are_drawn_a_column_at_a_time(tmp_path):
    lines = cut(PROSE * 2, 15)
    pieces = [(lines[6 * t + n], 500 - 22 * n, 780 - 200 * t, 12) for n in range(6) for t in (0, 1)]
    assert read(tmp_path, pieces, vertical=True) == PROSE * 2


@pytest.mark.parametrize("values", [["1,200", "3,400", "90"], ["Paid by the town in April"] * 3])
def test_a_table_is_still_read_by_rows(tmp_path, values):
    names = ["Nets, ropes and floats", "Fuel, ice and fish boxes", "Wages, tax and port fees"]
    assert read(tmp_path, by_rows([names, values], 200)).split() == [
        word for row in zip(names, values, strict=True) for word in " ".join(row).split()
    ]


def test_radicals_are_read_as_the_kanji_that_they_look_like(tmp_path):
    radicals = PROSE.translate(str.maketrans("魚手人食片", "⿂⼿⼈⾷⽚"))
    assert read(tmp_path, by_rows([cut(radicals, 15)], 0)) == PROSE


def test_a_list_of_answers_is_not_joined_at_its_longest(tmp_path):
    answers = [
        "席が少ない",
        "静かで良い。",
        "本が古いので新しいものを入れてほしい",
        "駅から遠い",
        "寒い",
    ]
    assert texts(write(tmp_path / "a.pdf", pdf([answers]))) == ["\n".join(answers)]


@pytest.mark.parametrize("count", [2, 3])
def test_a_running_head_goes_but_a_repeated_paragraph_stays(tmp_path, count):
    text = (
        "港の市場は朝の五時に開いて仲買人が魚を選び値段を決めていくのを見に行くのが私の習慣である。"
    )
    body = [text[n : n + 12] for n in range(0, len(text), 12)]
    (read,) = texts(write(tmp_path / "a.pdf", pdf([["港の研究", *body]] * count)))
    assert read.replace("\n", "") == text * count


def test_a_footnote_does_not_cut_the_word_that_runs_on_to_the_next_page(tmp_path):
    lines = [
        "港の図書館は朝の九時に開く。雨の日には",
        "漁師たちが次々にやって来て、奥の閲覧",
        "室で新聞を読む。",
    ]
    note = "1) 昨年の調査による。"
    first = [(lines[0], 50, 700, 12), (lines[1], 50, 684, 12), (note, 50, 80, 8)]
    path = write(tmp_path / "a.pdf", placed_pdf([first, [(lines[2], 50, 700, 12)]]))
    assert texts(path) == [f"{''.join(lines)}\n{note}"]
