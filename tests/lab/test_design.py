from random import Random

import pytest

import plotroom
from plotroom.games import find_game, find_lab, game_names
from plotroom.lab import league
from plotroom.lab.contest import Opponent
from plotroom.lab.design import design
from plotroom.lab.force_generator import ForceGenerator
from plotroom.lab.progress import Interrupted
from plotroom.lab.sweep import sweep
from plotroom.reports.figures import Estimate

DUEL = "squadrons/duel"
QUICK = {"candidates": 72, "runs": 50, "seed": 1}
WITH_YARDS = [game for game in game_names() if find_lab(find_game(game)).yard]


def table(*rows, margin=0.02):
    return [[Estimate(score, score - margin, score + margin) for score in row] for row in rows]


def test_rock_paper_scissors_is_a_cycle_and_an_even_mix():
    rows = ([0.5, 0.1, 0.9, 1], [0.9, 0.5, 0.1, 1], [0.1, 0.9, 0.5, 1], [0, 0, 0, 0.5])
    assert league.cycles(table(*rows)) == [(0, 2, 1)]
    assert league.unbeaten(table(*rows)) == []
    assert league.best_mix(table(*rows)) == pytest.approx([1 / 3] * 3 + [0], abs=0.001)
    assert league.cycles(table(*rows, margin=0.45)) == []


@pytest.mark.parametrize("game", WITH_YARDS)
def test_every_force_drawn_up_is_legal_on_either_side_and_within_its_limits(game):
    scenario = plotroom.load(f"{game}/even")
    yard = find_lab(scenario.game).yard(scenario.outline, 0)
    luck = Random(1)
    generator = ForceGenerator(yard, yard.spent, 3, 12, luck)
    forces = [generator.invent() for _ in range(10)]
    forces += [generator.alter(luck.choice(forces)) for _ in range(30)]
    assert len(set(forces)) > 5
    for number, force in enumerate(forces):
        assert 0 < generator.price(force) <= yard.spent
        assert len(force) <= 3
        assert sum(count for _, count in force) <= 12
        fielded = Opponent(scenario, number % 2, yard).facing(force)
        cost = find_lab(scenario.game).yard(fielded.outline, number % 2).spent
        assert cost == generator.price(force)


def test_it_finds_the_best_squadron_that_trying_them_all_would():
    found = design(DUEL, budget=15, units=1, answers=0, **QUICK | {"candidates": 200, "runs": 300})
    prices = plotroom.load(DUEL).outline.rules.prices
    every = [
        [{"name": "Ship", "attack": attack, "defense": defense, "modifier": modifier}]
        for attack in range(1, 9)
        for defense in range(11)
        for modifier in range(-6, 1)
        if prices.of(0, attack, defense, modifier) == 15
    ]
    points = sweep(DUEL, {"Blue.unit": every}, runs=3000, seed=2).points
    best = max(point.measures["Blue.score"].value for point in points)
    assert found.builds[0].given.value == pytest.approx(best, abs=0.03)


def test_a_budget_that_buys_everything_gives_a_dominant_build():
    found = design(DUEL, side="Red", budget=100, units=1, **QUICK)
    assert found.is_settled
    (dominant,) = (build for build in found.builds if build.name == found.dominant)
    unit = dominant.side["unit"][0]
    assert (unit["attack"], unit["defense"], unit["modifier"]) == (8, 10, 0)


def test_each_answer_beats_what_came_before_whatever_the_workers():
    one, many = (design("squadrons/even", budget=24, answers=2, workers=n, **QUICK) for n in (1, 3))
    assert one.builds == many.builds
    first, second, *_ = one.builds
    assert second.against["A"].low > 0.5
    assert first.against["B"].value == pytest.approx(1 - second.against["A"].value)
    assert sum(build.weight for build in one.builds) == pytest.approx(1, abs=0.001)


def test_a_wasted_point_is_one_trade_from_being_spent():
    scenario = plotroom.load(DUEL)
    generator = ForceGenerator(
        find_lab(scenario.game).yard(scenario.outline, 0), 14, 1, 1, Random(1)
    )
    wasteful, sharper = (((1, 4, 4, 0), 1),), (((0, 5, 4, 0), 1),)
    assert sharper in generator.neighbours(wasteful)


def test_an_interrupt_keeps_the_builds_found():
    def interrupt(progress):
        if progress.stage == "answer 1":
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        design(DUEL, progress=interrupt, **QUICK)
    partial = caught.value.result
    assert (len(partial.builds), partial.is_settled, partial.dominant) == (1, False, None)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"budget": 1}, "buys no legal unit"), ({"side": "Green"}, "side"), ({"kinds": 0}, "kinds")],
)
def test_bad_input_is_refused(options, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        design(DUEL, **options)


def test_a_search_stopped_early_gives_its_leader_and_says_that_it_is_unconfirmed():
    def interrupt(progress):
        if progress.runs > 500:
            raise KeyboardInterrupt

    with pytest.raises(plotroom.Interrupted) as caught:
        design("squadrons/even", budget=40, seed=1, progress=interrupt)
    found = caught.value.result
    assert not found.is_confirmed
    assert found.builds[0].price <= 40
    assert "likely to flatter" in found.to_html()


def test_nothing_dominates_where_every_battle_is_a_draw():
    unarmed = {"Red.doctrine": "stand", "Red.Cruiser.attack": 0, "Red.Battleship.attack": 0}
    brief = plotroom.load("squadrons/even", set={"rounds": 1} | unarmed)
    found = design(brief, budget=8, units=1, candidates=6, answers=1, runs=10, seed=1)
    assert found.dominant is None
    assert "were draws" in found.to_post()


def test_the_report_says_what_to_take_against_what_with_a_key():
    found = design("squadrons/duel", budget=60, candidates=24, answers=1, runs=10, seed=1)
    post, unit = found.to_post(), found.builds[0].side["unit"][0]
    assert "The given enemy is Red, with 1 x Atlantic" in post
    assert f"Against it, take A: {found.builds[0].force}." in post
    assert "Against an enemy who may also build any 60 points" in post
    assert f"{unit['name']} is jump {unit['jump']}, attack {unit['attack']}," in post
    poor = design("squadrons/even", budget=10, candidates=4, answers=0, runs=10, seed=1)
    assert "No force of 10 points was found that beats it" in poor.to_post()


def test_no_build_is_called_the_best_of_those_that_never_win():
    found = design("squadrons/even", budget=10, candidates=6, answers=1, runs=5, seed=1)
    assert "or wins a single battle" in " ".join(found.findings())
