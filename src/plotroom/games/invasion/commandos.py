"""The missions phase: what commandos set out to do, and how they get away with it."""

from plotroom.games.invasion.activation import roll_activations
from plotroom.games.invasion.checks import passes
from plotroom.games.invasion.cover import reveal, reveal_one
from plotroom.games.invasion.doctrine import raiding
from plotroom.games.invasion.events.reports import News, Report, report
from plotroom.games.invasion.events.throws import Hazard, Roll, Throw
from plotroom.games.invasion.events.world import Casualties
from plotroom.games.invasion.fronts import survey_force
from plotroom.games.invasion.geography import middle_of, put
from plotroom.games.invasion.kinds import Cover, Order
from plotroom.games.invasion.legality import has_work, refuge
from plotroom.games.invasion.people import harm_people
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.raids import begin_raid, confront, fight_raid, keep_away
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def run_missions(table: Table, battle: Battle) -> None:
    for force in battle.by_initiative:
        for unit in force.units:
            if unit.order == Order.RAID and not unit.raid_round:
                begin_raid(table, battle, unit)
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
        keep_away(table, battle, unit)
    elif unit.order.value > Order.OBSERVE.value:
        _attempt(table, battle, force, unit)
    if unit.raid_round:
        fight_raid(table, battle, force, unit)


def _attempt(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    enemy, order = battle.enemy(force.side), unit.order
    if not has_work(battle, force, unit.facing, order):
        report(table, unit, News.FINDS_NOBODY, 0)
        return
    added = table.modifier("grade", -unit.grade) + table.modifier("leader", -unit.leadership)
    if not passes(table, unit, Hazard.MISSION, 10, battle.rules.commandos.success, added):
        report(table, unit, News.FAILS, 0)
        confront(table, battle, enemy, unit)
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
        _sabotage(table, battle, unit)


def _sabotage(table: Table, battle: Battle, unit: Unit) -> None:
    """The damage falls on the facing's industry, and what is left over on its people."""
    facing, die = battle.world.facings[unit.facing], battle.rules.commandos.sabotage_die
    points = max(0, table.roll(unit.side, Roll(unit.number, Throw.SABOTAGE), unit.companies, die))
    wrecked = min(points, facing.industry)
    facing.industry -= wrecked
    if wrecked:
        table.tell(Casualties(unit.facing, float(wrecked), 0, wrecked, facing.people))
    harm_people(table, battle, unit, facing, float(points - wrecked), False)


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
        reveal_one(table, battle, enemy, facing, Cover.HIDDEN)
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
