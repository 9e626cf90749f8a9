"""Studies of a battle with three sides: two that fight, and one that only shares their draws."""

import dataclasses
from collections.abc import Sequence

import pytest
from games.war.theatre import row, squadrons, war
from pydantic import Field

import plotroom
from plotroom import games
from plotroom.lab.summary import Length
from plotroom.lab.variants import Variant
from plotroom.scenarios.fields import fields_of

SQUADRONS = games.find_game("squadrons")


class Three(SQUADRONS.schema):
    side: Sequence[fields_of(SQUADRONS.schema)["side"].model] = Field(min_length=3)


def set_up(outline):
    battle, cast = SQUADRONS.set_up(outline.model_copy(update={"side": outline.side[:2]}))
    cast.sides.append(outline.side[2].name)
    cast.notes.append([])
    return battle, cast


@pytest.fixture
def three(monkeypatch):
    game = dataclasses.replace(SQUADRONS, schema=Three, set_up=set_up)
    monkeypatch.setitem(games.HOMES, game, games.HOMES[SQUADRONS])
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
    assert next(found.sections()).blocks[1].even == pytest.approx(1 / 3)


def test_three_sides_practise_and_each_has_a_range(three):
    found = plotroom.odds(three, runs=500, seed=1, practice=6000)
    assert list(found.tactics) == list(found.ranges) == three.sides
    assert all(each.low <= each.value <= each.high for each in found.ranged_scores.values())
    assert "for Green" in found.summary()[0]


def test_balance_gives_the_side_named_a_third(three):
    path = "Red.Cruiser.defense"
    found = plotroom.balance(three, path, "1..9", side="Red", runs=500, seed=1)
    points = plotroom.sweep(three, {path: "1..9"}, runs=500, seed=1).points
    nearest = min(points, key=lambda point: abs(point.measures["Red.score"].value - 1 / 3))
    assert (found.side, found.value) == ("Red", nearest.values[path])
    assert "Even is 33.33% of 3 sides" in " ".join(found.findings())


def test_compare_shows_every_score_and_only_design_refuses(three):
    found = plotroom.compare(three, [Variant.parse("rounds=1")], runs=200, seed=1)
    changed = {each.measure for each in found.contrasts[0].differences if each.is_different}
    assert "Green.score" in changed
    assert "share a draw" in found.to_post()
    with pytest.raises(plotroom.InputError, match="needs two sides"):
        plotroom.design(three)


def allied_war():
    """Green is Blue's ally, and has the only fleet. Red has only worlds to lose."""
    green = {"unit": [squadrons(4)], "ally_of": "Blue"}
    return war(row("Bl", "Gr", "Re", "Re"), [squadrons(0)], [squadrons(0)], green)


def test_an_ally_shares_its_principals_wins():
    found = plotroom.odds(allied_war(), runs=3, seed=1, engine="plain")
    assert (found.allies, found.outcomes["Blue"].count) == ({"Green": "Blue"}, 3)
    assert [cells[0] for cells in next(found.sections()).blocks[-1].rows[1:]] == [
        "Blue, with Green",
        "Red",
        "draw",
    ]


def test_allies_score_as_one_side():
    found = plotroom.sweep(allied_war(), {"rounds": [1, 200]}, measures=["Green.score"], runs=5)
    assert [point.measures["Green.score"].value for point in found.points] == [0.5, 1]
    assert found.shown[0].even == 0.5


def test_search_counts_a_principals_win_as_its_allys(tmp_path):
    players = {"Blue": "doctrine", "Red": "doctrine"}
    with plotroom.start(allied_war(), tmp_path / "w", players=players, side="Green") as game:
        assert game.hint(50).odds.win > 0.5


def test_bars_of_lengths_follow_their_period():
    counts = {13 * quarter: 10 for quarter in range(4, 40)} | {100: 1}
    length = Length(0, 0, 0, median=0, shortest=52, longest=13 * 39, counts=counts)
    assert set(length.bars(60).values()) == {10, 11}
