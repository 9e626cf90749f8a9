"""Who plays a side."""

from collections.abc import Mapping, Sequence

from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import Choice
from plotroom.kernel.simulation import RandomPlay, Simulation
from plotroom.scenarios.scenario import Scenario
from plotroom.scenarios.sides import by_side

Players = Mapping[str, "Player | str"]
"""Players by the name of their side, or by `all`."""


class Player(Choice):
    HUMAN = 0
    DOCTRINE = 1
    RANDOM = 2


def seat(scenario: Scenario, players: Players | None, seated: Sequence[Player]) -> list[Player]:
    """Each side's player: the one named for it, or else the one already `seated`."""
    return by_side(scenario, "--player", players, seated)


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
