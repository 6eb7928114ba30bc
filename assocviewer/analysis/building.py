"""From tokens and settings to a model, reusing whatever has not changed."""

from typing import Any

import numpy as np

from assocviewer.analysis.settings import Settings
from assocviewer.analysis.texts import Texts
from assocviewer.association.cooccurrence import Cooccurrence, count, extend
from assocviewer.association.model import Model, build_model
from assocviewer.association.tally import Tally
from assocviewer.cache import Cache, Slot, digest
from assocviewer.errors import InputError
from assocviewer.messages import Message
from assocviewer.progress import Progress
from assocviewer.text.corpus import Corpus, build_corpus

WORTH_CACHING = 100_000
"""In tokens. Smaller models are built again as quickly as they are read."""


def build(
    texts: Texts,
    settings: Settings,
    cache: Cache,
    progress: Progress,
    earlier: Model | None = None,
    begun: Tally | None = None,
) -> Model:
    """`earlier` has the same rules and window, on these texts or on their first documents."""
    if texts.key is None or len(texts.tokens) < WORTH_CACHING:
        cache = Cache(None)
    progress(Message("Listing the words"), 0)
    corpus = build_corpus(texts.tokens, settings.rules)
    if not corpus.visible.any():
        raise InputError("These filters would hide every word.")

    key = digest("counts", texts.key, settings.rules, settings.counting_window)
    fields: dict[str, Any] | None
    if fields := cache.load(key):
        counts = Cooccurrence.from_fields(fields)
    else:
        counts = _count(corpus, settings, progress, earlier, begun)
        cache.store(key, counts.to_fields())

    slot = Slot(cache, digest("links", key))
    return build_model(corpus, counts, settings.weighting, progress, slot)


def _count(
    corpus: Corpus,
    settings: Settings,
    progress: Progress,
    earlier: Model | None,
    begun: Tally | None,
) -> Cooccurrence:
    # New text can lift an old word over the frequency filter, and then all must be counted.
    if earlier is None or not np.array_equal(
        earlier.corpus.visible, corpus.visible[: len(earlier.corpus.visible)]
    ):
        return count(corpus, settings.counting_window, progress, begun)
    known = len(earlier.corpus.tokens.document_names)
    if known == len(corpus.tokens.document_names):
        return earlier.cooccurrence
    return extend(earlier.cooccurrence, corpus, known, progress)
