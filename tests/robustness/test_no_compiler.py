"""Where Numba or llvmlite is missing, everything runs on the plain engine."""

import json
import os

import pytest
from support import command, every_game

import plotroom
from plotroom.kernel.native.availability import NO_COMPILER
from plotroom.lab.chances import chances

DUEL, EVEN = "squadrons/duel", "squadrons/even"
FEW = ["--runs", 20]


def lacking(module, folder, error="ImportError"):
    """An environment in which a module cannot be loaded, even by a child process."""
    stop = f"import sys; sys.modules[{module!r}] = None"
    name, text = ("sitecustomize", stop) if error == "ImportError" else (module, f"raise {error}")
    (folder / f"{name}.py").write_text(text)
    return {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


@pytest.mark.parametrize(
    ("module", "error"),
    [("numba", "ImportError"), ("llvmlite", "ImportError"), ("llvmlite", "OSError")],
)
def test_it_says_so_once_and_gives_the_same_odds(module, error, tmp_path):
    done = command("odds", DUEL, *FEW, "--seed", 1, "--json", env=lacking(module, tmp_path, error))
    assert done.stderr.count(NO_COMPILER) == 1
    told, compiled = json.loads(done.stdout), plotroom.odds(DUEL, runs=20, seed=1).to_json()
    assert (told["engine"], told["outcomes"]) == ("plain", compiled["outcomes"])


@pytest.mark.parametrize(
    "words",
    [
        ["exact", DUEL, "--runs", 100],
        ["sweep", DUEL, "--vary", "Red.Atlantic.count=1..2", *FEW],
        ["compare", DUEL, "--variant", "pairing=sorted", *FEW],
        ["balance", DUEL, "--vary", "Red.Atlantic.count=1..3", *FEW],
        ["design", EVEN, "--candidates", 12, "--runs", 2],
        ["run", DUEL, "--player", "Red=search", "--player", "Blue=practised", "--practice", 400],
    ],
    ids=lambda words: words[0],
)
def test_each_command_works(words, tmp_path):
    done = command(*words, env=lacking("llvmlite", tmp_path))
    assert (done.returncode, done.stderr.count(NO_COMPILER)) == (0, 1), done.stderr


@every_game
def test_a_hint_is_the_same_on_either_engine(game, tmp_path, monkeypatch):
    scenario = plotroom.load(f"{game}/even", set={"rounds": 2})
    with plotroom.start(scenario, tmp_path / "a.plotroom", referee=True, seed=1) as session:
        session.answer("doctrine")
        compiled = session.hint(24)
        monkeypatch.setenv("PLOTROOM_ENGINE", "plain")
        assert session.hint(24) == compiled


def test_a_design_has_a_budget_to_suit(monkeypatch):
    monkeypatch.setenv("PLOTROOM_ENGINE", "plain")
    assert plotroom.design(DUEL, candidates=12, answers=0, seed=1).runs == 5


def test_hints_and_chances_have_budgets_to_suit(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("PLOTROOM_ENGINE", "plain")
    with plotroom.start(EVEN, tmp_path / "a.plotroom", referee=True, seed=1) as session:
        session.answer("doctrine phase", "doctrine phase")
        assert {odds.paths for odds in chances(session).values()} == {1000}
        session.rule("reinforce Red 1 Cruiser")
        assert 0 < session.hint().odds.playouts <= 400
    assert not caplog.text, "the user chose the plain engine, and needs no warning"
