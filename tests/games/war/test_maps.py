"""Sector files as a war's map."""

import shutil
import tomllib

import pytest
from games.war.theatre import RICH, row, squadrons, war, world
from support import as_json, command

import plotroom
from plotroom.games import find_game
from plotroom.games.war.allegiance import distance

MAPS = find_game("war").folder / "maps"
HEADINGS = "Hex\tName\tUWP\tBases\tPBG\tAllegiance"
SIDES = (
    '[[side]]\nname = "Blue"\nallegiances = ["Bl"]\n[[side]]\nname = "Red"\nallegiances = ["Re"]\n'
)


def write(path, *lines, position=None):
    path.write_text("\n".join([HEADINGS, *lines]), encoding="utf-8")
    if position:
        xml = "<Sector><Name>{0}</Name><Y>{2}</Y><X>{1}</X></Sector>"
        path.with_suffix(".xml").write_text(xml.format(path.stem, *position), encoding="utf-8")
    return path


def scenario_in(folder, sectors):
    path = folder / "war.toml"
    path.write_text(f'game = "war"\nsectors = {sectors}\n{SIDES}', encoding="utf-8")
    return path


def test_sectors_are_joined_at_their_true_positions(tmp_path):
    write(tmp_path / "west.tab", world("3209", "A", "Bl"), position=(-4, -1))
    write(tmp_path / "east.tab", world("0208", "B", "Re"), position=(-3, -1))
    scenario = plotroom.load(scenario_in(tmp_path, '["west.tab", "east.xml"]'))
    battle, _ = scenario.set_up()
    assert (distance(battle, 0, 1), battle.systems[0].neighbours) == (2, (1,))
    assert plotroom.load(scenario.to_data()).outline == scenario.outline  # it needs no file


def test_a_sector_that_does_not_say_where_it_lies_must_be_placed(tmp_path):
    write(tmp_path / "a.tab", world("0140", "A", "Bl"), position=(0, 0))
    write(tmp_path / "b.tab", world("0101", "B", "Re"))
    with pytest.raises(plotroom.InputError, match=r"b\.tab does not say where it lies"):
        plotroom.load(scenario_in(tmp_path, '["a.tab", "b.tab"]'))
    with pytest.raises(plotroom.InputError, match="a is at this position too"):
        plotroom.load(scenario_in(tmp_path, '["a.tab", {file = "b.tab", x = 0, y = 0}]'))
    placed = plotroom.load(scenario_in(tmp_path, '["a.tab", {file = "b.tab", x = 0, y = 1}]'))
    assert distance(placed.set_up()[0], 0, 1) == 1


def test_a_damaged_line_is_reported_and_the_rest_loads(tmp_path):
    lines = world("0101", "A", "Bl"), "0102\tTorn\tA86", world("0103", "", "Re", "???????-?", "???")
    path = write(tmp_path / "map.tab", *lines)
    imported = as_json("import", path)
    assert imported["kind"] == "sector"
    assert imported["items"][1] == {
        "hex": "0103", "name": "", "uwp": "???????-?", "bases": "", "zone": "", "pbg": "???",
        "allegiance": "Re",
    }  # fmt: skip
    assert "line 3" in imported["warnings"][0]
    assert "map.tab: line 3" in plotroom.check(scenario_in(tmp_path, '"map.tab"')).warnings[0]


