"""Sorting for rules: stable, in linear time, and without allocating."""

from dataclasses import dataclass, field

from plotroom.kernel.records import Roster

RANKS = 64


@dataclass(slots=True)
class Ranking:
    """Working space in which to order units by a small rank, lowest first.

    `enter` each unit, then `sort_into` a roster, which leaves the ranking empty again.
    """

    entries: Roster = field(default_factory=Roster)
    starts: list[int] = field(default_factory=lambda: [0] * RANKS)
    lowest: int = RANKS
    highest: int = -1

    def enter(self, number: int, rank: int) -> None:
        """Ranks outside 0 to `RANKS - 1` count as the nearest of those."""
        rank = min(max(rank, 0), RANKS - 1)
        self.entries.append(number * RANKS + rank)
        self.starts[rank] += 1
        self.lowest = min(self.lowest, rank)
        self.highest = max(self.highest, rank)

    def sort_into(self, roster: Roster) -> None:
        start = 0
        for rank in range(self.lowest, self.highest + 1):
            start, self.starts[rank] = start + self.starts[rank], start
        roster.clear()
        for _ in self.entries:
            roster.append(0)
        for entry in self.entries:
            rank = entry % RANKS
            roster[self.starts[rank]] = entry // RANKS
            self.starts[rank] += 1
        for rank in range(self.lowest, self.highest + 1):
            self.starts[rank] = 0
        self.entries.clear()
        self.lowest, self.highest = RANKS, -1
