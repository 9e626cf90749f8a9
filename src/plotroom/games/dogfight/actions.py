"""The pursuer's phase and the quarry's: each craft's stunt, and its fire."""

from plotroom.games.dogfight.attack import attack, strike
from plotroom.games.dogfight.doctrine import fire
from plotroom.games.dogfight.doctrine.fire import PILOTS_CHOICE
from plotroom.games.dogfight.events.flight import Recovers, StuntMade
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.legality import is_ready, may_act, may_pull_high_g, may_take
from plotroom.games.dogfight.options import Reverse
from plotroom.games.dogfight.questions import (
    WhichTarget,
    WhichTurretTarget,
    WhichWeapon,
    WhomToStrike,
)
from plotroom.games.dogfight.records import Battle, Craft, Flight, Maneuver, enemy_of, leader_of
from plotroom.games.dogfight.rolls import roll_for
from plotroom.games.dogfight.strain import endure_high_g, wipe_out
from plotroom.games.dogfight.target_numbers import is_stunt, shot_at, stunt_target
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def act(table: Table, battle: Battle, flight: Flight) -> None:
    is_rolled = flight.maneuver == Maneuver.REVERSE and battle.rules.reverse == Reverse.STUNT
    flight.prime_target = fire.prime_target(battle, flight)
    for number in flight.flying:
        craft = battle.craft[number]
        if craft.is_recovering:
            table.tell(Recovers(craft.number))
        if may_act(craft) and (is_stunt(flight.maneuver) or is_rolled):
            _stunt(table, battle, flight, craft)
        _fire_forward(table, battle, flight, craft)
        for place in range(len(craft.mounts)):
            if craft.mounts[place].weapon.turret:
                _fire_turrets(table, battle, flight, craft, place)
    if flight.maneuver in (Maneuver.FORCE, Maneuver.RAM) and may_act(leader_of(battle, flight)):
        _strike(table, battle, flight)


def _stunt(table: Table, battle: Battle, flight: Flight, craft: Craft) -> None:
    rules = battle.rules
    is_high_g = flight.is_high_g and may_pull_high_g(rules, craft)
    risk = flight.risk if is_stunt(flight.maneuver) else -rules.reverse_roll
    roll = roll_for(
        table, rules, craft, Check.STUNT, stunt_target(table, rules, craft, risk, is_high_g)
    )
    craft.has_stunted = craft.is_jinking = roll.is_made
    if roll.is_made:
        table.tell(StuntMade(craft.number))
    else:
        wipe_out(table, rules, craft, roll)
    if is_high_g:
        endure_high_g(table, rules, craft)


def _may_fire_forward(battle: Battle, firer: Craft, place: int, target: int) -> bool:
    is_forward = not firer.mounts[place].weapon.turret
    return is_forward and may_take(battle, shot_at(battle, firer, place, target))


def _fire_forward(table: Table, battle: Battle, flight: Flight, firer: Craft) -> None:
    """The pilot fires one weapon."""
    has_weapon = False
    for mount in firer.mounts:
        has_weapon |= not mount.weapon.turret and is_ready(battle, firer, mount, flight.maneuver)
    target = _pick_target(table, battle, flight, firer) if has_weapon else NOBODY
    if target == NOBODY:
        return
    weapon = _pick_weapon(table, battle, firer, target)
    if weapon != NOBODY:
        firer.has_fired = True
        attack(table, battle, shot_at(battle, firer, place_of(firer, weapon), target))


def _pick_target(table: Table, battle: Battle, flight: Flight, firer: Craft) -> int:
    enemies, question = enemy_of(battle, flight).flying, WhichTarget(firer.number)
    if len(enemies) == 1:
        return enemies[0]
    if table.asking(flight.side, question):
        for number in enemies:
            for place in range(len(firer.mounts)):
                if _may_fire_forward(battle, firer, place, number):
                    table.offer(number)
                    break
        table.offer(NOBODY)
    return table.choose(flight.side, question, fire.target(battle, firer, PILOTS_CHOICE))


def _pick_weapon(table: Table, battle: Battle, firer: Craft, target: int) -> int:
    question = WhichWeapon(firer.number, target)
    if table.asking(firer.side, question):
        for place in range(len(firer.mounts)):
            if _may_fire_forward(battle, firer, place, target):
                table.offer(firer.mounts[place].weapon.name)
        table.offer(NOBODY)
    return table.choose(firer.side, question, fire.weapon(battle, firer, battle.craft[target]))


def place_of(craft: Craft, weapon: int) -> int:
    """A craft's weapons are named one after another."""
    return weapon - craft.mounts[0].weapon.name


def _fire_turrets(table: Table, battle: Battle, flight: Flight, firer: Craft, place: int) -> None:
    """Like turrets keep to one target while it lasts."""
    mount, target = firer.mounts[place], NOBODY
    for _ in range(mount.weapon.count):
        if not is_ready(battle, firer, mount, flight.maneuver):
            return
        if target == NOBODY or not may_take(battle, shot_at(battle, firer, place, target)):
            question = WhichTurretTarget(firer.number, mount.weapon.name)
            if table.asking(flight.side, question):
                for number in enemy_of(battle, flight).flying:
                    if may_take(battle, shot_at(battle, firer, place, number)):
                        table.offer(number)
                table.offer(NOBODY)
            target = table.choose(flight.side, question, fire.target(battle, firer, place))
        if target == NOBODY:
            return
        attack(table, battle, shot_at(battle, firer, place, target))


def _strike(table: Table, battle: Battle, flight: Flight) -> None:
    leader, pick = leader_of(battle, flight), fire.victim(battle, flight)
    if pick == NOBODY:  # its fire has left none
        return
    question = WhomToStrike(leader.number, flight.maneuver)
    if table.asking(flight.side, question):
        for number in enemy_of(battle, flight).flying:
            if battle.craft[number].is_flying:
                table.offer(number)
    target = battle.craft[table.choose(flight.side, question, pick)]
    strike(table, battle, leader, target, flight.maneuver)
