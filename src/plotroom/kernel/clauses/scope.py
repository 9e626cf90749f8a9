"""All that a clause has to hand, and what is in sight of those who will see it work."""

from typing import NamedTuple

from plotroom.kernel.clauses.truth import Truth
from plotroom.kernel.house import House, Slot
from plotroom.kernel.orders.sight import Sight
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE, Table
from plotroom.kernel.view import REFEREE


class Scope(NamedTuple):
    table: Table
    house: House
    sight: Sight
    truth: Truth


def fact(house: House, slot: int) -> int:
    return int(house.facts[slot])


def is_in_sight(scope: Scope, unit: int) -> bool:
    eyes = scope.house.eyes
    if eyes == EVERYONE:
        return is_known_to_all(scope, unit)
    return eyes == REFEREE or scope.sight.is_known(eyes, unit)


def is_known_to_all(scope: Scope, unit: int) -> bool:
    for side in range(len(scope.house.statutes.camps)):  # noqa: SIM110 - it has to compile
        if not scope.sight.is_known(side, unit):
            return False
    return True


def is_fighting(scope: Scope, unit: int) -> bool:
    statutes = scope.house.statutes
    owner = statutes.owners[unit]
    return scope.sight.is_in_the_fight(owner, unit, statutes.own[owner])


def unit_to_name(scope: Scope) -> int:
    """The one that the clause concerns, if its audience can tell which that is."""
    unit = fact(scope.house, Slot.UNIT)
    return unit if unit != NOBODY and is_in_sight(scope, unit) else NOBODY
