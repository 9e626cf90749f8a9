"""The lab's commands let the sides practise, and say what that found."""

import dataclasses
import shlex
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from support import as_json, blue_and_red, command

import plotroom
from plotroom import Variant
from plotroom.lab import grid
from plotroom.lab.verdict import verdict
from plotroom.practice import Trainer, memory
from plotroom.reports.figures import Estimate

EVEN = "squadrons/even"
BLUNDER = "all: target Picket"
SMALL = {"practice": 6000, "seed": 1}
PARLOUR = Path(__file__).parents[1] / "practice/parlour"


@pytest.fixture
def parlour():
    """The first side's chance, by the two hands, is 90 10 60 / 20 80 30 / 40 45 5."""
    with plotroom.using(PARLOUR):
        yield plotroom.load("parlour/even", set={"pastime": "matrix"})


@pytest.fixture
def forgetful(monkeypatch):
    monkeypatch.setattr(memory, "recall", lambda key: None)


def text_of(study):
    return study.to_post("bbcode")


def counts(odds):
    return {name: share.count for name, share in odds.outcomes.items() if share.count}


def told(scenario, runs, **options):
    return Counter(plotroom.run(scenario, battle=n + 1, **options).outcome for n in range(runs))


def stopping_when(is_time):
    def watch(progress):
        if is_time(progress):
            raise KeyboardInterrupt

    return watch


def in_practice(progress):
    return progress.stage.startswith("practising,") and progress.done > 0.3


def test_the_report_leads_with_the_range_then_the_tactics_then_doctrine(parlour):
    found = plotroom.odds(parlour, runs=2000, **SMALL)
    data, text = found.to_json(), text_of(found)
    assert data["range"]["low"] < found.scores["North"].low < found.scores["North"].high
    assert found.scores["North"].high < data["range"]["high"]
    assert found.ranges["South"].low == pytest.approx(1 - found.range.high)
    assert all(
        sum(p["weight"] for p in own) == pytest.approx(1) for own in data["tactics"].values()
    )
    assert len(data["tactics"]["North"]) > 1
    parts = ["(range ", "Tactics for North", "Tactics for South", "Doctrine alone", "Outcomes"]
    assert sorted(parts, key=text.index) == parts
    assert found.orders == []
    assert "score and range" in found.to_csv()
    assert "Range: " in plotroom.odds_page(parlour, found)


def test_doctrine_alone_is_what_no_practice_gives():
    found = plotroom.odds(EVEN, runs=200, **SMALL)
    written = plotroom.odds(EVEN, runs=200, players={"all": "doctrine"}, **SMALL)
    assert found.by_doctrine == written.scores["Blue"]
    assert not {"tactics", "range"} & written.to_json().keys()
    assert "Blue and Red by the prudent doctrine, as asked" in text_of(written)
    assert "hold for those tactics only" in text_of(written)


def test_a_written_side_keeps_its_orders_and_a_pasted_plan_plays_as_it_did():
    scenario = plotroom.load(EVEN, set={"Blue.orders": ["all: station line"]})
    found = plotroom.odds(scenario, runs=300, practice=20_000, seed=1)
    assert found.to_json()["tactics"]["Blue"] == [{"weight": 1, "orders": ["all: station line"]}]
    assert [use.side for use in found.orders] == ["Blue"]
    assert "Blue by 1 order and then the prudent doctrine, since the scenario" in text_of(found)
    pasted = tomllib.loads(text_of(found).split("[code]")[1].split("[/code]")[0])["orders"]
    assert pasted == found.tactics["Red"][0].orders != []
    again = plotroom.load(scenario, set={"Red.orders": pasted})
    assert counts(plotroom.odds(again, runs=300, **SMALL)) == counts(found)
    assert "A squadron in the line" in text_of(found)


def test_a_verdict_repeats_on_any_workers_and_from_memory(parlour, monkeypatch):
    def verdict_on(workers):
        found = plotroom.odds(parlour, runs=500, workers=workers, **SMALL)
        return dataclasses.replace(found, seconds=0, workers=0)

    remembered = verdict_on(2)
    assert verdict_on(2) == remembered
    monkeypatch.setattr(memory, "recall", lambda key: None)
    assert verdict_on(1) == verdict_on(3) == remembered


def test_a_provisional_figure_comes_first_and_is_marked(parlour, forgetful):
    shown = []
    plotroom.odds(parlour, runs=10, progress=shown.append, **SMALL)
    first = next(each for each in shown if each.provisional or each.outcomes)
    assert first.provisional.basis == "by doctrine alone"
    assert any(each.provisional and "so far" in each.provisional.basis for each in shown)


