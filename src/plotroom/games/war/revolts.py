"""Barracks emperors: admirals who claim a throne, and what follows when one takes it."""

from plotroom.games.war.allegiance import distance, is_enthroned, nation_of, throne_of
from plotroom.games.war.events.government import Inherits
from plotroom.games.war.events.politics import Enthroned, RevoltRoll, Revolts
from plotroom.games.war.intelligence import file_holder, file_report, note_holder, note_siege
from plotroom.games.war.letters import Held, Toll
from plotroom.games.war.muster import absorb, raise_fleet, report, report_of, total_strength
from plotroom.games.war.navigation import find_front, measure_lags
from plotroom.games.war.options import FULL_WILL, QUARTER
from plotroom.games.war.politics import clear_ledger, note_annals, stop
from plotroom.games.war.post import queue, send_news
from plotroom.games.war.records import Faction, Fleet, Status, War
from plotroom.games.war.sieges import hand_over
from plotroom.games.war.treasury import income_of
from plotroom.games.war.yards import take_over_slips
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table
from plotroom.kernel.view import REFEREE


def next_pretender(war: War, faction: Faction) -> int:
    """Who would revolt against it, if its Will is low enough that anyone would."""
    if faction.will <= war.rules.revolts.will:
        for side in range(len(war.factions)):
            is_waiting = war.standings[side].status == Status.LOYAL
            if is_waiting and nation_of(war, side) == faction.charter.nation:
                return side
    return NOBODY


