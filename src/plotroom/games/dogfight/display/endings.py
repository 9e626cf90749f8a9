"""How a fight ended, in words."""

from plotroom.games.dogfight.records import Battle, Ending
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict

_REASONS = {
    Ending.SHOT_DOWN: "nothing of {loser} is left flying",
    Ending.DRIVEN_OFF: "what is left of {loser} has fled",
    Ending.SURRENDERED: "what is left of {loser} has surrendered",
    Ending.BOTH_LOST: "nothing is left flying",
    Ending.PARTED: "the two sides have parted",
    Ending.STALEMATE: "nobody has anything left to fire",
    Ending.ROUND_LIMIT: "the last round has been played",
}


def word_ending(battle: Battle, cast: Cast) -> str:
    clock = battle.clock
    if clock.ending == Ending.ESCAPED:
        return f"Victory for {cast.sides[clock.winner]}, who has got away."
    return verdict(clock, cast, _REASONS[Ending(clock.ending)])
