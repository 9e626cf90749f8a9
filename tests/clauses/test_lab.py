"""Clauses in the lab, compiled."""

import pickle

import pytest
from clauses.duel import HAWK, clause, duel
from pages import ROOT, blocks_of

import plotroom
from plotroom.experiments.experiment import Experiment
from plotroom.players import Player
from plotroom.referee.clause_samples import clause_samples

RECIPES = {block.title: block.text for block in blocks_of("docs/cookbook.md") if block.title}
CAP = {"parameters.cap": 3, "clause": clause("damage", value="min(value, cap)")}
SETTINGS = {"points.toml": {"rounds": 3}, "conquests.toml": {"rounds": 60}}


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_short_and_each_of_its_clauses_comes_into_play(name, write):
    text = RECIPES[name]
    assert len(text.splitlines()) <= 20
    game = text.split('"')[1]
    scenario = plotroom.load(f"{game}/even", rules=write(text), set=SETTINGS.get(name))
    samples = clause_samples(scenario, seconds=600)
    assert len(samples) == len(scenario.house.clause)
    assert not any("does nothing" in line for each in samples.values() for line, _ in each.lines)


def test_the_cap_on_damage_gives_the_odds_of_the_plug_in():
    options = {"runs": 150, "seed": 1}
    capped = plotroom.odds(plotroom.load("squadrons/duel", set=CAP), **options)
    with plotroom.using(ROOT / "docs/examples/glancing_blows.py"):
        plugged = plotroom.odds("squadrons/duel", engine="plain", **options)
    assert (capped.outcomes, capped.length) == (plugged.outcomes, plugged.length)
    assert capped.length != plotroom.odds("squadrons/duel", engine="plain", **options).length


def test_no_edit_compiles_anything_and_a_scenario_can_be_sent_to_a_cluster():
    def fingerprint(scenario):
        return Experiment(scenario, [Player.DOCTRINE] * 2, 0).program().fingerprint

    other = duel(clause("station", forbid="tired"), stats={"tired": False}, tables={"luck": [1]})
    sent = pickle.loads(pickle.dumps(other))
    assert sent == other
    assert fingerprint(sent) == fingerprint(plotroom.load("squadrons/duel", set=CAP))


def test_the_report_says_how_often_a_clause_was_used_and_names_one_that_fails():
    clauses = [
        clause("round_start", when="d2 == 1 and round == 1", say="Heads"),
        {"name": "Idle", "on": "jumped", "say": "Gone"},
        {"name": "Broken", "on": "damage", "value": "1 / 0"},
    ]
    reports = [
        plotroom.odds(duel(*clauses), runs=100, seed=1, engine=engine)
        for engine in ("compiled", "plain")
    ]
    uses = {use.rule: use for use in reports[0].rule_uses}
    assert [use.is_used for use in uses.values()] == [True, False, False]
    assert "in 100 of 100 battles, there is a point at which Broken" in reports[0].warnings[0]
    assert (reports[0].warnings, reports[0].rule_uses) == (
        reports[1].warnings,
        reports[1].rule_uses,
    )


def test_a_post_holds_the_clauses_and_the_units_own_stats():
    scenario = duel(clause("damage", value="edge"), blue=HAWK | {"edge": 987}, stats={"edge": 0})
    post = plotroom.odds(scenario, runs=1, seed=1, engine="plain").to_post("markdown")
    assert "edge = 987" in post
    assert "Whim: on damage; value = edge." in post


def test_a_parameter_is_swept():
    scenario = plotroom.load("squadrons/duel", set=CAP)
    points = plotroom.sweep(scenario, {"cap": "1..3"}, runs=500, seed=1).points
    lengths = [point.measures["rounds"].value for point in points]
    assert lengths[0] > lengths[1] > lengths[2]


def test_exact_allows_for_clauses_and_gauges_the_stats_that_they_change():
    whims = clause("damage", value="min(value, 1)", set="damage += value and d2 == 2")
    (attack,) = plotroom.exact(duel(whims), firers=["Owl"], target="Hawk", engine="plain").attacks
    (bare,) = plotroom.exact(duel(), firers=["Owl"], target="Hawk", engine="plain").attacks
    hit = 1 - bare.effects[0].chances[0].chance
    means = {each.effect: each.mean for each in attack.effects}
    expected = {"damage": hit, "destroyed": 0, "damage gained by Hawk besides": hit / 2}
    assert means == pytest.approx(expected)


@pytest.mark.parametrize(
    ("game", "hook", "unit"),
    [
        ("highguard", "hits", "target"),
        ("dogfight", "hits", "target"),
        ("doubleblind", "hits_on", "squadron"),
    ],
)
def test_exact_knows_which_unit_is_which(game, hook, unit):
    scenario = plotroom.load(f"{game}/even")
    shielded = clause(hook, when=f"{unit} == {scenario.sides[1]}", value=0)
    found = plotroom.exact(
        plotroom.load(scenario, set={"clause": shielded}), engine="plain", most_paths=1, runs=20
    )
    _, cast = scenario.set_up()
    hits = [0, 0]
    for attack in (each for each in found.attacks if each.effects[0].effect == "hits"):
        target = attack.title.partition(" at ")[2].partition(",")[0]
        side = next(u.side for n, u in enumerate(cast.units) if cast.name(n) == target)
        hits[side] += attack.effects[0].mean
    assert hits[1] == 0 < hits[0]