def tempt_admirals(table: Table, war: War, faction: Faction) -> None:
    """Each admiral is tempted once a year, in his own quarter."""
    rules, charter = war.rules.revolts, faction.charter
    for place in range(war.clock.round // QUARTER % 4, charter.fleets, 4):
        fleet, pretender = war.fleets[charter.first_fleet + place], next_pretender(war, faction)
        if pretender == NOBODY:
            return
        if not fleet.exists or 100 * fleet.muster.value < rules.fleet_percent * faction.navy:
            continue
        if seat_for(war, fleet) != NOBODY:
            nerve = table.modifier("Aggressiveness", fleet.aggressiveness)
            purpose = RevoltRoll(fleet.number)
            if table.roll(REFEREE, purpose, 1, 6, nerve, rules.needs, REFEREE) >= rules.needs:
                revolt(table, war, fleet, war.factions[pretender])


def declares_for(war: War, fleet: Fleet, world: int) -> bool:
    is_near = distance(war, world, fleet.at) <= war.rules.revolts.province_parsecs
    is_capital = world == war.factions[fleet.side].capital
    return is_near and war.worlds[world].holder == fleet.side and not is_capital


def seat_for(war: War, fleet: Fleet) -> int:
    seat, most = NOBODY, -1.0
    for world in range(len(war.worlds)):
        if war.wealth[world].peace > most and declares_for(war, fleet, world):
            seat, most = world, war.wealth[world].peace
    return seat


def revolt(table: Table, war: War, fleet: Fleet, pretender: Faction) -> None:
    side, standing, seat = pretender.side, war.standings[pretender.side], seat_for(war, fleet)
    table.tell(Revolts(side, fleet.side, seat))
    standing.status, standing.camp = Status.WILLING, side
    standing.since, standing.seat = war.clock.round, seat
    standing.first_quarter = war.clock.round // QUARTER
    pretender.capital, pretender.next_council = seat, war.clock.round
    measure_lags(war, pretender)
    for world in range(len(war.worlds)):
        believed = war.factions[fleet.side].holders[world]
        file_holder(table, war, pretender, Held(war.clock.round, world, believed))
        if declares_for(war, fleet, world):
            hand_over(war, world, side)
    change_sides(war, fleet, side)
    take_inventory(table, war, pretender)
    open_books(table, war, pretender)
    note_annals(pretender)
    news = Toll(war.clock.round, fleet.at, NOBODY, 0, pretender.navy, 0)
    send_news(war, fleet.side, fleet.at, news)


def change_sides(war: War, fleet: Fleet, side: int) -> None:
    """If the side has no number left for it, it makes its way to that side's first fleet."""
    number = raise_fleet(war, side, fleet.at)
    if number == NOBODY:
        number = war.factions[side].charter.first_fleet
    else:
        war.fleets[number].tactics, war.fleets[number].delay = fleet.tactics, fleet.delay
        war.fleets[number].aggressiveness = fleet.aggressiveness
    absorb(war, war.fleets[number], fleet)
    report(war, fleet)
    report(war, war.fleets[number])


def take_inventory(table: Table, war: War, faction: Faction) -> None:
    """A pretender learns what has declared for him."""
    week, side = war.clock.round, faction.side
    for number in range(len(war.worlds)):
        if war.worlds[number].holder == side:
            file_holder(table, war, faction, Held(week, number, side))
            faction.garrisons[number] = war.worlds[number].guns
            for squadron in chain(war.squadrons, war.worlds[number].garrison):
                faction.navy += war.designs[squadron.design].price
    fleet = war.fleets[faction.charter.first_fleet]
    faction.navy += fleet.muster.value
    file_report(table, war, faction, report_of(war, fleet))


def open_books(table: Table, war: War, faction: Faction) -> None:
    """A new government measures its fortunes from here."""
    clear_ledger(faction.quarter)
    faction.income = faction.prewar_income = income_of(war, faction, False)
    faction.prewar_navy = faction.navy
    find_front(war, faction)
    table.tell(Inherits(faction.side, faction.navy, faction.income), to=faction.side)


def strongest_rival(war: War, faction: Faction) -> int:
    """Of those who claim the same throne, and are still in the war."""
    rival, most = NOBODY, -1
    for other in war.factions:
        is_claimant = other.side != faction.side and other.charter.nation == faction.charter.nation
        if is_claimant and war.standings[other.side].camp != NOBODY:
            strength = total_strength(war, other.side)
            if strength > most:
                rival, most = other.side, strength
    return rival


def see_who_reigns(table: Table, war: War, faction: Faction) -> None:
    """A claimant who has taken its capital has taken the throne from it."""
    holder = war.worlds[throne_of(war, faction)].holder
    if holder in (NOBODY, faction.side) or not is_enthroned(war, faction):
        return
    if nation_of(war, holder) == faction.charter.nation and war.standings[holder].camp != NOBODY:
        submit(table, war, faction, war.factions[holder], Status.DEPOSED)


def submit(table: Table, war: War, faction: Faction, heir: Faction, status: Status) -> None:
    """All that it had passes to its heir."""
    for place in range(faction.charter.fleets):
        fleet = war.fleets[faction.charter.first_fleet + place]
        if fleet.exists:
            change_sides(war, fleet, heir.side)
    stop(table, war, faction, status, heir.side)
    for number in range(len(war.worlds)):
        if war.worlds[number].holder == faction.side:
            war.worlds[number].holder = heir.side
    hand_over_papers(war, faction, heir)
    if is_enthroned(war, faction):
        enthrone(table, war, heir)
    elif is_enthroned(war, heir):
        reward_ruler(war, heir)
    open_books(table, war, heir)


def hand_over_papers(war: War, faction: Faction, heir: Faction) -> None:
    """The heir learns what that government knew of its own, and no more."""
    for world in range(len(war.worlds)):
        if faction.side in (faction.holders[world], heir.holders[world]):
            note_holder(war, heir, world, faction.holders[world])
            heir.garrisons[world] += faction.garrisons[world]
    for world in faction.besieged:
        note_siege(heir, world, True)
    for world in range(len(war.worlds)):
        for other in war.factions:
            if other.holders[world] == faction.side:
                note_holder(war, other, world, heir.side)
        queue(war, heir.side, world, queue(war, faction.side, world, 0))
    heir.navy, faction.navy = heir.navy + faction.navy, 0
    heir.treasury, faction.treasury = heir.treasury + faction.treasury, 0.0
    heir.loot, faction.loot = heir.loot + faction.loot, 0.0
    heir.sunk, faction.sunk = heir.sunk + faction.sunk, 0
    take_over_slips(faction, heir)
    for place in range(len(faction.mothballed)):
        heir.mothballed[place] += faction.mothballed[place]
        faction.mothballed[place] = 0


def reward_ruler(war: War, ruler: Faction) -> None:
    """He has put down a revolt."""
    will = min(ruler.will + war.rules.revolts.victor_will, float(FULL_WILL))
    ruler.drains.battles += will - ruler.will
    ruler.will = will


def enthrone(table: Table, war: War, heir: Faction) -> None:
    throne, will = throne_of(war, heir), min(heir.will, war.rules.revolts.usurper_will)
    war.standings[heir.charter.nation].ruler = heir.side
    heir.drains.usurping += will - heir.will
    heir.will = will
    table.tell(Enthroned(heir.side, throne))
    if war.worlds[throne].holder == heir.side:
        note_holder(war, heir, throne, heir.side)
        heir.capital = war.standings[heir.side].seat = throne
        measure_lags(war, heir)
