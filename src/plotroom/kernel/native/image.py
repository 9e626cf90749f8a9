"""Records as blocks of memory for compiled rules."""

import functools
import hashlib
import struct
from array import array
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from plotroom.kernel.caching import per_type
from plotroom.kernel.native import layout
from plotroom.kernel.primitives import Record
from plotroom.kernel.records import Roster, fields, is_fixed, is_record, item_kind

# Blank words at each end keep two threads' images off each other's cache lines.
_MARGIN = 16


class Image(Generic[Record]):
    """A record and all that it holds: first what can change, then what is fixed."""

    def __init__(self, kind: type[Record], words: "array[int]") -> None:
        self._kind = kind
        self._words = words

    @staticmethod
    def of(record: Record) -> "Image[Record]":
        return Image(type(record), _Writer().write_root(record))

    def copy(self) -> "Image[Record]":
        return Image(self._kind, self._words[:])

    def assign(self, path: Sequence[str], numbers: Sequence[int]) -> None:
        """Overwrite a list of as many whole numbers, which is reached by those fields' names."""
        at = self._place_of(path)
        assert len(numbers) == self._words[at + layout.LENGTH]
        start = at + self._words[at]
        self._words[start : start + len(numbers)] = array("q", numbers)

    def number(self, path: Sequence[str]) -> int:
        """One whole number, without reading the rest."""
        return self._words[self._place_of(path)]

    def _place_of(self, path: Sequence[str]) -> int:
        kind: Any = self._kind
        at = _MARGIN
        for name in path:
            kind, at = fields(kind)[name], at + layout.offsets(kind)[name]
        return at

    @property
    def address(self) -> int:
        return self._words.buffer_info()[0] + _MARGIN * layout.WORD

    @property
    def extent(self) -> tuple[int, int]:
        """How many words it has, and how many of them can change."""
        return len(self._words), self._words[_MARGIN + layout.RESET_SIZE]

    def digest(self) -> str:
        return hashlib.sha256(self._words).hexdigest()

    def read(self) -> Record:
        """The record as it now stands."""
        record: Record = self._read_record(self._kind, _MARGIN)
        return record

    def _read_record(self, kind: Any, at: int) -> Any:
        offsets = layout.offsets(kind)
        values = {name: self._read(of, at + offsets[name]) for name, of in fields(kind).items()}
        return getattr(kind, "model_construct", kind)(**values)

    def _read(self, kind: Any, at: int) -> Any:
        words = self._words
        if kind is float:
            return struct.unpack_from("d", words, at * layout.WORD)[0]
        if layout.is_scalar(kind):
            return kind(words[at])
        if is_record(kind):
            return self._read_record(kind, at + words[at] if is_fixed(kind) else at)
        item, start, length = item_kind(kind), at + words[at], words[at + layout.LENGTH]
        if item is int:
            items = words[start : start + length].tolist()
        else:
            items = [self._read(item, start + n * layout.width(item)) for n in range(length)]
        if kind is Roster:
            return Roster(words[at + layout.CAPACITY], items)
        return tuple(items) if is_fixed(kind) else items


@per_type
def _slots(record: type) -> list[tuple[str, Any, int, bool]]:
    """Each field's name, type and offset, and whether it is simply a whole number."""
    offsets = layout.offsets(record)
    return [
        (name, kind, offsets[name], layout.is_scalar(kind) and kind is not float)
        for name, kind in fields(record).items()
    ]


@dataclass(frozen=True, eq=False)
class _Same:
    """A value as a key that is equal only for the very same object."""

    value: object

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: Any) -> bool:
        return self.value is other.value


@functools.lru_cache(maxsize=32)
def _words_of(kind: Any, fixed: _Same) -> "array[int]":
    writer = _Writer()
    writer.place(kind, fixed.value)
    writer.write_fixed()
    return writer.words


class _Writer:
    def __init__(self) -> None:
        self.words = array("q")
        self.fixed: deque[tuple[Any, Any, int]] = deque()  # written last
        self.placed: dict[tuple[int, Any], int] = {}

    def write_root(self, record: object) -> "array[int]":
        self.allocate(_MARGIN)
        self.place(type(record), record)
        self.words[_MARGIN + layout.RESET_SIZE] = len(self.words) - _MARGIN
        self.write_fixed(own_end=_MARGIN + layout.size(type(record)))
        self.allocate(_MARGIN)
        return self.words

    def write_fixed(self, own_end: int = 0) -> None:
        """Links before `own_end` are the root's own, such as its rules and maps. Many images share
        those, so their words are kept."""
        while self.fixed:
            kind, value, at = self.fixed.popleft()
            if (id(value), kind) not in self.placed:
                self.placed[id(value), kind] = len(self.words)
                if at < own_end:
                    self.words += _words_of(kind, _Same(value))
                else:
                    self.place(kind, value)
            self.words[at] = self.placed[id(value), kind] - at

    def allocate(self, count: int) -> int:
        self.words.frombytes(bytes(count * layout.WORD))
        return len(self.words) - count

    def place(self, kind: Any, value: Any) -> int:
        """Write a record's fields or a list's items in new space, and return where."""
        if is_record(kind):
            start = self.allocate(layout.size(kind))
            self.write_fields(kind, value, start)
            return start
        item = item_kind(kind)
        width = layout.width(item)
        room = max(len(value), value.capacity if kind is Roster else 0)
        start = self.allocate(room * width)
        if item is int:
            self.words[start : start + len(value)] = array("q", value)
        else:
            for number, each in enumerate(value):
                self.write(item, each, start + number * width)
        return start

    def write_fields(self, kind: Any, record: Any, at: int) -> None:
        words = self.words
        for name, of, offset, is_whole in _slots(kind):
            if is_whole:
                words[at + offset] = getattr(record, name)
            else:
                self.write(of, getattr(record, name), at + offset)

    def write(self, kind: Any, value: Any, at: int) -> None:
        if kind is float:
            struct.pack_into("d", self.words, at * layout.WORD, value)
        elif layout.is_scalar(kind):
            self.words[at] = value
        elif is_fixed(kind):
            self.fixed.append((kind, value, at))
        elif is_record(kind):
            self.write_fields(kind, value, at)
        else:
            self.words[at] = self.place(kind, value) - at
        if item_kind(kind):
            self.words[at + layout.LENGTH] = len(value)
        if kind is Roster:
            self.words[at + layout.CAPACITY] = value.capacity
