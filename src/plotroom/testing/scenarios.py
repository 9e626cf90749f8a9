"""Scenarios to test a game on."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from random import Random

from plotroom.games import find_game, optional_part
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.orders.phrases import random_orders
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.rulebook import rules
from plotroom.scenarios.scenario import Scenario, Source, load
from plotroom.testing.random_clauses import with_random_clauses

SHARE_OF_OPTIONS_CHANGED = 0.3
ORDERS_A_SIDE = 8


def arbitrary(
    game: str, seed: int, with_orders: bool = False, with_clauses: bool = False
) -> Scenario:
    """A scenario under random options. It comes from `scenario(rng)` in the game's `arbitrary.py`,
    or if there is none, from its template and bundled scenarios in turn."""
    rng, found = Random(seed), find_game(game)
    options = {}
    for rule in rules(game).rules:
        values = rule.choices or ([False, True] if isinstance(rule.value, bool) else ())
        if values and rng.random() < SHARE_OF_OPTIONS_CHANGED:
            options[rule.name] = rng.choice(values)
    make, files = optional_part(found, "arbitrary", "scenario"), own_scenarios(found)
    scenario = with_legal_rules(make(rng) if make else files[seed % len(files)], options)
    scenario = with_random_clauses(scenario, rng) if with_clauses else scenario
    return _with_random_orders(scenario, seed) if with_orders else scenario


def _with_random_orders(scenario: Scenario, seed: int) -> Scenario:
    """Each side has orders of every kind, whether or not they are sensible."""
    luck, data = Random(seed), scenario.to_data()
    for side, glossary in zip(data["side"], scenario.glossaries(*scenario.set_up()), strict=True):
        side["orders"] = random_orders(glossary, luck, ORDERS_A_SIDE)
    return load(data)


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
