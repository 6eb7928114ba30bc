import re
import shlex
import tomllib
from pathlib import Path

import pytest

from assocviewer.cli.main import run
from assocviewer.gui.dialogs.about import LICENCES

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("command", "".join(blocks("command-line.md", "sh")).splitlines())
def test_each_command_gives_rows(command, capsys):
    assert run(shlex.split(command)[1:]) == 0
    output = capsys.readouterr().out
    assert output.count("\n") > 1 or output.startswith("[{")


def test_the_python_examples_print_results(capsys):
    exec("\n".join(blocks("python.md", "python")), {})
    lines = capsys.readouterr().out.splitlines()
    assert "[]" not in lines
    assert "not in the corpus" in lines[-1]


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_dependency_is_credited_and_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {re.split("[=>]", each)[0] for each in project["dependencies"]}
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").lower().replace("_", "-")
    assert names == LICENCES.keys()
    assert all(f"\n{name.lower()}==" in pins for name in names)
