"""A raid, round by round: the fight, who responds, and breaking off."""

from plotroom.games.invasion.activation import activates
from plotroom.games.invasion.cover import reveal, reveal_one
from plotroom.games.invasion.doctrine import raiding
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard, Roll, Throw
from plotroom.games.invasion.kinds import Alert, Cover, Order
from plotroom.games.invasion.legality import is_foe, may_assault, may_confront
from plotroom.games.invasion.options import Commandos
from plotroom.games.invasion.questions.aiming import WhomToRaid
from plotroom.games.invasion.questions.sides import WhoConfronts
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.resolution import resolve
from plotroom.games.invasion.targets import concealed_on
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

_NO_PURSUIT = -99


def begin_raid(table: Table, battle: Battle, unit: Unit) -> None:
    enemy, pick = battle.enemy(unit.side), raiding.quarry(battle, unit)
    if pick == NOBODY:
        return
    question = WhomToRaid(unit.number)
    if table.asking(unit.side, question):
        if enemy.fronts[unit.facing].concealed:
            table.offer(concealed_on(unit.facing))
        for target in enemy.units:
            if may_assault(battle, unit, target):
                table.offer(target.number)
    pick = table.choose(unit.side, question, pick)
    if pick < 0:
        pick = reveal_one(table, battle, enemy, unit.facing, Cover.CONCEALED)
    # Commandos who turn on their pursuers have lost all surprise.
    unit.quarry, unit.raid_round = pick, _late_round(battle) if unit.is_evading else 1
    unit.is_evading = unit.is_found_out = False
    report(table, unit, News.RAIDS, pick)


def _late_round(battle: Battle) -> int:
    return len(battle.rules.commandos.raid)


def confront(table: Table, battle: Battle, enemy: Force, unit: Unit) -> None:
    """Bungled work is met by a unit of the enemy's choice, if it likes."""
    question = WhoConfronts(unit.number)
    if table.asking(enemy.side, question):
        table.offer(NOBODY)
        for other in enemy.units:
            if may_confront(other, unit):
                table.offer(other.number)
    pick = table.choose(enemy.side, question, raiding.challenger(enemy, unit))
    if pick != NOBODY:
        reveal(table, battle, battle.unit(pick))
        battle.unit(pick).is_responding = True
        unit.quarry, unit.raid_round, unit.is_found_out = pick, _late_round(battle), True
        report(table, battle.unit(pick), News.CONFRONTS, unit.number)


def fight_raid(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    """One round of a raid. Those who are roused in it join from the next."""
    enemy, quarry, round = battle.enemy(force.side), battle.unit(unit.quarry), unit.raid_round
    is_raided = is_foe(unit, quarry) and not unit.is_found_out
    if quarry.is_ready and is_foe(unit, quarry) and not quarry.is_responding:
        _rouse(table, battle, quarry, round)
    if _pursuit(enemy, unit) > _NO_PURSUIT:
        unit.is_engaged = True
        for other in enemy.units:
            other.is_engaged = is_foe(unit, other)
        multipliers = battle.rules.commandos.raid
        resolve(table, battle, force, unit.facing, multipliers[min(round, len(multipliers)) - 1])
    if not unit.is_ready:
        return
    if is_raided and not quarry.boxes:
        unit.deeds |= 1 << Order.RAID.value
        report(table, unit, News.SUCCEEDS, Order.RAID.value)
    if round > 1:
        _call_responders(table, battle, enemy, unit)
    unit.raid_round += 1
    if _pursuit(enemy, unit) == _NO_PURSUIT:
        _break_off(table, unit, False)
        return
    is_running = agrees(table, unit, Query.DISENGAGE, raiding.disengages(battle, unit))
    if is_running and _outruns(table, enemy, unit):
        _break_off(table, unit, True)


def _rouse(table: Table, battle: Battle, unit: Unit, round: int) -> None:
    if activates(table, battle, unit, Hazard.RESPONSE, round):
        reveal(table, battle, unit)
        unit.is_responding = True
        unit.alert = Alert.ACTIVATING if unit.alert == Alert.INACTIVE else unit.alert
        report(table, unit, News.RESPONDS, 0)


def responders(rules: Commandos, roll: int, round: int) -> int:
    """How many more units may try to respond."""
    return roll // rules.first_responders if round == 2 else roll


def _call_responders(table: Table, battle: Battle, enemy: Force, raider: Unit) -> None:
    rules = battle.rules.commandos
    roll = table.roll(enemy.side, Roll(raider.number, Throw.RESPONDERS), 1, rules.responders_die)
    left = responders(rules, roll, raider.raid_round)
    for unit in enemy.units:
        is_free = unit.is_ready and not (unit.is_on_mission or is_foe(raider, unit))
        is_called = left > 0 and is_free and unit.is_troops and unit.facing == raider.facing
        if is_called and agrees(table, unit, Query.RESPOND, raiding.responds(unit, raider)):
            left -= 1
            _rouse(table, battle, unit, raider.raid_round)


def _pursuit(enemy: Force, raider: Unit) -> int:
    """The best grade, with its leader's, among the raiders' opponents."""
    best = _NO_PURSUIT
    for other in enemy.units:
        if is_foe(raider, other):
            best = max(best, other.grade + other.leadership)
    return best


def _outruns(table: Table, enemy: Force, unit: Unit) -> bool:
    added = table.modifier("grade", unit.grade) + table.modifier("leader", unit.leadership)
    ours = table.roll(unit.side, Roll(unit.number, Throw.DISENGAGEMENT), 1, 10, added)
    added = table.modifier("grade and leader", _pursuit(enemy, unit))
    return ours > table.roll(enemy.side, Roll(enemy.side, Throw.PURSUIT), 1, 10, added)


def _break_off(table: Table, unit: Unit, is_pursued: bool) -> None:
    unit.raid_round, unit.is_evading = 0, is_pursued
    unit.quarry = unit.quarry if is_pursued else NOBODY
    report(table, unit, News.DISENGAGES, int(is_pursued))


def keep_away(table: Table, battle: Battle, unit: Unit) -> None:
    """Until the shuttles come, they must outrun their pursuers every round."""
    enemy = battle.enemy(unit.side)
    if _pursuit(enemy, unit) == _NO_PURSUIT:
        _break_off(table, unit, False)
    elif not _outruns(table, enemy, unit):
        unit.raid_round, unit.is_evading = _late_round(battle), False
        report(table, unit, News.CAUGHT, 0)
