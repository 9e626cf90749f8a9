"""How a game ended, in words."""

from plotroom.games.doubleblind.records import Battle, Ending
from plotroom.games.doubleblind.worlds import score_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict


def word_ending(battle: Battle, cast: Cast) -> str:
    clock = battle.clock
    high, low = sorted((score_of(battle, fleet) for fleet in battle.fleets), reverse=True)
    if clock.ending == Ending.ON_POINTS:
        return f"Victory for {cast.sides[clock.winner]} on points, {high} to {low}."
    reasons = {
        Ending.ENEMY_DESTROYED: "every squadron of {loser} is destroyed",
        Ending.BOTH_DESTROYED: "both sides are destroyed",
        Ending.LEVEL_SCORES: f"the last day ends with each side on {high}",
    }
    return verdict(clock, cast, reasons[Ending(clock.ending)])
