"""The shapes that every game's narration takes."""

from plotroom.kernel.cast import Cast
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import Wording


def yes_or_no(option: int, yes: str, no: str) -> Wording:
    return Wording("yes", yes) if option else Wording("no", no)


def verdict(clock: Clock, cast: Cast, reason: str) -> str:
    """How a battle of two sides ended. `{loser}` in the reason for a victory is that side."""
    if clock.winner == NOBODY:
        return f"A draw: {reason}."
    loser = cast.sides[1 - clock.winner]
    return f"Victory for {cast.sides[clock.winner]}: {reason.replace('{loser}', loser)}."
