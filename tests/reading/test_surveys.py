"""Survey services' exports: a row is an answer, and a column is named by its question."""

from xml.sax.saxutils import escape

import pytest

import assocviewer
from assocviewer.reading import AmbiguousTable
from assocviewer.reading.report import Cause
from tests.reading.support import WRITERS, load, refusal, said, texts, write

ANSWERS = ["The ferry is often late.", "More seats on deck, please.", "None", "The crew is kind."]
ASKED = "What should we improve about the ferry?"
CODES = ["StartDate", "Progress", "ResponseId", "Q1", "Q2"]
LABELS = ["Start Date", "Progress", "Response ID", "How often do you sail?", ASKED]
IMPORT_IDS = [f'{{"ImportId":"{code}"}}' for code in CODES]
SAILED = [[f"2026-04-13 10:0{n}:00", 100, f"R_{n}x", n, a] for n, a in enumerate(ANSWERS)]
TICKED = [
    [f"10{n}", "4/13/2026 1:00:00 PM", "○" * (n % 2), "○" * (1 - n % 2), a]
    for n, a in enumerate(ANSWERS)
]
EXPORTS = {
    "qualtrics": ([CODES, LABELS, IMPORT_IDS, *SAILED], "Start Date"),
    "qualtrics for excel": ([CODES, LABELS, *SAILED], "How often do you sail?"),
    "qualtrics, edited": (
        [
            ["# Exported today"],
            ["# By Ann"],
            *([*r, ""] for r in [CODES, [], LABELS, IMPORT_IDS, *SAILED]),
        ],
        "Start Date",
    ),
    "surveymonkey": (
        [
            ["Respondent ID", "Start Date", "Which routes?", "", ASKED],
            ["", "", "North", "South", "Open-Ended Response"],
            *TICKED,
        ],
        "Which routes? - South",
    ),
    "merged cells": (
        [
            ["航路の調査"],
            [
                "整理番号",
                "回答日時",
                "航路を選んでください。\n\n※航路とは：\n定期便をいう。",
                "",
                ASKED,
            ],
            ["", "", "北回り", "南回り", ""],
            *TICKED,
        ],
        "航路を選んでください。 - 南回り",
    ),
    "japanese panel": (
        [CODES, LABELS, ["", "NUM", "", "SA", "FA"], *SAILED],
        "How often do you sail?",
    ),
    "google": (
        [
            ["Timestamp", ASKED],
            *([f"2026/04/13 1:0{n}:00 PM GMT+9", a] for n, a in enumerate(ANSWERS)),
        ],
        "Timestamp",
    ),
    "microsoft": (
        [
            ["ID", "Start time", "Completion time", "Email", "Name", ASKED],
            *(
                [n, "4/13/26 9:00:00", "4/13/26 9:05:00", "anonymous", "", a]
                for n, a in enumerate(ANSWERS)
            ),
        ],
        "Completion time",
    ),
}


@pytest.mark.parametrize("name", ["comma.csv", "semicolon.csv", "excel-unicode.txt", "book.xlsx"])
@pytest.mark.parametrize("service", EXPORTS)
def test_only_answers_are_documents(tmp_path, service, name):
    rows, field = EXPORTS[service]
    path = write(tmp_path / name, WRITERS[name](rows))
    documents, report = load(path)
    assert [document.text for document in documents] == ANSWERS
    assert field in documents[0].metadata
    assert assocviewer.load(path).field("date").values == ["2026-04-13"]
    assert report.notices() == []
    assert texts(path, text_columns=(ASKED,)) == ANSWERS


def test_a_column_is_still_found_by_its_code_or_its_start(tmp_path):
    path = write(tmp_path / "a.csv", WRITERS["comma.csv"](EXPORTS["qualtrics"][0]))
    assert (
        texts(path, text_columns=("Q2",)) == texts(path, text_columns=("what should",)) == ANSWERS
    )
    assert len(texts(path, text_columns=("Q2",), without=("header-rows",))) == 6


@pytest.mark.parametrize(
    "header",
    [
        [["Q1", "Q2"], ["Do you sail?", ASKED]],
        [["Do you sail?", ASKED], ["Response", "Open-Ended Response"]],
        [["Ferry survey", "April 2026"], ["Category", "Comment"]],
        [["", "comment"]],
    ],
)
def test_a_header_is_found_in_an_export_cut_down_to_two_columns(tmp_path, header):
    rows = [*header, *(["Yes", answer] for answer in ANSWERS)]
    assert texts(write(tmp_path / "a.csv", WRITERS["comma.csv"](rows))) == ANSWERS


