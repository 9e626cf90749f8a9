"""All that one seat receives of a live game."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER, REFEREE, View, may_know, seat_name
from plotroom.referee.log import Entry
from plotroom.referee.match import Match
from plotroom.referee.prompts import Prompt, prompt_for
from plotroom.referee.replay import HUMAN, SEARCH
from plotroom.referee.save import Line


@dataclass(frozen=True)
class Position:
    title: str
    inputs: int  # in a blind game, a side counts only its own
    round: int
    round_name: str
    phase: str
    outcome: str | None  # the winner's name or "draw", once the game is over
    prompt: Prompt | None
    board: View
    log: list[Entry]
    players: dict[str, str]
    dice: dict[str, str]
    notices: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "prompt": self.prompt and self.prompt.to_json(),
            "board": dataclasses.asdict(self.board),
            "log": [entry.to_json() for entry in self.log],
        }


def position(match: Match, viewer: int, lines: Iterable[Line], notices: Iterable[str]) -> Position:
    now, settings, sides = match.now, match.now.settings, match.scenario.sides
    game, stage = match.scenario.game, now.stage
    log = told_to(viewer, lines)
    notices = [*notices, *standing_notices(match, viewer)]
    return Position(
        title=match.scenario.title,
        inputs=count_inputs(match, viewer),
        round=now.writer.round,
        round_name=game.round_name,
        phase=now.writer.phase,
        outcome=now.writer.outcome(),
        prompt=_prompt(match, viewer),
        board=game.view(stage.battle, stage.cast, viewer),
        log=log,
        players={side: each.key for side, each in zip(sides, settings.players, strict=True)},
        dice={side: each.key for side, each in zip(sides, settings.dice, strict=True)},
        notices=tuple(filter(None, notices)),
    )


def standing_notices(match: Match, viewer: int) -> list[str]:
    waiting = match.now.amendments_to_come if viewer == REFEREE else []
    return [f"Still to take effect: {each.text}" for each in waiting]


def count_inputs(match: Match, viewer: int) -> int:
    if viewer != REFEREE and match.scenario.game.is_blind:
        return match.save.inputs_of(viewer)[0]
    return match.save.head


def speaks_for(match: Match, viewer: int, side: int) -> bool:
    """Unless the game is blind, onlookers share a screen with whoever is asked."""
    return may_know(viewer, side) or (viewer == ONLOOKER and not match.scenario.game.is_blind)


def is_told(viewer: int, line: Line) -> bool:
    if viewer == REFEREE:
        return not line.entry.is_second_hand
    return line.entry.audience in (EVERYONE, viewer)


def told_to(viewer: int, lines: Iterable[Line]) -> list[Entry]:
    """Doctrine's choices go unlisted. Only the referee gets line numbers: gaps tell tales."""
    shown = (
        line
        for line in lines
        if line.entry.kind != "step"
        and (line.entry.kind != "choice" or line.by in (HUMAN, SEARCH))
        and is_told(viewer, line)
    )
    entries = []
    for line in shown:
        line.entry.line = line.id if viewer == REFEREE else None
        entries.append(line.entry)
    return entries


def _prompt(match: Match, viewer: int) -> Prompt | None:
    if not (waiting := match.now.waiting):
        return None
    if speaks_for(match, viewer, waiting.request.side):
        return prompt_for(waiting.request, match.now.writer, waiting.rulings)
    side = seat_name(match.scenario.sides, waiting.request.side)
    return Prompt(side, "waiting", f"Waiting for {side}.")
