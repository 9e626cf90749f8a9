"""The grid of computer players: each game's even match, played from both sides."""

import math
import statistics
from collections.abc import Iterator, Sequence

import plotroom
from benchmarks.measure import Cell
from plotroom.experiments.experiment import Experiment
from plotroom.players import Player
from plotroom.players.tactics import Tactics
from plotroom.referee.live_tactics import find_tactics

# Playouts for a phase, and battles from each side.
USUAL_SEARCH = 1000, 25
SEARCHES = {"squadrons": (3000, 250), "dogfight": (3000, 75)}


def column(game: str) -> Iterator[Cell]:
    scenario = plotroom.load(f"{game}/even")
    playouts, runs = SEARCHES.get(game, USUAL_SEARCH)
    tactics = find_tactics(scenario, None, None)
    assert tactics
    gains = [
        gain_by_search(scenario, tactics, side, playouts, run)
        for run in range(runs)
        for side in range(len(scenario.sides))
    ]
    margin = 196 * statistics.stdev(gains) / math.sqrt(len(gains))
    yield Cell("Points that search gains", f"{100 * statistics.mean(gains):+.0f} ± {margin:.0f}")
    yield Cell("Its playouts for a phase", f"{playouts:,}")
    yield Cell("Battles", f"{len(gains):,}")


def gain_by_search(
    scenario: plotroom.Scenario, tactics: Sequence[Tactics], side: int, playouts: int, run: int
) -> float:
    """To a side's score in one battle, over its practised tactics on the same dice."""

    def score(player: Player) -> float:
        seats = [Player.PRACTISED] * len(scenario.sides)
        seats[side] = player
        experiment = Experiment(scenario, seats, 1 + side, tactics)
        draws, *wins = map(sum, experiment.plain()(run, 1).endings)
        return wins[experiment.camps[side]] + draws / 2

    return score(Player("search", playouts)) - score(Player.PRACTISED)
