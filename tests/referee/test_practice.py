"""Practised tactics in a narrated battle and in a live game."""

import pytest
from games.squadrons.tabletop import TIGRESS, unit
from referee.test_orders import FLEETS, engaged, listed
from support import as_json, command

import plotroom
from plotroom.experiments.experiment import Experiment
from plotroom.players import Player
from plotroom.practice import Trainer

EVEN = "squadrons/even"
BUDGET = 4000
MIXED = [
    [(1.0, ())],
    [(0.5, ("all: target Dreadnought",)), (0.5, ("all: station reserve", "all: jump yes"))],
]


def test_run_draws_the_plan_that_the_lab_does():
    scenario, seats = plotroom.load(EVEN), [Player.PRACTISED] * 2
    play, drawn = Experiment(scenario, seats, 5, MIXED).plain(), set()
    for number in range(1, 7):
        report = plotroom.run(scenario, seed=5, battle=number, tactics=MIXED)
        counted, plan = play(number - 1, 1), report.plans[1]
        assert counted.lengths[report.rounds] == 1
        assert any(counted.endings[["draw", *scenario.sides].index(report.outcome)])
        assert bool(counted.followed[0]) == (plan.orders == ("all: target Dreadnought",))
        drawn.add(str(plan))
    assert (
        "Red drew plan 1 of 2, which it uses in 50% of battles: all: target Dreadnought." in drawn
    )
    assert len(drawn) == 2


def test_run_practises_only_the_sides_that_are_not_written():
    arguments = ("run", EVEN, "--practice", BUDGET, "--set", "Blue.doctrine=prudent", "--seed", 1)
    [plan] = as_json(*arguments)["plans"]
    assert plan["side"] == "Red"
    assert command(*arguments).stdout.splitlines()[2].startswith("Red ")
    assert not plotroom.run(EVEN, practice=BUDGET, players={"all": "doctrine"}).plans


def test_a_script_is_played_as_written(write):
    script = write("round 1\n", "script.txt")
    assert not plotroom.run(EVEN, script=script, practice=10**9).plans


def test_a_bad_budget_is_refused():
    with pytest.raises(plotroom.InputError, match="not a budget"):
        plotroom.run(EVEN, practice="lots")


PICKETS = [[(1.0, ["all: target Tug"])], [(0.0, []), (1.0, ["all: target Picket"])]]


@pytest.fixture
def no_more_practice(monkeypatch):
    monkeypatch.setenv("PLOTROOM_PRACTICE", "1x")
    return lambda: monkeypatch.setattr(Trainer, "practise", None)


def test_the_computer_follows_a_plan_that_its_enemy_never_sees(begin, path):
    game = begin(FLEETS, players={"Red": "computer"}, dice={"Red": "typed"}, tactics=PICKETS)
    assert engaged(game.answer("doctrine round").log, "Atlantic") == {"Picket"}
    assert (listed(game, "Blue"), listed(game, "Red")) == ([], ["all: target Picket"])
    game.seat(players={"Blue": "doctrine"}, dice={"all": "generated"})
    for side in ("Blue", None):
        with plotroom.resume(path, side=side) as other:
            seen = [other.show(since=0).to_json(), *map(other.export, ("html", "script"))]
        assert "target Picket" not in str(seen)


def test_a_save_keeps_what_practice_found(begin, path, no_more_practice):
    plan = listed(begin(EVEN, players={"Red": "practised"}, practice=BUDGET), "Red")
    no_more_practice()
    with plotroom.resume(path, referee=True) as game:
        assert game.hint(200).is_practised
        game.seat(players={"Red": "human"})
        assert not game.orders("Red")
        game.seat(players={"Red": "search:50"})
        assert listed(game, "Red") == plan


def test_a_side_is_handed_to_the_computer_and_taken_back(begin, path, no_more_practice):
    game = begin(FLEETS, dice={"all": "typed"}, seed=1)
    game.order("Tug: ask", "Tug: target Tigress", "all: doctrine", side="Red")
    game.practise(tactics=PICKETS)
    no_more_practice()
    for _ in range(2):
        game.seat(players={"Red": "practised"})
        log = game.answer("doctrine round").log
        assert (engaged(log, "Atlantic"), engaged(log, "Tug")) >= ({"Picket"}, {"Tigress"})
        game.undo(to=1)
        assert len(game.orders("Red")) == 3


def test_practice_that_is_cut_short_still_starts_the_game(path):
    def watch(progress):
        if progress.battles:
            raise KeyboardInterrupt

    players = {"Red": "practised"}
    with plotroom.start(EVEN, path, players=players, practice=10**9, progress=watch) as game:
        assert (game.has_practised, game.show().prompt.side) == (True, "Blue")


def test_a_mistake_is_refused_before_anyone_practises(begin, path, no_more_practice):
    begin(EVEN)
    no_more_practice()
    with pytest.raises(plotroom.InputError, match="already exists"):
        plotroom.start(EVEN, path, players={"Red": "practised"})
    with pytest.raises(plotroom.InputError, match="Only Red"):
        plotroom.resume(path, side="Blue").seat(players={"Red": "practised"})


def test_search_departs_from_its_plan_but_not_from_an_order(begin):
    flight = [[(1.0, ["all: station reserve", "all: fire_back hold fire"])], []]
    sides = [{"name": "Blue", "unit": [TIGRESS]}, {"name": "Red", "unit": [unit("Gun", 1, 0)]}]
    game = begin({"game": "squadrons", "rounds": 1, "side": sides}, seed=1, tactics=flight)
    weighed = [(each.value, each.is_practised) for each in game.hint(1000).options]
    assert weighed == [("line", False), ("reserve", True)]
    first = game.seat(players={"Blue": "search:1000"}).log[1].text
    assert "In the line of battle. Search weighed" in first
    assert first.endswith("(practised).")
    ordered = plotroom.load(game.scenario, set={"Blue.orders": ["all: station reserve"]})
    game = begin(ordered, players={"Blue": "search:1000"}, tactics=flight, overwrite=True)
    assert game.show().log[-1].text.endswith("In reserve. By order: all: station reserve")


def test_search_expects_the_enemys_mixture_and_not_its_draw(begin):
    """Blue has sealed its stations by the time that Red is asked."""

    def odds(blue):
        game = begin(
            FLEETS, players={"Blue": "practised"}, seed=1, tactics=[blue, []], overwrite=True
        )
        return listed(game, "Blue"), game.hint(2000).odds.score

    flight = ["all if round == 1: station reserve", "all: jump yes"]
    (drew, mixed), (drew_other, swapped) = (
        odds([(0.5, flight), (0.5, [])]),
        odds([(0.5, []), (0.5, flight)]),
    )
    assert drew != drew_other
    assert mixed == pytest.approx(swapped, abs=0.1)
