"""Practice that a request has to wait for. Its page shows how far that has got, and asks again."""

import dataclasses
import json
import threading
from collections.abc import Sequence
from typing import Literal

from plotroom.players.tactics import Tactics
from plotroom.referee.live_tactics import live_rehearsal
from plotroom.referee.rehearsal import PracticeProgress, Rehearsal
from plotroom.scenarios.scenario import Scenario

MOST_REHEARSALS = 3  # at once
_MOMENT = 0.4  # seconds

Patience = Literal["wait", "watch", "stop"]
"""What a request would do about practice: wait for its end, hear how it goes, or cut it short."""


class StillPractising(Exception):
    def __init__(self, progress: PracticeProgress) -> None:
        super().__init__()
        self.parts = dataclasses.asdict(progress)


class Rehearsals:
    def __init__(self) -> None:
        self._under_way: dict[str, Rehearsal] = {}  # by scenario, the last asked for last
        self._lock = threading.Lock()

    def tactics_for(self, scenario: Scenario, patience: Patience) -> Sequence[Tactics] | None:
        """None if there is to be no practice. Raises `StillPractising`."""
        key = json.dumps(scenario.to_data())
        with self._lock:
            if not (rehearsal := self._under_way.pop(key, None) or live_rehearsal(scenario)):
                return None
            self._under_way[key] = rehearsal
            if len(self._under_way) > MOST_REHEARSALS:
                self._under_way.pop(next(iter(self._under_way))).stop()
        if patience == "stop":
            rehearsal.stop()
        elif not rehearsal.is_over(None if patience == "wait" else _MOMENT):
            raise StillPractising(rehearsal.progress)
        with self._lock:
            self._under_way.pop(key, None)
        return rehearsal.tactics()

    def close(self) -> None:
        with self._lock:
            while self._under_way:
                self._under_way.popitem()[1].stop()
