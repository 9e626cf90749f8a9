"""Practice on games whose values can be worked out."""

import itertools
from pathlib import Path

import pytest
from scipy.optimize import linprog

import plotroom

PARLOUR = Path(__file__).parent / "parlour"
HANDS = ("fist", "palm", "fingers")
CHANCES = ((0.9, 0.1, 0.6), (0.2, 0.8, 0.3), (0.4, 0.45, 0.05))


def parlour(pastime, **changes):
    with plotroom.using(PARLOUR):
        return plotroom.load("parlour/even", set={"pastime": pastime} | changes)


def verdict(scenario):
    odds = plotroom.odds(scenario, runs=100_000, seed=1, practice="1x").to_json()
    shares = {name: each["share"] for name, each in odds["outcomes"].items()}
    return shares["North"] + shares["draw"] / 2, odds


def value_of(chances):
    """The first side's, of a matrix game."""
    rows = len(chances)
    columns = [[*(-each for each in column), 1] for column in zip(*chances, strict=True)]
    return -linprog([0] * rows + [-1], columns, [0] * len(columns), [[1] * rows + [0]], [1]).fun


def blotto_chances(ours, theirs):
    def splits(troops):
        return [s for s in itertools.product(range(troops + 1), repeat=3) if sum(s) == troops]

    def chance(north, south):
        lead = sum((a > b) - (a < b) for a, b in zip(north, south, strict=True))
        return 0.5 if lead == 0 else float(lead > 0)

    return [[chance(north, south) for south in splits(theirs)] for north in splits(ours)]


@pytest.mark.parametrize(
    ("pastime", "value"),
    [
        ("matrix", value_of(CHANCES)),
        ("blotto", value_of(blotto_chances(7, 6))),
        ("kuhn", 0.5 + 0.25 * -1 / 18),
    ],
)
def test_the_verdict_is_the_value_of_the_game(pastime, value):
    score, odds = verdict(parlour(pastime))
    assert score == pytest.approx(value, abs=0.02)
    assert odds["range"]["low"] <= value <= odds["range"]["high"]
    assert odds["range"]["high"] - odds["range"]["low"] < 0.15


def test_no_hand_does_well_against_the_practised_mixture():
    _, odds = verdict(parlour("matrix"))
    weights = dict.fromkeys(HANDS, 0)
    for plan in odds["tactics"]["North"]:
        weights[plan["orders"][0].split()[-1] if plan["orders"] else HANDS[0]] += plan["weight"]
    scores = [
        sum(weights[h] * CHANCES[n][reply] for n, h in enumerate(HANDS)) for reply in range(3)
    ]
    assert min(scores) > value_of(CHANCES) - 0.03
