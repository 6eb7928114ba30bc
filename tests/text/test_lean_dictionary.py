import os
import re
import subprocess
import sys
import tempfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assocviewer.base.bundled import sample_path
from assocviewer.text import workers
from assocviewer.text.documents import Document
from assocviewer.text.folding import to_codes
from assocviewer.text.tokenizers import STANDARD, scan
from assocviewer.text.tokenizers.mecab import lean_dictionary, tagging, unidic
from assocviewer.text.tokenizers.mecab.lean_dictionary import Plan
from assocviewer.text.tokenizing import tokenize
from tests.corpora import PETS

PLAN = Plan.bundled()
KANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ"))))
OTHERS = "一十大上日人猫鱻𠮷アッー、。「」！…♪😢\U000f0000 　\nx1"


@pytest.fixture(scope="module")
def lean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lean")
    lean_dictionary.write_once(folder)
    assert tagging.tagger(folder).parse("猫").startswith("猫\t")
    return folder


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def assert_same_tokens(text, lean):
    plain, quick = (scan(text.encode(), STANDARD, folder) for folder in (None, lean))
    assert quick.keys.listed() == plain.keys.listed()
    assert np.array_equal(quick.ids, plain.ids)
    assert np.array_equal(quick.steps, plain.steps)
    assert np.array_equal(quick.lengths, plain.lengths)


@settings(max_examples=300)
@given(st.text(st.sampled_from(KANA + OTHERS), max_size=200))
def test_any_text_gives_the_same_tokens(lean, text):
    assert_same_tokens(text + "\n", lean)


def test_the_sample_gives_the_same_tokens(lean):
    paths = sorted(sample_path("minato").rglob("*.txt"))
    assert_same_tokens("".join(path.read_text(encoding="utf-8") for path in paths), lean)


def test_novels_give_the_same_tokens(lean, data):
    for name in ("botchan", "kokoro"):
        assert_same_tokens((data / "aozora" / f"{name}.txt").read_text(encoding="cp932"), lean)


def test_a_folder_that_has_gone_changes_no_result(tmp_path):
    assert_same_tokens(PETS, tmp_path / "山田 太郎")


def test_merged_ids_have_equal_costs_and_the_edge_of_a_line_stays_zero():
    costs = unidic.connection_costs()
    for numbers, rows in ((PLAN.lefts, costs), (PLAN.rights, costs.T)):
        kinds, first = np.unique(numbers, return_index=True)
        assert np.array_equal(kinds, np.arange(len(kinds)))
        assert np.array_equal(rows[first[numbers[: len(rows)]]], rows)
        assert numbers[0] == 0


def test_dropped_entries_lose_between_any_two_neighbours():
    words, costs = unidic.known_words(), unidic.connection_costs()

    def cost_by_neighbours(number):
        entry = words.entries[number]
        entering = costs[entry["left"]].astype(np.int32) + entry["cost"]
        return np.add.outer(entering[before], costs[after, entry["right"]])

    random = np.random.default_rng(0)
    for dropped in random.choice(PLAN.dropped, 100).tolist():
        before, after = random.permutation(len(costs))[:1000].reshape(2, -1)
        own = words.spelt(words.features(dropped).split(",")[8])
        rivals = np.setdiff1d(np.arange(own.start, own.stop), PLAN.dropped)
        best = np.minimum.reduce([cost_by_neighbours(rival) for rival in rivals])
        assert (best < cost_by_neighbours(dropped)).all()


