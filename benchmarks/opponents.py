"""The grid of computer players: each game's even match, played from both sides."""

import math
from collections.abc import Iterator

import plotroom
from benchmarks.measure import Cell

# The player, and its battles from each side.
USUAL_SEARCH = "search:2000", 25
SEARCHES = {
    "dogfight": ("search", 150),
    "highguard": ("search", 16),
    "squadrons": ("search", 60),
    "war": ("search", 10),
}


def column(game: str) -> Iterator[Cell]:
    player, runs = SEARCHES.get(game, USUAL_SEARCH)
    yield Cell("Doctrine against random", _score(game, "doctrine", "random", 10_000))
    yield Cell("Search against doctrine", _score(game, player, "doctrine", runs))
    yield Cell("Its player", f"`{player}`")
    yield Cell("Its battles", str(2 * runs))


def _score(game: str, player: str, opponent: str, runs: int) -> str:
    """A draw counts as half a win."""
    scenario = plotroom.load(f"{game}/even")
    score = variance = 0.0
    for side in scenario.sides:
        odds = plotroom.odds(scenario, players={"all": opponent, side: player}, runs=runs, seed=1)
        wins, draws = odds.outcomes[side].share, odds.outcomes["draw"].share
        score += (wins + draws / 2) / 2
        variance += (wins + draws / 4 - (wins + draws / 2) ** 2) / runs / 4
    if score == 1:
        return "All won"
    margin = 196 * math.sqrt(variance)
    return f"{score:.1%}" if margin < 1 else f"{score:.0%} ± {margin:.0f}"
