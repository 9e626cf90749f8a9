"""The library of units, as spreadsheets save it."""

import pytest
from web.club import upload

import plotroom
from plotroom.formats.importer import FileText
from plotroom.games import find_game
from plotroom.scenarios.library import (
    for_library,
    for_scenario,
    parse_library,
    read_library,
    with_stats_apart,
)
from plotroom.scenarios.library_edits import EMPTY, with_units
from plotroom.web.form import data_of

AGREED = {"is_agreed": True}
CLEAN = "name,attack,defense,modifier,rider\nÉclair,4,10,-2,\nWasp,6,4,,true\n"
UNITS = [
    {"name": "Éclair", "attack": 4, "defense": 10, "modifier": -2},
    {"name": "Wasp", "attack": 6, "defense": 4, "rider": True},
]


def library_text(units, game):
    return with_units(EMPTY, parse_library(FileText(EMPTY), game), units, game)


@pytest.fixture
def read(write):
    def read(text, game="squadrons", encoding="utf-8"):
        path = write(text, "units.csv", encoding)
        entries, read.warnings = read_library(path, find_game(game), "units.csv")
        return [entry.unit for entry in entries if entry.unit]

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", ";").replace("10", "10,0"), "utf-8"),
        (CLEAN.replace(",", " , ").replace("true", "Yes"), "utf-8"),
        (CLEAN.replace("name,attack", "Name,ATTACK").replace("true", "TRUE"), "utf-8"),
        (f"```csv\n{CLEAN}```\n", "utf-8"),
        (CLEAN.replace("-2", "(2)").replace("10", "1E+01").replace("6", "\uff16"), "utf-8"),
        (CLEAN + "Total,10,14,-2,\n", "utf-8"),
        ("sep=,\nMy fleet,,,,\n\n" + CLEAN.replace("\n", ",,\n,,,,\n"), "utf-8"),
    ],
)
def test_files_as_spreadsheets_save_them_read_like_a_clean_one(read, text, encoding):
    assert read(text, encoding=encoding) == UNITS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("attack", "atack"), "line 1: unknown column 'atack'. Did you mean 'attack'"),
        (CLEAN.replace("6,4", "six,4"), "line 3: attack: expected a whole number"),
        (CLEAN.replace("Wasp", "ÉCLAIR"), "line 3: 'ÉCLAIR' is listed twice"),
        (CLEAN.replace("true", "true,7"), "line 3: '7' is in a column that has no heading"),
        (CLEAN.replace("10", '"1,000"'), "line 2: defense: '1,000' is unclear"),
        (CLEAN.replace("Wasp", '"Wasp'), "line 3"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, message):
    assert len(read(text)) == (0 if "line 1" in message else 1)
    assert message in read.warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no row of headings"), (CLEAN.replace("rider", "Attack"), "line 1: two columns")],
)
def test_only_a_fault_in_the_headings_stops_a_library(read, text, message):
    with pytest.raises(plotroom.InputError, match=message):
        read(text)


@pytest.mark.parametrize("tons", ["1200.5", "1200,5", "1,200.5", "1.200,5", "1\u00a0200,50"])
def test_a_number_may_be_written_in_any_clear_way(read, tons):
    assert read(f"name;tons\nScout;{tons}", "highguard")[0]["tons"] == 1200.5


def test_a_point_before_three_digits_is_clear_only_between_commas(read):
    assert read("name,tons\nScout,1.125", "highguard")[0]["tons"] == 1.125
    assert read("name;tons\nScout;1.125", "highguard") == []
    assert "Write 1125, or" in read.warnings[0]


@pytest.mark.parametrize(("fuel", "tons"), [("29,25", 1200), ("29.25", 1.2)])
def test_a_files_clear_numbers_settle_its_unclear_ones(read, fuel, tons):
    assert read(f"name;tons;fuel\nScout;1.200;\nTug;400;{fuel}", "highguard")[0]["tons"] == tons


def test_a_column_of_remarks_is_kept(read):
    units = read("name,attack,defense,Remarks\nWasp,6,4,Quick")
    assert (
        library_text(units, find_game("squadrons")) == "name,attack,defense,notes\nWasp,6,4,Quick\n"
    )


