"""Folders, archives, the report and progress."""

import json
import os
import shutil
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assocviewer.base.files import data_folder
from assocviewer.base.messages import InputError
from assocviewer.base.progress import Cancelled, silent
from assocviewer.base.stored import from_json, to_json
from assocviewer.reading import (
    FileOptions,
    ReadOptions,
    Report,
    keep_pasted,
    list_files,
    read_documents,
)
from tests.reading.support import (
    as_plain,
    docx,
    load,
    ods,
    pdf,
    refusal,
    texts,
    write,
    xlsx,
    zipped,
)

TEXT = "猫が庭で寝ている。犬はそれを見ている。"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes or raw names")


def names(*paths):
    return [file.name for file in list_files(paths)]


def test_bad_files_do_not_stop_a_folder_or_rename_the_rest(tmp_path):
    write(tmp_path / "b.txt", TEXT)
    write(tmp_path / "研究 資料" / "不支持理由.TXT", TEXT)
    clean, _ = load(tmp_path)
    junk = {
        ".DS_Store": (b"\0\0\0\1Bud1", "hidden"),
        "blank.txt": (b" \r\n", "no text"),
        "broken.docx": (b"PK\x03\x04 cut short", "damaged"),
        "empty.txt": (b"", "empty"),
        "photo.png": (b"\x89PNG", ".png"),
        "~$lock.docx": (b"x", "temporary"),
    }
    for name, (content, _) in junk.items():
        write(tmp_path / name, content)
    for unlisted in ("labels.assoc", "labels.assoc-wal", ".git/HEAD"):
        write(tmp_path / unlisted, "x")
    documents, report = load(tmp_path)
    assert documents == clean
    assert documents[1].metadata == {"file": "研究 資料/不支持理由.TXT", "folder": "研究 資料"}
    assert [skipped.name for skipped in report.skipped] == list(junk)
    assert all(junk[skipped.name][1] in str(skipped.reason) for skipped in report.skipped)
    assert Report.from_json(json.loads(json.dumps(report.to_json()))) == report


def test_names_are_unique_ordered_and_independent_of_location(tmp_path):
    for name in ("x/a/t.txt", "x/b/t.txt", "x/b/B.txt", "y/a/t.txt"):
        write(tmp_path / "here" / name, TEXT)
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    for root in (tmp_path / "here", tmp_path / "there"):
        assert names(root / "x") == ["a/t.txt", "b/B.txt", "b/t.txt"]
        assert names(root / "y", root / "x/b") == ["y/a/t.txt", "b/B.txt", "b/t.txt"]
        same_name = [root / "x/b/t.txt", root / "x/a/t.txt", root / "y/a/t.txt"]
        assert names(*same_name) == ["b/t.txt", "a/t.txt", "a/t (2).txt"]
        assert len(names(root / "x/a/t.txt", root / "x", root / "x/b/../a/t.txt")) == 3


def test_a_missing_path_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no file or folder"):
        list_files([tmp_path / "missing.txt"])


@linux_only
def test_links_and_pipes(tmp_path):
    root = write(tmp_path / "root" / "z.txt", TEXT).parent
    write(tmp_path / "outside" / "o.txt", TEXT)
    links = {"loop": root, "up": tmp_path, "a.txt": "z.txt", "out": "../outside", "self": "self"}
    for name, target in links.items():
        (root / name).symlink_to(target)
    os.mkfifo(root / "pipe.txt")
    documents, report = load(root)
    assert [document.name for document in documents] == ["z.txt", "out/o.txt"]
    assert [skipped.name for skipped in report.skipped] == ["self"]
    with pytest.raises(InputError, match="not an ordinary file"):
        list_files([root / "pipe.txt"])


@linux_only
def test_names_from_other_systems_are_readable(tmp_path):
    write(tmp_path / os.fsdecode("資料.txt".encode("cp932")), TEXT)
    write(tmp_path / "か\u3099.txt", TEXT)
    assert names(tmp_path) == ["が.txt", "資料.txt"]


def test_a_zip_made_on_japanese_windows(tmp_path):
    name = "研究 資料/予定表.TXT".encode("cp932")
    archive = zipped({"x" * len(name): TEXT.encode("cp932")}).replace(b"x" * len(name), name)
    (document,), _ = load(write(tmp_path / "a.zip", archive))
    assert (document.name, document.text) == ("a.zip/研究 資料/予定表.TXT", TEXT)


def test_an_archive_is_read_like_a_folder_and_nothing_is_unpacked(tmp_path):
    members = {"../up.txt": TEXT, "in.zip": zipped({"b.txt": TEXT}), "bad.zip": "no", "d/": ""}
    path = write(tmp_path / "in" / "a.zip", zipped({**members, "__MACOSX/._up.txt": "x"}))
    documents, report = load(path)
    assert [document.name for document in documents] == ["a.zip/in.zip/b.txt", "a.zip/up.txt"]
    assert [skipped.name for skipped in report.skipped] == ["a.zip/bad.zip"]
    assert sorted(tmp_path.rglob("*")) == [path.parent, path]


