"""How much a job may hold, since all its cases are in memory at once."""

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError

MOST_BULK = 1_000_000
_SIDES_TO_A_UNIT = 8  # each keeps its own account of every place


def bulk_of(cast: Cast) -> int:
    """In units."""
    return len(cast.units) + len(cast.places) * (1 + len(cast.sides) // _SIDES_TO_A_UNIT)


def too_bulky(cases: str) -> InputError:
    return InputError(f"{cases} hold over {MOST_BULK:,} units and worlds. Use fewer.")
