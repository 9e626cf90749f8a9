"""The movement phase: searches, moves, and who controls each facing."""

from plotroom.games.invasion.cover import search
from plotroom.games.invasion.events.fighting import Development, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.geography import put, rounds_to_goal
from plotroom.games.invasion.kinds import INVADER, Exposure, Order
from plotroom.games.invasion.people import meet_resistance
from plotroom.games.invasion.records import SLACK, Battle, Facing, Force, Unit
from plotroom.games.invasion.victory import is_conquered
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def finish_round(table: Table, battle: Battle) -> None:
    for force in battle.by_initiative:
        search(table, battle, force)
    for force in battle.forces:
        for unit in force.units:
            _move(table, battle, unit)
        _clear_round(battle, force)
    survey(battle)
    for facing in battle.world.facings:
        _take_control(table, battle, facing)
        is_guarded = battle.invader.fronts[facing.number].holders > 0
        facing.rounds_guarded = facing.rounds_guarded + 1 if is_guarded else 0
        # Whole points carry over, but the last PU must fall to one round's fire.
        facing.harm = float(int(facing.harm + SLACK)) if battle.world.people > 1 else 0.0
    battle.rounds_held = battle.rounds_held + 1 if is_conquered(battle) else 0


def _move(table: Table, battle: Battle, unit: Unit) -> None:
    if unit.order != Order.MOVE:
        unit.goal, unit.progress = NOBODY, 0
    elif unit.was_attacked:
        report(table, unit, News.PINNED, 0)
    else:
        unit.progress += 1
        if unit.progress >= rounds_to_goal(battle.rules.map, unit):
            put(battle.rules.map, unit, unit.goal)
            unit.goal, unit.progress, unit.has_shuttles = NOBODY, 0, False
            report(table, unit, News.REACHES, unit.place)


def _clear_round(battle: Battle, force: Force) -> None:
    raided = 0  # a bit for each facing
    for raider in battle.enemy(force.side).units:
        raided |= int(raider.quarry != NOBODY) << raider.facing
    for front in force.fronts:
        front.alarm += front.alarm > 0
        front.support, front.is_assisted, front.is_observed = 0, False, False
    for unit in force.units:
        unit.order, unit.craft, unit.exposure = Order.HOLD, 0, Exposure.UNTRIED
        unit.is_leader_spent = unit.has_spotted = unit.has_attacked = unit.was_attacked = False
        unit.is_responding = unit.is_responding and raided >> unit.facing & 1 > 0


def _take_control(table: Table, battle: Battle, facing: Facing) -> None:
    """A facing that is empty, or contested, stays with its last holder."""
    taker = battle.enemy(facing.holder)
    if not taker.fronts[facing.number].holders or battle.is_contested(facing.number):
        return
    facing.holder = taker.side
    battle.is_quiet = False
    table.tell(OnFacing(facing.number, taker.side, Development.TAKEN, 0))
    if taker.side == INVADER and facing.people:
        for unit in taker.units:
            if unit.is_ready and unit.stands_on(facing.number):
                meet_resistance(table, battle, unit)
