"""A seat's link belongs to one game, whatever becomes of its file."""

import json
import shutil
from pathlib import Path

import plotroom
from plotroom.web.keys import Keys

OLD_SAVE = Path(__file__).parents[1] / "games" / "squadrons" / "saved.plotroom"


def test_a_link_outlasts_a_copy_of_its_game_but_opens_no_other(club):
    save = club.folder / "links.plotroom"
    plotroom.start("squadrons/duel", save).close()
    blue = club.seats(save.name)["side-0"]
    copy = Path(shutil.copy(save, club.folder / "copy"))
    plotroom.answer(copy, "reserve")
    club.send(blue, "line")
    copy.replace(save)
    [first] = plotroom.show(save, side="Blue").log
    assert first.facts["value"] == "reserve"
    assert first.text in club.state(blue)["html"]

    plotroom.start("doubleblind/even", copy).close()
    shutil.copyfile(copy, save)  # the same file, to the system
    assert club.guest.get(f"{blue}/state").status_code == 403
    assert "B1" in club.state(club.seats(save.name)["side-0"])["html"]


def test_a_link_from_before_games_had_ids_goes_on_working(tmp_path):
    save, state = Path(shutil.copy(OLD_SAVE, tmp_path)), tmp_path / "state"
    Keys(tmp_path, state)
    [file] = state.glob("tables/*.json")
    old = {save.name: {"inode": save.stat().st_ino, "roles": {"side-0": "key"}}}
    file.write_text(json.dumps({"host": "host", "games": old}))
    assert Keys(tmp_path, state).seat_of("key") == (save.name, "side-0")
    plotroom.answer(save, "doctrine")
    Path(shutil.copy(save, tmp_path / "copy")).replace(save)
    assert Keys(tmp_path, state).seat_of("key") == (save.name, "side-0")
