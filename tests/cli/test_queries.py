import csv
import errno
import io
import json
import os
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from assocviewer.cli.main import is_for_command_line, run
from tests.corpora import PETS, write_files

TABLE_4 = "大きな、飛ばす、殺す、襲う"


@pytest.fixture
def pets(tmp_path):
    return str(write_files(tmp_path, {"pets.txt": PETS * 3 + "=1+1 cat\x1b[31m"}) / "pets.txt")


@pytest.fixture
def rows(capsys):
    def ask(*arguments):
        assert run([*map(str, arguments), "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.mark.parametrize(
    ("arguments", "fields"),
    [
        ("words", "word frequency ap documents word_class"),
        ("terms", "term frequency documents score"),
        ("senses --word 船", "sense share words example count"),
        ("neighbours --word 船 --side right --word-class verb", "word count score"),
        ("themes", "theme words share example"),
        ("documents", "document theme fields codes"),
        ("distinctive --by folder", "group word score documents other_documents p"),
        ("trend --by folder --word 船 --word 山", "group word count per_10000 documents"),
        ("themes --by folder", "group name share units chi_squared p"),
        ("senses --word カキ --by folder", "group name share units chi_squared p"),
        ("associates --word 風 --by folder", "group word score count units"),
        ("associates --word 船 --word 港 --measure pmi", "cue word score count thin"),
        ("similarity --word 船 --word 港 --steps 3", "steps similarity"),
        ("context --text 船が港に着く --update blend --rate 0.3", "word score"),
        ("search --text 船 --indirect", "document text score"),
        ("concordance --word 船 --near の --sort left", "document left word right"),
        ("keywords", "word score df df2"),
        ("pairs", "word1 word2 score aic_types aic_frequency kind"),
        ("synonyms --word 船", "cue word score"),
        ("concordance --word カキ --senses --show folder", "document left word right sense folder"),
    ],
)
def test_each_subcommand_has_its_fields(rows, arguments, fields):
    command, *options = arguments.split()
    found = rows(command, "sample:minato", *options, "--top", 3)
    assert found
    assert all(list(row) == fields.split() for row in found)


def test_info_lists_what_was_skipped(rows, tmp_path):
    write_files(tmp_path, {"a.txt": "猫が猫を見た", "empty.txt": ""})
    info = rows("info", tmp_path)
    assert (info["documents"], info["tokens"], info["types"]) == (1, 6, 5)
    assert [file["path"] for file in info["skipped"]] == ["empty.txt"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_the_first_entry_of_a_word_list_works(rows, pets, tmp_path, encoding):
    (tmp_path / "cues").write_text("子ども\r\n象\r\n食べた\r\n", encoding=encoding)
    found = rows("associates", pets, "--words-file", tmp_path / "cues", "--preset", "paper")
    assert {row["cue"] for row in found} == {"子ども", "食べる"}
    assert all(row["cue"] != row["word"] for row in found)


def test_vocabulary_lists(rows, pets, tmp_path):
    write_files(tmp_path, {"c": "自然言語処理", "m": "子供,子ども", "h": "が"})
    lists = "--compounds", tmp_path / "c", "--merges", tmp_path / "m", "--hide", tmp_path / "h"
    counts = {row["word"]: row["frequency"] for row in rows("words", pets, *lists)}
    assert (counts["自然言語処理"], counts["子供"], counts.get("が")) == (6, 6, None)


def test_the_papers_table_4(rows, data):
    ask = "context", data / "aozora" / "yodakano_hoshi.txt", "--text", TABLE_4
    first = rows(*ask, "--preset", "paper")[0]
    assert first["word"] == "鷹"
    assert 0.15 < first["score"] < 0.22
    assert rows(*ask, "--preset", "paper", "--update", "average")[0]["word"] == "熊"
    assert rows(*ask)[0]["word"] == "鷹"


def test_text_stays_text_in_csv_and_on_a_terminal(pets, capsys):
    run(["concordance", pets, "--word", "1 cat", "--format", "csv"])
    output = capsys.readouterr().out
    assert output.startswith("document,")
    assert next(csv.DictReader(io.StringIO(output)))["word"] == "1 cat"
    run(["search", pets, "--text", "cat"])
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("info nowhere.txt", "nowhere.txt"),
        ("info sample:nothing", "minato"),
        ("associates PETS --word 象", "not in the corpus"),
        ("associates PETS --word 猫 --measure magic", "log-likelihood"),
        ("similarity PETS --word 猫", "twice"),
        ("similarity PETS --word 犬", "associates --measure similar"),
        ("context PETS --text 象", "None of the words"),
        ("context PETS --text 猫 --rate 2", "from 0 to 1"),
        ("words PETS --where colour=red", "The fields are: file"),
        ("words PETS --where red", "not a condition"),
        ("words PETS --top 0", "from 1"),
        ("words PETS --min-frequency 9999", "hide every word"),
        ("words PETS --encoding klingon", "klingon"),
    ],
)
def test_a_fault_in_the_input_gives_one_plain_message(pets, capsys, arguments, cause):
    assert run([pets if part == "PETS" else part for part in arguments.split()]) == 1
    output = capsys.readouterr()
    assert not output.out
    assert cause in output.err
    assert output.err.count("\n") == 1


