"""Where a battle stands in its sequence of play, and how it ended."""

from dataclasses import dataclass, field
from typing import Protocol

from plotroom.kernel.house import House
from plotroom.kernel.records import NOBODY


@dataclass(slots=True)
class Clock:
    last_round: int
    round: int = 1
    phase: int = 0  # the next to be played, one of the game's phases
    is_over: bool = False
    ending: int = 0  # one of the game's endings
    winner: int = NOBODY
    house: list[House] = field(default_factory=list)  # one, if the battle has clauses

    def end(self, ending: int, winner: int) -> None:
        """End the battle in this round. A `winner` of `NOBODY` is a draw."""
        self.is_over = True
        self.ending = ending
        self.winner = winner

    def resume(self) -> None:
        """Take back the ending, if there was one."""
        self.is_over, self.ending, self.winner = False, 0, NOBODY


class Timed(Protocol):
    """All that the kernel knows of a game's state."""

    @property
    def clock(self) -> Clock: ...
