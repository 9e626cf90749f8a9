"""The landings phase: shuttles and sleds come down through the defenders' fire, or lift off."""

import math

from plotroom.games.invasion.activation import raise_alarm
from plotroom.games.invasion.checks import passes, successes
from plotroom.games.invasion.commandos import get_away
from plotroom.games.invasion.cover import reveal
from plotroom.games.invasion.damage import take_losses
from plotroom.games.invasion.doctrine import drops, hiding
from plotroom.games.invasion.events.fighting import Development, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard, Trial
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.geography import facing_of, put
from plotroom.games.invasion.kinds import FACINGS, Order, Quantity, Readiness, Status
from plotroom.games.invasion.options import Landing
from plotroom.games.invasion.orders import give_order
from plotroom.games.invasion.questions.sides import how_many_on
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def make_landings(table: Table, battle: Battle, force: Force) -> None:
    """Troops that have come down are given a second order."""
    facings = 0
    for unit in force.units:
        if unit.order == Order.EMBARK and not unit.has_shuttles:
            unit.has_shuttles, unit.craft = True, 0
            report(table, unit, News.CALLS_SHUTTLES, 0)
        if _is_flying(unit):
            facings |= 1 << _field_of(battle, unit)
            force.has_landed = force.has_landed or unit.order == Order.LAND
    for facing in range(FACINGS):
        if facings >> facing & 1:
            _fly_wave(table, battle, force, facing)
    for unit in force.units:
        if _is_flying(unit) and unit.is_ready:
            unit.order, unit.goal, unit.craft = Order.HOLD, NOBODY, 0
            give_order(table, battle, force, unit)


def _is_flying(unit: Unit) -> bool:
    return unit.craft > 0 and unit.order != Order.HOLD


def _field_of(battle: Battle, unit: Unit) -> int:
    return unit.facing if unit.order == Order.EMBARK else facing_of(battle.rules.map, unit.goal)


def _fly_wave(table: Table, battle: Battle, force: Force, facing: int) -> None:
    """Only the first landing on a facing raises the alarm, and only a force that has all been
    dropped can surprise."""
    enemy = battle.enemy(force.side)
    craft = arrivals = dropped = sledded = 0
    for unit in force.units:
        if _is_flying(unit) and _field_of(battle, unit) == facing:
            craft += unit.craft
            arrivals += unit.order != Order.EMBARK
            dropped += unit.order in (Order.DROP, Order.SLED)
            sledded += unit.order == Order.SLED
    is_first = arrivals > 0 and not (enemy.fronts[facing].alarm or force.fronts[facing].holders)
    is_by_facing = battle.rules.landing.surprise_by_facing
    is_surprise = is_first and (dropped == arrivals if is_by_facing else not force.has_landed)
    if sledded:
        craft += _launch_decoys(table, battle, force, facing)
    shots = _gather_flak(table, battle, enemy, facing, is_surprise)
    for unit in force.units:
        if _is_flying(unit) and _field_of(battle, unit) == facing:
            drawn = successes(
                table, battle.rules, unit, Trial.SHOTS_DRAWN, shots, unit.craft, craft
            )
            shots, craft = shots - drawn, craft - unit.craft
            _fly_through_fire(table, battle, force, unit, drawn)
    if is_first:
        raise_alarm(table, battle, enemy, facing, is_surprise, sledded == arrivals)
    survey(battle)


def _launch_decoys(table: Table, battle: Battle, force: Force, facing: int) -> int:
    each = battle.rules.landing.decoys
    most = min(force.decoys, force.idle_bays * each)
    wanted = drops.decoys(battle, force, facing, most)
    decoys = how_many_on(table, force.side, facing, Quantity.DECOYS, most, wanted)
    force.decoys -= decoys
    force.idle_bays -= math.ceil(decoys / each)
    if decoys:
        table.tell(OnFacing(facing, force.side, Development.DECOYS, decoys))
    return decoys


def _gather_flak(table: Table, battle: Battle, force: Force, facing: int, is_surprise: bool) -> int:
    shots = 0
    for unit in force.units:
        is_watching = not is_surprise or unit.readiness == Readiness.GENERAL_QUARTERS
        if not (unit.stands_on(facing) and unit.is_active and unit.flak and is_watching):
            continue
        if unit.is_open or agrees(table, unit, Query.FIRE_ON_CRAFT, hiding.ambushes(unit)):
            reveal(table, battle, unit)
            shots += unit.flak
            unit.ammunition = max(0, unit.ammunition - unit.guns)
    if shots:
        table.tell(OnFacing(facing, force.side, Development.FLAK, shots))
    return shots


def _fly_through_fire(table: Table, battle: Battle, force: Force, unit: Unit, shots: int) -> None:
    """A shuttle that is shot down takes its share of the unit's boxes with it."""
    rules, order, craft = battle.rules.landing, unit.order, unit.craft
    needs = rules.hit_dropping if order == Order.DROP else rules.hit_landing
    needs = rules.hit_sled if order == Order.SLED else needs
    downed = min(craft, successes(table, battle.rules, unit, Trial.CRAFT_DOWNED, shots, needs, 10))
    if downed:
        report(table, unit, News.LOSES_CRAFT, downed)
    if order != Order.EMBARK:
        put(battle.rules.map, unit, unit.goal)
        unit.status, unit.has_shuttles = Status.READY, order != Order.SLED
    if order == Order.SLED:
        take_losses(table, battle, unit, 0, _lost_with_sleds(table, battle, unit, downed))
    else:
        force.shuttles -= downed
        take_losses(table, battle, unit, math.ceil(unit.boxes * downed / craft), 0)
    if not unit.is_ready:
        return
    if order == Order.EMBARK:
        unit.status, unit.order, unit.goal = Status.ABOARD, Order.HOLD, NOBODY
        report(table, unit, News.LIFTS_OFF, 0)
        get_away(table, battle, force, unit)
    else:
        report(table, unit, News.LANDS, unit.place)


def _lost_with_sleds(table: Table, battle: Battle, unit: Unit, downed: int) -> int:
    """The sleds that were shot down are shared at random among the companies."""
    rules, lost = battle.rules.landing, 0
    for left in range(unit.companies, 0, -1):
        own = successes(table, battle.rules, unit, Trial.COMPANY_SLEDS, downed, 1, left)
        own = min(max(own, downed - (left - 1) * rules.sleds), rules.sleds)
        downed -= own
        if own:
            risk = sled_risk(rules, own, unit.design.is_commando)
            lost += passes(table, unit, Hazard.SLEDS_LOST, 100, risk, 0)
    return lost


def sled_risk(rules: Landing, downed: int, is_commando: bool) -> int:
    """The percentage chance of losing a company, so many of whose sleds are shot down."""
    if downed >= rules.sleds:
        return 100
    return min(100, downed * (rules.commando_sled_risk if is_commando else rules.sled_risk))
