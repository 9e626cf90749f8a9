"""Boarding a ship that its own side has left adrift."""

from plotroom.games.highguard.events import Boarded, BoardingRoll, WhomToBoard
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.records import Battle, Fleet, Station, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, Working

HOPELESS_MARGIN = 5  # for each die: no throw makes this up


def board(table: Table, battle: Battle, boarder: Unit, enemy: Fleet) -> None:
    """The defenders hold their ship on a tie."""
    rules, side = battle.rules, boarder.side
    if table.asking(side):
        table.offer(NOBODY)
        for number in enemy.adrift:
            table.offer(number)
    pick = likely_prize(battle, boarder, enemy)
    number = table.choose(side, WhomToBoard(boarder.number), pick)
    if number == NOBODY:
        return
    prize = battle.units[number]
    is_taken = roll_party(table, rules, boarder) > roll_party(table, rules, prize)
    table.tell(Boarded(boarder.number, number, is_taken))
    if is_taken:
        prize.station = Station.CAPTURED
        kept = 0
        for other in enemy.adrift:
            enemy.adrift[kept] = other
            kept += other != number
        enemy.adrift.truncate(kept)


def likely_prize(battle: Battle, boarder: Unit, enemy: Fleet) -> int:
    """Doctrine tries the smallest ship adrift, if it could be taken."""
    prize = battle.units[enemy.adrift[len(enemy.adrift) - 1]]
    rules, unshown = battle.rules, battle.unshown
    margin = party(unshown, rules, prize) - party(unshown, rules, boarder)
    return prize.number if margin < HOPELESS_MARGIN * rules.boarding.dice else NOBODY


def roll_party(table: Table, rules: Rules, unit: Unit) -> int:
    modifier = party(table, rules, unit)
    return table.roll(unit.side, BoardingRoll(unit.number), rules.boarding.dice, modifier=modifier)


def party(table: Working, rules: Rules, unit: Unit) -> int:
    design, total = unit.design, 0
    if unit.has_troops:
        total += table.modifier("marines", design.marines // rules.boarding.marines)
        total += table.modifier("ship's troops", design.troops // rules.boarding.troops)
    return total + table.modifier("crew", design.crew // rules.boarding.crew)
