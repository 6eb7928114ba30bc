import time
from threading import Event, current_thread

import pytest

from assocviewer.base import threads
from assocviewer.base.progress import Cancelled, silent


@pytest.mark.parametrize("size", [0, 1, 4, 5, 12, 13])
def test_chunks_cover_every_item_once_and_in_order(size, monkeypatch):
    monkeypatch.setattr(threads, "CHUNK", 4)
    pieces = threads.in_chunks(lambda chunk: range(chunk.start, chunk.stop), size)
    assert [item for piece in pieces for item in piece] == list(range(size))


def test_side_by_side_reports_the_longer_work_on_the_calling_thread():
    heard, was_heard = [], Event()

    def progress(stage, done):
        heard.append((stage, current_thread()))
        was_heard.set()

    def side(progress):
        progress("side", 0.5)
        return was_heard.wait(30)

    assert threads.side_by_side(lambda _: "main", side, progress) == ("main", True)
    assert heard == [("side", current_thread())]


@pytest.mark.parametrize("main", [lambda progress: progress("main", 0), lambda _: None])
def test_cancelling_stops_the_work_at_the_side(main):
    finished = []

    def cancel(stage, done):
        raise Cancelled

    def side(progress):
        for _ in range(3000):
            progress("side", 0)
            time.sleep(0.01)
        finished.append(True)

    with pytest.raises(Cancelled):
        threads.side_by_side(main, side, cancel)
    assert not finished


def test_an_error_at_the_side_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        threads.side_by_side(lambda _: 1, lambda _: 1 / 0, silent)
