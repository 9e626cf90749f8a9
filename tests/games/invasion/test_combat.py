"""Odds, leaders, maneuver, movement and control."""

import icepool
import pytest
from games.invasion.tabletop import AAD, Tabletop, ship, unit

from plotroom.games.invasion.events.fighting import Development, LossesCapped, Odds, Revealed
from plotroom.games.invasion.events.reports import News
from plotroom.games.invasion.events.throws import Throw
from plotroom.games.invasion.kinds import Ending
from plotroom.games.invasion.leaders import absent_percent

FOOT = unit("Foot", "(PCF-6)x8", 1)
GUARD = unit("Guard", "(PCF-6)x8", 1)


def odds(table):
    [told] = table.told(Odds)
    return told


@pytest.mark.parametrize(("fraction", "left"), [(66, 13), (65, 14)])
def test_400_cfp_in_20_boxes_attack_the_15th_aad(fraction, left):
    table = Tabletop([unit("Foot", "(PCF-7)x10", 1, count=2)], [unit("AAD", AAD, 1)])
    table.round(**{"Foot 1": "attack", "Foot 2": "attack"}, combat=50, odd_hit=fraction)
    assert odds(table)[1:5] == (400, 200, 2, 1)
    assert [table[name].boxes for name in ("Foot 1", "Foot 2", "AAD")] == [8, 9, left]


@pytest.mark.parametrize(("launchers", "percent"), [(7, 0), (8, 10), (16, 20), (40, 50), (60, 50)])
def test_non_nuclear_support_against_eight_companies(launchers, percent):
    table = Tabletop([FOOT, ship("Ship", f"Rx{launchers}")], [GUARD])
    assert (
        odds(table.round(Foot="attack", Ship="support")).defense_cfp == 144 * (100 - percent) / 100
    )
    assert table.battle.world.fallout == 0


def test_nine_against_four_leaves_a_quarter_of_the_loser_behind_but_not_its_fort():
    table = Tabletop([FOOT | {"leader": 1}], [GUARD, unit("Fort", "Ax20", 1)])
    dice = iter([8, 4])
    table.next_dice = lambda throw, usual=table.next_dice: (
        next(dice) if throw.subject[-1] is Throw.MANEUVER else usual(throw)
    )
    table.round(Foot="attack", maneuver="yes")
    assert table.news(Development.OUTMANEUVERED) == [25]
    assert odds(table).defense_cfp == 144 * 0.75 + 20


def test_an_even_war_of_maneuver_costs_each_side_a_twelfth():
    rules, lead = Tabletop().battle.rules.combat, icepool.d10 - icepool.d10
    assert lead.map(lambda by: absent_percent(rules, by)).mean() == 8.25
    assert [100 * (lead + edge > 0).probability(True) for edge in range(4)] == [45, 55, 64, 72]


@pytest.mark.parametrize(("spent", "initiative", "combat"), [("yes", 3, 0), ("no", 1, 10)])
def test_a_leader_helps_the_initiative_or_the_combat_and_grade_never_the_roll(
    spent, initiative, combat
):
    table = Tabletop([unit("Foot", "(CIC)(PCF-6)x8", 1, leader=2, grade="elite")], [GUARD])
    table.round(Foot="attack", lead_initiative=spent)
    assert (table.thrown("initiative")[0].modifier, table.thrown("combat")[0].modifier) == (
        initiative,
        combat,
    )


@pytest.mark.parametrize(
    ("roll", "fate"),
    [(5, News.LEADER_JOINS), (7, News.LEADER_CAPTURED), (8, News.LEADER_KILLED)],
)
def test_the_fate_of_a_leader_and_the_promotion_of_a_victor(roll, fate):
    table = Tabletop([FOOT], [unit("Staff", "(PCF-6)", 1, leader=1), GUARD])
    table.round(
        Foot="attack", whom_to_attack=["Staff", "none"], join="no", leaders_fate=roll, promotion=2
    )
    assert table.news(fate) == [1]
    assert (table["Foot"].grade, table["Guard"].boxes) == (1, 8)


def test_an_attack_may_name_several_targets_and_is_called_off_under_one_to_four():
    red = [GUARD | {"count": 2, "cover": "concealed"}]
    table = Tabletop([unit("Foot", "(PCF-6)x3", 1)], red)
    table.round(Foot="attack", whom_to_attack=["concealed 1", "concealed 1", "none"])
    assert len(table.told(Revealed)) == 2
    assert table.news(Development.HOPELESS)
    assert not table.thrown("combat")


def test_ships_in_the_atmosphere_and_small_craft_add_their_force_points():
    blue = [FOOT, ship("Gunboat", "AAL", station="atmosphere")]
    table = Tabletop(blue, [GUARD], {"shuttles": 2, "fighters": 3})
    assert odds(table.round(Foot="attack", Gunboat="attack", air_support=5)).attack_cfp == 164


