"""Admirals: the contest of tactics, and the limit of their nerve."""

from plotroom.games.squadrons.events import BonusDice, BreaksOff, Outwitted, TacticsRoll
from plotroom.games.squadrons.legality import is_past_damage_limit
from plotroom.games.squadrons.options import HIGHEST_RATING, BreakOff, Contest
from plotroom.games.squadrons.records import Battle, Fleet
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def contest_tactics(table: Table, battle: Battle) -> None:
    """The bolder the two admirals, the more the winner gains."""
    first, second = battle.fleets
    if not (first.has_admiral or second.has_admiral):
        return
    if battle.clock.round > 1 and battle.rules.contest == Contest.ONCE:
        return
    first.bonus_dice = second.bonus_dice = 0
    lead = roll_tactics(table, first) - roll_tactics(table, second)
    if lead == 0:
        table.tell(Outwitted(NOBODY))
        return
    winner = first if lead > 0 else second
    table.tell(Outwitted(winner.side))
    stakes = first.aggressiveness + second.aggressiveness
    winner.bonus_dice = table.result(BonusDice(winner.side), stakes, HIGHEST_RATING)


def roll_tactics(table: Table, fleet: Fleet) -> int:
    skill = table.modifier("Fleet Tactics", fleet.tactics)
    return table.roll(fleet.side, TacticsRoll(fleet.side), 1, modifier=skill)


def check_nerve(table: Table, battle: Battle, fleet: Fleet) -> None:
    if battle.rules.break_off != BreakOff.COMPULSORY:
        fleet.must_leave = False
    elif not fleet.must_leave and is_past_damage_limit(battle, fleet):
        fleet.must_leave = True
        table.tell(BreaksOff(fleet.side))
