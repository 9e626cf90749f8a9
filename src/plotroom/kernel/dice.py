"""Seeded dice, the same in plain Python and compiled."""

import itertools
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from plotroom.kernel.errors import require_between
from plotroom.kernel.primitives import wide_multiply, wrapping_add

POOL_SIDES = 6
LARGEST_REAL_DIE = 1000  # three d10
LARGEST_POOL = 2**20 - 1
LARGEST_SEED = 2**63 - 1
MOST_RUNS = 10**12

# The generator is wyrand: a counter, scrambled by one wide multiplication.
_STRIDE = 0x2D358DCCAA6C78A5
_SALT = 0x8BB84B93962EACC9

# A pool's dice are counted in bit fields, and thrown a handful to one look-up.
_HANDFUL = 4
_FIELD = 10
_ODD_FIELDS = 0x3FF | 0x3FF << 20 | 0x3FF << 40
_WIDE_FIELD = 2 * _FIELD
_TWO_WIDE_FIELDS = 2**40 - 1


class Pool(NamedTuple):
    """A throw of six-sided dice, counted by face."""

    odd: int  # how many dice show at least 1, 3 and 5, in 20 bits each
    even: int  # the same for 2, 4 and 6
    modifier: int  # to each die; only `scores` applies it

    @property
    def size(self) -> int:
        return self.at_least(1)

    def at_least(self, face: int) -> int:
        """How many dice show `face`, from 1 to 7, or more."""
        counts = self.odd if face & 1 else self.even
        return (counts >> (face - 1) // 2 * _WIDE_FIELD) & LARGEST_POOL

    def showing(self, face: int) -> int:
        return self.at_least(face) - self.at_least(face + 1)

    def scores(self, extra: int = 0) -> "Pool":
        """The dice with the modifier and `extra` added. Those under 1 are gone; 6 is the most."""
        gain = self.modifier + extra
        if gain == 0:
            return Pool(self.odd, self.even, 0)
        loss = min(max(-gain, 0), POOL_SIDES)
        odd, even = (self.even, self.odd) if loss & 1 else (self.odd, self.even)
        odd, even = odd >> loss // 2 * _WIDE_FIELD, even >> (loss + 1) // 2 * _WIDE_FIELD
        for _ in range(gain):
            odd, even = (even & _TWO_WIDE_FIELDS) << _WIDE_FIELD | self.size, odd
        return Pool(odd, even, 0)

    def raised(self, dice: int, face: int) -> "Pool":
        """The pool with its best `dice` dice, added if it lacks them, showing `face` or more."""
        odd, even = self.odd, self.even
        for lower in range(1, face + 1):
            shortfall = max(0, dice - self.at_least(lower)) << (lower - 1) // 2 * _WIDE_FIELD
            odd, even = (odd + shortfall, even) if lower & 1 else (odd, even + shortfall)
        return Pool(odd, even, self.modifier)


def pool_of(faces: Iterable[int], modifier: int = 0) -> Pool:
    """The pool that these dice make."""
    odd = even = 0
    for face in faces:
        counts = _ONE_DIE[face - 1]
        odd += counts & _ODD_FIELDS
        even += counts >> _FIELD & _ODD_FIELDS
    return Pool(odd, even, modifier)


def faces_of(pool: Pool) -> list[int]:
    """A pool's dice, highest first."""
    return [face for face in range(POOL_SIDES, 0, -1) for _ in range(pool.showing(face))]


def _count_every_throw() -> tuple[int, ...]:
    """The counts of each way that n dice can fall, starting at index 6**n."""
    counts = [0] * 2 * _WAYS[-1]
    for dice, ways in enumerate(_WAYS):
        counts[ways : 2 * ways] = map(sum, itertools.product(_ONE_DIE, repeat=dice))
    return tuple(counts)


_ONE_DIE = tuple(itertools.accumulate(1 << _FIELD * below for below in range(POOL_SIDES)))
_WAYS = tuple(POOL_SIDES**dice for dice in range(_HANDFUL + 1))
_COUNTS = _count_every_throw()


def choose_seed(seed: int | None) -> int:
    """The seed that was asked for, or a new one that is short enough to type."""
    if seed is None:
        return secrets.randbelow(10**9)
    require_between("seed", seed, 0, LARGEST_SEED)
    return seed


def _scramble(word: int) -> int:
    high, low = wide_multiply(word, word ^ _SALT)
    return high ^ low


@dataclass(slots=True)
class Dice:
    """A stream of throws that depends only on a seed and a run number."""

    position: int = 0
    ways: tuple[int, ...] = field(default=_WAYS, repr=False)
    counts: tuple[int, ...] = field(default=_COUNTS, repr=False)

    def restart(self, seed: int, run: int, stream: int = 0) -> None:
        """Go to the start of a run. Streams 0 and 1 of a run are independent."""
        key = _scramble(_scramble(wrapping_add(seed, _STRIDE)))
        _, offset = wide_multiply(2 * run + stream, _STRIDE)
        self.position = _scramble(wrapping_add(key, offset))

    def _draw(self) -> int:
        self.position = wrapping_add(self.position, _STRIDE)
        return _scramble(self.position)

    def die(self, sides: int) -> int:
        below, _ = wide_multiply(self._draw(), sides)
        return below + 1

    def total(self, dice: int, sides: int) -> int:
        total = 0
        for _ in range(dice):
            total += self.die(sides)
        return total

    def pool(self, dice: int, modifier: int) -> Pool:
        odd = even = 0
        while dice > 0:
            handful = min(dice, _HANDFUL)
            ways = self.ways[handful]
            throw, _ = wide_multiply(self._draw(), ways)
            counts = self.counts[ways + throw]
            odd += counts & _ODD_FIELDS
            even += counts >> _FIELD & _ODD_FIELDS
            dice -= handful
        return Pool(odd, even, modifier)
