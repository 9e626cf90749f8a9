"""The missions phase: raids and the other five missions, breaking off, and getting away."""

from plotroom.games.invasion import raiding
from plotroom.games.invasion.activation import activates, roll_activations
from plotroom.games.invasion.cover import give_up_one, reveal
from plotroom.games.invasion.events import (
    Casualties,
    Hazard,
    News,
    Query,
    Report,
    Roll,
    Throw,
    WhoConfronts,
    WhomToRaid,
)
from plotroom.games.invasion.geography import concealed_on, middle_of, put
from plotroom.games.invasion.kinds import Alert, Cover, Order
from plotroom.games.invasion.legality import has_work, is_foe, may_assault, refuge
from plotroom.games.invasion.muster import survey_force
from plotroom.games.invasion.options import Commandos
from plotroom.games.invasion.people import harm_people
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.resolution import resolve
from plotroom.games.invasion.throws import agrees, passes, report
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

_NO_PURSUIT = -99


def run_missions(table: Table, battle: Battle) -> None:
    for force in battle.by_initiative:
        for unit in force.units:
            if unit.order == Order.RAID and not unit.raid_round:
                _pick_quarry(table, battle, unit)
    for force in battle.by_initiative:
        roll_activations(table, battle, force)
    for force in battle.by_initiative:
        for unit in force.units:
            if unit.is_ready and unit.design.is_commando:
                _run_mission(table, battle, force, unit)


