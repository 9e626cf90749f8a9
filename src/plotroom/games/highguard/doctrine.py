"""How the computer forms up, maneuvers and retreats. `fire_plan` aims its batteries.

`stand` keeps all that can fire in the line, and never leaves. `prudent` shelters carriers, pulls
back ships to repair, and breaks off when it is losing or its raid is done.
"""

from plotroom.games.highguard.condition import (
    can_be_restored,
    capacitor_limit,
    draws_power,
    is_short_of_shots,
)
from plotroom.games.highguard.forecast import expected_harm
from plotroom.games.highguard.legality import (
    can_jump,
    has_open_deck,
    may_adopt,
    may_pursue,
    reaches,
)
from plotroom.games.highguard.records import (
    OFFENSIVE,
    Battle,
    Doctrine,
    Fleet,
    Posture,
    Range,
    Station,
    System,
    Unit,
    enemy_of,
)
from plotroom.kernel.records import NOBODY

CARRIER_FROM = 20  # craft; a ship with fewer is there to fight
SCREEN = 0.5  # the share of its firepower that a fleet needs in the line for the rest to shelter
WORTH_THE_POWER = 0.25  # the harm that powered weapons must do, against that of missiles


def take_stock(battle: Battle, fleet: Fleet) -> None:
    """Decide, before giving orders, whether to stay, and whether anyone can shelter."""
    fleet.wants_to_leave = fleet.doctrine == Doctrine.PRUDENT and should_leave(battle, fleet)
    screen = fleet.firepower
    for number in fleet.present:
        unit = battle.units[number]
        screen -= unit.firepower if wants_shelter(battle, unit) else 0
    fleet.has_screen = fleet.doctrine == Doctrine.PRUDENT and screen > SCREEN * fleet.firepower


def should_leave(battle: Battle, fleet: Fleet) -> bool:
    enemy = enemy_of(battle, fleet)
    if fleet.wants_to_leave or (enemy.has_lost_objective and fleet.objective == NOBODY):
        return True
    if fleet.wins_on_time or fleet.objective != NOBODY or enemy.firepower == 0:
        return False
    ours = fleet.firepower / max(1, fleet.best_firepower)
    theirs = enemy.firepower / enemy.best_firepower
    return 100 * ours < battle.rules.break_off.losing_percent * theirs


def wants_shelter(battle: Battle, unit: Unit) -> bool:
    if unit.design.capacity >= CARRIER_FROM:
        return True
    is_crippled = 3 * unit.firepower < unit.best_firepower
    return is_crippled and can_be_restored(battle.rules, unit)


def station(battle: Battle, fleet: Fleet, unit: Unit) -> Station:
    if not unit.is_armed or (fleet.has_screen and wants_shelter(battle, unit)):
        return Station.RESERVE
    return Station.RESERVE if leaves_aboard(battle, fleet, unit) else Station.LINE


