"""`matters` ranks a scenario's values by what one step in each does."""

import pytest

import plotroom
from plotroom import Variant
from plotroom.lab.steps import steps_from
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.values import Value, values_of

EVEN = "squadrons/even"


@pytest.mark.parametrize(
    ("value", "steps"),
    [
        (True, [False]),
        (4, [5, 3]),
        (200, [220, 180]),
        (0.5, [0.55, 0.45]),
        ([0, 30], [[1, 33], [0, 27]]),
        ([{"a": 1, "b": "K"}], [[{"a": 2, "b": "K"}], [{"a": 0, "b": "K"}]]),
        ("K", []),
    ],
)
def test_a_step_is_one_or_a_tenth(value, steps):
    assert [step.to for step in steps_from(Value("x", value, "", "x", ""))] == steps


@pytest.mark.parametrize("name", [name for name in bundled() if name.endswith("/even")])
def test_every_value_is_found_by_its_path(name):
    scenario = plotroom.load(name)
    values = {each.path: each.value for each in values_of(scenario) if each.name != "doctrine"}
    changed = plotroom.load(scenario, set=values)
    assert changed.outline == scenario.outline
    assert list(values_of(changed)) == list(values_of(scenario))


def test_it_ranks_the_changes_that_compare_finds_and_names_the_assumed():
    found = plotroom.matters(
        EVEN, only=["pairing", "six", "Picket.attack", "recovery"], runs=600, seed=1
    )
    sizes = [abs(each.largest.change.value) for each in found.influences]
    assert sizes == sorted(sizes, reverse=True)
    first = found.influences[0]
    assert (first.path, first.origin, first.largest.to) == ("pairing", "assumed", "unlimited")
    (contrast,) = plotroom.compare(
        EVEN, [Variant.parse("pairing=unlimited")], runs=600, seed=1
    ).contrasts
    assert first.largest.change.value == contrast.differences[0].difference.value
    assert found.idle == ["recovery_rounds", "recovery_modifier"]
    (rests,) = (line for line in found.summary() if "rests on" in line)
    assert ("pairing" in rests, "six_damage" in rests) == (True, False)
    assert found.to_html().count("<figure") == 2


def test_the_sides_practise_the_largest_steps():
    found = plotroom.matters(
        EVEN, side="Red", only=["Cruiser.count"], runs=300, seed=1, practice=2000
    )
    more, fewer = found.influences[0].steps
    assert more.change.low > 0 > fewer.change.high
    assert [step for step in (more, fewer) if step.practised] == [found.influences[0].largest]


def test_a_word_that_fits_no_value_is_refused():
    with pytest.raises(plotroom.InputError, match="no value has 'warp'"):
        plotroom.matters(EVEN, only=["warp"])
