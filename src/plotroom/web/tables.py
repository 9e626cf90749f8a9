"""Saved games that are open, and the seats around each."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from plotroom.kernel.errors import InputError
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.referee.match import Match
from plotroom.referee.session import Session
from plotroom.scenarios.scenario import Scenario

MOST_ASIDES = 3  # at once, for one seat

Made = TypeVar("Made")


@dataclass(frozen=True)
class Role:
    key: str
    name: str
    viewer: int
    about: str
    may_act: bool = True


def roles_in(scenario: Scenario) -> list[Role]:
    roles = [
        Role(f"side-{number}", name, number, "Sees and plays this side only.")
        for number, name in enumerate(scenario.sides)
    ]
    if not scenario.game.is_blind:
        roles.append(Role("shared", "Shared screen", ONLOOKER, "Plays for whoever is asked."))
    return [
        *roles,
        Role("referee", "Referee", REFEREE, "Sees every secret, and makes rulings."),
        Role("spectator", "Spectators", ONLOOKER, "See what is public, and change nothing.", False),
    ]


class Table:
    """One thread at a time uses a game. Other programs may change its file meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.inode = path.stat().st_ino
        self.match = Match.open(path)
        self.roles = {role.key: role for role in roles_in(self.match.scenario)}
        self._lock = threading.RLock()
        self._asides = {key: threading.Semaphore(MOST_ASIDES) for key in self.roles}
        self._changes = 0
        self._made: dict[object, Any] = {}
        self._made_at = -1

    def pulse(self) -> tuple[int, int]:
        """Changes when the game may have. It is cheap, and must not be shown to any seat."""
        return self._changes, self.path.stat().st_mtime_ns

    @contextlib.contextmanager
    def reading(self) -> Iterator[Match]:
        with self._lock, self.match.reading():
            yield self.match

    @contextlib.contextmanager
    def changing(self, role: Role) -> Iterator[Session]:
        with self._lock:
            try:
                yield Session(self.match, role.viewer)
            finally:
                self._changes += 1

    @contextlib.contextmanager
    def turn_aside(self, role: Role) -> Iterator[None]:
        """For slow work, of which a seat may have only so much under way."""
        if not self._asides[role.key].acquire(blocking=False):
            raise InputError("This seat is still waiting for earlier answers. Try again soon.")
        try:
            yield
        finally:
            self._asides[role.key].release()

    @contextlib.contextmanager
    def aside(self, role: Role) -> Iterator[Session]:
        """A session of its own, which does not hold up the other seats."""
        with self.turn_aside(role), Session(Match.open(self.path), role.viewer) as session:
            yield session

    def get_ready(self) -> None:
        """Do what can be done of the next input while its player is still thinking."""
        with self.reading() as match:
            match.get_ready()

    def once(self, what: object, make: Callable[[Match], Made]) -> Made:
        """What `make` gives for the game as it stands, kept until that changes."""
        with self.reading() as match:
            if self._made_at != match.save.revision:
                self._made, self._made_at = {}, match.save.revision
            if what not in self._made:
                self._made[what] = make(match)
            made: Made = self._made[what]
            return made

    def close(self) -> None:
        with self._lock:
            self.match.save.close()


class Tables:
    def __init__(self) -> None:
        self._open: dict[Path, Table] = {}
        self._lock = threading.Lock()

    def at(self, path: Path) -> Table:
        with self._lock:
            table = self._open.get(path)
            if table and table.inode != path.stat().st_ino:
                self._open.pop(path).close()
            if path not in self._open:
                self._open[path] = Table(path)
            return self._open[path]

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()
