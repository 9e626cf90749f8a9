"""The bundled scenarios, and new files made from them."""

import os
import tomllib
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from plotroom.games import find_game, game_names
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.files import read_text, write_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import fold


@dataclass(frozen=True)
class Listing:
    name: str  # GAME/NAME
    game: str
    title: str
    sides: tuple[str, ...]


def bundled(games: list[str] | None = None) -> dict[str, Path]:
    return {
        f"{game}/{path.stem}": path
        for game in (game_names() if games is None else games)
        for path in sorted((find_game(game).folder / "scenarios").glob("*.toml"))
    }


def find_bundled(name: str) -> tuple[str, Path]:
    """A bundled scenario's proper name and its file."""
    named_game = [game for game in game_names() if game == fold(name.partition("/")[0])]
    for proper_name, path in bundled(named_game).items():
        if fold(proper_name) == fold(name):
            return proper_name, path
    if name.lower().endswith(".toml"):
        raise InputError(f"{name}: there is no such file.")
    raise InputError(unknown("file or bundled scenario", name, bundled(named_game or None)))


def find_file(file: str | PathLike[str], game: AnyGame, shelf: str) -> Path:
    """A user's file, or else the one called `GAME/NAME` among a game's `presets` or `scripts`."""
    if not os.path.exists(file):  # noqa: PTH110 - Path.exists raises on some unusable names
        for path in (game.folder / shelf).glob("*.*"):
            if fold(f"{game.name}/{path.stem}") == fold(Path(file).as_posix()):
                return path
    return Path(file)


def list_scenarios() -> list[Listing]:
    """Every game's bundled scenarios."""
    listings = []
    for name, path in bundled().items():
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        sides = tuple(side["name"] for side in data["side"])
        listings.append(Listing(name, data["game"], data["title"], sides))
    return listings


def new(model: str, file: str | PathLike[str], *, overwrite: bool = False) -> Path:
    """Write a scenario to edit: a game's commented template, or a copy of another scenario."""
    if fold(model) in game_names() or ("/" not in model and not Path(model).suffix):
        source = find_game(model).folder / "template.toml"
    else:
        source = Path(model) if os.path.exists(model) else find_bundled(model)[1]  # noqa: PTH110
    write_text(Path(file), read_text(source), overwrite)
    return Path(file)
