"""The article's two battles. Their scripts hold the printed dice, and what each throw must do."""

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, ship

import plotroom
from plotroom.games.highguard.events.movement import Declares
from plotroom.games.highguard.events.throws import RecoveryDice, ToHit
from plotroom.games.highguard.questions import WhichPosture
from plotroom.games.highguard.records import Phase, Posture

LIKUURKA = 1


@pytest.mark.parametrize(("name", "winner"), [("dogfight", "Imperial"), ("ambush", "Solomani")])
def test_the_example_replays_to_its_end(name, winner):
    report = plotroom.run(f"highguard/{name}", script=f"highguard/{name}")
    assert (report.disagreement, report.outcome) == (None, winner)


def test_the_raid_depends_on_the_squadron_rules():
    scenario = plotroom.load("highguard/dogfight", set={"squadron.relative_agility": False})
    assert "-6 agility" in plotroom.run(scenario, script="highguard/dogfight").disagreement


@pytest.mark.parametrize(("aims", "modifier"), [(False, -1 - 4), (True, -1)])
def test_bombers_that_evade_aim_at_their_normal_agility(aims, modifier):
    scenario = plotroom.load("highguard/dogfight", set={"squadron.emergency_agility_aims": aims})
    table = Tabletop(scenario, choices=[(WhichPosture(LIKUURKA), Posture.EVADE)])
    [throw] = table.through(Phase.COMBAT).thrown(ToHit)
    assert (table.units[LIKUURKA].agility, throw.modifier) == (6, modifier)


def test_bombers_do_not_evade_guns_that_cannot_reach_them():
    assert not Tabletop("highguard/dogfight").through(Phase.DECISIONS).told(Declares)


@pytest.mark.parametrize(("is_denied", "modifier"), [(False, 1), (True, 0)])
def test_the_last_side_on_the_field_searches_at_a_bonus_in_enemy_space(is_denied, modifier):
    sides, rules = ({}, {"home": True}), {"home_denies_field": is_denied}
    table = Tabletop(battle([fighters()], [ship(maneuver=0)], sides=sides, squadron=rules))
    table.units[0].craft, table.units[0].recoverable = 8, 2
    [throw] = table.play_out().thrown(RecoveryDice)
    assert throw.modifier == modifier
