"""How many units a clause means. Only those in sight are counted."""

from plotroom.kernel.clauses.scope import Scope, fact, is_fighting, is_in_sight
from plotroom.kernel.expressions.code import Instruction
from plotroom.kernel.house import House, Slot, Source


def is_counted(scope: Scope, unit: int, is_own: bool, is_enemy: bool) -> bool:
    owner = scope.house.statutes.owners[unit]
    return is_meant(scope.house, owner, is_own, is_enemy) and is_in_sight(scope, unit)


def is_meant(house: House, owner: int, is_own: bool, is_enemy: bool) -> bool:
    """Allies are neither own nor enemy."""
    camps, side = house.statutes.camps, fact(house, Slot.SIDE)
    if is_enemy:
        return side >= 0 and camps[owner] != camps[side]
    return owner == side or not is_own


def take_muster(scope: Scope) -> None:
    """Units are counted as a phase or a moment begins, so that a count need not look at each."""
    house = scope.house
    for unit in range(len(house.statutes.owners)):
        house.muster[unit + 1] = house.muster[unit] + is_fighting(scope, unit)
    house.is_mustered = True


def count_units(scope: Scope, name: Instruction) -> float:
    house, source, count = scope.house, name.source, 0
    is_own = source == Source.OWN_COUNT or source == Source.OWN_FIELDED
    is_enemy = source == Source.ENEMY_COUNT or source == Source.ENEMY_FIELDED
    if not house.is_mustered:
        take_muster(scope)
    for owner in range(len(house.statutes.own)):
        if is_meant(house, owner, is_own, is_enemy):
            spans = house.statutes.own[owner]
            for span in range(0, len(spans), 2):
                first, end = max(spans[span], name.first), min(spans[span + 1], name.second)
                count += count_run(scope, first, max(first, end), source >= Source.FIELDED)
    return float(count)


def count_run(scope: Scope, first: int, end: int, has_the_absent: bool) -> int:
    muster, count = scope.house.muster, 0
    if not scope.house.statutes.is_blind:
        return end - first if has_the_absent else muster[end] - muster[first]
    for unit in range(first, end):
        count += is_in_sight(scope, unit) and (has_the_absent or muster[unit + 1] > muster[unit])
    return count
