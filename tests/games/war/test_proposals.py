"""The war that a map is made into. Every world here is invented."""

import tomllib

import pytest

import plotroom

RICH, MIDDLING, POOR, BARREN = "A788A99-C", "A788999-C", "C564655-9", "X100000-0"


@pytest.fixture
def war(write):
    """Each world is an allegiance and a UWP."""

    def war(*worlds, xml="", comments=""):
        rows = (
            f"{1 + n % 30:02}{1 + n // 30:02}\tWorld {n}\t{uwp}\t503\t{code}"
            for n, (code, uwp) in enumerate(worlds)
        )
        path = write(comments + "\n".join(["Hex\tName\tUWP\tPBG\tAllegiance", *rows]), "Reach.tab")
        write(f"<Sector>{xml}</Sector>", "Reach.xml")
        war.imported = plotroom.import_file(path, folder=path.parent)
        war.data = tomllib.loads(war.imported.toml)
        assert plotroom.check(plotroom.load(war.data, folder=path.parent)).sides
        assert not any("doctrine" in side for side in war.data["side"])
        return {side["name"]: side.get("ally_of") for side in war.data["side"]}

    return war


def test_a_famous_feud_has_its_own_camps_and_clients_go_with_their_patrons(war):
    powers = [("ImDd", RICH), ("ImDv", RICH), ("ZhIN", RICH), ("CsIm", POOR), ("CsZh", POOR)]
    assert war(*powers, ("DaCf", MIDDLING), ("SwCf", MIDDLING), ("Ka", POOR)) == {
        "Third Imperium": None,
        "Zhodani Consulate": None,
        "Darrian Confederation": "Third Imperium",
        "Sword Worlds Confederation": "Zhodani Consulate",
    }
    assert war.data["side"][0]["allegiances"] == ["ImDd", "ImDv", "CsIm"]
    assert war.data["description"].endswith("Neutral: Ka.")


@pytest.mark.parametrize(("patron", "enemy"), [("Kk", "Vo"), ("Ts", "Kc")])
def test_an_old_client_code_is_one_only_beside_its_patron(war, patron, enemy):
    sides = war(*[(patron, RICH)] * 2, ("Kc", RICH), ("Vo", POOR))
    assert list(sides)[1] == enemy
    assert f"{enemy}: change each side's `name`" in war.imported.summary


def test_a_feud_holds_when_the_hinterland_is_added(write):
    def sector(name, codes):
        rows = (f"{1 + n % 30:02}{1 + n // 30:02}\t{u}\t503\t{c}" for n, (c, u) in enumerate(codes))
        return write("\n".join(["Hex\tUWP\tPBG\tAllegiance", *rows]), f"{name}.tab")

    home = [("ImDd", MIDDLING)] * 30
    border = sector("Border", [*home, ("ZhIN", POOR), ("Ka", MIDDLING)])
    imported = plotroom.import_file(border, sector("Home", home))
    assert "Third Imperium against Zhodani Consulate." in imported.summary


def test_other_states_even_out_two_camps(war):
    worlds = [("Ka", RICH)] * 3 + [("Vo", RICH)] * 2 + [("Ts", RICH), ("Mi", POOR)]
    assert war(*worlds) == {"Ka": None, "Vo": None, "Ts": "Vo"}


def test_a_state_fights_strangers_before_its_own_provinces(war):
    comments = '# Alleg: Ka: "Karst"\n# Alleg: Kp: "Karst, Rim"\n'
    sides = war(*[("Ka", RICH)] * 2, ("Kp", RICH), ("Vo", MIDDLING), comments=comments)
    assert sides == {"Karst": None, "Vo": None, "Karst (Rim)": "Karst"}


def test_a_lone_state_fights_the_corsairs_on_its_border(war):
    assert list(war(("ImDv", RICH), ("NaVa", MIDDLING))) == ["Third Imperium", "Vargr Corsairs"]


def test_a_map_may_give_an_official_code_to_a_state_of_its_own(war):
    comments = '# Alleg: Im  : "Imrani League"\n# Alleg: Zh: "Zhar, Old Guard"\n'
    assert list(war(("Im", RICH), ("Zh", MIDDLING), comments=comments)) == ["Imrani League", "Zhar"]
    assert "off_map_income" not in war.data["side"][1]


def test_states_are_named_by_their_borders_and_told_apart_by_their_second_parts(war):
    xml = (
        '<Borders><Border Allegiance="Ka" Label="Karst  Union">0101</Border></Borders><Allegiances>'
        '<Allegiance Code="V1">Vole, North</Allegiance>'
        '<Allegiance Code="V2">Vole, South</Allegiance>'
        '<Allegiance Code="Kc">Karst client state</Allegiance></Allegiances>'
    )
    sides = war(("Ka", RICH), ("V1", RICH), ("V2", RICH), ("Kc", POOR), xml=xml)
    assert list(sides) == ["Karst Union", "Vole (North)", "Vole (South)"]
    assert war.data["side"][0]["allegiances"] == ["Ka", "Kc"]


@pytest.mark.parametrize(
    "worlds",
    [
        [("Ka", POOR), ("Na", POOR)],
        [("Na", BARREN), ("--", POOR), ("", POOR)],
        [("Ka", RICH), ("Vo", BARREN)],
        [("Ka", "A788F99-F"), ("Vo", "A788F99-F")] * 40,
    ],
    ids=["a state of one world", "no state", "an empty state", "teeming"],
)
def test_any_two_worlds_make_a_war_in_which_both_sides_have_a_navy(war, worlds):
    assert len(war(*worlds)) == 2
    counts = [sum(unit["count"] for unit in side["unit"]) for side in war.data["side"]]
    assert all(0 < count <= 10_000 for count in counts)


def test_poor_states_keep_their_proportions(war):
    war(("Ka", "A788899-C"), ("Ka", "A788899-C"), ("Vo", "A788899-C"))
    assert not any("off_map_income" in side for side in war.data["side"])
    assert "scaled up 10 times" in war.imported.summary


def test_several_maps_and_their_xml_make_one_war(write):
    files = []
    for x, code in enumerate(("Ka", "Vo")):
        rows = f"Hex\tName\tUWP\tPBG\tAllegiance\n0101\t{code}ra\t{RICH}\t503\t{code}"
        files += [
            write(f"<Sector><X>{x}</X><Y>2</Y></Sector>", f"{code}.xml"),
            write(rows, f"{code}.tab"),
        ]
    imported = plotroom.import_file(*files, folder=files[0].parent)
    assert (len(imported.items), imported.warnings) == (2, [])
    assert tomllib.loads(imported.toml)["sectors"] == ["Ka.tab", "Vo.tab"]
    files[1].unlink()
    with pytest.raises(plotroom.InputError, match="Give the two together"):
        plotroom.import_file(files[0])
