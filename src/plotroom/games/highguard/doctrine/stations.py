"""How the computer forms up, works its carriers, and decides to leave."""

from plotroom.games.highguard.condition import can_be_restored, is_short_of_shots
from plotroom.games.highguard.doctrine.forecast import attrition, find_typical_unit
from plotroom.games.highguard.legality import can_jump, has_open_deck
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import WhetherToWithdraw
from plotroom.games.highguard.records import Battle, Doctrine, Fleet, Range, Station, Unit, enemy_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

SCREEN = 0.1  # the share of its firepower that a fleet needs in the line for the rest to shelter
CRIPPLED = 0.5  # with less than this share of its firepower, a ship or a fleet needs repairs
SELF_RELIANT = 0.4  # the weight of craft that could fight on without their carrier


def plan_formation(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Decide, before giving orders, whether to stay, and whether anyone can shelter."""
    is_prudent = fleet.doctrine == Doctrine.PRUDENT
    fleet.wants_to_leave = is_prudent and should_leave(battle, fleet)
    question = WhetherToWithdraw(fleet.side)
    if table.consulting(fleet.side, question):
        table.offer(True)
        table.offer(False)
        fleet.wants_to_leave = table.consult(fleet.side, question, fleet.wants_to_leave)
    fleet.notes.shelters_carriers = depends_on_its_craft(battle, fleet)
    screen = fleet.firepower
    for number in fleet.present:
        unit = battle.units[number]
        screen -= unit.firepower if wants_shelter(battle, fleet, unit) else 0
    fleet.notes.has_screen = is_prudent and screen > SCREEN * fleet.firepower
    enemy = enemy_of(battle, fleet)
    fleet.notes.has_respite = is_prudent and 0 < enemy.firepower < CRIPPLED * enemy.best_firepower


def should_leave(battle: Battle, fleet: Fleet) -> bool:
    enemy = enemy_of(battle, fleet)
    if fleet.wants_to_leave or (enemy.has_lost_objective and fleet.objective == NOBODY):
        return True
    if fleet.wins_on_time or fleet.objective != NOBODY or enemy.firepower == 0:
        return False
    ours = fleet.firepower / max(1, fleet.best_firepower)
    theirs = enemy.firepower / enemy.best_firepower
    odds = max(ours / theirs, fleet.firepower / enemy.firepower)
    hopeless = battle.rules.break_off.losing_percent / 100
    if odds >= hopeless:
        return False
    find_typical_unit(battle, fleet)  # firepower takes no account of armor, agility or computers
    find_typical_unit(battle, enemy)
    dealt = max(attrition(battle, fleet, Range.LONG), attrition(battle, fleet, Range.SHORT))
    return dealt <= hopeless * attrition(battle, enemy, battle.range)


def depends_on_its_craft(battle: Battle, fleet: Fleet) -> bool:
    """Whether its carriers' craft outgun them. Craft that are out, and need no missiles from
    them, count for less."""
    balance = 0.0
    for number in fleet.units:
        unit = battle.units[number]
        if unit.carrier != NOBODY:
            needs_deck = unit.station == Station.ABOARD or unit.factors[System.MISSILE] > 0
            balance += unit.best_firepower * (1.0 if needs_deck else SELF_RELIANT)
        balance -= unit.best_firepower if unit.design.capacity else 0
    return balance > 0


def wants_shelter(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    is_base = unit.design.capacity > 0 and fleet.notes.shelters_carriers
    return is_base or wants_repairs(battle, unit)


def wants_repairs(battle: Battle, unit: Unit) -> bool:
    is_crippled = unit.firepower < CRIPPLED * unit.best_firepower
    return is_crippled and can_be_restored(battle.rules, unit)


def station(battle: Battle, fleet: Fleet, unit: Unit) -> Station:
    if not unit.is_armed or (fleet.notes.has_screen and wants_shelter(battle, fleet, unit)):
        return Station.RESERVE
    if fleet.notes.has_respite and wants_repairs(battle, unit):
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
