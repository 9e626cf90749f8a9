import pytest
from games.doubleblind.tabletop import AWAY, HOME, scenario, unit

import plotroom

SHIP = {"maneuver": 2, "sensors": 4, "attack": 3, "range": 4, "defense": 9}


def report(orders, blue, red, systems=(HOME,), rounds=1):
    """What happens to Blue under its orders, as lines of text."""
    data = scenario(blue, red, systems, blue_side={"orders": orders}, needs_fuel=False)
    return "\n".join(each.text for each in plotroom.run(data | {"rounds": rounds}, seed=1).events)


def test_a_scout_brings_a_cover_just_within_its_sensors():
    scout = unit("Scout", "0902", maneuver=6, sensors=5)
    told = report(
        ["Scout: move range sensors from cover"], [scout], [unit("Foe", "0912", defense=1)]
    )
    assert "to 0907." in told.partition("is exposed as Foe")[0]


def test_the_damaged_pull_back_and_the_rest_stay():
    blue = [unit("Fresh", "0905", **SHIP), unit("Hurt", "0905", **SHIP, lost={"defense": 8})]
    orders = ["all if damage >= 5: move away from enemy", "all: move hold"]
    told = report(orders, blue, [unit("Foe", "0908", defense=99, covered=False)])
    moves = [line for line in told.splitlines() if " moves 2 " in line]
    assert len(moves) == 2
    assert "Fresh fires on R1 Foe at range 3" in told
    assert "Hurt fires" not in told


def test_raiders_fire_on_the_freighters_and_not_the_escort():
    escort = unit("Escort", "0904", attack=9, defense=1, covered=False)
    freighter = unit("Freighter", "0906", supply=20, covered=False)
    forces = [unit("Raider", "0902", **SHIP)], [escort, freighter]
    assert "fires on R1 Escort" in report(["all: move hold"], *forces)
    assert "Escort at range" not in report(
        ["all: move hold", "Raider: target highest supply"], *forces
    )


@pytest.mark.parametrize("order", ["all: objective Poor", "Ship: move toward Poor"])
def test_a_fleet_goes_to_the_system_that_it_is_told_to(order):
    systems = (
        HOME,
        AWAY | {"tech_level": 30},
        HOME | {"name": "Poor", "hex": "0103", "tech_level": 0},
    )
    forces = [unit("Ship", "0908", jump=2, **SHIP)], [unit("Foe", "1709", defense=1)]
    assert "is due at Poor" not in report([], *forces, systems, rounds=12)
    assert "Ship takes Poor" in report([order], *forces, systems, rounds=12)


def test_keeping_away_from_the_enemy_is_never_a_jump():
    forces = [unit("Ship", "0902", jump=2, **SHIP)], [unit("Foe", "0908", defense=1)]
    assert "jumps" not in report(["all: move away from enemy"], *forces, (HOME, AWAY))
