import pytest

from assocviewer.pairs import blocks, tables


@pytest.fixture(params=["one block", "many blocks"])
def any_block_size(request, monkeypatch):
    """Small corpora then cross block edges as large ones do."""
    if request.param == "many blocks":
        monkeypatch.setattr(blocks, "BLOCK", 64)
        monkeypatch.setattr(tables, "LOOKUP_CELLS", 200)