@pytest.mark.parametrize(
    "study",
    [
        plotroom.odds,
        lambda scenario, **rest: plotroom.sweep(scenario, {"North.troops": "1..4"}, **rest),
        lambda scenario, **rest: plotroom.balance(scenario, "North.troops", "1..4", **rest),
        lambda scenario, **rest: plotroom.compare(scenario, [Variant.parse("rounds=9")], **rest),
    ],
    ids=["odds", "sweep", "balance", "compare"],
)
def test_ctrl_c_in_practice_gives_the_tactics_so_far(parlour, forgetful, study):
    with pytest.raises(plotroom.Interrupted) as caught:
        study(parlour, runs=50, progress=stopping_when(in_practice), **SMALL)
    found = caught.value.result
    assert (found.play.is_finished, found.is_repeatable) == (False, False)
    assert "Practice was not finished" in text_of(found)
    assert "orders = [" in found.to_html()


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (0.47, 0.53, "An even fight."),
        (0.52, 0.58, "Nearly even, with an edge to Blue."),
        (0.1, 0.2, "The advantage is with Red."),
        (0.3, 0.6, "The question is open."),
        (0.6, 0.9, "The advantage is with Blue, but its size is an open question."),
    ],
)
def test_the_verdict_says_no_more_than_its_range(low, high, words):
    score = (low + high) / 2
    sides = {"Blue": Estimate(score, low, high), "Red": Estimate(1 - score, 1 - high, 1 - low)}
    assert verdict(sides) == words


def test_the_printed_commands_repeat_the_verdict_and_tell_its_battles():
    words = ["odds", EVEN, "--runs", "1", "--practice", "6000", "--set", "Red.Cruiser.count=5"]
    *_, repeat, read = command(*words).stdout.splitlines()
    found, battle = (as_json(*shlex.split(line.split("plotroom ")[1])) for line in (repeat, read))
    assert found["outcomes"][battle["outcome"]]["count"] == 1
    assert (found["length"]["mean"], len(battle["plans"])) == (battle["rounds"], 2)


def test_a_sweep_costs_at_most_four_verdicts_and_tells_its_own_battles(parlour):
    blotto = plotroom.load(parlour, set={"pastime": "blotto"})
    found = plotroom.sweep(blotto, {"North.troops": "1..20"}, runs=40, practice=40_000, seed=1)
    assert found.play.battles <= 4 * 40_000
    for point in found.points:
        score = point.measures["North.score"]
        assert (point.range.low, point.range.high) == (score.low, score.high)
    point = found.point_at(["6"])
    scenario = plotroom.load(blotto, set=point.values)
    wins = told(scenario, 40, seed=1, tactics=point.tactics)["North"]
    assert wins == round(40 * point.measures["North.wins"].value)
    with pytest.raises(plotroom.InputError, match=r"--at: .*'21'"):
        found.point_at(["21"])


def test_run_tells_a_battle_of_a_sweep():
    words = [EVEN, "--vary", "Red.Cruiser.count=5..6", "--practice", "6000", "--seed", "4"]
    point = as_json("sweep", *words, "--runs", "1")["points"][1]
    battle = as_json("run", *words, "--at", "6")
    assert battle["rounds"] == point["measures"]["rounds"]["value"]
    for plan in battle["plans"]:
        assert plan["orders"] in ([p["orders"] for p in point["tactics"][plan["side"]]] or [[]])


def test_a_sweep_searches_where_the_fight_is_close(monkeypatch):
    searched, practise = [], Trainer.practise

    def note(trainer, entrant, like=(), part=1, searches=True):
        searched.extend([entrant.scenario.outline.side[1].unit[0].count] * searches)
        return practise(trainer, entrant, like, part, searches)

    monkeypatch.setattr(Trainer, "practise", note)
    plotroom.sweep(EVEN, {"Red.Cruiser.count": [2, 6, 14, 18, 22]}, runs=5, **SMALL)
    assert searched[0] == 6


def test_a_large_grid_practises_on_a_coarser_one(parlour, monkeypatch):
    monkeypatch.setattr(grid, "MOST_PRACTISED", 4)
    found = plotroom.sweep(
        parlour, {"North.troops": "1..4", "South.troops": "1..3"}, runs=5, **SMALL
    )
    assert found.point_at([2, 1]).tactics == found.point_at([1, 1]).tactics
    assert all(point.tactics["North"] for point in found.points)


