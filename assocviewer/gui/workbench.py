"""The panes as tabs, with the word list and the concordance docked round them."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from assocviewer.base.messages import Message
from assocviewer.gui.docks.concordance import Concordance
from assocviewer.gui.docks.word_list import WordList
from assocviewer.gui.language import tr
from assocviewer.gui.pane import Pane
from assocviewer.gui.panes.associates import AssociatesPane
from assocviewer.gui.panes.context import ContextPane
from assocviewer.gui.panes.groups import GroupsPane
from assocviewer.gui.panes.overview import OverviewPane
from assocviewer.gui.panes.pairs import PairsPane
from assocviewer.gui.panes.spreading import SpreadingPane
from assocviewer.gui.state import Request, State
from assocviewer.gui.view import PANE
from assocviewer.gui.widgets import controls as ui

PANES: dict[str, tuple[Message, type[Pane]]] = {
    "overview": (Message("Overview"), OverviewPane),
    "associates": (Message("Associates"), AssociatesPane),
    "spreading": (Message("Spreading"), SpreadingPane),
    "context": (Message("Context"), ContextPane),
    "groups": (Message("Groups"), GroupsPane),
    "pairs": (Message("Pairs"), PairsPane),
}
"""In tab order, by the names that projects store."""
FORMER_NAMES = {"compare": "groups"}
CONCORDANCE_EMS, NARROWEST_PANE = 13, 640
Area = Qt.DockWidgetArea


class Workbench(QMainWindow):
    is_rearranged = False
    """Whether the user has moved a border, or shown or hidden a dock."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.state = state
        self._panes: dict[str, Pane] = {}
        self._pages = {name: ui.column() for name in PANES}
        self.tabs = QTabWidget()
        # In large text the widest pane, even a hidden one, would push the window off the screen.
        self.tabs.setMinimumWidth(NARROWEST_PANE)
        self.tabs.tabBar().setAccessibleName(tr("Panes"))
        for name, (title, _) in PANES.items():
            self.tabs.addTab(ui.holding(self._pages[name]), tr(title))
        self.enlarge = ui.icon_button("enlarge", tr("Enlarge this pane"), self._toggle_docks)
        self.enlarge.setCheckable(True)
        self.tab_corner = ui.row(self.enlarge, margin=2)
        self.tabs.setCornerWidget(ui.holding(self.tab_corner))
        self.setCentralWidget(self.tabs)

        self.words, self.concordance = WordList(state), Concordance(state)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.docks = {
            "words": self._dock("words", self.words, Area.LeftDockWidgetArea),
            "concordance": self._dock("concordance", self.concordance, Area.BottomDockWidgetArea),
        }
        self.size_concordance()
        self.tabs.currentChanged.connect(lambda: self.show_pane(self.pane_name))
        state.view.watch(self._follow_view, PANE)
        state.project_changed.connect(self._follow_view)
        state.asked.connect(self._pass_on)

    @property
    def pane_name(self) -> str:
        return list(PANES)[self.tabs.currentIndex()]

    @property
    def pane(self) -> Pane:
        """The current pane, made when it is first asked for."""
        name = self.pane_name
        if name not in self._panes:
            _, kind = PANES[name]
            self._panes[name] = pane = kind(self.state)
            # Making it and showing it each take a frame.
            pane.hide()
            self._pages[name].addWidget(pane)
            QTimer.singleShot(1, pane, pane.show)
        return self._panes[name]

    def show_pane(self, name: str) -> None:
        self.state.view[PANE] = name

    def size_concordance(self) -> None:
        """To its usual number of lines, in the present size of text."""
        self.words.ensurePolished()
        height = CONCORDANCE_EMS * self.words.fontInfo().pixelSize()
        self.resizeDocks([self.docks["concordance"]], [height], Qt.Orientation.Vertical)

    def toggle_dock(self, name: str) -> None:
        self.docks[name].setVisible(self.docks[name].isHidden())
        self.is_rearranged = True

    def show_docks(self, on: bool) -> None:
        for dock in self.docks.values():
            dock.setVisible(on)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.is_rearranged = True
        return super().event(event)

    def _dock(self, name: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(self)
        dock.setObjectName(name)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(content)
        dock.visibilityChanged.connect(self._follow_docks)
        self.addDockWidget(area, dock)
        return dock

    def _toggle_docks(self) -> None:
        self.show_docks(not self.enlarge.isChecked())

    def _follow_docks(self) -> None:
        self.enlarge.setChecked(all(dock.isHidden() for dock in self.findChildren(QDockWidget)))

    def _follow_view(self) -> None:
        name = FORMER_NAMES.get(stored := self.state.view[PANE], stored)
        self.tabs.setCurrentIndex(list(PANES).index(name) if name in PANES else 0)
        # On a later turn of the event loop, so that a frame is drawn before a new pane is made.
        QTimer.singleShot(1, self, lambda: self.pane.setFocus())

    def _pass_on(self, request: Request) -> None:
        self.show_pane(request.pane)
        self.pane.answer(request)
