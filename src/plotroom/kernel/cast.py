"""The names behind the numbers that rules use."""

from collections import Counter
from collections.abc import Sequence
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
    names: Sequence[str] = ()  # of its first units, if they have their own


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
    parts: list[str] = field(default_factory=list)  # of units, such as weapons
    regions: list[Region] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    _taken: set[tuple[int, str]] = field(default_factory=set)
    _last_serial: Counter[tuple[int, str]] = field(default_factory=Counter)
    _sides_using: dict[str, set[int]] = field(default_factory=dict)  # by `_stem`
    _stems: list[str] = field(default_factory=list)  # by unit

    def __post_init__(self) -> None:
        self.notes = self.notes or [[] for _ in self.sides]

    def add_group(self, group: Group) -> int:
        """Add a group whose units have no names, and return its number."""
        self.groups.append(group)
        self._sides_using.setdefault(_stem(group.name), set()).add(group.side)
        return len(self.groups) - 1

    def appoint(self, name: str, side: int) -> int:
        """Add a unit that is in no group, such as a command, and return its number."""
        self.units.append(Unit(name, side, NOBODY))
        self._stems.append("")
        return len(self.units) - 1

    def enlist(self, group: Group) -> range:
        """Add a group, and return its units' numbers. Those that have no name of their own, or
        one that is taken, are named `Tigress 1` and so on."""
        number, side = self.add_group(group), group.side
        own = [name for name in group.names[: group.count] if self._take(side, name)]
        names = [*own, *(self._next_name(group) for _ in range(group.count - len(own)))]
        self.units += (Unit(name, side, number) for name in names)
        self._stems += [*map(_stem, own), *[_stem(group.name)] * (group.count - len(own))]
        for name in own:
            self._sides_using.setdefault(_stem(name), set()).add(side)
        return range(len(self.units) - group.count, len(self.units))

    def _take(self, side: int, name: str) -> bool:
        """Claim a name, if it is free."""
        is_free = (side, fold(name)) not in self._taken
        self._taken.add((side, fold(name)))
        return is_free

    def _next_name(self, group: Group) -> str:
        series = (group.side, fold(group.name))
        is_alone = group.count == 1 and series not in self._last_serial
        if is_alone and self._take(group.side, group.name):
            return group.name
        while True:
            self._last_serial[series] += 1
            if self._take(group.side, name := f"{group.name} {self._last_serial[series]}"):
                return name

    def name(self, number: int) -> str:
        """A unit's name, after its side's if another side has units of that name."""
        unit = self.units[number]
        is_shared = unit.group == NOBODY or len(self._sides_using[self._stems[number]]) > 1
        return f"{self.sides[unit.side]} {unit.name}" if is_shared else unit.name


def _stem(name: str) -> str:
    return fold(name).rstrip("_0123456789")
