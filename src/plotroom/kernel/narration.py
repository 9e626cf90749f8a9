"""The shapes that every game's narration takes."""

from collections.abc import Callable

from plotroom.kernel.cast import Cast
from plotroom.kernel.clock import Clock
from plotroom.kernel.game import Wording
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

Topic = Callable[[Subject, Cast], str | None]
"""Words for some of a game's subjects, and None for the rest."""


def first_words(subject: Subject, cast: Cast, *topics: Topic) -> str:
    """From the first of the topics that has words for the subject."""
    for topic in topics:
        if words := topic(subject, cast):
            return words
    raise LookupError(subject)


def yes_or_no(option: int, yes: str, no: str) -> Wording:
    return Wording("yes", yes) if option else Wording("no", no)


def verdict(clock: Clock, cast: Cast, reason: str) -> str:
    """How a battle of two sides ended. `{loser}` in the reason for a victory is that side."""
    if clock.winner == NOBODY:
        return f"A draw: {reason}."
    loser = cast.sides[1 - clock.winner]
    return f"Victory for {cast.sides[clock.winner]}: {reason.format(loser=loser)}."
