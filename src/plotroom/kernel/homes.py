"""The package that each game was found in, whichever edition that belongs to."""

import copyreg
import importlib

from plotroom.kernel.game import AnyGame, Game

HOMES: dict[AnyGame, str] = {}


def game_at(package: str) -> AnyGame:
    game: AnyGame = importlib.import_module(package).GAME
    HOMES[game] = package
    return game


# A game goes by name, since each process has its own copy.
copyreg.pickle(Game, lambda game: (game_at, (HOMES[game],)))
