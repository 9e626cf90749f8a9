"""Taint and craters, their repair, and how many people the planet can hold."""

import math

from plotroom.games.invasion.doctrine import budget
from plotroom.games.invasion.events.throws import TaintRoll
from plotroom.games.invasion.events.world import Change, OnWorld, Restored
from plotroom.games.invasion.kinds import DEFENDER, FACINGS, Quantity
from plotroom.games.invasion.options import WORST_TAINT, Taint
from plotroom.games.invasion.people import lose_people
from plotroom.games.invasion.questions.sides import how_many_on
from plotroom.games.invasion.records import Battle, Force
from plotroom.kernel.table import Table


def people_a_crater(rules: Taint) -> int:
    return rules.people_a_crater if rules.robust else 1


def craters(battle: Battle) -> int:
    return battle.world.scars // people_a_crater(battle.rules.taint)


def population_cap(battle: Battle) -> int:
    rules = battle.rules.taint
    livable = rules.caps[max(battle.world.taint, battle.setting.environment)]
    return min(livable, max(rules.least_cap, rules.caps[0] - craters(battle)))


def roll_for_taint(table: Table, battle: Battle) -> None:
    rules, world = battle.rules.taint, battle.world
    damage, world.fallout = world.fallout, 0
    chance, levels = damage // rules.points_a_percent, 0
    if rules.many_levels:
        levels, chance = chance // 100, chance % 100
    if chance:
        levels += table.roll(DEFENDER, TaintRoll(damage, min(chance, 100)), 1, 100) <= chance
    if levels and world.taint < WORST_TAINT:
        world.taint = min(WORST_TAINT, world.taint + levels)
        world.rebuilt = min(world.rebuilt, world.people, rules.caps[world.taint])
        table.tell(OnWorld(Change.TAINTED, world.taint))


def undo_taint(table: Table, battle: Battle, force: Force) -> None:
    """Industry and stations rebuild the planet, up to the cap of the next level of taint."""
    rules, world = battle.rules.taint, battle.world
    capacity = force.nation.stations
    for facing in world.facings:
        if battle.is_held(facing.number, force.side):
            capacity += facing.people + facing.industry
    needed = max(1, rules.caps[world.taint - 1] - world.rebuilt) if world.taint else craters(battle)
    most = min(capacity, needed)
    funds = max(0.0, force.funds)
    if rules.repair_cost * most > funds:
        most = int(funds / rules.repair_cost)
    if most <= 0:
        return
    wanted = budget.restoration(battle, force, most)
    points = how_many_on(table, force.side, 0, Quantity.RESTORATION, most, wanted)
    if not points:
        return
    force.funds -= points * rules.repair_cost
    world.scars = max(0, world.scars - points * people_a_crater(rules))
    world.rebuilt = min(world.rebuilt + points, rules.caps[0])
    table.tell(Restored(force.side, points, needed - points))
    if world.taint and world.rebuilt >= rules.caps[world.taint - 1]:
        world.taint -= 1
        table.tell(OnWorld(Change.CLEANSED, world.taint))


def settle_people(table: Table, battle: Battle) -> None:
    """Those over the cap die off, from the fullest facings. Colonists come while there is room."""
    world = battle.world
    excess = world.people - population_cap(battle)
    dead = math.ceil(max(0, excess) * battle.rules.taint.die_off / 100)
    for _ in range(dead):
        fullest = world.facings[0]
        for facing in world.facings:
            if facing.people > fullest.people:
                fullest = facing
        lose_people(battle, fullest, 1)
    if dead:
        table.tell(OnWorld(Change.DIE_OFF, dead))
    before = world.people
    for force in battle.forces:
        for arrival in range(force.nation.colonists):
            facing = world.facings[arrival % FACINGS]
            has_room = world.people < before - excess
            has_room = has_room and facing.people < battle.rules.people.most_on_a_facing
            if has_room and not dead and battle.is_held(facing.number, force.side):
                facing.people += 1
                world.people += 1
    if world.people > before:
        table.tell(OnWorld(Change.COLONISTS, world.people - before))
    for facing in world.facings:
        facing.harm = 0.0
