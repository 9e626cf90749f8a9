"""Shuttles, sleds, surprise, and the commandos' missions."""

import pytest
from games.invasion.tabletop import Tabletop, ship, unit

from plotroom.games.invasion.events.fighting import Development, Odds
from plotroom.games.invasion.events.reports import News
from plotroom.games.invasion.events.world import Accounts, Casualties
from plotroom.games.invasion.kinds import Alert, Cover, Ending, Status
from plotroom.games.invasion.landings import sled_risk
from plotroom.games.invasion.raids import responders

CRAFT = {"shuttles": 8, "sleds": 100, "decoys": 100, "bays": 5}
PARAS = unit("Paras", "(PCFa-6)x4")
TEAM = unit("Team", "(PCFc-6)x10")
DOWN = TEAM | {"facing": 1}
GUARD = unit("Guard", "(PCF-6)x12", 1)
FLAK = unit("Flak", "Ax30Dx2", 1)
HARMLESS = {
    "combat": {"odds": [{"attack": 1, "defense": 1, "attacker": [0] * 5, "defender": [0] * 5}]}
}
ALERT = FLAK | {"readiness": "general quarters"}


@pytest.mark.parametrize(
    ("downed", "paras", "commandos"), [(3, 30, 15), (9, 90, 45), (10, 100, 100)]
)
def test_the_risk_from_lost_sleds_adds_up(downed, paras, commandos):
    rules = Tabletop().battle.rules.landing
    assert (sled_risk(rules, downed, False), sled_risk(rules, downed, True)) == (paras, commandos)


@pytest.mark.parametrize(("roll", "companies"), [(30, 3), (31, 4)])
def test_sleds_and_decoys_come_down_through_fire(roll, companies):
    table = Tabletop([PARAS], [ALERT], CRAFT)
    dice = {"shots_drawn": [40, 40, 40, 41], "craft_downed": 2, "company_sleds": 1}
    table.round(Paras="sled, facing 1", sleds_lost=roll, **dice)
    assert table.news(Development.DECOYS) == [30]  # the one boat bay point that was left
    assert table.thrown("shots_drawn")[0].sides == 70
    assert (table["Paras"].companies, table.battle.invader.sleds) == (companies, 60)
    assert table.needs("activation") == [4 + 3 - 1]


@pytest.mark.parametrize(("order", "needs"), [("land", 5), ("drop", 3)])
def test_a_shuttle_that_is_shot_down_takes_its_load(order, needs):
    table = Tabletop([PARAS], [ALERT], CRAFT)
    table.round(Paras=f"{order}, facing 1", craft_downed=[needs, needs + 1])
    assert (table["Paras"].companies, table.battle.invader.shuttles) == (2, 7)


def test_only_air_mobile_troops_drop_and_lift_limits_a_wave():
    table = Tabletop([unit("Tanks", "(PCFv-6)x8"), unit("More", "(PCFv-6)x8")], [], CRAFT)
    table.round(Tanks="land, facing 1")
    assert table.offered("More") == ["hold"]
    assert table.round().offered("More") == ["hold", "land"]


def test_with_surprise_all_roll_at_once_and_the_inactive_fight_at_half():
    table = Tabletop([PARAS], [GUARD, FLAK], CRAFT)
    table.round(Paras="drop, facing 1, attack", activation=[5, 4], whom_to_attack=["Guard", "none"])
    assert not table.news(Development.FLAK)
    assert table.told(Odds)[0].defense_cfp == 108  # and the fort joins only next round
    assert (table["Guard"].alert, table["Flak"].alert) == (Alert.INACTIVE, Alert.ACTIVATING)
    assert [table.round().needs("activation") for _ in range(2)] == [[5], [6]]


def test_without_surprise_the_attacked_are_active_and_the_rest_roll_from_the_second_round():
    table = Tabletop([PARAS], [GUARD, FLAK], CRAFT)
    orders = {"Paras": "drop, facing 1, attack", "Waiting": "land, facing 1"}
    table.round(**orders, whom_to_attack=["Guard", "none"])
    assert not table.thrown("activation")
    assert table.told(Odds)[0].defense_cfp == 216
    assert table.round().needs("activation") == [5]


@pytest.mark.parametrize(("response", "ratios"), [(10, [6, 4, 2, 2]), (1, [3, 2, 1, 1])])
def test_the_odds_of_a_raid_round_by_round(response, ratios):
    red = [unit("Guard", "(PCFc-6)x10", 1)]
    table = Tabletop([DOWN], red, rules=HARMLESS)
    found, needs = [], []
    for _ in ratios:
        [odds] = table.round(Team="raid", response=response, disengage="no").told(Odds)
        found.append(odds.attack_cfp / odds.defense_cfp)
        needs += table.needs("response")
    assert found == pytest.approx(ratios)
    assert needs == ([5, 6, 7, 8] if response == 10 else [5])


