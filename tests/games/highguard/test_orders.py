"""The tactics on the game's page are followed."""

import plotroom
from plotroom.games.highguard.events.combat import Fires
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Phase, Posture
from plotroom.testing import Wanderer


def play(name, **orders):
    changes = {f"{side}.orders": each for side, each in orders.items()}
    return Wanderer(plotroom.load(f"highguard/{name}", set=changes), 1, whimsy=0)


def fire_of(table, name):
    """The targets of a class, by the rounds in which it fired."""
    fire, called = {}, table.cast.name
    while not table.battle.clock.is_over:
        round, table.events = table.battle.clock.round, []
        for event in table.step().told(Fires):
            if called(event.firer).startswith(name):
                fire.setdefault(round, set()).add(called(event.target))
    return fire


def test_the_bombers_are_kept_back_for_the_listening_post():
    orders = ["Likuurka if round < 3: station reserve", "all if round >= 3: range short"]
    fire = fire_of(play("dogfight", Imperial=orders), "Likuurka")
    assert min(fire) == 3
    assert any("Listening post" in targets for targets in fire.values())


def test_a_weakened_squadron_goes_to_the_reserve():
    table = play("ambush", Imperial=["Drayd if craft <= 5: station reserve"])
    table.battle.units[0].craft, table.battle.units[1].craft = 5, 6
    assert table.step().battle.first.reserve == [0]


def test_squadrons_mass_on_the_class_that_they_are_given():
    table = play("carrier", Solomani=["Lancer: target Frigate", "Viper: target hold"])
    table.through(Phase.COMBAT).through(Phase.COMBAT)
    names = [(table.cast.name(e.firer), table.cast.name(e.target)) for e in table.told(Fires)]
    assert {target.split()[0] for firer, target in names if "Lancer" in firer} == {"Frigate"}
    assert not [firer for firer, _ in names if "Viper" in firer]


def test_an_order_can_name_one_ship_for_one_weapon():
    table = play("even", Blue=["Cruiser if weapon == meson: target Frigate 2"]).through(
        Phase.COMBAT
    )
    [shot] = [event for event in table.told(Fires) if event.weapon == System.MESON]
    assert table.cast.name(shot.target) == "Frigate 2"


def test_a_fleet_withdraws_when_its_orders_say():
    table = play("even", Blue=["all if round >= 2: withdraw yes"])
    postures = [table.through(Phase.DECISIONS).battle.units[0].posture for _ in range(2)]
    assert postures == [Posture.FIGHT, Posture.JUMP]


def test_a_fleet_fights_on_when_doctrine_would_leave():
    table = play("even", Blue=["all: withdraw no"])
    table.battle.first.wants_to_leave = True
    assert not table.step().battle.first.wants_to_leave
