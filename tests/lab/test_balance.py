import pytest

import plotroom
from plotroom.lab.balance import balance
from plotroom.lab.progress import Interrupted
from plotroom.lab.sweep import sweep

EVEN = "squadrons/even"


@pytest.mark.parametrize("path", ["Red.Cruiser.count", "Blue.Picket.count"])
def test_it_finds_what_a_whole_sweep_would(path):
    found = balance(EVEN, path, "1..40", runs=1000, seed=1)
    points = sweep(EVEN, {path: "1..40"}, runs=1000, seed=1).points
    nearest = min(points, key=lambda point: abs(point.measures["Blue.score"].value - 0.5))
    assert found.value == nearest.values[path]
    assert found.low <= found.value <= found.high
    assert found.low < found.crossing < found.high
    assert len(found.tried) < 20


def test_twins_are_even_and_that_is_confirmed_on_fresh_dice():
    unit = {"name": "Ship", "count": 9, "attack": 4, "defense": 4}
    twins = {"game": "squadrons", "side": [{"name": name, "unit": [unit]} for name in "AB"]}
    found = balance(twins, "B.Ship.count", range(1, 30), runs=3000, seed=1)
    assert (found.value, found.is_even, found.low, found.high) == (9, True, 8, 10)
    assert found.score.value != next(each.score.value for each in found.tried if each.value == 9)


def test_a_few_battles_are_not_called_even():
    found = balance(EVEN, "Red.Cruiser.count", "5..7", runs=10, seed=1)
    assert found.is_even
    assert next(found.findings()).startswith("Perhaps even")


def test_draws_are_not_passed_off_as_balance():
    found = balance(plotroom.load(EVEN, set={"rounds": 1}), "Red.Cruiser.count", "1..12", runs=200)
    assert not found.is_even
    assert next(found.findings()).startswith("No balance point")


def test_a_value_that_only_gives_draws_is_passed_over():
    found = balance(EVEN, "rounds", "1..9", runs=500, seed=1)
    assert found.tried[0].draws == 1
    assert found.draws < 0.9
    assert "nearly all battles were draws: 1" in found.to_post()


def test_it_says_when_the_range_holds_no_even_value():
    found = balance(EVEN, "Red.Cruiser.count", "1..4", runs=1000, seed=1)
    assert (found.value, found.is_even, found.crossing) == (4, False, None)
    assert "never clearly changed sides" in list(found.findings())[1]


def test_an_interrupt_keeps_the_values_tried():
    def interrupt(progress):
        if progress.runs > 2000:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        balance(EVEN, "Red.Cruiser.count", "1..9", runs=10**9, seed=1, progress=interrupt)
    assert caught.value.result.value == 6


@pytest.mark.parametrize(("path", "values"), [("pairing", ""), ("rounds", "5"), ("rounds", "a,b")])
def test_it_needs_a_range_of_numbers(path, values):
    with pytest.raises(plotroom.InputError, match="range of numbers"):
        balance(EVEN, path, values)
