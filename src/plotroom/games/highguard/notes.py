"""Doctrine's working space. None of it means anything between steps."""

from dataclasses import dataclass, field

from plotroom.games.highguard.profile import System
from plotroom.kernel.records import NOBODY, Roster


@dataclass(slots=True)
class PlannedSalvo:
    firer: int = NOBODY
    weapon: System = System.LASER
    batteries: int = 0
    next: int = NOBODY  # against the same target


@dataclass(slots=True)
class TargetNotes:
    """The enemy's plan against one unit."""

    kind: int = NOBODY  # its `TargetClass`, if it is worth firing on
    first_salvo: int = NOBODY
    last_salvo: int = NOBODY
    harm: float = 0.0  # that those are expected to do


@dataclass(slots=True)
class FleetNotes:
    has_screen: bool = False  # enough of it can fight for the rest to shelter
    has_respite: bool = False  # the enemy is so weak that repairs need no screen
    shelters_carriers: bool = False
    is_in_reach: bool = False  # of the enemy's line
    typical_unit: int = NOBODY  # of the class that has the most firepower in its line
    salvos: list[PlannedSalvo] = field(default_factory=list)
    salvos_planned: int = 0


@dataclass(slots=True)
class TargetClass:
    """A run of like units among the targets."""

    start: int = 0
    end: int = 0
    cursor: int = 0
    passes: int = 0  # how often each has been given fire enough to knock it out


@dataclass(frozen=True, slots=True)
class AverageRoll:
    """What one roll on a damage table does."""

    knockouts: float
    weapon_hits: float
    fuel_hits: float
    boxes: float


@dataclass(frozen=True, slots=True)
class Unshown:
    """Stands in for the table when a throw is only being considered."""

    def modifier(self, label: str, value: int) -> int:
        return value


@dataclass(slots=True)
class BattleNotes:
    average_rolls: tuple[tuple[AverageRoll, ...], ...] = ()  # by chart, then by modifier
    unshown: Unshown = field(default_factory=Unshown)
    targets: Roster = field(default_factory=Roster)  # that are worth firing on
    classes: list[TargetClass] = field(default_factory=list)
    class_count: int = 0
