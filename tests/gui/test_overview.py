import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from assocviewer.analysis.fields import Condition
from assocviewer.gui.state import NewCode
from assocviewer.gui.view import PANE
from assocviewer.gui.widgets.word_menu import WordMenu
from assocviewer.themes.codes import Rule
from tests.themes.support import answers, survey_file, text_file


def opened(user, path):
    user.launch(str(path))
    for dialog in user.dialogs():
        dialog.accept()
    user.settle()
    return user


@pytest.fixture
def survey(user, tmp_path):
    return opened(user, survey_file(tmp_path))


def point(pixels):
    return QPoint(*np.round(pixels).astype(int).tolist())


def choose_topic(user, word):
    topics = user.pane.topics
    row = 1 + next(n for n, topic in enumerate(topics.topics) if word in topic.words)
    user.click(topics, topics.visualItemRect(topics.item(row)).center())


def test_a_word_on_the_map_is_chosen_everywhere(survey):
    chart = survey.pane.map
    survey.click(chart, point(chart.centres()[chart.network.words.index("reef")]))
    assert survey.state.word == "reef"
    survey.choose("soup")
    assert [chart.network.words[node] for node in chart.path] == ["soup"]


def test_an_edge_leads_to_its_sentences(survey):
    chart = survey.pane.map
    middles = chart.centres()[chart.edges].mean(axis=1)
    clearest = np.linalg.norm(middles[:, None] - chart.centres(), axis=2).min(axis=1).argmax()
    survey.click(chart, point(middles[clearest]))
    a, b = (f" {chart.network.words[node]}" for node in chart.path)
    both = sum(a in text and b in text for text, *_ in answers())
    assert len(survey.bench.concordance.hits) == both > 0


def test_a_theme_leads_to_its_passages_and_documents(survey):
    choose_topic(survey, "bus")
    assert len(survey.bench.concordance.hits) == 40
    assert "bus" in survey.pane.words.text()
    survey.click(survey.pane.tabs, survey.pane.tabs.tabRect(1).center())
    page = survey.pane.documents
    assert page.order.tolist() == list(range(0, 120, 3))
    survey.press("Down", page.table)
    survey.press("Down", page.table)
    row = page.table.currentIndex().row()
    assert page.reader.toPlainText().splitlines()[1] == answers()[3 * row][0]
    survey.type(page.search, "soup")
    assert not len(page.order)


def test_the_map_holds_still_under_a_filter(survey):
    chart = survey.pane.map
    area, before = chart.area(), chart.centres()
    choose_topic(survey, "soup")
    survey.state.change_settings(where=(Condition("mood", "=", ("glad",)),))
    survey.settle()
    assert len(survey.bench.concordance.hits) == 30
    assert np.allclose(chart.centres() / chart.area(), before / area, atol=0.05)
    assert chart.sizes()[chart.network.words.index("bus")] == 0
    assert [row.share for row in survey.pane.survey.rows] == [0.5, 0.5, 0]


def test_no_word_is_pushed_onto_another_island(user):
    chart = user.launch("sample:office").pane.map
    shown = np.flatnonzero(chart.labelled())
    assert len(shown) > 40
    lands = [chart._island_at(QPointF(*centre)) for centre in chart.centres()[shown]]
    assert all(
        land in (own, -1) for land, own in zip(lands, chart.network.groups[shown], strict=True)
    )


def from_menu(user, words, entry):
    menu = WordMenu(user.window, user.state, words)
    next(action for action in menu.actions() if action.text().startswith(entry)).trigger()
    user.settle()


def test_the_map_holds_still_when_a_word_is_hidden(survey):
    chart = survey.pane.map
    chart.zoom_by(2)
    before = dict(zip(chart.network.words, chart.network.places.tolist(), strict=True))
    word = survey.pane.topics.topics[0].words[1]
    from_menu(survey, [word], "Hide")
    del before[word]
    assert dict(zip(chart.network.words, chart.network.places.tolist(), strict=True)) == before
    assert chart.zoom == 2


