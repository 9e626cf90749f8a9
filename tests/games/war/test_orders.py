"""The tactics on the game's page, as standing orders."""

from games.war.theatre import RICH, Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.field import Besieges, Falls, Raids
from plotroom.games.war.events.government import Decrees, Orders
from plotroom.games.war.records import Mission, Policy


def even(*orders, weeks):
    scenario = plotroom.load("war/even", set={"Dawnward.orders": list(orders)})
    return Campaign(scenario, doctrine=["Dawnward"]).until(weeks)


def sent(table):
    return [order for order in table.told(Orders) if table.war.fleets[order.fleet].side == 0]


def test_raid_the_richest_worlds_and_keep_one_fleet_at_home():
    home = "Fleet 1: mission guard", "Fleet 1: world toward capital"
    table = even(*home, "all: policy raid", "all: objective highest wealth", weeks=30)
    blue, wealth = table.war.factions[0], table.war.wealth
    assert (table.war.fleets[0].at, blue.commands[0].is_personal) == (blue.capital, True)
    first = next(order for order in sent(table) if order.mission == Mission.RAID)
    front = even(weeks=0).war.factions[0].front
    assert wealth[first.target].peace == max(wealth[world].peace for world in front)
    assert table.told(Raids)


def test_mass_the_navy_and_strike_at_the_enemys_capital():
    strike = "Fleet 1 if squadrons > 12: mission attack", "Fleet 1: world toward enemy_capital"
    mass = "Fleet 1: mission guard", "all: mission join", "all: join Fleet 1"
    table = even(*strike, *mass, weeks=45)
    throne = table.war.factions[1].charter.capital
    assert [fleet.number for fleet in table.fleets(0)] == [0]
    assert Orders(0, Mission.ATTACK, throne) in sent(table)
    assert throne in [siege.world for siege in table.told(Besieges)]


def test_grab_what_falls_quickly_then_dig_in_and_build_monitors():
    later = "all if week > 52: policy defend", "all if week > 52: build Monitor"
    table = even(*later, "all: objective lowest siege_weeks", weeks=53)
    systems, siege = table.war.systems, table.war.rules.siege
    assert {siege.length(systems[o.target].population_digit) for o in sent(table)[:3]} == {2}
    assert [each.policy for each in table.told(Decrees) if each.side == 0][-1] == Policy.DEFEND
    assert table.cast.groups[table.war.factions[0].building].name == "Monitor"


def test_a_fleet_keeps_its_siege_while_the_same_order_stands():
    orders = ["all: mission attack", "all: world nearest with holder == enemy", "all: council 1"]
    blue = {"unit": [squadrons(2, "A")], "orders": orders}
    table = Campaign(war(row("Bl", "Re", "Re", B=RICH), blue, [squadrons(0)])).until(30)
    assert sent(table) == [Orders(0, Mission.ATTACK, 1)]
    assert [fall.world for fall in table.told(Falls)] == [1]


def test_an_order_that_names_a_fleet_gives_it_one_mission_a_council():
    table = even("all: fleet Fleet 1", "Fleet 1: mission raid", weeks=1)
    assert [order.mission for order in sent(table) if order.fleet == 0] == [Mission.RAID]
