"""How well each ranking of associates agrees with people's free associations.

The figure is the share of a cue's first ten associates that people gave too. The default's
constants were chosen on the novels, with an eye on the Origin of Species, a software manual and two
collections of news. None was fitted on the speeches.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

import assocviewer
from assocviewer import Analysis
from assocviewer.association.measures import associates
from assocviewer.association.model import Model, build_model
from assocviewer.text.lookup import known_word
from benchmarks.common import report, start

CUE_FREQUENCY = 20
STAND_IN = [["bank", "money"], ["bank", "river"], ["boat", "sea"]]


def rankings(analysis: Analysis) -> Iterator[tuple[str, Model, str, bool]]:
    """Each ranking's name, model and measure, and whether it keeps to content words."""
    model = analysis.model
    paper = build_model(model.corpus, model.cooccurrence, "paper")
    zeros = np.zeros((len(model.vectors.rows), 1), np.float32)
    blank = replace(model.vectors, rows=zeros, frames=zeros)
    without_ap = model.appeal / np.sqrt(model.cooccurrence.ap.clip(1e-12))
    yield "default", model, "association", False
    yield "log-likelihood", paper, "log-likelihood", False
    yield "log-likelihood, content words", paper, "log-likelihood", True
    yield "t-score, content words", paper, "t-score", True
    yield "logDice, content words", paper, "log-dice", True
    yield "equation (14)", paper, "association", False
    yield "default without z", replace(model, vectors=blank), "association", False
    yield "default without ap", replace(model, appeal=without_ap), "association", False


def report_precision(title: str, parts: list[Analysis], answers: dict[str, set[str]]) -> None:
    hits = defaultdict(list)
    for analysis in parts:
        words, frequency = analysis.corpus.words, analysis.corpus.frequency
        frequent = {words[i].casefold() for i in np.flatnonzero(frequency >= CUE_FREQUENCY)}
        cues = {cue: known_word(analysis.corpus, cue) for cue in frequent & answers.keys()}
        for name, model, measure, content_only in rankings(analysis):
            for cue, number in cues.items():
                found = associates(model, number, measure, 1, 1, 10, content_only).words
                hits[name].append(len({words[word].casefold() for word in found} & answers[cue]))
    for name, counts in hits.items():
        report(f"{title}: {name}", f"{np.mean(counts) / 10:.3f}  ({len(counts)} cues)")


def main() -> None:
    data, _ = start(ArgumentParser(description=__doc__))
    answers = defaultdict(set)
    for cue, target, *_ in STAND_IN if data.tiny else data.rows("gold/usf-associations.tsv")[1:]:
        answers[cue].add(target)
    novels = assocviewer.load(data.corpus("novels"), cache=False)
    report_precision("Novels", [novels], answers)
    files = sorted(data.corpus("novels").rglob("*.txt"))[::16]
    single = [assocviewer.load(file, cache=False) for file in files]
    report_precision("One novel at a time", single, answers)
    speeches = assocviewer.load(data.corpus("us-speeches"), cache=False)
    report_precision("Speeches", [speeches], answers)


if __name__ == "__main__":
    main()
