import time

import pytest
from scipy.special import stdtrit

import plotroom
from plotroom.lab.intervals import Mean, Share, student


def counts(odds):
    return odds.runs, odds.outcomes, odds.endings, odds.length, odds.losses


def test_a_seed_gives_the_same_counts_on_any_engine_and_any_workers():
    plain = plotroom.odds("squadrons/riders", runs=301, seed=9, engine="plain")
    assert sum(share.count for share in plain.outcomes.values()) == 301
    for workers in (1, 2, 7):
        compiled = plotroom.odds("squadrons/riders", runs=301, seed=9, workers=workers)
        assert counts(compiled) == counts(plain)
    assert counts(plotroom.odds("squadrons/riders", runs=301, seed=10)) != counts(plain)


def test_it_stops_at_the_precision_asked_whatever_the_workers():
    one, many = (
        plotroom.odds("squadrons/duel", seed=1, precision=0.002, seconds=600, workers=workers)
        for workers in (1, 3)
    )
    assert counts(one) == counts(many)
    assert one.stopped_by == "precision"
    assert 0.0018 < one.outcomes["Blue"].margin <= 0.002


def test_a_run_stopped_by_time_can_be_repeated_from_its_count():
    stopped = plotroom.odds("squadrons/even", runs=10**12, seconds=0.05)
    assert stopped.stopped_by == "time"
    again = plotroom.odds("squadrons/even", runs=stopped.runs, seed=stopped.seed)
    assert counts(again) == counts(stopped)


def test_setting_up_takes_none_of_the_time_for_battles(monkeypatch):
    real_time, set_up, hours = time.perf_counter, plotroom.Scenario.set_up, []

    def set_up_in_an_hour(scenario):
        hours.append(3600)
        return set_up(scenario)

    monkeypatch.setattr(time, "perf_counter", lambda: real_time() + sum(hours))
    monkeypatch.setattr(plotroom.Scenario, "set_up", set_up_in_an_hour)
    odds = plotroom.odds("squadrons/duel", runs=50_000, seconds=3000)
    assert hours
    assert (odds.stopped_by, odds.runs) == ("runs", 50_000)


def test_an_interrupt_keeps_what_was_played():
    def interrupt(progress):
        if progress.runs > 1000 and not progress.is_compiling:
            raise KeyboardInterrupt

    with pytest.raises(plotroom.Interrupted) as caught:
        plotroom.odds("squadrons/duel", runs=10**12, seed=2, progress=interrupt)
    partial = caught.value.result
    assert counts(partial) == counts(plotroom.odds("squadrons/duel", runs=partial.runs, seed=2))


def test_losses_agree_with_outcomes():
    odds = plotroom.odds("squadrons/duel", runs=10_000, seed=1)
    lost = sum(e.count for e in odds.endings if e.outcome == "Red" or e.ending == "both_destroyed")
    assert odds.losses[0].per_battle["destroyed"].mean == lost / 10_000


@pytest.mark.parametrize(
    "options",
    [
        {"runs": 0},
        {"seed": -1},
        {"seed": 2**63},
        {"workers": 0},
        {"precision": 0},
        {"seconds": float("nan")},
        {"engine": "fast"},
        {"players": {"Green": "random"}},
        {"players": {"Red": "human"}},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(plotroom.InputError):
        plotroom.odds("squadrons/duel", **options)


def test_intervals_match_known_values():
    wilson = Share.of(81, 263)
    assert (wilson.low, wilson.high) == pytest.approx((0.2553, 0.3662), abs=0.00005)
    assert (Share.of(0, 20).low, Share.of(0, 20).high) == pytest.approx((0, 0.1611), abs=0.00005)
    assert Mean.of(total=10, squares=30, runs=4).high == pytest.approx(4.93, abs=0.1)
    assert Mean.of(total=0, squares=0, runs=1000).high == pytest.approx(3 / 1000, rel=0.1)


def test_a_means_interval_is_never_narrower_than_students():
    for freedom in (*range(1, 200), 10**6):
        assert 1 <= student(freedom) / stdtrit(freedom, 0.975) < 1.06
