"""Doctrine uses the game's tools, and for its objective."""

import pytest
from games.invasion.tabletop import Tabletop, scenario, ship, unit

import plotroom
from plotroom.games.invasion.events.fighting import Attacks, Development, Fires
from plotroom.games.invasion.events.world import Tasked
from plotroom.games.invasion.kinds import INVADER, Cover, Order, Phase, Task

GUARD = unit("Guard", "(PCF-6)x12", 1)


class Doctrine(Tabletop):
    def answer(self, decision):
        return decision.doctrine


def used(source, key, battles):
    events = (x for seed in range(battles) for x in plotroom.run(source, seed=seed).events)
    return {x.facts[key] for x in events if x.name in ("ordered", "tasked") and key in x.facts}


def test_an_invasion_calls_on_every_arm():
    orders = "attack move spot search conceal hide bombard support land drop sled raid"
    given = used("invasion/even", "order", 4) | used("invasion/landing", "order", 2)
    assert given >= set(orders.split())


def test_raiders_do_the_missions_that_are_asked_of_them_and_leave():
    missions = used("invasion/raid", "order", 3) & {o.key for o in Order if o >= Order.EMBARK}
    assert missions == {"raid", "intelligence", "sabotage", "embark"}


def test_a_siege_is_used_to_build_and_mend():
    assert used("invasion/siege", "task", 1) >= {"build_hidden", "reactivate", "repair"}


@pytest.mark.parametrize(("doctrine", "is_hasty"), [("prudent", False), ("ruthless", True)])
def test_only_the_ruthless_fire_fast_among_their_own_troops(doctrine, is_hasty):
    blue = [ship("BCR", "Rcx2Mg"), unit("Foot", "(PCF-6)x4", 1)]
    table = Doctrine(blue, [GUARD], {"doctrine": doctrine}).round()
    assert any(salvo.is_hasty for salvo in table.told(Fires)) == is_hasty


@pytest.mark.parametrize(("ruins_count", "people"), [(True, 1), (False, 0)])
def test_the_ruthless_empty_a_facing_only_if_they_need_not_then_take_it(ruins_count, people):
    forces = [unit("Foot", "(PCF-6)x8", 1)], [unit("Fort", "Ax400", 1)], {"doctrine": "ruthless"}
    table = Doctrine(*forces, planet={"people": 1}, rules={"combat": {"ruins_count": ruins_count}})
    assert table.round().battle.world.people == people


CRUISER = ship("BCR", "Rcx2Mg")
TWO_TOWNS = {"people": [9, 9, 0, 0, 0, 0]}


def test_a_hidden_defender_starts_no_fight_under_the_enemys_ships():
    red = [unit("Trap", "(PCF-6)x12", 1, cover="hidden")]
    for ships, cover in (([CRUISER], Cover.HIDDEN), ([], Cover.OPEN)):
        table = Doctrine([unit("Foot", "(PCF-6)x4", 1), *ships], red, planet=TWO_TOWNS).round()
        assert table["Trap"].cover == cover


def test_the_defender_shows_only_enough_to_keep_the_planet_from_falling():
    blue = [unit("Foot", "(PCF-6)x12", 1), unit("Picket", "(PCF-6)x4", 2), CRUISER]
    places = {"A": 1, "B": 2, "C": 2}
    red = [unit(name, "(PCF-6)x8", facing, cover="hidden") for name, facing in places.items()]
    table = Doctrine(blue, red, planet=TWO_TOWNS).round()
    assert table.battle.rounds_held == 1
    table.round()
    assert [table[name].cover != Cover.HIDDEN for name in "ABC"] == [False, True, False]
    assert not table.battle.clock.is_over


def test_the_defender_is_not_lured_under_the_ships_by_an_empty_town():
    blue = [unit("Foot", "(PCF-6)x12", 1), CRUISER]
    table = Doctrine(blue, [unit("Trap", "(PCF-6)x8", 2, cover="hidden")], planet=TWO_TOWNS)
    table.battle.world.facings[1].holder = INVADER
    assert table.round().round().round()["Trap"].cover == Cover.HIDDEN
    assert not table.battle.clock.is_over


