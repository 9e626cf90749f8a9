"""How a battle ended, in words."""

from plotroom.games.homebrew.records import Battle, Ending
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict

_REASONS = {
    Ending.ENEMY_DESTROYED: "every unit of {loser} is destroyed",
    Ending.BOTH_DESTROYED: "both sides are destroyed",
    Ending.ROUND_LIMIT: "the last round has been played",
}


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _REASONS[Ending(battle.clock.ending)])
