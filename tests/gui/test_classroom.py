"""Presentation mode, the catalogue, themes and keyboard use."""

import re
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from assocviewer.gui import app, theme
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.workbench import PANES
from assocviewer.reading.catalogue import works


def test_presentation_enlarges_steps_and_hides(minato):
    size, word = minato.pane.bars.em, minato.pane.bars.panels[0].bars[0].word
    minato.press("F5")
    assert minato.window.isFullScreen()
    assert minato.pane.bars.em > 1.4 * size
    assert not minato.bench.words.isVisible()
    minato.press("Down", minato.pane.bars)
    minato.press("Ctrl+D")
    assert word not in [bar.word for bar in minato.pane.bars.panels[0].bars]
    minato.press("PgDown")
    assert minato.pane.steps.value() == 2
    minato.press("Ctrl+4")
    minato.press("PgUp")
    assert minato.pane.chips.currentRow() == minato.pane.chips.count() - 2
    minato.press("Esc")
    assert not minato.window.isFullScreen()
    assert minato.bench.words.isVisible()


@pytest.mark.parametrize("leaving", [("tour", "presentation"), ("presentation", "tour")])
def test_the_docks_come_back_once_the_tour_and_the_presentation_are_over(minato, leaving):
    leave = {"tour": minato.window.tour.end, "presentation": lambda: minato.press("Esc")}
    minato.command("tour")
    minato.press("F5")
    for name in leaving:
        assert not minato.bench.words.isVisible()
        leave[name]()
        minato.settle()
    assert minato.bench.words.isVisible() and minato.bench.concordance.isVisible()


def test_the_word_list_fits_beside_a_presentation(minato):
    for keys in ("Ctrl+6", "F5", "Ctrl+2", "Ctrl+F"):
        minato.press(keys)
    assert minato.bench.words.isVisible() and minato.window.minimumWidth() <= 1280


@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_empty_box_can_be_read_between_both_docks_in_a_presentation(user, language):
    user.launch("sample:minato", language=language).command("present")
    user.window.showNormal()
    user.window.resize(1280, 720)
    for keys in ("F4", "Ctrl+F"):
        user.press(keys)
    cut = []
    for pane in PANES:
        user.command(pane)
        for box in user.window.findChildren(QLineEdit):
            needed = box.fontMetrics().horizontalAdvance(box.placeholderText())
            if box.isVisible() and not box.text() and needed + 20 > box.width():
                cut.append((pane, box.placeholderText(), needed, box.width(), user.window.width()))
    assert not cut


def test_the_concordance_keeps_its_lines_in_a_presentation(minato):
    concordance = minato.bench.concordance
    before = concordance.height()
    for keys in ("F5", "F4"):
        minato.press(keys)
    assert concordance.height() > 1.4 * before
    minato.press("Esc")
    assert concordance.height() == before


def test_a_line_with_too_little_room_ends_in_an_ellipsis(qtbot):
    long = ui.label("video, meeting, camera, call, microphone", "muted")
    fitted = long.fontMetrics().elidedText(long.text(), Qt.ElideRight, 100)
    short = ui.label(fitted, "muted")
    for each in (long, short):
        qtbot.addWidget(each)
        each.resize(100, 30)
    assert fitted.endswith("…")
    assert long.grab().toImage() == short.grab().toImage()


def test_every_class_of_neighbours_stays_in_reach_in_a_presentation(minato):
    for keys in ("Ctrl+2", "F5", "Ctrl+F"):
        minato.press(keys)
    minato.window.showNormal()
    minato.window.resize(1280, 720)
    minato.settle()
    tabs = minato.pane.profile.classes
    assert tabs.tabRect(tabs.count() - 1).right() <= tabs.width() < 500


def test_a_downloaded_story_opens_ready_to_replay_table_4(user, data):
    work = next(work for work in works() if work.replay)
    work.path.parent.mkdir(parents=True)
    with zipfile.ZipFile(work.path, "w") as archive:
        archive.write(data / "aozora" / "yodakano_hoshi.txt", "story.txt")
    user.launch().command("catalogue")
    user.dialog.list.selectRow(works().index(work))
    user.dialog.accept()
    user.settle()
    assert [panel.bars[0].word for panel in user.pane.pages[0].panels[:2]] == ["鷹", "熊"]


def test_theme_and_language_switch_and_are_remembered(minato):
    for name in ("theme.dark", "language.ja"):
        minato.window.findChild(QAction, name).trigger()
        minato.settle()
    assert theme.colors() is theme.DARK
    assert (minato.bench.tabs.tabText(2), minato.state.word) == ("活性拡散", "船")
    assert minato.pane.bars.grab().toImage().pixelColor(1, 1).name() == theme.DARK.base


def test_without_a_japanese_font_it_says_what_to_install(user, monkeypatch):
    monkeypatch.setattr(app, "has_japanese_font", lambda: False)
    assert "fonts-noto-cjk" in user.launch(language="ja").dialog.text()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("pane", PANES)
def test_each_pane_fits_a_projector_explains_itself_and_names_its_controls(user, language, pane):
    user.launch("sample:minato", language=language).command(pane)
    kinds = (
        QAbstractButton,
        QAbstractItemView,
        QAbstractSlider,
        QAbstractSpinBox,
        QComboBox,
        QGraphicsView,
        QLineEdit,
    )
    for widget in user.window.findChildren(QWidget):
        is_part = isinstance(widget, QHeaderView | QScrollBar) or isinstance(widget.parent(), kinds)
        if isinstance(widget, kinds) and widget.isVisible() and not is_part:
            assert widget.accessibleName() or getattr(widget, "text", str)(), widget
    user.command("explain")
    texts = [x for x in user.pane.explanation() if isinstance(x, str)]
    assert len(user.dialog.findChildren(QLabel)) >= len(texts) > 0
    assert not [text for text in texts if re.search(r"\w_[\w{]|\^", text)], "a raw formula"
    user.dialog.reject()
    for _ in ("windowed", "presenting"):
        needed = user.window.minimumSizeHint()
        word_list = user.bench.words.width() * user.bench.words.isVisible()
        assert max(needed.width(), word_list + user.pane.minimumSizeHint().width()) <= 1280
        assert needed.height() <= 690
        user.command("present")
