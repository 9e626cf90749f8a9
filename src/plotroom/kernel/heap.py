"""A priority queue for rules, which does not allocate."""

from dataclasses import dataclass, field

from plotroom.kernel.records import Roster

_NUMBER_BITS = 20


@dataclass(slots=True)
class Heap:
    """Numbers below 2**20, to be taken by lowest priority, and then by lowest number.

    Give it a roster with room for all that it will hold at once.
    """

    keys: Roster = field(default_factory=Roster)

    @property
    def is_empty(self) -> bool:
        return len(self.keys) == 0

    def push(self, number: int, priority: int) -> None:
        keys, key, place = self.keys, priority << _NUMBER_BITS | number, len(self.keys)
        keys.append(key)
        while place and keys[(place - 1) >> 1] > key:
            keys[place] = keys[(place - 1) >> 1]
            place = (place - 1) >> 1
        keys[place] = key

    def pop(self) -> int:
        keys = self.keys
        least, key = keys[0], keys.pop()
        place, child = 0, 1
        while child < len(keys):
            child += child + 1 < len(keys) and keys[child + 1] < keys[child]
            if key <= keys[child]:
                break
            keys[place] = keys[child]
            place, child = child, 2 * child + 1
        if len(keys):
            keys[place] = key
        return least % (1 << _NUMBER_BITS)

    def clear(self) -> None:
        self.keys.clear()
