"""Guns, missiles, dodges and damage."""

import pytest
from games.dogfight.tabletop import CANNON, MIG, MISSILE, VIPER, duel

from plotroom.games.dogfight import GAME
from plotroom.games.dogfight.events.combat import CriticalEffect, Damaged, Lands
from plotroom.games.dogfight.events.flight import IsStatic
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.questions import WhichWeapon
from plotroom.games.dogfight.records import Maneuver, Phase, Status

TOUGH = {"MiG__hp": 5000, "high_g_move": 9999}  # no HT rolls of any kind


def fire(weapon, dice, maneuver=Maneuver.MOVE_AND_ATTACK, **changes):
    changes = {"range": "long" if weapon == CANNON else "distant"} | changes
    choices = [(WhichWeapon(VIPER, MIG), weapon)]
    fight = duel(dice, maneuver, choices=choices, **changes).until(Phase.CHASE)
    assert not fight.dice
    return fight


def injuries(fight):
    return [event.injury for event in fight.told(Damaged)]


@pytest.mark.parametrize(
    ("weapon", "changes", "target"),
    [
        (CANNON, {}, 17),
        (CANNON, {"gun_speed": "range_only"}, 21),
        (CANNON, {"gun_speed": "summed"}, 16),
        (CANNON, {"gun_speed": "worst_of_three", "Viper__move": 1000}, 16),
        (CANNON, {"gun_accuracy": "capped"}, 21),
        (CANNON, {"gun_accuracy": "full", "fixed_mount": 2, "sights": 1}, 25),
        (CANNON, {"Viper__radar": 0}, 14),
        (CANNON, {"Viper__pilot__piloting": 12}, 13),
        (CANNON, {"Viper__cannon__shots": 20}, 14),
        (CANNON, {"Viper__size": "capital", "per_class": -5}, 7),
        (CANNON, {"gunslinger": True, "Viper__pilot__gunslinger": True}, 22),
        (MISSILE, {}, 22),
        (MISSILE, {"missile_accuracy": 1, "missile_ecm": -4}, 19),
        (MISSILE, {"missile_speed_rounds_up": True}, 21),
        (MISSILE, {"warhead": "fragments"}, 25),
    ],
)
def test_the_number_to_hit(weapon, changes, target):
    assert fire(weapon, [18], **changes).targets(Check.ATTACK) == [target]


def test_attack_adds_acc_and_gives_up_the_speed_bonus():
    fight = fire(CANNON, [18], Maneuver.ATTACK, fighters_attack=True)
    fight.dice = [10, 10]
    assert fight.round().targets(Check.ATTACK) == [22]
    assert fight.targets(Check.CHASE) == [21, 31]
    assert fight.told(IsStatic) == [IsStatic(VIPER)]


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ([12, 10, 21], [205]),
        ([12, 8, 21], [65]),
        ([12, 7], []),
        ([13, 10, 21], [65]),
        ([13, 9], []),
        ([14], []),
        ([4, 21], [205]),
    ],
)
def test_a_blast_at_12_to_hit_and_9_to_dodge(dice, expected):
    assert injuries(fire(MISSILE, dice, missile_ecm=-10, **TOUGH)) == expected


def test_a_dodge_cancels_one_hit_and_one_more_for_each_point_of_margin():
    fight = fire(CANNON, [9, 7, 10, 10], **TOUGH)
    assert injuries(fight) == [25, 25]
    assert fight.viper.mounts[CANNON].shots == 400


def test_fragments_are_rapid_fire_and_wound_as_piercing():
    fight = fire(MISSILE, [16, 9, 22], warhead="fragments", missile_ecm=-8, **TOUGH)
    assert injuries(fight) == [6]


def test_damage_is_halved_at_long_range_and_a_divisor_cuts_armor():
    changes = {"range": "distant", "Viper__cannon__damage": "6dx3(5) pi++", "MiG__dr": 52}
    assert injuries(fire(CANNON, [13, 12, 20], **changes, **TOUGH)) == [20]


@pytest.mark.parametrize(("dice", "injury"), [([3, 20], 595), ([6], 355), ([4, 20], 198)])
def test_the_critical_hit_table(dice, injury):
    assert injuries(fire(MISSILE, [5, *dice], criticals="table", **TOUGH)) == [injury]


