import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from assocviewer.base.layout import arrange
from assocviewer.gui.charts.graph import GraphView, Network
from assocviewer.gui.charts.graph_labels import Labels


def tree(size):
    parents = np.random.default_rng(size).integers(np.arange(1, size))
    return np.stack([parents, np.arange(1, size)], axis=1)


@pytest.fixture
def crowded(qtbot):
    words, edges = [f"word{n}" for n in range(300)], tree(300)
    view = GraphView("Graph")
    qtbot.addWidget(view)
    view.resize(600, 400)
    view.show_network(Network(words, edges, arrange(300, edges), np.full(300, 0.3), np.arange(300)))
    view.show()
    qtbot.waitUntil(view.updatesEnabled)  # A new network is painted a turn after its layout.
    return view


def test_the_layout_keeps_neighbours_near_and_copes_with_islands():
    ring = np.array([(n, (n + 1) % 12) for n in range(12)])
    places = arrange(15, ring)
    distances = np.linalg.norm(places[:12, None] - places[:12], axis=2)
    assert ((places >= 0) & (places <= 1)).all()
    assert distances[ring[:, 0], ring[:, 1]].mean() < distances.mean() * 0.6


@pytest.mark.parametrize("size", [1, 2, 3, 200])
def test_the_layout_is_the_same_each_time_and_parts_every_word(size):
    places = arrange(size, tree(size))
    assert np.array_equal(places, arrange(size, tree(size)))
    assert len(np.unique(places, axis=0)) == size


def test_zooming_adds_labels_and_never_drops_or_overlaps_one(crowded):
    before = np.zeros(300, bool)
    for _ in range(5):
        shown, (centres, halves) = crowded.labelled(), crowded.label_boxes()
        centres, halves = centres[shown], halves[shown]
        overlaps = (abs(centres[:, None] - centres) < halves[:, None] + halves).all(axis=2)
        assert overlaps.sum() == shown.sum() > before.sum()
        assert shown[before].all()
        before = shown
        crowded.zoom_by(1.15)


def test_selecting_a_word_marks_it_without_painting_the_rest_again(crowded, monkeypatch):
    before, painted = crowded.grab().toImage(), []
    monkeypatch.setattr(crowded, "draw_picture", painted.append)
    crowded.show_path([0])
    assert crowded.grab().toImage() != before
    crowded.show_path([])
    assert crowded.grab().toImage() == before
    assert not painted
    for change in (lambda: crowded.zoom_by(2), lambda: crowded.resize(500, 300)):
        change()
        crowded.grab()
    assert len(painted) == 2


def covered_by(view, word):
    centres, halves = view.label_boxes()
    return set(np.flatnonzero((abs(centres - centres[word]) < halves + halves[word]).all(axis=1)))


def test_a_selected_word_with_no_room_keeps_off_the_first_words(crowded):
    waiting = np.flatnonzero(~crowded.labelled()).tolist()
    assert any(min(covered_by(crowded, word)) < 10 for word in waiting)
    for word in waiting:
        crowded.show_path([word])
        assert min(covered_by(crowded, word)) >= 10


def test_a_selected_word_with_no_room_covers_no_label(crowded, monkeypatch):
    (centres, halves), shown = crowded.label_boxes(), crowded.labelled()
    overlaps = (abs(centres[:, None] - centres) < halves[:, None] + halves).all(axis=2) & shown
    word = int((overlaps.sum(axis=1) * ~shown).argmax())
    before, drawn, image = crowded.grab().toImage(), set(), Labels.image
    monkeypatch.setattr(Labels, "image", lambda self, n, at: drawn.add(n) or image(self, n, at))

    crowded.show_path([word])
    crowded.grab()
    assert overlaps[word].any()
    assert drawn & covered_by(crowded, word) == {word}
    assert len(drawn) > 0.9 * shown.sum()

    crowded.show_path([])
    assert crowded.grab().toImage() == before


def test_labels_are_drawn_afresh_for_a_screen_with_finer_pixels(crowded):
    labels = Labels(["word"], [crowded.font()], crowded.label_ground, longest=200)
    coarse, fine = labels.image(0, 1.0), labels.image(0, 2.0)
    assert fine.width() == pytest.approx(2 * coarse.width(), abs=2)


def test_a_click_on_an_edge_names_its_ends(qtbot):
    view = GraphView("Graph")
    qtbot.addWidget(view)
    places, alike = np.array([[0.0, 0.5], [1.0, 0.5]]), np.zeros(2, int)
    view.show_network(Network(["a", "b"], np.array([[0, 1]]), places, alike + 0.5, alike))
    view.show()
    middle = QPoint(*view.centres().mean(axis=0).round().astype(int).tolist())
    with qtbot.waitSignal(view.edge_selected) as click:
        qtbot.mouseClick(view.viewport(), Qt.LeftButton, pos=middle)
    assert click.args == [0, 1]
