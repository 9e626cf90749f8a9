"""Ships and control sheets amid the words that players put round them. All are invented."""

import tomllib

import pytest

import plotroom
from plotroom.formats.lines import as_warnings
from plotroom.formats.posted_sheets import read_post
from plotroom.formats.ships import read_listing

TERN = "CL-K1446F3-641100-50J04-0"
AUK = "DE-A1456F2-400000-40003-0"
SECTOR = (
    "Hex\tName\tUWP\tPBG\tAllegiance\n0102\tAlder\tA788999-C\t703\tKa\n"
    "0304\tBirch\tB553942-C\t514\tVo\n"
)


def ships(text):
    listing = read_listing(text)
    return [(each.name, each.count) for each in listing.profiles], as_warnings(listing.notes)


@pytest.mark.parametrize(
    ("heading", "count"),
    [
        ("Tern class, 4 ships", 4),
        ("Tern class (4 built)", 4),
        ("Four ships of the Tern class:", 4),
        ("A dozen Tern class cruisers", 12),
        ("Tern class x 4", 4),
        ("Tern class - 4 hulls", 4),
        ("4 \u00d7 Tern", 4),
        ("1. Tern class", 1),
        ("Tern class, 14,000 tons", 1),
        ("Tern class TL 14", 1),
        ("Tern class (x1105)", 1105),
        ("[b]Tern class[/b] (4)", 4),
    ],
)
def test_a_count(heading, count):
    assert ships(f"{heading}\n{TERN}") == ([("Tern", count)], [])


@pytest.mark.parametrize(
    "heading", ["Tern class (1105)", "1107 Tern class", "Tern class, 1116", "Tern class (993)"]
)
def test_a_year_is_not_a_count(heading):
    found, [warning] = ships(f"{heading}\n{TERN}")
    assert found == [("Tern", 1)]
    assert warning.startswith("line 1: ")


@pytest.mark.parametrize(
    "title", ["Three Fine Cruisers", "Two New Designs for 1105", "5th Fleet", "20 Years of Ships"]
)
def test_a_title_neither_names_nor_counts(title):
    assert ships(f"{title}\nTern {TERN}\nAuk {AUK}")[0] == [("Tern", 1), ("Auk", 1)]


@pytest.mark.parametrize("place", range(4, len(TERN)))
def test_a_string_may_wrap_anywhere(place):
    found, _ = ships(f"> Tern {TERN[:place]}\n> {TERN[place:]}\n> Auk {AUK}")
    assert found == [("Tern", 1), ("Auk", 1)]


@pytest.mark.parametrize(
    ("line", "figures", "unused"),
    [
        ("Emergency Agility=4. Agility=2.", {"agility": 2}, "Emergency Agility=4"),
        ("Agility=2. Agility (with tanks)=1.", {"agility": 2}, "with tanks"),
        ("Emergency Low Berths: 12 Low Berths: 80", {"low": 80}, "Emergency Low Berths: 12"),
        ("Reserve Fuel=300. Fuel=6,440.", {"fuel": 6440}, "Reserve Fuel=300"),
        ("Drop Tanks=5,600. Fuel=840.", {"fuel": 840}, "Drop tanks are not played"),
        ("Flight Crew=20. Crew=140.", {"crew": 140}, "Flight Crew=20"),
        ("Fuel=6.440,5. EP=840,25.", {"fuel": 6440.5, "energy_points": 840.25}, ""),
        ("Tech Level: E. 14 000 tons. Crew 140", {"tl": 14, "tons": 14000, "crew": 140}, ""),
    ],
)
def test_a_label_is_read_whole(line, figures, unused):
    listing = read_listing(f"Tern {TERN}\n{line}")
    assert listing.profiles[0].figures == figures
    assert [unused in note.text for note in listing.notes] == [True] * bool(unused)


