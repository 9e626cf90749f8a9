"""A side's units, carried into its next battle."""

from typing import Any

from plotroom.games.homebrew.records import Battle
from plotroom.games.homebrew.setup.schema import Unit
from plotroom.kernel.cast import Cast
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    left = (battle.units[number] for number in battle.forces[side].units)
    return gather_alike(survivor(cast, unit.number) | carried(unit, Unit) for unit in left)
