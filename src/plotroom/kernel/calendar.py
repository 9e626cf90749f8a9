"""Things that fall due later, such as letters in the post."""

from dataclasses import dataclass, field
from typing import NamedTuple

from plotroom.kernel.primitives import Entry, kind_of, unpack
from plotroom.kernel.records import NOBODY, Roster

DAYS = 128
"""Nothing may fall due this long after the earliest entry."""

_NEXT, _KIND, _SIDE, _BODY = range(4)  # the words of a slot


class Due(NamedTuple):
    """An entry that has been taken. It can be read until the next is added."""

    kind: int  # its class's `kind_code`
    side: int
    slot: int


@dataclass(slots=True)
class Calendar:
    """Named tuples of whole numbers, each for a side, in a queue for each day.

    They are kept as runs of words in one roster, so that an empty calendar costs nothing to save.
    """

    width: int = field(compare=False)  # the most fields that an entry has
    room: int = field(default=0, compare=False)  # in words
    words: Roster = field(default_factory=Roster)
    firsts: list[int] = field(default_factory=lambda: [NOBODY] * DAYS)  # slots, by day
    lasts: list[int] = field(default_factory=lambda: [NOBODY] * DAYS)
    spare: int = NOBODY  # the first of the slots that are free again

    def make_room(self, entries: int) -> None:
        """For at least that many at once. Not for rules."""
        self.room = self.words.capacity = max(self.room, entries * (_BODY + self.width))

    def erase(self) -> None:
        """Every entry. Not for rules."""
        self.words, self.spare = Roster(self.room), NOBODY
        self.firsts, self.lasts = [NOBODY] * DAYS, [NOBODY] * DAYS

    @property
    def is_blank(self) -> bool:
        """Not for rules."""
        return all(first == NOBODY for first in self.firsts)

    def add(self, day: int, side: int, entry: tuple[int, ...]) -> None:
        """Raises `OverflowError` if there is no room, rather than lose it."""
        words, slot, page = self.words, self._free_slot(), day % DAYS
        words[slot + _NEXT], words[slot + _KIND], words[slot + _SIDE] = NOBODY, kind_of(entry), side
        for place in range(len(entry)):
            words[slot + _BODY + place] = entry[place]
        if self.firsts[page] == NOBODY:
            self.firsts[page] = slot
        else:
            words[self.lasts[page] + _NEXT] = slot
        self.lasts[page] = slot

    def has_due(self, day: int) -> bool:
        return self.firsts[day % DAYS] != NOBODY

    def take(self, day: int) -> Due:
        """The first that was added for that day."""
        words, slot = self.words, self.firsts[day % DAYS]
        self.firsts[day % DAYS] = words[slot + _NEXT]
        words[slot + _NEXT], self.spare = self.spare, slot
        return Due(words[slot + _KIND], words[slot + _SIDE], slot)

    def read(self, due: Due, kind: type[Entry]) -> Entry:
        return unpack(kind, self.words, due.slot + _BODY)

    def _free_slot(self) -> int:
        slot = self.spare
        if slot != NOBODY:
            self.spare = self.words[slot + _NEXT]
            return slot
        slot = len(self.words)
        if slot + _BODY + self.width > self.room:
            raise OverflowError("the calendar is full")
        for _ in range(_BODY + self.width):
            self.words.append(0)
        return slot
