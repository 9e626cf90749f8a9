"""Spreadsheets of units, as people lay them out."""

import pytest

import plotroom
from plotroom.games import find_game
from plotroom.web.library import Shelf

BULWARK = {"name": "Bulwark", "jump": 3, "attack": 4, "defense": 9}
LANCET = {"name": "Lancet", "jump": 2, "attack": 5, "defense": 4, "modifier": -1}
PICKET = {"name": "Picket", "jump": 1, "attack": 2, "defense": 3}
TABLES = """\
Battleships
name,jump,attack,defense
Bulwark,3,4,9

Cruisers
Class,Attack,Defence,Modifier,Jump
Lancet,5,4,-1,2

name,jump,attack,defense
Picket,1,2,3
"""


def test_each_table_is_read_by_its_own_headings(write):
    imported = plotroom.import_file(write(TABLES, "navy.csv"))
    assert (imported.items, imported.warnings) == ([BULWARK, LANCET, PICKET], [])


def test_changing_one_of_several_tables_keeps_the_others(write):
    shelf = Shelf(write(TABLES, "navy.csv"), find_game("squadrons"))
    scout = PICKET | {"name": "Scout", "count": 2}
    shelf.add([LANCET | {"attack": 6}, scout])
    shelf.rewrite("Bulwark", None, [])
    assert shelf.units() == [LANCET | {"attack": 6}, PICKET, scout]
    assert "\nCruisers\n" in shelf.text()
    assert not shelf.read().warnings


def test_a_row_that_was_sorted_above_the_headings_is_named(write):
    text = "Navy of 1105\nBulwark,3,4,9\nname,jump,attack,defense\nPicket,1,2,3\n"
    [warning] = plotroom.import_file(write(text, "navy.csv")).warnings
    assert "line 2: it is above the row of headings" in warning


@pytest.mark.parametrize(
    "headings", ["Ship,Jump,Attack,Defence", "Squadron,Jump Number,Attack Factor,Defense Factor"]
)
def test_the_rulebooks_words_are_headings(write, headings):
    assert plotroom.import_file(write(f"{headings}\nBulwark,3,4,9", "navy.csv")).items == [BULWARK]
