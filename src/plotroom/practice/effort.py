"""How many battles a practice may play."""

import os
import re
from dataclasses import dataclass
from typing import Self

from plotroom.experiments.executors import PlainExecutor
from plotroom.kernel.errors import InputError, quote
from plotroom.practice.ground import Ground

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
        """`200000`, `5x`, or `0` for no practice. None is `PLOTROOM_PRACTICE`, or else `1x`."""
        if isinstance(effort, cls):
            return effort
        if effort is None:
            effort = os.environ.get("PLOTROOM_PRACTICE") or "1x"
        text = re.sub(r"[\s_]|,(?=\d{3}\b)", "", str(effort)).lower()
        if text in ("0", "none"):
            return cls(times=0)
        if re.fullmatch(r"[0-9]{1,11}", text) and LEAST_BATTLES <= int(text) <= MOST_BATTLES:
            return cls(battles=int(text))
        if re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,3}x", text):
            return cls(times=float(text[:-1]))
        raise InputError(
            f"practice: {quote(effort)} is not a budget. Give {LEAST_BATTLES} to {MOST_BATTLES:,} "
            "battles, a multiple of the usual such as 5x or 0.2x, or 0 for none."
        )

    def __bool__(self) -> bool:
        return self.times > 0

    def __mul__(self, factor: float) -> "Effort":
        return Effort(self.times * factor, self.battles)

    def battles_on(self, ground: Ground) -> int:
        if self.battles:
            return int(self.times * self.battles)
        usual = min(ground.scenario.game.practice / ground.scouted.verbs, _MOST_USUAL_BATTLES)
        is_plain = isinstance(ground.executor, PlainExecutor)
        return int(self.times * usual / (_PLAIN_SLOWNESS if is_plain else 1))
