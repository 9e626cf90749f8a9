"""The host's scenarios can be saved over, renamed and deleted, with a way back."""

import base64
import re
from html import unescape

import pytest

import plotroom

TEXT = """# Our own
game = "squadrons"
side = [{ name = "A", unit = [{ name = "X", attack = 1, defense = 1 }] },
        { name = "B", unit = [{ name = "Y", attack = 1, defense = 1 }] }]
"""
OWN = {"name": "night.toml"}


@pytest.fixture
def file(club):
    (club.folder / "night.toml").write_text(TEXT)
    return club.folder / "night.toml"


def bring_back(club):
    """The latest."""
    address = re.search('data-post="(/scenario/restore.*?)"', club.host.get("/").text)[1]
    assert "Brought back" in club.host.post(unescape(address), json={}).json()["notice"]


def upload(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}


def test_renaming_keeps_the_rest_of_the_file(club, file):
    for title in ("Club night", 'A "1" \\g<0>'):
        club.host.post("/scenario/rename", params=OWN, json={"title": [title]})
        assert plotroom.load(file).title == title
        assert file.read_text().endswith(TEXT)
    assert "<b>Club night</b> (night.toml)" in club.host.get("/").text


def test_what_is_deleted_or_saved_over_can_be_brought_back(club, file):
    club.host.post("/scenario/delete", params=OWN, json={})
    assert not file.exists()
    bring_back(club)
    boxes = {
        f"side.{n}{key}": v
        for n in (0, 1)
        for key, v in (("", ""), (".name", f"S{n}"), (".unit.0", ""))
    }
    boxes |= {
        f"side.{n}.unit.0.{key}": "2" for n in (0, 1) for key in ("name", "attack", "defense")
    }
    club.host.post("/edit/squadrons/save", json={"boxes": boxes, "over": file.name})
    assert (plotroom.load(file).sides, list(club.folder.glob("*.toml"))) == (["S0", "S1"], [file])
    bring_back(club)
    assert file.read_text() == TEXT
    bring_back(club)
    assert plotroom.load(file).sides == ["S0", "S1"]


@pytest.mark.parametrize("name", ["squadrons/even", "../night.toml"])
def test_only_the_folders_own_scenarios_can_be_deleted(club, name):
    assert "no scenario" in club.host.post("/scenario/delete", params={"name": name}, json={}).text


def test_rules_go_to_a_spreadsheet_and_come_back_as_a_copy(club, file):
    book = club.host.get("/scenario/rules", params=OWN).content
    reply = club.host.post("/scenario/rules", params=OWN, json=upload("a.xlsx", book)).json()
    assert "changes no rule" in reply["notice"]
    club.host.post("/scenario/rules", params=OWN, json=upload("a.csv", b"rule,value\nsix_damage,3"))
    (copy,) = set(club.folder.glob("*.toml")) - {file}
    assert plotroom.load(copy).house_rules == {"six_damage": 3}


def test_an_upload_may_name_its_games_library_and_no_other_file(club):
    for name in ("squadrons-units.csv", "other.csv"):
        (club.folder / name).write_text("name,attack,defense\nTigress,4,10\n")
        text = f'library = "{name}"\n' + TEXT.replace('name = "X", attack = 1', 'from = "Tigress"')
        reply = club.host.post("/upload", json=upload("a.toml", text.encode())).json()
        assert ("error" in reply) == (name == "other.csv")
    (saved,) = club.folder.glob("*.toml")
    assert plotroom.check(saved).sides[0].units[0].summary == "0/4/1(0)"


def test_a_new_unit_shows_its_main_values_and_a_factor_is_its_letter(club):
    edit = {"boxes": {"side.0": "", "side.1": ""}, "verb": "add", "path": "side.1.unit"}
    html = club.host.post("/edit/squadrons/change", json=edit).json()["html"]
    shown = html.partition('name="side.1.unit.0"')[2].partition("<details")[0]
    assert all(f"unit.0.{key}" in shown for key in ("jump", "attack", "defense"))
    assert re.search('meson[^>]*value="N"', club.host.get("/edit?game=squadrons").text)
