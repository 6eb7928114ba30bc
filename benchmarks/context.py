"""The three context updates, compared on sentences that the model has not seen.

Each content word from a sentence's sixth word on is hidden in turn, and ranked by the context of
the words before it. Swing is the share of the context that moves when a word is added, and
sharpness the share that its first ten words hold.
"""

from argparse import ArgumentParser
from dataclasses import replace

import numpy as np

import assocviewer
from assocviewer import Analysis
from assocviewer.analysis.meaning import telling
from assocviewer.association.context import UPDATES, trace
from assocviewer.association.cooccurrence import count
from assocviewer.association.model import build_model
from assocviewer.base.arrays import Floats, ranges
from assocviewer.text.corpus import Corpus
from assocviewer.text.tokens import count_each
from benchmarks.common import report, start

LEAD, LONGEST = 5, 20
TEXTS = ("aozora/kokoro.txt", "aozora/wagahaiwa_nekodearu.txt", "english/origin-of-species.txt")


def hold_out(corpus: Corpus, number: int) -> tuple[Corpus, list[list[int]]]:
    """The corpus without some sentences, and those sentences' words that it still knows."""
    bounds = corpus.tokens.sentence_bounds
    long_enough = np.flatnonzero(np.diff(bounds) > 2 * LEAD)
    held = np.random.default_rng(1).choice(long_enough, number, replace=False)
    kept = np.ones(len(corpus.ids), bool)
    kept[ranges(bounds[held], bounds[held + 1])] = False
    frequency = count_each(corpus.ids[kept], len(corpus.words))
    rest = replace(corpus, tokens=corpus.tokens.select(np.flatnonzero(kept)), frequency=frequency)
    sentences = [corpus.ids[bounds[each] : bounds[each + 1]] for each in held]
    return rest, [words[rest.visible[words]][:LONGEST].tolist() for words in sentences]


def rank(context: Floats, word: int) -> float:
    return (context > context[word]).sum() + ((context == context[word]).sum() + 1) / 2


def compare(title: str, analysis: Analysis, number: int) -> None:
    settings = analysis.settings
    rest, sentences = hold_out(analysis.corpus, number)
    close, wide = (count(rest, w) for w in (settings.counting_window, analysis.window_for()))
    model = build_model(rest, close, settings.weighting, meetings=wide)
    for update in UPDATES:
        ranks, swings, peaks = [], [], []
        for words in sentences:
            used = telling(analysis, words)
            contexts = trace(
                model, used, update, settings.rate, settings.steps, settings.decay
            ).contexts
            for at, word in enumerate(used[1:], 1):
                swings.append(abs(contexts[at] - contexts[at - 1]).sum() / 2)
                peaks.append(np.partition(contexts[at], -10)[-10:].sum())
                if rest.content[word] and words.index(word) >= LEAD and word not in used[:at]:
                    ranks.append(rank(contexts[at - 1], word))
        report(
            f"{title}: {update}",
            f"reciprocal rank {np.mean(1 / np.array(ranks)):.3f}, swing {np.mean(swings):.2f}, "
            f"sharpness {np.mean(peaks):.2f}",
        )


def main() -> None:
    data, _ = start(ArgumentParser(description=__doc__))
    for name in TEXTS:
        for preset in ("default", "paper"):
            analysis = assocviewer.load(data.corpus(name), preset=preset, cache=False)
            compare(f"{name}, {preset}", analysis, 10 if data.tiny else 500)


if __name__ == "__main__":
    main()
