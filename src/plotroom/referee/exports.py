"""A game as text to post, to replay, or to carry into the next battle."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import tomli_w

from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.schema import fold
from plotroom.kernel.view import REFEREE
from plotroom.referee.audit import write_record
from plotroom.referee.match import Match
from plotroom.referee.next_scenario import next_scenario
from plotroom.referee.position import Position
from plotroom.referee.script import write_script
from plotroom.referee.story import story
from plotroom.reports.markup import MARKUPS
from plotroom.reports.page import Block, Bullets, Page, Paragraph, Section
from plotroom.scenarios.document import nest
from plotroom.scenarios.scenario import load

FORMATS = (*MARKUPS, "script", "record", "scenario", "battle")


def format_for(file: Path | None) -> str:
    """The format that a file's name suggests."""
    suffix = file.suffix[1:].lower() if file else ""
    return (
        suffix if suffix in FORMATS else {"htm": "html", "toml": "scenario"}.get(suffix, "markdown")
    )


def in_markup(page: Page, format: str) -> str:
    if fold(format) not in MARKUPS:
        raise InputError(unknown("format of a summary", format, MARKUPS))
    return MARKUPS[fold(format)](page)


def export(match: Match, viewer: int, format: str, position: Position, since: int = 1) -> str:
    format = fold(format)
    if format in MARKUPS:
        return MARKUPS[format](Page(position.title, list(_report(match, viewer, position))))
    if format not in FORMATS:
        raise InputError(unknown("format", format, FORMATS))
    if format == "record":
        if not position.outcome:
            raise InputError(
                "A record holds every secret, so there is none until the game is over."
            )
        return write_record(match)
    is_sealed = format == "script" or match.now.stage_to_come().scenario.house.has_secrets
    holds_secrets = match.scenario.game.is_blind or (is_sealed and not position.outcome)
    if holds_secrets and viewer != REFEREE:
        raise InputError(f"A {format} holds every side's secrets. Only the referee can export it.")
    if format == "script":
        return write_script(match.scenario, match.save.lines())
    if format == "scenario":
        return next_scenario(match.now.stage_to_come(), viewer)
    return _battle(match, since)


def _battle(match: Match, since: int) -> str:
    """The first from a round on. With no round, one that is waiting to be fought comes first."""
    game, settings = match.scenario.game, match.settings()
    steps = (line for line in match.save.lines() if line.entry.kind == "step")
    waiting = match.step_lines()[:1] if since <= 1 else []
    for step in itertools.chain(waiting, (step for step in steps if step.entry.round >= since)):
        stage = match.stage_at(step, settings)
        if data := game.engagement and game.engagement(stage.battle, stage.cast):
            return tomli_w.dumps(data | {"rules": nest(load(data).house_rules)})
    raise InputError(f"This game has had no battle of another's from {game.round_name} {since} on.")


def _report(match: Match, viewer: int, position: Position) -> Iterator[Block]:
    readers = dict(enumerate(match.scenario.sides)) | {REFEREE: "the referee"}
    yield Paragraph(f"Report for {readers.get(viewer, 'everyone')}.")
    yield from story(position.log, position.board, position.round_name)
    if prompt := position.prompt:
        is_own = prompt.kind != "waiting"
        question = Paragraph(f"{prompt.side}: {prompt.question}" if is_own else prompt.question)
        options = Bullets([f"{option.value}: {option.label}" for option in prompt.options])
        title = f"Next: {position.round_name} {position.round}, {position.phase}"
        yield Section(title, [question, options] if prompt.kind == "choice" else [question])