@pytest.mark.parametrize("listing", plotroom.list_scenarios(), ids=lambda listing: listing.name)
def test_every_bundled_unit_survives_the_spreadsheet(read, listing):
    scenario = plotroom.load(listing.name)
    data = data_of(scenario)
    for side in data["side"]:
        if "unit" in side:
            units = [with_stats_apart(unit, scenario.house.stats) for unit in side["unit"]]
            shelved = read(library_text(units, scenario.game), listing.game)
            side["unit"] = [for_scenario(unit, scenario.game) for unit in shelved]
    assert plotroom.load(data).to_data() == scenario.to_data()


@pytest.mark.parametrize("name", ["=SUM(A1)", "-1", "@home", "'Tis", "007", 'a "b", c'])
def test_a_name_stays_text_in_a_spreadsheet(read, name):
    units = [UNITS[0] | {"name": name}]
    text = library_text(units, find_game("squadrons"))
    assert text.splitlines()[1][0] not in "=+-@"
    assert read(text) == units


def test_a_scenario_takes_units_from_a_library(write):
    write(CLEAN.replace("rider", "rider,notes").replace("-2,", "-2,,Old"), "units.csv")
    sides = "[[side]]\nname = '{}'\n[[side.unit]]\nfrom = '{}'\ncount = 3\nattack = 1\n"
    text = "game = 'squadrons'\nlibrary = 'units.csv'\n" + sides.format("Blue", "éclair")
    scenario = plotroom.load(
        write(text + sides.format("Red", "Éclair")), set={"Red.Éclair.count": 2}
    )
    units = [side["unit"] for side in data_of(scenario)["side"]]
    assert units == [[UNITS[0] | {"count": count, "attack": 1}] for count in (3, 2)]
    with pytest.raises(plotroom.InputError, match=r"line 12.*Did you mean 'Wasp'"):
        plotroom.load(write(text + sides.format("Red", "Wisp")))


def test_an_upload_adds_to_the_library_or_changes_nothing(club):
    def add(text, **more):
        file = upload("mine.csv", text) | more
        return club.host.post("/library/squadrons/upload", json=file).json()

    assert add(CLEAN)["question"] == "Add 2 units to your library?"
    assert not (club.folder / "squadrons-units.csv").exists()
    add(CLEAN, is_agreed=True)
    kept = club.host.get("/library/squadrons/csv").text
    assert "mine.csv: line 3: attack" in add("name,attack,defense\nHornet,1,1\nBee,x,1")["html"]
    assert club.host.get("/library/squadrons/csv").text == kept
    weaker = "name,attack,defense\nWasp,1,1"
    assert add(weaker)["details"] == ["Wasp there has attack 6, defense 4, rider true."]
    assert club.host.get("/library/squadrons/csv").text == kept
    assert "Replaced: Wasp" in add(weaker, is_agreed=True)["notice"]
    assert (club.folder / "squadrons-units.csv.bak").read_text("utf-8") == kept
    club.host.post("/library/squadrons/remove", params={"name": "Éclair"})
    assert club.host.get("/library/squadrons/csv").text.splitlines()[1:] == ["Wasp,1,1,,"]


NOTED = "Club,1105\n\nname,jump,attack,defense,notes\nTigress,4,4,10,Four hulls\nWasp,,6,4,Quick\n"


def shelve(club, game, unit, **more):
    boxes = {f"side.0.unit.0.{key}": value for key, value in unit.items()}
    boxes |= {"side.0": "", "side.0.unit.0": ""}
    edit = {"boxes": boxes, "verb": "shelve", "path": "side.0.unit"} | more
    return club.host.post(f"/edit/{game}/change", json=edit).json()


def test_a_library_keeps_its_title_and_notes_through_every_change(club):
    file = club.folder / "squadrons-units.csv"
    file.write_text(NOTED.replace(",", ";"))
    tigress = {"name": "Tigress", "jump": "4", "attack": "4", "defense": "10"}
    assert shelve(club, "squadrons", tigress)["notice"] == "It is in your library."
    for _ in range(2):
        shelve(club, "squadrons", tigress | {"attack": "5"}, is_agreed=True)
    assert (club.folder / "squadrons-units.csv.bak").read_text() == NOTED.replace(",", ";")
    faster = upload("mine.csv", "name,jump,attack,defense\nWasp,1,6,4\nBee,1,1,1") | AGREED
    club.host.post("/library/squadrons/upload", json=faster)
    club.host.post("/library/squadrons/remove", params={"name": "Bee"})
    changed = NOTED.replace("4,4,", "4,5,").replace(",,", ",1,")
    assert file.read_text("utf-8-sig") == changed.replace(",", ";")


