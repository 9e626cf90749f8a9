"""All that a seat is shown of a game. Nothing here may depend on what the seat cannot know, so
its stamps and versions are digests of what it can, and never the save's own counters."""

import dataclasses
import hashlib
from dataclasses import dataclass

from plotroom.games import find_lab
from plotroom.kernel.view import REFEREE
from plotroom.players import KINDS
from plotroom.referee.base_table import Decision
from plotroom.referee.history import chapters, latest_news
from plotroom.referee.log import Entry
from plotroom.referee.match import Match
from plotroom.referee.position import Position, position, speaks_for, standing_notices
from plotroom.referee.prompts import Prompt
from plotroom.web.boards import board_of, scene_of
from plotroom.web.pages import render
from plotroom.web.tables import Role, Table

MOST_ENTRIES = 150


@dataclass(frozen=True)
class Display:
    version: str  # of all that is shown
    stamp: str  # of the prompt: an input that was meant for another is refused
    html: str


def position_for(
    match: Match, role: Role, log: list[Entry], known: Position | None = None
) -> Position:
    """Spectators are onlookers who, unlike those at a shared screen, are never asked."""
    seen = dataclasses.replace(known or position(match, role.viewer, [], []), log=log)
    if seen.prompt and not role.may_act:
        side = seen.prompt.side
        return dataclasses.replace(seen, prompt=Prompt(side, "waiting", f"Waiting for {side}."))
    return seen


def display(table: Table, role: Role, made: Position | None = None) -> Display:
    """`made` is what this seat's input has just returned, which spares looking again."""
    now = table.match.now if made else None
    return table.once(role, lambda match: _display(match, role, made if match.now is now else None))


def _display(match: Match, role: Role, known: Position | None) -> Display:
    seen = position_for(match, role, latest_news(match, role.viewer, MOST_ENTRIES), known)
    waiting, game, sides = match.now.waiting, match.scenario.game, match.scenario.sides
    is_asked = bool(seen.prompt and seen.prompt.kind != "waiting")
    request = waiting.request if waiting and is_asked else None
    decision = request if isinstance(request, Decision) else None
    scene = scene_of(match.now.stage, role.viewer, decision, seen.board)
    html = render(
        "table",
        role=role,
        position=seen,
        notices=standing_notices(match, role.viewer),
        sides=sides,
        panels=board_of(game, scene),
        is_referee=role.viewer == REFEREE,
        has_chances=decision is not None and _offers_attacks(match, decision),
        own_sides=[name for n, name in enumerate(sides) if speaks_for(match, role.viewer, n)],
        players=KINDS,
    )
    stamp = _digest((_inputs_known(match, role), seen.round, seen.phase, seen.prompt))
    return Display(_digest((stamp, html)), stamp, html)


def _inputs_known(match: Match, role: Role) -> int:
    if role.viewer >= 0:
        return match.save.inputs_of(role.viewer)[0]
    return match.save.head if role.may_act else 0


def _offers_attacks(match: Match, decision: Decision) -> bool:
    attack_of, stage = find_lab(match.scenario.game).attack_of, match.now.stage
    if attack_of is None or decision.is_measure:
        return False
    ends = (decision.options[0], decision.options[-1])
    return any(attack_of(stage.battle, stage.cast, decision.subject, option) for option in ends)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:20]


def replay(table: Table, role: Role, stop: int) -> dict[str, object]:
    """Stop 0 is the board at the start. Each later one has the news of one more step."""
    with table.reading() as match:
        told = table.once((role, "chapters"), lambda match: chapters(match, role.viewer))
        stop, stage, game = min(stop, len(told)), match.now.stage, match.scenario.game
        if stop < len(told):
            stage = match.stage_at(told[stop].step, match.settings())
        log = told[stop - 1].log if stop else []
        scene = scene_of(stage, role.viewer)
        html = render(
            "replay",
            view=scene.view,
            panels=board_of(game, scene),
            log=log[-MOST_ENTRIES:],
            round_name=game.round_name,
        )
    when = f"After {game.round_name} {log[0].round}, {log[0].phase}" if log else "At the start"
    return {"stop": stop, "last": len(told), "when": when, "html": html}