def test_the_chosen_word_is_marked_from_the_start(survey):
    chart = survey.pane.map
    assert [chart.network.words[node] for node in chart.path] == [survey.state.word]


def test_several_words_become_a_code_from_their_menu(survey):
    from_menu(survey, ["bus", "taxi"], "Make a code")
    survey.press("Return", survey.dialog.name)
    assert survey.pane.topics.topic.words == ["bus", "taxi"]


def test_a_code_is_written_kept_exported_and_undone(survey, tmp_path):
    survey.click(survey.pane.new)
    dialog = survey.dialog
    survey.type(dialog.lines[0][0], "bus、zeppelin")
    survey.type(dialog.lines[0][2], "taxi")
    survey.press("Return", dialog.name)
    assert dialog.problem.isVisible()
    assert "zeppelin" in dialog.missing.text()
    survey.type(dialog.name, "<b>Buses")
    survey.press("Return", dialog.name)
    assert survey.pane.topics.topic.name == "<b>Buses"
    assert len(survey.bench.concordance.hits) == survey.pane.topics.topic.uses.sum() > 0

    survey.export("Documents with", tmp_path / "coded.csv")
    with (tmp_path / "coded.csv").open(encoding="utf-8-sig", newline="") as file:
        column = [int(row["<b>Buses"]) for row in csv.DictReader(file)]
    assert column == [" bus" in text and " taxi" not in text for text, *_ in answers()]

    survey.click(survey.pane.remove)
    assert len(survey.pane.topics.topics) == 3
    survey.press("Ctrl+Z")
    opened(survey, tmp_path / "survey.csv")
    assert survey.pane.topics.topics[0].code.rules[0] == Rule("bus", (), ("taxi",))


def test_a_theme_is_renamed_twice_in_its_place(survey):
    for name in ("Travel", "Transport"):
        choose_topic(survey, "bus")
        survey.click(survey.pane.edit)
        survey.type(survey.dialog.name, name)
        survey.press("Return", survey.dialog.name)
    assert [code.name for code in survey.state.settings.codes] == ["Transport"]
    assert len(survey.pane.topics.topics) == 3
    assert not survey.pane.topics.topic.is_counted_by_rules


def test_another_pane_can_ask_for_a_code(survey):
    survey.state.view[PANE] = "context"
    survey.state.ask(NewCode("Sea", ("wave", "tide")))
    survey.settle()
    survey.press("Return", survey.dialog.name)
    assert survey.pane.topics.topic.words == ["wave", "tide"]


def test_dragging_the_sea_pans_and_a_double_click_visits_an_island(survey, qtbot):
    chart = survey.pane.map
    before = chart.centres()
    qtbot.mousePress(chart.viewport(), Qt.LeftButton, pos=QPoint(1, 1))
    qtbot.mouseMove(chart.viewport(), QPoint(41, 21))
    qtbot.mouseRelease(chart.viewport(), Qt.LeftButton, pos=QPoint(41, 21))
    assert np.allclose(chart.centres() - before, [40, 20])
    survey.click(chart, point(chart.centres()[0]), double=True)
    assert chart.zoom > 1


def test_the_shares_of_a_single_document_are_of_its_text(user, tmp_path):
    assert "share of the documents" in opened(user, survey_file(tmp_path)).pane.words.text()
    user.quit()
    rows = sorted(answers(600), key=lambda row: row[1])
    pane = opened(user, text_file(tmp_path, "\n\n".join(row[0] for row in rows))).pane
    assert "share of the text" in pane.words.text()


@pytest.mark.parametrize("text", ["Cats chase mice. Dogs chase cats. Mice eat cheese.", "It is."])
def test_a_few_sentences_still_open(user, tmp_path, text):
    pane = opened(user, text_file(tmp_path, text)).pane
    assert "too little" in pane.words.text()
    assert bool(pane.map.message) == (text == "It is.")
    assert not pane.grab().isNull()
