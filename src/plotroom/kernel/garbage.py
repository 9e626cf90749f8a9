"""Python's collector, in the processes that are Plotroom's own."""

import gc

_OBJECTS_BETWEEN_SWEEPS = 50_000


def sweep_seldom() -> None:
    """Records and lines of the log come in their thousands, and make no cycles to sweep for."""
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
