"""How the computer forms up, works its carriers, and decides to leave."""

from plotroom.games.highguard.condition import can_be_restored, is_short_of_shots
from plotroom.games.highguard.legality import can_jump, has_open_deck
from plotroom.games.highguard.records import Battle, Doctrine, Fleet, Station, Unit, enemy_of
from plotroom.kernel.records import NOBODY

SCREEN = 0.25  # the share of its firepower that a fleet needs in the line for the rest to shelter


def plan_formation(battle: Battle, fleet: Fleet) -> None:
    """Decide, before giving orders, whether to stay, and whether anyone can shelter."""
    is_prudent = fleet.doctrine == Doctrine.PRUDENT
    fleet.wants_to_leave = is_prudent and should_leave(battle, fleet)
    fleet.notes.shelters_carriers = depends_on_its_craft(battle, fleet)
    screen = fleet.firepower
    for number in fleet.present:
        unit = battle.units[number]
        screen -= unit.firepower if wants_shelter(battle, fleet, unit) else 0
    fleet.notes.has_screen = is_prudent and screen > SCREEN * fleet.firepower


def should_leave(battle: Battle, fleet: Fleet) -> bool:
    enemy = enemy_of(battle, fleet)
    if fleet.wants_to_leave or (enemy.has_lost_objective and fleet.objective == NOBODY):
        return True
    if fleet.wins_on_time or fleet.objective != NOBODY or enemy.firepower == 0:
        return False
    ours = fleet.firepower / max(1, fleet.best_firepower)
    theirs = enemy.firepower / enemy.best_firepower
    return 100 * ours < battle.rules.break_off.losing_percent * theirs


def depends_on_its_craft(battle: Battle, fleet: Fleet) -> bool:
    """Whether its carriers came with more firepower in their hangars than on their hulls."""
    balance = 0
    for number in fleet.units:
        unit = battle.units[number]
        balance += unit.best_firepower if unit.carrier != NOBODY else 0
        balance -= unit.best_firepower if unit.design.capacity else 0
    return balance > 0


def wants_shelter(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    """A ship in reserve neither fires nor draws fire, so only one that was driven there, by being
    disarmed, stays for repairs."""
    if unit.design.capacity and fleet.notes.shelters_carriers:
        return True
    is_crippled = unit.station == Station.RESERVE and 10 * unit.firepower < unit.best_firepower
    return is_crippled and can_be_restored(battle.rules, unit)


def station(battle: Battle, fleet: Fleet, unit: Unit) -> Station:
    if not unit.is_armed or (fleet.notes.has_screen and wants_shelter(battle, fleet, unit)):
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
