"""What a side can work out about the battle, for its standing orders."""

from plotroom.games.highguard.condition import can_be_restored
from plotroom.games.highguard.profile import UNLIMITED, System
from plotroom.games.highguard.records import Battle, Range, fleet_of
from plotroom.kernel.vocabulary import of_side, of_unit

PLENTY = 10**6  # of missiles, for a unit that never runs out


@of_side("The range at which the fleets now are.", Range)
def range_(battle: Battle, side: int) -> int:
    return int(battle.range)


@of_side("Whether your side won the last throw for initiative.")
def initiative(battle: Battle, side: int) -> bool:
    return battle.attacker == side


@of_side("Your firepower over the enemy's. Above 1 you have more.")
def odds(battle: Battle, side: int) -> float:
    return fleet_of(battle, side).firepower / max(1, fleet_of(battle, 1 - side).firepower)


@of_side("The firepower that your side has lost, in percent.")
def losses(battle: Battle, side: int) -> float:
    fleet = fleet_of(battle, side)
    return 100 * (fleet.best_firepower - fleet.firepower) / max(1, fleet.best_firepower)


@of_side("The firepower that the enemy has lost, in percent.")
def enemy_losses(battle: Battle, side: int) -> float:
    return losses(battle, 1 - side)


@of_side("Whether the enemy's objective, if it has one, is destroyed.")
def raid_done(battle: Battle, side: int) -> bool:
    return fleet_of(battle, 1 - side).has_lost_objective


@of_unit("The firepower that it has left, in percent.")
def strength(battle: Battle, side: int, number: int) -> float:
    unit = battle.units[number]
    return 100 * unit.firepower / max(1, unit.best_firepower)


@of_unit("The missiles left on each of its craft. A ship never runs out.")
def missiles_left(battle: Battle, side: int, number: int) -> int:
    unit = battle.units[number]
    shots = unit.weapons[System.MISSILE].shots if unit.factors[System.MISSILE] else 0
    return PLENTY if shots == UNLIMITED else shots


@of_unit("Whether time in reserve could undo any of its damage.")
def repairable(battle: Battle, side: int, number: int) -> bool:
    unit = battle.units[number]
    return can_be_restored(battle.rules, unit) and not unit.design.has_boxes
