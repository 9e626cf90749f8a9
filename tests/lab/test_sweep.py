import pytest

import plotroom
from plotroom.lab.axes import read_values
from plotroom.lab.progress import Interrupted
from plotroom.lab.sweep import sweep

EVEN = "squadrons/even"
GRID = {"Red.Cruiser.count": "5..7", "pairing": ""}


@pytest.mark.parametrize(
    ("path", "text", "values"),
    [
        ("rounds", "1..3", [1, 2, 3]),
        ("rounds", "-4:5:4", [-4, 0, 4]),
        ("rounds", "0..0.3:0.1", [0.0, 0.1, 0.2, 0.3]),
        ("rounds", "stand, 2", ["stand", 2]),
        ("rounds", '"a,b", [1, 2]', ["a,b", [1, 2]]),
        ("Pairing", "", ["best", "sorted", "unlimited"]),
        ("rules.return_fire", "", [False, True]),
    ],
)
def test_values_are_read(path, text, values):
    assert list(read_values(plotroom.load(EVEN), path, text)) == values


@pytest.mark.parametrize("workers", [1, 3])
def test_each_point_is_what_odds_gives(workers):
    players = {"Red": "random"} if workers > 1 else {}
    measures = ["Red.Cruiser.destroyed"]
    found = sweep(EVEN, GRID, measures=measures, runs=777, seed=3, workers=workers, players=players)
    assert len(found.points) == 9
    for point in found.points:
        scenario = plotroom.load(EVEN, set=point.values)
        odds = plotroom.odds(scenario, runs=777, seed=3, players=players)
        wins, draws = odds.outcomes["Blue"].share, odds.outcomes["draw"].share
        assert point.measures["Blue.score"].value == pytest.approx(wins + draws / 2)
        assert point.measures["rounds"].high == odds.length.high
        lost = odds.losses[2].per_battle["destroyed"]
        assert point.measures[measures[0]].low == pytest.approx(lost.low)


def test_an_event_can_be_measured():
    found = sweep(EVEN, {"repair_needs": [4, 7]}, measures=["event.repaired"], runs=200, seed=1)
    easy, never = (point.measures["event.repaired"] for point in found.points)
    assert easy.low > 1
    assert never.value == 0


@pytest.mark.parametrize(
    ("vary", "runs", "finding"),
    [
        ({"Red.Cruiser.tech_level": "1..6"}, 1000, "no clear difference"),
        ({"Red.Cruiser.count": "1..40"}, 2, "too few battles to tell the points apart"),
        ({"Red.Cruiser.count": "1..40"}, 30, "too few battles to say which point is nearest"),
        ({"Red.Cruiser.count": "1..9"}, 1000, "%: Red.Cruiser.count = 6."),
        ({"Red.Cruiser.count": [6]}, 100, ") at Red.Cruiser.count = 6."),
        ({"rounds": [1], "Red.Cruiser.count": "1..3"}, 1000, "At every point, nearly all"),
        ({"rounds": [1, 20], "Red.Cruiser.count": [1, 6]}, 1000, "%: rounds = 20, Red"),
    ],
)
def test_the_headline_claims_only_what_the_figures_show(vary, runs, finding):
    [headline] = sweep(EVEN, vary, runs=runs, seed=1).findings()
    assert finding in headline


def test_a_sweep_stopped_by_time_can_be_repeated_from_its_runs():
    stopped = sweep(EVEN, GRID, runs=10**12, seconds=0.2)
    assert stopped.stopped_by == "time"
    assert sweep(EVEN, GRID, runs=stopped.runs, seed=stopped.seed).points == stopped.points


@pytest.mark.parametrize("battles", [1, 20_000])
def test_an_interrupt_keeps_what_was_played(battles):
    def interrupt(progress):
        if progress.runs >= battles:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        sweep(EVEN, GRID, runs=10**9, seed=1, progress=interrupt)
    partial = caught.value.result
    assert partial.stopped_by == "interrupted"
    assert partial.battles == sum(point.runs for point in partial.points) >= battles
    assert all(point.runs for point in partial.points) == (battles > 1)
    assert ("points have been played" in partial.to_post()) == (battles == 1)
    assert "Interrupted" in partial.to_html()


@pytest.mark.parametrize(
    ("vary", "options", "complaint"),
    [
        ({}, {}, "one or two"),
        ({"rounds": "9..1"}, {}, "low to high"),
        ({"rounds": "1..9:0"}, {}, "step above 0"),
        ({"rounds": "1..999999999999999999"}, {}, "from 1 to 100,000 values"),
        ({"rounds": "1..100", "six_damage": "1..100"}, {}, "10,000 points"),
        ({"rounds": ""}, {}, "give its values"),
        ({"rounds": "0..2"}, {}, "At rounds=0: --vary rounds"),
        ({"Red.Cruser.count": "1..2"}, {}, "Did you mean 'Cruiser'"),
        (GRID, {"measures": ["round"]}, "Did you mean 'rounds'"),
        ({"title": "1979-05-27"}, {}, "At title=1979-05-27"),
        ({"Blue.name": "A,B"}, {}, "cannot be renamed"),
        ({"rounds": "1", "Rounds": "2"}, {}, "twice"),
        ([("rounds", "1"), ("rounds", "2")], {}, "twice"),
        ({"Red.Cruiser.count": "1,12", "side.2.Cruiser.count": "5,6"}, {}, "twice"),
        ({"pairing": "", "rules.pairing": ""}, {}, "twice"),
        ({"Red.Cruiser.count": "1,2", "Red.unit": [[{"name": "X"}]]}, {}, "twice"),
        (GRID, {"runs": 0}, "runs"),
        (GRID, {"workers": 2, "cluster": ""}, "--workers"),
    ],
)
def test_bad_input_is_refused(vary, options, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        sweep(EVEN, vary, **options)


def test_too_many_units_are_refused_before_the_points_are_set_up():
    crowd, seen = plotroom.load("squadrons/duel", set={"Blue.Tigress.count": 400}), []
    with pytest.raises(plotroom.InputError, match="over 1,000,000 units"):
        sweep(crowd, {"rounds": "1..2500"}, progress=seen.append)
    assert not seen


def test_worlds_count_towards_that_limit():
    vary = {"news.percent": range(50), "Throne.will": range(1, 51)}
    with pytest.raises(plotroom.InputError, match="over 1,000,000 units and worlds"):
        plotroom.sweep("war/rebellion", vary, runs=1)
