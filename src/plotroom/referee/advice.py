"""What search thinks of a position, in words."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.playouts import OptionTally
from plotroom.players.base_table import Decision, Throw
from plotroom.players.search import Verdict
from plotroom.referee.log import LogWriter

MOST_REASONS = 4


@dataclass(frozen=True)
class Prospect:
    """The side's chances after an option, if doctrine then plays on for everyone."""

    value: str
    label: str
    is_doctrine: bool
    playouts: int
    win: float
    draw: float

    @property
    def score(self) -> float:
        """A draw counts as half a win."""
        return self.win + self.draw / 2


@dataclass(frozen=True)
class Advice:
    side: str
    options: list[Prospect]  # the one advised first; at a throw, only `roll`
    omits_rulings: bool = False  # secret ones, or ones for a later phase

    @property
    def odds(self) -> Prospect:
        """The odds from here, following the advice."""
        return self.options[0]

    @property
    def reason(self) -> str:
        weighed = [
            f"{each.value} {each.score:.0%}{' (doctrine)' if each.is_doctrine else ''}"
            for place, each in enumerate(self.options)
            if place < MOST_REASONS or each.is_doctrine
        ]
        others = len(self.options) - len(weighed)
        return f"Search weighed {', '.join(weighed)}{f' and {others} more' if others else ''}."

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def advice_from(verdict: Verdict, request: Decision | Throw, writer: LogWriter) -> Advice:
    def estimate(tally: OptionTally) -> Prospect:
        value, label, is_doctrine = "roll", "Throw the dice", False
        if isinstance(request, Decision):
            value, label = writer.game.word_option(request.subject, tally.option, writer.cast)
            is_doctrine = tally.option == request.doctrine
        runs = tally.playouts
        return Prospect(value, label, is_doctrine, runs, tally.wins / runs, tally.draws / runs)

    return Advice(writer.cast.sides[request.side], list(map(estimate, verdict.tallies)))


def reason_for(verdict: Verdict, decision: Decision, writer: LogWriter) -> str:
    if not verdict.tallies:
        return "Search had no playouts to spare for this, and followed doctrine."
    return advice_from(verdict, decision, writer).reason
