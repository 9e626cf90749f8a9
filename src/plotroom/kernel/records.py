"""Records: the data that rules read and change.

A record is a dataclass. Its fields are `int`, `bool`, `float`, a `Choice`, another record, a
`list` of those, or a `Roster`. What never changes in a battle (rules, designs, maps) is a frozen
dataclass or a `Model`, with `tuple[X, ...]` for its lists, and may be shared. A field with
`compare=False` is working space, which means nothing between steps and is not saved.
"""

import dataclasses
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from plotroom.kernel.caching import per_type
from plotroom.kernel.schema import Model

NOBODY = -1
"""In place of a unit's or a side's number: none."""


class Roster(list[int]):
    """A list of units' numbers that may grow up to a capacity fixed at set-up.

    Rules may index, iterate, `len`, `append`, `pop`, `clear` and `truncate` it.
    """

    __slots__ = ("capacity",)

    def __init__(self, capacity: int = 0, numbers: Iterable[int] = ()) -> None:
        super().__init__(numbers)
        self.capacity = capacity

    def append(self, number: int) -> None:
        if len(self) >= self.capacity:
            raise IndexError(f"a roster has room for only {self.capacity}")
        list.append(self, number)

    def truncate(self, length: int) -> None:
        """Keep the first `length` numbers."""
        del self[length:]


Context = TypeVar("Context")


def retain(roster: Roster, keep: Callable[[Context, int], bool], context: Context) -> None:
    """Drop the numbers that fail `keep(context, number)`, which must be a named function."""
    kept = 0
    for number in roster:
        roster[kept] = number
        kept += keep(context, number)
    roster.truncate(kept)


@per_type
def fields(record: type) -> Mapping[str, Any]:
    """The type of each field of a record or a named tuple, in order."""
    hints = typing.get_type_hints(record)
    if issubclass(record, Model):
        return {name: hints[name] for name in record.model_fields}
    return hints


@per_type
def is_frozen_record(kind: Any) -> bool:
    if dataclasses.is_dataclass(kind):
        return bool(vars(kind)["__dataclass_params__"].frozen)
    return isinstance(kind, type) and issubclass(kind, Model)


@per_type
def is_mutable_record(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and not is_frozen_record(kind)


@per_type
def is_record(kind: Any) -> bool:
    return is_mutable_record(kind) or is_frozen_record(kind)


@per_type
def is_fixed(kind: Any) -> bool:
    """Whether values of this type stay the same throughout a battle."""
    return is_frozen_record(kind) or typing.get_origin(kind) is tuple


@per_type
def item_kind(kind: Any) -> Any:
    """The type of a list's, tuple's or roster's items. None for any other type."""
    if kind is Roster:
        return int
    return typing.get_args(kind)[0] if typing.get_origin(kind) in (list, tuple) else None