@pytest.mark.parametrize(
    "card",
    [
        "{{{{InfoboxShip\n|name = Tern\n|size = 14,000\n|tl = 14\n|usp = {}\n|crew = 140\n}}}}",
        "Class: Tern\nType: Cruiser\nArchitect: Me\nTech Level: 14\nRefit Tech Level: 15\n"
        "Tonnage: 14,000\n\nUSP\n{}\nCrew: 140",
    ],
)
def test_a_card_gives_its_figures_above_the_string(card):
    [profile] = read_listing(card.format(TERN)).profiles
    assert (profile.name, profile.figures) == ("Tern", {"tons": 14000, "tl": 14, "crew": 140})


@pytest.mark.parametrize(
    ("text", "sheets"),
    [
        ("SHRIKE\nSSAAHQIIIL", [("SHRIKE", 10)]),
        (
            "HOME GUARD\nDD(PCF-5)W\nSECOND LEGION\n(PCF-5)x2",
            [("HOME GUARD", 4), ("SECOND LEGION", 2)],
        ),
        ("Flak\nDD(PCFv-5)W on the ridge", [("Flak", 4)]),
        ("Scout\nSSAAHQIIIL - needs a refit", [("Scout", 10)]),
        ("Scout\nSSAAHQIIIL (damaged)", [("Scout", 10)]),
        ("Scout: SSAAHQIIIL\nTug: SAHQII", [("Scout", 10), ("Tug", 6)]),
        ("DD ALPHA\n[2] SSAAHQIIIL [3]", [("DD ALPHA", 10)]),
        ("I SAID A SHIP IS A SHIP", []),
    ],
)
def test_titles_and_remarks_are_not_boxes(text, sheets):
    assert [(sheet.name, len(sheet.boxes)) for sheet in read_post(text).sheets] == sheets


@pytest.mark.parametrize(
    ("text", "kind", "game"),
    [
        (f"# Publisher: QLI\n# SSAAHQIIIL\n{SECTOR}", "sector", "war"),
        (f"# The flagship is {TERN}\n{SECTOR}", "sector", "war"),
        (f"HQ DD SQUADRON\nTern {TERN}\nCrew=140. Agility=3.", "ships", "highguard"),
        (f"name,count,usp,cost,builder,era\nTern,4,{TERN},9,Ling,M0", "library", "highguard"),
        (f"Tern, {TERN}\nAuk, {AUK}", "ships", "highguard"),
        ("name,sheet\nFlak,DD(PCFv-5)W\nScout,SSAAHQIIIL", "library", "invasion"),
        ("Name\tJump\tAttack\tDefence\nWasp\t2\t6\t4", "library", "squadrons"),
    ],
)
def test_a_file_goes_to_the_reader_that_explains_most(write, text, kind, game):
    imported = plotroom.import_file(write(text, "theirs.txt"))
    assert (imported.kind, imported.game) == (kind, game)


def test_what_another_reader_would_take_is_named(write):
    text = f"Tern {TERN}\nCrew=140. Agility=3.\n\nMarines\n(PCF-6)x4"
    warnings = plotroom.import_file(write(text, "theirs.txt")).warnings
    assert any("line 5: this is not used. It may be data for invasion" in w for w in warnings)


def test_each_ship_is_shown_beside_its_line(write):
    path = write(f"Hello\n\n4 x Tern   {TERN}\x07\nAgility=3.", "theirs.txt")
    [tern] = plotroom.import_file(path).understood
    assert (tern.line, tern.source, tern.name) == (3, f"4 x Tern  {TERN}", "Tern")
    assert tern.meaning == f"4 ships, {TERN}, agility 3"


def test_more_text_than_any_post_has_is_refused(write):
    with pytest.raises(plotroom.InputError, match="over the limit of 20,000 lines"):
        plotroom.import_file(write("So it goes.\n" * 20_001, "novel.txt"))


def figures(text):
    return [(each.name, each.figures) for each in read_listing(text).profiles]


@pytest.mark.parametrize(
    "post",
    [
        f"Tern class (2 in commission)\n{TERN}",
        f"Tern class, laid down 1098, 2 completed\n{TERN}",
        f"Tern {TERN} 14,000 tons, qty 2",
        f"[list][*]2 x Tern {TERN}[/list]",
    ],
)
def test_other_ways_to_count(post):
    assert ships(post) == ([("Tern", 2)], [])


