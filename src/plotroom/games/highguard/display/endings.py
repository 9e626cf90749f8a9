"""How a battle ended, in words."""

from plotroom.games.highguard.records import Battle, Ending
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _REASONS[Ending(battle.clock.ending)])


_REASONS = {
    Ending.ENEMY_DISABLED: "{loser} has nothing left that can fire",
    Ending.ENEMY_WITHDREW: "what is left of {loser} has broken off",
    Ending.OBJECTIVE_DESTROYED: "what {loser} was guarding is destroyed",
    Ending.HELD_OUT: "it has held out against {loser} until time is up",
    Ending.NOBODY_LEFT: "neither side holds the field",
    Ending.STALEMATE: "neither side can drive the other off",
    Ending.ROUND_LIMIT: "the last round has been played",
}
