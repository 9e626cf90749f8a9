"""All that one seat receives of a live game."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.prose import counted
from plotroom.kernel.view import REFEREE, View
from plotroom.players.base_table import Throw
from plotroom.referee.earlier_answers import is_personal
from plotroom.referee.log import Entry
from plotroom.referee.match import Match
from plotroom.referee.needs import need_of, working_of
from plotroom.referee.prompts import Prompt, prompt_for
from plotroom.referee.save import Line
from plotroom.referee.sealing import sealed_inputs, sealed_lines
from plotroom.referee.secrecy import Knowledge, awaited, may_rule, speaks_for


@dataclass(frozen=True)
class Position:
    title: str
    inputs: int  # in a blind game, a side counts only its own
    round: int  # in a blind game, a side that waits has the round and phase of its last news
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


def position(
    match: Match, viewer: int, lines: Iterable[Line], notices: Iterable[str], may_act: bool
) -> Position:
    now, settings, sides = match.now, match.now.settings, match.scenario.sides
    game, knowledge = match.scenario.game, Knowledge(match, viewer)
    stage, (round, phase) = knowledge.stage(), knowledge.date
    notices = [*notices, *standing_notices(match, viewer)]
    return Position(
        title=match.scenario.title,
        inputs=count_known_inputs(match, viewer),
        round=round,
        round_name=game.round_name,
        phase=phase,
        outcome=now.writer.outcome(),
        prompt=_prompt(match, viewer, may_act),
        board=stage.scenario.game.view(stage.battle, stage.cast, viewer),
        log=knowledge.log(lines),
        players={side: each.key for side, each in zip(sides, settings.players, strict=True)},
        dice={side: each.key for side, each in zip(sides, settings.dice, strict=True)},
        notices=tuple(filter(None, notices)),
    )


def standing_notices(match: Match, viewer: int) -> list[str]:
    if not ((match.now.amendments_to_come or match.now.earlier.held) and may_rule(match, viewer)):
        return []
    notices = [f"Still to take effect: {each.text}" for each in match.now.amendments_to_come]
    sealed = Counter(line.side for line in sealed_lines(match) if is_personal(line))
    for side, count in sealed.items():
        notices.append(f"{match.scenario.sides[side]} has sealed {counted(count, 'answer')}.")
    if held := match.now.earlier.held - sealed.total():
        notices.append(f"Held until play comes that far again: {counted(held, 'later input')}.")
    return notices


def count_inputs(match: Match, viewer: int) -> int:
    if viewer != REFEREE and match.scenario.game.is_blind:
        return match.save.inputs_of(viewer)[0]
    return match.save.head


def count_known_inputs(match: Match, viewer: int) -> int:
    """How many times another side has answered in secret would be a clue to its answers."""
    is_hidden = viewer >= 0 and not match.scenario.game.is_blind
    others = [side for side in sealed_inputs(match).values() if side != viewer] if is_hidden else []
    return count_inputs(match, viewer) - len(others)


def _prompt(match: Match, viewer: int, may_act: bool) -> Prompt | None:
    now = match.seen_by(viewer) if may_act else match.now
    if not (waiting := now.waiting):
        return None
    if may_act and speaks_for(match, viewer, waiting.request.side):
        request = waiting.request
        prompt = prompt_for(request, now.writer, waiting.rulings)
        if not isinstance(request, Throw):
            return prompt
        return dataclasses.replace(
            prompt,
            purpose=now.writer.game.narrate(request.subject, now.writer.cast),
            need=need_of(now.writer.game, now.stage.battle, request, waiting.rulings),
            working=working_of(request, waiting.rulings),
        )
    side = awaited(match, waiting.request.side, viewer)
    return Prompt(side, "waiting", f"Waiting for {side or 'the others'}.")
