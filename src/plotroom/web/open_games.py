"""Saved games that are open, and the seats around each."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from plotroom.kernel.errors import InputError
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.referee.identity import game_id
from plotroom.referee.save_file import signature_of
from plotroom.referee.session import Session, resume
from plotroom.referee.table_battles import report_back
from plotroom.scenarios.scenario import Scenario

MOST_ASIDES = 3  # at once, for one seat
_GLANCE_SECONDS = 0.1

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


class OpenGame:
    """One thread at a time uses a game. Other programs may change its file meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._referee = resume(path, referee=True)
        self.id, self.scenario = self._referee.game_id, self._referee.scenario
        self.roles = {role.key: role for role in roles_in(self.scenario)}
        self._sessions = {
            role: self._referee.shared_with(role.viewer, role.may_act)
            for role in self.roles.values()
        }
        self._lock = threading.RLock()
        self._asides = {key: threading.Semaphore(MOST_ASIDES) for key in self.roles}
        self._changes = 0
        self._made: dict[Role, Any] = {}
        self._made_at: int | None = None
        self._glances: dict[Role, tuple[object, str]] = {}

    @property
    def revision(self) -> int:
        return self._referee.revision

    def glance(self, role: Role, look: Callable[[], str]) -> str:
        """What `look` gives for a seat. It is asked only if the game may have changed, and if
        nobody is using it: a seat that is kept waiting takes its connection for dead."""
        pulse = self._changes, signature_of(self.path)
        seen_at, seen = self._glances.get(role, (None, ""))
        if seen_at != pulse and self._lock.acquire(timeout=_GLANCE_SECONDS):
            try:
                self._glances[role] = pulse, (seen := look())
            finally:
                self._lock.release()
        return seen

    @contextlib.contextmanager
    def looking(self, role: Role) -> Iterator[Session]:
        with self._lock, self._referee.held_still():
            yield self._sessions[role]

    @contextlib.contextmanager
    def changing(self, role: Role) -> Iterator[Session]:
        with self._lock:
            try:
                yield self._sessions[role]
                report_back(self._referee, Session)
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
        with self.turn_aside(role), resume(self.path, referee=True) as own:
            if own.game_id != self.id:
                raise InputError(f"{self.path}: now holds another game.")
            yield own.shared_with(role.viewer, role.may_act)

    def get_ready(self) -> None:
        with self._lock:
            self._referee.get_ready()

    def once(self, role: Role, make: Callable[[Session], Made]) -> Made:
        """What `make` gives for a seat, kept until the game changes."""
        with self.looking(role) as session:
            if self._made_at != session.revision:
                self._made, self._made_at = {}, session.revision
            if role not in self._made:
                self._made[role] = make(session)
            made: Made = self._made[role]
            return made

    def forget(self) -> None:
        """What `once` has kept depends on another file, which has changed."""
        with self._lock:
            self._made_at = None

    def close(self) -> None:
        with self._lock:
            self._referee.close()


class OpenGames:
    def __init__(self) -> None:
        self._open: dict[Path, OpenGame] = {}
        self._lock = threading.Lock()

    def at(self, path: Path) -> OpenGame:
        with self._lock:
            if path in self._open and self._open[path].id != game_id(path):
                self._open.pop(path).close()
            if path not in self._open:
                self._open[path] = OpenGame(path)
            return self._open[path]

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()
