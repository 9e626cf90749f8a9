"""The bundled scenarios, and the games' other files."""

import os
import tomllib
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from plotroom.games import find_game, game_names
from plotroom.kernel.errors import InputError, unknown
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
    """A user's file, or else the one of that name on a game's shelf."""
    is_there = os.path.exists(file)  # noqa: PTH110 - Path.exists raises on some unusable names
    return (not is_there and on_shelf(file, game, shelf)) or Path(file)


def on_shelf(file: str | PathLike[str], game: AnyGame, shelf: str) -> Path | None:
    """The one called `GAME/NAME` among a game's `presets`, `scripts` or `maps`."""
    paths = sorted((game.folder / shelf).glob("*.*"))
    wanted = fold(Path(file).as_posix())
    return next((path for path in paths if fold(f"{game.name}/{path.stem}") == wanted), None)


def list_scenarios() -> list[Listing]:
    """Every game's bundled scenarios."""
    listings = []
    for name, path in bundled().items():
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        sides = tuple(side["name"] for side in data["side"])
        listings.append(Listing(name, data["game"], data["title"], sides))
    return listings
