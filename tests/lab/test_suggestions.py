"""Whatever the lab's form offers is valid."""

import pytest
from support import every_game

import plotroom
from plotroom.lab.axes import read_values, varied
from plotroom.lab.suggestions import first_axis, offered, suggested_variants, values_for
from plotroom.scenarios.catalogue import bundled


@pytest.mark.parametrize("name", bundled())
def test_the_defaults_suit_every_scenario(name):
    scenario = plotroom.load(name)
    path, typed = first_axis(scenario)
    values = read_values(scenario, path, typed)
    assert len(values) > 2
    assert varied(scenario, {path: values[0]}) != varied(scenario, {path: values[-1]})
    variant = plotroom.Variant.parse(next(suggested_variants(scenario)))
    assert variant.apply(scenario, None).scenario != scenario


@every_game
def test_a_cell_of_any_table_can_be_picked(game):
    scenario = plotroom.load(f"{game}/even")
    tables = (each for each in offered(scenario) if each["cells"])
    cells = {f"{t['path']}.{c}": now for t in tables for c, now in [max(t["cells"].items())]}
    assert plotroom.load(scenario, set=cells).to_data() == scenario.to_data()


def test_values_are_suggested_around_the_present_one():
    scenario = plotroom.load("squadrons/even")
    paths = "repair_needs", "pairing", "return_fire", "matchups.spinal.2"
    assert [values_for(scenario, path) for path in paths] == [
        "1..7",
        "best,sorted,unlimited",
        "false,true",
        "65..185:12",
    ]
