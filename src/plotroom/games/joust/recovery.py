"""The end of movement: fighters that touch a friendly ship land, or join its patrol."""

from plotroom.games.joust.doctrine import strikes
from plotroom.games.joust.events.deck import (
    CannotRecover,
    Joined,
    Landings,
    Recovered,
    Recovering,
    RecoveryRoll,
)
from plotroom.games.joust.groups import rebuild_rosters, transfer
from plotroom.games.joust.legality import is_overthrusting, may_berth
from plotroom.games.joust.options import Rules
from plotroom.games.joust.questions import WhichBerth
from plotroom.games.joust.records import Battle, Berth, Fleet, Unit
from plotroom.games.joust.space import delta_between, face_needed
from plotroom.kernel.table import Table


def recover_fighters(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.ships:
        ship = battle.units[number]
        is_closed = is_overthrusting(battle, ship)
        ship.recovery_dice = 0 if is_closed else ship.fighter_rating
        is_awaited = ship.spent > 0
        if ship.spent:
            berth(table, battle, ship, ship, 0)
        for other in fleet.groups:
            group = battle.units[other]
            gap = group.position.minus(ship.position)
            if group.fighters and gap.is_within(battle.space.ship_reach):
                is_awaited |= group.spent > 0
                delta = delta_between(battle.rules, group.motion, ship.motion)
                berth(table, battle, group, ship, delta)
        if is_closed and is_awaited and ship.is_carrier:
            table.tell(CannotRecover(number))
    rebuild_rosters(battle, fleet)


def dice_for(unit: Unit, ship: Unit) -> int:
    return min(ship.recovery_dice, ship.bays - ship.aboard, unit.spent or unit.armed)


def berth(table: Table, battle: Battle, unit: Unit, ship: Unit, delta: int) -> None:
    """`unit` is a strike group, or the ship itself for its spent patrol."""
    dice, question = dice_for(unit, ship), WhichBerth(unit.number, ship.number, delta)
    if table.asking(ship.side, question):
        for option in (Berth.LAND, Berth.PATROL, Berth.STAY):
            if may_berth(battle, unit, ship, option, delta, dice):
                table.offer(int(option))
    advice = strikes.berth(battle, unit, ship, delta, dice)
    choice = table.choose(ship.side, question, advice)
    if choice == Berth.PATROL:
        table.tell(Joined(unit.number, ship.number, unit.fighters))
        transfer(unit, ship, unit.armed, unit.spent)
    elif choice == Berth.LAND:
        ship.recovery_dice -= dice
        land(table, battle.rules, unit, ship, delta, dice)


def land(table: Table, rules: Rules, unit: Unit, ship: Unit, delta: int, dice: int) -> None:
    """A patrol fails only on a natural 1. Fighters that fail stay where they are."""
    table.tell(Recovering(unit.number, ship.number, dice, delta))
    count = 0
    for die in range(1, dice + 1):
        bonus = recovery_bonus(table, rules, ship)
        needs = face_needed(rules, delta, bonus) + bonus
        purpose = RecoveryRoll(unit.number, ship.number, die, dice)
        count += table.roll(ship.side, purpose, 1, rules.die.sides, bonus, needs) >= needs
    count = table.result(Landings(unit.number, ship.number), count, dice)
    left = (unit.spent or unit.armed) - count
    if unit.spent:
        unit.spent = left
        ship.rearming += count
    else:
        unit.armed = left
        ship.hangar += count
    table.tell(Recovered(unit.number, ship.number, count, left))


def recovery_bonus(table: Table, rules: Rules, ship: Unit) -> int:
    if ship.was_attacked:
        return 0
    if ship.coasts:
        return table.modifier("coasting and not attacked", rules.recovery.coasting)
    return table.modifier("not attacked", rules.recovery.unattacked)
