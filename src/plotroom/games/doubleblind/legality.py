"""What may be done. Offers and doctrine both ask here.

A side's options depend on no secret of the enemy's. Whether it is asked at all depends on no secret
of its own either, because the enemy can tell when it is kept waiting.
"""

from plotroom.games.doubleblind.options import Exposure, Rules
from plotroom.games.doubleblind.records import Battle, Condition, Counter, Fleet, enemy_of
from plotroom.games.doubleblind.starmap import System
from plotroom.kernel.hexes import distance

UNARMED = -1  # a reach that takes in no hex


def maneuver_of(battle: Battle, counter: Counter) -> int:
    if counter.is_blank:
        return battle.rules.blank_maneuver
    return battle.squadrons[counter.squadron].now.maneuver


def jump_of(battle: Battle, counter: Counter) -> int:
    if counter.is_blank:
        return battle.rules.blank_jump
    return battle.squadrons[counter.squadron].now.jump


def has_fuel(battle: Battle, counter: Counter) -> bool:
    if counter.is_blank or not battle.rules.needs_fuel:
        return True
    return battle.squadrons[counter.squadron].now.has_fuel


def is_jump_point(rules: Rules, system: System, hex: int) -> bool:
    return system.contains(hex) and (rules.jump_within_limit or system.is_clear(hex))


def may_jump(battle: Battle, counter: Counter) -> bool:
    is_clear = is_jump_point(battle.rules, battle.systems[counter.system], counter.hex)
    return is_clear and jump_of(battle, counter) > 0 and has_fuel(battle, counter)


def is_in_jump_range(battle: Battle, counter: Counter, system: System) -> bool:
    return distance(battle.systems[counter.system].hex, system.hex) <= jump_of(battle, counter)


def reach_of(rules: Rules, condition: Condition) -> int:
    """How far a squadron can fire."""
    if condition.attack == 0:
        return UNARMED
    return min(condition.range, condition.sensors) if rules.needs_own_sensors else condition.range


def needs_spotting(rules: Rules) -> bool:
    return rules.tariff.range_needs_sensors and not rules.needs_own_sensors


def is_target(rules: Rules, counter: Counter) -> bool:
    """Whether a counter may be fired on by whatever is in range."""
    is_visible = not counter.is_covered or rules.covers_draw_fire
    return is_visible and (counter.is_spotted or not needs_spotting(rules))


def may_fire(battle: Battle, firer: Counter, target: Counter) -> bool:
    """Of two counters in one system."""
    if firer.is_blank or not is_target(battle.rules, target):
        return False
    now = battle.squadrons[firer.squadron].now
    return distance(firer.hex, target.hex) <= reach_of(battle.rules, now)


def might_fire(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    """Whether a counter has a target, for all that the enemy knows."""
    enemy = enemy_of(battle, fleet)
    for number in enemy.present[counter.system]:
        target = enemy.counters[number]
        if not is_target(battle.rules, target):
            continue
        is_suspected = counter.suspects & fleet.able_to_fire[distance(counter.hex, target.hex)]
        if is_suspected and (counter.is_covered or may_fire(battle, counter, target)):
            return True
    return False


def might_have_supply(battle: Battle, fleet: Fleet) -> bool:
    for number in fleet.squadrons:
        squadron = battle.squadrons[number]
        if squadron.design.supply > 0 and not squadron.is_destroyed:
            return True
    return False


def detects(battle: Battle, watcher: Counter, hex: int) -> bool:
    if watcher.is_blank:
        return False
    return distance(watcher.hex, hex) <= battle.squadrons[watcher.squadron].now.sensors


def is_watched(battle: Battle, fleet: Fleet, system: int, hex: int) -> bool:
    """Whether a hex is within the sensors of a face-up enemy."""
    if not battle.rules.sensors_expose:
        return False
    enemy = enemy_of(battle, fleet)
    for number in enemy.present[system]:
        watcher = enemy.counters[number]
        if not watcher.is_covered and detects(battle, watcher, hex):
            return True
    return False


def may_take_new_counter(battle: Battle, fleet: Fleet, system: int, hex: int) -> bool:
    return battle.rules.exposure != Exposure.SENSORS or not is_watched(battle, fleet, system, hex)


def may_cover(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    is_face_up = counter.is_on_board and not counter.is_covered
    return is_face_up and may_take_new_counter(battle, fleet, counter.system, counter.hex)


def may_place_blank(battle: Battle, fleet: Fleet, system: int, hex: int) -> bool:
    """On the hex of a friendly counter or world."""
    has_room = fleet.blanks < battle.rules.most_blanks
    return has_room and may_take_new_counter(battle, fleet, system, hex)
