"""Governments and their forces as a war begins, or as a side imagines them. Not for rules."""

from plotroom.games.war.intelligence import file_report
from plotroom.games.war.muster import (
    enrol,
    form_fleet,
    report_of,
    update_garrison,
    update_totals,
)
from plotroom.games.war.navigation import ROUTE, find_front, measure_lags
from plotroom.games.war.options import QUARTER
from plotroom.games.war.politics import ANNAL
from plotroom.games.war.records import (
    MIX,
    Charter,
    Command,
    Faction,
    Fleet,
    Posting,
    Sighting,
    Slip,
    Squadron,
    War,
    World,
)
from plotroom.games.war.treasury import income_of
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.simulation import Simulation


def new_faction(war: War, side: int, charter: Charter, slips: int) -> Faction:
    worlds, first = len(war.systems), charter.first_fleet
    return Faction(
        side=side,
        charter=charter,
        holders=list(war.natives),
        garrisons=[0] * worlds,
        lags=[0] * worlds,
        commands=[Command(first + place) for place in range(charter.fleets)],
        sightings=[Sighting() for _ in range(charter.fleets)],
        slips=[Slip() for _ in range(slips)],
        mothballed=[0 if charter.is_pretender else each.count for each in charter.reserves],
        realm=Roster(worlds),
        besieged=Roster(worlds),
        front=Roster(worlds),
        annals=Roster(annals_room(war)),
        building=MIX,
        will=charter.will,
    )


def annals_room(war: War) -> int:
    return ANNAL * (war.clock.last_round // QUARTER + 1)


def clear_the_field(war: War, holders: list[int]) -> None:
    """No squadron, fleet, siege or letter."""
    sides = [side for side, faction in enumerate(war.factions) for _ in faction.commands]
    war.worlds = [World(holder) for holder in holders]
    war.fleets = [Fleet(number, side, route=Roster(ROUTE)) for number, side in enumerate(sides)]
    war.afloat, war.contacts = Roster(len(sides)), Roster(len(sides))
    war.sieges, war.refits = Roster(len(holders)), Roster(len(holders))
    war.post.erase()
    war.post.dues = [0] * len(war.factions) * len(holders)
    war.squadrons = [Squadron(number, next=number - 1) for number in range(len(war.squadrons))]
    war.spare_squadron = len(war.squadrons) - 1
    war.destroyed, war.built = [0] * len(war.designs), [0] * len(war.designs)


def station(war: War, posting: Posting) -> None:
    """Put squadrons into their fleet or their garrison."""
    is_afloat = posting.fleet != NOBODY
    first = war.fleets[posting.fleet].first if is_afloat else war.worlds[posting.world].garrison
    for _ in range(posting.count):
        first = enrol(war, first, posting.design, posting.tech_level, posting.damage)
    if is_afloat:
        fleet = war.fleets[posting.fleet]
        if fleet.at == NOBODY:
            form_fleet(war, fleet, posting.world)
        fleet.first = first
        update_totals(war, fleet)
    else:
        war.worlds[posting.world].garrison = first
        update_garrison(war, posting.world)


def form_government(war: War, faction: Faction, capital: int) -> None:
    """It knows its own forces as they now are."""
    faction.capital = capital
    measure_lags(war, faction)
    find_front(war, faction)
    for world in faction.realm:
        faction.garrisons[world] = war.worlds[world].guns
    for command in faction.commands:
        if war.fleets[command.fleet].exists:
            file_report(Simulation(), war, faction, report_of(war, war.fleets[command.fleet]))
    faction.income = faction.prewar_income = income_of(war, faction, False)
    faction.navy = faction.prewar_navy = prewar_navy(war, faction.side)


def prewar_navy(war: War, side: int) -> int:
    designs = ((war.designs[posting.design], posting.count) for posting in war.postings)
    return sum(design.price * count for design, count in designs if design.side == side)
