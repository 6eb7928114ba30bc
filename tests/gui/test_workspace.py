"""Which project a corpus opens, through real windows."""

import shutil
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale

from assocviewer import workspace
from assocviewer.analysis.fields import Condition, FieldTable
from assocviewer.base.files import data_folder
from assocviewer.base.messages import InputError
from assocviewer.gui.app import Desktop
from assocviewer.project import Project
from assocviewer.reading import FileOptions
from tests.corpora import write_files

STORY = "".join(f"{n}番目の朝に猫が港で魚を食べた。\n" for n in range(12))
OTHER = "".join(f"象は{n}回も川で水を浴びる。\n" for n in range(12))
SURVEY = "id,good,bad\n" + "".join(
    f"{n},{n}日の料理がとても美味しかったと思います,{n}階の窓が汚れていて残念に思いました\n"
    for n in range(9)
)


def hide(user, word):
    user.state.hide_word(word)
    user.settle()


def hidden(user):
    return set(user.state.settings.rules.hidden)


def frequency(user, word):
    return user.state.analysis.facts(word).frequency


def read_with(user, name, **options):
    selection = user.state.analysis.texts.selection.with_file_options(name, FileOptions(**options))
    user.window.loader.reread(options=selection.options)
    user.settle()


def sources(path):
    with Project.open(path) as project:
        return project.sources


@pytest.fixture
def study(user, tmp_path):
    """A saved project on a folder, with one hidden word."""
    write_files(tmp_path / "texts", {"a.txt": STORY, "b.txt": OTHER})
    hide(user.launch(tmp_path / "texts"), "港")
    user.state.save()
    user.state.project.save_as(tmp_path / "study.assoc")
    user.quit()
    return tmp_path / "study.assoc"


def test_the_window_answers_while_a_slow_disk_takes_its_changes(user, monkeypatch):
    user.launch("sample:harbour").state.save()
    save, began, ready, waited = workspace.save, threading.Event(), threading.Event(), []

    def slowly(*arguments):
        began.set()
        waited.append(ready.wait(20))
        save(*arguments)

    monkeypatch.setattr(workspace, "save", slowly)
    hide(user, "wind")
    user.qtbot.waitUntil(began.is_set)
    hide(user, "river")
    threading.Timer(0.2, ready.set).start()
    user.quit()
    assert all(waited)
    assert hidden(user.launch("sample:harbour")) == {"wind", "river"}


def test_a_write_that_fails_in_the_background_is_reported(user, monkeypatch):
    def refuse(*_):
        raise InputError("Cannot save to {path}: the disk is full.", path="study.assoc")

    user.launch("sample:harbour").state.save()
    with monkeypatch.context() as patch:
        patch.setattr(workspace, "save", refuse)
        user.state.choose("boat")
        user.qtbot.waitUntil(lambda: bool(user.dialogs()))
    assert "the disk is full" in user.dialog.text()


def test_each_window_writes_only_what_it_changed(user):
    first = user.launch("sample:harbour").desktop
    user.state.save()  # Or the sample's first view would be the second window's own change.
    user.desktop = second = Desktop(["sample:harbour"])
    user.settle()
    user.desktop = first
    hide(user, "wind")
    user.state.change_settings(window=5)
    user.state.choose("boat")
    user.quit()
    user.desktop = second
    hide(user, "river")
    user.launch("sample:harbour")
    assert (hidden(user), user.state.settings.window) == ({"wind", "river"}, 5)
    assert user.state.word == "boat"


def test_an_edited_text_keeps_its_project(user, tmp_path):
    path = write_files(tmp_path, {"data.txt": STORY}) / "data.txt"
    hide(user.launch(path), "港")
    user.quit()
    path.write_text("前書きです。\n" + STORY.replace("魚", "肉")[:-40], encoding="cp932")
    assert hidden(user.launch(path)) == {"港"}
    assert not user.dialogs()


def test_another_text_at_the_same_path_is_only_offered_the_project(user, tmp_path):
    path = write_files(tmp_path, {"data.txt": STORY}) / "data.txt"
    hide(user.launch(path), "港")
    user.window.loader.reread(tokenizer="spaces")
    user.settle()
    first, offers = user.state.project.path, []
    user.launch().window.loader.project_offered.connect(offers.append)
    path.write_text(OTHER, encoding="utf-8")
    user.window.loader.open([path])
    user.settle()
    assert (hidden(user), frequency(user, "象")) == (set(), 12)
    assert user.state.project.path != first
    offers[0]()
    user.settle()
    assert (hidden(user), user.state.project.path) == ({"港"}, first)
    assert user.launch(path).state.project.path == first


def test_a_copy_borrows_the_project_and_never_repoints_it(user, study, tmp_path):
    copy = shutil.copytree(tmp_path / "texts", tmp_path / "copy")
    assert hidden(user.launch(copy)) == {"港"}
    (copy / "b.txt").unlink()
    assert frequency(user.launch(copy), "象") == 0
    assert frequency(user.launch(study), "象") == 12
    assert sources(study) == [tmp_path / "texts"]


