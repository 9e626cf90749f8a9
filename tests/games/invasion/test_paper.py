"""The printed sheets, counters and maps."""

import plotroom
from plotroom.games.invasion.picture import PICTURE
from plotroom.kernel.view import REFEREE
from plotroom.referee.scenes import scene_of
from plotroom.referee.stage import Stage


def printed(**rules):
    scene = scene_of(Stage.set_up(plotroom.load("invasion/landing", set=rules)), REFEREE)
    return {panel.title: panel for panel in PICTURE.paper(scene)}, scene.cast


def test_the_maps_that_both_sides_look_at_show_no_unit():
    panels, cast = printed(**{"map.hexes_across": 3})
    maps = [each for panel in panels.values() for each in panel.figures if each.kind == "map"]
    assert len(maps) == 2
    assert not any(unit.name in each.body for unit in cast.units for each in maps)
    assert "Red has 1 concealed on facing 3" in panels["The facings of Corvin"].note


def test_each_unit_has_a_counter_and_a_hidden_ones_sheet_lists_its_facings():
    panels, cast = printed()
    counters = [each.label for each in panels["Red: counters"].figures]
    assert set(counters) == {unit.name for unit in cast.units if unit.side == 1} | {"?"}
    sheets = [each.label for each in panels["Red: control sheets"].figures]
    assert any("Launch Control, to be hidden on facing 2, 4 or 6" in sheet for sheet in sheets)
