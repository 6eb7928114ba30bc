"""A network of words: zoomed with the wheel, panned and rearranged by dragging."""

from dataclasses import dataclass
from functools import cache
from itertools import starmap

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QBoxLayout

from assocviewer.base.arrays import Flags, Floats, Ints
from assocviewer.gui.charts.canvas import Canvas
from assocviewer.gui.charts.graph_boxes import Boxes
from assocviewer.gui.charts.graph_labels import Labels
from assocviewer.gui.language import tr
from assocviewer.gui.theme import colors, translucent
from assocviewer.gui.widgets import controls as ui

SMALLEST_EMS, LONGEST_LABEL_EMS, EDGE_SHADES = 0.16, 12, 4
RING_EMS = 0.16
MOST_ZOOM, ZOOM_STEP, DRAG_PIXELS = 12.0, 1.4, 4
Pins = dict[str, list[float]]
"""Where the user dragged words to, in the unit square."""


@dataclass(frozen=True, eq=False)
class Network:
    """Words are numbered by their place in `words`. Where labels crowd, the earlier ones show."""

    words: list[str]
    edges: Ints
    """(m, 2)."""
    places: Floats
    """(n, 2) in the unit square, as `layout.arrange` gives them."""
    sizes: Floats
    """From 0 to 1."""
    groups: Ints
    """Each word's colour, as a number for `Colors.category`."""