def _run_mission(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    if unit.order == Order.ESCAPE:
        _escape(table, battle, force, unit)
    if unit.is_evading:
        _keep_away(table, battle, unit)
    elif unit.order.value > Order.OBSERVE.value:
        _attempt(table, battle, force, unit)
    if unit.raid_round:
        _fight(table, battle, force, unit)


def _pick_quarry(table: Table, battle: Battle, unit: Unit) -> None:
    enemy, is_asking = battle.enemy(unit.side), table.asking(unit.side)
    pick, best = NOBODY, 0.0
    if enemy.fronts[unit.facing].concealed:
        pick = concealed_on(unit.facing)
        if is_asking:
            table.offer(pick)
    for target in enemy.units:
        if may_assault(battle, unit, target):
            if is_asking:
                table.offer(target.number)
            if pick < 0 or raiding.prize(unit, target) > best:
                pick, best = target.number, raiding.prize(unit, target)
    if pick == NOBODY:
        return
    pick = table.choose(unit.side, WhomToRaid(unit.number), pick)
    if pick < 0:
        pick = give_up_one(table, battle, enemy, unit.facing, Cover.CONCEALED)
    # Commandos who turn on their pursuers have lost all surprise.
    unit.quarry, unit.raid_round = pick, _late_round(battle) if unit.is_evading else 1
    unit.is_evading = unit.is_found_out = False
    report(table, unit, News.RAIDS, pick)


def _late_round(battle: Battle) -> int:
    return len(battle.rules.commandos.raid)


def _attempt(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    enemy, order = battle.enemy(force.side), unit.order
    if not has_work(battle, force, unit.facing, order):
        report(table, unit, News.FINDS_NOBODY, 0)
        return
    added = table.modifier("grade", -unit.grade) + table.modifier("leader", -unit.leadership)
    if not passes(table, unit, Hazard.MISSION, 10, battle.rules.commandos.success, added):
        report(table, unit, News.FAILS, 0)
        _confront(table, battle, enemy, unit)
        return
    unit.deeds |= 1 << order.value
    report(table, unit, News.SUCCEEDS, order.value)
    if order == Order.INTELLIGENCE:
        unit.spied_on = unit.facing
    elif order == Order.ASSIST:
        force.fronts[unit.facing].is_assisted = True
    elif order == Order.LOGISTICS:
        enemy.fronts[unit.facing].is_cut = True
    else:
        facing = battle.world.facings[unit.facing]
        purpose, die = Roll(unit.number, Throw.SABOTAGE), battle.rules.commandos.sabotage_die
        points = max(0, table.roll(unit.side, purpose, unit.companies, die))
        wrecked = min(points, facing.industry)
        facing.industry -= wrecked
        if wrecked:
            table.tell(Casualties(unit.facing, float(wrecked), 0, wrecked, facing.people))
        harm_people(table, battle, unit, facing, float(points - wrecked), False)


def _confront(table: Table, battle: Battle, enemy: Force, unit: Unit) -> None:
    """Bungled work is met by a unit of the enemy's choice, if it likes."""
    pick, is_asking = NOBODY, table.asking(enemy.side)
    if is_asking:
        table.offer(NOBODY)
    for other in enemy.units:
        can_fight = other.is_ready and other.can_hold_ground and not other.is_on_mission
        if can_fight and other.stands_on(unit.facing):
            if is_asking:
                table.offer(other.number)
            if other.cfp > (unit.cfp / 2 if pick == NOBODY else battle.unit(pick).cfp):
                pick = other.number
    pick = table.choose(enemy.side, WhoConfronts(unit.number), pick)
    if pick != NOBODY:
        reveal(table, battle, battle.unit(pick))
        battle.unit(pick).is_responding = True
        unit.quarry, unit.raid_round, unit.is_found_out = pick, _late_round(battle), True
        report(table, battle.unit(pick), News.CONFRONTS, unit.number)


def _fight(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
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


def _pursuit(enemy: Force, raider: Unit) -> int:
    """The best grade, with its leader's, among the raiders' opponents."""
    best = _NO_PURSUIT
    for other in enemy.units:
        if is_foe(raider, other):
            best = max(best, other.grade + other.leadership)
    return best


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
        if is_called and agrees(table, unit, Query.RESPOND, unit.is_open or unit.cfp > raider.cfp):
            left -= 1
            _rouse(table, battle, unit, raider.raid_round)


def _outruns(table: Table, enemy: Force, unit: Unit) -> bool:
    added = table.modifier("grade", unit.grade) + table.modifier("leader", unit.leadership)
    ours = table.roll(unit.side, Roll(unit.number, Throw.DISENGAGEMENT), 1, 10, added)
    added = table.modifier("grade and leader", _pursuit(enemy, unit))
    return ours > table.roll(enemy.side, Roll(enemy.side, Throw.PURSUIT), 1, 10, added)


def _break_off(table: Table, unit: Unit, is_pursued: bool) -> None:
    unit.raid_round, unit.is_evading = 0, is_pursued
    unit.quarry = unit.quarry if is_pursued else NOBODY
    report(table, unit, News.DISENGAGES, int(is_pursued))


def _keep_away(table: Table, battle: Battle, unit: Unit) -> None:
    """Until the shuttles come, they must outrun their pursuers every round."""
    enemy = battle.enemy(unit.side)
    if _pursuit(enemy, unit) == _NO_PURSUIT:
        _break_off(table, unit, False)
    elif not _outruns(table, enemy, unit):
        unit.raid_round, unit.is_evading = _late_round(battle), False
        report(table, unit, News.CAUGHT, 0)


def _escape(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    facing, needs = refuge(force, unit), battle.rules.commandos.escape
    if facing == NOBODY:
        return
    if passes(table, unit, Hazard.ESCAPE, 10, needs, table.modifier("grade", -unit.grade)):
        put(battle.rules.map, unit, middle_of(battle.rules.map, facing))
        report(table, unit, News.REACHES, unit.place)
        get_away(table, battle, force, unit)


def get_away(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    """Their deeds now count, and what they learned is told."""
    survey_force(battle, force)
    facing = unit.spied_on
    force.deeds |= unit.deeds
    unit.deeds, unit.is_evading, unit.quarry, unit.spied_on = 0, False, NOBODY, NOBODY
    if facing == NOBODY:
        return
    if agrees(table, unit, Query.TAKE_PRISONERS, raiding.takes_prisoners(battle)):
        force.prisoners += 1
        percent = force.prisoners * battle.rules.commandos.prisoner_percent
        report(table, unit, News.PRISONERS, percent)
    else:
        roll = table.roll(unit.side, Roll(unit.number, Throw.INTELLIGENCE), 1, 10)
        _learn(table, battle, battle.enemy(unit.side), facing, roll)


def _learn(table: Table, battle: Battle, enemy: Force, facing: int, roll: int) -> None:
    up_to = battle.rules.commandos.intelligence
    if up_to.sheet < roll <= up_to.hidden:
        give_up_one(table, battle, enemy, facing, Cover.HIDDEN)
        return
    for unit in enemy.units:
        if unit.is_open or not unit.stands_on(facing):
            continue
        if roll > up_to.hidden:
            reveal(table, battle, unit)
        elif roll > up_to.names:
            unit.seen_place, unit.seen_boxes = unit.place, unit.boxes
            table.tell(Report(unit.number, News.IDENTIFIED, unit.place))
            table.tell(Report(unit.number, News.SHEET_SEEN, unit.boxes))
            return
        elif unit.cover == Cover.CONCEALED:
            unit.seen_place = unit.place
            table.tell(Report(unit.number, News.IDENTIFIED, unit.place))
