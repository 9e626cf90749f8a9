"""What practice has found."""

from dataclasses import dataclass

Plan = tuple[str, ...]
"""One list of orders. The empty one is doctrine."""

Mixture = tuple[tuple[float, Plan], ...]
"""A side's plans, the most used first, each with its share of the battles."""


@dataclass(frozen=True)
class Challenge:
    """One side's best reply to the others' final tactics, tried on fresh dice."""

    side: int
    plan: Plan
    gain: float  # to its own score
    first_side_score: float


@dataclass(frozen=True)
class Practice:
    tactics: tuple[Mixture, ...]  # by side. One that did not practise has its written orders.
    practised: tuple[int, ...]  # the sides that did
    score: float  # the first side's, roughly
    low: float  # the same, after whichever challenge hurt it most, less its sampling error
    high: float
    challenges: tuple[Challenge, ...]
    battles: int
    is_finished: bool = True  # if not, it has had no challenge, and its range is 0 to 1

    def plans_of(self, side: int) -> list[Plan]:
        """Those that are worth trying in a like scenario."""
        replies = (each.plan for each in self.challenges if each.side == side)
        return list(dict.fromkeys([*(plan for _, plan in self.tactics[side]), *replies]))
