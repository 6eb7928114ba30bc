import pytest

from assocviewer.association import adding, cooccurrence, links, model, search, table, tally, usage


@pytest.fixture(params=["whole", "in pieces"])
def pieces(request, monkeypatch):
    """Makes a small corpus take the paths of a large one."""
    if request.param == "in pieces":
        monkeypatch.setattr(tally, "BATCH_TOKENS", 97)
        monkeypatch.setattr(tally, "LOOSE_CELLS", 500)
        monkeypatch.setattr(adding, "CELLS_PER_SORT", 150)
        monkeypatch.setattr(table, "CELLS_PER_PRODUCT", 200)
        monkeypatch.setattr(links, "PAIRS_IN_CACHE", 7)
        monkeypatch.setattr(search, "TOKENS_AT_ONCE", 50)
        for module in (cooccurrence, usage, links, model):
            monkeypatch.setattr(module, "CELLS_AT_ONCE", 100)
