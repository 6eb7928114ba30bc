"""Any exception in a slot fails this, as does a thread or process left behind."""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from tests.corpora import PETS, write_files

ACTIONS = 2000
KEYS = "Up Down Left Right Return Space Tab Delete Backspace Home End 0 1 2 3 4 A Plus Minus"
TEXTS = ["猫", "船", "の", "自然言語処理", "wind", "*", "<b>", "、", "😢", "=1+1", " "]
# These would end the run, reach the network, or wait on a file dialog.
LEFT_OUT = {"quit", "catalogue", "open", "folder", "add", "add_folder", "save_as", "task", "paste"}


def test_two_thousand_random_actions(user, qtbot, tmp_path):
    files = {
        "pets.txt": PETS * 3,
        "one.txt": "猫",
        "two.txt": "aa bb. aa bb.",
        "long.txt": PETS * 6000,
    }
    write_files(tmp_path, files)
    sources = ["sample:minato", "sample:helpdesk", *(tmp_path / name for name in files)]
    chance, window = random.Random(7), user.launch("sample:minato").window
    commands = sorted(window.menus.actions.keys() - LEFT_OUT)
    shown = set()

    def any_widget():
        top = user.dialog if user.dialogs() else window.centralWidget()
        usable = [
            each for each in top.findChildren(QWidget) if each.isVisible() and each.isEnabled()
        ]
        # A button with a menu would wait for a choice.
        return chance.choice([each for each in usable if not getattr(each, "menu", bool)()])

    def click():
        widget = any_widget()
        at = QPoint(chance.randrange(widget.width() + 1), chance.randrange(widget.height() + 1))
        chance.choice([QTest.mouseClick, QTest.mouseDClick])(widget, Qt.LeftButton, pos=at)

    def key():
        QTest.keyClick(any_widget(), getattr(Qt, f"Key_{chance.choice(KEYS.split())}"))

    def text():
        QApplication.clipboard().setText(chance.choice(TEXTS))
        QTest.keyClick(any_widget(), Qt.Key_V, Qt.ControlModifier)

    def command():
        if not user.dialogs():
            window.menus.actions[chance.choice(commands)].trigger()

    def load():
        if not user.dialogs():
            chance.choice([window.loader.open, window.loader.add])([chance.choice(sources)])

    def dismiss():
        for dialog in user.dialogs()[-1:]:
            dialog.reject()

    moves = {
        click: 30,
        key: 25,
        text: 10,
        command: 20,
        load: 3,
        window.loader.jobs.cancel: 2,
        dismiss: 20,
    }
    for move in chance.choices(list(moves), list(moves.values()), k=ACTIONS):
        move()
        qtbot.wait(chance.choice([1, 1, 1, 10]))
        if popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in user.dialogs():
            if isinstance(dialog, QFileDialog):
                dialog.reject()
        shown.add((user.state.analysis.title, user.bench.pane_name))
    assert len(shown) > 10
