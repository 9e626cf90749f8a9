"""Where the computer hides its units, and when they break cover."""

from plotroom.games.invasion.doctrine.estimates import HEAVY_FLAK
from plotroom.games.invasion.geography import middle_of
from plotroom.games.invasion.kinds import Cover
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY


def site(battle: Battle, unit: Unit, roll: int) -> int:
    """By a die that nobody sees, so that knowing doctrine is no help."""
    sites = unit.papers.sites
    return middle_of(battle.rules.map, sites[(roll - 1) % len(sites)])


def given_up(battle: Battle, owner: Force, facing: int, cover: Cover) -> int:
    """The cheapest of its units that have that cover there, if it has any."""
    pick = NOBODY
    for unit in owner.units:
        is_there = unit.cover == cover and unit.stands_on(facing)
        if is_there and (pick == NOBODY or unit.worth < battle.unit(pick).worth):
            pick = unit.number
    return pick


def ambushes(unit: Unit) -> bool:
    """Whether it breaks cover to fire on craft."""
    return unit.cover == Cover.CONCEALED or unit.flak >= HEAVY_FLAK // 2


def intercepts(unit: Unit) -> bool:
    """Whether it breaks cover against missiles that have found it."""
    return True
