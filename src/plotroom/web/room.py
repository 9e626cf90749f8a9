"""What all requests share, and who is asking."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Request, Response
from pydantic import Base64Bytes, BaseModel

from plotroom.players.tactics import Tactics
from plotroom.scenarios.scenario import Scenario
from plotroom.web.folder import Folder
from plotroom.web.keys import Keys
from plotroom.web.open_games import OpenGame, OpenGames, Role
from plotroom.web.practising import Patience, Rehearsals
from plotroom.web.reach import Reach
from plotroom.web.studies import Studies


@dataclass
class Room:
    folder: Folder
    keys: Keys
    studies: Studies
    reach: Reach
    open_to_lan: Callable[[], Awaitable[None]]
    is_plain: bool  # whether it lacks the compiler
    games: OpenGames = field(default_factory=OpenGames)
    rehearsals: Rehearsals = field(default_factory=Rehearsals)

    @property
    def cookie(self) -> str:
        return f"plotroom-{self.keys.table}"


@dataclass(frozen=True)
class Seat:
    key: str
    game: OpenGame
    role: Role


class Upload(BaseModel):
    name: str
    content: Base64Bytes


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]


Coach = Callable[[Scenario], Sequence[Tactics] | None]


async def _coach(room: TheRoom, plotroom_practice: Annotated[Patience, Header()] = "wait") -> Coach:
    return functools.partial(room.rehearsals.tactics_for, patience=plotroom_practice)


TheCoach = Annotated[Coach, Depends(_coach)]
"""Gives a scenario's practised tactics, with as much patience as the request has."""


def is_host(request: Request, room: Room) -> bool:
    return room.keys.is_host(request.cookies.get(room.cookie, ""))


async def require_host(request: Request, room: TheRoom) -> None:
    if not is_host(request, room):
        raise HTTPException(403, "Open the link that `plotroom serve` printed, or your seat's.")


def _seat(key: str, room: TheRoom) -> Seat:
    if not (found := room.keys.seat_of(key)):
        raise HTTPException(403, "This link opens no seat. Ask the host for a new one.")
    game = room.games.at(room.folder.path / found[0])
    return Seat(key, game, game.roles[found[1]])


TheSeat = Annotated[Seat, Depends(_seat)]


def download(name: str, text: str | bytes) -> Response:
    """`name` must be plain ASCII."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="application/octet-stream")
