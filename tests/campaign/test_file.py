"""A campaign is as safe as a save."""

import contextlib
import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from campaign.fleets import rout, skirmish, units

import plotroom
from plotroom import cli
from plotroom.campaign import file


def test_a_result_follows_its_battle_until_the_next_change_and_then_outlasts_it(reach):
    save = reach.path.parent / rout(reach).battles[0].save
    before = reach.path.read_bytes()
    plotroom.undo(save, referee=True)
    assert reach.show().is_fighting
    with pytest.raises(plotroom.InputError, match="Battle 1 is still being fought"):
        reach.repair()
    assert reach.path.read_bytes() == before
    with plotroom.resume(save, referee=True) as session:
        session.redo()
    reach.add("Red", "Raider")
    save.unlink()
    assert units(reach.show())["Cruiser 2"].condition == "damage 3"


def test_a_battle_that_is_missing_or_replaced_is_named_and_can_be_undone(reach):
    save = reach.fight()
    plotroom.start(skirmish(), save, overwrite=True).close()
    assert "now holds another game" in reach.show().problem
    save.unlink()
    assert "is missing" in reach.show().problem
    assert reach.undo().next_sides == ("Blue", "Red")


def test_a_saved_game_becomes_a_first_battle_and_the_folder_can_move(tmp_path):
    (old := tmp_path / "old").mkdir()
    plotroom.start(skirmish(), old / "first.plotroom", players={"all": "doctrine"}, seed=1).close()
    plotroom.new_campaign(old / "first.plotroom", old / "reach.campaign")
    moved = plotroom.Campaign(shutil.move(old, tmp_path / "new") / "reach.campaign")
    assert [roster.wins for roster in moved.add("Red", "Raider").rosters] == [1, 0]
    assert plotroom.show(moved.fight()).players == {"Blue": "doctrine", "Red": "doctrine"}


def test_changes_at_once_are_all_kept_and_a_stale_one_is_refused(reach):
    stale = plotroom.Campaign(reach.path, expect=reach.show().revision)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: plotroom.Campaign(reach.path).add("Red", "Raider"), range(4)))
    assert len(units(reach.show())) == 9
    for change in (stale.fight, stale.undo, lambda: stale.strike("Red")):
        with pytest.raises(plotroom.Conflict):
            change()
    assert list(reach.path.parent.iterdir()) == [reach.path]


def test_undo_goes_back_as_far_as_changes_are_kept(reach, monkeypatch):
    monkeypatch.setattr(file, "CHANGES_KEPT", 2)
    for name in "ABC":
        reach.rename("#2", name)
    reach.undo()
    assert not reach.undo().may_undo
    assert "B" in units(reach.redo())
    assert not reach.strike("B").may_redo


def test_no_damage_is_read_as_another_campaign(reach):
    sound, whole = reach.show(), reach.path.read_bytes()
    flipped = (
        whole[:n] + bytes([whole[n] ^ 16]) + whole[n + 1 :] for n in range(0, len(whole), 97)
    )
    refused = 0
    for spoilt in (*flipped, whole[:5000], whole[:80], b""):
        reach.path.write_bytes(spoilt)
        try:
            assert reach.records().title == sound.title
        except plotroom.InputError:
            refused += 1
        assert reach.path.read_bytes() == spoilt
    assert refused > 10


def test_other_files_are_refused_and_left_alone(reach):
    with pytest.raises(plotroom.InputError, match="is not a Plotroom campaign"):
        plotroom.Campaign(reach.fight()).show()
    with pytest.raises(plotroom.InputError, match="already exists"):
        plotroom.new_campaign(skirmish(), reach.path)
    with contextlib.closing(sqlite3.connect(reach.path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(plotroom.InputError, match="newer Plotroom"):
        reach.show()


def test_it_needs_the_plug_ins_that_it_began_with(tmp_path):
    with plotroom.using("tests/released/glancing_blows.py"):
        campaign = plotroom.new_campaign(skirmish(), tmp_path / "reach.campaign")
    with pytest.raises(plotroom.InputError, match="Give --plugin"):
        campaign.fight()


def test_python_takes_it_or_its_file_for_its_next_battle(reach, tmp_path):
    reach.add("Red", "Raider")
    for source in (reach, reach.path, str(reach.path)):
        assert plotroom.load(source) == reach.next_battle()
    assert plotroom.odds(reach.path, runs=2, engine="plain", practice=0).runs == 2
    with pytest.raises(plotroom.InputError, match=r"reach\.campaign: is a campaign"):
        plotroom.start(reach, tmp_path / "stray.plotroom")


def test_odds_judges_the_next_battle(reach, capsys):
    def blues_wins():
        with pytest.raises(SystemExit):
            cli.run_command(
                ["odds", str(reach.path), "--runs", "20", "--engine", "plain", "--json"]
            )
        return json.loads(capsys.readouterr().out)["outcomes"]["Blue"]["count"]

    assert blues_wins() == 20
    reach.add("Red", "{name='Titan', attack=90, defense=90, count=3}")
    assert blues_wins() == 0


@pytest.mark.parametrize("command", [["play"], ["start", "stray.plotroom"]])
def test_no_battle_is_begun_behind_its_back(reach, command, capsys, monkeypatch):
    monkeypatch.chdir(reach.path.parent)
    with pytest.raises(SystemExit):
        cli.run_command([command[0], reach.path.name, *command[1:]])
    assert "`plotroom campaign fight` begins" in capsys.readouterr().err
    assert list(reach.path.parent.iterdir()) == [reach.path]
