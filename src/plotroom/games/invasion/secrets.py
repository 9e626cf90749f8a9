"""A guess at what a side cannot see: the enemy's funds, and its units under cover.

The guess knows the enemy's order of battle, as anyone does who has read the scenario, but not where
those units are, nor in what state.
"""

from random import Random

from plotroom.games.invasion.damage import mark
from plotroom.games.invasion.geography import facing_of, middle_of, put
from plotroom.games.invasion.kinds import Cover, Kind, Status
from plotroom.games.invasion.muster import survey, take_stock
from plotroom.games.invasion.records import FACINGS, Battle, Unit
from plotroom.games.invasion.set_up import as_on_paper
from plotroom.kernel.records import NOBODY


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    enemy, chart = battle.enemy(side), battle.rules.map
    enemy.funds = enemy.nation.funds
    concealed = [0] * FACINGS
    covered = []
    for index, unit in enumerate(enemy.units):
        if not unit.is_open:
            concealed[unit.facing] += unit.cover == Cover.CONCEALED
            enemy.units[index] = _as_last_seen(battle, unit, luck)
            covered.append(enemy.units[index])
    luck.shuffle(covered)
    # Those known to be on a facing fill its count first, so that there are always enough.
    covered.sort(key=lambda unit: (unit.seen_place == NOBODY, unit.status == Status.PLANNED))
    for unit in covered:
        is_unbuilt_at_home = unit.status == Status.PLANNED and unit.papers.is_shipped
        if unit.kind == Kind.SILOS or is_unbuilt_at_home:
            continue
        is_known = unit.seen_place != NOBODY
        facings = [facing_of(chart, unit.seen_place)] if is_known else range(FACINGS)
        if short := [facing for facing in facings if concealed[facing]]:
            facing = luck.choice(short)
            concealed[facing] -= 1
            put(chart, unit, unit.seen_place if is_known else middle_of(chart, facing))
            unit.cover = Cover.CONCEALED
            unit.status = Status.READY if unit.status == Status.PLANNED else unit.status
    survey(battle)


def _as_last_seen(battle: Battle, truth: Unit, luck: Random) -> Unit:
    """Hidden. A unit under cover cannot move, so one that was ever seen is still there."""
    rules = battle.rules
    unit = as_on_paper(rules, truth.papers, truth.number, truth.side, truth.group)
    unit.cover, unit.seen_place, unit.seen_boxes = Cover.HIDDEN, truth.seen_place, truth.seen_boxes
    if unit.seen_place == NOBODY:
        put(rules.map, unit, middle_of(rules.map, luck.randrange(FACINGS)))
    else:
        put(rules.map, unit, unit.seen_place)
        unit.status = Status.READY
    mark(unit, unit.boxes - unit.seen_boxes, False)
    for index in unit.design.ranked[:1]:
        unit.is_lost[index] = False  # or it would be a wreck
    take_stock(rules, unit)
    return unit