def test_a_password_is_named_as_the_cause(tmp_path):
    archive = bytearray(zipped({"a.txt": TEXT}))
    archive[archive.index(b"PK\x01\x02") + 8] |= 1
    assert "password" in refusal(write(tmp_path / "a.zip", bytes(archive)))


def test_reading_is_lazy_and_progress_only_rises(tmp_path):
    write(tmp_path / "a.txt", TEXT)
    write(tmp_path / "b.zip", zipped({"c.csv": "text\n" + f"{TEXT}\n" * 5_000, "d.txt": TEXT}))
    report, shares = Report(), []
    files = list_files([tmp_path])
    documents = read_documents(files, ReadOptions(), report, lambda _, done: shares.append(done))
    assert (next(documents).name, len(report.read)) == ("a.txt", 1)
    assert len(list(documents)) == 5_001
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


SAMPLES = {
    "a.txt": TEXT.encode(),
    "a.md": f"# 題\n\n{TEXT}".encode(),
    "a.html": f"<p>{TEXT}</p>".encode(),
    "a.csv": f'id,text\n1,"{TEXT}"\n'.encode(),
    "a.jsonl": json.dumps({"text": TEXT}).encode(),
    "a.xlsx": xlsx({"a": [["text"], [TEXT]]}),
    "a.ods": ods([["text"], [TEXT]]),
    "a.docx": docx(f"<w:p><w:t>{TEXT}</w:t></w:p>"),
    "a.pdf": pdf([[TEXT]]),
    "a.zip": zipped({"a.txt": TEXT}),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_cancelling_is_never_taken_for_a_bad_file(tmp_path, name):
    files, calls = list_files([write(tmp_path / name, SAMPLES[name])]), []
    list(read_documents(files, ReadOptions(), Report(), lambda *call: calls.append(call)))
    for allowed in range(len(calls)):
        budget = iter(range(allowed))

        def progress(stage, done, budget=budget):
            if next(budget, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled):
            list(read_documents(files, ReadOptions(), Report(), progress))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_cut_short_is_read_or_reported(tmp_path, name):
    for length in range(0, len(SAMPLES[name]), len(SAMPLES[name]) // 20):
        report = Report()
        files = list_files([write(tmp_path / name, SAMPLES[name][:length]).parent])
        list(read_documents(files, ReadOptions(), report, silent))
        assert len(report.read) + len(report.skipped) == 1


MARKS = [
    "\n",
    "\r",
    "\t",
    ",",
    '"',
    " ",
    "-",
    "。",
    "《",
    "》",
    "｜",
    "［＃",
    "※",
    "］",
    "／＼",
    "<p>",
    "a",
]
any_text = st.lists(st.text(max_size=30) | st.sampled_from(MARKS), max_size=40).map("".join)


@settings(max_examples=150)
@given(any_text, st.sampled_from(["txt", "md", "html", "csv", "tsv"]))
def test_any_unicode_is_read_or_refused_for_a_stated_cause(tmp_path_factory, text, suffix):
    path = write(tmp_path_factory.mktemp("any") / f"a.{suffix}", text)
    documents, report = load(path.parent, encoding="utf-8")
    assert not any("damaged" in str(skipped.reason) for skipped in report.skipped)
    assert all(d.text.strip() and "\r" not in d.text for d in documents)


@given(any_text.filter(lambda text: not set(text) & set("《［-")))
def test_plain_text_loses_nothing_but_white_space(text):
    assert "".join(as_plain(text).text.split()) == "".join(text.split())


def test_a_file_that_the_user_names_is_tried_whatever_its_suffix(tmp_path):
    assert texts(write(tmp_path / "chat.log", TEXT)) == [TEXT]


def test_pasted_text_that_cannot_be_kept_is_a_clear_error():
    write(data_folder() / "pasted", "in the way")
    with pytest.raises(InputError, match="Cannot write"):
        keep_pasted("some text")


def test_options_round_trip_and_combine():
    options = ReadOptions(
        FileOptions("cp932", header_row=2), {"a": FileOptions(None, "s", 0, ("x",))}
    )
    assert from_json(ReadOptions, json.loads(json.dumps(to_json(options)))) == options
    assert from_json(FileOptions, {"sheet": "s", "from_the_future": 1}) == FileOptions(sheet="s")
    assert options.for_file("a") == FileOptions("cp932", "s", 0, ("x",))
    assert options.for_file("b") == options.common