@pytest.mark.parametrize("name", ["comma.csv", "book.xlsx"])
@pytest.mark.parametrize(
    ("place", "added"),
    [
        (5, [["Total", 126, "4 responses"]]),
        (5, [["", 126, "TOTAL:"]]),
        (5, [[], ["合　計", 126, "4件"], ["平均", 31.5, "n = 4"]]),
        (3, [["", 61, "小計"]]),
        (5, [[], ["Source: the ferry survey of 2026."]]),
        (5, [["", "", "※個人名は削除した。"]]),
        (1, [["記入例", 30, "便が少ないと思う。"]]),
        (3, [[], ["Q2 What do you like?"], ["id", "age", "comment"]]),
    ],
)
def test_totals_and_notes_are_not_answers(tmp_path, name, place, added):
    rows = [["id", "age", "comment"], *([n, 30 + n, a] for n, a in enumerate(ANSWERS))]
    rows[place:place] = added
    path = write(tmp_path / name, WRITERS[name](rows))
    documents, report = load(path)
    assert [document.text for document in documents] == ANSWERS
    assert (Cause.TOTAL in report.totals(), report.notices()) == (True, [])
    assert Cause.TOTAL not in load(path, without=("header-rows",))[1].totals()


@pytest.mark.parametrize("answer", ["Total", "Average", "Total waste", "合計"])
def test_an_answer_that_reads_like_a_total_is_kept(tmp_path, answer):
    answers = [*ANSWERS, answer, "Good"]
    tables = (
        [["comment"], *([a] for a in answers)],
        [["id", "comment"], *enumerate(answers)],
        [["company", "comment"], *(["Total", a] for a in ANSWERS), *enumerate(answers[4:])],
    )
    for rows in tables:
        assert texts(write(tmp_path / "a.csv", WRITERS["comma.csv"](rows))) == answers


def test_an_answer_that_reads_like_a_note_is_kept(tmp_path):
    rows = [["comment", "age"], ["Note: the deck is wet.", ""], *([a, 30] for a in ANSWERS)]
    assert len(texts(write(tmp_path / "a.csv", WRITERS["comma.csv"](rows)))) == 5


def marked_up(rows, table, row, cell):
    cells = ("".join(cell.format(escape(str(value))) for value in each) for each in rows)
    return table.format("\n".join(map(row.format, cells)))


@pytest.mark.parametrize(
    ("name", "writer"),
    [
        ("a.txt", WRITERS["comma.csv"]),
        ("a.txt", WRITERS["semicolon.csv"]),
        ("a.xls", lambda r: marked_up(r, "<table>{}</table>", "<tr>{}</tr>", "<td>{}</td>")),
        (
            "a.xls",
            lambda r: marked_up(
                r,
                "<?xml version='1.0'?><Workbook><Worksheet><Table>{}</Table></Worksheet>",
                "<Row>{}</Row>",
                "<Cell><Data ss:Type='String'>{}</Data></Cell>",
            ),
        ),
    ],
)
def test_an_export_under_another_formats_name(tmp_path, name, writer):
    assert texts(write(tmp_path / name, writer(EXPORTS["microsoft"][0]))) == ANSWERS


def test_exports_that_were_joined_with_their_byte_order_marks(tmp_path):
    export = "\ufeffid,comment\n1,The ferry is late.\n2,#NAME?\n"
    documents, _ = load(write(tmp_path / "a.csv", export * 2))
    assert list(map(said, documents)) == ["The ferry is late.", ""] * 2


def test_a_first_answer_with_gaps_is_not_a_second_header(tmp_path):
    rows = [["id", "age", "trips", "Q1"], [1, "N/A", "many", ANSWERS[0]]]
    rows += [[n, 30, 2, answer] for n, answer in enumerate(ANSWERS[1:], 2)]
    assert texts(write(tmp_path / "a.csv", WRITERS["comma.csv"](rows))) == ANSWERS


def test_among_hundreds_of_columns_those_with_most_text_come_first(tmp_path):
    header = [*(f"Q{n}" for n in range(300)), "brief", "full"]
    rows = [header, *([*[1] * 300, answer, f"{answer} {answer}"] for answer in ANSWERS)]
    with pytest.raises(AmbiguousTable, match="full, brief"):
        load(write(tmp_path / "a.csv", WRITERS["comma.csv"](rows)))


@pytest.mark.parametrize("header", [[CODES, LABELS], [CODES, LABELS, IMPORT_IDS]])
def test_a_survey_with_no_answers_says_so(tmp_path, header):
    assert "no rows of data" in refusal(write(tmp_path / "a.csv", WRITERS["comma.csv"](header)))


