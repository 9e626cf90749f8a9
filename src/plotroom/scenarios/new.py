"""New scenario files, to edit."""

import logging
import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from plotroom.games import find_game, game_names
from plotroom.kernel.files import read_text, write_text
from plotroom.kernel.schema import fold
from plotroom.scenarios.catalogue import find_bundled
from plotroom.scenarios.importing import propose

_ADVICE = """\
# Its sides are taken from its maps. Edit it, then try:
#   plotroom check FILE    each side's forces
#   plotroom run FILE      one game, told in full
#   plotroom odds FILE     who wins, over many games
# For every key that it could have, see the template: plotroom new {game} FILE

"""


def new(
    model: str,
    file: str | PathLike[str],
    *,
    sectors: Iterable[str | PathLike[str]] = (),
    overwrite: bool = False,
) -> Path:
    """Write a scenario to edit: a game's commented template, or a copy of another scenario.

    Given a game and `sectors`, which are map files, it has the sides that are on those maps.
    """
    file = Path(file)
    if maps := list(map(Path, sectors)):
        game = find_game(model)
        proposal = propose(game, maps, file.parent)
        for warning in proposal.warnings:
            logging.getLogger("plotroom").warning(warning)
        text = _ADVICE.format(game=game.name) + proposal.toml
    elif fold(model) in game_names() or ("/" not in model and not Path(model).suffix):
        text = read_text(find_game(model).folder / "template.toml")
    else:
        text = read_text(Path(model) if os.path.exists(model) else find_bundled(model)[1])  # noqa: PTH110
    write_text(file, text, overwrite)
    return file
