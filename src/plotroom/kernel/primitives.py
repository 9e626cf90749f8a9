"""The few operations that Python and the machine spell differently.

Each has a compiled twin in `native.intrinsics`. A "word" is 64 bits: pass words only to these
functions and to `^`, because plain Python sees them unsigned and compiled code signed.
"""

import ctypes
import dataclasses
import operator
import typing
import weakref
import zlib
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from plotroom.kernel.caching import per_type
from plotroom.kernel.records import NOBODY, Roster, fields, is_fixed, is_mutable_record, item_kind

WORD_MASK = 2**64 - 1

ADDRESSED: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
"""The plain engine's images, by their addresses."""

Option = TypeVar("Option", bound=int)
Record = TypeVar("Record")
Entry = TypeVar("Entry", bound=tuple[int, ...])


class Linked(Protocol):
    """A record that can be in a chain."""

    number: int  # its place in its list
    next: int


Link = TypeVar("Link", bound=Linked)


def wrapping_add(first: int, second: int) -> int:
    return (first + second) & WORD_MASK


def wide_multiply(first: int, second: int) -> tuple[int, int]:
    """The high and the low word of the product."""
    product = first * second
    return product >> 64, product & WORD_MASK


def same_kind(model: Option, number: int) -> Option:
    """`number` as an int, a bool or an enum member, whichever `model` is."""
    return type(model)(number)


def kind_of(subject: tuple[Any, ...]) -> int:
    """The `kind_code` of a named tuple's class."""
    return kind_code(type(subject))


def field_of(subject: tuple[Any, ...], place: int) -> float:
    """One of a named tuple's fields, whatever kind of number it is."""
    return float(subject[place])


def kind_code(kind: type) -> int:
    """A number that stands for a class's name. Plain Python only."""
    return zlib.crc32(kind.__name__.encode())


def reset(record: Record, start: Record) -> None:
    """Make `record` equal to `start`, which it began as a copy of. Both are arguments of the
    compiled function's entry point."""
    for name in fields(type(record)):
        setattr(record, name, clone(getattr(start, name)))


def overwrite(address: int, source: int) -> None:
    """`reset` for two images of one layout, given by their addresses."""
    take_values(ADDRESSED[address].record, ADDRESSED[source].record)


def take_values(own: Any, other: Any) -> Any:
    """What can change is changed in place, since the step under way may be holding it."""
    if is_mutable_record(type(own)):
        for name in fields(type(own)):
            setattr(own, name, take_values(getattr(own, name), getattr(other, name)))
    elif isinstance(own, list):
        is_nested = own and (isinstance(own[0], list) or is_mutable_record(type(own[0])))
        own[:] = list(map(take_values, own, other)) if is_nested else other
    else:
        return other
    return own


def is_raised(flag: int) -> bool:
    """Whether the `StopFlag` at this address is set."""
    return bool(ctypes.c_int64.from_address(flag).value)


def clone(value: Any) -> Any:
    """A copy that shares only what cannot change. Plain Python only."""
    return _cloner(type(value))(value)


@per_type
def _cloner(kind: Any) -> Callable[[Any], Any]:
    if kind is Roster:
        return lambda roster: Roster(roster.capacity, roster)
    if kind is list or typing.get_origin(kind) is list:
        if kind is not list and not _can_change(item_kind(kind)):
            return list
        clone_item = clone if kind is list else _cloner(item_kind(kind))
        return lambda items: list(map(clone_item, items))
    if not is_mutable_record(kind):
        return lambda value: value
    names = list(fields(kind))
    nested = [(name, _cloner(of)) for name, of in fields(kind).items() if _can_change(of)]
    is_positional = len(names) > 1 and tuple(names) == kind.__match_args__
    values_of = operator.attrgetter(*names) if is_positional else None
    if values_of and not nested:
        return lambda record: kind(*values_of(record))

    def clone_record(record: Any) -> Any:
        copy = kind(*values_of(record)) if values_of else dataclasses.replace(record)
        for name, clone_field in nested:
            setattr(copy, name, clone_field(getattr(copy, name)))
        return copy

    return clone_record


def _can_change(kind: Any) -> bool:
    return is_mutable_record(kind) or bool(item_kind(kind) and not is_fixed(kind))


def chain(items: list[Link], first: int) -> Iterator[Link]:
    """The records from `items[first]` on, each naming the `next`. The loop may relink the one that
    it is at. Use it only in a `for` statement: compiled, it cannot be returned."""
    while first != NOBODY:
        item = items[first]
        first = item.next
        yield item


def unpack(kind: type[Entry], words: Roster, start: int) -> Entry:
    """A named tuple of whole numbers, read from a roster."""
    make: Callable[..., Entry] = kind
    return make(*words[start : start + len(fields(kind))])