def test_subcommands_do_not_import_qt(pets):
    command = [sys.executable, "-X", "importtime", "-m", "assocviewer", "pairs", pets]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "assocviewer.pairs" in imports
    assert "PySide6" not in imports


def test_csv_has_a_byte_order_mark_in_a_file_and_none_in_a_pipe(pets, tmp_path):
    command = [sys.executable, "-m", "assocviewer", "words", pets, "--format", "csv"]
    with (tmp_path / "out.csv").open("wb") as file:
        subprocess.run(command, stdout=file, check=True)
    piped = subprocess.run(command, capture_output=True, check=True).stdout
    assert (tmp_path / "out.csv").read_bytes() == "\ufeff".encode() + piped
    assert piped.startswith(b"word,")


def test_a_pipe_that_claims_to_seek_as_on_windows_gets_no_byte_order_mark(pets, monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "seekable", lambda: True)
        patch.setattr(sys, "stdout", pipe)
        assert run(["words", pets, "--format", "csv", "--top", "1"]) == 0
    with os.fdopen(reading, "rb") as pipe:
        assert pipe.read().startswith(b"word,")


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.csv", "\ufeffword,"), ("a.json", '[{"word"'), ("a.jsonl", '{"word"'), ("a.xlsx", "PK")],
)
def test_output_goes_by_its_suffix_and_overwrites_only_when_told(
    pets, tmp_path, capsys, name, start
):
    path = tmp_path / name
    path.write_text("precious")
    assert run(["words", pets, "--output", str(path)]) == 1
    assert path.read_text() == "precious"
    assert run(["words", pets, "--output", str(path), "--replace"]) == 0
    assert path.read_bytes().startswith(start.encode())
    assert not capsys.readouterr().out