@pytest.mark.parametrize(
    ("post", "warning"),
    [
        (f"[tr][td]Tern[/td][td]{TERN}[/td][td]4[/td][/tr]", "4 is not taken as its count"),
        (f"Tern class (4 planned)\n{TERN}", "4 is not taken as its count"),
        (f"Tern {TERN}\nAgility: three", "'Agility: three' is not used"),
        (f"Tern {TERN}\nFuel: 840 + 5600 in drop tanks", "drop tanks are not played"),
        (f"Tern {TERN}\nThe enemy had 12 Auks, with agility 2.", "taken from a sentence"),
        (f"Tern {TERN}\n\nde-a1456f2-400000", "looks like part of a profile"),
    ],
)
def test_what_is_passed_over_or_doubtful_is_named(post, warning):
    found, [said] = ships(post)
    assert found == [("Tern", 1)]
    assert warning in said


@pytest.mark.parametrize("string", ["DE-A1456F2-\n400000-\n40003-0", "DE-A1456F2/400000/40003/0"])
def test_a_string_in_pieces(string):
    assert read_listing(f"{TERN}\n\nAuk class\n{string}").profiles[1].usp.text == AUK


@pytest.mark.parametrize("form", ["{0} class\n{2}\n{1}", "{2}\n{0} {1}", "{0}\n{1}\n{2}"])
def test_figures_go_with_the_ship_of_their_paragraph(form):
    tern, auk = form.format("Tern", TERN, "14 kt, TL 14"), form.format("Auk", AUK, "Fuel=1.2k")
    assert figures(f"{tern}\n\n{auk}") == [
        ("Tern", {"tons": 14_000, "tl": 14}),
        ("Auk", {"fuel": 1_200}),
    ]


@pytest.mark.parametrize("name", ["Tern", "CL"])
def test_a_ship_named_by_a_bare_line_also_answers_to_its_type(write, name):
    folder = write(f"Tern\n{TERN}", "tern.txt").parent
    side = {"ships": "tern.txt", "unit": [{"name": name, "count": 3}]}
    data = {"game": "highguard", "side": [side | {"name": "Blue"}, side | {"name": "Red"}]}
    [unit] = plotroom.load(data, folder=folder).outline.side[0].unit
    assert (unit.name, unit.count) == (name, 3)


@pytest.mark.parametrize(
    "post",
    [
        "Lancer x4\nSSAAHQIIIL",
        "4 x Lancer: S*2A*2HQIIIL",
        "Lancer class (4 ships)\n[2] SSAAHQIIIL [3]",
        "Lancer: SSAAHQIIIL - 4 of these",
    ],
)
def test_a_sheet_is_counted(write, post):
    [unit, _] = tomllib.loads(plotroom.import_file(write(post)).toml)["side"][0]["unit"]
    assert unit == {"name": "Lancer", "count": 4, "kind": "ship", "sheet": "SSAAHQIIIL"}


def test_a_sheet_in_small_letters_is_named():
    assert [note.line for note in read_post("ssaahqiiil\n\nSSAAHQIIIL").notes] == [1]


@pytest.mark.parametrize("words", ["14,000 tons 4 ships", "TL 14. Tons 14,000"])
def test_tons_beside_another_number(words):
    assert read_listing(f"Tern {TERN}\n{words}").profiles[0].figures["tons"] == 14_000


def test_a_character_that_was_pasted_from_a_post(write):
    post = 'Here he is:\n```json\n{"version": 1, "DX": 13, "profile": {"name": "Kit"}}\n```'
    [pilot] = plotroom.import_file(write(post)).items
    assert (pilot["name"], pilot["attributes"]["dx"]) == ("Kit", 13)


def test_an_empty_file_is_called_so(write):
    with pytest.raises(plotroom.InputError, match="is empty"):
        plotroom.import_file(write("\n"))
