"""Which sides of a scenario are to practise."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from plotroom.kernel.errors import InputError
from plotroom.players import Player, Players, seat
from plotroom.practice.effort import Effort
from plotroom.scenarios.scenario import Scenario


class Entrant(NamedTuple):
    scenario: Scenario
    seats: Sequence[Player]
    sides: Sequence[int]  # those that are to practise

    @classmethod
    def of(cls, scenario: Scenario, players: Players | None, effort: Effort) -> Self:
        """Where nobody is there to be asked. A side is `practised`, unless it is written how it
        plays or another player is named. Search builds on what it would otherwise play."""
        is_written = scenario.is_as_written
        usual = [Player.DOCTRINE if each else Player.PRACTISED for each in is_written]
        seats = seat(scenario, players, usual)
        if Player.HUMAN in seats:
            raise InputError("--player: this command plays by itself, so no side can be human.")
        if not effort:
            return cls(scenario, [Player.DOCTRINE if p.is_by_the_book else p for p in seats], ())
        sides = tuple(
            side
            for side, player in enumerate(seats)
            if player == Player.PRACTISED or (player.searches and not is_written[side])
        )
        return cls(scenario, seats, sides)
