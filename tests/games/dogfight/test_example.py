"""The post's own fight, and figures worked out by counting every fall of the dice."""

import pytest
from games.dogfight.tabletop import MIG, VIPER, duel
from icepool import d6

import plotroom
from plotroom.games.dogfight.events.combat import Damaged
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.questions import WhatRisk
from plotroom.games.dogfight.records import Maneuver, Phase, Status
from plotroom.games.dogfight.rolls import Roll, chance, speed_bonus, step_for
from plotroom.lab.exact import exact

FIRE = Maneuver.MOVE_AND_ATTACK
RULES = plotroom.load("dogfight/maverick").outline.rules


def percentages(title, firer="Viper", **changes):
    scenario = plotroom.load("dogfight/maverick", set=changes)
    attacks = exact(scenario, firers=[firer], engine="plain").attacks
    [attack] = [each for each in attacks if title in each.title]
    assert attack.is_exact
    return [round(100 * effect.mean, 2) for effect in attack.effects]


def test_the_six_rounds_replay_from_their_printed_dice():
    scenario = plotroom.load("dogfight/maverick", rules="dogfight/post")
    report = plotroom.run(scenario, script="dogfight/maverick")
    assert report.disagreement is None
    margins = [each.facts["margin"] for each in report.events if each.name == "wins_contest"]
    assert margins == [2, 1, 1, 3, 12, 10]
    viper, mig = (force.pieces[0].facts for force in report.board.forces)
    assert (viper["FP"], viper["shots"]) == ("11 of 12", "cannon 400, missile 5")
    assert (mig["HP"], mig["state"]) == ("-94 of 125", "crippled, on fire, recovering")
    assert report.board.notes == ("Maverick is on the tail of Russian, at Extreme range.",)


def test_without_the_ruling_the_first_missile_ends_the_fight():
    fight = duel([10, 9, 24, 14, 8, 8, 10], FIRE).round()
    assert (fight.mig.injury, fight.mig.status) == (75, Status.DISABLED)
    assert not fight.mig.is_burning
    assert fight.battle.clock.winner == VIPER


def test_a_burst_is_one_wound_as_in_the_post():
    fight = duel([13, 14, 15, 21, 20, 10, 8, 10], FIRE, range="long").until(Phase.CHASE)
    assert max(event.injury for event in fight.told(Damaged)) < fight.mig.frame.hp / 2
    assert fight.targets(Check.MAJOR_WOUND) == [11]


def test_hit_by_hit_the_burst_is_no_major_wound():
    dice = [13, 14, 15, 21, 20, 10]
    fight = duel(dice, FIRE, range="long", major_wound="each_hit").until(Phase.CHASE)
    assert fight.targets(Check.ATTACK) == [17]
    assert [event.injury for event in fight.told(Damaged)] == [40, 58, 55]
    assert fight.targets(Check.MAJOR_WOUND) == []
    assert fight.battle.craft[MIG].is_flying


@pytest.mark.parametrize(
    ("lead", "fluke", "expected"),
    [
        (0, "raw", [0.99, 13.47, 30.89, 9.28, 30.89, 13.47, 0.99]),
        (2, "raw", [3.59, 24.35, 35.75, 8.37, 21.86, 5.90, 0.18]),
        (4, "raw", [9.65, 35.71, 34.06, 6.12, 12.50, 1.95, 0.02]),
        (6, "raw", [20.58, 43.10, 26.66, 3.57, 5.63, 0.45, 0.00]),
        (4, "fails", [10.25, 35.10, 33.80, 5.99, 11.61, 1.43, 1.82]),
    ],
)
def test_the_chase_contest(lead, fluke, expected):
    changes = {"chase_fluke": fluke, "Maverick.Viper.pilot.piloting": 14 + lead}
    assert percentages("chase", **changes) == expected


@pytest.mark.parametrize(
    ("firer", "high_g_dodge", "expected"),
    [
        ("Viper", 1, [53.70, 21.40]),
        ("Viper", 0, [64.81, 18.93]),
        ("MiG", 1, [17.49, 14.81]),
        ("MiG", 0, [23.66, 18.93]),
    ],
)
def test_one_missile(firer, high_g_dodge, expected):
    assert percentages("missile at", firer, high_g_dodge=high_g_dodge) == expected


def test_what_one_hit_does_to_the_mig():
    assert percentages("one missile hit")[2] == pytest.approx(98.0, abs=0.05)
    assert percentages("near miss")[1] == pytest.approx(54.6, abs=0.05)
    assert percentages("one cannon hit", range="extreme")[1] == pytest.approx(36.3, abs=0.05)


def test_stunts_are_made_196_and_181_times_in_216():
    assert [round(216 * chance(RULES, target)) for target in (18 - 4, 15 - 2)] == [196, 181]
    for target in range(-2, 40):
        made = sum(ways for dice, ways in (3 @ d6).items() if Roll(RULES, dice, target).is_made)
        assert made / 216 == chance(RULES, target)


@pytest.mark.parametrize(
    ("target", "successes", "failures"),
    [(3, 4, 13), (6, 4, 16), (14, 4, 17), (15, 5, 17), (16, 6, 18), (30, 6, 18)],
)
def test_criticals(target, successes, failures):
    rolls = [Roll(RULES, dice, target) for dice in range(3, 19)]
    assert max(roll.dice for roll in rolls if roll.is_critical_success) == successes
    assert min(roll.dice for roll in rolls if roll.is_critical_failure) == failures


def test_the_size_and_speed_table():
    moves = (1, 6, 33, 100, 150, 300, 650, 700, 10_000)
    assert [speed_bonus(RULES, move) for move in moves] == [0, 3, 7, 10, 11, 13, 14, 15, 22]
    assert [step_for(RULES, yards) for yards in (2, 8, 101, 2000)] == [0, 4, 11, 18]


def test_a_house_rule_changes_the_critical_table():
    table = {"criticals": "table", "critical_table": ["maximum_damage"] * 16}
    fight = duel([3, 10], FIRE, MiG__hp=5000, **table).until(Phase.CHASE)
    assert [event.injury for event in fight.told(Damaged)] == [36 * 10 - 5]


def test_a_house_rule_moves_the_sure_failure_and_the_odds_that_a_player_is_shown():
    fight = duel([10], Maneuver.STUNT, sure_failure=10, risk_per_bonus=4).until(Phase.CHASE)
    assert fight.viper.has_close_call
    [risk] = [each for each in fight.decisions if isinstance(each.subject, WhatRisk)]
    wording = fight.scenario.game.word_option(risk.subject, risk.options[0], fight.cast)
    assert wording.label == "Roll 14 or less (38%) for +1 in the chase"


def test_a_house_rule_moves_the_injury_that_destroys_a_craft():
    assert duel([3], MiG__injury=900, destroyed_at=9).mig.is_flying
    with pytest.raises(plotroom.InputError, match="would destroy it"):
        duel(MiG__injury=250, destroyed_at=1)
