"""The lab's commands, and the reports that they write."""

import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from support import as_json, command

import plotroom

NASTY = r"=<script>$\frac{x$</script> {{1}} 艦"
SCENARIO = f"""
game = "squadrons"
title = '{NASTY}'
[[side]]
name = '{NASTY}'
unit = [{{ name = '{NASTY}', count = 2, attack = 3, defense = 3 }}]
[[side]]
name = "Red"
unit = [{{ name = "Ship", count = 2, attack = 4, defense = 2 }}]
"""
STUDIES = {
    "exact": ["--most-paths", 4000],
    "sweep": ["--vary", "Red.Ship.count=1..3", "--vary", "pairing", "--seconds", 0.3],
    "compare": ["--variant", "pairing=sorted; Red.doctrine=stand", "--seconds", 0.3],
    "balance": ["--vary", "Red.Ship.attack=1..9", "--set", "six_damage=3", "--runs", 300],
    "design": ["--candidates", 24, "--answers", 2, "--runs", 20, "--player", "Red=doctrine"],
}


class Report(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("study", STUDIES)
def test_a_study_is_reported_safely_with_the_command_that_repeats_it(study, write, tmp_path):
    table, page = tmp_path / "out.csv", tmp_path / "out.html"
    first = as_json(study, write(SCENARIO), *STUDIES[study], "--csv", table, "--html", page)

    report = Report(page.read_text(encoding="utf-8"))
    assert {"svg", "table"} <= set(report.tags)
    assert "script" not in report.tags
    assert all(link.startswith(("#", "data:")) for link in report.links)
    assert NASTY in report.text
    assert first["command"] in report.text

    rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
    assert len(rows) > 1
    assert {len(row) for row in rows} == {len(rows[0])}
    assert not any(cell.startswith("=") for row in rows for cell in row)

    again = as_json(*shlex.split(first["command"])[1:])
    timing = dict.fromkeys(["seconds", "stopped_by"])
    assert again | timing == first | timing


def test_odds_go_to_a_spreadsheet(write, tmp_path):
    table = tmp_path / "out.csv"
    odds = as_json("odds", write(SCENARIO), "--runs", 100, "--csv", table)
    rows = {tuple(row[:4]): row[4] for row in csv.reader(table.read_text("utf-8-sig").splitlines())}
    assert float(rows["outcomes", f"'{NASTY}", "", "share"]) == odds["outcomes"][NASTY]["share"]
    assert float(rows["length", "", "", "rounds"]) == odds["length"]["mean"]
    lost = odds["losses"][1]["per_battle"]["destroyed"]["mean"]
    assert float(rows["losses", "Red", "Ship", "destroyed"]) == lost


@pytest.mark.parametrize(
    "report",
    [
        lambda scenario: plotroom.run(scenario, seed=1),
        lambda scenario: plotroom.odds(scenario, runs=50, seed=1),
        lambda scenario: plotroom.exact(scenario, most_paths=4000, seed=1),
        lambda scenario: plotroom.sweep(scenario, {"rounds": "1,2", "pairing": ""}, runs=9, seed=1),
        lambda scenario: plotroom.balance(scenario, "rounds", "1..3", runs=9, seed=1),
        lambda scenario: plotroom.compare(
            scenario, [plotroom.Variant(scenario.title, set={"rounds": 1})], runs=9, seed=1
        ),
    ],
    ids=["run", "odds", "exact", "sweep", "balance", "compare"],
)
def test_names_stay_text_in_a_post(report, write):
    def named(name, title):
        changes = {"side.1.unit.1.name": name, "side.1.name": name, "title": title}
        return report(plotroom.load(write(SCENARIO), set=changes))

    name = "[/code][b]*a* | <i>`b`"
    tame, nasty = named("A", "B"), named(name, f"{name}\n\n# c\n- d")
    to_html = MarkdownIt("gfm-like", {"linkify": False}).render
    expected, page = (Report(to_html(each.to_post("markdown"))) for each in (tame, nasty))
    assert page.tags == expected.tags
    assert "table" in page.tags
    assert name in page.text
    tags = [re.findall(r"\[.*?]|<\D", each.to_post("bbcode")) for each in (tame, nasty)]
    assert tags[0] == tags[1]


@pytest.mark.parametrize(
    "change",
    [
        "ratings.turrets_per_battery=[1, 2, 4, 6, 10, 30]",
        'Red.unit=[{name="X",attack=8,defense=4,jump=4}]',
        pytest.param(
            "title=[/code] isn't <b>", marks=pytest.mark.skipif(os.name == "nt", reason="quoting")
        ),
    ],
)
def test_a_post_holds_a_command_that_can_be_copied(change):
    words = ["odds", "squadrons/duel", "--runs", "9", "--seed", "1"]
    words += ["--practice", "0", "--set", change]
    *_, repeat, end = command(*words, "--format", "BBCode").stdout.splitlines()
    assert (shlex.split(repeat), end) == (
        ["plotroom", *words[:-1], change.replace('"', "'")],
        "[/code]",
    )
    assert "[/code]" not in repeat
    assert "Did you mean 'bbcode'?" in command(*words, "--format", "bb code s").stderr


def test_the_terminal_gets_a_table_and_the_finding():
    done = command("balance", "squadrons/even", "--vary", "Red.Cruiser.count=1..9", "--runs", 500)
    assert "Red.Cruiser.count  Blue score" in done.stdout
    assert "at Red.Cruiser.count = 6" in done.stdout


def test_no_file_is_replaced_unasked(write, tmp_path):
    kept = write("mine", "out.html")
    for refused in (kept, tmp_path / "missing" / "out.html"):
        done = command("exact", "squadrons/duel", "--csv", tmp_path / "new.csv", "--html", refused)
        assert (done.returncode, done.stdout) == (2, "")
        assert str(refused) in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert command("exact", "squadrons/duel", "--csv", kept, "--force").returncode == 0
    assert kept.read_bytes().startswith(b"\xef\xbb\xbfattack,")  # the mark that Excel needs


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_still_delivers_the_reports(tmp_path):
    words = f"sweep squadrons/even --vary rounds=1..9 --runs {10**12} --json --csv out.csv".split()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([sys.executable, "-m", "plotroom", *words], **pipes) as process:
        next(line for line in process.stderr if "battles" in line)
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    assert json.loads(output)["stopped_by"] == "interrupted"
    assert "Blue.score" in (tmp_path / "out.csv").read_text()


def test_the_other_commands_start_without_the_labs_libraries():
    done = command("odds", "squadrons/duel", "--runs", 10, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "plotroom.lab.scheduler" in imported
    assert not imported & {"numpy", "scipy", "matplotlib", "distributed", "jinja2"}
