"""Studies of a battle with three sides: two that fight, and one that only shares their draws."""

import dataclasses
from collections.abc import Sequence

import pytest
from pydantic import Field

import plotroom
from plotroom import games
from plotroom.lab.variants import Variant
from plotroom.scenarios.fields import fields_of

SQUADRONS = games.find_game("squadrons")


class Three(SQUADRONS.schema):
    side: Sequence[fields_of(SQUADRONS.schema)["side"].model] = Field(min_length=3)


def set_up(outline):
    battle, cast = SQUADRONS.set_up(outline.model_copy(update={"side": outline.side[:2]}))
    cast.sides.append(outline.side[2].name)
    return battle, cast


@pytest.fixture
def three(monkeypatch):
    game = dataclasses.replace(SQUADRONS, schema=Three, set_up=set_up)
    monkeypatch.setitem(games._HOMES, game, games.home_of(SQUADRONS))
    two = plotroom.load("squadrons/even")
    data = two.to_data()
    data["side"].append(data["side"][0] | {"name": "Green"})
    return dataclasses.replace(two, game=game, outline=Three.model_validate(data))


def test_the_sides_share_a_draw(three):
    found = plotroom.sweep(three, {"rounds": [1, 3]}, runs=500, seed=1)
    for point in found.points:
        scores = [point.measures[f"{side}.score"].value for side in three.sides]
        assert sum(scores) == pytest.approx(1)
        assert scores[2] == pytest.approx(point.measures["draws"].value / 3)
    assert found.page().sections[0].plots[0].even == pytest.approx(1 / 3)


def test_balance_gives_the_side_named_a_third(three):
    path = "Red.Cruiser.defense"
    found = plotroom.balance(three, path, "1..9", side="Red", runs=500, seed=1)
    points = plotroom.sweep(three, {path: "1..9"}, runs=500, seed=1).points
    nearest = min(points, key=lambda point: abs(point.measures["Red.score"].value - 1 / 3))
    assert (found.side, found.value) == ("Red", nearest.values[path])
    assert "Even is 33.33% of 3 sides" in " ".join(found.page().findings)


def test_compare_shows_every_score_and_only_design_refuses(three):
    found = plotroom.compare(three, [Variant.parse("rounds=1")], runs=200, seed=1)
    changed = {each.measure for each in found.contrasts[0].differences if each.is_different}
    assert "Green.score" in changed
    assert "share a draw" in found.page().sections[0].notes[0]
    with pytest.raises(plotroom.InputError, match="needs two sides"):
        plotroom.design(three)