def test_a_game_whose_units_have_notes_takes_them_into_battle(read):
    game = find_game("dogfight")
    unit = data_of(plotroom.load("dogfight/maverick"))["side"][0]["unit"][0]
    unit["notes"] = ["Flown by Jonny Talon", "Gunner 12: DX-4, by default"]
    for row in (for_library(unit, None), unit):  # a list in one cell will do too
        [kept] = read(library_text([row], game), "dogfight")
        assert for_scenario(kept, game)["notes"] == unit["notes"]


def test_control_sheets_bring_their_own_units_and_no_others(club):
    sheets = "Flak\nDD(PCFv-5)W(PCFv-5)\n\nHeron\n[2] SSAA(II)Rc [2]\n"
    club.host.post("/library/invasion/upload", json=upload("sheets.txt", sheets) | AGREED)
    lines = club.host.get("/library/invasion/csv").text.splitlines()
    assert [line.partition(",")[0] for line in lines[1:]] == ["Flak", "Heron"]


def test_an_uploaded_sector_becomes_a_war_that_needs_no_file(club):
    sector = find_game("war").folder / "maps" / "twins.tab"
    file = upload("My Reach.tab", sector.read_text("utf-8"))
    assert "error" in club.host.post("/library/war/upload", json=file).json()
    assert "go" in club.host.post("/upload", json=file | AGREED).json()
    [saved] = club.folder.glob("*.toml")
    assert len(plotroom.load(saved).sides) == 2


def test_a_bad_row_blocks_no_page_and_can_be_mended_or_removed(club):
    file = club.folder / "squadrons-units.csv"
    file.write_text("name,attack,defense,cost\nWasp,6,4,12\nGhalalk,,6,30\n,x,,\n")
    for page in ("/edit?game=squadrons", "/library/squadrons/csv", "/library/squadrons"):
        assert "Wasp" in (text := club.host.get(page).text)
    assert "Line 3 cannot be used" in text
    shelve(club, "squadrons", {"name": "Bee", "attack": "1", "defense": "1"})
    cells = {"cells": ["Ghalalk", "4", "6", "=1+1"]}
    assert (
        "changed" in club.host.post("/library/squadrons/mend?name=Ghalalk&line=2", json=cells).text
    )
    club.host.post("/library/squadrons/mend?name=Ghalalk&line=3", json=cells)
    club.host.post("/library/squadrons/remove?name=&line=4")
    rows = file.read_text("utf-8-sig").splitlines()
    assert rows[1:] == ["Wasp,6,4,12", "Ghalalk,4,6,'=1+1", "Bee,1,1,"]


def test_a_library_with_no_headings_blocks_no_page_and_is_not_overwritten(club):
    file = club.folder / "squadrons-units.csv"
    file.write_text("Wasp,6,4\n")
    assert club.host.get("/edit?game=squadrons").status_code == 200
    assert "no row of headings" in club.host.get("/library/squadrons").text
    assert "error" in shelve(club, "squadrons", {"name": "Bee", "attack": "1", "defense": "1"})
    assert file.read_text() == "Wasp,6,4\n"


def test_sectors_are_uploaded_with_their_xml_and_shown_before_they_are_used(club):
    files = []
    for x, code in enumerate(("Ka", "Vo")):
        rows = f"Hex\tName\tUWP\tPBG\tAllegiance\n0101\t<i>{code}\tA788A99-C\t503\t{code}"
        files.append(upload(f"../{code}.XML", f"<Sector><X>{x - 4}</X><Y>2</Y></Sector>"))
        files.append(upload(f"{code}.tab", rows))
    body = files[0] | {"others": files[1:]}
    asked = club.host.post("/upload", json=body).json()
    assert "<h3>Vo.tab</h3>" in asked["html"]
    assert "Line 2: <samp>0101  &lt;i&gt;Vo" in asked["html"]
    assert not list(club.folder.glob("*.toml"))
    club.host.post("/upload", json=body | AGREED)
    [saved] = club.folder.glob("*.toml")
    assert [sector["x"] for sector in plotroom.load(saved).to_data()["sector"]] == [-4, -3]
