"""A scenario's forces, as the rules understand them."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.cast import Group
from plotroom.scenarios.scenario import Source, load


@dataclass(frozen=True)
class SideForces:
    name: str
    doctrine: str
    notes: tuple[str, ...]
    units: tuple[Group, ...]
    orders: tuple[str, ...]


@dataclass(frozen=True)
class Forces:
    scenario: str
    game: str
    title: str
    description: str
    rounds: int
    house_rules: dict[str, Any]
    sides: tuple[SideForces, ...]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def check(scenario: Source) -> Forces:
    """Validate a scenario, and echo its forces. Raises `InputError`."""
    scenario = load(scenario)
    _, cast = scenario.set_up()
    sides = tuple(
        SideForces(
            name,
            doctrine,
            tuple(cast.notes[number]),
            tuple(group for group in cast.groups if group.side == number),
            tuple(scenario.orders[number]),
        )
        for number, (name, doctrine) in enumerate(scenario.doctrines.items())
    )
    return Forces(
        scenario=scenario.name,
        game=scenario.game.name,
        title=scenario.title,
        description=scenario.outline.description,
        rounds=scenario.outline.rounds,
        house_rules=scenario.house_rules,
        sides=sides,
        warnings=tuple(cast.warnings),
    )
