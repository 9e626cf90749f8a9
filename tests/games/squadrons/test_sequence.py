"""The round, played with rigged dice. Squadrons are numbered in the order listed, Blue first."""

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle, unit
from support import Rigged

import plotroom
from plotroom.games.squadrons import events as e
from plotroom.games.squadrons import questions as q
from plotroom.games.squadrons.records import Ending, Station
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE

ROUND = 3  # steps
GUN = unit("Gun", 1, 1)
HULK = unit("Hulk", 0, 1)
TENDER = unit("Tender", 0, 0, jump=3)
RIDER = unit("Rider", 2, 1, carried_by="Tender")


class Harmless(Rigged):
    """Once the given dice run out, attacks throw ones and all else sixes."""

    def next_dice(self, throw):
        face = 1 if type(throw.subject) is e.AttackDice else 6
        return self.dice.pop(0) if self.dice else [face] * throw.dice


def reserve(*numbers):
    return {q.WhichStation(number): Station.RESERVE for number in numbers}


def targets(table):
    return [(event.firer, event.target) for event in table.told(e.Engages)]


def test_stand_takes_the_enemy_line_in_turn():
    table = Harmless(battle([GUN | {"count": 5}], [unit("Hulk", 0, 9, count=2)])).step(2)
    assert targets(table) == [(0, 5), (1, 6), (2, 5), (3, 6), (4, 5)]
    assert [throw.dice for throw in table.throws] == [3, 9, 2, 9], "dice are pooled by target"


def test_the_whole_line_must_be_engaged():
    scenario = battle([GUN | {"count": 3}, HULK], [HULK | {"count": 3}])
    table = Harmless(
        scenario, choices=reserve(6) | {q.WhichTarget(0, 1): 6, q.WhichTarget(1, 1): 4}
    ).step(2)
    assert table.options(q.WhichTarget(0, 1)) == [4, 5, 6], "one firer is spare"
    assert table.options(q.WhichTarget(1, 1)) == [4, 5], "the unarmed squadron cannot engage"
    assert table.options(q.WhichTarget(2, 1)) == [5]


@pytest.mark.parametrize(("rule", "options"), [(True, [3]), (False, [2, 3, 4])])
def test_too_few_attackers_pick_different_targets(rule, options):
    scenario = battle([GUN | {"count": 2}], [HULK | {"count": 3}], engage_everyone=rule)
    assert Harmless(scenario, choices=reserve(4)).step(2).options(q.WhichTarget(1, 1)) == options


def test_fire_is_simultaneous():
    table = Rigged(battle([GUN], [GUN]), dice=[[6], [1], [6], [1]]).play_out()
    assert (table.battle.clock.ending, table.writer.outcome()) == (Ending.BOTH_DESTROYED, "draw")


@pytest.mark.parametrize(
    ("dice", "shrinking", "ratings"),
    [([6, 6, 1], False, (0, 4, 0)), ([6, 6, 5], False, None), ([6, 5, 1], True, None)],
)
def test_damage_wears_down_every_rating_then_destroys(dice, shrinking, ratings):
    scenario = battle([unit("A", 3, 9)], [ATLANTIC], shrinking_endurance=shrinking)
    table = Rigged(scenario, dice=[[1] * 8, [6] * 9, dice, [4, 1, 1, 1]]).step(2)
    atlantic = table.battle.squadrons[1]
    assert (None if atlantic.is_destroyed else atlantic.ratings) == ratings


@pytest.mark.parametrize(
    ("reply", "rules", "damage"),
    [
        (NOBODY, {}, 1),
        (1, {}, 3),
        (1, {"repair_after_firing": True}, 1),
        (NOBODY, {"repair_under_fire": False}, 3),
    ],
)
def test_damage_control_is_for_a_reserve_that_holds_its_fire(reply, rules, damage):
    scenario = battle([TIGRESS | {"damage": 3}], [GUN], **rules)
    dice = [[1], [6] * 7, *([[1], [6]] if reply == 1 else []), [6, 5, 4, 4, 1, 1, 1]]
    choices = reserve(0) | {q.WhetherToFireBack(0, 1): reply}
    table = Rigged(scenario, dice, choices).step(ROUND)
    assert table.options(q.WhetherToFireBack(0, 1)) == [NOBODY, 1]
    assert table.battle.squadrons[0].damage == damage


def test_a_reserve_that_is_not_attacked_does_not_fire():
    table = Harmless(battle([GUN, HULK], [GUN]), choices=reserve(0)).step(ROUND)
    assert targets(table) == [(2, 1)]
    assert not table.told(e.FiresBack)


@pytest.mark.parametrize(
    ("screen", "damage", "haven", "parsecs"),
    [(1, 0, 1, [4]), (0, 0, 1, []), (1, 3, 1, [1]), (1, 4, 1, []), (1, 2, 3, [])],
)
def test_jumping_needs_a_screen_and_the_range(screen, damage, haven, parsecs):
    blue = [TIGRESS | {"damage": damage}, *[HULK] * screen]
    scenario = battle(blue, [unit("Gun", 1, 9)], blue_side={"haven": haven}, repair_needs=7)
    table = Harmless(scenario, choices=[*reserve(0).items(), (q.WhetherToJump(0), True)]).step(
        ROUND
    )
    assert [event.parsecs for event in table.told(e.Jumped)] == parsecs


