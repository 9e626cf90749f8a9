"""How much a job may hold, since all its cases are in memory at once."""

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError

MOST_UNITS_HELD = 1_000_000
_SIDES_TO_A_UNIT = 8  # each keeps its own account of every place


def units_held(cast: Cast) -> int:
    """Places count as units too."""
    return len(cast.units) + len(cast.places) * (1 + len(cast.sides) // _SIDES_TO_A_UNIT)


def over_memory_limit(cases: str) -> InputError:
    return InputError(f"{cases} hold over {MOST_UNITS_HELD:,} units and worlds. Use fewer.")
