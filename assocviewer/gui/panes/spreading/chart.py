"""A spread of activation, drawn at any moment."""

from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from assocviewer.association.spreading import Spread
from assocviewer.base.arrays import Floats, Ints
from assocviewer.base.layout import arrange
from assocviewer.gui.charts.canvas import draw_text
from assocviewer.gui.charts.graph import GraphView, Network, Pins
from assocviewer.gui.language import comma_joined, tr
from assocviewer.gui.theme import colors, translucent
from assocviewer.gui.widgets.controls import RIGHT

SMALLEST_START, SMALLEST_LIT = 0.6, 0.22
"""A start has no activation after one step, and a far word next to none, but both stay in sight."""
ARRIVAL = 0.7
"""The part of a step that activation takes to cross an edge. In the rest, new words light up."""
SPARK_EMS, TRAIL_EMS, GLOW_EMS, CLOSEST_ZOOM = 0.26, 0.24, 0.3, 2.0
RING_COLORS = np.array([1, 0, 2, 4, 3])


class Coloring(NamedTuple):
    groups: Ints
    """For each word, a number for `Colors.category`."""
    legend: dict[int, str]


def by_distance(spread: Spread) -> Coloring:
    names = tr("Start"), tr("Its associates"), tr("2 steps"), tr("3 steps"), tr("Further")
    legend = list(zip(RING_COLORS.tolist(), names, strict=True))[: spread.rings.max() + 1]
    return Coloring(RING_COLORS.take(spread.rings, mode="clip"), dict(legend))


@dataclass(frozen=True, eq=False)
class Picture:
    """Time runs from 0 to the last step, and one further to the limit σ*."""

    spread: Spread
    words: list[str]
    places: Floats

    @classmethod
    def of(cls, spread: Spread) -> "Picture":
        words = [spread.model.corpus.words[word] for word in spread.words]
        ties = np.unique(np.sort(np.vstack([spread.edges, spread.kin()])), axis=0)
        # The first ring is the fullest, and needs a wider circle.
        lengths = np.where(spread.rings[ties].max(axis=1) <= 1, 1.5, 1)
        return cls(spread, words, arrange(len(words), ties, lengths))

    @property
    def start(self) -> str:
        return comma_joined(self.words[: self.spread.seeds])

    @property
    def end(self) -> int:
        return len(self.frames) - 1

    @cached_property
    def frames(self) -> Floats:
        return np.vstack([self.spread.activation, self.spread.limit])

    @cached_property
    def sizes(self) -> Floats:
        """For each frame, radii from 0 to 1.

        The cube root keeps faint words visible. Frames share a scale, except for σ*, which is
        spread over the whole vocabulary.
        """
        peaks = np.full(len(self.frames), self.frames[1:-1].max())
        peaks[-1] = self.frames[-1].max()
        sizes = np.cbrt(np.minimum(self.frames / np.maximum(peaks, 1e-300)[:, None], 1))
        smallest = np.where(self.spread.rings == 0, SMALLEST_START, SMALLEST_LIT)
        return np.maximum(sizes, smallest) * (self.spread.rings <= np.arange(len(sizes))[:, None])

    def sizes_at(self, time: float) -> Floats:
        before = min(int(time), self.end - 1)
        share = _eased((time - before - ARRIVAL) / (1 - ARRIVAL))
        return (1 - share) * self.sizes[before] + share * self.sizes[before + 1]


