"""The product and its peers side by side. See docs/speed.md.

python -m benchmarks.speed [--data FOLDER] [PART ...]
"""

import argparse
import compileall
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

import assocviewer
from benchmarks.speed import features, loading, start
from benchmarks.speed.corpora import Corpora
from benchmarks.speed.measure import CORES, environment


def window(corpora: Corpora) -> None:
    command = [sys.executable, "-m", "benchmarks.speed.window", corpora.japanese(10**7)]
    with environment() as fresh:
        subprocess.run(command, env=fresh, check=True)


PARTS = {
    "cold": loading.cold,
    "again": loading.again,
    "scale": loading.scale,
    "window": window,
    "start": start.start,
    "features": features.features,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--scratch", type=Path, help="keep the prepared corpora here")
    options = parser.parse_args()
    # Installing does this for the peers, but an editable checkout may never have been compiled.
    compileall.compile_dir(assocviewer.__path__[0], quiet=1)
    print(f"{platform.platform()}, {CORES} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        corpora = Corpora(options.data, options.scratch or Path(scratch))
        for name in options.parts or PARTS:
            print(f"\n## {name}", flush=True)
            PARTS[name](corpora)


main()
