"""The practised tactics of a live game: finding them, drawing from them, and keeping them."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from pydantic import TypeAdapter

from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import as_input_error
from plotroom.kernel.view import REFEREE
from plotroom.orders import book_of
from plotroom.orders.parsing import tidy
from plotroom.players import Player
from plotroom.players.tactics import Tactics
from plotroom.referee.log import LogWriter
from plotroom.referee.rehearsal import Budget, PracticeWatcher, Rehearsal, ignore
from plotroom.referee.save import Line, Save
from plotroom.scenarios.scenario import Scenario

LIVE_SHARE = 0.25
"""Of the lab's usual practice, since somebody is waiting to play."""

_NOTE = "practice"


def live_rehearsal(scenario: Scenario, practice: Budget = None) -> Rehearsal | None:
    """Every side practises, whoever plays it: a person may do anything, so the computer needs a
    mixture that is safe against the best that it can find for him."""
    from plotroom.practice import Effort, Entrant

    effort = Effort.named(practice)
    if practice is None and not effort.battles:
        effort *= LIVE_SHARE
    sides = tuple(range(len(scenario.sides)))
    entrant = Entrant(scenario, [Player.PRACTISED] * len(sides), sides)
    return Rehearsal(entrant, effort) if effort else None


def find_tactics(
    scenario: Scenario, practice: Budget, progress: PracticeWatcher | None
) -> Sequence[Tactics] | None:
    """None if there is to be no practice. Whoever watches its `progress` may cut it short."""
    if not (rehearsal := live_rehearsal(scenario, practice)):
        return None
    with rehearsal, contextlib.suppress(*[KeyboardInterrupt] * bool(progress)):
        rehearsal.wait(progress or ignore)
    return rehearsal.tactics()


@dataclass(frozen=True)
class LiveTactics:
    """By side. Anyone could find the mixtures from the scenario, but the draws are secret."""

    mixtures: tuple[tuple[tuple[float, tuple[str, ...]], ...], ...]
    drawn: tuple[int, ...]

    @classmethod
    def draw(cls, scenario: Scenario, tactics: Sequence[Tactics], seed: object) -> Self:
        if len(tactics) != len(scenario.sides):
            raise InputError(f"tactics: give a list for each of the {len(scenario.sides)} sides.")
        luck, mixtures, drawn = Random(None if seed is None else f"{seed} tactics"), [], []
        for own, glossary in zip(tactics, scenario.glossaries(*scenario.set_up()), strict=True):
            own = own or [(1.0, ())]
            with as_input_error("tactics"):
                for _, plan in own:
                    book_of(plan, glossary)
            mixtures.append(tuple((share, tuple(map(tidy, plan))) for share, plan in own))
            drawn += luck.choices(range(len(own)), [share for share, _ in own])
        return cls(tuple(mixtures), tuple(drawn))

    @classmethod
    def kept_in(cls, save: Save) -> Self | None:
        notes = [note.entry for note in save.notes() if note.entry.name == _NOTE]
        with save.decoding():
            return TypeAdapter(cls).validate_python(notes[0].facts) if notes else None

    def plan_of(self, side: int) -> tuple[str, ...]:
        return self.mixtures[side][self.drawn[side]][1]

    def as_note(self, writer: LogWriter) -> Line:
        entry = writer.remark("note", "The sides have practised, and each drew a plan.", REFEREE)
        entry.name, entry.facts = _NOTE, vars(self)
        return Line(entry)
