"""A war's battle, played as a saved game of its own. Its result returns when it is over.

The battle's file is named for all that makes it that battle, and its scenario for the war's file.
So each finds the other, and neither keeps a note that an undo could leave behind.
"""

import contextlib
import dataclasses
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self

from plotroom.kernel.errors import InputError
from plotroom.kernel.view import REFEREE
from plotroom.referee.match import Match
from plotroom.referee.position import Position
from plotroom.referee.session_view import SessionView
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario, load

_OF_A_WAR = "a battle of "
_LONGEST_STEM = 100


class Answering(Protocol):
    """A `Session`, which in its turn needs this file."""

    match: Match

    def __init__(self, match: Match, viewer: int) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
    def answer(self, *values: object, expect: int | None = None) -> Position: ...


@dataclass(frozen=True)
class Awaited:
    """The battle at which a war has stopped."""

    scenario: Scenario
    path: Path  # of its save, once there is one
    is_sent: bool  # whether the referee has said that it goes to the table
    start: Stage  # of the war

    @property
    def is_in_play(self) -> bool:
        return self.is_sent and self.path.exists()


def awaited_by(match: Match) -> Awaited | None:
    game = match.scenario.game
    if not (game.tabletop and game.engagement):
        return None
    with match.reading():
        subject = type(waiting.request.subject) if (waiting := match.now.waiting) else None
        if subject not in (game.tabletop.question, game.tabletop.first_of_result):
            return None
        start = match.stage_at(match.step_lines()[0], match.settings())
        data, war = game.engagement(start.battle, start.cast), Path(match.save.name)
    assert data
    facts = json.dumps([match.save.id, start.step_name, data], sort_keys=True)
    mark = hashlib.sha256(facts.encode()).hexdigest()[:6]
    name = f"{war.stem[:_LONGEST_STEM]}-{game.round_name}-{start.round}-{mark}.plotroom"
    scenario = dataclasses.replace(load(data), name=_OF_A_WAR + war.name)
    return Awaited(scenario, war.with_name(name), subject is not game.tabletop.question, start)


def war_of(battle: SessionView) -> Path | None:
    """The file of the game that sent this one to the table."""
    name = battle.scenario.name
    is_sent = name.startswith(_OF_A_WAR) and (war := Path(name.removeprefix(_OF_A_WAR)).name)
    return Path(battle.file).parent / war if is_sent else None


def enter_result(war: Answering, battle: Match) -> Position | None:
    """None, unless that is the battle that the war awaits, and it is over."""
    with war.match.reading(), battle.reading():
        awaited, head = awaited_by(war.match), war.match.save.head
        is_over, fought = not battle.now.waiting, battle.now.stage.battle
    if not (is_over and awaited and awaited.path.name == Path(battle.save.name).name):
        return None
    tabletop = war.match.scenario.game.tabletop
    assert tabletop
    result = tabletop.result(awaited.start.battle, awaited.start.cast, fought)
    return war.answer(*[tabletop.send] * (not awaited.is_sent), *result, expect=head)


def report_back(battle: SessionView, session: type[Answering]) -> None:
    """Give a battle's result to its war, unless the referee has undone something there. Nothing is
    lost if that fails: sending the battle to the table again brings it back, or says why not."""
    if not (path := war_of(battle)):
        return
    with contextlib.suppress(InputError):
        with battle.held_still():
            is_over = battle.asked is None
        if is_over:
            with session(Match.open(path), REFEREE) as war:
                with war.match.reading():
                    is_undone = war.match.save.last_number() > war.match.save.head
                if not is_undone:
                    enter_result(war, battle.match)