def test_ticked_choices_do_not_stand_in_for_an_empty_column_of_text(tmp_path):
    scale = ["Neither satisfied nor dissatisfied", "Somewhat dissatisfied"]
    rows = [["id", "How was it?", ASKED], *([n, label, ""] for n, label in enumerate(scale))]
    path = write(tmp_path / "a.csv", WRITERS["comma.csv"](rows))
    with pytest.raises(AmbiguousTable, match="looks like text"):
        load(path)
    assert f"“{ASKED}” is empty" in refusal(path, text_columns=(ASKED,))


@pytest.mark.parametrize(
    ("first", "is_answer", "is_doubtful"),
    [
        (["Please tell us why you sail."], False, False),
        (["Q5", ASKED], False, False),
        (["船の調査", "問５　お気づきの点"], False, False),
        (["欠航の理由を教えてください。"], False, True),
        (["Why is it always late?"], False, True),
        (["便を増やしてください。"], True, False),
    ],
)
def test_a_lone_columns_first_row_is_counted_or_reported(tmp_path, first, is_answer, is_doubtful):
    content = WRITERS["comma.csv"]([[cell] for cell in [*first, *ANSWERS]])
    documents, report = load(write(tmp_path / "a.csv", content))
    assert [document.text for document in documents] == first * is_answer + ANSWERS
    assert bool(report.totals()) != is_answer
    assert bool(report.notices()) == is_doubtful


VOICES = [
    ["番号", "性別", "自由回答"],
    ["1", "女性", "海がきれい"],
    ["2", "男性", "バスが少なくて困りました。"],
    ["3", "女性", "渋滞"],
]


def as_markdown(rows):
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return f"{header}|{':---|' * len(rows[0])}\n{''.join(body)}"


def assert_voices(path):
    documents, _ = load(path)
    assert [(d.metadata["性別"], d.text) for d in documents] == [tuple(r[1:]) for r in VOICES[1:]]


@pytest.mark.parametrize("name", WRITERS)
def test_a_table_with_a_column_for_each_answer_is_turned_upright(tmp_path, name):
    columns = list(zip(*VOICES, strict=True))
    assert_voices(write(tmp_path / name, WRITERS[name](columns)))


def test_a_table_of_kinds_by_year_is_not_turned(tmp_path):
    table = "category,2024,2025\ncomment,1,The crew is kind to us.\ncomment,2,The ferry is late.\n"
    assert texts(write(tmp_path / "a.csv", table)) == [
        "The crew is kind to us.",
        "The ferry is late.",
    ]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("title", ["", "観光の調査\n\n"])
@pytest.mark.parametrize("mark", "，、；｜")
def test_a_table_typed_with_full_width_marks(tmp_path, name, title, mark):
    assert_voices(write(tmp_path / name, title + "".join(f"{mark.join(r)}\n" for r in VOICES)))


@pytest.mark.parametrize(
    "prose",
    [
        "著者、内容、値段を見る。\n海も、山も、きれい。\nまた、すぐ、来ます。\n",
        "氏名、住所、意見\n海も、山も、川も、きれい。\nまた、すぐ、必ず、皆で、来ます。\n",
    ],
)
def test_prose_that_lists_the_names_of_columns_is_no_table(tmp_path, prose):
    assert texts(write(tmp_path / "a.txt", prose)) == [prose.strip()]


def test_full_width_commas_in_one_column_stay_punctuation(tmp_path):
    answers = ["海も、山もきれい。", "バスが少なく、困った。", "また、来ます。"]
    assert texts(write(tmp_path / "a.csv", "\n".join(["ご意見、ご感想", *answers]))) == answers


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("around", ["{}", "```markdown\n{}```\n", "# 観光の調査\n\n{}"])
def test_a_pasted_markdown_table(tmp_path, name, around):
    assert_voices(write(tmp_path / name, around.format(as_markdown(VOICES))))


def test_prose_with_a_markdown_table_in_it_stays_one_document(tmp_path):
    prose = f"調査をした。\n\n{as_markdown(VOICES)}\n海が好評だった。\nバスは不評だった。\n"
    assert len(texts(write(tmp_path / "a.txt", prose))) == 1


def test_a_chat_saved_as_a_table_does_not_count_its_reactions(tmp_path):
    asked = "Shall we go to the beach tomorrow?"
    chat = f"Sender,Text\nAnn,{asked}\nBob,Liked “{asked}”\nBob,Liked it last time.\nAnn,null\n"
    documents, _ = load(write(tmp_path / "chat.csv", chat))
    assert [said(document) for document in documents] == [asked, "", "Liked it last time.", "null"]
