"""The games. Each folder here is one, and exports its `GAME`. Plug-ins may add others."""

import importlib
import importlib.util
import pkgutil
from typing import Any

from plotroom.kernel.editions import Edition, edition_of
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.game import AnyGame
from plotroom.kernel.guide import AnyGuide, Guide
from plotroom.kernel.homes import HOMES, game_at
from plotroom.kernel.playtest import AnyLab, Lab
from plotroom.kernel.plugins import in_use
from plotroom.kernel.schema import fold


def _packages() -> dict[str, str]:
    """Where each game of the edition in use is found."""
    edition = in_use()
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    packages = {name: f"{edition.name}.games.{name}" for name in folders}
    for plugin in edition.modules:
        game = vars(plugin).get("GAME")
        if game and packages.setdefault(game.name, plugin.__name__) != plugin.__name__:
            raise InputError(f"{plugin.__file__}: there is already a game called {game.name!r}.")
    return packages


def game_names() -> list[str]:
    return list(_packages())


def find_game(name: str) -> AnyGame:
    packages = _packages()
    if fold(name) not in packages:
        raise InputError(unknown("game", name, packages))
    return game_at(packages[fold(name)])


def edition_for(game: AnyGame) -> Edition | None:
    """The edition that a game was found in, unless that is the standard one."""
    return edition_of(HOMES.get(game, ""))


def is_plugged(game: AnyGame) -> bool:
    return edition_for(game) is not None


def optional_part(game: AnyGame, module: str, name: str) -> Any:
    """What a module of the game exports, or None if the game has no such module."""
    path = f"{HOMES[game]}.{module}"
    if not ((game.folder / f"{module}.py").is_file() and importlib.util.find_spec(path)):
        return None
    return getattr(importlib.import_module(path), name)


def find_guide(game: AnyGame) -> AnyGuide:
    return optional_part(game, "guide", "GUIDE") or Guide()


def find_lab(game: AnyGame) -> AnyLab:
    return optional_part(game, "lab", "LAB") or Lab()
