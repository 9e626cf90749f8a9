"""The commands, each in a process of its own, as a user runs them."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from support import as_json, command

import plotroom


def test_list():
    assert {
        "name": "squadrons/duel",
        "game": "squadrons",
        "title": "Four Tigress against eight Atlantic",
        "sides": ["Blue", "Red"],
    } in as_json("list")
    assert "squadrons/duel" in command("list").stdout


def test_from_a_new_file_to_its_odds(tmp_path):
    file = tmp_path / "my battle.toml"
    assert command("new", "squadrons", file).returncode == 0
    file.write_text(file.read_text().replace('"Blue"', '"[bold]Blå[/]"'), encoding="cp1252")
    assert "3 x Cruiser: 4/8/4(-3)" in command("check", file).stdout
    text = command("odds", file, "--runs", 1000, "--seed", 4, "--set", "pairing=sorted").stdout
    for part in ("[bold]Blå[/]", "95% interval", "enemy destroyed", "median", "Dreadnought"):
        assert part in text
    for part in ("prudent doctrine", "Seed 4", 'pairing = "sorted"'):
        assert part in " ".join(text.split())


def test_the_templates_examples_can_be_switched_on(tmp_path):
    file = plotroom.new("squadrons", tmp_path / "battle.toml")
    file.write_text(re.sub(r"(?m)^# (?!ships )(\w+ = |\[\[)", r"\1", file.read_text()))
    assert len(plotroom.check(file).sides[0].units) == 3


def test_new_overwrites_only_when_told_to(write):
    file = write("mine")
    refused = command("new", "squadrons/duel", file)
    assert (refused.returncode, file.read_text()) == (2, "mine")
    assert command("new", "squadrons/duel", file, "--force").returncode == 0
    assert plotroom.load(file).outline == plotroom.load("squadrons/duel").outline


def test_rules_shows_provenance():
    rules = {rule["name"]: rule for rule in as_json("rules", "squadrons")["rules"]}
    assert rules["pairing"]["choices"] == ["best", "sorted", "unlimited"]
    assert "six_damage = 2  (source)" in command("rules", "squadrons").stdout
    some = command("rules", "squadrons", "Armor").stdout
    assert "2  { up_to = 10, modifier = -2 }" in some
    assert "six_damage" not in some


def test_run_shows_its_working():
    report = as_json("run", "squadrons/duel", "--seed", 1)
    text = command("run", "squadrons/duel", "--seed", 1).stdout
    assert report["outcome"] in ("Blue", "Red", "draw")
    assert all(event["text"] in text for event in report["events"])
    assert "Defense of Atlantic, 4d6 (each -3 protection): " in text


def test_odds_as_json():
    odds = as_json("odds", "squadrons/duel", "--runs", 5000, "--seed", 1, "--workers", 2)
    assert (odds["runs"], odds["seed"]) == (5000, 1)
    assert list(odds["outcomes"]) == ["Blue", "Red", "draw"]
    assert sum(outcome["count"] for outcome in odds["outcomes"].values()) == 5000
    assert all(o["low"] <= o["share"] <= o["high"] for o in odds["outcomes"].values())


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", "absent.toml"),
        ("rules", "chess"),
        ("odds", "squadrons/duel", "--set", "rounds"),
        ("run", "squadrons/duel", "--player", "Red=genius"),
    ],
)
def test_bad_input_exits_with_2(arguments):
    done = command(*arguments, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("arguments", ["--help", "check squadrons/even", "run squadrons/duel"])
def test_only_simulating_loads_the_compiler(arguments):
    imports = command(*arguments.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imports
    assert not any(name in imports for name in ("numba", "llvmlite", "numpy"))


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
@pytest.mark.parametrize("is_cold", [False, True])
def test_ctrl_c_prints_what_it_has(is_cold, tmp_path):
    plotroom.odds("squadrons/duel", runs=1)
    with subprocess.Popen(
        [sys.executable, "-m", "plotroom", "odds", "squadrons/duel", f"--runs={10**12}", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | ({"PLOTROOM_CACHE": str(tmp_path)} if is_cold else {}),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        if is_cold:
            assert "Compiling" in process.stderr.readline()
        assert ("First estimate" if is_cold else "battles") in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    odds = json.loads(output)
    assert (process.returncode, odds["stopped_by"]) == (130, "interrupted")
    assert sum(outcome["count"] for outcome in odds["outcomes"].values()) == odds["runs"] > 0
    assert "Traceback" not in errors
