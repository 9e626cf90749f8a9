"""Success rolls, and the size and speed table."""

from typing import NamedTuple

from plotroom.games.dogfight.events import SuccessRoll, Test
from plotroom.games.dogfight.records import Craft
from plotroom.kernel.table import Table

LEAST_TARGET = 3  # below this, only a defense may be tried
_SURE_SUCCESS, _SURE_FAILURE = 4, 17
_WAYS = (4, 4, 4, 4, 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212)  # in 216, by target
_YARDS = (2, 3, 5, 7, 10, 15)  # steps 0 to 5. Ten times as far is six steps more.


class Roll(NamedTuple):
    dice: int
    target: int

    @property
    def is_made(self) -> bool:
        return self.dice <= _SURE_SUCCESS or self.dice <= min(self.target, _SURE_FAILURE - 1)

    @property
    def margin(self) -> int:
        """0 or more if the roll is made, and otherwise less."""
        raw = self.target - self.dice
        return max(raw, 0) if self.is_made else min(raw, -1)

    @property
    def is_critical_success(self) -> bool:
        return self.dice <= max(_SURE_SUCCESS, min(self.target - 10, 6))

    @property
    def is_critical_failure(self) -> bool:
        least = 18 if self.target > 15 else min(_SURE_FAILURE, self.target + 10)
        return self.dice >= least and not self.is_made

    @property
    def is_fluke(self) -> bool:
        """Whether it failed only because 17 and 18 always do."""
        return _SURE_FAILURE <= self.dice <= self.target


def roll_for(table: Table, craft: Craft, test: Test, target: int) -> Roll:
    dice, target = table.roll_under(craft.side, SuccessRoll(craft.number, test), 3, target)
    return Roll(dice, target)


def chance(target: int) -> float:
    return _WAYS[min(max(target, 0), len(_WAYS) - 1)] / 216


def step_for(yards: int) -> int:
    """The first step of the size and speed table that is at least this far."""
    step, scale = 0, 1
    while _YARDS[step % len(_YARDS)] * scale < yards:
        step += 1
        scale *= 1 if step % len(_YARDS) else 10
    return step


def speed_bonus(move: int) -> int:
    """The last step that Move reaches. The chase rules make one exception."""
    return 3 if move == 6 else max(0, step_for(move + 1) - 1)