def test_half_a_d10_of_units_may_respond_in_the_second_round_and_join_in_the_third():
    rules = Tabletop().battle.rules.commandos
    assert [responders(rules, roll, 2) for roll in range(1, 11)] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    table = Tabletop([DOWN], [unit("Fort", "Ax300", 1), GUARD | {"count": 4}])
    given = {"Team": "raid", "whom_to_raid": "Fort", "disengage": "no", "response": 1, "combat": 1}
    assert not table.round(**given).thrown("responders")
    assert len(table.round(**given, responders=5).news(News.RESPONDS)) == 2
    fort = table["Fort"].cfp
    assert table.round(**given).told(Odds)[0].defense_cfp == fort + 2 * 216


def test_commandos_must_beat_their_pursuers_each_round_until_the_shuttles_come():
    table = Tabletop([TEAM], [unit("Fort", "Ax300", 1)], CRAFT | {"bays": 10}, rules=HARMLESS)
    table.round(Team="sled, facing 1, raid", disengage="yes", disengagement=4, pursuit=5)
    assert not table["Team"].is_evading  # 4 + 1 only ties
    assert table.round(disengage="yes", disengagement=5, pursuit=5)["Team"].is_evading
    assert table.round(Team="embark", pursuit=1)["Team"].is_ready  # they came by sled
    assert table.thrown("pursuit")
    assert table.round(Team="embark")["Team"].status == Status.ABOARD


def test_a_raid_is_won_only_by_those_who_get_away_and_shuttles_must_land_for_them():
    table = Tabletop(
        [TEAM],
        [ALERT],
        CRAFT,
        objective="raid",
        missions=["sabotage"],
        planet={"people": 600, "industry": 180},
    )
    table.round(Team="drop, facing 1, sabotage", mission=6, sabotage=36, activation=1)
    facing = table.battle.world.facings[0]
    assert (facing.industry, facing.people, table.battle.world.fallout) == (0, 97, 0)
    assert not table.battle.clock.is_over
    table.round(Team="embark")
    assert table.thrown("craft_downed")[0].subject.ways == 5
    assert table.battle.clock.ending == Ending.RAIDED


def test_a_bungled_mission_is_a_fight_with_a_unit_of_the_defenders_choice():
    table = Tabletop([DOWN], [GUARD | {"cover": "hidden"}])
    [odds] = table.round(Team="logistics", mission=7, who_confronts="Guard").told(Odds)
    assert (odds.attack_cfp, odds.defense_cfp) == pytest.approx((297, 216))


@pytest.mark.parametrize(
    ("roll", "identified", "revealed"),
    [(4, 1, []), (7, 1, []), (9, 0, ["Deep"]), (10, 0, ["Deep", "Shy"])],
)
def test_intelligence_is_told_once_they_have_escaped_overland(roll, identified, revealed):
    red = [
        GUARD | {"name": "Deep", "cover": "hidden"},
        GUARD | {"name": "Shy", "cover": "concealed"},
    ]
    table = Tabletop([DOWN, unit("Friends", "(PCF-6)", 2)], red).round(
        Team="intelligence", mission=1
    )
    table.round(Team="escape", escape=6, take_prisoners="no", intelligence=roll)
    assert (table["Team"].facing, len(table.news(News.IDENTIFIED))) == (1, identified)
    assert [name for name in ("Deep", "Shy") if table[name].is_open] == revealed


def test_prisoners_help_communication():
    table = Tabletop([TEAM], [], CRAFT).round(Team="drop, facing 1, intelligence", mission=1)
    assert (
        "Communication: +10%"
        in table.round(Team="embark", take_prisoners="yes").view(0).forces[0].notes
    )


def test_support_for_a_ground_attack_is_a_row_of_the_table():
    table = Tabletop([DOWN, GUARD | {"name": "Foot"}], [GUARD])
    [odds] = table.round(Team="assist", Foot="attack", mission=1).told(Odds)
    assert (odds.attack, odds.defense) == (3, 2)


def test_observers_spot_for_three_ships_a_company_and_risk_being_found():
    blue = [unit("Team", "(PCFc-6)", 1), ship("Ship", "R", count=3)]
    table = Tabletop(blue, [GUARD]).round(Team="observe", concealment=5)
    assert table["Team"].cover == Cover.CONCEALED
    ships = {f"Ship {number}": "bombard" for number in (1, 2, 3)}
    table.round(Team="observe", **ships, which_target="Guard", hits=1, discovery=20)
    assert table.told(Casualties)[0].points == 0.05
    assert table["Team"].is_open


