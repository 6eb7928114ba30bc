"""A monkey that finds its own way through every menu, control, dialog and context menu.

Any exception in a slot fails this, as does a thread or process left behind. To roam further, set
ASSOCVIEWER_MONKEY to a seed.
"""

import os
import random
import re
import socket
import sys
import traceback
from collections import Counter, deque
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QContextMenuEvent, QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QWidget,
)

from assocviewer.base.messages import InputError

SEED = int(os.environ.get("ASSOCVIEWER_MONKEY", "7"))
MOST_MOVES, HASTY_MOVES = 2500, 500
PATIENCE = 12
"""Attempts to get back to a control that was seen once, before it is given up."""
KEYS = "Up Down Left Right Return Space Tab Delete Backspace Home End 0 1 2 3 4 A N Z Plus Minus"
TEXTS = ["猫", "船", "の", "自然言語処理", "wind", "*", "<b>", "、", "😢", "=1+1", " ", "1990"]
STORY = "猫が魚を食べる。犬が肉を食べる。猫と犬が庭で遊ぶ。"
FILES = {
    "story.txt": STORY * 3,
    "one.txt": "猫",
    "two.txt": "aa bb. aa bb.",
    "survey.csv": "year,sex,text\n" + "".join(f"{1990 + n},{n % 2},{STORY}\n" for n in range(12)),
}


class Monkey(QObject):
    """A move is named by its place and its control, and is done as a user would do it."""

    def __init__(self, user, folder):
        super().__init__()
        self.user, self.folder, self.chance = user, folder, random.Random(SEED)
        self.tried, self.sought = Counter(), Counter()
        self.reached_by = {}
        self.trail, self.faults = deque([None], maxlen=6), {}
        # A menu or dialog that runs its own event loop would never give control back.
        self.watchdog = QTimer(self, interval=500, timeout=self.leave)

    def explore(self):
        """Make a move that is new, or that leads to one. False when none is left."""
        moves = self.look()
        new = [name for name in moves if not self.tried[name]]
        left = [n for n in self.reached_by if not self.tried[n] and self.sought[n] < PATIENCE]
        if new:
            self.chance.shuffle(new)
            self.make(min(new, key=leads_away), moves)
        elif left:
            self.seek(left[-1], moves)
        self.user.settle()
        return bool(new or left)

    def seek(self, name, moves):
        self.sought[name] += 1
        for _ in range(6):
            name = self.reached_by.get(name)
            if name in moves:
                self.make(name, moves)
                return
        if not self.leave():
            self.make(self.chance.choice(list(moves)), moves)

    def hurry(self):
        """Make any move, and do not wait for the work that it starts."""
        moves = self.look()
        if self.chance.random() > 0.15 or not self.leave():
            self.make(self.chance.choice(list(moves)), moves)
        QTest.qWait(self.chance.choice([1, 1, 1, 10]))

    def look(self):
        if not self.user.window.isVisible() or "File" not in self.menu_titles():
            self.user.launch("sample:minato")
        place = self.place()
        title = plain(place.title()) if isinstance(place, QMenu) else type(place).__name__
        moves = {(title, *name): move for name, move in self.moves_in(place)}
        for name in moves:
            self.reached_by.setdefault(name, self.trail[-1])
        return moves

    def make(self, name, moves):
        self.tried[name] += 1
        self.trail.append(name)
        self.watchdog.start()
        moves[name]()
        self.watchdog.stop()

    def place(self):
        windows = [w for w in self.user.window.findChildren(QWidget) if w.isWindow()]
        own = [w for w in windows if w.isVisible() and w.windowType() != Qt.ToolTip]
        on_top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return on_top or (own[-1] if own else self.user.window)

    def leave(self):
        """Close a menu, a dialog or the presentation. False when there is none."""
        place = self.place()
        if place is not self.user.window:
            place.reject() if isinstance(place, QDialog) else place.close()
        elif place.is_presenting:
            place.present(False)
        else:
            return False
        return True

    def menu_titles(self):
        return [action.iconText() for action in self.user.window.menuBar().actions()]

    def moves_in(self, place):
        if isinstance(place, QFileDialog):
            yield (place.windowTitle(),), partial(self.name_file, place)
            return
        if isinstance(place, QMenu):
            yield from self.entries(place)
        for widget in place.findChildren(QWidget):
            if widget.isVisible() and widget.isEnabled() and widget.window() is place:
                for name, move in self.moves_on(widget):
                    yield (type(widget).__name__, plain(widget.accessibleName()), *name), move
        if place is not self.user.window or place.is_presenting:
            yield ("Esc",), self.leave

    def entries(self, menu):
        for action in menu.actions():
            if action.isEnabled() and action.isVisible() and not action.isSeparator():
                yield (plain(action.text()),), partial(self.choose, menu, action)

    def moves_on(self, widget):
        match widget:
            case QMenuBar():
                yield from self.entries(widget)
            case QAbstractButton():
                yield (plain(widget.text()),), partial(self.push, widget)
            case QComboBox():
                for row in range(min(widget.count(), 6)):
                    yield (row,), partial(self.pick, widget, row)
            case QTabBar():
                for tab in range(widget.count()):
                    yield (tab,), partial(self.click, widget, widget.tabRect(tab).center())
            case QLineEdit() | QPlainTextEdit():
                yield ("paste",), partial(self.paste, widget)
                yield ("Return",), partial(QTest.keyClick, widget, Qt.Key_Return)
            case QHeaderView() | QScrollArea():
                yield ("click",), partial(self.click, widget.viewport())
            case QAbstractScrollArea():
                for number in range(2):
                    yield ("key", number), partial(self.press, widget)
                    yield ("click", number), partial(self.click, widget.viewport())
                    yield ("menu", number), partial(self.right_click, widget.viewport())
            case QAbstractSlider() | QAbstractSpinBox() if not isinstance(widget, QScrollBar):
                for key in (Qt.Key_Up, Qt.Key_PageDown):
                    yield (key.name,), partial(QTest.keyClick, widget, key)

    def choose(self, menu, action):
        if submenu := action.menu():
            submenu.popup(menu.mapToGlobal(QPoint(0, 0)))
            return
        while popup := QApplication.activePopupWidget():
            popup.hide()
        action.trigger()

    def push(self, button):
        action = getattr(button, "defaultAction", bool)()
        if menu := getattr(button, "menu", bool)() or (action and action.menu()):
            menu.popup(button.mapToGlobal(QPoint(0, 0)))
        else:
            button.click()

    def pick(self, box, row):
        box.setCurrentIndex(row)
        box.activated.emit(row)

    def point_in(self, widget):
        """Towards the top, where even a short list has rows."""
        x, y = self.chance.random(), self.chance.random() ** 2
        return QPoint(int(x * widget.width()), int(y * widget.height()))

    def click(self, widget, at=None):
        send = QTest.mouseClick if at or self.chance.random() < 0.7 else QTest.mouseDClick
        send(widget, Qt.LeftButton, pos=at or self.point_in(widget))

    def right_click(self, widget):
        at = self.point_in(widget)
        event = QContextMenuEvent(QContextMenuEvent.Mouse, at, widget.mapToGlobal(at))
        QApplication.sendEvent(widget, event)

    def press(self, widget):
        QTest.keyClick(widget, getattr(Qt, f"Key_{self.chance.choice(KEYS.split())}"))

    def paste(self, widget):
        QApplication.clipboard().setText(self.chance.choice(TEXTS))
        widget.selectAll()
        QTest.keyClick(widget, Qt.Key_V, Qt.ControlModifier)

    def name_file(self, dialog):
        """Nothing else is done in a file dialog, so nothing outside the folder is touched."""
        if dialog.acceptMode() == QFileDialog.AcceptSave:
            path = self.folder / f"saved{self.tried.total()}"
        elif dialog.fileMode() == QFileDialog.Directory:
            path = self.folder / "texts"
        else:
            path = self.folder / "texts" / self.chance.choice(list(FILES))
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key_Return)

    def note_fault(self, kind, error, trace):
        if isinstance(error, InputError):
            self.user.desktop.report(kind, error, trace)
        else:
            report = [*traceback.format_exception(error), *(f"{name}\n" for name in self.trail)]
            self.faults.setdefault(repr(error), "".join(report))

    @Slot(QUrl)
    def ignore_link(self, url):
        pass


