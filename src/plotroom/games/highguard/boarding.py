"""Boarding a ship that its own side has left adrift."""

from plotroom.games.highguard.condition import boarding_strength
from plotroom.games.highguard.doctrine import tactics
from plotroom.games.highguard.events.recovery import Boarded
from plotroom.games.highguard.events.throws import BoardingRoll
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.questions import WhomToBoard
from plotroom.games.highguard.records import Battle, Fleet, Station, Unit
from plotroom.kernel.records import NOBODY, retain
from plotroom.kernel.table import Table


def board(table: Table, battle: Battle, boarder: Unit, enemy: Fleet) -> None:
    """The defenders hold their ship on a tie."""
    rules, side = battle.rules, boarder.side
    question = WhomToBoard(boarder.number)
    if table.asking(side, question):
        table.offer(NOBODY)
        for number in enemy.adrift:
            table.offer(number)
    pick = tactics.likely_prize(battle, boarder, enemy)
    number = table.choose(side, question, pick)
    if number == NOBODY:
        return
    prize = battle.units[number]
    is_taken = roll_party(table, rules, boarder) > roll_party(table, rules, prize)
    table.tell(Boarded(boarder.number, number, is_taken))
    if is_taken:
        prize.station = Station.CAPTURED
        retain(enemy.adrift, is_adrift, battle)


def is_adrift(battle: Battle, number: int) -> bool:
    return battle.units[number].station == Station.ADRIFT


def roll_party(table: Table, rules: Rules, unit: Unit) -> int:
    modifier = boarding_strength(table, rules, unit)
    return table.roll(unit.side, BoardingRoll(unit.number), rules.boarding.dice, modifier=modifier)
