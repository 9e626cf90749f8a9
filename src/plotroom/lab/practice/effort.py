"""How many battles a practice may play."""

import re
from dataclasses import dataclass
from typing import Self

from plotroom.kernel.errors import InputError, quote
from plotroom.lab.executors import PlainExecutor
from plotroom.lab.practice.ground import Ground

MOST_BATTLES = 10**10
LEAST_BATTLES = 400  # with fewer, no search could tell one plan from another

_MOST_USUAL_BATTLES = 6_000_000
_PLAIN_SLOWNESS = 300


@dataclass(frozen=True)
class Effort:
    """So many battles, or else so many times the usual, which is fewer for a larger scenario."""

    times: float = 1
    battles: int | None = None

    @classmethod
    def named(cls, effort: object) -> Self:
        """`200000` or `5x`. None is the usual."""
        if isinstance(effort, cls):
            return effort
        text = re.sub(r"[\s_]|,(?=\d{3}\b)", "", "1x" if effort is None else str(effort)).lower()
        if re.fullmatch(r"[0-9]{1,11}", text) and LEAST_BATTLES <= int(text) <= MOST_BATTLES:
            return cls(battles=int(text))
        if re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,3}x", text) and float(text[:-1]):
            return cls(times=float(text[:-1]))
        raise InputError(
            f"practice: {quote(effort)} is not a budget. Give {LEAST_BATTLES} to {MOST_BATTLES:,} "
            "battles, or a multiple of the usual, such as 5x or 0.2x."
        )

    def __mul__(self, factor: float) -> "Effort":
        return Effort(self.times * factor, self.battles)

    def battles_on(self, ground: Ground) -> int:
        if self.battles:
            return int(self.times * self.battles)
        usual = min(ground.scenario.game.practice / ground.scouted.verbs, _MOST_USUAL_BATTLES)
        is_plain = isinstance(ground.executor, PlainExecutor)
        return int(self.times * usual / (_PLAIN_SLOWNESS if is_plain else 1))
