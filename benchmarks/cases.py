"""What the grids measure: each game's `even` scenario, and ten times it."""

import atexit
import functools
import importlib
import importlib.util
import shutil
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w

import plotroom
from plotroom.games import find_lab

MOST_PROMPTS = 100  # to pass, in search of an attack


@dataclass(frozen=True)
class Case:
    scenario: plotroom.Scenario
    file: Path

    @property
    def players(self) -> dict[str, str]:
        return {"all": "doctrine", self.scenario.sides[0]: "human"}

    @functools.cached_property
    def under_way(self) -> Path:
        """A save in which the first side is about to make an attack, if the game has any."""
        save = self.file.with_suffix(".plotroom")
        with plotroom.start(
            self.scenario, save, players=self.players, seed=1, referee=True
        ) as game:
            for _ in range(MOST_PROMPTS if find_lab(self.scenario.game).attack_of else 0):
                if plotroom.chances(game):
                    break
                game.answer("doctrine phase")
                if not game.show().prompt:
                    game.undo()
                    break
        return save


@functools.cache
def scratch() -> Path:
    folder = Path(tempfile.mkdtemp()).resolve()
    atexit.register(shutil.rmtree, folder)
    return folder


@functools.cache
def cases_of(game: str) -> tuple[Case, Case]:
    """A game whose size is not in its units' counts has its own `tenfold`, in its topic."""
    usual, large = (scratch() / f"{game}-{size}.toml" for size in (1, 10))
    plotroom.new(f"{game}/even", usual)
    topic = f"benchmarks.{game}"
    own = vars(importlib.import_module(topic)) if importlib.util.find_spec(topic) else {}
    data = own.get("tenfold", tenfold)(tomllib.loads(usual.read_text(encoding="utf-8")))
    large.write_text(tomli_w.dumps(data), encoding="utf-8")
    return Case(plotroom.load(usual), usual), Case(plotroom.load(large), large)


def tenfold(scenario: dict[str, Any]) -> dict[str, Any]:
    for side in scenario["side"]:
        for unit in side["unit"]:
            unit["count"] = 10 * unit.get("count", 1)
    return scenario
