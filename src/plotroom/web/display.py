"""All that a seat is shown of a game. Nothing here may depend on what the seat cannot know, so
its stamps and versions are digests of what it can, and never the save's own counters."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.games import find_lab
from plotroom.kernel.game import AnyGame
from plotroom.kernel.guide import Term
from plotroom.kernel.picture import Scene
from plotroom.kernel.view import REFEREE
from plotroom.players import KINDS
from plotroom.referee.position import Position
from plotroom.referee.prompts import Option, Prompt
from plotroom.referee.scenes import Frame
from plotroom.referee.session import Session
from plotroom.referee.teaching import Lesson, key_to
from plotroom.reports.html import body
from plotroom.web.boards import board_of
from plotroom.web.onward import onward_from
from plotroom.web.open_games import OpenGame, Role
from plotroom.web.orders import extents_of, spans_in
from plotroom.web.pages import render

MOST_ENTRIES = 150
LONGEST_PLAIN_LIST = 12
_OPTIONS_READ = 30  # for terms to explain


@dataclass(frozen=True)
class Display:
    version: str  # of all that is shown
    stamp: str  # of the prompt: an input that was meant for another is refused
    html: str


def display(game: OpenGame, role: Role, made: Position | None = None) -> Display:
    """`made` is what this seat's input has just returned, which spares looking again."""
    made_at = game.revision if made else None
    return game.once(
        role, lambda session: _display(session, role, made if session.revision == made_at else None)
    )


def _display(session: Session, role: Role, known: Position | None) -> Display:
    seen = session.with_news(MOST_ENTRIES, known)
    scene, game, sides = session.scene(seen.board), session.scenario.game, session.scenario.sides
    is_choice = seen.prompt and seen.prompt.kind == "choice"
    lesson = session.lesson() if seen.prompt and seen.prompt.kind != "waiting" else None
    html = render(
        "table",
        briefing=session.briefing(),
        lesson=lesson,
        onward=onward_from(session, seen),
        options=_in_order(seen.prompt.options, lesson) if seen.prompt and lesson else [],
        summary=body(session.summary()) if seen.outcome else "",
        terms=_terms_in(game, seen.prompt, lesson) if seen.prompt and lesson else [],
        role=role,
        position=seen,
        notices=session.pending(),
        sides=sides,
        panels=board_of(game, scene),
        is_referee=role.viewer == REFEREE,
        has_chances=is_choice and _offers_attacks(game, scene),
        own_sides=[name for side, name in enumerate(sides) if session.speaks_for(side)],
        may_undo=session.may_undo_freely,
        may_rule=session.may_rule,
        is_long=seen.prompt and len(seen.prompt.options) > LONGEST_PLAIN_LIST,
        players=KINDS,
        extents=extents_of(session, seen),
        spans=spans_in(game),
    )
    stamp = session.stamp(seen)
    return Display(hashlib.sha256(f"{stamp}{html}".encode()).hexdigest()[:20], stamp, html)


def _in_order(options: Sequence[Option], lesson: Lesson) -> Sequence[Option]:
    """A long list begins with doctrine's pick."""
    if len(options) <= LONGEST_PLAIN_LIST:
        return options
    return sorted(options, key=lambda o: (not o.is_doctrine, lesson.ranks.get(o.value, 0)))


def _terms_in(game: AnyGame, prompt: Prompt, lesson: Lesson) -> list[Term]:
    labels = (option.label for option in prompt.options[:_OPTIONS_READ])
    words = " ".join([prompt.question, lesson.help, *labels, "doctrine" * (prompt.kind != "dice")])
    return [term for term in key_to(game) if term.is_in(words)]


def _offers_attacks(game: AnyGame, scene: Scene[Any]) -> bool:
    attack_of, options = find_lab(game).attack_of, list(scene.answers)
    if attack_of is None or scene.question is None:
        return False
    ends = (*options[:2], options[-1])
    return any(attack_of(scene.battle, scene.cast, scene.question, option) for option in ends)


def replay(game: OpenGame, role: Role, stop: int) -> dict[str, object]:
    with game.looking(role) as session:
        frame = session.look_back(stop)
    return shown_frame(game.scenario.game, frame)


def shown_frame(game: AnyGame, frame: Frame, has_log: bool = True) -> dict[str, object]:
    html = render(
        "replay",
        view=frame.scene.view,
        panels=board_of(game, frame.scene),
        log=frame.log[-MOST_ENTRIES:] if has_log else None,
        round_name=game.round_name,
    )
    return {"stop": frame.stop, "last": frame.last, "when": frame.when, "html": html}
