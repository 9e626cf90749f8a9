"""Tools for testing rules."""

import json
import os
import subprocess
import sys

import pytest

from plotroom.games import game_names
from plotroom.testing import Rigged as Rigged

every_game = pytest.mark.parametrize("game", game_names())


def blue_and_red(blue, red, extras=((), ()), **shared):
    """A scenario's two sides, from their units."""
    return [
        {"name": name, "unit": list(units)} | shared | dict(extra or ())
        for name, units, extra in zip(("Blue", "Red"), (blue, red), extras, strict=True)
    ]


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
