"""A quarter's income and upkeep."""

from plotroom.games.war.allegiance import has_enemy, is_occupied, is_remote, off_map_income
from plotroom.games.war.events.government import Accounts
from plotroom.games.war.mothballs import keep_reserves
from plotroom.games.war.muster import report, report_garrison, scrap, update_totals
from plotroom.games.war.records import Faction, War
from plotroom.games.war.yards import lay_keels, work_slips
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def income_of(war: War, faction: Faction, is_mobilised: bool) -> float:
    """RP a year, from the worlds that it believes to be its own and not besieged."""
    income = off_map_income(war, faction)
    for world in faction.realm:
        if war.wealth[world].peace or war.wealth[world].war:
            income += tribute(war, faction, world, is_mobilised)
    for world in faction.besieged:
        income -= tribute(war, faction, world, is_mobilised)
    skill = faction.charter.leader * war.rules.economy.leader_percent
    return max(0.0, income) * (100 + skill) / 100


def tribute(war: War, faction: Faction, world: int, is_mobilised: bool) -> float:
    economy, wealth = war.rules.economy, war.wealth[world]
    paid = wealth.war if is_mobilised else wealth.peace
    if is_occupied(war, world, faction.side):
        paid *= economy.occupied_percent / 100
    return paid * economy.remote_percent / 100 if is_remote(war, faction, world) else paid


def is_mobilised(war: War, faction: Faction) -> bool:
    return has_enemy(war, faction.side) and faction.will > war.rules.will.mobilised


def keep_accounts(table: Table, war: War, faction: Faction) -> None:
    """Upkeep comes first, and then the yards."""
    faction.income = income_of(war, faction, is_mobilised(war, faction))
    upkeep = faction.navy * war.rules.economy.upkeep_percent / 400
    upkeep += keep_reserves(table, war, faction)
    faction.treasury += faction.income / 4
    unpaid = min(max(upkeep - faction.treasury, 0.0), upkeep)
    faction.treasury -= upkeep - unpaid
    faction.is_in_arrears = unpaid > 0
    building = work_slips(table, war, faction)
    event = Accounts(faction.side, faction.income / 4, upkeep, unpaid, building, faction.treasury)
    table.tell(event, to=faction.side)
    if faction.is_in_arrears:
        neglect(war, faction, faction.navy * unpaid / upkeep)
    else:
        lay_keels(table, war, faction, upkeep)


def neglect(war: War, faction: Faction, worth: float) -> None:
    """Squadrons of that worth go unpaid, the cheapest first, and each takes damage."""
    price = 0
    while worth > 0:
        price = next_price(war, price)
        if not price:
            return
        for place in range(faction.charter.fleets):
            fleet = war.fleets[faction.charter.first_fleet + place]
            before, worth = worth, damage_unpaid(war, fleet.first, price, worth)
            if worth < before:
                fleet.first = scrap(war, faction.side, fleet.at, fleet.first)
                update_totals(war, fleet)
                report(war, fleet)
        for number in range(len(war.worlds)):
            world = war.worlds[number]
            if worth > 0 and world.garrison != NOBODY and world.holder == faction.side:
                worth = damage_unpaid(war, world.garrison, price, worth)
                world.garrison = scrap(war, faction.side, number, world.garrison)
                report_garrison(war, number)


def next_price(war: War, price: int) -> int:
    """The lowest that is higher, or 0."""
    lowest = 0
    for design in war.designs:
        if design.price > price and (not lowest or design.price < lowest):
            lowest = design.price
    return lowest


def damage_unpaid(war: War, first: int, price: int, worth: float) -> float:
    for squadron in chain(war.squadrons, first):
        if worth > 0 and war.designs[squadron.design].price == price:
            squadron.damage += war.rules.economy.unpaid_damage
            worth -= price
    return worth
