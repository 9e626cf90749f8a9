"""What a side can work out about the battle, for its standing orders.

Each is a rule that may use only what that side knows, and gives `UNKNOWN` for the rest. Its key is
its function's name.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, TypeVar

from plotroom.kernel.schema import Choice

Rule = TypeVar("Rule", bound=Callable[..., Any])
Of = Literal["side", "unit", "place", "landmark"]


@dataclass(frozen=True)
class Reading:
    of: Of
    name: str  # of its function
    help: str
    choices: type[Choice] | None

    @property
    def key(self) -> str:
        return self.name.rstrip("_")


_READINGS: dict[str, list[Reading]] = {}


def _reading(of: Of, help: str, choices: type[Choice] | None = None) -> Callable[[Rule], Rule]:
    def declare(rule: Rule) -> Rule:
        reading = Reading(of, rule.__name__, help, choices)
        _READINGS.setdefault(rule.__module__, []).append(reading)
        return rule

    return declare


def of_side(help: str, choices: type[Choice] | None = None) -> Callable[[Rule], Rule]:
    """`(battle, side) -> float`. With `choices`, the number stands for one of them."""
    return _reading("side", help, choices)


def of_unit(help: str, choices: type[Choice] | None = None) -> Callable[[Rule], Rule]:
    """`(battle, side, unit) -> float`, of any side's unit. It replaces a stat with its key."""
    return _reading("unit", help, choices)


def of_place(help: str, choices: type[Choice] | None = None) -> Callable[[Rule], Rule]:
    """`(battle, side, place) -> float`."""
    return _reading("place", help, choices)


def landmark(help: str) -> Callable[[Rule], Rule]:
    """`(battle, side, here) -> place`: somewhere to steer by, or `NOBODY`. So may `here` be."""
    return _reading("landmark", help)


def readings_in(modules: Iterable[ModuleType]) -> list[tuple[Reading, Callable[..., Any]]]:
    """Each with its rule, as plug-ins have left it."""
    return [
        (reading, getattr(module, reading.name))
        for module in modules
        for reading in _READINGS.get(module.__name__, ())
    ]
