"""A game's rules go out to a spreadsheet, and come back as house rules."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from support import every_game

import plotroom
from plotroom.formats.workbook_writer import Sheet, workbook
from plotroom.formats.workbooks import read_workbook
from plotroom.scenarios.document import nest
from plotroom.scenarios.rule_sheets import read_rule_sheets

DUEL = "squadrons/duel"
HOUSE = {
    "pairing": "sorted",
    "return_fire": False,
    "ratings.light_meson": 0.75,
    "ratings.armor": [{"up_to": 5, "modifier": -4}],
    "matchups.spinal.2": 7,
    "prices.least": 3,
}


def written(book, path):
    path.write_bytes(plotroom.to_spreadsheet(book, path.suffix))
    return path


@every_game
@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_every_rule_comes_back_as_it_went(game, suffix, tmp_path):
    book = plotroom.rules(game)
    file = written(book, tmp_path / f"rules{suffix}")
    assert read_rule_sheets(file, book).data == {}
    blank = replace(book, rules=tuple(replace(r, value=type(r.value)()) for r in book.rules))
    assert read_rule_sheets(file, blank).data == nest(
        {r.name: r.value for r in book.rules if r.value}
    )


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_what_was_changed_is_a_house_rule_over_the_scenarios_own(suffix, tmp_path):
    house = plotroom.load(DUEL, set=HOUSE)
    file = written(house.rulebook, tmp_path / f"house{suffix}")
    both = plotroom.load(plotroom.load(DUEL, set={"six_damage": 3}), rules=file)
    assert both.house_rules == house.house_rules | {"six_damage": 3}


def test_a_sheet_is_read_as_people_type_it(write):
    text = (
        "My rules\nRule;Value\nSix Damage;3\nreturn_fire;NO\nratings.light_meson;0,75\npairing;\n"
    )
    text += "\nTable;matchups.spinal\nRow;Value\n1;1\n2;2\n3;3\n;4\n;5\n"
    assert plotroom.load(DUEL, rules=write(text, "a.csv")).house_rules == {
        "return_fire": False,
        "six_damage": 3,
        "matchups.spinal": [1, 2, 3, 4, 5],
        "ratings.light_meson": 0.75,
    }


def test_moved_columns_and_remarks_lose_no_rule(write):
    text = ",about,value,rule\n,Mine,3,six_damage\n,#,sorted,pairing\n"
    text += ",table,matchups.spinal\n,# One, two\n,row,value\nsee me\n"
    text += "".join(f",{n},{n}\n" for n in range(1, 6))
    found = plotroom.load(DUEL, rules=write(text, "a.csv")).house_rules
    assert found == {"six_damage": 3, "matchups.spinal": [1, 2, 3, 4, 5]}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("name,attack\nShip,3", "has no rules of squadrons"),
        ("rule,value\nsix_damag,3", "row 2: unknown rule .* 'six_damage'"),
        ("rule,value\nsix_damage,#DIV/0!", "six_damage: expected a whole number"),
        ("rule,value\nsix_damage,3\nsix_damage,4", "row 3: six_damage is given twice"),
        ("table,ratings.armor\n1,2,3", "headings of ratings.armor must follow"),
        ("table,ratings.armor\nrow,up_to,modifier\n2,5,-1", "row 3: .* numbered '2'"),
        ("table,ratings.armor\nrow,up_to\n1,5,-1", "needs a heading"),
        ("table,ratings.armor\nrow,1,2,3\n1,5,,1", "the cell under 2 is empty"),
    ],
)
def test_a_mistake_is_named(write, text, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        plotroom.load(DUEL, rules=write(text, "a.csv"))


def test_a_sheet_without_its_first_line_is_not_passed_over(tmp_path):
    file, singles = tmp_path / "house.xlsx", Sheet([["rule", "value"], ["six_damage", 3]])
    file.write_bytes(workbook({"Mine": singles, "matchups.spinal": Sheet([["row", "value"]])}))
    with pytest.raises(plotroom.InputError, match=r"Put back `table, matchups\.spinal`"):
        plotroom.load(DUEL, rules=file)


def test_a_result_has_its_settings_and_its_names_stay_text(tmp_path):
    scenario = plotroom.load(DUEL, set={"Red.name": "'=1+1'", "six_damage": 1})
    found, file = plotroom.odds(scenario, runs=20, seed=2**63 - 1), tmp_path / "odds.xlsx"
    file.write_bytes(found.to_xlsx())
    sheets = read_workbook(file)
    assert ["seed", str(2**63 - 1)] in sheets["Settings"]
    assert [DUEL, "six_damage", "1"] in [row[:3] for row in sheets["Forces and rules"]]
    (row,) = (row for row in sheets["Figures"] if row[:2] == ["outcomes", "=1+1"])
    assert float(row[4]) == found.outcomes["=1+1"].share


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("suffix", ["ods", "xlsx"])
def test_a_workbook_survives_libreoffice(suffix, tmp_path):
    house = plotroom.load(DUEL, set=HOUSE)
    books = [house.rulebook, *map(plotroom.rules, ("highguard", "invasion", "doubleblind"))]
    files = [written(book, tmp_path / f"{book.game}.xlsx") for book in books]
    profile, out = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", tmp_path / "out"
    words = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", out, *files]
    subprocess.run(words, check=True, capture_output=True, timeout=300)
    for book in books:
        assert read_rule_sheets(out / f"{book.game}.{suffix}", book).data == {}
    assert plotroom.load(DUEL, rules=out / f"squadrons.{suffix}").house_rules == house.house_rules
