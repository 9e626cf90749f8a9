import pytest
from games.doubleblind.tabletop import HOME, Tabletop, unit

from plotroom.games.doubleblind.records import Phase

PORT = HOME | {"owner": "Blue"}


def wreck(start="0903", **values):
    lost = {"attack": 2, "maneuver": 2, "defense": 2}
    return unit("Wreck", start, attack=3, maneuver=3, defense=3, lost=lost, **values)


def tender(supply, start="0903", **values):
    return unit("Tender", start, supply=supply, defense=1, **values)


def day(table, **orders):
    return table.play(Phase.RESUPPLY, **orders)


def test_supply_repairs_three_points_a_day_and_defense_last():
    table = day(Tabletop([wreck(), tender(5)]))
    now = table.now("Wreck")
    assert (now.attack, now.maneuver, now.defense, table.now("Tender").supply) == (3, 2, 1, 2)
    day(table)
    assert (now.attack, now.maneuver, now.defense, table.now("Tender").supply) == (3, 3, 2, 0)


def test_supply_does_not_reach_the_next_hex():
    assert day(Tabletop([wreck(), tender(5, "0902")])).squadron("Wreck").damage == 6


@pytest.mark.parametrize(
    ("order", "has_fuel", "damage"),
    [("both", True, 3), ("fuel", True, 6), ("repairs", False, 3), ("nothing", False, 6)],
)
def test_a_side_says_what_its_supply_is_for(order, has_fuel, damage):
    table = Tabletop([wreck(), tender(9)])
    table.now("Wreck").has_fuel = False
    day(table, Blue=order)
    assert (table.now("Wreck").has_fuel, table.squadron("Wreck").damage) == (has_fuel, damage)
    assert table.now("Tender").supply == 9 - has_fuel - (6 - damage)


@pytest.mark.parametrize(
    ("hex", "system", "refuels"),
    [
        ("0915", HOME, True),
        ("0905", PORT | {"starport": "D"}, True),
        ("0905", PORT | {"starport": "E"}, False),
        ("0905", HOME | {"owner": "Red"}, False),
        ("0904", PORT, False),
    ],
)
def test_fuel_is_free_at_gas_giants_and_friendly_starports(hex, system, refuels):
    table = Tabletop([unit("Ship", hex, jump=1)], systems=[system])
    table.now("Ship").has_fuel = False
    assert day(table).now("Ship").has_fuel == refuels


@pytest.mark.parametrize("has_base", [True, False])
def test_a_base_repairs_and_then_reloads_up_to_the_design(has_base):
    ship = tender(4, "0905", lost={"defense": 1, "supply": 4})
    table = Tabletop([ship], systems=[PORT | {"base": has_base}])
    states = [list(day(table).now("Tender").factors[-2:]) for _ in range(3)]
    assert states == ([[1, 2], [1, 4], [1, 4]] if has_base else [[0, 0]] * 3)


def test_a_convoy_scores_once_for_what_it_lands():
    systems, convoy = [PORT | {"base": True, "tech_level": 0}], {"deliver_to": "Home"}
    table = Tabletop([tender(7, "0904", maneuver=1)], systems=systems, blue_side=convoy)
    assert day(table).scores() == [0, 0]
    day(day(table.move(Tender="0905")))
    assert (table.scores(), table.now("Tender").supply) == ([14, 0], 0)
