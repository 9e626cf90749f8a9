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
    """The side's chances after an option, if every side then plays on as it usually does."""

    value: str
    label: str
    is_doctrine: bool
    playouts: int
    win: float
    draw: float
    is_practised: bool = False  # the side's practised plan would take it

    @property
    def mark(self) -> str:
        return "practised" if self.is_practised else "doctrine" if self.is_doctrine else ""

    @property
    def score(self) -> float:
        """A draw counts as half a win."""
        return self.win + self.draw / 2


@dataclass(frozen=True)
class Advice:
    side: str
    options: list[Prospect]  # the one advised first; at a throw, only `roll`
    omits_rulings: bool = False  # secret ones, or ones for a later phase
    is_practised: bool = False  # play goes on by practised tactics, and not by doctrine alone

    @property
    def supposition(self) -> str:
        return "practised tactics play on" if self.is_practised else "doctrine plays on"

    @property
    def odds(self) -> Prospect:
        """The odds from here, following the advice."""
        return self.options[0]

    @property
    def reason(self) -> str:
        weighed = [
            f"{each.value} {each.score:.0%}{f' ({each.mark})' if each.mark else ''}"
            for place, each in enumerate(self.options)
            if place < MOST_REASONS or each.mark
        ]
        others = len(self.options) - len(weighed)
        return f"Search weighed {', '.join(weighed)}{f' and {others} more' if others else ''}."

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def advice_from(
    verdict: Verdict, request: Decision | Throw, writer: LogWriter, is_practised: bool
) -> Advice:
    def estimate(tally: OptionTally) -> Prospect:
        value, label, is_doctrine = "roll", "Throw the dice", False
        if isinstance(request, Decision):
            value, label = writer.game.word_option(request.subject, tally.option, writer.cast)
            is_doctrine = tally.option == request.doctrine
        runs = tally.playouts
        is_planned = (
            is_practised and isinstance(request, Decision) and tally.option == verdict.usual
        )
        return Prospect(
            value, label, is_doctrine, runs, tally.wins / runs, tally.draws / runs, is_planned
        )

    options = list(map(estimate, verdict.tallies))
    return Advice(writer.cast.sides[request.side], options, is_practised=is_practised)


def reason_for(verdict: Verdict, decision: Decision, writer: LogWriter, is_planned: bool) -> str:
    """If it `is_planned`, the pick that came as doctrine's was that of a practised order."""
    if not verdict.tallies:
        usual = "its plan" if is_planned else "doctrine"
        return f"Search had no playouts to spare for this, and followed {usual}."
    return advice_from(verdict, decision, writer, is_planned).reason
