"""Similar words against people's ratings, beside two usual kinds of word vector.

The figure is Spearman's correlation, with unanswered pairs ranked last. Each method starts from the
same tokens, and is timed up to one word's most similar words. gensim is left out if it is absent.
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import pairwise

import numpy as np
from scipy.sparse.linalg import svds
from scipy.stats import spearmanr

import assocviewer
from assocviewer import Analysis
from assocviewer.association.cooccurrence import Text, count_pairs
from assocviewer.base import sparse
from assocviewer.base.arrays import Floats, unit
from assocviewer.text.corpus import Corpus
from assocviewer.text.lookup import MissingWord, find_word
from benchmarks.common import CORES, report, start

RATINGS = {"novels": "gold/related-en.tsv", "aozora-large": "gold/related-ja.tsv"}
STAND_IN = {
    "novels": [["river", "stream", "9"], ["money", "loan", "8"], ["money", "grass", "1"]],
    "aozora-large": [["海", "波", "9"], ["船", "港", "8"], ["船", "枝", "1"]],
}
FEWEST_USES = 5


def ppmi_and_svd(corpus: Corpus) -> Floats:
    """Common words thinned out, weights of 1/distance, smoothed contexts and 200 dimensions."""
    chance, frequency = np.random.default_rng(0), corpus.frequency.clip(1)
    keep = np.sqrt(1e-4 * len(corpus.ids) / frequency) * (frequency >= FEWEST_USES)
    kept = np.flatnonzero(chance.random(len(corpus.ids)) < keep[corpus.ids])
    bounds = np.searchsorted(kept, corpus.tokens.sentence_bounds)
    lower = count_pairs(Text(corpus.ids[kept], bounds, corpus.visible), range(1, 5), True, float)
    table = lower + lower.T
    totals = table.sum(axis=1)
    expected = sparse.per_cell(table, totals) * (totals**0.75 / (totals**0.75).sum())[table.indices]
    table.data = np.log(table.data / expected).clip(0).astype(np.float32)
    used = np.flatnonzero(totals)
    left, values, _ = svds(table[used][:, used], min(200, len(used) - 1), rng=chance)
    rows = np.zeros((len(totals), len(values)), np.float32)
    rows[used] = left * values**0.25
    return unit(rows)


def word2vec(corpus: Corpus) -> Floats:
    from gensim.models import Word2Vec

    ids, bounds = corpus.ids.tolist(), corpus.tokens.sentence_bounds.tolist()
    sentences = [ids[first:stop] for first, stop in pairwise(bounds)]
    learned = Word2Vec(sentences, window=4, min_count=FEWEST_USES, workers=CORES).wv
    rows = np.zeros((len(corpus.words), learned.vector_size), np.float32)
    rows[learned.index_to_key] = learned.vectors
    return unit(rows)


def measure(title: str, work: Callable[[], object], answer: Callable, rated: list) -> None:
    wall, processor = time.perf_counter(), time.process_time()
    result = work()
    times = f"{time.perf_counter() - wall:.1f} s ({time.process_time() - processor:.1f} s of CPU)"
    given = [-9 if value is None else value for value in answer(result)]
    correlation = spearmanr(given, [float(rating) for *_, rating in rated]).statistic
    report(title, f"{correlation:.3f}, {given.count(-9)} of {len(given)} unanswered, {times}")


def compare(name: str, analysis: Analysis, rated: list[list[str]], peers: dict) -> None:
    corpus, pairs = analysis.corpus, [(first, second) for first, second, _ in rated]

    def cosine(rows: Floats, pair: tuple[str, str]) -> float | None:
        try:
            first, second = (rows[find_word(corpus, word)] for word in pair)
        except MissingWord:
            return None
        return float(first @ second)

    measure(
        f"{name}: assocviewer",
        lambda: analysis.associates(analysis.nearest_visible(""), "similar"),
        lambda _: [row.similarity for row in analysis.similarities(pairs)],
        rated,
    )
    for peer, learn in peers.items():
        measure(
            f"{name}: {peer}",
            partial(learn, corpus),
            lambda rows: [cosine(rows, pair) for pair in pairs],
            rated,
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RATINGS, help="just one of the corpora")
    data, options = start(parser)
    peers = {"PPMI and SVD": ppmi_and_svd} | ({"word2vec": word2vec} if find_spec("gensim") else {})
    for name in [options.only] if options.only else RATINGS:
        rated = STAND_IN[name] if data.tiny else data.rows(RATINGS[name])
        compare(name, assocviewer.load(data.corpus(name), cache=False), rated, peers)


if __name__ == "__main__":
    main()