def test_compare_tells_a_change_of_result_from_one_of_tactics(parlour):
    """South answers a fist with a palm, and fingers with fingers. It wins 90% or 95%."""
    fist = plotroom.load(parlour, set={"North.orders": ["all: hand fist"]})
    variants = [
        Variant("fingers", set={"North.orders": ["all: hand fingers"]}),
        Variant("careless", players={"South": "random"}),
        Variant("idle", set={"North.troops": 1}),
    ]
    found = plotroom.compare(fist, variants, runs=4000, **SMALL)
    tactics, result, idle = found.contrasts
    assert (tactics.changes_tactics, tactics.differences[0].is_different) == (True, False)
    assert tactics.unadapted.value == pytest.approx(0.45 - 0.1, abs=0.03)
    assert (result.differences[0].is_different, result.as_written) == (True, ["South"])
    assert (idle.changes_tactics, idle.differences[0].difference.value) == (False, 0)
    assert "fingers changes the best tactics, " in text_of(found)
    assert "careless changes the result" in text_of(found)


def test_compare_claims_nothing_within_the_ranges_and_agrees_with_odds():
    found = plotroom.compare(EVEN, [Variant.parse("rounds=12")], runs=4000, **SMALL)
    (contrast,), (given,) = found.contrasts, found.baselines
    assert contrast.unadapted.side_of(0)
    assert not contrast.differences[0].is_different
    assert "A wide range leaves its question open" in text_of(found)
    odds = plotroom.odds(EVEN, runs=4000, **SMALL)
    assert (given.score, given.tactics) == (odds.scores["Blue"].value, odds.tactics)


def test_balance_is_found_under_practised_play():
    cruisers = [{"name": "Cruiser", "count": 6, "jump": 3, "attack": 6, "defense": 4}]
    twins = {"game": "squadrons", "side": blue_and_red(cruisers, cruisers)}
    found = plotroom.balance(twins, "Red.Cruiser.count", "1..20", runs=500, practice=20_000, seed=1)
    assert found.low < found.value == 6 < found.high
    assert all(each.score.high < 0.2 for each in found.tried if each.value > 12)
    assert found.range.low < 0.5 < found.range.high
    assert all(each.by_doctrine for each in found.tried)
    assert "the range for the balance point" in text_of(found)


def test_design_judges_its_builds_under_practised_play():
    found = plotroom.design(EVEN, budget=40, candidates=6, answers=1, runs=5, **SMALL)
    assert found.play.practised == ["Blue", "Red"]
    assert all(build.tactics.keys() == {"Blue", "Red"} for build in found.builds)
    assert "(range " in text_of(found)


def test_exploit_finds_the_best_answer_and_what_it_is_worth(parlour):
    found = plotroom.exploit(parlour, "South", runs=4000, **SMALL)
    assert (found.before, found.after) == pytest.approx((0.1, 0.9), abs=0.03)
    (worth,) = found.worths
    assert (worth.worth.value, worth.share_of_battles) == (found.gain.value, 1)
    pasted = plotroom.load(parlour, set={"South.orders": found.orders})
    assert plotroom.odds(pasted, runs=4000, seed=1).scores["South"].value == found.after
    assert "South can break this, with 1 order" in text_of(found)


def test_exploit_says_when_it_finds_nothing_against_practised_play(parlour):
    options = {"players": {"North": "practised"}, "their_practice": 100_000, "runs": 2000}
    found = plotroom.exploit(parlour, "South", **options, **SMALL)
    verdict = plotroom.odds(parlour, runs=2000, practice=100_000, seed=1)
    assert (found.before, found.tactics_before) == (verdict.scores["South"].value, verdict.tactics)
    assert "Nothing was found that clearly helps South" in text_of(found)


def test_exploit_drops_a_blunder_and_repeats_from_its_command():
    words = ["exploit", EVEN, "--side", "Red", "--set", f"Red.orders=['{BLUNDER}']"]
    found = as_json(*words, "--practice", "8000", "--runs", "300")
    assert BLUNDER not in found["orders"]
    assert found["after"] > found["before"] + 0.2
    again = as_json(*shlex.split(found["command"])[1:])
    assert found | {"seconds": 0} == again | {"seconds": 0}


def test_ctrl_c_in_a_search_measures_the_best_so_far(parlour):
    watch = stopping_when(lambda progress: "Provisional: all" in progress.stage)
    with pytest.raises(plotroom.Interrupted) as caught:
        plotroom.exploit(parlour, "South", runs=200, progress=watch, practice=50_000)
    found = caught.value.result
    assert found.after > found.before
    assert "stopped early" in text_of(found)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"side": "Green"}, "Green"),
        ({"practice": 0}, "needs a budget"),
        ({"practice": "lots"}, "not a budget"),
        ({"players": {"Red": "search"}}, "too slow"),
        ({"players": {"Blue": "random"}}, "is to follow orders"),
    ],
)
def test_bad_exploits_are_refused(options, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        plotroom.exploit(EVEN, **options)