class SpreadChart(GraphView):
    """The view takes in each new ring of words, until the user zooms or drags."""

    footer_ems = 1.7

    def __init__(self) -> None:
        super().__init__(tr("Spreading"))
        self.picture: Picture | None = None
        self.coloring = Coloring(np.zeros(0, int), {})
        self.time = 0.0
        self.note = ""
        """What is said about the chosen path. It takes the legend's place."""
        self._is_following = True

    def show_picture(self, picture: Picture, coloring: Coloring, pins: Pins) -> None:
        self.picture, self.coloring, self.note, self._is_following = picture, coloring, "", True
        # Many words get smaller circles, to leave room for their labels.
        self.largest_ems = GraphView.largest_ems * min(1, (50 / len(picture.words)) ** 0.5)
        parts = picture.spread.edges, picture.places, picture.sizes[:-1].max(axis=0)
        self.show_network(Network(picture.words, *parts, coloring.groups), pins)

    def set_time(self, time: float) -> None:
        self.time, self._is_following = time, True
        self.redraw()

    def show_path(self, path: list[int]) -> None:
        """The view takes in its words, which may not have lit up yet."""
        self.path = path
        self.redraw()

    def show_note(self, note: str) -> None:
        self.note = note
        self.setAccessibleDescription(note)
        self.redraw()

    def twin(self) -> "SpreadChart":
        """The same graph at the same size, off the screen."""
        assert self.picture
        twin = SpreadChart()
        twin.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        twin.resize(self.size())
        twin.show()
        twin.show_picture(self.picture, self.coloring, self.pins)
        return twin

    def time_text(self) -> str:
        is_limit = self.picture and round(self.time) == self.picture.end
        return "t → ∞" if is_limit else f"t = {round(self.time)}"

    def look(self, zoom: float, offset: Floats) -> None:
        self._is_following = False
        super().look(zoom, offset)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """What is clicked or dragged stays under the pointer."""
        super().mousePressEvent(event)
        self._is_following = False

    def reset(self) -> None:
        super().reset()
        self._is_following = True

    def centres(self) -> Floats:
        if self._is_following:
            step, share = int(self.time), _eased(self.time % 1 / ARRIVAL)
            (zoom, offset), (next_zoom, next_offset) = map(self._view_at, (step, step + 1))
            self.zoom = zoom + share * (next_zoom - zoom)
            self.offset = offset + share * (next_offset - offset)
        return super().centres()

    def is_whole(self) -> bool:
        if self.picture is None:
            return True
        self.centres()  # Brings the zoom up to date.
        return bool(self.labelled()[self.presence() > 0].all())

    def label_style(self, node: int) -> tuple[float, bool]:
        assert self.picture
        scale = 1.08 if len(self.picture.words) <= 80 else 0.88
        return scale, node < self.picture.spread.seeds

    def sizes(self) -> Floats:
        assert self.picture
        return self.picture.sizes_at(self.time)

    def presence(self) -> Floats:
        return np.minimum(self.sizes() / SMALLEST_LIT, 1)

    def edge_groups(self) -> Ints:
        """The edge by which a word is reached has its colour."""
        assert self.picture
        first, second = self.edges.T
        return np.where(
            self.picture.spread.parents[second] == first, self.coloring.groups[second], -1
        )

    def draw_picture(self, painter: QPainter) -> None:
        """With a glow round the words that were just reached, which no label may cut into."""
        assert self.picture
        super().draw_picture(painter)
        glow = np.clip(1 - abs(self.time - self.picture.spread.rings) / (1 - ARRIVAL), 0, 1)
        centres, radii = self.centres(), self.radii(self.sizes()) + GLOW_EMS * self.em
        painter.setPen(Qt.PenStyle.NoPen)
        for node in np.flatnonzero(glow * (centres[:, 1] < self.area()[1])).tolist():
            color = colors().category(self.coloring.groups[node])
            painter.setBrush(translucent(color, 0.25 * glow[node]))
            painter.drawEllipse(QPointF(*centres[node].tolist()), radii[node], radii[node])

    def draw_on_edges(self, painter: QPainter) -> None:
        """Activation on its way."""
        assert self.picture
        spread, centres, step = self.picture.spread, self.centres(), int(self.time)
        if step == self.time or step >= self.picture.end - 1:
            return
        nodes = np.flatnonzero((spread.rings > 0) & (spread.rings <= step + 1))
        starts, is_new = centres[spread.parents[nodes]], spread.rings[nodes] > step
        sparks = starts + (centres[nodes] - starts) * _eased(self.time % 1 / ARRIVAL)
        ink = translucent(
            colors().category(RING_COLORS[0]), min((1 - self.time % 1) / (1 - ARRIVAL), 1)
        )
        painter.setPen(QPen(ink, TRAIL_EMS * self.em))
        painter.drawLines(list(starmap(QLineF, np.hstack([starts, sparks])[is_new].tolist())))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for spark, radius in zip(
            sparks.tolist(), SPARK_EMS * self.em * (1 + is_new / 2), strict=True
        ):
            painter.drawEllipse(QPointF(*spark), radius, radius)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        painter.setFont(self.sized_font())
        legend = [(name, colors().category(group)) for group, name in self.coloring.legend.items()]
        footer = QRectF(4, self.area()[1], self.width() - 8, self.footer_ems * self.em)
        if self.note and not self.is_exporting:
            draw_text(painter, footer, self.note, colors().text)
            return
        if legend:
            at = QPointF(footer.left(), footer.center().y())
            self.draw_legend(painter, at, legend, self.width() - 5 * self.em)
        hint = tr("Click a word for its path, or a line for its sentences.")
        needed = painter.fontMetrics().horizontalAdvance(hint + "".join(dict(legend)))
        if self.is_exporting:
            painter.setFont(self.sized_font(1.2, bold=True))
            draw_text(painter, footer, self.time_text(), colors().text, RIGHT)
        elif needed + 2.4 * self.em * len(legend) < footer.width():
            draw_text(painter, footer, hint, colors().muted, RIGHT)

    def _view_at(self, step: int) -> tuple[float, Floats]:
        assert self.picture
        shown = np.append(np.flatnonzero(self.picture.spread.rings <= step), self.path)
        return self.view_of(shown.astype(int), CLOSEST_ZOOM)


def _eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)
