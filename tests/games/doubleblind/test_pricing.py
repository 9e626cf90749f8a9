import pytest
from games.doubleblind.tabletop import BYSTANDER, HOME, scenario, unit

import plotroom
from plotroom.games.doubleblind.setup.pricing import Design, faults, price

# The author's four examples.
RAIDER = Design(admiral=True, maneuver=3, jump=5, attack=4, range=2, defense=2)
MONITOR = Design(maneuver=1, attack=17, range=4, defense=17)
SUPPLY = Design(maneuver=2, jump=4, attack=1, defense=2, supply=10)
SCOUT = Design(maneuver=6, jump=4, attack=1, defense=1, sensors=7)

WITH_SENSORS = [
    RAIDER.model_copy(update={"sensors": 2}),
    MONITOR.model_copy(update={"sensors": 4}),
    SUPPLY,
    SCOUT,
]


def rules(**changes):
    return plotroom.load(scenario([BYSTANDER], **changes)).outline.rules


def test_the_authors_examples_come_to_his_totals():
    first = rules(price_list="list_1")
    designs = (RAIDER, MONITOR, SUPPLY, SCOUT)
    assert [price(design, first) for design in designs] == [20, 40, 20, 20]
    assert not [fault for design in designs for fault in faults(design, first)]


@pytest.mark.parametrize(
    ("price_list", "tech_level", "prices"),
    [
        ("list_1", 11, [22, 44, 20, 20]),
        ("list_2", 15, [28, 44, 24, 28]),
        ("list_3", 16, [22, 44, 20, 20]),
        ("list_3", 13, [34, 54, 28, 30]),
        ("list_4", 15, [33, 79, 25, 28]),
        ("list_4", 14, [44, 88, 33, 37]),
        ("list_4", 13, [45, 89, 33, 38]),
        ("list_4", 12, [56, 98, 41, 47]),
        ("list_4", 11, [57, 99, 41, 48]),
    ],
)
def test_the_examples_repriced(price_list, tech_level, prices):
    in_force = rules(price_list=price_list)
    assert [price(design, in_force, tech_level) for design in WITH_SENSORS] == prices


def test_in_ptahs_variant_the_same_cost_buys_fewer_points():
    ptah = rules(low_tech="fewer_points")
    assert [price(SUPPLY, ptah, level) for level in (15, 14, 13, 12, 11)] == [20, 23, 25, 29, 34]


@pytest.mark.parametrize("price_list", ["list_3", "list_4"])
@pytest.mark.parametrize(
    ("capability", "limits"),
    [("jump", [6, 5, 4, 3, 2]), ("maneuver", [6] * 5), ("sensors", [9, 8, 7, 6, 5])],
)
def test_tech_level_limits(price_list, capability, limits):
    in_force = rules(price_list=price_list)
    for level, most in zip(range(15, 10, -1), limits, strict=True):
        assert not list(faults(Design(**{capability: most}), in_force, level))
        (fault,) = faults(Design(**{capability: most + 1}), in_force, level)
        assert fault.capability.key == capability


def test_the_first_two_lists_do_not_limit_sensors():
    assert not list(faults(Design(sensors=50, jump=6), rules(price_list="list_2"), 11))


def test_weapons_need_their_own_sensors_from_the_second_list_on():
    assert list(faults(RAIDER, rules(price_list="list_2")))
    assert not list(faults(RAIDER, rules(price_list="list_2", spotter="any_friend")))


def test_a_house_price_list():
    dear_guns = rules(prices={"squadron": 5, "list_3": {"attack": {"first": 4, "further": 3}}})
    assert price(Design(attack=3), dear_guns) == 5 + 4 + 3 + 3


def test_check_itemises_each_price_against_the_budget():
    garrison = plotroom.check("doubleblind/raid").sides[1]
    assert garrison.notes[0] == (
        "Spends 65 of 65 points under list 1: "
        "1 x Monitor (40) + 1 x Picket (20) + 2 x cover (2) + 3 x blank (3)"
    )
    assert garrison.units[0].working[0] == (
        "creation (1) + maneuver 1 (1) + attack 17 (17) + range 4 (4) + defense 17 (17)"
    )


def test_when_asked_to_warn_it_lists_every_fault():
    blue = [unit("Yacht", "0905", jump=7, range=1)]
    data = scenario(blue, blue_side={"budget": 5}, illegal_forces="warn")
    culprits = [warning.split()[:2] for warning in plotroom.check(data).warnings]
    assert culprits == [["Yacht:", "jump"], ["Yacht:", "range"], ["Blue:", "10"]]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Blue.Ship.jump": 5, "Blue.tech_level": 13}, "jump: jump 5 is over the limit at tech"),
        ({"Blue.Ship.range": 1}, "range: range 1 cannot be more than sensors 0 under list 3"),
        ({"Blue.budget": 3}, r"'Blue': 4 points are over the budget, 3: 1 x Ship \(3\)"),
        ({"Blue.tech_level": 10}, "tech_level: 10 is outside 11 to 33"),
        ({"Blue.Ship.attack": 0}, "'Ship': a squadron needs at least one factor"),
        ({"Blue.Ship.lost.attack": 3}, "lost > attack: it was built with only 2"),
        ({"Blue.Ship.count": 61}, "count: 61 is outside 1 to 60"),
        ({"Blue.Ship.start": "0101"}, "start: 0101 is off the board, which reaches 8 hexes"),
        ({"Blue.Ship.system": "Hom"}, "system: unknown system 'Hom'. Did you mean 'Home'"),
        ({"Blue.deliver_to": "Mars"}, "deliver_to: unknown system 'Mars'"),
        ({"Home.owner": "Green"}, "owner: unknown side 'Green'"),
        ({"Home.limit": 8}, "limit: the limit, 8, must be less than the radius, 8"),
        ({"Home.world_at": "0915"}, "'Home': two bodies are in hex 0915"),
        ({"Home.gas_giant": False}, "gas_giant_at: this system has no gas giant"),
        ({"Home.hex": "A1"}, "hex: 'A1' is not a hex"),
        ({"system": [HOME, HOME]}, "name: another system has this name"),
        ({"system": [HOME, HOME | {"name": "Twin"}]}, "hex: Home is in hex 0101 too"),
        ({"damage_order": ["attack"]}, "damage_order: must name each of these once"),
    ],
)
def test_a_mistake_is_named_and_placed(changes, message):
    with pytest.raises(plotroom.InputError, match=message):
        plotroom.load(scenario([unit("Ship", "0905", attack=2)]), set=changes)


def test_the_authors_word_for_attack_is_not_taken_for_defense():
    with pytest.raises(plotroom.InputError, match="Did you mean 'attack'"):
        plotroom.load(scenario([BYSTANDER | {"offense": 4}]))
