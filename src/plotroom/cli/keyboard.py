"""Whose view a shared terminal shows. It is only ever that of a person who is at it."""

import dataclasses
import sys
from collections.abc import Callable
from typing import TypeVar

import typer

from plotroom.kernel.errors import InputError
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER, REFEREE, seat_name
from plotroom.players import Player
from plotroom.players.base_table import Throw
from plotroom.referee.position import Position
from plotroom.referee.prompts import Prompt, split_message
from plotroom.referee.session import Session

Done = TypeVar("Done")

_WIPE = "\033[H\033[2J\033[3J"
_VEILED = (
    "The referee has a question, which may give away secrets. "
    "Enter leaves it to Plotroom, and `question` shows it."
)


class Keyboard:
    """The session's viewer is a side that a person plays, or else an onlooker. That person also
    throws the computer's dice and answers for the referee, without taking their views."""

    def __init__(self, session: Session, pause: Callable[[str], None]) -> None:
        self._session = session
        self._pause = pause
        self._is_blind = session.scenario.game.is_blind
        self._holder: int | None = None  # whose secrets may be on the screen
        self._is_unveiled = False
        session.viewer = ONLOOKER

    def acting_as(self, viewer: int, action: Callable[[], Done]) -> Done:
        own, self._session.viewer = self._session.viewer, viewer
        try:
            return action()
        finally:
            self._session.viewer = own

    def next_viewer(self, position: Position) -> int:
        people, asked, viewer = _people(position), self._session.asked, self._session.viewer
        if len(people) == 1:
            return people[0]
        if not self._is_blind and self._throw():
            return ONLOOKER  # so that nobody need look away while dice are thrown
        return asked if asked is not None and asked in people else viewer

    def pass_to(self, viewer: int, position: Position) -> Position:
        """Show nothing of a new person's own until the last one has looked away."""
        session = self._session
        session.viewer = viewer
        shown = session.show(latest=not self._is_blind)
        if viewer not in (ONLOOKER, self._holder):
            name = seat_name(session.scenario.sides, viewer)
            has_secrets = (
                self._is_blind or shown.board != session.shared_with(ONLOOKER).show().board
            )
            if self._holder is not None:
                self._wipe(name)
                shown = session.show()
            if has_secrets and (self._holder is not None or len(_people(position)) > 1):
                self._pause(f"Pass the keyboard to {name}, who presses Enter.")
            self._holder, self._is_unveiled = viewer, False
        return dataclasses.replace(shown, notices=position.notices)

    def prompt(self, position: Position) -> Prompt | None:
        """The open prompt, with only so much of another seat's as it takes to answer."""
        session, own = self._session, position.prompt
        if (asked := session.asked) != REFEREE:
            self._is_unveiled = False
        if asked is None or not own or own.kind != "waiting":
            return own
        throw, theirs = self._throw(), session.shared_with(asked).show().prompt
        if throw and throw.to not in (EVERYONE, session.viewer):
            question = f"A secret throw, {throw.dice}d{throw.sides}"
            return theirs and dataclasses.replace(
                theirs, question=question, purpose=None, need=None, working=None
            )
        if throw or self._is_unveiled:
            return theirs
        return Prompt("referee", "waiting", _VEILED)

    def unveil(self) -> None:
        """Show the referee's questions, until a side is asked again."""
        self._is_unveiled = True

    def answer_for_another(self, line: str) -> Position:
        session, asked = self._session, self._session.asked
        if asked is None:
            return session.answer(line)
        is_veiled = asked == REFEREE and not self._is_unveiled
        if is_veiled and not all(
            each.lower().startswith("doctrine") for each in split_message([line])
        ):
            raise InputError(_VEILED)
        session.shared_with(asked).answer(line)
        return session.show(latest=True)

    def _throw(self) -> Throw | None:
        """The one that the game is waiting for, if it is."""
        asked = self._session.asked
        request = None if asked is None else self._session.shared_with(asked).open_prompt().request
        return request if isinstance(request, Throw) else None

    def _wipe(self, name: str) -> None:
        if readline := sys.modules.get("readline"):
            readline.clear_history()  # it holds the last side's orders
        if self._is_blind:
            self._pause(f"\nPress Enter to wipe the screen for {name}.")
        typer.echo(
            _WIPE, nl=False, err=not sys.stdout.isatty()
        )  # output may be piped to the screen


def _people(position: Position) -> list[int]:
    players = position.players.values()
    return [side for side, player in enumerate(players) if player == Player.HUMAN.key]
