"""Scenarios to test a game on."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from random import Random

from plotroom.games import find_game, optional_part
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.rulebook import rules
from plotroom.scenarios.scenario import Scenario, Source, load

SHARE_OF_OPTIONS_CHANGED = 0.3


def arbitrary(game: str, seed: int) -> Scenario:
    """A scenario under random options. It comes from `scenario(rng)` in the game's `arbitrary.py`,
    or if there is none, from its template and bundled scenarios in turn."""
    rng, found = Random(seed), find_game(game)
    options = {}
    for rule in rules(game).rules:
        values = rule.choices or ([False, True] if isinstance(rule.value, bool) else ())
        if values and rng.random() < SHARE_OF_OPTIONS_CHANGED:
            options[rule.name] = rng.choice(values)
    if make := optional_part(found, "arbitrary", "scenario"):
        return with_legal_rules(make(rng), options)
    files = own_scenarios(found)
    return with_legal_rules(files[seed % len(files)], options)


def own_scenarios(game: AnyGame) -> list[Path]:
    return [game.folder / "template.toml", *bundled([game.name]).values()]


def with_legal_rules(source: Source, values: Mapping[str, object]) -> Scenario:
    """A rule that would make this scenario illegal is left out, and the others are kept."""
    changes = {f"rules.{name}": value for name, value in values.items()}
    with contextlib.suppress(InputError):
        return load(source, set=changes)
    scenario = load(source)
    for path, value in changes.items():
        with contextlib.suppress(InputError):
            scenario = load(scenario, set={path: value})
    return scenario
