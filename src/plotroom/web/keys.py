"""The secrets that open a folder's table. They are kept apart from it, so that it can be shared."""

import hashlib
import hmac
import os
import secrets
import threading
from collections.abc import Iterable
from pathlib import Path

import platformdirs
from pydantic import BaseModel, Field, ValidationError

from plotroom.kernel.errors import InputError
from plotroom.kernel.files import write_text
from plotroom.referee.identity import began_without_id, game_id


def _fresh() -> str:
    return secrets.token_urlsafe(18)


class _GameKeys(BaseModel):
    id: str = ""  # of the game: another may take its file's name
    inode: int | None = None  # in its place, from before games had ids
    roles: dict[str, str] = {}
    made: int = 0  # how many times any game's keys had been replaced by then
    are_replacements: bool = False


class _Ring(BaseModel):
    host: str = Field(default_factory=_fresh)
    games: dict[str, _GameKeys] = {}
    replacements: int = 0


class Keys:
    """They outlast a restart, so that every link goes on working."""

    def __init__(self, folder: Path, state: Path | None = None) -> None:
        usual = os.environ.get("PLOTROOM_STATE") or platformdirs.user_state_path("plotroom")
        self.table = hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
        self._file = Path(state or usual, "tables", f"{self.table}.json")
        self.drawer = self._file.with_suffix("")  # for whatever else this table keeps
        self._folder = folder
        self._lock = threading.Lock()
        try:
            self._ring = _Ring.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            self._ring = _Ring()
            self._keep()

    @property
    def host(self) -> str:
        return self._ring.host

    def is_host(self, key: str) -> bool:
        return _match(key, self.host)

    def key_for(self, game: str, role: str) -> str:
        with self._lock:
            if not self._is_current(game):
                self._begin(game)
            roles = self._ring.games[game].roles
            if role not in roles:
                roles[role] = _fresh()
                self._keep()
            return roles[role]

    def seat_of(self, key: str) -> tuple[str, str] | None:
        """The game and the role that a key opens."""
        with self._lock:
            for game, keys in self._ring.games.items():
                for role, known in keys.roles.items():
                    if _match(key, known) and self._is_current(game):
                        return game, role
        return None

    def withdraw(self, game: str) -> None:
        with self._lock:
            self._ring.replacements += 1
            self._begin(game).are_replacements = True
            self._keep()

    def leads_to(self, game: str, others: Iterable[str]) -> bool:
        """Whether a game's keys may be traded for the others'. Keys that are older than their
        replacements may not, or a link that has gone astray would still find its way in."""
        with self._lock:
            made = self._ring.games[game].made
            theirs = (self._ring.games.get(other, _GameKeys()) for other in others)
            return not any(keys.are_replacements and keys.made > made for keys in theirs)

    def _begin(self, game: str) -> _GameKeys:
        keys = _GameKeys(id=game_id(self._folder / game), made=self._ring.replacements)
        self._ring.games[game] = keys
        return keys

    def _is_current(self, game: str) -> bool:
        keys, path = self._ring.games.get(game), self._folder / game
        if not (keys and path.is_file()):
            return False
        if not keys.id and keys.inode == path.stat().st_ino and began_without_id(game_id(path)):
            keys.id, keys.inode = game_id(path), None
            self._keep()
        return keys.id == game_id(path)

    def _keep(self) -> None:
        keep_privately(self._file, self._ring.model_dump_json())


def keep_privately(file: Path, text: str) -> None:
    """Readable only by its owner."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{file}: cannot be written: {error.strerror}.") from None
    write_text(file, text, overwrite=True, private=True)


def _match(given: str, known: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), known.encode())
