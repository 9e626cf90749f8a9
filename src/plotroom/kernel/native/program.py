"""What to compile, everything that it depends on, and a fingerprint of all that."""

import functools
import hashlib
import inspect
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from types import CodeType, FunctionType, GenericAlias, ModuleType
from typing import Any

from plotroom.kernel import primitives
from plotroom.kernel.caching import per_type
from plotroom.kernel.records import fields, is_fixed, is_record, item_kind

_WRITES_NO_CODE = {"__init__", "availability", "build", "image", "loader", "plain"}
_BRIDGE = b"".join(
    path.read_text("utf-8").encode()  # whichever line ends it has
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if path.stem not in _WRITES_NO_CODE
)


class Checks(Enum):
    """What compiled code tests as it runs, besides division by zero."""

    NONE = auto()
    BOUNDS = auto()  # each roster's capacity, and every index. A negative one is out of bounds.
    PYTHON = auto()  # all that Python would. A negative index counts from the end.


@dataclass(frozen=True)
class Program:
    """A function to compile. It must survive pickling, so it is given by what makes it."""

    make_entry: Callable[[], Callable[..., None]]
    arguments: tuple[type, ...]  # records and ints
    checks: Checks = Checks.NONE

    @functools.cached_property
    def fingerprint(self) -> str:
        """Changes with the code and values as loaded in this process, whatever file they are in."""
        reach = Reach(self.make_entry(), self.arguments)
        facts = (sys.version_info[:2], self.checks.name, reach.facts)
        return hashlib.sha256(_BRIDGE + repr(facts).encode()).hexdigest()


class Reach:
    """The functions, methods, types and constants that a call can reach."""

    def __init__(self, entry: Callable[..., None], arguments: tuple[type, ...]) -> None:
        self.functions: list[FunctionType] = []
        self.members: dict[tuple[type, str], FunctionType | property] = {}
        self.facts: list[object] = []
        self.classes: list[type] = []
        self._names: set[str] = set()
        self._seen: dict[object, int] = {}
        self._describe((entry, *arguments))
        while members := list(self._new_members()):
            for owner, name, member in members:
                self.members[owner, name] = member
                body = member.fget if isinstance(member, property) else member
                self.facts.append((self._seen[owner], name, type(member), self._describe(body)))

    def _new_members(self) -> Iterator[tuple[type, str, FunctionType | property]]:
        for owner in self.classes:
            for name in sorted(self._names.intersection(_attributes(owner))):
                if (owner, name) not in self.members:
                    member = inspect.getattr_static(owner, name)
                    if isinstance(member, FunctionType | property):
                        yield owner, name, member

    def _describe(self, value: Any) -> object:
        """A description of `value`. Functions and types are filed in `facts`, and numbered."""
        if isinstance(value, tuple):
            kind = None if type(value) is tuple else self._describe(type(value))
            return kind, [self._describe(item) for item in value]
        if isinstance(value, Enum):
            return self._describe(type(value)), value.name
        if isinstance(value, CodeType):
            shape = (value.co_argcount, value.co_varnames, value.co_freevars, value.co_names)
            return value.co_code, shape, self._describe(value.co_consts)
        if isinstance(value, frozenset):
            return sorted(map(repr, value))
        if isinstance(value, int | float | complex | str | bytes | range | slice | None):
            return repr(value)
        if hasattr(type(value), "__array_interface__"):  # Numba freezes NumPy's values too
            return str(value.dtype), value.shape, repr(value.tolist())
        if isinstance(value, FunctionType | type | GenericAlias):
            if value not in self._seen:
                self._seen[value] = len(self._seen)
                fact = (
                    self._function(value) if isinstance(value, FunctionType) else self._type(value)
                )
                self.facts.append((self._seen[value], fact))
            return self._seen[value]
        if type(value).__module__.startswith("numba.") and hasattr(value, "__wrapped__"):
            return self._describe(value.__wrapped__)
        # Modules and built-in functions. Numba refuses other objects, such as lists.
        return type(value).__name__, getattr(value, "__name__", None)

    def _function(self, function: FunctionType) -> object:
        if function.__module__ == primitives.__name__:
            return function.__name__
        self.functions.append(function)
        names = list(dict.fromkeys(_names_in(function.__code__)))
        self._names.update(names)
        used = [cell.cell_contents for cell in function.__closure__ or ()]
        used += _look_up(names, function.__globals__, set())
        used += (function.__kwdefaults__ or {}).items()
        return self._describe((function.__code__, function.__defaults__, *used))

    def _type(self, kind: Any) -> object:
        if item := item_kind(kind):
            return str(kind).partition("[")[0], self._describe(item)
        if issubclass(kind, Enum):
            return [(name, member.value) for name, member in kind.__members__.items()]
        if is_record(kind) or hasattr(kind, "_fields"):
            self.classes.append(kind)
            described = [(name, self._describe(of)) for name, of in fields(kind).items()]
            defaults = tuple(getattr(kind, "_field_defaults", {}).values())
            return kind.__qualname__, is_fixed(kind), described, self._describe(defaults)
        return kind.__qualname__


@per_type
def _attributes(record: type) -> set[str]:
    return set(dir(record)).difference(fields(record))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _look_up(names: list[str], scope: dict[str, Any], opened: set[str]) -> Iterator[object]:
    """What the names could mean in a module, and in the modules that it names."""
    for name in names:
        if name not in scope:
            continue
        value = scope[name]
        yield name, value
        if isinstance(value, ModuleType) and value.__name__ not in opened:
            opened.add(value.__name__)
            yield from _look_up(names, vars(value), opened)
