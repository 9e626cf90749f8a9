"""How a battle ended, in words."""

from plotroom.games.joust.records import Battle, Ending
from plotroom.games.joust.scoring import score
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY


def word_ending(battle: Battle, cast: Cast) -> str:
    winner = battle.clock.winner
    landing = ""
    if battle.landing_winner not in (NOBODY, winner):
        outcome = "failed" if battle.landing_winner else "succeeded"
        landing = f": the landing {outcome}, but losses offset it"
    if winner == NOBODY:
        points = score(battle, 0)
        return (
            f"A draw, at {points} each{landing}." if points else "A draw: neither side has scored."
        )
    victory = Ending(battle.clock.ending).words.capitalize()
    points, against = score(battle, winner), score(battle, 1 - winner)
    return (
        f"{victory} for {cast.sides[winner]}, by {counted(points, 'point')} to {against}{landing}."
    )
