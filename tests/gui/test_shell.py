"""The window round the panes: menus, dialogs, preferences and what the desktop sends."""

import shutil
import threading
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QTranslator
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QToolTip

from assocviewer.base.messages import Message
from assocviewer.gui import app
from assocviewer.gui.preferences import Preferences
from assocviewer.gui.widgets.saving import save_in_background
from assocviewer.gui.widgets.tables import RowsView
from assocviewer.gui.workbench import PANES
from tests.corpora import PETS, write_files


def test_export_can_be_opened_again_and_again(minato):
    menu = minato.menus.export
    for _ in range(3):
        menu.popup(QPoint(0, 0))
        texts = [action.text() for action in menu.actions()]
        minato.press("Esc", menu)
    minato.choose("港")
    assert texts.count("Copy method") == 1
    minato.command("copy_method")
    assert "assocviewer" in QApplication.clipboard().text()


@pytest.mark.parametrize("command", ["settings", "vocabulary"])
def test_a_dialog_opened_during_a_load_does_not_outlive_its_project(minato, command):
    minato.window.loader.open(["sample:helpdesk"])
    minato.menus.actions[command].trigger()
    assert minato.dialogs()
    minato.settle()
    assert not minato.dialogs()
    assert "closed unchanged" in minato.window.status.currentMessage()


def test_no_thread_stays_after_exports(minato, tmp_path):
    before = threading.active_count()
    for number in range(3):
        minato.export("Table: Word list", tmp_path / f"{number}.csv")
    assert len(list(tmp_path.iterdir())) == 3
    assert threading.active_count() == before


def test_text_that_is_cut_short_says_so(minato):
    QApplication.clipboard().setText("a" * 2001)
    minato.press("Ctrl+V", minato.bench.words.search)
    assert "first 2,000 characters" in QToolTip.text()


def test_files_from_the_finder_open_together(user, tmp_path):
    write_files(tmp_path, {"a.txt": PETS, "b.txt": PETS})
    user.launch()
    for path in tmp_path.iterdir():
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(path)))
    user.settle()
    assert user.state.analysis.info()["documents"] == 2


@pytest.mark.parametrize(
    ("environment", "module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, "compose"),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_ibus(environment, module):
    app.reach_fcitx(environment)
    assert environment.get("QT_IM_MODULE") == module


def test_the_sheet_of_keys_uses_the_systems_own_names(minato):
    class Mac(QTranslator):
        def translate(self, context, source, *_):
            return {"Ctrl": "⌘"}.get(source, source)

        def isEmpty(self):
            return False

    QApplication.installTranslator(mac := Mac())
    minato.command("keys")
    QApplication.removeTranslator(mac)
    sheets = minato.dialog.findChildren(RowsView)
    keys = [row[1] for sheet in sheets for row in sheet.rows.table().rows]
    assert "⌘+C" in keys
    assert not [key for key in keys if "Ctrl" in key]


def test_a_window_that_was_left_alone_keeps_out_of_the_preferences(user):
    other = app.Desktop(["sample:helpdesk"]).window
    user.qtbot.waitUntil(lambda: other.state.analysis is not None)
    user.launch("sample:minato").press("F3")
    user.quit()
    before = [Preferences().get(name, other.saveGeometry()) for name in ("geometry", "docks")]
    other.close()
    assert [
        Preferences().get(name, other.saveGeometry()) for name in ("geometry", "docks")
    ] == before
    other.deleteLater()
    assert not user.launch("sample:minato").bench.words.isVisible()


def test_a_project_with_the_old_words_is_offered_the_new_until_it_answers(user):
    offer = user.launch("sample:harbour").window.new_words
    assert not offer.isVisible()
    new = user.state.settings.wording
    for answer, wording in (("use", new), ("dismiss", ())):
        user.state.change_settings(wording=())
        offer = user.launch("sample:harbour").window.new_words
        assert offer.isVisible()
        user.click(getattr(offer, answer))
        assert (offer.isVisible(), user.state.settings.wording) == (False, wording)
    assert not user.launch("sample:harbour").window.new_words.isVisible()


def test_another_text_at_the_same_path_is_asked_about(user, tmp_path):
    path = write_files(tmp_path, {"a.txt": PETS * 9}) / "a.txt"
    user.launch(path).command("paper")
    user.quit()
    write_files(tmp_path, {"a.txt": "The rain fell on the town all night long. " * 9})
    box = user.launch(path).dialog
    assert user.state.settings.preset == "default"
    user.click(next(button for button in box.buttons() if "earlier" in button.text()))
    assert user.state.settings.preset == "paper"


def test_closing_the_window_lets_a_file_be_saved_to_its_end(minato, tmp_path):
    def write(progress):
        for _ in range(20):
            time.sleep(0.005)
            progress(Message("Reading"), 0)
        (tmp_path / "saved").touch()

    save_in_background(minato.state, tmp_path / "saved", write)
    minato.quit()
    assert (tmp_path / "saved").exists()


def test_a_corpus_opens_on_its_overview_and_a_stored_compare_on_groups(user):
    assert user.launch("sample:helpdesk").bench.pane_name == "overview"
    user.state.project.put("view", {"pane": "compare"})
    assert user.launch("sample:helpdesk").bench.pane_name == "groups"


def test_copy_method_describes_the_pane_on_show(user):
    user.launch("sample:helpdesk").command("copy_method")
    assert str(user.pane.method()[0]) in QApplication.clipboard().text()


def test_a_project_of_the_last_release_opens_every_pane_and_takes_up_the_new_ways(user, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "release_0_2_0", tmp_path / "old")
    user.launch(tmp_path / "old" / "study.assoc")
    for name in PANES:
        user.command(name)
    assert user.state.analysis.texts.selection.options.common.without
    user.click(user.window.new_words.use)
    assert user.state.analysis.settings.wording
    assert not user.state.analysis.texts.selection.options.common.without
    assert not user.dialogs()


def test_one_button_gives_a_pane_the_whole_window(minato):
    width = minato.pane.width()
    minato.click(minato.bench.enlarge)
    assert minato.pane.width() > width
    assert not minato.bench.concordance.isVisible()
    minato.press("F4")
    assert not minato.bench.enlarge.isChecked()
    minato.press("F4")
    minato.click(minato.bench.enlarge)
    assert minato.bench.concordance.isVisible() and minato.bench.words.isVisible()


def test_tab_goes_down_the_settings_in_the_order_shown(minato, qtbot):
    minato.command("settings")
    dialog = minato.dialog
    qtbot.waitUntil(dialog.weighting.hasFocus)
    for control in (dialog.window_size, dialog.widen, dialog.weights, dialog.decay):
        minato.press("Tab")
        assert control.hasFocus()


def test_widening_is_offered_for_the_usual_window_and_can_be_refused(minato):
    assert minato.state.analysis.window_for().size > 9
    minato.command("settings")
    dialog = minato.dialog
    minato.press("Up", dialog.window_size)
    assert not dialog.widen.isEnabled()
    minato.press("Down", dialog.window_size)
    minato.press("Space", dialog.widen)
    minato.press("Return", dialog)
    minato.settle()
    assert minato.state.analysis.window_for().size == 9