def test_a_file_that_another_program_holds_is_said_to_be_open(pets, tmp_path, capsys, monkeypatch):
    def denied(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (path := tmp_path / "out.csv").touch()
    monkeypatch.setattr(Path, "replace", denied)
    assert run(["words", pets, "--output", str(path), "--replace", "--no-cache"]) == 1
    assert "open in another program" in capsys.readouterr().err


def test_patterns_are_expanded_where_the_shell_leaves_them(rows, tmp_path):
    write_files(tmp_path / "[x]", {"a.txt": "猫", "b.txt": "犬", "c.md": "象"})
    assert {row["word"] for row in rows("words", tmp_path / "[x]" / "*.txt")} == {"猫", "犬"}


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_quietly(pets, monkeypatch, code):
    def closed(_):
        raise OSError(code, "closed")

    with Path(os.devnull).open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", closed)
        patch.setattr(sys, "stdout", pipe)
        assert run(["words", pets]) == 0


def test_a_misspelt_subcommand_is_not_taken_for_a_path(pets, capsys):
    assert is_for_command_line(["asociates", pets])
    assert not is_for_command_line([pets, "sample:minato"])
    with pytest.raises(SystemExit, match="2"):
        run(["asociates", pets])
    assert "Did you mean associates?" in capsys.readouterr().err


def test_what_was_left_out_is_said_on_standard_error(tmp_path, capsys):
    write_files(tmp_path, {"a.jsonl": '{"text": "a cat"}\n{"text": "a do\n{"text": "a bird"}\n'})
    assert run(["words", str(tmp_path)]) == 0
    output = capsys.readouterr()
    assert "bird" in output.out
    assert output.err


def test_conditions_and_a_table_of_fields(rows, tmp_path):
    write_files(tmp_path / "c", {"1975 a.txt": "猫", "1985 b.txt": "犬", "1995 c.txt": "象"})
    write_files(tmp_path, {"f.csv": "name,party\n1975 a,red\n1985 b,red\n1995 c,blue\n"})
    options = "--fields", tmp_path / "f.csv", "--where", "year>=1980", "--where", "party!=blue"
    assert [row["word"] for row in rows("words", tmp_path / "c", *options)] == ["犬"]


def test_a_file_of_pairs_gets_null_for_a_missing_word(rows, tmp_path):
    write_files(tmp_path, {"pairs.tsv": "Wind\twave\t7.5\nwind\tquark\t1\n"})
    known, missing = rows("similarity", "sample:harbour", "--pairs-file", tmp_path / "pairs.tsv")
    assert (known["word1"], known["word2"], -1 <= known["similarity"] <= 1) == (
        "Wind",
        "wave",
        True,
    )
    assert missing["similarity"] is None


def test_the_plain_words_can_be_had_back(rows, tmp_path):
    write_files(tmp_path, {"a.txt": "水族館は良くない。"})
    default, plain = (
        {row["word"] for row in rows("words", tmp_path, *more)} for more in ([], ["--plain-words"])
    )
    assert {"水族館", "良くない"} <= default
    assert {"水族", "良い"} <= plain


def test_no_answer_is_left_out_of_a_comparison_and_that_is_said(tmp_path, capsys):
    lines = [f"The {name} office sells apples here.,{name}\n" for name in ("EU", "JP", "NA") * 6]
    path = write_files(tmp_path, {"a.csv": "text,region\n" + "".join(lines)}) / "a.csv"
    assert run(["distinctive", str(path), "--by", "region", "--format", "json"]) == 0
    out, err = capsys.readouterr()
    assert {row["group"] for row in json.loads(out)} == {"EU", "JP"} and "no answer: NA" in err


@pytest.mark.parametrize(
    "arguments",
    [
        "associates --word cat --by file --measure pmi",
        "themes --unit file",
        "words --read-without wraping",
    ],
)
def test_an_option_that_would_do_nothing_is_refused(pets, arguments):
    assert run([*arguments.split(), pets]) == 1


def test_switching_one_step_off_switches_no_other_on(rows):
    paper = "words", "sample:office", "--preset", "paper"
    assert rows(*paper, "--words-without", "spellings") == rows(*paper)
    assert rows(*paper[:2], "--words-without", "affixes") != rows(*paper[:2])


def test_segmented_text_fills_no_megabyte_for_each_distinct_word(rows, tmp_path):
    """Each is freed before the next, so it shows only in the sum of what the calls take."""
    words = [f"猫{number}" for number in range(200)]
    write_files(tmp_path, {"first.txt": "猫 が cats", "split.txt": " ".join(words)})
    rows("words", tmp_path / "first.txt", "--segmented")
    filled = held = 0

    def count(*_):
        nonlocal filled, held
        before, held = held, tracemalloc.get_traced_memory()[0]
        filled += max(0, held - before)

    tracemalloc.start()
    sys.setprofile(count)
    try:
        found = rows("words", tmp_path / "split.txt", "--segmented")
    finally:
        sys.setprofile(None)
        tracemalloc.stop()
    assert {row["word"] for row in found} == set(words)
    assert filled < len(words) * 2**20 / 4


def test_only_a_missing_word_of_a_text_is_said_to_be_missing(pets, capsys):
    assert run(["context", pets, "--text", "猫と象"]) == 0
    (said,) = capsys.readouterr().err.splitlines()
    assert said.startswith("“象” is passed over")
