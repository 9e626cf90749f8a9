"""Where each field of a record lies in memory. Every slot is one 64-bit word.

A mutable record lies within its owner. A frozen one is a link, and a list is a link and a length
(and a roster's capacity). A link counts words from its own slot, so images can be moved.
"""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from plotroom.kernel.caching import per_type
from plotroom.kernel.errors import CompileError
from plotroom.kernel.records import Roster, fields, is_frozen_record, is_mutable_record, item_kind

WORD = 8
LENGTH, CAPACITY = 1, 2  # slots after a list's link
RESET_SIZE = -1  # the slot before the root record: how many words can change


@per_type
def is_scalar(kind: Any) -> bool:
    return kind in (int, bool, float) or (isinstance(kind, type) and issubclass(kind, IntEnum))


@per_type
def width(kind: Any) -> int:
    """The words that a value of this type takes within its owner."""
    if is_scalar(kind) or is_frozen_record(kind):
        return 1
    if is_mutable_record(kind):
        return size(kind)
    if item_kind(kind):
        return 3 if kind is Roster else 2
    raise CompileError(f"A record cannot hold a field of type {kind}.")


@per_type
def size(record: type) -> int:
    return sum(width(kind) for kind in fields(record).values())


@per_type
def offsets(record: type) -> Mapping[str, int]:
    found, offset = {}, 0
    for name, kind in fields(record).items():
        found[name] = offset
        offset += width(kind)
    return found