class GraphView(Canvas):
    """Each word is a circle with its label beneath. Zooming in makes room for more labels."""

    selected = Signal(int)
    edge_selected = Signal(int, int)
    ground_selected = Signal(QPointF)
    followed = Signal(str)
    pins_changed = Signal()

    largest_ems = 1.05
    """The radius of the largest circle."""
    filled_share = 1.0
    """How much of the view the words may cover before the rest wait for a closer zoom."""
    margin_ems, footer_ems = (2.0, 1.3), 0.0
    edge_ems, edge_opacity = 0.15, 0.7
    nudge_ems = 5.5
    """How far a word may move from its place, to keep its label clear."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.network: Network | None = None
        self.edges: Ints = np.zeros((0, 2), int)
        """Those of the network that are drawn."""
        self.pins: Pins = {}
        self.path: list[int] = []
        """The words to pick out, joined by a line. The last is the selected one."""
        self.zoom, self.offset = 1.0, np.zeros(2)
        """The offset is in widths and heights of the view, so a figure shows the same part."""
        self._fitted_to: object = None
        self._picture: QImage | None = None
        self._hovered: int | None = None
        self._pressed_at: Floats | None = None
        self._has_dragged = False

    def show_network(self, network: Network, pins: Pins | None = None) -> None:
        # Laying out and painting each take a frame or more, so input is answered between them.
        self.setUpdatesEnabled(False)
        self.network, self.pins, self.path, self._hovered = network, dict(pins or {}), [], None
        self.edges, self.zoom, self.offset = network.edges, 1.0, np.zeros(2)
        self.concealed.clear()
        self.show_message("")
        self.setAccessibleDescription(", ".join(network.words[:15]))
        self.restyle()
        self._fit()
        QTimer.singleShot(1, self, lambda: self.setUpdatesEnabled(True))

    def show_path(self, path: list[int]) -> None:
        intruders, self.path = self._intruders(), path
        if intruders != self._intruders():
            self._picture = None
        self.viewport().update()

    def redraw(self, *_: object) -> None:
        self._picture = None
        super().redraw()

    def reset(self) -> None:
        self.pins = {}
        self.look(1.0, np.zeros(2))
        self.restyle()
        self.pins_changed.emit()

    def buttons(self) -> QBoxLayout:
        """For zooming without a wheel."""
        return ui.row(
            ui.icon_button("minus", tr("Zoom out"), lambda: self.zoom_by(1 / ZOOM_STEP)),
            ui.icon_button("plus", tr("Zoom in"), lambda: self.zoom_by(ZOOM_STEP)),
            ui.icon_button("fit", tr("Reset the layout and zoom"), self.reset),
            spacing=0,
        )

    def area(self) -> Floats:
        return np.array([self.width(), self.height() - self.footer_ems * self.em], float)

    def unzoomed(self, places: Floats) -> Floats:
        """The pixels of some points of the unit square, when the whole of it is in view."""
        margin = self.em * np.array(self.margin_ems)
        return margin + places * (self.area() - 2 * margin)

    def zoomed(self, pixels: Floats) -> Floats:
        return pixels * self.zoom + self.offset * self.area()

    def centres(self) -> Floats:
        """Of the circles, in pixels."""
        return self.zoomed(self._pinned_boxes()) - self._labels.halves * [0, 1]

    def label_boxes(self) -> tuple[Floats, Floats]:
        """Their centres, and their half widths and heights."""
        assert self.network
        centres, radii = self.centres(), self.radii(np.maximum(self.sizes(), self.network.sizes))
        return centres + np.outer(radii + self._labels.halves[:, 1], [0, 1]), self._labels.halves

    def labelled(self) -> Flags:
        """The words that have room for their labels at this zoom."""
        self._fit()
        return self._zooms <= self.zoom + 1e-6

    def under_intruders(self, centres: Floats, halves: Floats) -> Flags:
        """Which of some boxes must give way to a word that is picked out but has no room."""
        own = self._intruders()
        gaps = abs(centres[:, None] - self.zoomed(self._pinned_boxes()[own]))
        return np.asarray((gaps < halves[:, None] + self._halves[own]).all(axis=2).any(axis=1))

    def _intruders(self) -> list[int]:
        """Those of the marked path that have no room of their own at this zoom."""
        return [node for node in self._marked_path() if not self.labelled()[node]]

    def _marked_path(self) -> list[int]:
        """A figure has a path, but no single word picked out."""
        if self.network is None or (self.is_exporting and len(self.path) == 1):
            return []
        return [node for node in self.path if self.network.words[node] not in self.concealed]

    def _uncovered_presence(self) -> Floats:
        presence = self.presence()
        is_covered = self.under_intruders(self.zoomed(self._pinned_boxes()), self._halves)
        is_covered[self.path] = False
        return presence * ~is_covered

    def view_of(self, nodes: Ints, most_zoom: float) -> tuple[float, Floats]:
        """The zoom and the offset at which these words fill the view."""
        boxes = self._pinned_boxes()[nodes]
        low, high = boxes.min(axis=0), boxes.max(axis=0)
        room = self.area() - 2 * self._halves[nodes].max(axis=0) - self.em
        zoom = float(np.clip((room / (high - low + 1)).min(), 1, most_zoom))
        return zoom, np.clip((1 - (low + high) * zoom / self.area()) / 2, 1 - zoom, 0)

    def look(self, zoom: float, offset: Floats) -> None:
        """Some of the graph always stays in view."""
        self.zoom, self.offset = zoom, np.clip(offset, 0.3 - zoom, 0.7)
        self.redraw()

    def zoom_by(self, factor: float, about: Floats | None = None) -> None:
        about = np.full(2, 0.5) if about is None else about / self.area()
        zoom = min(max(self.zoom * factor, 1.0), MOST_ZOOM)
        self.look(zoom, (about - (about - self.offset) * zoom / self.zoom) * (zoom > 1))

    def pointed_word(self) -> str | None:
        node = self.path[-1] if self._hovered is None and self.path else self._hovered
        return self.network.words[node] if self.network and node is not None else None

    def restyle(self) -> None:
        self._fitted_to = None
        self.redraw()

    # A pane's own chart changes the picture through the methods from here to `draw_picture`.

    def kept_clear(self) -> tuple[Floats, Floats]:
        """Boxes that no word may cover: their places, and their half sizes in pixels."""
        return np.zeros((0, 2)), np.zeros((0, 2))

    def strays(self, node: int, points: Floats) -> Flags:
        """Which of some unzoomed pixels a word should not move to."""
        return np.zeros(len(points), bool)

    def label_style(self, node: int) -> tuple[float, bool]:
        """Its scale, and whether it is bold."""
        return 1, False

    def label_ground(self, node: int) -> QColor:
        return QColor(colors().base)

    def sizes(self) -> Floats:
        """At this moment. Room is kept for the network's own."""
        assert self.network
        return self.network.sizes

    def presence(self) -> Floats:
        """From 0, for a word that is out of the picture, to 1. An edge has that of its ends."""
        return self.labelled().astype(float)

    def edge_groups(self) -> Ints:
        """An edge within a group has its colour, and the others are grey."""
        assert self.network
        first, second = self.network.groups[self.edges.T]
        return np.where(first == second, first, -1)

    def draw_on_edges(self, painter: QPainter) -> None:
        """What lies above the edges and beneath the words."""

    def draw_picture(self, painter: QPainter) -> None:
        """All but the marks of what is selected or pointed at."""
        assert self.network
        centres, presence = self.centres(), self._uncovered_presence()
        presence[[word in self.concealed for word in self.network.words]] = 0
        painter.save()
        painter.setClipRect(QRectF(0, 0, *self.area().tolist()))
        self._draw_edges(painter, centres, presence)
        self.draw_on_edges(painter)
        presence *= (abs(centres - self.area() / 2) < self.area() / 2 + self._halves).all(axis=1)
        self._draw_circles(painter, presence, Qt.PenStyle.NoPen)
        self._draw_labels(painter, presence * self.labelled())
        painter.restore()

    def draw(self, painter: QPainter) -> None:
        if not self.network:
            return
        if self.is_exporting:
            self.draw_picture(painter)
        else:
            painter.drawImage(0, 0, self._kept_picture())
        self._draw_marks(painter)

    def _kept_picture(self) -> QImage:
        """So that choosing a word, or pointing at one, paints that word alone."""
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != self.size() * ratio:
            self._picture = QImage(self.size() * ratio, QImage.Format.Format_RGB32)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(QColor(colors().base))
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.draw_picture(painter)
        return self._picture

    def _draw_marks(self, painter: QPainter) -> None:
        assert self.network
        marked = np.zeros(len(self.network.words))
        marked[self._marked_path()] = 1
        if self._hovered is not None and not self.is_exporting:
            marked[self._hovered] = self.network.words[self._hovered] not in self.concealed
        ring = QPen(QColor(colors().text), RING_EMS * self.em)
        painter.save()
        painter.setClipRect(QRectF(0, 0, *self.area().tolist()))
        painter.setPen(ring)
        painter.drawPolyline(list(starmap(QPointF, self.centres()[self.path].tolist())))
        self._draw_labels(painter, marked)
        self._draw_circles(painter, marked, Qt.PenStyle.NoPen if self.is_exporting else ring)
        painter.restore()

    def _draw_edges(self, painter: QPainter, centres: Floats, presence: Floats) -> None:
        """With square ends, which are many times quicker than round ones."""
        edges, inks = self.edges, self.edge_groups()
        shades = np.ceil(presence[edges].min(axis=1) * EDGE_SHADES).astype(int)
        lines = centres[edges].reshape(-1, 4)
        for ink, shade in sorted(set(zip(inks.tolist(), shades.tolist(), strict=True))):
            if shade:
                opacity = self.edge_opacity * (0.5 if ink < 0 else 1) * shade / EDGE_SHADES
                painter.setPen(
                    QPen(translucent(colors().category(ink), opacity), self.edge_ems * self.em)
                )
                chosen = lines[(inks == ink) & (shades == shade)]
                painter.drawLines(list(starmap(QLineF, chosen.tolist())))

    def _draw_circles(self, painter: QPainter, presence: Floats, pen: QPen | Qt.PenStyle) -> None:
        assert self.network
        centres, radii = self.centres(), self.radii(self.sizes())
        groups = self.network.groups.tolist()
        fills = {group: QColor(colors().category(group)) for group in set(groups)}
        painter.setPen(pen)
        for node in np.flatnonzero(presence).tolist():
            painter.setOpacity(presence[node])
            painter.setBrush(fills[groups[node]])
            painter.drawEllipse(QPointF(*centres[node].tolist()), radii[node], radii[node])

    def _draw_labels(self, painter: QPainter, presence: Floats) -> None:
        corners = np.round(np.subtract(*self.label_boxes())).tolist()
        for node in np.flatnonzero(presence).tolist():
            corner = QPointF(*corners[node])
            painter.setOpacity(presence[node])
            if self.is_exporting:
                self._labels.draw(painter, node, corner)
            else:
                painter.drawImage(corner, self._labels.image(node, self.devicePixelRatioF()))

    def radii(self, sizes: Floats) -> Floats:
        return self.em * (SMALLEST_EMS + (self.largest_ems - SMALLEST_EMS) * sizes)

    def _fit(self) -> None:
        """Find room for the words that can show at this size and zoom."""
        if self._fitted_to != (wanted := (self.network, self.em, self.area().tolist())):
            self._fitted_to = wanted
            self._lay_out()
        self._room.settle(self.zoom + 1e-6, self.nudge_ems * self.em, self.strays)

    def _lay_out(self) -> None:
        network, area = self.network, self.area()
        assert network
        font = cache(self.sized_font)
        fonts = [font(*self.label_style(node)) for node in range(len(network.words))]
        self._labels = Labels(network.words, fonts, self.label_ground, LONGEST_LABEL_EMS * self.em)
        radii = self.radii(network.sizes)
        widths, heights = self._labels.halves.T
        self._halves = np.stack([np.maximum(widths, radii), radii + heights], axis=1) + 1
        # Many short words crowd the eye as much as fewer long ones.
        covered = np.cumsum(4 * np.maximum(self._halves, [1.6 * self.em, 0]).prod(axis=1))
        lowest_zooms = np.sqrt(np.maximum(covered / (self.filled_share * max(area.prod(), 1)), 1))
        places, halves = self.kept_clear()
        self._room = Boxes(
            self.unzoomed(np.vstack([places, network.places])),
            np.vstack([halves, self._halves]),
            np.append(np.ones(len(places)), lowest_zooms),
            area,
            fixed=len(places),
        )
        words = slice(len(places), None)
        self._boxes, self._zooms = self._room.centres[words], self._room.zooms[words]

    def _pinned_boxes(self) -> Floats:
        """Pins are applied afterwards, so that dragging one word moves no other."""
        assert self.network
        self._fit()
        boxes, nudge = self._boxes.copy(), 2 * self.nudge_ems * self.em
        for node in self._intruders():
            if not self.presence()[node]:  # A circle that is already in sight must not jump.
                boxes[node] = self._room.least_in_the_way(node, self.zoom, nudge, self.strays)
        for word in self.pins.keys() & self.network.words:
            node = self.network.words.index(word)
            boxes[node] = self.area() * self.pins[word]
            boxes[node, 1] += self._labels.halves[node, 1]
        return boxes

    def _node_at(self, point: Floats) -> int | None:
        if self.network is None or self.message:
            return None
        distances, (labels, halves) = np.hypot(*(self.centres() - point).T), self.label_boxes()
        on_label = (abs(labels - point) <= halves).all(axis=1) & self.labelled()
        hit = on_label | (distances <= self.radii(self.network.sizes) + 3)
        hit &= self._uncovered_presence() > 0
        return int(np.where(hit, distances, np.inf).argmin()) if hit.any() else None

    def _edge_at(self, point: Floats) -> list[int] | None:
        if self.network is None or self.message:
            return None
        edges = self.edges[self._uncovered_presence()[self.edges].all(axis=1)]
        start, stop = self.centres()[edges.T]
        along = stop - start
        share = ((point - start) * along).sum(axis=1) / ((along * along).sum(axis=1) + 1e-9)
        distances = np.hypot(*(start + np.clip(share, 0, 1)[:, None] * along - point).T)
        return edges[distances.argmin()].tolist() if (distances <= DRAG_PIXELS).any() else None

    def _hover(self, node: int | None) -> None:
        if node != self._hovered:
            self._hovered = node
            self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = _point(event)
        self._hovered, self._has_dragged = self._node_at(point), False
        self._pressed_at = point if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, node = _point(event), self._hovered
        if self._pressed_at is None:
            self._hover(self._node_at(point))
            is_live = self._hovered is not None or self._edge_at(point)
            shape = Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
        elif self.network and (
            self._has_dragged or abs(point - self._pressed_at).max() > DRAG_PIXELS
        ):
            shift, self._pressed_at, self._has_dragged = point - self._pressed_at, point, True
            if node is None:
                self.look(self.zoom, self.offset + shift / self.area())
            else:
                centre = self._pinned_boxes()[node] - self._labels.halves[node] * [0, 1]
                pin = np.clip((centre + shift / self.zoom) / self.area(), 0, 1)
                self.pins[self.network.words[node]] = pin.tolist()
                self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_pressed, self._pressed_at, node = self._pressed_at is not None, None, self._hovered
        if not (was_pressed and self.network):
            return
        if node is not None and self._has_dragged:
            self.pins_changed.emit()
        elif node is not None:
            self.selected.emit(node)
        elif not self._has_dragged and (edge := self._edge_at(_point(event))):
            self.edge_selected.emit(*edge)
        elif not self._has_dragged:
            self.ground_selected.emit(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.network and (node := self._node_at(_point(event))) is not None:
            self.followed.emit(self.network.words[node])

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y(), _point(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = Qt.Key(event.key()), self.path[-1] if self.path else 0
        down = (key == Qt.Key.Key_Down) - (key == Qt.Key.Key_Up)
        if self.network is None or self.message:
            event.ignore()
        elif down:
            self.selected.emit((current + down) % len(self.network.words))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
            self.zoom_by(
                ZOOM_STEP ** (1 if key == Qt.Key.Key_Plus else -1), self.centres()[current]
            )
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.path:
            self.followed.emit(self.network.words[current])
        else:
            event.ignore()


def _point(event: QMouseEvent | QWheelEvent) -> Floats:
    return np.array([event.position().x(), event.position().y()])
