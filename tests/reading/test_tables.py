import datetime
import json
import random

import pytest

from assocviewer.base.messages import InputError
from assocviewer.base.progress import silent
from assocviewer.reading import (
    AmbiguousTable,
    FileOptions,
    ReadOptions,
    Report,
    list_files,
    preview_table,
    read_documents,
)
from tests.reading.support import WRITERS, delimited, load, refusal, texts, write, xlsx, zipped

ANSWERS = [
    "部屋が広くて快適でした。",
    "朝食は1,000円; 少し高いと思いました。",
    "NA",
    '風呂は"普通"でした。\nまた泊まりたいです。',
    "null",
    "駅から近くて便利",
]
HEADER = ["番号", "地域", "ひとこと"]
BODY = [[n, "東京　都" if n % 2 else "大阪", text] for n, text in enumerate(ANSWERS, 1)]
CLEAN = [HEADER, *BODY]
TWO_TEXTS = [
    ["id", "good", "bad"],
    [1, "The room was large and very clean.", "The breakfast was cold by eight."],
    [2, "The staff were kind to the children.", "The lift was out of order all week."],
]
LAYOUTS = {
    "clean": CLEAN,
    "title": [["宿泊アンケートの結果"], *CLEAN],
    "padded title": [["結果", "", ""], ["作成日", "2024-03-01", ""], ["", "", ""], *CLEAN],
    "empty rows": [[], HEADER, [], *BODY[:2], ["", "", ""], [], *BODY[2:], []],
    "repeated header": [HEADER, *BODY[:3], HEADER, *BODY[3:]],
    "blank text": [*CLEAN, [7, "大阪", ""]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", WRITERS)
def test_every_way_of_saving_a_table_reads_alike(tmp_path, name, layout):
    documents, report = load(write(tmp_path / name, WRITERS[name](LAYOUTS[layout])))
    assert [(d.name, d.text, d.metadata) for d in documents] == [
        (f"{name} #{n}", text, {"番号": str(n), "地域": place, "file": name})
        for n, place, text in BODY
    ]
    assert report.read[0].is_table


@pytest.mark.parametrize("name", ["comma.csv", "semicolon.csv", "tab.tsv", "book.xlsx"])
@pytest.mark.parametrize(
    "rows",
    [
        BODY,
        [row[1:] for row in BODY],
        [[text] for text in ANSWERS],
        [["本文"], *([text] for text in ANSWERS)],
        [["結果"], [], ["Text"], *([text] for text in ANSWERS)],
        [["ご感想をお聞かせください。"], *([text] for text in ANSWERS)],
        [["タイムスタンプ", "いかがでしたか？"], *(["2024/03/01 9:00", text] for text in ANSWERS)],
    ],
    ids=["no header", "no numbers", "bare", "one column", "titled", "question", "form"],
)
def test_no_row_is_lost_and_no_header_is_counted(tmp_path, name, rows):
    assert texts(write(tmp_path / name, WRITERS[name](rows))) == ANSWERS


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("text\nI came, I saw\nWell, well, well\n", ["I came, I saw", "Well, well, well"]),
        ("I came, I saw.\nYou came, you left.\n", ["I came, I saw.", "You came, you left."]),
        ("良い\n1,000円でした\n駅から近い\n", ["良い", "1,000円でした", "駅から近い"]),
        ("id,text\n1,I came, I saw\n2,Fine\n", ["I came, I saw", "Fine"]),
        ('id, text\n1, "I came, I saw"\n2, Fine\n', ["I came, I saw", "Fine"]),
        ('id\ttext\n1\t"Hi," he said\n2\t"Open\n3\tFine\n', ['"Hi," he said', '"Open', "Fine"]),
        (
            "text,note\nIt rained.\nIt snowed.\nIt froze.,x\n",
            ["It rained.", "It snowed.", "It froze."],
        ),
        ("id|text\n1|I came, I saw\n2|Fine\n", ["I came, I saw", "Fine"]),
        ('id,text\n1,"A \\"big\\", red van"\n', ['A "big", red van']),
        ("```csv\nid,text\n1,Fine\n```\n", ["Fine"]),
    ],
)
def test_tables_typed_by_hand(tmp_path, content, expected):
    assert texts(write(tmp_path / "a.csv", content)) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('id,text\n1,"Never closed\n2,Fine\n', "row 2 is never closed"),
        ("text,id\nFine,1\nI came, I saw,2\nGood,3\n", "Row 3 has more cells"),
        ("id,text\n", "no text"),
    ],
)
def test_a_broken_table_names_the_cause(tmp_path, content, cause):
    assert cause in refusal(write(tmp_path / "a.csv", content))


def test_tabs_that_indent_paragraphs_make_no_table(tmp_path):
    assert len(texts(write(tmp_path / "a.txt", "To\tAnna\n" + "\tIt rained all day.\n" * 9))) == 1


def test_two_text_columns_raise_a_question(tmp_path):
    path = write(tmp_path / "a.csv", delimited([["Survey"], *TWO_TEXTS]))
    with pytest.raises(AmbiguousTable, match=r"a\.csv.*good, bad.*--text-column") as raised:
        load(path)
    (sheet,) = raised.value.preview.sheets
    assert (raised.value.name, sheet.header_row, sheet.candidates) == ("a.csv", 2, ("good", "bad"))
    assert sheet.rows[:2] == (("Survey", "", ""), ("id", "good", "bad"))
    assert texts(path, text_columns=("BAD",)) == texts(path, text_columns=("3",))
    assert texts(path, text_columns=("good", "bad")) == ["\n".join(r[1:]) for r in TWO_TEXTS[1:]]
    with pytest.raises(AmbiguousTable, match=r"no column called ugly.*good, bad, id"):
        load(path, text_columns=("ugly",))