def leads_away(name):
    """Buttons often close what they are in, so they wait for the other controls."""
    return (name[-1] in ("Esc", "Close", "Cancel")), (name[-1] == "Return" or "Button" in name[1])


def plain(text):
    """Without the words and numbers of the corpus, which would make every move a new one."""
    return re.sub(r"“.*”|[^\x00-\x7f]|[\d&,.]", "", text)


def offline(*_, **__):
    raise OSError("this test has no network")


@pytest.fixture
def monkey(user, tmp_path, monkeypatch):
    (tmp_path / "texts").mkdir()
    for name, text in FILES.items():
        (tmp_path / "texts" / name).write_text(text, encoding="utf-8")
    monkey = Monkey(user, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(socket, "getaddrinfo", offline)
    monkeypatch.setattr(socket.socket, "connect", offline)
    monkeypatch.setattr(sys, "excepthook", monkey.note_fault)
    for scheme in ("http", "https", "file"):
        QDesktopServices.setUrlHandler(scheme, monkey, "ignore_link")
    yield monkey
    while monkey.leave():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for scheme in ("http", "https", "file"):
        QDesktopServices.unsetUrlHandler(scheme)


@pytest.mark.qt_no_exception_capture
def test_whatever_can_be_reached_can_be_used(user, monkey):
    user.launch("sample:minato")
    commands = {plain(action.text()) for action in user.menus.actions.values()}
    for _ in range(MOST_MOVES):
        if not monkey.explore():
            break
    for _ in range(HASTY_MOVES):
        monkey.hurry()
    user.settle()
    if monkey.faults:
        pytest.fail("\n".join(monkey.faults.values()), pytrace=False)
    missed = [name for name in monkey.reached_by if not monkey.tried[name]]
    assert commands - {name[-1] for name, count in monkey.tried.items() if count} == set()
    # Some controls come and go with the corpus and the timing: 3% to 12% are not found again.
    assert len(missed) < len(monkey.reached_by) / 5, missed
