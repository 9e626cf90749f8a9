"""Contact, maneuvers, the contest and the range."""

import pytest
from games.dogfight.tabletop import MIG, VIPER, Tabletop, duel

from plotroom.games.dogfight import GAME
from plotroom.games.dogfight.events.flight import Declares
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.questions import WhatRisk, WhichManeuver, WhichPrize, WhichRange
from plotroom.games.dogfight.records import AWAY, Ending, Maneuver, Phase, Prize, Status
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY

OPEN = {"Maverick__pursuer": False}
CHASE = Check.CHASE


def ranges(fight, craft):
    return next(d.options for d in fight.decisions if d.subject[0] == craft and is_range(d))


def is_range(decision):
    return isinstance(decision.subject, WhichRange)


def bearing(fight):
    return [flight.may_fire for flight in fight.battle.flights]


def test_the_quarry_declares_first_and_each_role_has_its_maneuvers():
    fight = duel(range="close", cover=True, obstacles=True, Russian__mobility=True).step()
    assert [event.leader for event in fight.told(Declares)] == [MIG, VIPER]
    shared = {Maneuver.MOVE, Maneuver.STUNT, Maneuver.FORCE, Maneuver.STOP}
    assert set(fight.options(WhichManeuver(VIPER))) == shared | {
        Maneuver.MOVE_AND_ATTACK,
        Maneuver.RAM,
    }
    quarrys = {Maneuver.STUNT_ESCAPE, Maneuver.REVERSE, Maneuver.MOBILITY_ESCAPE}
    assert set(fight.options(WhichManeuver(MIG))) == shared | quarrys


def test_a_die_says_who_fires_first_when_both_attack_blind():
    fight = duel([4], Maneuver.MOVE_AND_ATTACK, Maneuver.MOVE_AND_ATTACK, **OPEN).step()
    assert fight.battle.acts_first == MIG


@pytest.mark.parametrize(
    ("changes", "dice", "pursuer", "bears"),
    [
        ({}, [], NOBODY, [True, True]),
        ({"first_fire": "nobody"}, [], NOBODY, [False, False]),
        ({"first_fire": "roll_off"}, [12, 10], MIG, [False, True]),
        ({"detection": "radar"}, [], VIPER, [True, False]),
    ],
)
def test_contact(changes, dice, pursuer, bears):
    fight = duel(dice, **OPEN, **changes)
    assert (fight.battle.pursuer, bearing(fight)) == (pursuer, bears)


def test_an_ambushed_pilot_who_freezes_cannot_dodge():
    dice = [16, 5, 17, 10, 6]  # search, jamming, IQ, the missile, its damage
    choices = [(WhichRange(VIPER, Band.BEYOND_VISUAL), Band.DISTANT)]
    hidden = {"detection": "contest", "Maverick__hides": True}
    fight = duel(dice, Maneuver.MOVE_AND_ATTACK, choices=choices, **OPEN, **hidden).until(
        Phase.CHASE
    )
    assert AWAY in ranges(fight, VIPER)
    assert fight.mig.injury == 55


@pytest.mark.parametrize(
    ("tie", "bears"),
    [("previous", [True, False]), ("neither", [False, False]), ("both", [True, True])],
)
def test_a_tie(tie, bears):
    assert bearing(duel([14, 10], tie=tie).round()) == bears


@pytest.mark.parametrize(
    ("dice", "changes", "options"),
    [
        ([10, 11], {}, [4, 5, 6]),
        ([10, 16], {}, [3, 4, 5, 6, AWAY]),
        ([10, 16], {"closest": "floor"}, [4, 5, 6, AWAY]),
        ([10, 16], {"roles": "fixed"}, [3, 4, 5, 6]),
        ([10, 9], {"margin_per_band": 3}, [4, 5, 6]),
    ],
)
def test_the_margin_moves_the_range(dice, changes, options):
    assert ranges(duel(dice, range="distant", **changes).round(), VIPER) == options


@pytest.mark.parametrize(("goal", "winner"), [("fight", MIG), ("escape", VIPER)])
def test_escaping_wins_only_if_that_is_the_goal(goal, winner):
    choices = [(WhichRange(VIPER, Band.BEYOND_VISUAL), AWAY)]
    fight = duel([10, 11], choices=choices, Maverick__goal=goal).round()
    assert fight.battle.clock.winner == winner


@pytest.mark.parametrize(("roll", "status"), [(15, Status.FLYING), (16, Status.WRECKED)])
def test_a_stunt_failed_by_more_than_sr_is_a_wreck(roll, status):
    fight = duel([roll, 10], mig=Maneuver.STUNT, choices=[(WhatRisk(MIG, 15, 2, 4, 17), 4)]).until(
        Phase.CHASE
    )
    assert fight.mig.status == status


def test_a_close_call_leaves_only_emergency_action_or_stop():
    fight = duel(
        [16, 10, 10], mig=Maneuver.STUNT, choices=[(WhatRisk(MIG, 15, 2, 4, 17), 2)]
    ).round()
    fight.choices = []
    fight.step(2)
    assert fight.options(WhichManeuver(MIG)) == [Maneuver.EMERGENCY_ACTION, Maneuver.STOP]


