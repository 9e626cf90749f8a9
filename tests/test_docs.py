"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import plotroom

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


@pytest.mark.parametrize("example", blocks("python.md", "python"), ids=["odds", "live game"])
def test_the_python_examples_run(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out


def test_the_example_scenario_is_valid(write):
    [scenario] = blocks("scenarios.md", "toml")
    assert plotroom.load(write(scenario)).house_rules == {"pairing": "sorted"}


def test_the_example_script_agrees_with_the_rules(write):
    [script] = blocks("referee.md", "text")
    report = plotroom.run("squadrons/duel", script=write(script))
    assert (report.disagreement, report.rounds) == (None, 2)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_every_exported_name_can_be_imported():
    assert all(getattr(plotroom, name) for name in plotroom.__all__)
