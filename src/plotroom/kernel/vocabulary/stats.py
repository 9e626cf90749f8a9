"""Stats: the fields and properties of a unit's record that mean something to a player.

attack: Annotated[Rating, Stat("The dice that it fires.", shown=Shown.RATING)]
"""

import dataclasses
import functools
import inspect
import operator
import re
import typing
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Annotated, Any

from plotroom.kernel.caching import per_type
from plotroom.kernel.records import fields, is_frozen_record
from plotroom.kernel.schema import Bounds, Choice, Model
from plotroom.kernel.vocabulary.answers import Refers

Path = tuple[str | int, ...]
"""From a record to one of its values: attributes and indices."""


class Known(Enum):
    """Who may know a stat of a unit that he can see."""

    EVERYONE = auto()
    OWNER = auto()
    REFEREE = auto()


class Shown(Enum):
    """Where a stat appears on the board."""

    RATING = auto()  # in large figures on the unit's card
    ALWAYS = auto()  # in a remark on its card
    UNUSUAL = auto()  # the same, when it differs from the record's default
    IN_TABLES = auto()  # its card shows it in some other way
    NEVER = auto()


@dataclass(frozen=True, eq=False)
class Stat:
    """Annotates a field, or what a property returns. Its range is the `between` beside it."""

    help: str
    """For a player who has never read the rules."""

    _: KW_ONLY
    key: str = ""
    """In files, rulings and orders. By default its own name, less any `is_` or `has_`."""

    label: str = ""
    """On the board. By default its key."""

    seen_by: Known = Known.EVERYONE
    shown: Shown = Shown.ALWAYS
    needs: str = ""
    """A rule, by its dotted name. While that is off, the stat is not shown."""

    now: str = ""
    """The property that gives what damage has left of it. Boards and orders use that."""

    written: Callable[[Any], str | int] | None = None
    """Its text on the board, from the record that holds it."""

    is_fixed: bool = False
    """A referee cannot set it. Nor can he set a property that has no setter."""

    is_free: bool = False
    """A clause can change it, to any value in its range. It is a whole number or a yes or no, in
    no frozen record. The game's `recount` sees to whatever follows from it."""


@dataclass(frozen=True)
class Part:
    """Annotates a record within a unit's, whose stats are the unit's own."""


@dataclass(frozen=True, eq=False)
class Each:
    """Annotates a list that a `Choice` indexes. Each item is a stat, keyed by its member.

    One with a range of its own is given as a field would be: `Annotated[Light, Stat(...)]`. Its
    `now` names another list.
    """

    stats: Mapping[Any, Any]


@dataclass(frozen=True, eq=False)
class UnitStat:
    """A stat, and where a unit keeps it."""

    stat: Stat
    key: str
    path: Path
    kind: Any  # with its bounds
    default: Any
    is_settable: bool

    @property
    def help(self) -> str:
        return self.stat.help

    @functools.cached_property
    def label(self) -> str:
        return self.stat.label or self.key.replace("_", " ")

    @property
    def type(self) -> Any:
        return _split(self.kind)[0]

    @property
    def bounds(self) -> Bounds | None:
        checks = (getattr(note, "func", None) for note in _split(self.kind)[1])
        return next((check for check in checks if isinstance(check, Bounds)), None)

    @property
    def refers(self) -> Refers | None:
        """What its number stands for, if it says."""
        return next((note for note in _split(self.kind)[1] if isinstance(note, Refers)), None)

    @property
    def path_now(self) -> Path:
        at = self._own_step
        return (*self.path[:at], self.stat.now or self.path[at], *self.path[at + 1 :])

    @property
    def _own_step(self) -> int:
        """Where in its path the record that declares it is left."""
        return len(self.path) - (2 if isinstance(self.path[-1], int) else 1)

    @functools.cached_property
    def get(self) -> Callable[[Any], Any]:
        return _getter(self.path)

    @functools.cached_property
    def get_now(self) -> Callable[[Any], Any]:
        return _getter(self.path_now)

    @functools.cached_property
    def get_holder(self) -> Callable[[Any], Any]:
        """The record that declares it."""
        return _getter(self.path[: self._own_step])

    def set(self, unit: Any, value: Any) -> None:
        _with_value(unit, self.path, value)


@per_type
def stats_of(record: type) -> Mapping[str, UnitStat]:
    """By key: its fields' stats in order, then its properties'."""
    stats: dict[str, UnitStat] = {}
    for stat in _declared(record, ()):
        if stats.setdefault(stat.key, stat) is not stat:
            raise TypeError(f"{record.__name__} has two stats called {stat.key!r}.")
    return stats


def stat_in(annotation: Any) -> Stat | None:
    return next((note for note in _split(annotation)[1] if isinstance(note, Stat)), None)


def _declared(record: type, within: Path) -> Iterator[UnitStat]:
    for name, annotation, default, is_settable in _members(record):
        kind, notes = _split(annotation)
        for note in notes:
            if isinstance(note, Part):
                yield from _declared(kind, (*within, name))
            elif isinstance(note, Each):
                yield from _items(note, typing.get_args(kind)[0], (*within, name))
            elif isinstance(note, Stat):
                key = note.key or re.sub(r"^(is|has)_", "", name)
                may_be_set = is_settable and not note.is_fixed
                yield UnitStat(note, key, (*within, name), annotation, default, may_be_set)


def _items(each: Each, usual: Any, within: Path) -> Iterator[UnitStat]:
    for member, item in each.stats.items():
        stat, kind = (own, item) if (own := stat_in(item)) else (item, usual)
        path = (*within, int(member))
        yield UnitStat(stat, stat.key or member.key, path, kind, 0, not stat.is_fixed)


def _members(record: Any) -> Iterator[tuple[str, Any, Any, bool]]:
    """Each field and property: its name, annotation and default, and whether it can be assigned."""
    hints = typing.get_type_hints(record, include_extras=True)
    if issubclass(record, Model):
        defaults = {name: field.default for name, field in record.model_fields.items()}
    else:
        defaults = {field.name: field.default for field in dataclasses.fields(record)}
    for name in fields(record):
        default = defaults[name]
        yield name, hints[name], default if isinstance(default, int | float | Choice) else 0, True
    for name, member in vars(record).items():
        if isinstance(member, property) and member.fget:
            returns = inspect.get_annotations(member.fget).get("return")
            yield name, returns, 0, member.fset is not None


def _split(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    if typing.get_origin(annotation) is Annotated:
        return annotation.__origin__, annotation.__metadata__
    return annotation, ()


def _getter(path: Path) -> Callable[[Any], Any]:
    if path and all(isinstance(step, str) for step in path):
        return operator.attrgetter(".".join(map(str, path)))
    return lambda unit: functools.reduce(_follow, path, unit)


def _follow(holder: Any, step: str | int) -> Any:
    return holder[step] if isinstance(step, int) else getattr(holder, step)


def _with_value(holder: Any, path: Path, value: Any) -> Any:
    """`holder` with the value at `path`: itself, or a copy if it is frozen."""
    step, rest = path[0], path[1:]
    if rest:
        value = _with_value(_follow(holder, step), rest, value)
    if isinstance(step, int):
        return type(holder)([*holder[:step], value, *holder[step + 1 :]])
    if isinstance(holder, Model):
        return holder.model_copy(update={step: value})
    if is_frozen_record(type(holder)):
        return dataclasses.replace(holder, **{step: value})
    setattr(holder, step, value)
    return holder
