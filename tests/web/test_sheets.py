"""The `sheet` command."""

import pytest
from support import command

import plotroom
from plotroom.web.paper import sheet


def test_a_sheet_is_one_file_that_is_never_overwritten(tmp_path):
    file = tmp_path / "sheets.html"
    assert command("sheet", "squadrons/duel", file, "--set", "Blue.Tigress.count=2").returncode == 0
    html = file.read_text("utf-8")
    assert "Tigress 2, jump 4, attack 4, defense 10(0), 0 of 11 boxes marked" in html
    assert "/static" not in html
    assert command("sheet", "squadrons/even", file).returncode == 2
    assert file.read_text("utf-8") == html


def test_a_blind_games_sheets_are_for_one_side(tmp_path):
    save = tmp_path / "raid.plotroom"
    plotroom.start("doubleblind/raid", save, referee=True).close()
    with pytest.raises(plotroom.InputError, match="has secrets"):
        sheet(save)
    for source in (save, "doubleblind/raid"):
        assert "Monitor" in sheet(source, side="Garrison")
        assert "Monitor" not in sheet(source, side="Raiders")


@pytest.mark.parametrize("name", ["doubleblind/even", "invasion/landing", "joust/even", "war/even"])
def test_a_map_game_prints_a_map_counters_a_key_and_each_sides_own_set_up(name):
    first, second = plotroom.load(name).sides
    whole, own = sheet(name), sheet(name, side=first)
    for part in ('class="maps"', 'class="counters"', "How to play", f"{second}: set-up"):
        assert part in whole
    assert f"{first}: set-up" in own
    assert f"{second}: set-up" not in own
