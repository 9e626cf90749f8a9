"""`import`, and a side's `ships = "FILE"`."""

import json
import math
import tomllib

import pytest
from formats.test_listing import HERON, SKIFF
from support import command

import plotroom
from plotroom.scenarios.importing import import_file

FLEET = f"Eleven Heron class:\n{HERON}\nTwo Skiff class:\n{SKIFF}\n"
SCENARIO = """\
game = "{game}"

[[side]]
name = "Blue"
ships = "fleet.txt"

[[side]]
name = "Red"
ships = ["fleet.txt"]
"""


@pytest.fixture
def scenario(write):
    def scenario(game="highguard", fleet=FLEET, more=""):
        write(fleet, "fleet.txt")
        return write(SCENARIO.format(game=game) + more)

    return scenario


def units(scenario, side=0):
    return {unit.name: unit for unit in plotroom.check(scenario).sides[side].units}


@pytest.mark.parametrize("game", ["highguard", "squadrons"])
def test_what_import_prints_is_the_scenario_that_names_the_file(game, scenario, write):
    path = scenario(game)
    printed = write(import_file(path.with_name("fleet.txt"), game=game).toml, "printed.toml")
    assert plotroom.load(printed).outline.side == plotroom.load(path).outline.side


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command(write, encoding):
    path = write(FLEET.replace("Skiff", "Sk\u00e9ff").replace("\n", "\r\n"), "f.txt", encoding)
    answer = json.loads(command("import", path, "--json").stdout)
    assert answer["kind"] == "ships"
    assert [(item["class"], item["count"]) for item in answer["items"]] == [
        ("Heron", 11),
        ("Sk\u00e9ff", 2),
    ]


def test_text_with_no_ship_is_refused(write):
    done = command("import", write("MT C4831U LC", "notes.txt"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "notes.txt: holds nothing to import" in done.stderr


def test_assumptions_are_remarks_and_names_stay_text(write):
    name = 'Bad" \\ #1'
    toml = import_file(write(f"2 x {name}\n{SKIFF}", "fleet.txt")).toml
    assert "# agility = 6" in toml
    assert "# nuclear = true" in toml
    assert tomllib.loads(toml)["side"][0]["unit"] == [{"name": name, "count": 2, "usp": SKIFF}]


def test_a_profile_that_no_table_covers_is_printed_with_a_warning(write):
    imported = import_file(write(SKIFF.replace("40003", "4000C"), "fleet.txt"))
    assert "missile digit, C" in imported.warnings[-1]


def test_a_loaded_scenario_needs_no_file(scenario):
    path = scenario()
    loaded = plotroom.load(path)
    path.with_name("fleet.txt").unlink()
    assert plotroom.load(loaded.to_data()).outline == loaded.outline


def test_a_class_can_be_changed_by_a_unit_of_its_name_or_by_set(scenario):
    path = scenario(more='[[side.unit]]\nname = "heron"\nagility = 1\nbatteries = { sand = 9 }')
    changed = plotroom.load(path, set={"Blue.Skiff.agility": 2})
    assert "agility 2" in units(changed)["Skiff"].summary
    heron = units(changed, 1)["heron"]
    assert (heron.count, "agility 1" in heron.summary) == (11, True)
    assert {"Sand 7: 9 of 9 bear", "Laser 6: 11 of 12 bear"} <= set(heron.working)


def test_set_can_name_another_file(scenario, write):
    write(SKIFF, "other.txt")
    assert list(units(plotroom.load(scenario(), set={"Blue.ships": "other.txt"}))) == ["SB"]


def test_doubts_about_the_file_reach_the_user(scenario):
    warnings = plotroom.check(scenario(fleet=f"{SKIFF} 900 tons")).warnings
    assert warnings == ("fleet.txt: line 1: SB: its size code does not fit its 900 tons.",)


def test_data_reads_no_file_unless_given_a_folder(scenario):
    path = scenario()
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    assert plotroom.load(data, folder=path.parent).outline == plotroom.load(path).outline
    data["side"][0]["ships"] = str(path.with_name("fleet.txt"))
    with pytest.raises(plotroom.InputError, match="cannot name files"):
        plotroom.load(data)


@pytest.mark.parametrize(
    ("ships", "cause"),
    [
        ("missing.txt", "missing.txt: cannot be read"),
        ("battle.toml", "holds nothing to import"),
        (5, "expected the name of a file"),
        ("a\0b", "null"),
    ],
)
def test_a_bad_file_is_named_with_its_place(scenario, ships, cause):
    with pytest.raises(plotroom.InputError, match=f"side 'Blue' > ships: .*{cause}"):
        plotroom.load(scenario(), set={"Blue.ships": ships})


def test_squadrons_splits_a_class_and_rates_it(scenario):
    path = scenario("squadrons")
    found = {name: (unit.count, unit.summary) for name, unit in units(path).items()}
    assert found == {
        "Heron": (1, "4/4/4(-7)"),
        "Heron remainder": (1, "4/1/1(-7)"),
        "Skiff": (1, "0/2/0(-7)"),
    }
    fours = plotroom.load(path, set={"ratings.most_capital_ships": 4})
    assert units(fours)["Heron"].count == 2


def test_squadrons_counts_turrets_as_high_guard_does():
    column = plotroom.load("highguard/even").outline.rules.turrets.missile
    ratings = plotroom.load("squadrons/even").outline.rules.ratings
    assert ratings.turrets_per_battery == tuple(math.ceil(count / 3) for count in column.weapons)
    assert (ratings.better_missiles_from,) == column.bonus_at


def test_a_house_rule_changes_the_turrets_that_squadrons_infers(scenario):
    loaded = plotroom.load(scenario("squadrons", SKIFF), set={"ratings.turrets_per_battery.3": 1})
    assert loaded.outline.side[0].unit[0].ship[0].missile_turrets == 1


def test_squadrons_says_when_it_assumes_an_agility(scenario):
    (warning,) = plotroom.check(scenario("squadrons", SKIFF)).warnings
    assert warning.endswith("SB: its agility is not stated. 6 is assumed.")
