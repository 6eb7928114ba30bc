"""Choose other spellings to count as one word."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from assocviewer.gui.language import tr
from assocviewer.gui.state import State
from assocviewer.gui.widgets.controls import label, line_edit
from assocviewer.gui.widgets.dialog import lay_out
from assocviewer.text.lookup import MissingWord, comma_separated, find_word, other_spellings


class MergeDialog(QDialog):
    def __init__(self, parent: QWidget, state: State, word: str) -> None:
        super().__init__(parent)
        assert state.analysis
        self._state, self._word, self._corpus = state, word, state.analysis.corpus
        self.likely = QListWidget()
        self.likely.setAccessibleName(tr("Likely spellings"))
        for other in other_spellings(self._corpus, word):
            count = self._corpus.frequency[self._corpus.index[other]]
            item = QListWidgetItem(f"{other}  ({count:,})", self.likely)
            item.setData(Qt.ItemDataRole.UserRole, other)
            item.setCheckState(Qt.CheckState.Unchecked)
        self.typed = line_edit(tr("Other spellings, with commas between"))
        self.problem = label(role="warning", wrap=True)
        heading = label(tr("Count these as “{word}”:", word=word), "heading", wrap=True)
        parts = heading, self.likely, self.typed, self.problem
        lay_out(self, tr("Merge spellings"), *parts, ems=(28, 24), confirm=True)

    def accept(self) -> None:
        items = map(self.likely.item, range(self.likely.count()))
        checked = [item for item in items if item.checkState() == Qt.CheckState.Checked]
        words = [item.data(Qt.ItemDataRole.UserRole) for item in checked]
        try:
            words += [
                self._corpus.words[find_word(self._corpus, text)]
                for text in comma_separated(self.typed.text())
            ]
        except MissingWord as missing:
            self.problem.setText(tr(missing.message))
            return
        self._state.change_rules(self._state.settings.rules.merging([[self._word, *words]]))
        super().accept()
