"""Every result says whether each changed rule came into play."""

import pytest

import plotroom
from plotroom import Variant
from plotroom.lab.samples import twins_of

DUEL = "squadrons/duel"
FEW = {"runs": 150, "seed": 1}
IDLE = {"recovery_modifier": -4}  # there are no riders


def told(scenario, battle):
    return plotroom.run(scenario, seed=1, battle=battle)


@pytest.mark.parametrize("engine", ["plain", "compiled"])
def test_the_shares_are_those_of_the_battles_as_told(engine):
    house = plotroom.load(DUEL, set={"six_damage": 1})
    (use,) = plotroom.odds(house, runs=40, seed=1, engine=engine).rule_uses
    pairs = [(told(house, n), told(DUEL, n)) for n in range(1, 41)]
    assert use.decided == sum(a.outcome != b.outcome for a, b in pairs) / 40 > 0
    assert use.decided < use.share <= sum(a.events != b.events for a, b in pairs) / 40 < 1
    ours, theirs = pairs[use.example.battle - 1]
    assert (ours.outcome, theirs.outcome) == (use.example.outcome, use.example.outcome_without)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (IDLE, "its case never arose"),
        ({"matchups.balanced": [25] * 5}, "while weapon_types = false"),
        ({"ratings.capital_tons": 9999}, "only sets up the forces"),
        ({"prices.squadron": 1}, "Only `design`"),
    ],
)
def test_a_rule_that_was_never_used_has_its_likely_reason(change, reason):
    found = plotroom.odds(plotroom.load(DUEL, set=change), **FEW)
    assert [use.is_used for use in found.rule_uses] == [False]
    assert "never came into play in 150 battles" in found.to_post()
    assert reason in found.to_post()


@pytest.mark.parametrize(
    "study",
    [
        lambda house: plotroom.exploit(house, practice=500, **FEW),
        lambda house: plotroom.exact(house, most_paths=1, engine="plain", runs=5),
        lambda house: plotroom.sweep(house, {"rounds": "2..3"}, **FEW),
        lambda house: plotroom.balance(house, "rounds", "2..3", **FEW),
        lambda house: plotroom.compare(house, [Variant.parse("rounds=2")], **FEW),
        lambda house: plotroom.design(house, candidates=24, answers=0, runs=10, seed=1),
    ],
    ids=["exploit", "exact", "sweep", "balance", "compare", "design"],
)
def test_every_study_examines_the_house_rules(study):
    found = study(plotroom.load(DUEL, set={"six_damage": 4} | IDLE))
    uses = {use.rule: use.is_used for use in found.rule_uses}
    assert (uses["six_damage"], uses["recovery_modifier"]) == (True, False)


def test_a_rule_that_was_never_used_is_not_said_to_make_no_difference():
    variants = [Variant("idle", set=IDLE), Variant("both", set=IDLE | {"rounds": 1})]
    found = plotroom.compare(DUEL, variants, practice=1000, **FEW)
    assert [each.is_unused for each in found.contrasts] == [True, False]
    assert found.summary()[0].startswith("idle was not tested")
    for study in (
        plotroom.sweep(DUEL, {"recovery_modifier": "-4..0"}, practice=1000, **FEW),
        plotroom.balance(DUEL, "recovery_modifier", "-4..0", **FEW),
    ):
        assert "never came into play" in study.to_post()
        assert not {"difference", "Even", "even"} & set(" ".join(study.summary()).split())


def test_a_sweep_seeks_a_rule_at_other_points():
    house = plotroom.load(DUEL, set={"matchups.balanced": [25] * 5})
    uses = plotroom.sweep(house, {"weapon_types": ""}, **FEW).rule_uses
    assert [(use.rule, use.is_used) for use in uses] == [
        ("weapon_types", True),
        ("matchups.balanced", True),
    ]


def test_a_price_comes_into_play_in_a_design():
    house = plotroom.load(DUEL, set={"prices.squadron": 1})
    (use,) = plotroom.design(house, candidates=4, answers=0, runs=5).rule_uses
    assert (use.is_used, "costs" in use.reason) == (True, True)


def test_the_battle_that_a_rule_decided_is_told_twice_under_the_practised_tactics():
    found = plotroom.compare(DUEL, [Variant.parse("six_damage=1")], practice=1000, **FEW)
    twins = found.decided_by("six_damage = 1")
    _, used, undone = told = twins.tell()
    assert f"Victory for {twins.use.example.outcome}" in used[-1].text
    assert f"Victory for {twins.use.example.outcome_without}" in undone[-1].text
    (kept,) = twins_of(found)
    assert kept.tell(plotroom.load(DUEL)) == told
    with pytest.raises(plotroom.InputError, match="Did you mean 'six_damage'"):
        found.decided_by("six_dam")
