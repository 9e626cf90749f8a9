"""Success rolls, and the size and speed table."""

import itertools
from typing import NamedTuple

from plotroom.games.dogfight.events.throws import Check, SuccessRoll
from plotroom.games.dogfight.options import HIGHEST_ROLL, STEPS, Rules
from plotroom.games.dogfight.records import Craft
from plotroom.kernel.table import Table

_THROWS = tuple(map(sum, itertools.product(range(1, 7), repeat=3)))
_CHANCE_OF_AT_MOST = tuple(
    sum(throw <= most for throw in _THROWS) / len(_THROWS) for most in range(HIGHEST_ROLL + 1)
)


class Roll(NamedTuple):
    rules: Rules
    dice: int
    target: int

    @property
    def is_made(self) -> bool:
        return self.dice <= highest_success(self.rules, self.target)

    @property
    def margin(self) -> int:
        """0 or more if the roll is made, and otherwise less."""
        raw = self.target - self.dice
        return max(raw, 0) if self.is_made else min(raw, -1)

    @property
    def is_critical_success(self) -> bool:
        return self.dice <= highest_critical(self.rules, self.target)

    @property
    def is_critical_failure(self) -> bool:
        rules, least = self.rules, HIGHEST_ROLL
        if self.target < rules.expert_target:
            least = min(rules.sure_failure, self.target + rules.critical_margin)
        return self.dice >= least and not self.is_made

    @property
    def is_fluke(self) -> bool:
        """Whether it failed only because so high a roll always does."""
        return self.rules.sure_failure <= self.dice <= self.target


def roll_for(table: Table, rules: Rules, craft: Craft, test: Check, target: int) -> Roll:
    dice, target = table.roll_under(craft.side, SuccessRoll(craft.number, test), 3, target)
    return Roll(rules, dice, target)


def highest_success(rules: Rules, target: int) -> int:
    return max(rules.sure_success, min(target, rules.sure_failure - 1))


def highest_critical(rules: Rules, target: int) -> int:
    by_margin = min(target - rules.critical_margin, rules.highest_critical_success)
    return max(rules.sure_success, by_margin)


def chance(rules: Rules, target: int) -> float:
    return chance_of_at_most(highest_success(rules, target))


def chance_of_at_most(roll: int) -> float:
    return _CHANCE_OF_AT_MOST[min(roll, HIGHEST_ROLL)]


def step_for(rules: Rules, yards: int) -> int:
    """The first step of the size and speed table that is at least this far."""
    step, scale = 0, 1
    while rules.speed_table[step % STEPS] * scale < yards:
        step += 1
        scale *= 1 if step % STEPS else 10
    return step


def speed_bonus(rules: Rules, move: int) -> int:
    """The last step that Move reaches. The chase rules make one exception."""
    if move == rules.odd_move:
        return rules.odd_move_bonus
    return max(0, step_for(rules, move + 1) - 1)
