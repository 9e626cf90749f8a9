"""Tools for testing rules."""

import json
import os
import subprocess
import sys

import pytest

import plotroom
from plotroom.games import game_names
from plotroom.players import Player
from plotroom.testing import Rigged as Rigged
from plotroom.testing.checks.compiled import compile_for, without_orders

every_game = pytest.mark.parametrize("game", game_names())


def blue_and_red(blue, red, extras=((), ()), **shared):
    """A scenario's two sides, from their units."""
    return [
        {"name": name, "unit": list(units)} | shared | dict(extra or ())
        for name, units, extra in zip(("Blue", "Red"), (blue, red), extras, strict=True)
    ]


def against_random_play(game, side, runs=200):
    """The shares of the even match that doctrine wins and draws, on the rules that the conformance
    checks compile."""
    scenario = plotroom.load(f"{game}/even")
    seats = [Player.DOCTRINE if each == side else Player.RANDOM for each in scenario.sides]
    experiment = without_orders(scenario, seats, 1)
    draws, *wins = experiment.compiled(compile_for(experiment, checked=True))(0, runs).endings
    return sum(wins[scenario.side_number(side)]) / runs, sum(draws) / runs


def command(*arguments, env=None, **options):
    """Run `plotroom` in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "plotroom", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=600,
        **options,
    )


def as_json(*arguments):
    done = command(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
