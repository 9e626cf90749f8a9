"""The manual's examples run, and so do the studies' files."""

import re
import shlex
from pathlib import Path

import pytest
from support import as_json

import plotroom

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "lab.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", re.findall(r"^plotroom (.*)", MANUAL, re.MULTILINE))
def test_its_commands_run(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert as_json(*shlex.split(line), "--runs", 10)["runs"] == 10


def test_its_python_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert "Blue score changes by +" in capsys.readouterr().out


@pytest.mark.parametrize("file", sorted(DOCS.glob("studies/*.toml")), ids=lambda file: file.name)
def test_the_studies_scenarios_are_valid(file):
    assert not plotroom.check(file).warnings
