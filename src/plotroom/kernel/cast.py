"""The names behind the numbers that rules use."""

from collections import Counter
from dataclasses import dataclass, field

from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import fold


@dataclass(frozen=True)
class Group:
    """Like units that a scenario lists as one entry. Losses are reported by group."""

    name: str
    side: int
    count: int
    summary: str  # its ratings, in the game's own notation
    working: tuple[str, ...] = ()  # how they were derived or priced


@dataclass(frozen=True)
class Unit:
    name: str  # unique within its side
    side: int
    group: int


@dataclass(frozen=True)
class Region:
    name: str
    part_of: str
    places: tuple[int, ...]


@dataclass
class Cast:
    """Sides, groups and units, each numbered from 0 in the order in which it was added."""

    sides: list[str]
    notes: list[list[str]] = field(default_factory=list)  # by side: its admiral, its budget
    places: list[str] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    _taken: set[tuple[int, str]] = field(default_factory=set)
    _last_serial: Counter[tuple[int, str]] = field(default_factory=Counter)
    _sides_using: dict[str, set[int]] = field(default_factory=dict)  # by `_stem`
    _stems: list[str] = field(default_factory=list)  # by group

    def __post_init__(self) -> None:
        self.notes = self.notes or [[] for _ in self.sides]

    def add_group(self, group: Group) -> int:
        """Add a group whose units have no names, and return its number."""
        self.groups.append(group)
        self._stems.append(_stem(group.name))
        self._sides_using.setdefault(self._stems[-1], set()).add(group.side)
        return len(self.groups) - 1

    def appoint(self, name: str, side: int) -> int:
        """Add a unit that is in no group, such as a command, and return its number."""
        self.units.append(Unit(name, side, NOBODY))
        return len(self.units) - 1

    def enlist(self, group: Group) -> range:
        """Add a group, and return its units' numbers. Several are named `Tigress 1` and so on."""
        self.add_group(group)
        series = (group.side, fold(group.name))
        for _ in range(group.count):
            name = group.name
            needs_serial = group.count > 1 or series in self._last_serial
            while needs_serial or (group.side, fold(name)) in self._taken:
                self._last_serial[series] += 1
                name, needs_serial = f"{group.name} {self._last_serial[series]}", False
            self._taken.add((group.side, fold(name)))
            self.units.append(Unit(name, group.side, len(self.groups) - 1))
        return range(len(self.units) - group.count, len(self.units))

    def name(self, number: int) -> str:
        """A unit's name, after its side's if another side has units of that name."""
        unit = self.units[number]
        is_shared = unit.group == NOBODY or len(self._sides_using[self._stems[unit.group]]) > 1
        return f"{self.sides[unit.side]} {unit.name}" if is_shared else unit.name


def _stem(name: str) -> str:
    return fold(name).rstrip("_0123456789")
