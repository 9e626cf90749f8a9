"""Each game's even match, played from both sides. A draw counts as half a win.

SEARCH names the player, SEARCH_BATTLES its battles from each side, and GAME one game.
"""

import math
import os
from collections.abc import Iterator

import plotroom
from benchmarks.measure import Row
from plotroom.games import game_names

SEARCH = os.environ.get("SEARCH", "search:2000")
SEARCH_BATTLES = int(os.environ.get("SEARCH_BATTLES", "25"))


def rows() -> Iterator[Row]:
    for game in os.environ.get("GAME", "").split() or game_names():
        yield _match(game, "doctrine", "random", 10_000)
        yield _match(game, SEARCH, "doctrine", SEARCH_BATTLES)


def _match(game: str, player: str, opponent: str, runs: int) -> Row:
    scenario = plotroom.load(f"{game}/even")
    score = variance = seconds = 0.0
    for side in scenario.sides:
        odds = plotroom.odds(scenario, players={"all": opponent, side: player}, runs=runs, seed=1)
        wins, draws = odds.outcomes[side].share, odds.outcomes["draw"].share
        score += (wins + draws / 2) / 2
        variance += (wins + draws / 4 - (wins + draws / 2) ** 2) / runs / 4
        seconds += odds.seconds * odds.workers
    measured = f"{score:.1%} +/- {1.96 * math.sqrt(variance):.1%} in {2 * runs:,} battles"
    pace = f"{seconds / 2 / runs:.1f} core-seconds a battle" if player == SEARCH else ""
    return Row(f"{game}/even, `{player}` against `{opponent}`", measured, pace)
