"""The orders phase: initiative, then the loser's orders, then the winner's."""

from plotroom.games.invasion.cover import reveal, surface, take_cover
from plotroom.games.invasion.doctrine import attacks, fire_plan, hiding, troops
from plotroom.games.invasion.events.fighting import Initiative, Ordered, Stationed
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Roll, Throw
from plotroom.games.invasion.fronts import survey, survey_sky, survey_traffic
from plotroom.games.invasion.geography import (
    facing_of,
    may_move_to,
    middle_of,
    place_at,
    places,
    put,
)
from plotroom.games.invasion.kinds import (
    FACINGS,
    ORDERS,
    Alert,
    Cover,
    Kind,
    Order,
    Quantity,
    Station,
    Status,
)
from plotroom.games.invasion.leaders import command_bonus, commander
from plotroom.games.invasion.legality import may_order, shuttles_for
from plotroom.games.invasion.questions.commands import (
    WhichOrder,
    WhichPlace,
    WhichSite,
    WhichStation,
)
from plotroom.games.invasion.questions.units import Query, agrees, how_many
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import NO_NUMBER, Table
from plotroom.kernel.view import REFEREE


def give_orders(table: Table, battle: Battle) -> None:
    battle.is_quiet = True
    for force in battle.forces:
        _begin_round(table, battle, force)
    survey(battle)
    _roll_initiative(table, battle)
    for force in (battle.enemy(battle.initiative), battle.force(battle.initiative)):
        for unit in force.units:
            if unit.status == Status.ABOARD or (unit.is_ready and not unit.is_aloft):
                give_order(table, battle, force, unit)
        for ship in force.units:
            if ship.is_ready and ship.is_aloft:
                _take_station(table, battle, force, ship)
                give_order(table, battle, force, ship)


def _begin_round(table: Table, battle: Battle, force: Force) -> None:
    force.idle_shuttles, force.idle_fighters = force.shuttles, force.fighters
    force.idle_bays = force.nation.bays
    for unit in force.units:
        if unit.status == Status.COMING and unit.arrives <= battle.clock.round:
            unit.status = Status.READY if unit.kind == Kind.SHIP else Status.ABOARD
            report(table, unit, News.ARRIVES, 0)
        if unit.alert == Alert.ACTIVATING:
            unit.alert = Alert.ACTIVE
        if unit.must_deploy:
            _deploy(table, battle, unit)


def _deploy(table: Table, battle: Battle, unit: Unit) -> None:
    chart, sites = battle.rules.map, unit.papers.sites
    purpose, question = Roll(unit.number, Throw.SITE), WhichSite(unit.number)
    roll = table.roll(REFEREE, purpose, 1, len(sites), 0, NO_NUMBER, REFEREE)
    if table.asking(unit.side, question):
        for site in sites:
            for index in range(places(chart)):
                if facing_of(chart, place_at(chart, index)) == site:
                    table.offer(place_at(chart, index))
    put(chart, unit, table.choose(unit.side, question, hiding.site(battle, unit, roll)))
    unit.must_deploy = False
    report(table, unit, News.DEPLOYS, unit.place)


def _roll_initiative(table: Table, battle: Battle) -> None:
    """A tie goes to the last round's loser, and in the first round is rolled again."""
    for force in battle.forces:
        _commit_leader(table, battle, force)
    while True:
        lead = _initiative(table, battle, battle.invader)
        lead -= _initiative(table, battle, battle.defender)
        if lead or battle.initiative != NOBODY:
            break
    battle.initiative = int(lead < 0) if lead else 1 - battle.initiative
    table.tell(Initiative(battle.initiative))


def _commit_leader(table: Table, battle: Battle, force: Force) -> None:
    best = commander(battle, force, NOBODY)
    if best == NOBODY or battle.unit(best).leader == 0:
        return
    unit = battle.unit(best)
    if agrees(table, unit, Query.LEAD_INITIATIVE, attacks.leads_initiative(battle, unit)):
        unit.is_leader_spent = True
        report(table, unit, News.LEADS, unit.leader)


