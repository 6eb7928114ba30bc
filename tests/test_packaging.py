"""The bundle and the wheel hold every data file that the package reads."""

import json
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
# In a new process, since the lexicons are read only once.
USE = """
import json, sys
opened = set()
sys.addaudithook(lambda event, values: event == "open" and opened.add(str(values[0])))
import assocviewer
for name in ("office", "helpdesk"):
    assocviewer.load(f"sample:{name}", cache=False).pairs()
print(json.dumps(list(opened)))
"""


def is_data(path):
    """PyInstaller finds code by itself, and the recipe copies all packages' metadata."""
    is_code = path.suffix in (".py", ".pyc", ".so", ".pyd")
    return path.is_file() and not is_code and path.parent.suffix not in (".dist-info", ".egg-info")


def test_the_bundles_recipe_names_the_data_that_an_analysis_opens():
    recipe = [a.partition("=") for a in runpy.run_path(ROOT / "scripts/bundle.py")["arguments"]()]
    packages = {value for key, _, value in recipe if key in ("--collect-all", "--collect-data")}
    folders = {value.rpartition(":")[0] for key, _, value in recipe if key == "--add-data"}
    ended = subprocess.run([sys.executable, "-c", USE], capture_output=True, check=True, cwd=ROOT)
    needed_packages, needed_folders = set(), set()
    for path in filter(is_data, map(Path, json.loads(ended.stdout))):
        if "site-packages" in path.parts:
            package, folder, *_ = path.parts[path.parts.index("site-packages") + 1 :]
            if package == "assocviewer":  # An installed copy holds the clone's folders.
                needed_folders.add(str(ROOT / folder))
            else:
                needed_packages.add(package)
        elif path.resolve().is_relative_to(ROOT):
            needed_folders.add(str(ROOT / path.resolve().relative_to(ROOT).parts[0]))
    assert {"textblob", "unidic_lite"} <= needed_packages <= packages
    assert {str(ROOT / "corpora")} <= needed_folders <= folders


@pytest.mark.parametrize("name", ["resources", "corpora"])
def test_the_wheels_patterns_match_all_its_data(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"][f"assocviewer.{name}"]
    packed = {path for pattern in patterns for path in (ROOT / name).glob(pattern)}
    files = filter(is_data, (ROOT / name).rglob("[!.]*"))
    assert {path.name for path in files if path not in packed} <= {"README.md", "ja.ts"}
