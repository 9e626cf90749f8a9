"""What a game's `reimagine` may suppose of the enemy's sealed choices."""

from collections.abc import Callable
from random import Random
from typing import Any

from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import Table


class Hunch(Random):
    """Luck for guessing, from a guesser who has some idea of how the other sides play."""

    table_for: Callable[[Any], Table]


def stand_in(battle: Any, luck: Random) -> Table:
    """A silent table at which to make an enemy's sealed choices again: by the tactics that the
    guesser expects of it, or else by its doctrine."""
    return luck.table_for(battle) if isinstance(luck, Hunch) else Simulation()
