import struct
import zipfile

import pytest

from assocviewer.reading import limits
from tests.reading.support import docx, load, ods, refusal, texts, write, xlsx, zipped

PADDING = " " * (limits.ANY_RATIO_BYTES + 1)


def test_a_huge_file_is_refused_unopened(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit of 500 MB" in refusal(tmp_path)


@pytest.mark.parametrize("name", ["a.zip", "a.docx", "a.xlsx", "a.ods"])
def test_a_bomb_is_refused(tmp_path, name):
    bomb = docx(PADDING) if name == "a.docx" else zipped({"content.xml": PADDING})
    assert "200 times its own size" in refusal(write(tmp_path / name, bomb))


def test_inner_archives_share_one_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_500_000)
    inner = zipped({"a.txt": "word " * 200_000})
    documents, report = load(write(tmp_path / "a.zip", zipped({f"{n}.zip": inner for n in "abc"})))
    assert len(documents) == 2
    assert "unpacks to more" in str(report.skipped[0].reason)


def test_a_member_that_understates_its_size(tmp_path):
    archive = bytearray(zipped({"a.txt": PADDING}))
    struct.pack_into("<I", archive, archive.index(b"PK\x01\x02") + 24, 100)
    assert "damaged" in refusal(write(tmp_path / "a.zip", bytes(archive)))


def test_compression_that_cannot_be_bounded(tmp_path):
    archive = zipped({"a.txt": "word"}, zipfile.ZIP_BZIP2)
    assert "compression method" in refusal(write(tmp_path / "a.zip", archive))


def test_nesting(tmp_path):
    archive = zipped({"a.txt": "word"})
    for _ in range(limits.ARCHIVE_DEPTH - 1):
        archive = zipped({"a.zip": archive})
    assert texts(write(tmp_path / "a.zip", archive)) == ["word"]
    assert "nested deeper" in refusal(write(tmp_path / "a.zip", zipped({"a.zip": archive})))


def test_member_count(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_MEMBERS", 3)
    archive = zipped({f"{n}.txt": "word" for n in range(4)})
    assert "limit of 3 files" in refusal(write(tmp_path / "a.zip", archive))


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_row_count(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "TABLE_ROWS", 1_000)
    assert "limit of 1,000 rows" in refusal(write(tmp_path / name, '"A word."\n' * 3_000))


def test_a_stray_cell_far_from_the_data(tmp_path):
    rows = [["text"], *[[]] * 100_000, [None] * 16_000 + ["stray"]]
    assert "stray cells" in refusal(write(tmp_path / "a.xlsx", xlsx({"a": rows})))


def test_repeated_ods_cells(tmp_path):
    book = ods([["word"]], row_repeats=1_000_000, cell_repeats=1_000)
    assert "cells" in refusal(write(tmp_path / "a.ods", book))


def test_one_long_text_shared_by_many_cells(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OFFICE_BYTES", 1_000_000)
    text = "word " * 6_000
    for name, book in [("a.xlsx", xlsx({"a": [[text]] * 40})), ("a.ods", ods([[text]], 40))]:
        assert "unpacks to more" in refusal(write(tmp_path / name, book))


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_deeply_nested_markup(tmp_path, name):
    assert "nested" in refusal(write(tmp_path / name, "<div>" * 200_000 + "word"))


def test_a_word_file_that_declares_entities(tmp_path):
    content = zipped({"word/document.xml": '<!DOCTYPE d [<!ENTITY a "aaaa">]><d><t>&a;</t></d>'})
    assert "not a Word document" in refusal(write(tmp_path / "a.docx", content))