def test_a_turret_fires_without_the_lead_and_costs_no_chase_penalty():
    turrets = {"MiG__cannon__turret": True, "MiG__cannon__count": 2, "range": "extreme"}
    fight = duel([16, 16, 10, 10], mig=Maneuver.MOVE_AND_ATTACK, **turrets).round()
    assert fight.targets(Check.ATTACK) == [14, 14]
    assert fight.targets(Check.CHASE) == [35, 31]


@pytest.mark.parametrize(
    ("changes", "dice", "status"),
    [
        ({}, [26, 11, 10, 8], Status.FLYING),
        ({}, [26, 12, 10], Status.DESTROYED),
        ({"MiG__ht": "11x"}, [26, 14], Status.EXPLODED),
        ({"MiG__burning": True}, [26, 17], Status.EXPLODED),
        ({"MiG__hp": 40}, [26, 10], Status.DESTROYED),
        ({"major_wound_effect": "halves_move"}, [20, 12, 8], Status.FLYING),
    ],
)
def test_a_craft_comes_apart(changes, dice, status):
    fight = fire(MISSILE, [10, 12, *dice], high_g_move=9999, **changes)
    assert fight.mig.status == status
    assert fight.mig.is_pilot_lost == (status == Status.EXPLODED)
    assert fight.mig.speed == (13 if "major_wound_effect" in changes else 15)


def test_a_crippled_craft_burns_and_rolls_to_stay_in_the_air():
    state = {"MiG__injury": 255, "MiG__burning": True}
    fight = duel([4, 11, 13], fire_damage=10, **state)
    assert fight.targets(Check.HOLDING_TOGETHER) == [10]
    assert (fight.mig.injury, fight.mig.status) == (285, Status.DISABLED)
    assert fight.mig.is_pilot_lost


def test_a_prudent_pilot_leaves_a_burning_wreck():
    fight = duel([12], MiG__injury=130, MiG__burning=True, Russian__doctrine="prudent")
    assert (fight.mig.status, fight.mig.is_pilot_lost) == (Status.ABANDONED, False)


@pytest.mark.parametrize(
    ("changes", "dodge"),
    [
        ({"MiG__fatigue": 8}, 5),
        ({"MiG__injury": 90, "reeling": True, "high_g_dodge": 0, "high_g_move": 400}, 5),
        ({"missile_dodge": -3, "countermeasure": 1, "MiG__countermeasures": 2}, 8),
    ],
)
def test_the_number_to_dodge(changes, dodge):
    changes = {"high_g_move": 9999} | changes
    assert fire(MISSILE, [10, 3], **changes).targets(Check.DODGE) == [dodge]


def test_a_blackout_costs_the_next_maneuver():
    fight = fire(MISSILE, [10, 5, 17])
    assert (fight.mig.fp, fight.mig.is_helpless, fight.mig.has_close_call) == (5, True, True)


@pytest.mark.parametrize(("shock", "target"), [("chase", 28), ("none", 31)])
def test_shock(shock, target):
    fight = fire(CANNON, [16, 12, 15], shock=shock, high_g_move=9999)
    fight.dice = [10, 10]
    assert fight.round().targets(Check.CHASE) == [33, target]


def test_force_and_ram():
    close = {"range": "close", "Viper__cannon__shots": 0, "Viper__hp": 5000} | TOUGH
    assert duel([10, 12, 17], Maneuver.FORCE, **close).until(Phase.CHASE).mig.has_close_call
    rammed = duel([10, 12, 6, 10, 7, 10], Maneuver.RAM, Viper__move=750, **close)
    assert injuries(rammed.until(Phase.CHASE)) == [6 * 83 - 5, 7 * 83 - 5]


def test_the_report_says_how_dice_become_injury():
    def said(fight):
        return [GAME.narrate(event, fight.cast) for event in fight.told(Lands)]

    near = fire(MISSILE, [12, 8, 21], missile_ecm=-10, **TOUGH)
    assert said(near) == ["A hit does 6dx10 cr ex, divided by 3 for the near miss."]
    far = fire(CANNON, [12, 12, 21], range="distant", Viper__cannon__damage="6d+1(2) pi", **TOUGH)
    assert said(far) == [
        "A hit does 6d+1(2) pi, divided by 2 for the range, "
        "and injury is 1/3 of what gets through DR."
    ]


def test_the_report_says_what_a_critical_hit_does():
    fight = fire(MISSILE, [4, 16, 21], criticals="table", **TOUGH)
    [effect] = fight.told(CriticalEffect)
    assert GAME.narrate(effect, fight.cast) == "The critical hit on MiG doubles the damage."
    assert injuries(fight) == [415]