@pytest.mark.parametrize(("use", "stunt", "chase"), [("chase", 14, 39), ("stunt", 16, 37)])
def test_a_high_g_stunt(use, stunt, chase):
    fight = duel([10, 14, 10, 10], Maneuver.STUNT, high_g_stunt=use).round()
    assert (fight.targets(Check.STUNT), fight.targets(CHASE)[0]) == ([stunt], chase)
    assert fight.viper.fp == 10


@pytest.mark.parametrize(
    ("viper", "dice", "target"),
    [(Maneuver.MOVE, [10, 10, 10], 21), (Maneuver.STUNT, [10, 10, 10, 10], 36)],
)
def test_a_pursuer_who_does_not_match_a_stunt_escape_is_static(viper, dice, target):
    assert (
        duel(dice, viper, Maneuver.STUNT_ESCAPE, obstacles=True).round().targets(CHASE)[0] == target
    )


def test_a_static_side_gives_a_free_shift_even_when_it_wins():
    fight = duel(
        [3, 18], mig=Maneuver.MOBILITY_ESCAPE, range="distant", Russian__mobility=True
    ).round()
    assert fight.battle.pursuer == VIPER
    assert ranges(fight, MIG) == [4, 5, 6]


def test_mobility_pursuit_can_only_close():
    fight = duel(
        [10, 10], Maneuver.MOBILITY_PURSUIT, range="distant", Maverick__mobility=True
    ).round()
    assert (fight.targets(CHASE)[0], ranges(fight, VIPER)) == (40, [4, 5])


def test_hiding_wins_an_ambush_or_loses_all_the_range():
    won = duel([16, 5], mig=Maneuver.HIDE, cover=True).round()
    assert (won.battle.pursuer, ranges(won, MIG)) == (MIG, [0, 1, 2, AWAY])
    lost = duel([10, 10], mig=Maneuver.HIDE, cover=True, range="long").round()
    assert (lost.targets(CHASE)[1], lost.battle.band) == (26, Band.CLOSE)


def test_the_forms_of_reverse():
    assert duel([10, 10], mig=Maneuver.REVERSE, reverse="action").round().battle.band == Band.CLOSE
    rolled = duel([10, 12, 7], mig=Maneuver.REVERSE, reverse="stunt").round()
    assert (rolled.targets(CHASE)[1], ranges(rolled, MIG)) == (31, [5, 6, AWAY])
    assert duel([10, 17], mig=Maneuver.REVERSE).round().mig.is_recovering


@pytest.mark.parametrize(
    ("viper", "mig", "ending"),
    [
        (Maneuver.STOP, Maneuver.MOVE, Ending.DRIVEN_OFF),
        (Maneuver.MOVE, Maneuver.STOP, Ending.SURRENDERED),
    ],
)
def test_stop(viper, mig, ending):
    assert duel([], viper, mig).round().battle.clock.ending == ending


def test_a_runner_on_the_enemys_tail_cannot_win_by_stopping():
    fight = duel(Maverick__goal="escape").step()
    assert Maneuver.STOP not in fight.options(WhichManeuver(VIPER))
    assert Maneuver.STOP in fight.options(WhichManeuver(MIG))


def test_fixed_roles_outlast_a_lost_contest():
    fight = duel([16, 10], roles="fixed").round()
    assert (fight.battle.pursuer, bearing(fight)) == (VIPER, [True, True])


def test_advantage_is_lost_by_any_margin_and_gained_by_five():
    shaken = duel([16, 10], preset="dogfight/psi-wars").round()
    assert (shaken.battle.pursuer, bearing(shaken)) == (NOBODY, [True, True])
    turned = duel([16, 7], preset="dogfight/psi-wars").round()
    assert turned.options(WhichPrize(MIG)) == [Prize.RANGE, Prize.ADVANTAGE]
    assert (turned.battle.pursuer, bearing(turned)) == (MIG, [False, True])
    matched = duel([10, 11], preset="dogfight/psi-wars", range="extreme").round()
    assert matched.battle.first.has_matched_speed


@pytest.mark.parametrize(("formation", "target"), [("clumsiest", 32), ("leader", 35)])
def test_a_flight_turns_as_its_clumsiest_craft(formation, target):
    fight = duel([10, 10], Viper__count=2, formation=formation)
    fight.battle.craft[1].speed -= 3
    fight.choices = [(WhichManeuver(0), Maneuver.MOVE), (WhichManeuver(2), Maneuver.MOVE)]
    assert fight.round().targets(CHASE)[0] == target


def test_a_blind_maneuver_is_hidden_until_both_are_chosen():
    seen = []

    class Watched(Tabletop):
        def answer(self, decision):
            if decision.side == MIG:
                guess = clone(self.battle)
                GAME.reimagine(guess, MIG, None)
                seen.append((GAME.view(self.battle, self.cast, MIG), guess, decision, self.log[:]))
            return super().answer(decision)

    for maneuver in (Maneuver.MOVE, Maneuver.STUNT):
        Watched("dogfight/maverick", choices=[(WhichManeuver(VIPER), maneuver)]).step(3)
    assert seen[0] == seen[1]