def test_new_takes_factions_capitals_and_fleets_from_the_map(tmp_path):
    for file in MAPS.glob("frontier.*"):
        shutil.copy(file, tmp_path)
    (tmp_path / "wars").mkdir()
    done = command("new", "war", "wars/mine.toml", "--sector", "frontier.tab", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    data = tomllib.loads((tmp_path / "wars/mine.toml").read_text(encoding="utf-8"))
    assert data["sectors"] == ["../frontier.tab"]
    assert [(side["name"], side["capital"]) for side in data["side"][:2]] == [
        ("Orravane Empire", "Hesane"),
        ("Khessari Ascendancy", "Zowath"),
    ]
    bundled = plotroom.check("war/frontier").sides[0]
    assert [unit["count"] for unit in data["side"][0]["unit"]] == [u.count for u in bundled.units]
    assert plotroom.run(plotroom.load(tmp_path / "wars/mine.toml", set={"rounds": 20})).outcome


@pytest.mark.parametrize(
    "lines",
    [
        [world("0101", "A", "Im", RICH), world("0501", "B", "Im", RICH)],
        [world("0101", "", "--", "???????-?", "???"), world("0501", "", "--", "???????-?", "???")],
        [world("0101", "Same", "Aa"), world("0501", "Same", "Bb")],
    ],
    ids=["one state", "unknown", "poor"],
)
def test_any_map_of_two_worlds_makes_a_war(tmp_path, lines):
    file = plotroom.new("war", tmp_path / "w.toml", sectors=[write(tmp_path / "m.tab", *lines)])
    assert all(sum(unit.count for unit in side.units) for side in plotroom.check(file).sides)


def test_an_empty_map_or_another_game_is_refused(tmp_path):
    empty = write(tmp_path / "empty.tab")
    assert plotroom.import_file(empty).items == []
    with pytest.raises(plotroom.InputError, match="no worlds"):
        plotroom.new("war", tmp_path / "w.toml", sectors=[empty])
    with pytest.raises(plotroom.InputError, match="not played on sector maps"):
        plotroom.new("joust", tmp_path / "w.toml", sectors=[empty])
    assert not (tmp_path / "w.toml").exists()


@pytest.mark.parametrize(
    ("blue", "problem"),
    [
        ({"allegiances": ["Bx"]}, "unknown allegiance 'Bx'"),
        ({"allegiances": ["Bl", "Re"]}, "Blue claims C too"),
        ({"allegiances": []}, "it has no worlds"),
        ({"capital": "C"}, "C is not one of its worlds"),
        ({"regions": ["Q"]}, "unknown sector or subsector 'Q'"),
        ({"ally_of": "Red"}, "all the sides are allies"),
        ({"unit": [squadrons(50_000)]}, "over the limit"),
    ],
)
def test_sides_that_do_not_fit_the_map(blue, problem):
    with pytest.raises(plotroom.InputError, match=problem):
        plotroom.load(war(row("Bl", "Bl", "Re"), blue, [squadrons(1)]))


def test_a_claim_by_name_beats_one_by_region_and_that_one_by_allegiance():
    lines = row("Bl", "Bl", "Bl", "Re", gap=6)  # C and D are in subsector E
    scenario = war(lines, {"worlds": ["0119"]}, {"allegiances": [], "regions": ["E"]})
    assert plotroom.load(scenario).set_up()[0].natives == (0, 0, 1, 0)


def test_odds_give_each_worlds_chances_and_draw_them(tmp_path):
    page = tmp_path / "odds.html"
    odds = as_json("odds", "war/even", "--runs", 50, "--seed", 1, "--html", page)
    chances = [place["chances"] for place in odds["places"]]
    assert len(chances) == 100
    assert all(c["changes_hands"]["count"] >= c["ends_in_other_hands"]["count"] for c in chances)
    likeliest = max(c["changes_hands"]["share"] for c in chances)
    assert 0.5 < likeliest <= 1
    assert f">{likeliest:.0%}</text>" in page.read_text(encoding="utf-8")


def test_a_last_world_of_which_little_is_known_is_kept(tmp_path):
    rows = ("0101\tAsh\tA788899-C\t\t100\tBl", "0102\tElm\tA788899-C\t\t100\tRe")
    write(tmp_path / "map.tab", *rows, "0103\tYew\tA788899-C\t\t\t")
    _, cast = plotroom.load(scenario_in(tmp_path, '["map.tab"]')).set_up()
    assert cast.places == ["Ash", "Elm", "Yew"]
