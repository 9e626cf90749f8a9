import pytest
from support import blue_and_red

from plotroom import InputError, load
from plotroom.experiments.executors import PlainExecutor, ThreadExecutor
from plotroom.experiments.experiment import Experiment
from plotroom.practice import Effort, Entrant, Trainer, memory
from plotroom.practice.ground import Ground
from plotroom.practice.series import practise_series

SMALL = Effort(battles=12_000)


@pytest.fixture
def forgetful(monkeypatch):
    monkeypatch.setattr(memory, "recall", lambda key: None)


def practised(scenario, workers=2, effort=SMALL, players=None, watch=lambda trainer: None):
    with ThreadExecutor(workers) as executor:
        trainer = Trainer(executor, effort, watch)
        return trainer.practise(Entrant.of(scenario, players, effort)), trainer


def even(**changes):
    return load("squadrons/even", set={path.replace("_", "."): v for path, v in changes.items()})


@pytest.mark.parametrize(
    ("changes", "players", "seats", "sides"),
    [
        ({}, None, ["practised", "practised"], (0, 1)),
        ({"Blue_doctrine": "prudent"}, None, ["doctrine", "practised"], (1,)),
        ({"Red_orders": []}, None, ["practised", "doctrine"], (0,)),
        ({"Red_doctrine": "stand"}, {"all": "Practiced"}, ["practised", "practised"], (0, 1)),
        ({}, {"all": "doctrine"}, ["doctrine", "doctrine"], ()),
        ({}, {"Blue": "random", "Red": "search"}, ["random", "search"], (1,)),
    ],
)
def test_a_side_practises_unless_it_is_written_how_it_plays(changes, players, seats, sides):
    scenario = load(even(**changes).to_data())
    entrant = Entrant.of(scenario, players, SMALL)
    assert ([player.key for player in entrant.seats], entrant.sides) == (seats, sides)


def test_with_no_effort_nobody_practises():
    entrant = Entrant.of(even(), {"Red": "practised"}, Effort.named(0))
    assert ([player.key for player in entrant.seats], entrant.sides) == (["doctrine"] * 2, ())


@pytest.mark.parametrize(
    ("text", "effort"),
    [("5x", Effort(5)), (" 0.2 X", Effort(0.2)), ("200,000", Effort(battles=200_000))],
)
def test_an_effort_is_read_as_it_is_typed(text, effort):
    assert Effort.named(text) == effort


@pytest.mark.parametrize("text", ["lots", "5", "-1x", "1e99", 10**12])
def test_a_wrong_effort_is_told_the_forms(text):
    with pytest.raises(InputError, match="such as 5x"):
        Effort.named(text)


def test_practice_is_the_same_on_any_number_of_cores(forgetful):
    assert practised(even(), workers=1)[0] == practised(even(), workers=5)[0]


def test_practice_is_kept_until_the_battle_changes():
    first, _ = practised(even())
    again, trainer = practised(even())
    assert (again, trainer.battles) == (first, 0)
    assert practised(even(rounds=37), effort=Effort(battles=12_001))[0] != first


def test_a_side_as_written_keeps_its_orders_and_is_punished_for_them():
    ship = {"name": "Cruiser", "count": 4, "jump": 2, "attack": 5, "defense": 4}
    foolish = {"orders": ["Cruiser 1, Cruiser 2: station reserve"]}
    sides = blue_and_red([ship], [ship], extras=((), foolish))
    practice, _ = practised(load({"game": "squadrons", "side": sides}))
    assert practice.practised == (0,)
    assert practice.tactics[1] == ((1.0, tuple(foolish["orders"])),)
    assert practice.low > 0.7


def test_a_practice_that_is_stopped_has_its_tactics_so_far(forgetful):
    seen = []

    def watch(trainer):
        if trainer.done > 0.5:
            seen.append(trainer.so_far())
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        practised(even(), watch=watch)
    assert (seen[0].is_finished, seen[0].low, seen[0].high) == (False, 0, 1)
    assert [sum(share for share, _ in each) for each in seen[0].tactics] == pytest.approx([1, 1])


def test_a_series_of_twenty_costs_at_most_four_practices(forgetful):
    effort = Effort(battles=40_000)
    entrants = [Entrant.of(even(rounds=rounds), None, effort) for rounds in range(3, 23)]
    with ThreadExecutor(2) as executor:
        trainer = Trainer(executor, effort)
        series = practise_series(trainer, entrants)
    assert len(series) == 20
    assert all(each.low <= each.score <= each.high for each in series)
    assert trainer.battles <= 4 * effort.battles


def test_a_plan_plays_in_practice_as_it_does_in_a_scenario():
    plan = ("all if damage >= 1: station reserve", "all: target lowest hits_left")
    seats = Entrant.of(even(), None, SMALL).seats
    written = Experiment(even(Red_orders=list(plan)), seats, 7).plain()(0, 30)
    with ThreadExecutor(2) as threads:
        for executor in (threads, PlainExecutor()):
            ground = Ground(even(), seats, executor, 0)
            executor.compile(ground.experiment, lambda: None)
            usual, outcome = ground.play(ground.written, [{}, {1: plan}], 30, seed=7)
            assert outcome.wins == tuple(map(sum, written.endings))
            assert outcome.trace != usual.trace
