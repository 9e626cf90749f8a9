"""Taking cover, losing it, and searching for those who have it."""

from plotroom.games.invasion.checks import passes, successes
from plotroom.games.invasion.doctrine import hiding
from plotroom.games.invasion.events.fighting import Development, OnFacing, Revealed
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard, Trial
from plotroom.games.invasion.fronts import survey_around
from plotroom.games.invasion.kinds import Cover, Kind, Order, Role, Station
from plotroom.games.invasion.options import Search
from plotroom.games.invasion.questions.sides import WhoIsFound
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

_NO_TECH = -99


def reveal(table: Table, battle: Battle, unit: Unit) -> None:
    if unit.is_open:
        return
    unit.cover = Cover.OPEN
    battle.is_quiet = False
    number, place, status, alert = unit.number, unit.place, unit.status, unit.alert
    table.tell(
        Revealed(number, place, unit.boxes, unit.cfp, unit.leader, status, alert, unit.order)
    )
    recount(table, battle, unit)


def recount(table: Table, battle: Battle, unit: Unit) -> None:
    """After its cover changes, tell the enemy the one thing that it may know."""
    front = battle.force(unit.side).fronts[unit.facing]
    before = front.concealed
    survey_around(battle, unit, unit.is_local)
    if front.concealed != before:
        battle.is_quiet = False
        table.tell(OnFacing(unit.facing, unit.side, Development.CONCEALED_UNITS, front.concealed))


def take_cover(table: Table, battle: Battle, unit: Unit) -> None:
    """Try for the next degree of cover."""
    if not _finds_cover(table, battle, unit):
        return
    if unit.is_open:
        report(table, unit, News.CONCEALED, 0)
        unit.seen_place, unit.seen_boxes = unit.place, unit.boxes
        unit.cover, unit.has_shuttles = Cover.CONCEALED, False
    else:
        report(table, unit, News.HIDDEN, 0)
        unit.cover = Cover.HIDDEN
    recount(table, battle, unit)


def _finds_cover(table: Table, battle: Battle, unit: Unit) -> bool:
    rules, enemy = battle.rules.cover, battle.enemy(unit.side)
    best = _NO_TECH
    for other in enemy.units:
        if other.is_present and other.cover != Cover.HIDDEN:
            best = max(best, other.design.tech_level if other.is_open else enemy.nation.tech_level)
    if best == _NO_TECH:
        return True  # nobody is watching
    lead = min(max(unit.design.tech_level - best, -rules.most_tech), rules.most_tech)
    added = table.modifier("grade", -unit.grade) + table.modifier("tech level", -lead)
    added += table.modifier("troop type", unit.design.bulk)
    added += table.modifier("hiding", 0 if unit.is_open else rules.hiding)
    return passes(table, unit, Hazard.CONCEALMENT, 10, rules.needs, added)


def surface(table: Table, battle: Battle, unit: Unit) -> None:
    """Go from hidden to concealed, which takes no roll."""
    unit.cover = Cover.CONCEALED
    report(table, unit, News.SURFACES, 0)
    recount(table, battle, unit)


def reveal_one(table: Table, battle: Battle, owner: Force, facing: int, cover: Cover) -> int:
    """The owner chooses which to reveal of its units with that cover, if it has any."""
    pick, question = hiding.given_up(battle, owner, facing, cover), WhoIsFound(facing)
    if pick == NOBODY:
        return NOBODY
    if table.asking(owner.side, question):
        for unit in owner.units:
            if unit.cover == cover and unit.stands_on(facing):
                table.offer(unit.number)
    pick = table.choose(owner.side, question, pick)
    reveal(table, battle, battle.unit(pick))
    return pick


def spotters(battle: Battle, force: Force, facing: int) -> int:
    """How many ships its troops there can spot for."""
    ships = 0
    for unit in force.units:
        if is_spotting(unit, facing):
            each = battle.rules.commandos.ships_observed if unit.order == Order.OBSERVE else 1
            ships += unit.companies * each
    return ships


def is_spotting(unit: Unit, facing: int) -> bool:
    if unit.facing != facing or not unit.is_active or unit.was_attacked:
        return False
    return unit.order == Order.SPOT or (unit.order == Order.OBSERVE and not unit.is_open)


def search(table: Table, battle: Battle, force: Force) -> None:
    rules = battle.rules.cover
    for unit in force.units:
        if unit.order != Order.SEARCH or not unit.is_active or unit.was_attacked:
            continue
        if unit.kind == Kind.REGIMENT:
            _look(table, battle, unit, unit.companies, rules.company, 0)
            continue
        is_helped = _has_spotter(battle, force, unit)
        if unit.working[Role.SENSORS]:
            _look(table, battle, unit, 1, rules.sensors, rules.spotter_bonus if is_helped else 0)
        elif is_helped or unit.station == Station.ATMOSPHERE:
            _look(table, battle, unit, 1, rules.plain_ship, 0)


def _has_spotter(battle: Battle, force: Force, ship: Unit) -> bool:
    """Spotters go to the searching ships in the order of the list."""
    ahead = 0
    for other in force.units:
        is_rival = other.is_aloft and other.order == Order.SEARCH and other.facing == ship.facing
        ahead += is_rival and other.number < ship.number
    return spotters(battle, force, ship.facing) > ahead


def _look(table: Table, battle: Battle, unit: Unit, tries: int, odds: Search, bonus: int) -> None:
    """The dice are thrown whether or not anything is hidden, so they give nothing away."""
    rules, owner, facing = battle.rules, battle.enemy(unit.side), unit.facing
    keen = successes(table, rules, unit, Trial.HIDDEN_FOUND, tries, odds.hidden + bonus, 100)
    finds = keen
    if owner.fronts[facing].concealed:
        ways, out_of = odds.concealed - odds.hidden, 100 - odds.hidden - bonus
        finds += successes(table, rules, unit, Trial.CONCEALED_FOUND, tries - keen, ways, out_of)
    for find in range(finds):
        found = reveal_one(table, battle, owner, facing, Cover.HIDDEN) if find < keen else NOBODY
        if found == NOBODY:
            found = reveal_one(table, battle, owner, facing, Cover.CONCEALED)
        if found != NOBODY:
            reveal(table, battle, unit)
