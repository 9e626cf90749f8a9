"""Each clause at work, in the first battle between doctrines that calls on it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from plotroom.kernel.clauses.game import BY_CLAUSE
from plotroom.players import Player
from plotroom.referee.log import Entry
from plotroom.referee.narrator import Narrator
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario

SEED = 1
MOST_BATTLES = 50
_LINES_BEFORE, _LINES_AFTER = 2, 4


@dataclass(frozen=True)
class Sample:
    battle: int
    heading: str
    lines: list[tuple[str, bool]]  # each with whether it is the clause's own


def clause_samples(scenario: Scenario, seconds: float) -> dict[int, Sample]:
    """By each clause's place. One that has not come up in that time has none."""
    wanted = {n: clause.name for n, clause in enumerate(scenario.house.clause) if not clause.off}
    found: dict[int, Sample] = {}
    deadline = time.monotonic() + seconds
    for battle, phase in _phases(scenario) if wanted else ():
        for number, name in wanted.items():
            own = [_is_of(entry, number, name) for entry in phase]
            if any(own) and number not in found:
                first = own.index(True)
                lines = list(zip((entry.text for entry in phase), own, strict=True))
                heading = f"{scenario.game.round_name} {phase[first].round}, {phase[first].phase}"
                shown = lines[max(0, first - _LINES_BEFORE) : first + 1 + _LINES_AFTER]
                found[number] = Sample(battle, heading, shown)
        if len(found) == len(wanted) or time.monotonic() > deadline:
            break
    return found


def _phases(scenario: Scenario) -> Iterator[tuple[int, list[Entry]]]:
    start = Stage.set_up(scenario)
    for run in range(MOST_BATTLES):
        table = Narrator(stage := start.copy(), [Player.DOCTRINE] * len(scenario.sides))
        table.restart(SEED, run)
        while not stage.battle.clock.is_over:
            table.log.clear()
            table.begin_phase()
            stage.step(table)
            if stage.battle.clock.is_over:
                ending = table.writer.ending(stage.battle)
                is_ruled = ending.name == BY_CLAUSE.lower()
                ending.facts["clause"] = stage.battle.clock.house[0].ended_by if is_ruled else None
                table.log.append(ending)
            yield run + 1, table.story()


def _is_of(entry: Entry, number: int, name: str) -> bool:
    labels = (label for label, _ in entry.facts.get("modifiers", ()))
    return entry.facts.get("clause") == number or name in labels
