"""Which game a file holds, told without setting the game up."""

import functools
import uuid
from pathlib import Path
from typing import NamedTuple

from plotroom.games import find_game
from plotroom.referee.save import Save
from plotroom.referee.save_file import explained, signature_of

_FILES_REMEMBERED = 256


class Summary(NamedTuple):
    title: str
    sides: tuple[str, ...]
    state: str  # holds no secret


def game_id(path: Path) -> str:
    """Every copy of a save has it, and no other game. The file is read only if it has changed."""
    with explained(str(path)):
        return _read_id(path, signature_of(path))


def began_without_id(game_id: str) -> bool:
    """Whether it was derived, for a game that began in an older format."""
    return uuid.UUID(game_id).version == 5


def summary_of(path: Path) -> Summary:
    save = Save.at(path)
    with save.reading(), save.decoding():
        name, data, _ = save.game()
        game, sides = find_game(data["game"]), tuple(side["name"] for side in data["side"])
        step, *lines = (line.entry for line in save.lines(save.latest("step") or 0))
        now = "" if game.is_blind else f": {game.round_name} {step.round}, {step.phase}"
        state = next((entry.text for entry in lines if entry.kind == "ending"), f"In play{now}")
        return Summary(data.get("title") or name, sides, state)


@functools.lru_cache(_FILES_REMEMBERED)
def _read_id(path: Path, signature: tuple[int, ...]) -> str:
    return Save.at(path).peek_id()