def test_a_lone_garrison_goes_to_look_for_those_who_deny_it_the_planet():
    red = [unit("Trap", "(PCF-6)x2", 2, cover="hidden")]
    table = Doctrine([unit("Foot", "(PCFa-6)x12", 1), CRUISER], red, planet=TWO_TOWNS)
    table.battle.world.facings[1].holder = INVADER
    assert [table.round()["Foot"].facing for _ in range(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize(("sheet", "mission"), [("(PCF-6)x6", "raid"), ("(PCFt-6)x4", "assist")])
def test_commandos_raid_what_they_can_hurt_and_otherwise_assist(sheet, mission):
    blue = [unit("Foot", "(PCFt-6)x8", 1), unit("Team", "(PCFc-6)x2", 1)]
    assert mission in used(scenario(blue, [unit("Guard", sheet, 1)], rounds=1), "order", 1)


def test_troops_that_no_landing_needs_go_down_as_garrisons():
    blue = [unit("Foot", "(PCFt-6)x12", 1), unit("Host", "(PCFt-6)x12", 2), unit("Rest", "(PCF-6)")]
    table = Doctrine(blue, [unit("Guard", "(PCF-6)x4", 2)], {"shuttles": 1}, planet=TWO_TOWNS)
    table.battle.world.facings[0].holder = INVADER
    assert table.round()["Rest"].stands_on(0)


@pytest.mark.parametrize(("rounds", "order"), [(5, "bombard"), (500, "support")])
def test_ships_give_non_nuclear_support_only_to_spare_their_missiles(rounds, order):
    blue = [unit("Foot", "(PCFt-6)x12", 1), ship("BCR", "Rcx6MgMg")]
    events = plotroom.run(
        scenario(blue, [unit("Guard", "(PCF-6)", 1)], rounds=rounds), seed=1
    ).events
    given = [
        each.facts["order"] for each in events if each.name == "ordered" and "BCR" in each.text
    ]
    assert given[0] == order


def test_an_invader_spreads_out_over_what_he_has_taken_and_searches_only_there():
    blue = [unit("Foot", "(PCFa-6)x8", 1, count=2), ship("Scout", "Xr")]
    table = Doctrine(blue, [], planet=TWO_TOWNS, rules={"combat": {"hold_rounds": 9}})
    table["Depot"].cover = Cover.HIDDEN
    assert {table.round()["Scout"].facing for _ in range(5)} == {0, 1}
    assert {table["Foot 1"].facing, table["Foot 2"].facing} == {0, 1}


def test_remnants_that_cannot_be_mended_are_merged():
    red = [unit("Remnant", "(PCF-6)x8", 1, count=2, lost=[1, 2, 3, 4, 5])]
    rules = {"people": {"income": 0}}
    table = Doctrine([], red, {}, {"funds": 9}, rounds_a_month=1, rules=rules).round()
    assert Task.REORGANIZE in [told.task for told in table.told(Tasked)]
    assert table["Remnant 1"].companies == 6


def test_troops_that_cannot_be_paid_are_stored_and_raiders_are_trained_when_needed():
    blue, red = [unit("Paras", "(PCFa-6)x2", grade="crack"), unit("Team", "(PCFc-6)")], [GUARD]
    keys = {"objective": "raid", "missions": ["raid"], "rules": {"people": {"income": 0}}}
    table = Doctrine(blue, red, {"funds": 999}, rounds_a_month=1, **keys).round()
    assert [told.task for told in table.told(Tasked)] == [Task.UPGRADE, Task.MOTHBALL]


def test_doctrine_hides_its_units_by_chance():
    runs = (plotroom.run("invasion/raid", seed=seed).events for seed in range(8))
    told = (x.facts for events in runs for x in events if x.facts.get("news") == "deploys")
    assert {facts["amount"] for facts in told} == {0, 1}


def test_raiders_are_not_stumped_by_units_of_no_strength():
    rules = {"troops": {"pcfc": {"cfp": 0}}, "combat": {"box_cfp": 0}}
    keys = {"objective": "raid", "missions": ["raid"], "rules": rules}
    table = Doctrine([unit("Team", "(PCFc-6)")], [], {"shuttles": 1}, **keys).round()
    assert table["Team"].is_ready


def test_ships_stand_off_from_guns_but_not_from_what_cannot_bear_on_them():
    blue = [ship("BCR", "RcMg"), unit("Foot", "(PCF-6)x4", 1)]
    near = Doctrine(blue, [GUARD, unit("Guns", "Ax9G", 1)]).round(Phase.FIRE)
    far = Doctrine(blue, [GUARD, unit("Battery", "Ax9R", 4)]).round(Phase.FIRE)
    assert (near["BCR"].range, far["BCR"].range) == (6, 1)


def test_an_attack_is_called_off_when_the_odds_have_turned():
    red = [unit("Guard", "(PCF-6)x4", 1), unit("Trap", "(PCF-6)x12", 1, cover="hidden")]
    table = Doctrine([unit("Foot", "(PCF-6)x8", 1)], red)
    table.next_dice = lambda throw: 1 if throw.side == 0 else throw.sides  # Red has the initiative
    table.round()
    assert table.news(Development.CALLED_OFF)
    assert [attack.side for attack in table.told(Attacks)] == [1]


def test_an_occupier_garrisons_every_facing_and_sends_spare_reserves_home():
    blue = [unit("Foot", "(PCFa-6)x8", 1, count=3, reserve=True, months_away=2)]
    keys = {"objective": "occupation", "rounds_a_month": 1, "rounds": 6}
    table = Doctrine(blue, [], {"funds": 999}, planet={"people": [50, 50, 0, 0, 0, 0]}, **keys)
    assert table.play_out().battle.clock.winner == 0
    assert [bool(front.holders) for front in table.battle.invader.fronts[:2]] == [True, True]
    assert {told.task for told in table.told(Tasked)} >= {Task.GO_HOME, Task.CONVERT}


def test_it_closes_with_the_enemy_on_the_detailed_map():
    blue, red = [unit("Foot", "(PCF-6)x12", hex="0101")], [unit("Fort", "Ax4", hex="0606")]
    planet, rules = {"people": [9, 0, 0, 0, 0, 0]}, {"map": {"hexes_across": 6}}
    forces = scenario(blue, red, planet=planet, rules=rules)
    assert plotroom.run(forces, seed=1).outcome == "Blue"
