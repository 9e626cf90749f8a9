"""How a battle ended, in words."""

from plotroom.games.squadrons.records import Battle, Ending
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _REASONS[Ending(battle.clock.ending)])


_REASONS = {
    Ending.ENEMY_DESTROYED: "every squadron of {loser} is destroyed",
    Ending.ENEMY_WITHDREW: "what is left of {loser} has jumped out",
    Ending.BOTH_DESTROYED: "both sides are destroyed",
    Ending.NOBODY_LEFT: "nobody is left in the system",
    Ending.STALEMATE: "nobody can fire, and nobody is repairing",
    Ending.ROUND_LIMIT: "the last round has been played",
}
