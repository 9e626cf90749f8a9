import re

import pytest
from games.doubleblind.tabletop import Tabletop, unit

from plotroom.games.doubleblind.picture import PICTURE
from plotroom.games.doubleblind.records import Phase
from plotroom.kernel.picture import Scene
from plotroom.kernel.view import REFEREE


def panels(table, viewer=REFEREE):
    scene = Scene(table.battle, table.cast, viewer, table.view(viewer))
    return {panel.title: panel for panel in PICTURE.paper(scene)}


def test_there_is_a_cover_for_every_counter_that_can_come_into_play():
    table = Tabletop([unit("Ship", "0902", defense=1)], blue_side={"blanks": 2})
    printed = "".join(figure.body for figure in panels(table)["Blue: counters"].figures)
    for _ in range(18):
        table.play(Phase.NEW_COUNTERS, Blue="Home-0902")
    in_play = {piece.name for piece in table.view().forces[0].pieces}
    assert set(re.findall(r">(B\d+)<", printed)) == in_play


@pytest.mark.parametrize("viewer", [0, 1, REFEREE])
def test_a_board_has_the_starting_hexes_and_no_counters(viewer):
    table = Tabletop([unit("Ship", "0902", maneuver=2)])
    board = panels(table, viewer)["Home"]
    assert "Blue sets up within 0 of 0902. Red sets up within 0 of 1709" in board.note
    assert "Ship" not in board.figures[0].body
    assert panels(table.move(Ship="0904"), viewer)["Home"] == board
