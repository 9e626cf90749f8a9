"""What can be done for a game's units between the battles of a campaign."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.table import Table


@dataclass(frozen=True)
class RepairRule:
    """The game's own way to repair, a period at a time."""

    period: str
    help: str
    apply: Callable[[Table, Any, int], None]
    """One period, for the unit with that number, in a battle that has just been set up."""


@dataclass(frozen=True, kw_only=True)
class Refit:
    """Keys of a survivor's entry, dotted if nested. A full repair puts back any other key that a
    battle has changed, so the default suits most games."""

    damage: tuple[str, ...] = ()
    """A sound unit has none of these, even if its scenario gave it some."""

    stores: tuple[str, ...] = ()
    """Resupply puts these back, and repair does not."""

    lasting: tuple[str, ...] = ()
    """Nothing puts these back: where it is, what carries it, what it has become."""

    rule: RepairRule | None = None