def test_riders_launch_from_the_reserve_and_fire_at_once():
    table = Harmless(battle([TENDER, RIDER], [GUN])).step(2)
    assert table.told(e.Launched) == [(1, 0, Station.LINE)]
    assert targets(table) == [(1, 2), (2, 1)]


def test_riders_aboard_a_tender_in_the_line_die_with_it():
    table = Harmless(battle([TENDER, RIDER], [GUN]), choices={q.WhichStation(0): Station.LINE})
    table.play_out()
    assert table.options(q.WhichTarget(2, 1)) == [0]
    assert table.told(e.LostAboard) == [(1, 0)]
    assert table.writer.outcome() == "Red"


def recovery(reply, **rules):
    blue = [unit("Tender", 0, 1, jump=3, capacity=1), unit("Rider", 2, 3, rider=True)]
    choices = [
        (q.WhichStation(0), Station.RESERVE),
        (q.WhichStation(1), Station.RECOVERY),
        (q.WhichTarget(2, 1), 1),
        (q.WhetherToFireBack(1, 2), reply),
        (q.WhetherToJump(0), not rules),
    ]
    return Harmless(battle(blue, [unit("Gun", 1, 2)], **rules), choices=choices).step(ROUND)


def test_a_rider_that_holds_fire_is_recovered_at_a_penalty_and_carried_away():
    table = recovery(NOBODY)
    assert table.throws[1].terms == [("holding fire for recovery", -2)]
    assert table.told(e.Jumped) == [(0, 3, 1)]
    assert table.battle.squadrons[1].station == Station.ESCAPED
    assert table.battle.clock.ending == Ending.ENEMY_WITHDREW


def test_a_rider_that_fires_back_is_left_behind():
    table = recovery(2)
    assert table.throws[1].modifier == 0
    assert table.told(e.Jumped) == [(0, 3, 0)]
    assert not table.battle.clock.is_over


def test_recovery_can_take_longer():
    table = recovery(NOBODY, recovery_rounds=2)
    assert not table.told(e.Recovered)
    assert table.step(ROUND).told(e.Recovered) == [(1, 0)]


def test_riders_without_a_berth_are_stranded():
    blue = [unit("Tender", 0, 0, capacity=2), unit("Rider", 9, 99, count=3, rider=True)]
    losses = plotroom.odds(battle(blue, [HULK]), runs=5, engine="plain").losses
    assert losses[1].per_battle["stranded"].mean == 1


@pytest.mark.parametrize(("lead", "wins", "ties"), [(0, 15, 6), (1, 21, 5), (2, 26, 4), (3, 30, 3)])
def test_the_admirals_roll(lead, wins, ties):
    scenario = plotroom.load(battle([GUN], [GUN], blue_side={"admiral": {"tactics": lead}}))
    throws = [[[a], [b]] for a in range(1, 7) for b in range(1, 7)]
    winners = [Rigged(scenario, dice).step().told(e.Outwitted)[0].winner for dice in throws]
    assert (winners.count(0), winners.count(NOBODY)) == (wins, ties)


@pytest.mark.parametrize(
    ("contest", "dice"), [("once", [2, 2, 2, 2, 2, 1]), ("every round", [2] * 6)]
)
def test_bonus_dice_are_both_admirals_aggressiveness_spent_one_at_a_time(contest, dice):
    scenario = battle(
        [GUN | {"count": 3}],
        [unit("Hulk", 0, 9)],
        blue_side={"admiral": {"tactics": 1, "aggressiveness": 2}},
        red_side={"admiral": {"aggressiveness": 3}},
        contest=contest,
    )
    assert [event.dice for event in Harmless(scenario).step(2 * ROUND).told(e.Engages)] == dice


@pytest.mark.parametrize(("aggressiveness", "leaves"), [(1, True), (2, False)])
def test_a_cautious_admiral_can_be_made_to_leave_sooner(aggressiveness, leaves):
    blue, admiral = (
        [TIGRESS | {"damage": 3}, unit("Hulk", 0, 0)],
        {"aggressiveness": aggressiveness},
    )
    scenario = battle(blue, [GUN], blue_side={"admiral": admiral}, break_off="compulsory")
    table = Harmless(scenario).step(ROUND)
    assert (Station.LINE not in table.options(q.WhichStation(0))) == leaves
    assert bool(table.told(e.Jumped)) == leaves


@pytest.mark.parametrize(
    ("blue", "ending", "rounds"), [(HULK, Ending.STALEMATE, 1), (GUN, Ending.ROUND_LIMIT, 4)]
)
def test_draws(blue, ending, rounds):
    clock = Harmless(battle([blue], [HULK], rounds=4)).play_out().battle.clock
    assert (clock.winner, clock.ending, clock.round) == (NOBODY, ending, rounds)


@pytest.mark.parametrize(("deployment", "is_known"), [("secret", False), ("open", True)])
def test_the_second_side_learns_of_the_firsts_choices_only_in_open_play(deployment, is_known):
    class Listener(Harmless):
        def answer(self, decision):
            if decision.side == 1:
                heard = [x.name for x in self.log if x.audience in (EVERYONE, 1)]
                news = "deployed" if type(decision.subject) is q.WhichStation else "engages"
                assert (news in heard) == is_known
            return super().answer(decision)

    assert len(Listener(battle([GUN], [GUN], deployment=deployment)).step(2).decisions) == 4
