"""Harm to the planet's people, and the harm that they do in return."""

import math

from plotroom.games.invasion.checks import successes
from plotroom.games.invasion.damage import lose_companies
from plotroom.games.invasion.events.reports import News
from plotroom.games.invasion.events.throws import Trial
from plotroom.games.invasion.events.world import Casualties
from plotroom.games.invasion.options import Rules
from plotroom.games.invasion.records import SLACK, Battle, Facing, Unit
from plotroom.kernel.table import Table


def points_a_life(rules: Rules, people: int, is_by_troops: bool) -> int:
    """To kill one PU, of a planet that has so many."""
    if people == 1:
        return 1 if is_by_troops else rules.people.last_points
    points = 1
    for size in rules.people.classes:
        points = size.points
        if people <= size.up_to:
            break
    return points


def harm_people(
    table: Table, battle: Battle, unit: Unit, facing: Facing, points: float, is_nuclear: bool
) -> None:
    """`unit` does the harm."""
    world, dead = battle.world, 0
    if points <= 0 or facing.people == 0:
        return
    facing.harm += points
    is_by_troops = not (unit.is_aloft or is_nuclear)
    while dead < facing.people:
        cost = points_a_life(battle.rules, world.people - dead, is_by_troops)
        if facing.harm + SLACK < cost:
            break
        facing.harm -= cost
        dead += 1
    industry = facing.industry
    facing.industry -= dead * industry // facing.people
    lose_people(battle, facing, dead)
    unit.people_killed += dead
    world.scars += dead if is_nuclear else 0
    if dead and world.taint:  # the repairs fall back towards what is left of the people
        world.rebuilt = max(world.rebuilt - dead, min(world.rebuilt, world.people))
    table.tell(Casualties(facing.number, points, dead, industry - facing.industry, facing.people))


def lose_people(battle: Battle, facing: Facing, dead: int) -> None:
    facing.people -= dead
    battle.world.people -= dead
    facing.industry = min(facing.industry, most_industry(battle.rules, facing.people))


def most_industry(rules: Rules, people: int) -> int:
    return people * rules.people.industry_percent // 100


def meet_resistance(table: Table, battle: Battle, unit: Unit) -> None:
    """A high-tech people may kill some of the companies that come among them."""
    rules, nation = battle.rules.people, battle.defender.nation
    if nation.tech_level < rules.resists_from:
        return
    risk = rules.resistance
    if rules.militancy_resists:
        risk = math.ceil(nation.militancy / rules.militancy_a_percent)
    lost = successes(table, battle.rules, unit, Trial.RESISTANCE, unit.companies, risk, 100)
    lose_companies(table, battle, unit, News.RESISTED, lost)