def leaves_aboard(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    if not fleet.wants_to_leave or unit.carrier == NOBODY:
        return False
    carrier = battle.units[unit.carrier]
    return has_open_deck(carrier) and can_jump(battle.rules, fleet, carrier)


def launch(battle: Battle, fleet: Fleet, unit: Unit) -> Station:
    stays = not unit.is_armed or leaves_aboard(battle, fleet, unit)
    return Station.ABOARD if stays else Station.LINE


def lands(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    can_rearm = battle.rules.launch.rearms and is_short_of_shots(unit) and not unit.is_armed
    return can_rearm or leaves_aboard(battle, fleet, unit)


def find_mainstay(battle: Battle, fleet: Fleet) -> None:
    """Note a unit of the class that has the most firepower in the line."""
    fleet.mainstay = first = NOBODY
    most = total = 0
    for number in fleet.line:
        unit = battle.units[number]
        if unit.is_armed:
            if first == NOBODY or battle.units[first].group != unit.group:
                first, total = number, 0
            total += unit.firepower
            if total > most:
                fleet.mainstay, most = first, total


def best_range(battle: Battle, fleet: Fleet) -> Range:
    enemy = enemy_of(battle, fleet)
    if fleet.wants_to_leave or needs_closing_on(battle, fleet):
        return Range.LONG
    if needs_closing_on(battle, enemy):
        return Range.SHORT
    find_mainstay(battle, fleet)
    find_mainstay(battle, enemy)
    if enemy.mainstay == NOBODY:
        return Range.SHORT
    is_better = gain_by_closing(battle, fleet, enemy) > gain_by_closing(battle, enemy, fleet)
    return Range.SHORT if is_better else Range.LONG


def needs_closing_on(battle: Battle, fleet: Fleet) -> bool:
    """Whether the fleet guards an objective that short range would now expose."""
    if fleet.objective == NOBODY:
        return False
    design = battle.units[fleet.objective].design
    return design.is_stealthed and battle.clock.round >= design.exposed_from


def gain_by_closing(battle: Battle, fleet: Fleet, enemy: Fleet) -> float:
    """The further share of the enemy's firepower that short range would let it knock out."""
    if enemy.mainstay == NOBODY:
        return 0.0
    target = battle.units[enemy.mainstay]
    total = gain = 0.0
    group = NOBODY
    for number in fleet.line:
        firer = battle.units[number]
        if firer.is_armed and firer.group != group:
            group, gain = firer.group, 0.0
            for weapon in OFFENSIVE:
                gain += salvo_harm(battle, firer, weapon, target, Range.SHORT)
                gain -= salvo_harm(battle, firer, weapon, target, Range.LONG)
            gain /= firer.firepower
        total += gain * firer.firepower
    return total * target.firepower / enemy.firepower


def salvo_harm(battle: Battle, firer: Unit, weapon: System, target: Unit, at: Range) -> float:
    armament = firer.weapons[weapon]
    batteries = min(armament.batteries, armament.bearing)
    return batteries * expected_harm(battle, firer, weapon, target, at)


def size_up_the_enemy(battle: Battle, fleet: Fleet) -> None:
    """Note, before declaring, what it faces and whether any of that can fire at this range."""
    enemy = enemy_of(battle, fleet)
    find_mainstay(battle, enemy)
    fleet.is_in_reach = can_open_fire(battle, enemy)


def can_open_fire(battle: Battle, fleet: Fleet) -> bool:
    for number in fleet.line:
        for weapon in OFFENSIVE:
            if battle.units[number].effective[weapon] and reaches(weapon, battle.range):
                return True
    return False


def posture(battle: Battle, fleet: Fleet, unit: Unit) -> Posture:
    if is_leaving(battle, fleet, unit):
        if may_adopt(battle, fleet, unit, Posture.JUMP):
            return Posture.FIGHT if unit.is_recovering else Posture.JUMP
        if may_adopt(battle, fleet, unit, Posture.RUN) and not leaves_aboard(battle, fleet, unit):
            gains = may_adopt(battle, fleet, unit, Posture.EVADE)
            return Posture.FLEE if gains else Posture.RUN
    is_exposed = fleet.is_in_reach and (unit.station == Station.LINE or fleet.is_line_broken)
    may_evade = is_exposed and may_adopt(battle, fleet, unit, Posture.EVADE)
    return Posture.EVADE if may_evade and can_spare_power(battle, fleet, unit) else Posture.FIGHT


def is_leaving(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    """A wreck leaves by itself, unless it has craft to wait for."""
    if fleet.wants_to_leave:
        return True
    if fleet.doctrine == Doctrine.STAND or fleet.wins_on_time or unit.is_armed:
        return False
    is_wreck = unit.is_damaged and not can_be_restored(battle.rules, unit)
    return is_wreck and unit.design.capacity == 0 and unit.carrier == NOBODY


def can_spare_power(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    """Whether its powered weapons would add little to its fire this round."""
    enemy = enemy_of(battle, fleet)
    if unit.station != Station.LINE or not unit.is_armed:
        return True
    if enemy.mainstay == NOBODY:
        return False
    powered = missiles = 0.0
    for weapon in OFFENSIVE:
        harm = salvo_harm(battle, unit, weapon, battle.units[enemy.mainstay], battle.range)
        powered += harm if draws_power(weapon) else 0.0
        missiles += 0.0 if draws_power(weapon) else harm
    has_other_targets = powered + missiles == 0 and battle.range == Range.SHORT
    return powered <= WORTH_THE_POWER * missiles and not has_other_targets


def flicker(battle: Battle, fleet: Fleet, unit: Unit) -> int:
    """A globe blunts fire both ways, so it suits the weaker side, while its capacitors last."""
    is_outgunned = not unit.is_armed or fleet.firepower < enemy_of(battle, fleet).firepower
    has_room = 2 * unit.stored_energy < capacitor_limit(battle.rules, unit)
    is_wanted = is_outgunned and has_room and not unit.is_running
    return unit.effective[System.BLACK_GLOBE] if is_wanted else 0


def pursues(battle: Battle, fleet: Fleet, slowest_runner: int) -> bool:
    """Only when the field is won, and the pursuers outgun those who run."""
    running = staying = pursuing = 0
    for number in enemy_of(battle, fleet).present:
        unit = battle.units[number]
        running += unit.firepower if unit.is_running else 0
        staying += unit.firepower if unit.is_present and not unit.is_running else 0
    for number in fleet.present:
        unit = battle.units[number]
        pursuing += unit.firepower if may_pursue(unit, slowest_runner) else 0
    return staying == 0 and pursuing >= running and not fleet.wants_to_leave