@pytest.mark.parametrize(
    ("sheet", "goal", "rounds"),
    [("(PCF-6)", 2, 4), ("(PCFv-6)", 6, 2), ("(PCFa-6)", 2, 1), ("(PCFa-6)", 4, 2)],
)
def test_rounds_to_move(sheet, goal, rounds):
    table = Tabletop([unit("It", sheet, 1)])
    for _ in range(rounds):
        assert table["It"].facing == 0
        table.round(It=f"move, facing {goal}")
    assert table["It"].facing == goal - 1


def test_a_unit_that_is_attacked_makes_no_progress_and_a_walker_attacks():
    table = Tabletop([unit("It", "(PCFa-6)x4", 1)], [unit("Ogre", "Ax30GG", 1, kind="walker")])
    assert table.round(It="move, facing 2", Ogre="attack")["It"].facing == 0


def test_on_the_detailed_map_units_march_by_hexes_and_fight_their_neighbors():
    blue, red = [unit("Foot", "(PCF-6)x8", hex="0106")], [unit("Guard", "(PCF-6)x8", hex="0506")]
    table = Tabletop(blue, red, rules={"map": {"hexes_across": 12}})
    table.round(Foot="move, hex 0406")
    assert "attack" not in table.offered("Foot")
    reach = table.offered("Foot", "which_place")
    assert (len(reach), "hex 7006" in reach) == (36, True)  # three hexes, round the planet too
    assert odds(table.round(Foot="attack")).defense_cfp == 144


def test_conquest_takes_two_rounds_in_which_a_hidden_unit_may_deny_it():
    def invasion():
        return Tabletop(
            [FOOT], [GUARD | {"cover": "hidden"}], planet={"people": [9, 0, 0, 0, 0, 0]}
        )

    table = invasion().round(resistance=[2, 3])
    assert (table.battle.world.facings[0].holder, table["Foot"].companies) == (0, 7)
    assert table.round().battle.clock.ending == Ending.CONQUERED
    assert table.battle.clock.is_over
    assert not invasion().round().round(Guard="conceal").battle.clock.is_over


@pytest.mark.parametrize(("is_capped", "percent"), [(False, 10), (True, 1)])
def test_the_odds_table_stands_unless_losses_are_capped_and_then_it_is_told(is_capped, percent):
    forces = [unit("Tanks", "(PCFt-6)x12", 1)], [unit("Picket", "(SEC-1)x4", 1)]
    table = Tabletop(*forces, rules={"combat": {"cap_losses": is_capped}})
    log = table.round(Tanks="attack", combat=21).log
    assert any(f"Blue, {percent}% of 12 boxes" in entry.text for entry in log)
    assert table.told(LossesCapped) == [(0, 10, 1)] * is_capped


def test_an_enemy_with_no_force_points_does_no_harm():
    table = Tabletop([FOOT], [GUARD | {"status": "mothballed"}]).round(Foot="attack", combat=1)
    assert (table["Foot"].boxes, table.told(LossesCapped)) == (8, [(0, 15, 0)])


@pytest.mark.parametrize(
    ("facing", "rules", "bonuses"),
    [(1, {}, (1, 2)), (4, {}, (0, 1)), (4, {"command_from_afar": True}, (1, 1))],
)
def test_any_leader_in_a_cic_helps_on_its_own_facing(facing, rules, bonuses):
    red = [GUARD | {"leader": 1}, unit("Bunker", "Ax4(CIC)", facing, leader=0)]
    table = Tabletop([FOOT], red, rules={"combat": rules})
    table.round(Foot="attack", maneuver=["yes", 10])
    assert tuple(table.thrown(roll)[1].modifier for roll in ("initiative", "maneuver")) == bonuses


@pytest.mark.parametrize(("anywhere", "bonus"), [(False, 0), (True, 10)])
def test_a_leader_must_be_with_a_ground_unit(anywhere, bonus):
    blue, rules = [FOOT, ship("Flag", "AA", leader=2)], {"combat": {"leaders_anywhere": anywhere}}
    table = Tabletop(blue, [GUARD], rules=rules).round(Foot="attack")
    assert table.thrown("combat")[0].modifier == bonus


def test_an_owner_is_told_of_a_wider_attack_before_it_must_give_up_a_concealed_unit():
    table = Tabletop([FOOT], [GUARD, GUARD | {"name": "Shy", "cover": "concealed"}])
    log = table.round(Foot="attack", whom_to_attack=["Guard", "concealed 1", "none"]).log
    texts = [entry.text for entry in log]
    told = texts.index("Blue widens its attack to a concealed unit on facing 1.")
    assert texts[told + 1].startswith("Shy is revealed")
