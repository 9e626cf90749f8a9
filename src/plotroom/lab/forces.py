"""The forces and rules behind a study, for a reader who does not have its scenario."""

from collections.abc import Iterator, Sequence

from plotroom.kernel.prose import counted
from plotroom.reports.page import Block, Bullets, Paragraph, Section
from plotroom.scenarios.clause_words import in_brief, in_full
from plotroom.scenarios.forces import SideForces, check
from plotroom.scenarios.scenario import Scenario

MOST_KINDS = 12  # of unit, that are listed for a side


def forces_section(scenarios: Sequence[Scenario]) -> Section:
    return Section("Forces and rules", [block for each in scenarios for block in _blocks(each)])


def roster(side: SideForces) -> str:
    units = [
        f"{unit.count:,} x {unit.name}, {unit.summary}".rstrip(", ")
        for unit in side.units[:MOST_KINDS]
    ]
    if others := len(side.units) - len(units):
        units.append(f"and {counted(others, 'other kind')}")
    return "; ".join(units)


def _blocks(scenario: Scenario) -> Iterator[Block]:
    game, forces = scenario.game, check(scenario)
    house = f"with {in_brief(forces.house_rules)}" if forces.house_rules else "with no house rule"
    limit = counted(forces.rounds, game.round_name)
    yield Paragraph(f"{scenario.title}: {game.title} ({game.name}), {house}, for up to {limit}.")
    yield Bullets([*map(_line, forces.sides), *in_full(forces.house_rules)])


def _line(side: SideForces) -> str:
    parts = [roster(side), *side.notes, "Orders: " * bool(side.orders) + "; ".join(side.orders)]
    return f"{side.name}: " + " ".join(f"{part.rstrip('.')}." for part in parts if part)
