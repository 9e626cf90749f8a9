"""Working space, so that a crowd of counters does not ask about the same hex again and again."""

from dataclasses import dataclass, field

_SLOTS = 256
_SCATTER = 40_503  # about 2**16 over the golden ratio
_PLACES = 2**32


@dataclass(slots=True)
class Memo:
    """A number for each place lately asked about. A newer place may push an older one out."""

    keys: list[int] = field(default_factory=lambda: [0] * _SLOTS)
    values: list[float] = field(default_factory=lambda: [0.0] * _SLOTS)
    edition: int = _PLACES  # part of each key, so that forgetting takes no time

    def forget(self) -> None:
        self.edition += _PLACES

    def knows(self, place: int) -> bool:
        return self.keys[_slot(place)] == self.edition + place

    def recall(self, place: int) -> float:
        return self.values[_slot(place)]

    def note(self, place: int, value: float) -> None:
        self.keys[_slot(place)], self.values[_slot(place)] = self.edition + place, value


def _slot(place: int) -> int:
    return (place * _SCATTER >> 8) & (_SLOTS - 1)