def test_adding_to_one_file_of_a_project_keeps_the_others(user, tmp_path):
    write_files(tmp_path, {"a.txt": STORY, "b.txt": OTHER, "c.txt": "鳥が鳴く。"})
    a, b, c = (tmp_path / f"{name}.txt" for name in "abc")
    for added in (b, c):
        user.launch(a).window.loader.add([added])
        user.settle()
    assert sources(user.state.project.path) == [a, b, c]


def test_the_chosen_column_follows_a_renamed_file(user, tmp_path):
    path = write_files(tmp_path, {"survey.csv": SURVEY}) / "survey.csv"
    user.launch(path).dialog.accept()
    user.settle()
    for column, word in (("good", "料理"), ("bad", "窓")):
        read_with(user, path.name, text_columns=(column,))
        user.quit()
        path = path.rename(tmp_path / f"{column}.csv")
        assert frequency(user.launch(path), word) == 9
        assert not user.dialogs()


@pytest.mark.parametrize("opened", ["data.txt", "saved.assoc"])
def test_a_forced_encoding_gives_way_when_the_file_is_saved_in_another(user, tmp_path, opened):
    (path := tmp_path / "data.txt").write_text(STORY, encoding="euc_jp")
    hide(user.launch(path), "港")
    read_with(user, "data.txt", encoding="euc_jp")
    user.state.project.save_as(tmp_path / "saved.assoc")
    user.quit()
    path.write_text(STORY, encoding="utf-8")
    assert (frequency(user.launch(tmp_path / opened), "猫"), hidden(user)) == (12, {"港"})


def test_without_a_data_folder_the_work_can_still_be_saved(user, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ASSOCVIEWER_HOME", str(tmp_path / "file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    # With nowhere to keep the choice of language, the window follows the system.
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en"))
    assert "Save project as" in user.launch("sample:harbour").dialog.text()
    user.dialog.reject()
    hide(user, "wind")
    user.state.project.save_as(tmp_path / "mine.assoc")
    assert hidden(user.launch(tmp_path / "mine.assoc")) == {"wind"}


def test_a_stored_condition_that_no_longer_holds_locks_nobody_out(user, study, tmp_path):
    user.launch(study).state.change_settings(where=(Condition("file", "=", ("b.txt",)),))
    user.settle()
    assert frequency(user.launch(study), "猫") == 0
    user.quit()
    (tmp_path / "texts" / "b.txt").unlink()
    assert "All documents are shown" in user.launch(study).dialog.text()
    assert (frequency(user, "猫"), hidden(user)) == (12, {"港"})
    assert not user.launch(study).dialogs()


def test_unknown_keys_are_neither_refused_nor_dropped(user, study):
    with Project.open(study) as project:
        project.put("settings", project.get("settings") | {"later": [1]})
    user.launch(study).state.change_rules(replace(user.state.settings.rules, min_frequency=2))
    user.settle()
    user.quit()
    with Project.open(study) as project:
        stored = project.get("settings")
    assert (stored["later"], stored["rules"]["min_frequency"]) == ([1], 2)


def test_a_project_that_was_moved_away_is_missed_and_leads_again_once_opened(user, study, tmp_path):
    hide(user.launch(study), "猫")
    user.quit()
    moved = study.rename(tmp_path / "renamed.assoc")
    assert str(study) in user.launch(tmp_path / "texts").dialog.text()
    assert hidden(user) == {"港"}
    assert not user.launch(tmp_path / "texts").dialogs()
    user.launch(moved)
    assert hidden(user.launch(tmp_path / "texts")) == {"港", "猫"}


def test_a_look_at_a_part_costs_the_project_neither_table_nor_filter(user, study, tmp_path):
    tables = [FieldTable(f"{n}.csv", ("file", n), ((f"{n}.txt", "yes"),)) for n in "ba"]
    where = (Condition("b", "=", ("yes",)),)
    user.launch(study).state.change_settings(tables=tuple(tables), where=where)
    user.settle()
    copy = shutil.copytree(tmp_path / "texts", tmp_path / "copy")
    for _ in range(2):
        user.window.loader.open([copy])
        user.settle()
        (copy / "b.txt").unlink(missing_ok=True)
    assert (user.state.settings.tables, user.state.settings.where) == ((tables[1],), ())
    settings = user.launch(study).state.settings
    assert (settings.tables, settings.where) == (tuple(tables), where)


def test_a_read_only_project_keeps_the_corpus_that_came_with_it(user, study, tmp_path, monkeypatch):
    (disc := tmp_path / "disc").mkdir()
    for name in ("texts", study.name):
        (tmp_path / name).rename(disc / name)
    monkeypatch.setattr("assocviewer.project.database._is_writable", lambda p: p.parent != disc)
    assert str(data_folder().resolve()) in user.launch(disc / study.name).dialog.text()
    user.state.project.save_as(tmp_path / "mine.assoc")
    assert sources(tmp_path / "mine.assoc") == [disc / "texts"]
