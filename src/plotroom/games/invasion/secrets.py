"""A guess at what a side cannot see: the enemy's funds, and its units under cover.

A unit under cover cannot move, so one that was ever seen is still there. The rest are scattered at
random if the scenario says that the forces are known. Otherwise the guess has none of them, but
only a stand-in for each that is counted as concealed.
"""

from random import Random

from plotroom.games.invasion.damage import mark
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.geography import middle_of, put
from plotroom.games.invasion.kinds import (
    AVERAGE,
    FACINGS,
    NO_LEADER,
    Cover,
    Form,
    Kind,
    Readiness,
    Status,
)
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.sheets import as_on_paper, update_totals
from plotroom.kernel.records import NOBODY


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    enemy, is_known = battle.enemy(side), battle.setting.are_forces_known
    enemy.funds = enemy.nation.funds * is_known
    concealed = [front.concealed for front in enemy.fronts]
    seen, unseen = [], []
    for index, truth in enumerate(enemy.units):
        if truth.is_open:
            continue
        unit = as_on_paper(battle.rules, truth.papers, truth.number, truth.side, truth.group)
        enemy.units[index], unit.cover = unit, Cover.HIDDEN
        if truth.seen_place == NOBODY:
            unseen.append(unit)
        else:
            seen.append(_as_last_seen(battle, unit, truth))
    # Those known to be on a facing fill its count first, so that there are always enough.
    for unit in luck.sample(seen, len(seen)):
        if concealed[unit.facing] and unit.kind != Kind.SILOS:
            concealed[unit.facing] -= 1
            unit.cover = Cover.CONCEALED
    guessed = _likeliest_first(unseen, luck) if is_known else _stand_ins(battle, unseen)
    _scatter(battle, guessed, concealed, luck)
    survey(battle)


def _as_last_seen(battle: Battle, unit: Unit, truth: Unit) -> Unit:
    unit.seen_place, unit.seen_boxes, unit.status = truth.seen_place, truth.seen_boxes, Status.READY
    put(battle.rules.map, unit, unit.seen_place)
    mark(unit, unit.boxes - unit.seen_boxes, False)
    for index in unit.design.ranked[:1]:
        unit.is_lost[index] = False  # or it would be a wreck
    update_totals(battle.rules, unit)
    return unit


def _stand_ins(battle: Battle, units: list[Unit]) -> list[Unit]:
    """They are off the map, until they are needed."""
    for unit in units:
        unit.form, unit.kind, unit.status = Form.STAND_IN, Kind.REGIMENT, Status.GONE
        unit.grade, unit.leader = AVERAGE, NO_LEADER
        unit.readiness, unit.is_reserve = Readiness.NORMAL, False
        update_totals(battle.rules, unit)
    return units


def _likeliest_first(units: list[Unit], luck: Random) -> list[Unit]:
    """To be concealed."""

    def doubt(unit: Unit) -> tuple[bool, bool]:
        return unit.kind == Kind.SILOS, unit.status == Status.PLANNED

    return sorted(luck.sample(units, len(units)), key=doubt)


def _scatter(battle: Battle, units: list[Unit], concealed: list[int], luck: Random) -> None:
    """The first few make up each facing's count of concealed units."""
    chart = battle.rules.map
    wanting = [facing for facing, count in enumerate(concealed) for _ in range(count)]
    prizes = list(filter(battle.is_prize, range(FACINGS)))
    for unit in units:
        if wanting:
            put(chart, unit, middle_of(chart, wanting.pop()))
            unit.cover = Cover.CONCEALED
            unit.status = unit.status if unit.is_present else Status.READY
        elif unit.form != Form.STAND_IN:
            put(chart, unit, middle_of(chart, luck.choice(unit.papers.sites or prizes)))
