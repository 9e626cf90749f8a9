"""The games. Each folder here is one, and exports its `GAME`."""

import importlib
import pkgutil

from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import fold


def game_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]


def find_game(name: str) -> AnyGame:
    if fold(name) not in game_names():
        raise InputError(unknown("game", name, game_names()))
    game: AnyGame = importlib.import_module(f"{__name__}.{fold(name)}").GAME
    return game
