"""What a government makes of the letters that reach it. Nothing else tells it of the field."""

from plotroom.games.war.allegiance import heir_of, is_friend, is_occupied, nation_of
from plotroom.games.war.events.government import Released, Secures
from plotroom.games.war.letters import (
    MILLS,
    Garrison,
    Held,
    Looted,
    Report,
    Sighted,
    Toll,
    UnderSiege,
)
from plotroom.games.war.records import Command, Faction, Mission, War
from plotroom.kernel.primitives import same_kind
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.table import Table


def file_report(table: Table, war: War, faction: Faction, report: Report) -> None:
    table.tell(report, to=faction.side)
    faction.treasury -= report.repairs * war.rules.repair.price
    note_holder(war, faction, report.world, report.holder)
    command = faction.commands[report.fleet - faction.charter.first_fleet]
    if report.serial < command.reported:
        return  # a later one has overtaken it
    if report.formed != command.formed or report.ordered >= command.ordered:
        if report.formed != command.formed or is_done(command, report):
            if command.is_personal and report.formed == command.formed:
                release(table, war, faction, command, report)
            command.is_personal = command.is_recalled = False
        command.ordered, command.target = report.ordered, report.target
        command.mission = same_kind(command.mission, report.mission)
    command.week, command.reported, command.at = report.week, report.serial, report.world
    command.formed, command.tactics = report.formed, report.tactics
    muster = command.muster
    muster.squadrons, muster.value, muster.jump = report.squadrons, report.value, report.jump
    muster.strength, muster.damage = report.strength, report.damage


def release(table: Table, war: War, faction: Faction, command: Command, report: Report) -> None:
    is_there = command.mission == Mission.ATTACK and report.world == command.target
    if is_there and is_friend(war, faction.side, report.holder):
        table.tell(Secures(command.fleet, report.world), to=faction.side)
    else:
        table.tell(Released(command.fleet), to=faction.side)


def is_done(command: Command, report: Report) -> bool:
    """Whether its admiral has carried out his orders, or given them up."""
    if report.mission != Mission.GUARD:
        return False
    is_posted = command.mission == Mission.GUARD and command.target == report.target
    return not is_posted or (command.is_recalled and report.world == report.target)


def file_sighting(table: Table, faction: Faction, news: Sighted) -> None:
    """It replaces the last of that fleet, or else the oldest."""
    table.tell(news, to=faction.side)
    chosen = 0
    for place in range(len(faction.sightings)):
        old = faction.sightings[place]
        if old.fleet == news.fleet and (old.fleet != NOBODY or old.world == news.world):
            if old.week > news.week:
                return
            chosen = place
            break
        if old.week < faction.sightings[chosen].week:
            chosen = place
    sighting = faction.sightings[chosen]
    sighting.week, sighting.world, sighting.side = news.week, news.world, news.side
    sighting.fleet, sighting.strength = news.fleet, news.strength


def file_holder(table: Table, war: War, faction: Faction, news: Held) -> None:
    _strike_out(faction.besieged, news.world)
    if faction.holders[news.world] != heir_of(war, news.holder):
        table.tell(news, to=faction.side)
        note_holder(war, faction, news.world, news.holder)


def note_holder(war: War, faction: Faction, world: int, holder: int) -> None:
    was, side, holder = faction.holders[world], faction.side, heir_of(war, holder)
    faction.holders[world] = holder
    if (was == side) == (holder == side):
        return
    worth, place = war.wealth[world].peace, _place_in(war, faction.realm, world)
    if holder == side:
        faction.quarter.income_won += worth
        _insert(faction.realm, place, world)
    else:
        share = war.rules.will.conquest_percent / 100 if is_occupied(war, world, side) else 1.0
        faction.quarter.income_lost += share * worth
        faction.garrisons[world] = 0
        _remove(faction.realm, place)
        _strike_out(faction.besieged, world)
        if len(faction.front) < len(faction.holders):
            faction.front.append(world)


def _place_in(war: War, realm: Roster, world: int) -> int:
    """Where it is, or belongs."""
    low, high, rank = 0, len(realm), (-war.wealth[world].peace, world)
    while low < high:
        middle = (low + high) >> 1
        if (-war.wealth[realm[middle]].peace, realm[middle]) < rank:
            low = middle + 1
        else:
            high = middle
    return low


def _insert(worlds: Roster, place: int, world: int) -> None:
    for later in range(place, len(worlds)):
        world, worlds[later] = worlds[later], world
    worlds.append(world)


def _remove(worlds: Roster, place: int) -> None:
    for later in range(place + 1, len(worlds)):
        worlds[later - 1] = worlds[later]
    worlds.pop()


def file_siege(table: Table, faction: Faction, news: UnderSiege) -> None:
    table.tell(news, to=faction.side)
    note_siege(faction, news.world, news.is_on > 0)


def note_siege(faction: Faction, world: int, is_on: bool) -> None:
    _strike_out(faction.besieged, world)
    if is_on and faction.holders[world] == faction.side:
        faction.besieged.append(world)


def _strike_out(worlds: Roster, world: int) -> None:
    for place in range(len(worlds)):
        if worlds[place] == world:
            _remove(worlds, place)
            return


def file_toll(table: Table, war: War, faction: Faction, news: Toll) -> None:
    table.tell(news, to=faction.side)
    faction.navy = max(0, faction.navy - news.lost)
    if news.enemy != NOBODY:
        faction.quarter.lost += news.lost
        faction.quarter.destroyed += news.destroyed
        if nation_of(war, news.enemy) != faction.charter.nation:
            faction.sunk += news.destroyed


def file_garrison(table: Table, war: War, faction: Faction, news: Garrison) -> None:
    table.tell(news, to=faction.side)
    faction.treasury -= news.repairs * war.rules.repair.price
    faction.garrisons[news.world] = news.strength


def file_loot(table: Table, faction: Faction, news: Looted, addressee: int) -> None:
    table.tell(news, to=faction.side)
    loot = news.mills / MILLS
    if news.raider == addressee:
        faction.treasury += loot
        faction.loot += loot
        faction.quarter.income_won += loot
    else:
        faction.treasury -= loot
        faction.quarter.income_lost += loot
