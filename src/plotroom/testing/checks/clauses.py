"""Whatever a designer's clauses do to a game's throws, results, options and stats, it plays on."""

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.players import Player
from plotroom.testing.checking import Cases, check, require_none
from plotroom.testing.checks.compiled import require_agreement
from plotroom.testing.checks.secrets import compare_twins
from plotroom.testing.wanderer import Wanderer

BATTLES = 10


@check("Play under random clauses ends, and keeps the invariants")
def random_clauses(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES, with_clauses=True):
        table = Wanderer(scenario, seed, whimsy=0.2).play_out()
        log = [*table.log, table.writer.ending(table.battle)]
        require_none("These have no words", (entry.name for entry in log if not entry.text))
        for viewer in (REFEREE, ONLOOKER, *range(len(table.cast.sides))):
            table.view(viewer)


@check("No clause gives away a choice that a side is not told of")
def hidden_from_clauses(cases: Cases) -> None:
    compare_twins(cases.take(BATTLES, with_clauses=True))


@check("Compiled rules reach the same state as plain ones under random clauses")
def compiled_under_clauses(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES, with_clauses=True):
        seats = [Player.DOCTRINE] * len(scenario.sides)
        require_agreement(Experiment(scenario, seats, seed), checked=True)


CHECKS = (random_clauses, hidden_from_clauses, compiled_under_clauses)
