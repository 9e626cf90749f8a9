"""How a war ended, in words."""

from plotroom.games.war.options import YEAR
from plotroom.games.war.records import Ending, War
from plotroom.games.war.scoring import lead_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY

_ENDINGS = {
    Ending.CONQUEST: "none of its enemies has a world left",
    Ending.ARMISTICE: "its enemies have made peace",
    Ending.EXHAUSTION: "every side is exhausted",
    Ending.DECISIVE_LEAD: "its lead is decisive",
    Ending.THRONE: "no admiral is left to dispute the throne",
    Ending.TIME_LIMIT: "time has run out",
}


def word_ending(war: War, cast: Cast) -> str:
    clock = war.clock
    result = "A draw" if clock.winner == NOBODY else f"Victory for {cast.sides[clock.winner]}"
    if any(f.charter.camp == clock.winner != f.side for f in war.factions):
        result += " and its allies"
    scores = [f"{cast.sides[camp]} {n // 100:,}" for camp, n in enumerate(war.points) if n >= 100]
    points = f" Points: {', '.join(scores)}." if scores else ""
    return f"{result} after {clock.round / YEAR:.1f} years: {_why_it_ended(war)}.{points}"


def _why_it_ended(war: War) -> str:
    ending, winner = Ending(war.clock.ending), war.clock.winner
    if ending == Ending.ARMISTICE and winner == NOBODY:
        return "the last side in the war is behind on points at the armistice"
    if ending not in (Ending.EXHAUSTION, Ending.TIME_LIMIT):
        return _ENDINGS[ending]
    if winner == NOBODY:
        whose = "side in the war" if ending == Ending.TIME_LIMIT else "side"
        return f"{_ENDINGS[ending]}, and no {whose} has a clear lead"
    is_ahead = lead_of(war, winner) > 100 * war.rules.victory.stalemate
    return f"{_ENDINGS[ending]}, and it {'leads on points' if is_ahead else 'has the throne'}"
