"""From files to a model: cold, again from the cache, and at scale."""

import os
import shutil
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from assocviewer import Rules, load
from benchmarks.speed.corpora import Corpora
from benchmarks.speed.measure import CORES, PRODUCT, cold_seconds, peak_gigabytes, report

HERE = Path(__file__).parent
RUNS = 5


def first_associates(folder: Path, word: str = "先生") -> list[object]:
    return [*PRODUCT, "associates", folder, "--word", word]


def cold(corpora: Corpora) -> None:
    """Runs alternate, so that a slow spell of the machine falls on both sides."""
    japanese = corpora.japanese(10**7)
    rscript = shutil.which("Rscript")
    for name, folder, word in (
        ("English novels", corpora.unpacked("novels"), "doctor"),
        ("10M Japanese characters", japanese, "先生"),
    ):
        commands = [first_associates(folder, word)]
        commands += [[rscript, HERE / "quanteda.R", folder, CORES]] if rscript else []
        runs = [[cold_seconds(command) for command in commands] for _ in range(RUNS)]
        ours, *peers = map(median, zip(*runs, strict=True))
        report(f"{name}: assocviewer", f"{ours:.2f} s")
        for peer in peers:
            report("  quanteda", f"{peer:.2f} s, {peer / ours:.2f}×", "2×", peer >= 2 * ours)
    for library, target in (("nltk", 8), ("gensim", 2)):
        if find_spec(library):
            peer = cold_seconds([sys.executable, HERE / "usual.py", library, japanese])
            figure = f"{peer:.1f} s, {peer / ours:.1f}×"
            report(f"  fugashi and {library}", figure, f"{target}×", peer >= target * ours)


def again(corpora: Corpora) -> None:
    folder = corpora.japanese(10**7)
    cold = median(cold_seconds(first_associates(folder)) for _ in range(3))
    report("Cold", f"{cold:.2f} s")
    with tempfile.TemporaryDirectory() as os.environ["ASSOCVIEWER_HOME"]:
        analysis = load(folder)
        suggested = [text for text, _ in analysis.compounds_with(None, 1000)]
        changes = {
            "window": {"window": analysis.settings.window + 2},
            "weighting": {"weighting": "paper"},
            "compounds": {"rules": Rules().keeping_whole(suggested)},
            "merged and hidden words": {
                "rules": Rules().merging([["子供", "子ども"]]).hiding(["の"])
            },
        }
        for name, change in {"": None, **changes}.items():
            began = time.perf_counter()
            changed = (
                analysis.with_settings(analysis.settings.changed(**change))
                if change
                else load(folder)
            )
            changed.associates("先生")
            took, share = time.perf_counter() - began, 3 if change else 10
            what = f"Changing the {name}" if change else "Opening again"
            report(what, f"{took:.2f} s, 1/{cold / took:.1f}", f"1/{share}", took * share <= cold)


def scale(corpora: Corpora) -> None:
    whole, tenth = corpora.unpacked("aozora-large"), corpora.every_tenth_work()
    small, large = (cold_seconds(first_associates(folder)) for folder in (tenth, whole))
    figure = f"{large:.1f} s against {small:.1f} s, {large / small:.1f}×"
    report("All of aozora-large against a tenth", figure, "11×", large <= 11 * small)
    peak = peak_gigabytes(first_associates(whole))
    report("  memory", f"{peak:.2f} GB", "2 GB", peak < 2)
    peak = peak_gigabytes([*PRODUCT, "pairs", corpora.japanese(10**8), "--no-cache"])
    report("100M characters with pair mining", f"{peak:.2f} GB", "4 GB", peak < 4)
