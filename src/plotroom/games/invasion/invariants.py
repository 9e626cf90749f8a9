"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.invasion.damage import is_finished
from plotroom.games.invasion.geography import facing_of, is_place
from plotroom.games.invasion.kinds import ELITE, POOR, Cover, Kind, Status
from plotroom.games.invasion.options import WORST_TAINT
from plotroom.games.invasion.people import most_industry
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.sheets import magazine


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    world = battle.world
    yield world.people == sum(facing.people for facing in world.facings), "the people add up"
    yield 0 <= world.taint <= WORST_TAINT, "taint is within bounds"
    for facing in world.facings:
        yield 0 <= facing.people <= battle.rules.people.most_on_a_facing, "its PU fit on a facing"
        yield 0 <= facing.industry <= most_industry(battle.rules, facing.people), "its IU have PU"
    for force in battle.forces:
        yield min(force.shuttles, force.sleds, force.decoys) >= 0, "no craft is used twice"
        yield min(force.idle_shuttles, force.idle_bays) >= 0, "nothing flies twice in a round"
        for number, front in enumerate(force.fronts):
            here = (unit for unit in force.units if unit.stands_on(number))
            concealed = sum(unit.cover == Cover.CONCEALED for unit in here)
            yield front.concealed == concealed, "the count of concealed units is true"
        for unit in force.units:
            yield from _of_a_unit(battle, unit)


def _of_a_unit(battle: Battle, unit: Unit) -> Iterator[tuple[bool, str]]:
    chart = battle.rules.map
    yield battle.unit(unit.number) is unit, "every unit has its seat"
    yield unit.boxes == unit.is_lost.count(False), "its boxes are counted"
    yield unit.status >= Status.GONE or not is_finished(unit), "no ghosts"
    yield unit.is_open or unit.is_present or unit.status == Status.PLANNED, "wrecks are seen"
    yield unit.is_open or unit.kind != Kind.SHIP, "ships take no cover"
    yield is_place(chart, unit.place), "it is on the map"
    yield facing_of(chart, unit.place) == unit.facing, "its hex is on its facing"
    yield 0 <= unit.ammunition <= magazine(battle.rules, unit), "its ammunition fits"
    yield POOR <= unit.grade <= ELITE, "its grade is one of the five"
    yield not unit.is_engaged, "every combat has been resolved"
