"""Who plays a side."""

from collections.abc import Mapping, Sequence

from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import Choice, Mistake, fold
from plotroom.kernel.simulation import RandomPlay, Simulation
from plotroom.scenarios.scenario import Scenario

Players = Mapping[str, "Player | str"]
"""Players by the name of their side, or by `all`."""


class Player(Choice):
    HUMAN = 0
    DOCTRINE = 1
    RANDOM = 2


def seat(scenario: Scenario, players: Players | None, seated: Sequence[Player]) -> list[Player]:
    """Each side's player: the one named for it, or else the one already `seated`."""
    seats = list(seated)
    for side, player in (players or {}).items():
        everyone = range(len(seats))
        for number in everyone if fold(side) == "all" else [scenario.side_number(side)]:
            try:
                seats[number] = Player.named(player)
            except Mistake as mistake:
                raise InputError(f"--player {side}: {mistake}") from None
    return seats


def seat_computers(scenario: Scenario, players: Players | None) -> list[Player]:
    """Each side's player where nobody is there to be asked: doctrine, unless another is named."""
    seats = seat(scenario, players, [Player.DOCTRINE] * len(scenario.sides))
    if Player.HUMAN in seats:
        raise InputError("--player: this command plays by itself, so no side can be human.")
    return seats


def simulation_for(seats: Sequence[Player]) -> Simulation:
    """The leanest table that can play these seats."""
    is_random = tuple(player == Player.RANDOM for player in seats)
    return RandomPlay(is_random=is_random) if any(is_random) else Simulation()
