"""How an invasion ended, in words."""

from plotroom.games.invasion.kinds import Ending
from plotroom.games.invasion.records import Battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import verdict

_ENDINGS = {
    Ending.CONQUERED: "it is master of every populated facing",
    Ending.OCCUPIED: "it has taken the planet, and kept it",
    Ending.RAIDED: "its commandos have done their work, and got away",
    Ending.REPULSED: "{loser} has no troops left for the task",
    Ending.HELD_OUT: "time has run out for {loser}",
    Ending.OVERRUN: "{loser} has no forces left to fight with",
}


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _ENDINGS[Ending(battle.clock.ending)])
