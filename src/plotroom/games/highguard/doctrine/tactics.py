"""How the computer picks the range, evades, runs, pursues and boards."""

from plotroom.games.highguard.condition import (
    boarding_strength,
    can_be_restored,
    capacitor_limit,
    draws_power,
)
from plotroom.games.highguard.doctrine.forecast import attrition, find_typical_unit, salvo_harm
from plotroom.games.highguard.doctrine.stations import leaves_aboard
from plotroom.games.highguard.legality import may_adopt, may_pursue, reaches
from plotroom.games.highguard.profile import OFFENSIVE, System
from plotroom.games.highguard.records import (
    Battle,
    Doctrine,
    Fleet,
    Posture,
    Range,
    Station,
    Unit,
    enemy_of,
)
from plotroom.kernel.records import NOBODY

HOPELESS_MARGIN = 5  # for each die: no throw makes this up
WORTH_THE_POWER = 0.5  # the harm that powered weapons must do, against that of missiles


def best_range(battle: Battle, fleet: Fleet) -> Range:
    enemy = enemy_of(battle, fleet)
    if fleet.wants_to_leave or needs_closing_on(battle, fleet):
        return Range.LONG
    if needs_closing_on(battle, enemy):
        return Range.SHORT
    find_typical_unit(battle, fleet)
    find_typical_unit(battle, enemy)
    if enemy.notes.typical_unit == NOBODY:
        return Range.SHORT
    is_better = gain_by_closing(battle, fleet) > gain_by_closing(battle, enemy)
    return Range.SHORT if is_better else Range.LONG


def needs_closing_on(battle: Battle, fleet: Fleet) -> bool:
    """Whether the fleet guards an objective that short range would now expose."""
    if fleet.objective == NOBODY:
        return False
    design = battle.units[fleet.objective].design
    return design.is_stealthed and battle.clock.round >= design.exposed_from


def gain_by_closing(battle: Battle, fleet: Fleet) -> float:
    return attrition(battle, fleet, Range.SHORT) - attrition(battle, fleet, Range.LONG)


def size_up_the_enemy(battle: Battle, fleet: Fleet) -> None:
    """Note, before declaring, what it faces and whether any of that can fire at this range."""
    enemy = enemy_of(battle, fleet)
    find_typical_unit(battle, enemy)
    fleet.notes.is_in_reach = can_open_fire(battle, enemy)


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
    is_exposed = fleet.notes.is_in_reach and (unit.station == Station.LINE or fleet.is_line_broken)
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
    if enemy.notes.typical_unit == NOBODY:
        return False
    powered = missiles = 0.0
    for weapon in OFFENSIVE:
        harm = salvo_harm(
            battle, unit, weapon, battle.units[enemy.notes.typical_unit], battle.range
        )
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
    if enemy_of(battle, fleet).objective != NOBODY or fleet.objective != NOBODY:
        return False  # pursuers never come back to it
    running = staying = pursuing = 0
    for number in enemy_of(battle, fleet).present:
        unit = battle.units[number]
        running += unit.firepower if unit.is_running else 0
        staying += unit.firepower if unit.is_present and not unit.is_running else 0
    for number in fleet.present:
        unit = battle.units[number]
        pursuing += unit.firepower if may_pursue(unit, slowest_runner) else 0
    return staying == 0 and pursuing >= running and not fleet.wants_to_leave


def likely_prize(battle: Battle, boarder: Unit, enemy: Fleet) -> int:
    """The smallest ship adrift, if it could be taken."""
    prize = battle.units[enemy.adrift[len(enemy.adrift) - 1]]
    rules, unshown = battle.rules, battle.notes.unshown
    margin = boarding_strength(unshown, rules, prize) - boarding_strength(unshown, rules, boarder)
    return prize.number if margin < HOPELESS_MARGIN * rules.boarding.dice else NOBODY