def _initiative(table: Table, battle: Battle, force: Force) -> int:
    leader, command = 0, command_bonus(battle, force, NOBODY)
    for unit in force.units:
        leader += unit.leader if unit.is_leader_spent else 0
    added = table.modifier("leader", leader) + table.modifier("command center", command)
    return table.roll(force.side, Roll(force.side, Throw.INITIATIVE), 1, 10, added)


def _take_station(table: Table, battle: Battle, force: Force, ship: Unit) -> None:
    rules, question = battle.rules.fire, WhichStation(ship.number)
    if table.asking(force.side, question):
        lowest = Station.ATMOSPHERE if battle.setting.has_atmosphere else Station.ORBIT
        for option in range(lowest.value * FACINGS, (Station.STANDING_OFF.value + 1) * FACINGS):
            table.offer(option)
    option = table.choose(force.side, question, fire_plan.post(battle, force, ship))
    station, facing, distance = Station.ORBIT, option % FACINGS, 1
    if option // FACINGS == Station.ATMOSPHERE.value:
        station = Station.ATMOSPHERE
    elif option // FACINGS == Station.STANDING_OFF.value:
        station, nearest = Station.STANDING_OFF, min(rules.close_range + 1, rules.farthest)
        safe = min(max(fire_plan.distance(battle, ship, facing), nearest), rules.farthest)
        distance = how_many(table, ship, Quantity.RANGE, nearest, rules.farthest, safe)
    if station != ship.station or distance != ship.range or facing != ship.facing:
        ship.station, ship.range = station, distance
        put(battle.rules.map, ship, middle_of(battle.rules.map, facing))
        table.tell(Stationed(ship.number, ship.facing, station, distance))
        survey_sky(battle, force, ship)


def give_order(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    question = WhichOrder(unit.number)
    if table.asking(force.side, question):
        for order in ORDERS:
            if may_order(battle, force, unit, order):
                table.offer(order)
    order = table.choose(force.side, question, troops.order(battle, force, unit))
    if order == Order.HOLD:
        return
    goal = NOBODY
    if order in (Order.MOVE, Order.LAND, Order.DROP, Order.SLED):
        goal = _pick_place(table, battle, force, unit, order)
    if _gives_away(unit, order):
        reveal(table, battle, unit)
    if goal != unit.goal:
        unit.goal, unit.progress = goal, 0
    unit.order = order
    _assign_craft(battle, force, unit)
    table.tell(Ordered(unit.number, order, goal, unit.craft), unit.audience)
    if unit.is_open:
        battle.is_quiet = False
        if goal != NOBODY:
            survey_traffic(battle, force)
    if order == Order.CONCEAL and unit.cover == Cover.HIDDEN:
        surface(table, battle, unit)
    elif order in (Order.CONCEAL, Order.HIDE) or (order == Order.OBSERVE and unit.is_open):
        take_cover(table, battle, unit)


def _gives_away(unit: Unit, order: Order) -> bool:
    """One that is to bombard is seen only when it fires."""
    if order in (Order.CONCEAL, Order.HIDE, Order.BOMBARD):
        return False
    return unit.cover == Cover.HIDDEN or order not in (Order.SPOT, Order.SEARCH, Order.OBSERVE)


def _pick_place(table: Table, battle: Battle, force: Force, unit: Unit, order: Order) -> int:
    chart, question = battle.rules.map, WhichPlace(unit.number, order)
    if table.asking(force.side, question):
        for index in range(places(chart)):
            if order != Order.MOVE or may_move_to(chart, unit, place_at(chart, index)):
                table.offer(place_at(chart, index))
    return table.choose(force.side, question, troops.place(battle, force, unit))


def _assign_craft(battle: Battle, force: Force, unit: Unit) -> None:
    if unit.order == Order.SLED:
        unit.craft = unit.companies * battle.rules.landing.sleds
        force.sleds -= unit.craft
        force.idle_bays -= unit.companies
    elif unit.order in (Order.LAND, Order.DROP, Order.EMBARK):
        unit.craft = shuttles_for(battle, unit)
        force.idle_shuttles -= unit.craft
