"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.joust.records import Battle


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    for unit in battle.units:
        yield min(unit.armed, unit.spent, unit.hangar, unit.rearming) >= 0, "no count is negative"
        yield 0 <= unit.damage <= unit.hull, "damage is within bounds"
        yield unit.aboard <= unit.bays, "hangars are not overfull"
        if not unit.is_ship:
            yield not (unit.armed and unit.spent), "armed and spent fighters fly apart"
        elif not unit.hull_left:
            yield unit.fighters + unit.aboard == 0, "a wreck has no fighters"
        elif not unit.is_carrier:
            yield not unit.spent, "spent escorts leave a ship that cannot rearm them"
    for fleet in battle.fleets:
        own = [unit for unit in battle.units if unit.side == fleet.side]
        flying = [unit.number for unit in own if unit.fighters and not unit.is_ship]
        left = sum(unit.fighters + unit.aboard for unit in own)
        yield fleet.groups == flying, "the roster lists every strike group"
        yield fleet.ships == [u.number for u in own if u.hull_left], "the roster lists every ship"
        yield left <= sum(unit.is_spare for unit in own), "every fighter has a counter"
        yield not fleet.is_sealed, "orders are carried out"
