"""Run the conformance checks on a game."""

import tempfile
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from plotroom.games import find_game
from plotroom.kernel.editions import is_plugin
from plotroom.kernel.errors import InputError, PlotroomError, unknown
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import fold
from plotroom.testing.checking import Cases, Check, Failure, NotApplicable
from plotroom.testing.checks import (
    clauses,
    compiled,
    files,
    guide,
    orders,
    pictures,
    play,
    post,
    saves,
    search,
    secrets,
    surfaces,
    vocabulary,
)

_TOPICS = (
    play,
    vocabulary,
    secrets,
    surfaces,
    orders,
    pictures,
    guide,
    saves,
    post,
    compiled,
    search,
    clauses,
)
_FOUNDATIONS = (files.scenarios, play.random_play)  # the others might fail, or hang, as these do

_IN_ORDER = (*_FOUNDATIONS, *files.CHECKS, *(each for topic in _TOPICS for each in topic.CHECKS))
CHECKS = {check.name: check for check in _IN_ORDER}


@dataclass(frozen=True)
class Finding:
    check: str
    claim: str
    status: Literal["passed", "failed", "skipped"]
    reason: str = ""
    place: str = ""  # the line of the game's own code that was running
    scenario: str = ""  # the call that makes the one that failed


def verify(game: str, only: str = "") -> Iterator[Finding]:
    """Run every check, or `only` the one of that name, and yield each finding as it is made."""
    if only and fold(only) not in CHECKS:
        raise InputError(unknown("check", only, CHECKS))
    return _findings(find_game(game), [CHECKS[fold(only)]] if only else list(CHECKS.values()))


def _findings(game: AnyGame, checks: list[Check]) -> Iterator[Finding]:
    obstacle = ""
    for check in checks:
        if obstacle:
            yield Finding(check.name, check.claim, "skipped", f"`{obstacle}` must pass first.")
            continue
        yield (finding := _run(check, game))
        if finding.status == "failed" and check in _FOUNDATIONS:
            obstacle = check.name


def _run(check: Check, game: AnyGame) -> Finding:
    with tempfile.TemporaryDirectory() as folder:
        cases = Cases(game, Path(folder))
        try:
            check.run(cases)
        except NotApplicable as reason:
            return Finding(check.name, check.claim, "skipped", str(reason))
        except Exception as error:  # the game under test may raise anything
            is_worded = isinstance(error, Failure | PlotroomError)
            problem = str(error) if is_worded else f"{type(error).__name__}: {error}"
            place = _place(error, game, is_worded)
            return Finding(check.name, check.claim, "failed", problem, place, cases.in_hand)
    return Finding(check.name, check.claim, "passed")


def _place(error: Exception, game: AnyGame, is_worded: bool) -> str:
    """The last line that ran in the game or a plug-in; or else, for a crash, anywhere."""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [
        (frame, line)
        for frame, line in frames
        if is_plugin(frame.f_globals.get("__name__", ""))
        or Path(frame.f_code.co_filename).is_relative_to(game.folder)
    ]
    if not own and is_worded:
        return ""
    frame, line = (own or frames)[-1]
    return f"{frame.f_code.co_filename}, line {line}"
