import random
from collections import Counter
from pathlib import Path

import pytest

import plotroom
from plotroom.lab.compare import compare
from plotroom.lab.compare_result import TOGETHER
from plotroom.lab.intervals import Sums, paired_difference
from plotroom.lab.progress import Interrupted
from plotroom.lab.variants import Variant

EVEN = "squadrons/even"
GLANCING_BLOWS = Path(__file__).parents[2] / "docs/examples/glancing_blows.py"


def run(scenarios, *variants, **options):
    return compare(scenarios, list(map(Variant.parse, variants)), **{"seed": 1} | options)


def by_measure(contrast):
    return {each.measure: each for each in contrast.differences}


def test_events_and_outcomes_are_those_of_the_narrated_battles():
    found = by_measure(run(EVEN, "Red.player=random", runs=12).contrasts[0])
    for column, players in (("baseline", {}), ("value", {"Red": "random"})):
        reports = [plotroom.run(EVEN, seed=1, battle=n + 1, players=players) for n in range(12)]
        told = Counter(f"event.{e.name}" for r in reports for e in r.events if e.kind == "event")
        counted = {name: round(12 * getattr(each, column)) for name, each in found.items()}
        assert {name: n for name, n in counted.items() if n and name.startswith("event.")} == told
        assert counted["Blue.wins"] == sum(report.outcome == "Blue" for report in reports)


def test_a_real_difference_is_found_and_an_idle_rule_changes_nothing():
    real, idle = run(EVEN, "pairing=sorted", "recovery_rounds=3", runs=40_000).contrasts
    assert real.differences[0].is_different
    assert real.differences[0].difference.low > 0.03
    assert {each.difference.value for each in idle.differences} == {0}
    assert not any(each.is_different for each in idle.differences)


def test_shared_dice_narrow_the_interval():
    score = run("squadrons/duel", "rounds=3", runs=20_000).contrasts[0].differences[0]
    alone = Sums(20_000 * score.baseline, 20_000 * score.baseline, 20_000).as_share(claims=10)
    assert score.is_different
    assert score.difference.high - score.difference.low < alone.high - alone.low


def test_noise_is_not_called_a_difference():
    """Between twins with no admirals, it cannot matter which unit is listed first."""
    units = [{"name": name, "attack": 4, "defense": n} for name, n in (("A", 3), ("B", 6))]
    sides = [{"name": name, "unit": units} for name in ("Blue", "Red")]
    scenario = plotroom.load({"game": "squadrons", "side": sides})
    swapped = Variant("swapped", set={"Blue.unit": units[::-1]})
    reports = [compare(scenario, [swapped], runs=300, seed=seed) for seed in range(40)]
    assert sum(report.contrasts[0].differences[0].difference.value != 0 for report in reports) > 30
    alarms = sum(any(d.is_different for d in r.contrasts[0].differences) for r in reports)
    assert alarms <= 3


@pytest.mark.parametrize("chance", [0.001, 0.02, 0.3])
def test_paired_intervals_cover_the_truth(chance):
    luck, sizes = random.Random(1), [1] * 100 + [10] * 90 + [100] * 10
    weights = (chance, 1 - 2.5 * chance, 1.5 * chance)
    misses = 0
    for _ in range(300):
        gaps = [sum(luck.choices((-1, 0, 1), weights, k=size)) for size in sizes]
        misses += paired_difference(gaps, sizes, claims=1).side_of(chance / 2) != 0
    assert misses <= 22


def test_a_set_is_also_averaged_and_workers_change_nothing():
    one, many = (
        run([EVEN, "squadrons/riders"], "side.1.doctrine=stand", runs=1234, workers=workers)
        for workers in (1, 3)
    )
    assert one.contrasts == many.contrasts
    first, second, both = (contrast.differences[0].difference.value for contrast in one.contrasts)
    assert one.contrasts[2].scenario == TOGETHER
    assert both == pytest.approx((first + second) / 2)


def test_a_variant_may_be_house_rules_or_a_plugin(write):
    house = write('pairing = "sorted"', "house.toml")
    found = run(EVEN, str(house), "pairing=sorted", f"{GLANCING_BLOWS}; rounds=50", runs=500)
    from_file, from_setting, from_plugin = found.contrasts
    assert from_file.differences == from_setting.differences
    assert by_measure(from_plugin)["rounds"].is_different


def test_an_interrupt_keeps_the_battles_that_every_variant_played():
    def interrupt(progress):
        if progress.runs > 5000:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        run(EVEN, "pairing=sorted", runs=10**9, progress=interrupt)
    partial = caught.value.result
    assert partial.contrasts == run(EVEN, "pairing=sorted", runs=partial.runs).contrasts


@pytest.mark.parametrize(
    ("variant", "complaint"),
    [
        ("sorted", "is not PATH=VALUE"),
        ("pairing=sortd", "Variant 'pairing=sortd' of squadrons/even: pairing.*'sorted'"),
        ("Red.player=human", "no side can be human"),
        ("missing.py", "missing.py: cannot be read"),
        ("Red.name=Green", "cannot rename a side"),
    ],
)
def test_bad_variants_are_refused(variant, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        run(EVEN, variant, runs=10)


def test_too_many_units_are_refused_before_the_variants_are_set_up():
    throng = plotroom.load("squadrons/duel", set={"Blue.Tigress.count": 10_000})
    variants = [Variant(f"{rounds} rounds", set={"rounds": rounds}) for rounds in range(1, 31)]
    with pytest.raises(plotroom.InputError, match="over 1,000,000 units"):
        plotroom.compare([throng] * 4, variants, runs=1)


def test_a_variant_that_changes_nothing_is_not_said_to_have_no_effect():
    house = plotroom.load("squadrons/even", set={"pairing": "sorted"})
    variants = [Variant.parse("pairing=sorted")]
    [alone] = compare(house, variants, runs=50, seed=1).findings()
    assert "was not tested: the scenario is already so" in alone
    [mixed] = compare([house, "squadrons/riders"], variants, runs=50, seed=1).findings()
    assert "of 1 scenario" in mixed
    assert "no change to squadrons/even" in mixed


def test_a_few_battles_are_not_said_to_show_no_change():
    found = compare("squadrons/even", [Variant.parse("pairing=sorted")], runs=5, seed=1)
    assert "too few battles to tell" in found.findings()[0]
