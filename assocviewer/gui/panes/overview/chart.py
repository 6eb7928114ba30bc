"""The map: the main words as a network, with each theme on an island of its colour."""

from itertools import compress, starmap

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF, QTransform

from assocviewer.base.arrays import Flags, Floats, Ints
from assocviewer.gui.charts.canvas import draw_text, fill_rounded
from assocviewer.gui.charts.graph import GraphView, Network, Pins
from assocviewer.gui.language import tr
from assocviewer.gui.theme import colors
from assocviewer.gui.widgets.controls import CENTRE
from assocviewer.themes.islands import Islands

TINT, PASSED_OVER, CLOSEST_VISIT = 0.11, 0.35, 4.0
TITLE_EMS, LONGEST_TITLE_EMS = (2.4, 1.1), 10


class MapChart(GraphView):
    theme_selected = Signal(int)
    """-1 for the sea."""

    largest_ems, filled_share, nudge_ems, margin_ems = 0.7, 0.42, 2.4, (0.0, 0.5)
    edge_ems, edge_opacity = 0.09, 0.5

    def __init__(self) -> None:
        super().__init__(tr("Map"))
        self.islands = Islands(np.zeros((0, 2)), {})
        self.titles: dict[int, str] = {}
        self._coasts: dict[int, QPolygonF] = {}
        self._weights: Floats = np.zeros(0)
        self._leaders: set[int] = set()
        self._picked: Flags | None = None
        self._theme = -1
        self.ground_selected.connect(lambda at: self.theme_selected.emit(self._island_at(at)))

    def show_map(self, network: Network, islands: Islands, pins: Pins) -> None:
        """The view stays where it is if the islands do, as when a word is hidden."""
        is_same, view = np.array_equal(islands.north, self.islands.north), (self.zoom, self.offset)
        self.islands, self._weights, self._picked = islands, network.sizes, None
        self._coasts = {theme: _polygon(coast) for theme, coast in islands.coasts.items()}
        themes, firsts = np.unique(network.groups, return_index=True)
        self._leaders = set(firsts[themes >= 0].tolist())
        self.show_network(network, pins)
        if is_same and islands.coasts:
            self.look(*view)

    def recount(self, sizes: Floats, edges: Ints, titles: dict[int, str]) -> None:
        """For a subcorpus or other codes. No word moves."""
        self._weights, self.edges, self.titles = sizes, edges, titles
        self.redraw()

    def pick_out(self, theme: int, words: Flags | None) -> None:
        """Let the other words fade. With None, all are alike."""
        is_other, self._theme, self._picked = theme != self._theme, theme, words
        if is_other and self.zoom > 1 and theme in self._coasts:
            self._visit(theme, self.zoom)
        self.redraw()

    def is_whole(self) -> bool:
        return not self._leaders or bool(self.labelled()[list(self._leaders)].all())

    def label_style(self, node: int) -> tuple[float, bool]:
        return (1.15, True) if node in self._leaders else (0.93, False)

    def label_ground(self, node: int) -> QColor:
        assert self.network
        theme = int(self.network.groups[node])
        return _tinted(theme, TINT if theme >= 0 else 0)

    def sizes(self) -> Floats:
        return self._weights

    def presence(self) -> Floats:
        fading = self._weights == 0
        if self._picked is not None and not self.is_exporting:
            fading |= ~self._picked
        return super().presence() * np.where(fading, PASSED_OVER, 1.0)

    def kept_clear(self) -> tuple[Floats, Floats]:
        """Room for a share. It is the same for any title, or a new name would move the words."""
        return self.islands.north, np.full_like(self.islands.north, TITLE_EMS) * self.em / 2

    def strays(self, node: int, points: Floats) -> Flags:
        """Those off its island, whose coast is convex and runs clockwise."""
        assert self.network
        if (coast := self.islands.coasts.get(int(self.network.groups[node]))) is None:
            return super().strays(node, points)
        corners = self.unzoomed(coast)
        inward = (np.roll(corners, -1, axis=0) - corners) @ [[0, 1], [-1, 0]]
        return (points @ inward.T < (corners * inward).sum(axis=1) - 1e-6).any(axis=1)

    def draw_picture(self, painter: QPainter) -> None:
        painter.save()
        painter.setClipRect(self.rect())
        for theme, coast in self._shown_coasts().items():
            is_chosen = theme == self._theme and not self.is_exporting
            painter.setPen(QColor(colors().category(theme)) if is_chosen else Qt.PenStyle.NoPen)
            painter.setBrush(_tinted(theme, TINT))
            painter.drawConvexPolygon(coast)
        super().draw_picture(painter)
        self._draw_titles(painter)
        painter.restore()

    def _draw_titles(self, painter: QPainter) -> None:
        painter.setFont(self.sized_font(0.8, bold=True))
        titles = [self.titles.get(theme, "") for theme in self.islands.coasts]
        shores = self.zoomed(self.unzoomed(self.islands.north)).tolist()
        boxes = [self._title_box(painter, *each) for each in zip(titles, shores, strict=True)]
        places = np.reshape([(b.center().toTuple(), b.size().toTuple()) for b in boxes], (-1, 2, 2))
        covered = self.under_intruders(places[:, 0], places[:, 1] / 2)
        for theme, title, box in compress(
            zip(self.islands.coasts, titles, boxes, strict=True), ~covered
        ):
            fill_rounded(painter, box, colors().category(theme), box.height() / 2)
            draw_text(painter, box, title, colors().base, CENTRE)

    def _title_box(self, painter: QPainter, title: str, centre: list[float]) -> QRectF:
        width = painter.fontMetrics().horizontalAdvance(title) + 0.8 * self.em
        box = QRectF(0, 0, min(width, LONGEST_TITLE_EMS * self.em), TITLE_EMS[1] * self.em)
        box.moveCenter(QPointF(*centre))
        if self.zoom == 1:
            box.moveLeft(min(max(box.left(), 0), self.width() - box.width()))
        return box

    def _shown_coasts(self) -> dict[int, QPolygonF]:
        (left, top), (right, bottom) = self.zoomed(self.unzoomed(np.array([[0, 0], [1, 1]])))
        to_pixels = QTransform(right - left, 0, 0, bottom - top, left, top)
        return {theme: to_pixels.map(coast) for theme, coast in self._coasts.items()}

    def _island_at(self, point: QPointF) -> int:
        rule, coasts = Qt.FillRule.OddEvenFill, self._shown_coasts().items()
        return next((theme for theme, coast in coasts if coast.containsPoint(point, rule)), -1)

    def _visit(self, theme: int, most_zoom: float) -> None:
        assert self.network
        self.look(*self.view_of(np.flatnonzero(self.network.groups == theme), most_zoom))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.network and (theme := self._island_at(event.position())) >= 0:
            self._visit(theme, CLOSEST_VISIT)


def _polygon(points: Floats) -> QPolygonF:
    return QPolygonF(list(starmap(QPointF, points.tolist())))


def _tinted(theme: int, share: float) -> QColor:
    """Opaque, which is quicker to fill and lets a label hide the edges behind it."""
    ground, ink = (np.array(QColor(c).getRgbF()) for c in (colors().base, colors().category(theme)))
    return QColor.fromRgbF(*(ground + share * (ink - ground)).tolist())