def test_observers_call_down_non_nuclear_fire_without_an_attack_of_their_own():
    blue = [DOWN | {"cover": "concealed"}, GUARD | {"name": "Foot"}, ship("Ship", "Rx12")]
    table = Tabletop(blue, [GUARD])
    table.round(Team="observe", Ship="support", Guard="attack", whom_to_attack=["Foot", "none"])
    assert table.told(Odds)[0].attack_cfp == pytest.approx(216 * 0.9)


@pytest.mark.parametrize(
    ("option", "is_supplied", "paid"), [("supplies", False, 0), ("money", True, 16.2 * 1.25)]
)
def test_an_attack_on_logistics_tells_at_the_end_of_the_month(option, is_supplied, paid):
    table = Tabletop([DOWN], [GUARD], rounds_a_month=1, rules={"commandos": {"logistics": option}})
    table.round(Team="logistics", mission=1)
    assert (table["Guard"].is_supplied, table["Guard"].cfp) == (
        is_supplied,
        216 if is_supplied else 108,
    )
    assert table.told(Accounts)[1].upkeep == pytest.approx(paid + 0.15)


def test_missions_are_optional():
    table = Tabletop([DOWN], [GUARD], rules={"commandos": {"missions": False}})
    assert "raid" not in table.round().offered("Team")


def test_a_mission_needs_the_enemy_and_an_empty_facing_is_not_surprised():
    table = Tabletop([TEAM], [], CRAFT, planet={"people": [0, 9, 0, 0, 0, 0]})
    table.round(Team="drop, facing 1")
    assert not {"intelligence", "logistics", "sabotage", "assist"} & set(table.offered("Team"))
    assert not table.news(Development.SURPRISE)


def test_only_its_own_side_hears_that_a_hidden_unit_is_surprised():
    table = Tabletop([TEAM], [GUARD | {"cover": "hidden"}], CRAFT, planet={"people": 0})
    log = table.round(Team="drop, facing 1").log
    assert [entry.audience for entry in log if "surprise" in entry.text] == [1]


def test_a_mission_comes_to_nothing_if_the_fleet_has_left_nobody_for_it():
    table = Tabletop([DOWN, ship("BCR", "Rc")], [unit("Hut", "H", 1)], planet={"people": 0})
    table.round(Team="intelligence", BCR="bombard", which_target="Hut", hits=1, mission=1)
    assert table.news(News.FINDS_NOBODY)
    assert not table["Team"].deeds


def test_commandos_get_no_credit_for_another_units_kill():
    table = Tabletop([DOWN, unit("Tanks", "(PCFt-6)x12", 1)], [unit("Post", "(PCF-6)x4", 1)])
    table.round(Team="raid", Tanks="attack", combat=[1, 100], disengage="no")
    assert table["Post"].status == Status.DESTROYED
    assert not table.round()["Team"].deeds


@pytest.mark.parametrize(("order", "is_credited"), [("raid", True), ("logistics", False)])
def test_only_a_fight_that_began_as_a_raid_is_one(order, is_credited):
    table = Tabletop([DOWN], [unit("Post", "(PCF-3)x4", 1)])
    table.round(Team=order, who_confronts="Post", combat=1, disengage="no").round()
    assert table["Post"].status == Status.DESTROYED
    assert bool(table["Team"].deeds) == is_credited


@pytest.mark.parametrize("is_by_facing", [False, True])
@pytest.mark.parametrize("is_same_round", [False, True])
def test_surprise_needs_the_whole_force_to_drop(is_by_facing, is_same_round):
    rules = {"landing": {"surprise_by_facing": is_by_facing}}
    table, landing = Tabletop([PARAS], [GUARD], CRAFT, rules=rules), {"Waiting": "land, facing 2"}
    if not is_same_round:
        table.round(**landing)
    table.round(Paras="drop, facing 1", **(landing if is_same_round else {}))
    assert bool(table.news(Development.SURPRISE)) == is_by_facing


def test_a_house_rule_changes_the_intelligence_table():
    rules = {"commandos": {"intelligence": {"names": 0, "sheet": 0, "hidden": 0}}}
    table = Tabletop(
        [DOWN, unit("Friends", "(PCF-6)", 2)], [GUARD | {"cover": "hidden"}], rules=rules
    )
    table.round(Team="intelligence", mission=1)
    assert table.round(Team="escape", escape=1, take_prisoners="no", intelligence=1)[
        "Guard"
    ].is_open
