"""The controls that choose which pairs are listed. Their state lives in the view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs.names import RANKING_NAMES, shown
from assocviewer.gui.panes.pairs.pair_list import LABEL
from assocviewer.gui.view import View
from assocviewer.gui.widgets import controls as ui
from assocviewer.gui.widgets.binding import bound
from assocviewer.labelling import Label, pair_of
from assocviewer.labelling.listing import LABEL_STATUS, SORTS, Query

POSITION = "pairs.position"
_COLUMN_SORTS = (*SORTS[:LABEL], "", *SORTS[LABEL:])


class Filters(QWidget):
    def __init__(self, view: View, header: QHeaderView) -> None:
        super().__init__()
        self._view, self._header = view, header
        rankings = [(name, tr(title)) for name, title in RANKING_NAMES.items()]
        kinds = [
            ("all", tr("All kinds")),
            ("variants", tr("Spelling variants")),
            ("different", tr("Different words")),
        ]
        statuses = [
            ("all", tr("Any status")),
            ("pending", tr("To do")),
            ("labels", tr("Labelled")),
            ("skipped", tr("Skipped")),
            ("notes", tr("With a note")),
            ("added", tr("Added")),
            ("unranked", tr("Not proposed")),
            ("others", tr("By others")),
            ("disputed", tr("Disagreements")),
        ]
        self._fixed_statuses = len(statuses)
        self.ranking = bound(ui.combo(tr("Ranking"), rankings), view, "pairs.ranking", "combined")
        self.kind = bound(ui.combo(tr("Kind of pair"), kinds), view, "pairs.kind", "all")
        self.status = bound(ui.combo(tr("Status"), statuses), view, "pairs.status", "all")
        self.status.setMaximumWidth(200)
        self.status.setMaxVisibleItems(20)
        self.text = bound(ui.line_edit(tr("Find a pair")), view, "pairs.text", "")
        self.text.setMinimumWidth(70)
        self.text.setMaximumWidth(200)
        self.combos = self.ranking, self.kind, self.status
        for combo in self.combos:
            combo.setMinimumWidth(70)
            combo.setToolTip(ui.plain_tip(combo.accessibleName()))
        self.setLayout(ui.row(*self.combos, self.text, spacing=6))
        header.sectionClicked.connect(self._sort_by)
        # A list that the user has just asked for starts at its top.
        chosen = [combo.activated for combo in self.combos]
        for signal in (*chosen, self.text.textEdited, header.sectionClicked):
            signal.connect(lambda _: view.set(POSITION, []))

    def query(self) -> Query:
        view, words = self._view, self._view.get(POSITION, [])
        return Query(
            self.ranking.currentData(),
            self.kind.currentData(),
            self.status.currentData(),
            self.text.text(),
            view.get("pairs.sort", ""),
            view.get("pairs.reverse", False),
            view.get("pairs.learn", True),
            pair_of(*words) if words else None,
        )

    def clear(self) -> None:
        for key, value in (("kind", "all"), ("status", "all"), ("text", ""), ("blind", False)):
            self._view.set(f"pairs.{key}", value)

    def catch_up(self, label_set: tuple[Label, ...]) -> None:
        """Offer each label as a status, and mark the column that is sorted by."""
        status, query = self.status, self.query()
        status.blockSignals(True)
        while status.count() > self._fixed_statuses:
            status.removeItem(self._fixed_statuses)
        for label in label_set:
            status.addItem(shown(label.name), LABEL_STATUS + label.id)
        status.setCurrentIndex(max(status.findData(self._view.get("pairs.status", "all")), 0))
        status.blockSignals(False)
        column = _COLUMN_SORTS.index(query.sort) if query.sort in SORTS else -1
        self._header.setSortIndicatorShown(column >= 0)
        self._header.setSortIndicator(column, Qt.SortOrder((column > LABEL) != query.reverse))

    def _sort_by(self, column: int) -> None:
        """A second click reverses the order, and a third brings the ranking's own back."""
        query, sort = self.query(), _COLUMN_SORTS[column]
        again = sort == query.sort
        self._view.set("pairs.reverse", again and not query.reverse)
        self._view.set("pairs.sort", "" if again and query.reverse else sort)
