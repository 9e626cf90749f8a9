import pytest
from games.doubleblind.tabletop import AWAY, BYSTANDER, FAR, HOME, Tabletop, unit
from support import against_random_play

import plotroom
from plotroom.games.doubleblind.events.combat import Fired
from plotroom.games.doubleblind.events.concealment import CounterPlaced, Covered
from plotroom.games.doubleblind.events.supply import Delivered
from plotroom.games.doubleblind.events.travel import Moved
from plotroom.games.doubleblind.records import Phase
from plotroom.kernel.hexes import distance

CRUISER = {"maneuver": 3, "sensors": 2, "attack": 5, "range": 2, "defense": 8}


class BlueByDoctrine(Tabletop):
    def answer(self, decision):
        return decision.doctrine if decision.side == 0 else super().answer(decision)

    def days(self, count):
        for _ in range(count):
            self.play(Phase.NEW_COUNTERS)
        return self


def test_a_scout_looks_under_covers_from_out_of_range():
    scout = unit("Scout", "0901", maneuver=5, sensors=7, defense=1)
    table = BlueByDoctrine([scout], [unit("Foe", "0916", **CRUISER)], red_side={"blanks": 1}).days(
        1
    )
    assert (table.counter("Foe").is_covered, table.battle.second.blanks) == (False, 0)
    assert table.counter("Scout").is_covered


def test_blanks_advance_as_squadrons_would_and_new_counters_are_used():
    blue = [unit("Ship", "0917", maneuver=3, attack=1)]
    table = BlueByDoctrine(blue, blue_side={"blanks": 2}).move()
    assert len(table.told(Moved)) == 3
    table.days(3)
    assert table.told(Covered)
    assert table.told(CounterPlaced)


def test_warships_gather_and_fire_on_one_enemy_at_a_time():
    blue = [unit("Left", "0309", **CRUISER), unit("Right", "1509", **CRUISER)]
    table = BlueByDoctrine(blue, [unit("Foe", "0905", count=2, **CRUISER | {"attack": 2})]).days(2)
    first, second, *_ = table.told(Fired)
    assert {first.squadron, second.squadron} == {0, 1}
    assert first.target == second.target


def test_a_warship_with_the_longer_range_keeps_to_it():
    blue = [unit("Ship", "0904", **CRUISER | {"sensors": 4, "range": 4})]
    table = BlueByDoctrine(blue, [unit("Foe", "0906", covered=False, **CRUISER)]).days(1)
    assert {shot.range for shot in table.told(Fired)} == {4}


def hit(hits, ship, **options):
    """What is left of a squadron of Blue's, which has moved first, when it is hit from 2 hexes."""
    foe = unit("Foe", "0907", attack=hits, sensors=2, range=2, defense=99, covered=False)
    table = Tabletop([unit("Ship", "0905", covered=False, **ship)], [foe], **options)
    return table.fire(Foe="Ship").now("Ship")


def test_a_damaged_warship_keeps_its_attack_and_the_means_to_bring_it_to_bear():
    left = hit(5, {"maneuver": 2, "sensors": 3, "attack": 5, "range": 3})
    assert left.attack == 5
    assert left.maneuver + min(left.range, left.sensors) >= 2


def test_a_freighter_at_its_destination_gives_up_its_cargo_last():
    freighter = {"jump": 2, "maneuver": 3, "supply": 8}
    assert hit(6, freighter, blue_side={"deliver_to": "Home"}).supply == 7


def test_freighters_keep_out_of_fire_until_their_escorts_have_cleared_the_way():
    blue = [
        unit("Freighter", "0916", maneuver=3, supply=8),
        unit("Escort", "0916", count=2, **CRUISER),
    ]
    red = [unit("Foe", "0906", covered=False, **CRUISER | {"defense": 30, "attack": 2})]
    table = BlueByDoctrine(blue, [*red, BYSTANDER], blue_side={"deliver_to": "Home"})
    while table.now("Foe").defense:
        assert distance(table.counter("Freighter").hex, table.counter("Foe").hex) > 2
        table.fire()
    assert table.play_out().told(Delivered)[0].supply == 8


def test_blanks_do_not_pace_to_and_fro():
    red = [unit("Hulk", "1709", defense=999)]
    blue = [unit("Ship", "0917", maneuver=3, defense=1)]
    table = BlueByDoctrine(blue, red, blue_side={"blanks": 6}).days(5)
    moves = [(move.counter, move.start, move.hex) for move in table.told(Moved)]
    assert len(moves) > 20
    assert not [each for each in moves if (each[0], each[2], each[1]) in moves]


def test_a_raider_picks_off_the_weak_and_leaves_the_strong_alone():
    raider = unit("Raider", "0909", **CRUISER | {"maneuver": 5})
    monitor = unit("Monitor", "0905", attack=30, sensors=2, range=2, defense=30, covered=False)
    tender = unit("Tender", "0914", supply=8, covered=False)
    table = BlueByDoctrine([raider], [monitor, tender]).days(3)
    assert table.squadron("Tender").is_destroyed
    assert table.squadron("Monitor").damage == 0


def test_escorts_keep_with_their_convoy_until_it_delivers():
    freighter = unit("Freighter", "0902", jump=2, maneuver=1, supply=6)
    blue = [freighter, unit("Escort", "0903", jump=2, **CRUISER)]
    systems = [HOME, AWAY | {"limit": 7}]
    table = BlueByDoctrine(blue, systems=systems, blue_side={"deliver_to": "Away"})
    while not table.told(Delivered):
        freighter, escort = table.days(1).counter("Freighter"), table.counter("Escort")
        assert freighter.status == escort.status
        assert distance(freighter.hex, escort.hex) <= 1
    assert table.told(Delivered)[0].supply == 6


@pytest.mark.parametrize(("doctrine", "holder"), [("seek", 0), ("guard", 1)])
def test_a_fleet_refuels_on_its_way_to_a_distant_world(doctrine, holder):
    systems = [HOME | {"owner": "Blue"}, AWAY | {"tech_level": 0}, FAR | {"owner": "Red"}]
    blue = [unit("Ship", "0905", jump=4, **CRUISER)]
    red = [unit("Hulk", "0917", defense=99, system="Far")]
    table = BlueByDoctrine(blue, red, systems, blue_side={"doctrine": doctrine}).play_out()
    assert table.battle.holders[2] == holder


@pytest.mark.parametrize("name", ["even", "raid", "convoy", "campaign"])
def test_each_scenario_is_fought_to_a_decision_that_either_side_can_win(name):
    odds = plotroom.odds(f"doubleblind/{name}", runs=400, seed=1, workers=1)
    *sides, draw = (outcome.share for outcome in odds.outcomes.values())
    assert min(sides) > (0.4 if name == "even" else 0.25)
    assert draw < 0.1
    for battle in (1, 2, 3):
        events = plotroom.run(f"doubleblind/{name}", seed=1, battle=battle).events
        assert any(entry.name == "destroyed" for entry in events)


@pytest.mark.parametrize("side", ["Blue", "Red"])
def test_doctrine_beats_random_play(side):
    wins, _ = against_random_play("doubleblind", side, runs=30)
    assert wins >= 0.8
