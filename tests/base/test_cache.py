import mmap
import os
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Timer

import numpy as np
import pytest
from scipy.sparse import csr_array

from assocviewer import load
from assocviewer.analysis import stages
from assocviewer.base import cache as cache_module
from assocviewer.base.cache import Cache, Slot

FIELDS = {"numbers": np.arange(1000, dtype=np.int32), "none": np.empty(0), "words": ["猫", "a"]}


def test_fields_come_back(tmp_path):
    Cache(tmp_path).store("key", FIELDS)
    loaded = Cache(tmp_path).load("key")
    assert all(np.array_equal(loaded[name], value) for name, value in FIELDS.items())
    assert Cache(tmp_path).load("other") is None


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:99] + b"?" + b[100:], lambda b: b"x"]
)
def test_a_damaged_entry_is_a_miss(tmp_path, damage):
    Cache(tmp_path).store("key", FIELDS)
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert Cache(tmp_path).load("key") is None


def test_the_entries_used_longest_ago_go_first(tmp_path):
    cache = Cache(tmp_path, size_limit=9000)
    for key in "abc":
        cache.store(key, FIELDS)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    cache.load("a"), cache.load("c")
    cache.trim()
    assert [key for key in "abc" if cache.load(key)] == ["a", "c"]


def test_a_folder_that_cannot_be_made_only_disables_it(tmp_path):
    (tmp_path / "file").touch()
    cache = Cache(tmp_path / "file" / "cache")
    cache.store("key", FIELDS)
    cache.trim()
    assert cache.load("key") is None


def test_trimming_goes_past_a_file_that_cannot_be_deleted(tmp_path, monkeypatch):
    cache, unlink, refused = Cache(tmp_path, size_limit=0), Path.unlink, []
    for key in "abc":
        cache.store(key, FIELDS)

    def refuse_the_first(path):
        if not refused:
            refused.append(path)
            raise PermissionError
        unlink(path)

    monkeypatch.setattr(Path, "unlink", refuse_the_first)
    cache.trim()
    assert list(tmp_path.iterdir()) == refused


@dataclass
class Inner:
    grid: np.ndarray
    index: dict[str, int]


@dataclass
class Outer:
    inner: Inner | None
    absent: Inner | None
    links: csr_array
    shared: object


def test_a_stage_comes_back_without_being_worked_out_again(tmp_path):
    slot, shared = Slot(Cache(tmp_path), "key"), object()
    stage = Outer(Inner(np.eye(2), {"猫": 3}), None, csr_array(np.eye(3)), shared)
    slot.kept(Outer, lambda: stage, shared)
    again = slot.kept(Outer, None, shared)
    assert (again.inner.grid.tolist(), again.inner.index) == ([[1, 0], [0, 1]], {"猫": 3})
    assert (again.absent, again.shared, (again.links != stage.links).nnz) == (None, shared, 0)


def test_work_goes_on_while_a_large_entry_is_written_and_loading_waits(tmp_path, monkeypatch):
    may_write, pack = Event(), cache_module._pack
    monkeypatch.setattr(cache_module, "LARGE", 0)
    monkeypatch.setattr(cache_module, "_pack", lambda *entry: may_write.wait(30) and pack(*entry))
    assert Cache(tmp_path).exchanged("key", FIELDS) is None
    Timer(0.05, may_write.set).start()
    assert Cache(tmp_path).load("key")["words"] == FIELDS["words"]


def test_a_huge_corpus_is_held_in_mapped_files_and_answers_alike(tmp_path, monkeypatch):
    def is_mapped(array):
        while isinstance(array, np.ndarray):
            array = array.base
        return isinstance(getattr(array, "obj", None), mmap.mmap)

    monkeypatch.setenv("ASSOCVIEWER_HOME", str(tmp_path))
    monkeypatch.setattr(stages, "WORTH_CACHING", 0)
    monkeypatch.setattr(cache_module, "HUGE", 0)
    mapped, plain = load("sample:minato"), load("sample:minato", cache=False)
    for analysis in (mapped, plain):
        columns = analysis.texts.tokens.starts, analysis.corpus.tokens.entries
        assert list(map(is_mapped, columns)) == [analysis is mapped] * 2
    assert mapped.associates("海") == plain.associates("海")
    assert mapped.concordance("海") == plain.concordance("海")


def test_other_analysis_code_or_another_library_retires_the_entries(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "__file__", str(tmp_path / "package" / "base" / "cache.py"))
    monkeypatch.setattr(np, "__file__", str(tmp_path / "site" / "numpy" / "__init__.py"))
    monkeypatch.setattr(cache_module, "_code_digest", cache_module._code_digest.__wrapped__)
    cache = Cache(tmp_path / "cache")
    for name in ("package/analysis/words.py", "site/fugashi-9.0.dist-info"):
        cache.store("key", FIELDS)
        assert cache.load("key")
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("new", encoding="utf-8")
        assert cache.load("key") is None