def test_a_proxy_never_costs_more_than_one_of_its_entries(lean):
    costs, rare = unidic.connection_costs(), unidic.entries_at(PLAN.rare)
    stored = np.fromfile(lean / "matrix.bin", np.int16)
    lean_costs = stored[2:].reshape(stored[1], stored[0])
    proxies = len(costs) + PLAN.firsts.searchsorted(np.arange(len(rare)), "right") - 1
    before = lean_costs[PLAN.lefts[proxies]][:, PLAN.rights]
    after = lean_costs[:, PLAN.rights[proxies]][PLAN.lefts].T
    entering = costs[rare["left"]] + (rare["cost"] + PLAN.shifts)[:, None]
    leaving = costs[:, rare["right"]].T - PLAN.shifts[:, None]

    assert (before[:, : len(costs)] <= entering).all()
    assert (after[:, : len(costs)] <= leaving).all()
    assert (before[:, proxies] <= entering[:, rare["right"]] - PLAN.shifts).all()


def test_clauses_that_a_proxy_wins_are_tagged_again(lean):
    random = np.random.default_rng(0)
    text = "".join(random.choice([*KANA, *"、、、。。 ア猫"], 30_000))
    marks = re.findall("\t(...)", tagging.tagger(lean).parse(text[:3000]))
    numbers = lean_dictionary.unmarked(*to_codes("".join(marks)).reshape(-1, 3).T)

    assert (numbers >= lean_dictionary.FIRST_PROXY).sum() > 10
    assert_same_tokens(text + "\n", lean)


def test_no_word_spans_the_edge_of_a_clause():
    content = (unidic.FOLDER / "sys.dic").read_bytes()
    marks = [at.start() for mark in "、。" for at in re.finditer(mark.encode(), content)]
    fields = {content[content.rfind(b",", 0, at) + 1 : content.find(b",", at)] for at in marks}
    words = {field.decode(errors="replace") for field in fields} - {"、", "。"}

    assert "むっ、と" in words
    assert not [word for word in words if tagging.CLAUSE_EDGE.search(f"あ{word}あ")]


@pytest.mark.parametrize("mark", "、。")
def test_the_edge_of_a_clause_is_always_the_same_token(mark):
    costs, known, unknown = unidic.connection_costs(), unidic.known_words(), unidic.unknown_words()
    (listed,), (guess,) = known.entries[known.spelt(mark)], unknown.entries[unknown.spelt("SYMBOL")]
    entering = costs[guess["left"]].astype(int) - costs[listed["left"]]
    leaving = costs[:, guess["right"]].astype(int) - costs[:, listed["right"]]

    assert entering.min() + leaving.min() + guess["cost"] - listed["cost"] > 0


def test_it_is_written_only_for_japanese_and_removed_afterwards(temporary):
    seen = set()
    for text, count in (("Mice ran.", 0), (PETS, 1)):
        documents = [Document("", text)]
        tokenize(documents, parallel=True, check=lambda: seen.update(temporary.glob("*/sys.dic")))
        assert len(seen) == count
        assert not list(temporary.iterdir())


def test_workers_remove_it_if_their_parent_is_killed(tmp_path):
    program = f"""
import os, tempfile
from assocviewer.text.workers import Workers
tempfile.tempdir = {str(tmp_path)!r}
workers = Workers()
workers.submit("猫がいる。".encode(), "standard").result()
print(len(os.listdir(tempfile.tempdir)), flush=True)
os._exit(0)
"""
    # The workers share the error pipe, so this waits for them too.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stdout.split() == [
        b"1"
    ]
    assert not list(tmp_path.iterdir())


def test_a_folder_that_outlived_its_workers_is_swept_away_later(temporary):
    old, recent = (temporary / f"{workers.SCRATCH_PREFIX}{name}" for name in ("old", "recent"))
    old.mkdir()
    recent.mkdir()
    os.utime(old, (10**9, 10**9))
    workers.Workers(1).close()
    assert list(temporary.iterdir()) == [recent]


def test_a_full_disk_changes_no_result(temporary, monkeypatch):
    def refuse(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(lean_dictionary, "_connection_costs", refuse)
    documents = [Document("", PETS)]
    assert tokenize(documents, parallel=True).lexicon.keys == tokenize(documents).lexicon.keys
    assert not list(temporary.iterdir())
