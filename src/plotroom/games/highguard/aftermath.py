"""After the battle: small craft find somewhere to land, and squadrons count their survivors."""

from plotroom.games.highguard.events.recovery import Merged, Stranded
from plotroom.games.highguard.events.throws import CraftRecovered, RecoveryDice
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.outcome import holds_the_field, is_on_the_field
from plotroom.games.highguard.records import Battle, Fleet, Station, Unit, enemy_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def recover_squadrons(table: Table, battle: Battle, fleet: Fleet) -> None:
    enemy = enemy_of(battle, fleet)
    holds, enemy_holds = holds_the_field(battle, fleet), holds_the_field(battle, enemy)
    is_denied = enemy.is_home and battle.rules.squadron.home_denies_field
    controls_space = fleet.is_home or (holds and not (enemy_holds or is_denied))
    berths = count_berths(battle, fleet) if holds or not enemy_holds else 0
    for number in fleet.units:
        unit = battle.units[number]
        if not is_flying(unit):
            has_landed = unit.station != Station.CAPTURED
        else:
            has_berth = berths > 0 and berths >= unit.craft and not unit.has_run
            has_landed = fleet.has_base or has_berth
            berths -= unit.craft if has_landed else 0
            unit.is_stranded = unit.craft > 0 and not has_landed
        if unit.is_stranded:
            table.tell(Stranded(number, unit.craft))
        elif has_landed and unit.recoverable:
            recover_craft(table, battle.rules, unit, controls_space)
    if battle.rules.squadron.merge_survivors:
        merge_survivors(table, battle, fleet)


def is_flying(unit: Unit) -> bool:
    """Whether it is a small craft or a squadron that needs a place to land."""
    if unit.design.size or unit.design.is_objective:
        return False
    if unit.station == Station.ESCAPED:
        return unit.has_run
    is_carried = unit.station == Station.ABOARD or unit.station == Station.JUMPED
    return not (is_carried or unit.station == Station.CAPTURED)


def count_berths(battle: Battle, fleet: Fleet) -> int:
    """The room left on carriers that are still at the scene."""
    berths = 0
    for number in fleet.units:
        unit = battle.units[number]
        if has_usable_hangars(unit):
            berths += unit.design.capacity
        if unit.station == Station.ABOARD and has_usable_hangars(battle.units[unit.carrier]):
            berths -= unit.craft
    return berths


def has_usable_hangars(carrier: Unit) -> bool:
    return carrier.has_hangars and is_on_the_field(carrier) and not carrier.has_run


def recover_craft(table: Table, rules: Rules, unit: Unit, controls_space: bool) -> None:
    needs = rules.squadron.recovery_needs
    modifier = table.modifier("pilot skill", unit.design.pilot)
    if controls_space:
        modifier += table.modifier("holding the field", rules.squadron.holding_the_field)
    dice = table.pool(unit.side, RecoveryDice(unit.number), unit.recoverable, modifier, needs)
    recovered = dice.at_least(min(max(needs - dice.modifier, 1), 7))
    unit.craft_gained = table.result(CraftRecovered(unit.number), recovered, unit.recoverable)


def merge_survivors(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Each weakened squadron fills up the last weakened one of its type."""
    size, waiting = battle.rules.squadron.size, NOBODY
    for number in fleet.units:
        unit = battle.units[number]
        is_weakened = unit.design.is_squadron and 0 < unit.survivors < size
        if not is_weakened or unit.station == Station.CAPTURED:
            continue
        if waiting != NOBODY and battle.units[waiting].group == unit.group:
            other = battle.units[waiting]
            moved = min(unit.survivors, size - other.survivors)
            unit.craft_gained -= moved
            other.craft_gained += moved
            table.tell(Merged(number, waiting, moved, other.survivors))
            if other.survivors < size:
                continue
        waiting = number if unit.survivors else NOBODY
