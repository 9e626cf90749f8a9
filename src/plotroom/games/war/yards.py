"""Building squadrons. A government pays each quarter, and sends for each when it should be done."""

import math

from plotroom.formats.starports import Starport
from plotroom.games.war.allegiance import is_working, off_map_income, throne_of
from plotroom.games.war.doctrine.building import can_keep_up, class_in_turn, savings, spending
from plotroom.games.war.events.government import Abandons, Completes, LaysDown, Recommissions
from plotroom.games.war.letters import Commission, Toll
from plotroom.games.war.mothballs import find_reserve
from plotroom.games.war.muster import (
    enrol,
    is_at,
    raise_fleet,
    report,
    report_garrison,
    update_totals,
)
from plotroom.games.war.options import QUARTER, Yards
from plotroom.games.war.post import news_lag, send_news
from plotroom.games.war.records import MIX, Design, Faction, Slip, War
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def build_weeks(rules: Yards, price: int, capacity: float) -> int:
    weeks = min(rules.most_weeks, rules.weeks + rules.weeks_per_point * price)
    return weeks if capacity >= price else math.ceil(weeks * price / capacity)


def is_off_map_entry(war: War, faction: Faction, world: int) -> bool:
    """Yards beyond the map's edge deliver to its first capital."""
    return world == throne_of(war, faction) and off_map_income(war, faction) > 0


def capacity_of(war: War, faction: Faction, world: int) -> float:
    off_map = off_map_income(war, faction) if is_off_map_entry(war, faction, world) else 0.0
    return war.wealth[world].yard + war.rules.yards.off_map_years * off_map


def tech_level_at(war: War, faction: Faction, world: int) -> int:
    own = war.systems[world].tech_level
    return max(own, faction.charter.tech_level) if is_off_map_entry(war, faction, world) else own


def can_build(war: War, faction: Faction, world: int, design: Design) -> bool:
    rules = war.rules.yards
    if rules.slowest * capacity_of(war, faction, world) < design.price:
        return False
    if is_off_map_entry(war, faction, world):
        return True
    step = min(war.systems[world].tech_level - rules.least_tech_level, len(rules.jump_limits) - 1)
    has_drives = war.systems[world].starport == Starport.A
    return design.jump <= (rules.jump_limits[step] if has_drives else 0)


def instalment(war: War, slip: Slip) -> float:
    share = 1.0 if slip.reserve == NOBODY else war.rules.mothballs.price_percent / 100
    cost = share * war.designs[slip.design].price
    return cost * min(QUARTER, slip.weeks - slip.worked) / slip.weeks


def work_slips(table: Table, war: War, faction: Faction) -> float:
    """A quarter's work on each slip that can be paid for. Return what it cost."""
    spent = 0.0
    for slip in faction.slips:
        if slip.world == NOBODY:
            continue
        if faction.holders[slip.world] != faction.side:
            table.tell(Abandons(slip.design, slip.world), to=faction.side)
            clear(slip)
            continue
        cost = instalment(war, slip)
        if is_working(war, faction, slip.world) and savings(war, faction) >= cost:
            spent += cost
            faction.treasury -= cost
            slip.worked += QUARTER
            if slip.worked >= slip.weeks:
                complete(table, war, faction, slip)
    return spent


def clear(slip: Slip) -> None:
    slip.world = slip.design = slip.reserve = NOBODY
    slip.weeks = slip.worked = 0


def take_over_slips(faction: Faction, heir: Faction) -> None:
    place = 0
    for slip in faction.slips:
        while place < len(heir.slips) and heir.slips[place].world != NOBODY:
            place += 1
        if place < len(heir.slips):
            free = heir.slips[place]
            free.world, free.design, free.reserve = slip.world, slip.design, slip.reserve
            free.weeks, free.worked = slip.weeks, slip.worked
        clear(slip)


def complete(table: Table, war: War, faction: Faction, slip: Slip) -> None:
    table.tell(Completes(slip.design, slip.world), to=faction.side)
    faction.navy += war.designs[slip.design].price
    tech_level = tech_level_at(war, faction, slip.world)
    if slip.reserve != NOBODY:
        tech_level = faction.charter.reserves[slip.reserve].tech_level
    order = Commission(war.clock.round, slip.world, slip.design, tech_level)
    war.post.add(order.week + news_lag(war, faction, slip.world), faction.side, order)
    clear(slip)


def commission(war: War, side: int, order: Commission) -> None:
    """A starship joins a fleet that is there, or begins one. Any other joins the garrison."""
    world, design = war.worlds[order.world], war.designs[order.design]
    if world.holder != side or war.spare_squadron == NOBODY:
        send_news(war, side, order.world, Toll(order.week, order.world, NOBODY, 0, design.price, 0))
        return
    war.built[order.design] += 1
    number = fleet_for(war, side, order.world) if design.jump else NOBODY
    if number == NOBODY:
        world.garrison = enrol(war, world.garrison, order.design, order.tech_level, 0)
        report_garrison(war, order.world)
    else:
        fleet = war.fleets[number]
        fleet.first = enrol(war, fleet.first, order.design, order.tech_level, 0)
        update_totals(war, fleet)
        report(war, fleet)


def fleet_for(war: War, side: int, world: int) -> int:
    for fleet in chain(war.fleets, war.worlds[world].fleets):
        if fleet.side == side and is_at(fleet, world):
            return fleet.number
    return raise_fleet(war, side, world)


def lay_keels(table: Table, war: War, faction: Faction, upkeep: float) -> None:
    """As many as it can pay for while they are built, and keep up once they are.
    Mothballed squadrons come first."""
    budget = spending(war, faction, upkeep)
    navy = float(faction.navy)
    for slip in faction.slips:
        if slip.world != NOBODY:
            budget -= instalment(war, slip)
            navy += war.designs[slip.design].price
    for slip in faction.slips:
        if slip.world != NOBODY:
            continue
        if budget <= 0 or not (find_reserve(war, faction, slip) or find_work(war, faction, slip)):
            return
        budget -= instalment(war, slip)
        navy += war.designs[slip.design].price
        if budget < 0 or not can_keep_up(war, faction, navy):
            clear(slip)
            return
        if slip.reserve == NOBODY:
            faction.keels += 1
            table.tell(LaysDown(slip.design, slip.world, slip.weeks), to=faction.side)
        else:
            faction.mothballed[slip.reserve] -= 1
            table.tell(Recommissions(slip.design, slip.world, slip.weeks), to=faction.side)


def find_work(war: War, faction: Faction, slip: Slip) -> bool:
    """The class that is ordered. Of a mix, the next in its turn, or failing that any other."""
    if faction.building != MIX:
        return faction.building != NOBODY and find_yard(war, faction, slip, faction.building)
    for skipped in range(len(faction.charter.mix)):
        design = class_in_turn(faction, skipped)
        is_new = not skipped or design != class_in_turn(faction, skipped - 1)
        if is_new and find_yard(war, faction, slip, design):
            return True
    return False


def find_yard(war: War, faction: Faction, slip: Slip, number: int) -> bool:
    design = war.designs[number]
    for world in war.yards:
        is_able = faction.holders[world] == faction.side and can_build(war, faction, world, design)
        if not (is_able and is_working(war, faction, world)):
            continue
        in_work, capacity = 0, capacity_of(war, faction, world)
        for other in faction.slips:
            if other.world == world and other.reserve == NOBODY:
                in_work += war.designs[other.design].price
        if not in_work or in_work + design.price <= capacity:
            slip.world, slip.design = world, number
            slip.weeks = build_weeks(war.rules.yards, design.price, capacity)
            return True
    return False
