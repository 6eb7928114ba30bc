import pytest

from assocviewer.base import threads


@pytest.mark.parametrize("size", [0, 1, 4, 5, 12, 13])
def test_chunks_cover_every_item_once_and_in_order(size, monkeypatch):
    monkeypatch.setattr(threads, "CHUNK", 4)
    pieces = threads.in_chunks(lambda chunk: range(chunk.start, chunk.stop), size)
    assert [item for piece in pieces for item in piece] == list(range(size))
