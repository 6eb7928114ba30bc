import zipfile

import networkx as nx
import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt

from assocviewer.gui.charts.canvas import Caption
from assocviewer.gui.charts.figures import Figure
from assocviewer.gui.panes.overview.chart import MapChart
from assocviewer.gui.panes.spreading.chart import SpreadChart
from assocviewer.gui.panes.spreading.pane import COLORING, SPEED, TIME
from assocviewer.gui.view import ALL_WORDS, PANE


@pytest.fixture
def spread(minato):
    minato.state.view[TIME] = 5.0
    minato.state.view[SPEED] = 4.0
    minato.state.view[PANE] = "spreading"
    minato.settle()
    minato.pane.setFocus()
    return minato


def at(user, node):
    return QPoint(*user.pane.graph.centres()[node].round().astype(int).tolist())


def test_every_label_is_shown_and_none_overlaps(spread):
    centres, halves = spread.pane.graph.label_boxes()
    overlaps = (abs(centres[:, None] - centres) < halves[:, None] + halves - 2).all(axis=2)
    assert spread.pane.graph.labelled().all()
    assert overlaps.sum() == len(centres) == 40


def test_a_dialog_finds_a_whole_picture(spread):
    spread.press("Space")
    spread.command("settings")
    assert (spread.pane.player.is_playing, spread.pane.player.time) == (False, 5)


@pytest.mark.parametrize("kind", [SpreadChart, MapChart])
def test_a_graph_can_be_previewed_before_it_has_any_words(qtbot, kind):
    qtbot.addWidget(chart := kind())
    figure = Figure(chart, chart.caption)
    assert figure.is_whole()
    assert not figure.image(1).isNull()


def test_playing_moves_time_but_not_the_layout(spread, qtbot):
    player, before = spread.pane.player, spread.pane.graph.centres()
    spread.press("Space")
    qtbot.waitUntil(lambda: 0 < player.time < 5)
    spread.press("Space")
    assert not player.is_playing
    spread.press("Home", player.slider)
    spread.click(player.next)
    qtbot.waitUntil(lambda: not player.is_playing)
    assert player.caption.text() == "t = 1"
    spread.click(player.limit)
    assert player.caption.text() == "t → ∞"
    assert np.array_equal(spread.pane.graph.centres(), before)


def test_leaving_the_first_playing_keeps_the_whole_picture(minato):
    minato.command("spreading")
    player = minato.pane.player
    assert player.is_playing
    assert minato.state.view[TIME] == 5
    minato.command("associates")
    assert player.time == minato.state.view[TIME] == 5


def test_each_step_lights_more_words_and_the_view_takes_them_in(spread):
    graph, lit, zooms = spread.pane.graph, [], []
    for time in range(6):
        spread.pane.player.jump(time)
        centres = graph.centres()[graph.presence() > 0]
        assert ((centres >= 0) & (centres <= graph.area())).all()
        lit.append(len(centres))
        zooms.append(graph.zoom)
    assert np.diff(lit).min() > 0
    assert zooms == sorted(zooms, reverse=True)
    assert zooms[0] > zooms[-1]


def test_function_words_show_only_on_request(spread):
    def are_content():
        corpus = spread.state.analysis.corpus
        return corpus.content[spread.pane.graph.picture.spread.words].all()

    spread.state.change_settings(weighting="plain")
    spread.settle()
    assert are_content()
    spread.state.view[ALL_WORDS] = True
    spread.settle()
    assert not are_content()


@pytest.mark.parametrize("coloring", ["theme", "sense"])
def test_another_colouring_moves_no_word(spread, coloring):
    graph = spread.pane.graph
    centres, before = graph.centres(), graph.coloring
    spread.state.view[COLORING] = coloring
    spread.settle()
    assert np.array_equal(graph.centres(), centres)
    assert graph.coloring.legend != before.legend
    assert set(graph.coloring.legend) <= set(graph.network.groups)


def test_a_word_with_two_senses_spreads_in_two_colours(spread):
    spread.state.view[COLORING] = "sense"
    spread.choose("カキ")
    graph = spread.pane.graph
    groups, found = graph.coloring.groups, graph.picture.spread
    assert len(graph.coloring.legend) > 1
    assert np.array_equal(groups[found.rings > 1], groups[found.parents[found.rings > 1]])


def test_a_node_shows_its_path_and_sentences(spread):
    word = spread.pane.graph.picture.words[-1]
    spread.click(spread.pane.graph, at(spread, -1))
    assert spread.pane.graph.note.startswith("船 → ")
    assert spread.bench.concordance.query.text() == word
    assert len(spread.bench.concordance.hits)


def test_several_starting_words(spread):
    spread.type(spread.pane.others, "山、星")
    assert spread.pane.graph.picture.words[:3] == ["船", "山", "星"]


def test_a_dragged_node_stays_put_after_a_restart(spread, qtbot):
    viewport, others = spread.pane.graph.viewport(), spread.pane.graph.centres()[:-1]
    qtbot.mousePress(viewport, Qt.LeftButton, pos=at(spread, -1))
    qtbot.mouseMove(viewport, QPoint(30, 20))
    qtbot.mouseRelease(viewport, Qt.LeftButton, pos=QPoint(30, 20))
    spread.launch("sample:minato")
    assert (at(spread, -1) - QPoint(30, 20)).manhattanLength() <= 2
    assert np.allclose(spread.pane.graph.centres()[:-1], others)


def test_the_graph_and_the_animation_export(spread, qtbot, tmp_path):
    spread.pane.steps.setValue(1)
    spread.settle()
    spread.export("Graph", tmp_path / "graph")
    assert "船" in nx.read_graphml(tmp_path / "graph.graphml")
    for name in ("film.gif", "frames.zip"):
        spread.export("Animation", tmp_path / name)
        qtbot.waitUntil((tmp_path / name).exists, timeout=30_000)
    with (
        Image.open(tmp_path / "film.gif") as film,
        zipfile.ZipFile(tmp_path / "frames.zip") as frames,
    ):
        assert film.n_frames == len(frames.namelist()) == 9


def test_edges_keep_their_weight_in_an_enlarged_figure(spread, tmp_path, monkeypatch):
    graph = spread.pane.graph
    for part in ("_draw_circles", "_draw_labels"):
        monkeypatch.setattr(graph, part, lambda *_: None)
    figure = Figure(graph, Caption(""))
    figure.save(tmp_path / "graph.png")
    figure.image(1).save(str(tmp_path / "screen.png"))

    def ink(name):
        with Image.open(tmp_path / name) as image:
            pixels = np.array(image.convert("RGB"), float)[: image.height * 8 // 10]
        return (255 - pixels).mean()

    assert ink("graph.png") > 0.7 * ink("screen.png")