def test_a_comment_column_of_labels_raises_no_question(tmp_path):
    rows = [[*HEADER, "Comment"], *([*row, "checked"] for row in BODY)]
    assert texts(write(tmp_path / "a.csv", delimited(rows))) == ANSWERS


def test_labels_are_not_taken_for_text(tmp_path):
    with pytest.raises(AmbiguousTable, match="looks like text"):
        load(write(tmp_path / "a.csv", delimited([row[:2] for row in CLEAN])))


def test_a_question_inside_an_archive_waits_in_the_report(tmp_path):
    write(tmp_path / "a.zip", zipped({"t.csv": delimited(TWO_TEXTS), "b.txt": "It rained."}))
    documents, report = load(tmp_path)
    (skipped,) = report.skipped
    assert (len(documents), skipped.name, skipped.needs_choice) == (1, "a.zip/t.csv", True)
    files = list_files([tmp_path])
    preview = preview_table(files[0], skipped.name, ReadOptions())
    assert preview.sheets[0].candidates == ("good", "bad")
    options = ReadOptions(by_file={skipped.name: FileOptions(text_columns=("bad",))})
    assert len(list(read_documents(files, options, Report(), silent))) == 3
    with pytest.raises(InputError, match="not a table"):
        preview_table(files[0], "a.zip/b.txt", options)


def test_choosing_a_sheet(tmp_path):
    sheets = {"一月": CLEAN, "集計": [["地域", "数"], ["大阪", 3]], "二月": CLEAN[:2]}
    path = write(tmp_path / "a.xlsx", xlsx(sheets))
    with pytest.raises(AmbiguousTable, match=r"一月, 二月.*--sheet"):
        load(path)
    assert texts(path, sheet="二月") == ANSWERS[:1]
    with pytest.raises(AmbiguousTable, match="no sheet called 三月"):
        load(path, sheet="三月")
    assert texts(write(path, xlsx(sheets, hidden=["二月"]))) == ANSWERS


def test_the_header_row_is_the_one_that_the_spreadsheet_shows(tmp_path):
    path = write(tmp_path / "a.xlsx", xlsx({"a": CLEAN}, top=2, left=1))
    assert preview_table(list_files([path])[0], "a.xlsx", ReadOptions()).sheets[0].header_row == 3
    assert texts(path, header_row=4) == ANSWERS[1:]
    assert texts(path, header_row=0) == ["ひとこと", *ANSWERS]


def test_metadata_is_as_the_spreadsheet_shows_it(tmp_path):
    import xlsxwriter

    with xlsxwriter.Workbook(tmp_path / "a.xlsx", {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["text", "n", "n", "day", "ok", "file", "blank"])
        sheet.write_row(1, 0, ["One.\r\nTwo.", 2024, 0.1, datetime.date(2024, 3, 1), True, "x"])
    (document,), _ = load(tmp_path / "a.xlsx")
    assert document.text == "One.\nTwo."
    assert document.metadata == {
        "n": "2024",
        "n (2)": "0.1",
        "day": "2024-03-01",
        "ok": "TRUE",
        "file (2)": "x",
        "file": "a.xlsx",
    }


def test_kh_coders_tutorial_opens_with_no_question(data):
    documents, _ = load(data / "userfiles" / "kokoro.xls")
    assert len(documents) == 1_213  # Two of its 1,215 rows hold only spaces.
    assert documents[0].text.startswith("私はその人を")
    assert documents[0].metadata["章"] == "1_01"


def test_a_damaged_xls_never_ends_the_process(data, tmp_path):
    whole, chance = (data / "userfiles" / "kokoro.xls").read_bytes(), random.Random(1)
    for _ in range(20):
        damaged = bytearray(whole)
        for _ in range(50):
            damaged[-chance.randrange(1, 60_000)] = chance.randrange(256)
        _, report = load(write(tmp_path / "a.xls", bytes(damaged)).parent)
        assert len(report.read) + len(report.skipped) == 1


RECORDS = [
    {"id": n, "title": "A title that is a good deal longer than the text.", "text": text}
    for n, text in enumerate(["名前\n書式\n説明", "One\u2028two"])
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "\r\n\r\n".join(json.dumps(r, ensure_ascii=False) for r in RECORDS)),
        ("a.ndjson", "\n".join(json.dumps(r) for r in [*RECORDS, {"id": 9, "text": None}])),
        ("a.json", json.dumps(RECORDS, indent=2)),
        ("a.json", json.dumps({"count": 2, "data": RECORDS})),
    ],
)
def test_json_records(tmp_path, name, content):
    documents, _ = load(write(tmp_path / name, content))
    assert [d.text for d in documents] == ["名前\n書式\n説明", "One\ntwo"]
    assert documents[1].metadata == {"id": "1", "title": RECORDS[1]["title"], "file": name}


def test_json_fields(tmp_path):
    line = r'{"post": "It rained all day \ud83d.", "user": {"name": "Ann"}, "ok": true, "n": 1.50}'
    path = write(tmp_path / "a.jsonl", line)
    (document,), _ = load(path)
    assert document.text == "It rained all day ."
    assert document.metadata == {"user.name": "Ann", "ok": "true", "n": "1.50", "file": "a.jsonl"}
    assert texts(path, text_columns=("user.name",)) == ["Ann"]
