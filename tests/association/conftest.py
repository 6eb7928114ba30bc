import pytest

from assocviewer.association import cooccurrence, model, search, table, usage, weighting, windows


@pytest.fixture(params=["whole", "in pieces"])
def pieces(request, monkeypatch):
    """Makes a small corpus take the paths of a large one."""
    if request.param == "in pieces":
        monkeypatch.setattr(windows, "TOKENS_AT_ONCE", 97)
        monkeypatch.setattr(windows, "PAIRS_AT_ONCE", 400)
        monkeypatch.setattr(table, "CELLS_PER_PRODUCT", 200)
        monkeypatch.setattr(weighting, "PAIRS_IN_CACHE", 7)
        monkeypatch.setattr(search, "TOKENS_AT_ONCE", 50)
        for module in (cooccurrence, usage, weighting, model):
            monkeypatch.setattr(module, "CELLS_AT_ONCE", 100)
