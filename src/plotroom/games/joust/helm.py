"""How a strike group picks its thrust: by a course that is plotted for it, or by hand."""

import math

from plotroom.games.joust.courses import HORIZON, NO_PLAN, Aim, aim_of, course_of, plan_of
from plotroom.games.joust.doctrine import flights
from plotroom.games.joust.doctrine.plotting import coast, evade, is_home, needs_to_evade, plot
from plotroom.games.joust.events.flight import Split
from plotroom.games.joust.geometry import ZERO, Vector
from plotroom.games.joust.groups import form_group, rebuild_rosters
from plotroom.games.joust.legality import may_split
from plotroom.games.joust.questions import HowManySplit, ThrustAcross, ThrustAlong, WhichCourse
from plotroom.games.joust.records import Battle, Unit
from plotroom.kernel.table import Table


def pick_thrust(table: Table, battle: Battle, group: Unit) -> Vector:
    most = battle.thrust_of(group.side)
    while most:
        question = WhichCourse(group.number, most)
        if table.asking(group.side, question):
            offer_courses(table, battle, group)
        advice = flights.course(battle, group)
        course = table.choose(group.side, question, advice)
        if aim_of(course) == Aim.THRUST:
            return thrust_by_hand(table, group, most, plan_of(advice).thrust)
        if aim_of(course) != Aim.SPLIT:
            return plan_of(course).thrust
        split(table, battle, group)
    return ZERO


def offer_courses(table: Table, battle: Battle, group: Unit) -> None:
    enemy = battle.enemy_of(group.side)
    if group.armed:
        for number in enemy.ships:
            for aim in (Aim.STRIKE, Aim.INTERCEPT, Aim.MATCH):
                offer_meeting(table, battle, group, number, aim)
        for number in enemy.groups:
            for aim in (Aim.INTERCEPT, Aim.MATCH):
                offer_meeting(table, battle, group, number, aim)
    for number in battle.fleet(group.side).ships:
        if is_home(group, battle.units[number]):
            offer_meeting(table, battle, group, number, Aim.HOME)
    table.offer(coast(battle, group))
    if needs_to_evade(battle, group):
        table.offer(evade(battle, group))
    table.offer(course_of(Aim.THRUST, 0, NO_PLAN))
    if may_split(battle, group):
        table.offer(course_of(Aim.SPLIT, 0, NO_PLAN))


def offer_meeting(table: Table, battle: Battle, group: Unit, target: int, aim: Aim) -> None:
    plan = plot(battle, group, group.armed, battle.units[target], aim, HORIZON)
    if plan.turns:
        table.offer(course_of(aim, target, plan))


def thrust_by_hand(table: Table, group: Unit, most: int, advice: Vector) -> Vector:
    x = table.measure(group.side, ThrustAcross(group.number), -most, most, advice.x)
    left = thrust_left(most, x)
    if left == 0:
        return Vector(x, 0)
    y = min(max(advice.y, -left), left)
    return Vector(x, table.measure(group.side, ThrustAlong(group.number), -left, left, y))


def thrust_left(most: int, x: int) -> int:
    return int(math.sqrt(most * most - x * x))


def split(table: Table, battle: Battle, group: Unit) -> None:
    question, advice = HowManySplit(group.number), flights.split_size(group)
    count = table.measure(group.side, question, 1, group.fighters - 1, advice)
    table.tell(Split(group.number, form_group(battle, group, count, group.armed > 0), count))
    rebuild_rosters(battle, battle.fleet(group.side))
