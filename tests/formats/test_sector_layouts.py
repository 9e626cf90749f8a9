"""Sectors as other generators and people set them out. Every world here is invented."""

import pytest

from plotroom.formats.sectors import read_sector
from plotroom.kernel.schema import Mistake

WORLDS = [
    ("Alder", "0102", "A788899-C", "NS", "Ri Cp", "", "703", "Ka"),
    ("Birch Reach", "0304", "B553742-A", "", "Po", "A", "514", "Ka"),
    ("Cedar", "0506", "C564655-9", "S", "Ag Ni Ri", "R", "220", "Vo"),
    ("Dogwood", "0708", "A875986-D", "N", "Hi In", "", "801", "Vo"),
]
FIELDS = ("name", "hex", "uwp", "bases", "remarks", "zone", "pbg", "allegiance")
USUAL = "{name:<14}{hex} {uwp} {bases:<2} {remarks:<15} {zone:1} {pbg} {allegiance}"


def listing(layout, worlds=WORLDS):
    return "\n".join(layout.format(**dict(zip(FIELDS, w, strict=True))) for w in worlds)


def fields(sector, wanted=FIELDS):
    return [tuple(getattr(world, field) for field in wanted) for world in sector.worlds]


@pytest.mark.parametrize(
    "layout",
    [
        USUAL,
        "{name:<20} {hex}  {uwp}      {bases:<3}   {remarks:<20} {zone:1}   {pbg}  {allegiance}",
        "{hex} {name:<14} {uwp} {remarks:<14} {pbg} {bases:<2} {allegiance} {zone}",
        "{hex}  {name:<14}{uwp} {bases:<2} {remarks:<15} {zone:1} {pbg} {allegiance} G2 V",
        "{name:<14}{hex} {uwp} {bases:<2} {remarks:<15} {pbg} {allegiance} {zone}",
        "{name:<14}{hex} {uwp} {bases:<2} {remarks:<15} {zone:1}{pbg}{allegiance} M0 V",
        "{name:<14}{uwp} {hex} {bases:<2} {remarks:<15} {zone:1} {pbg} {allegiance}",
        "{name}\t{hex}\t{uwp}\t{bases}\t{remarks}\t{zone}\t{pbg}\t{allegiance}",
        "{name},{hex},{uwp},{bases},{remarks},{zone},{pbg},{allegiance}",
        "| {name} | {hex} | {uwp} | {bases} | {remarks} | {zone} | {pbg} | {allegiance} |",
        "> " + USUAL,
        "{name} {hex} {uwp} {bases} {remarks} {zone} {pbg} {allegiance}",
    ],
)
def test_the_order_and_widths_of_columns_do_not_matter(layout):
    sector = read_sector(listing(layout))
    assert (fields(sector), sector.warnings) == (WORLDS, ())


def test_a_forum_post_is_read_without_its_markup():
    text = f"My subsector:\n[code]{listing(USUAL)}[/code]\nEnjoy!".replace("  ", "\xa0 ")
    assert fields(read_sector(text)) == WORLDS


@pytest.mark.parametrize("uwp", ["A788899\u2013C", "A788899-12", "a788899-c", "A788899 - C"])
def test_a_uwp_as_people_type_it(uwp):
    assert fields(read_sector(listing(USUAL).replace("A788899-C", uwp))) == WORLDS


def test_a_listing_older_than_pbg_keeps_its_zones_and_allegiances():
    sector = read_sector(listing(USUAL.replace("{pbg} ", "")))
    assert fields(sector, ("zone", "allegiance")) == [(w[5], w[7]) for w in WORLDS]
    assert sector.worlds[0].population == 10**8
    [warning] = sector.warnings
    assert "PBG" in warning


@pytest.mark.parametrize(
    ("written", "name"),
    [("Alder.", "Alder"), ("Alder+", "Alder"), (".", ""), ("0102", ""), ("Alder......", "Alder")],
)
def test_marks_are_no_part_of_a_name(written, name):
    sector = read_sector(listing(USUAL, [(written, *WORLDS[0][1:]), *WORLDS[1:]]))
    assert sector.worlds[0].name == name


@pytest.mark.parametrize("remarks", ["Ri, Cp,", "Ri,Cp", "Ri; Cp", "Ri/Cp"])
def test_remarks_may_have_punctuation(remarks):
    text = listing(USUAL).replace("Ri Cp  ", remarks.ljust(7))
    assert read_sector(text).worlds[0].codes == ("Ri", "Cp")


@pytest.mark.parametrize(("allegiance", "bases"), [("Na", "SC"), ("Va", "K")])
def test_base_g_is_pirates_only_where_no_state_has_it(allegiance, bases):
    worlds = [*WORLDS[1:], ("Elm", "0810", "C564655-9", "G", "Ag", "", "220", allegiance)]
    sector = read_sector(listing(USUAL, worlds))
    assert (sector.worlds[-1].base_codes, bool(sector.warnings)) == (bases, allegiance == "Na")


def test_hexes_that_are_numbered_by_subsector_are_moved():
    text = f"# Subsector A\n{listing(USUAL)}\n# Subsector F\n{listing(USUAL)}"
    sector = read_sector(text)
    assert [world.hex for world in sector.worlds][3:5] == ["0708", "0912"]
    assert "numbered by subsector" in sector.warnings[0]


def test_a_spreadsheet_may_give_each_digit_a_column_and_bases_in_words():
    sector = read_sector(
        "World;Location;Starport;Size;Atm;Hyd;Pop;Gov;Law;TL;Bases;Gas Giant;Zone;Ruler\n"
        "Alder;102;A;7;8;8;8;9;9;12;Naval, Scout;yes;Amber;Duke Ferro\n"
    )
    [world] = sector.worlds
    assert fields(sector, ("hex", "uwp", "bases", "zone")) == [("0102", "A788899-C", "NS", "A")]
    assert world.gas_giants == 1
    assert "line 1: the column 'Ruler' is not used." in sector.warnings


@pytest.mark.parametrize(("header", "missing"), [("Hex\tName", "UWP"), ("UWP\tName", "Hex")])
def test_a_missing_column_is_named(header, missing):
    with pytest.raises(Mistake, match=f"no column headed {missing}"):
        read_sector(f"{header}\tBases\tPBG\tAllegiance\n0102\tAlder\tN\t703\tKa")


@pytest.mark.parametrize("damage", ["B55374-A", "B5537422-A", "B553742", "553742-A"])
def test_a_line_that_looks_like_a_world_is_never_dropped_in_silence(damage):
    sector = read_sector(listing(USUAL).replace("B553742-A", damage))
    assert len(sector.worlds) == 3
    assert sector.warnings[0].startswith("line 2: ")


def test_a_spreadsheets_cell_may_have_line_breaks():
    text = "Hex,Name,UWP,Story,PBG\n"
    text += '0102,Alder,A788899-C,"Old,\nand ""proud""\ntoo",703\n0304,,B553742-A,,514'
    assert fields(read_sector(text), ("pbg", "line")) == [("703", 2), ("514", 5)]


def test_a_code_that_may_be_a_slip_is_pointed_out():
    sector = read_sector(listing(USUAL).replace("801 Vo", "801 KA"))
    assert sector.warnings == ("line 4: 'KA' is taken as another state than 'Ka'.",)


@pytest.mark.parametrize("bases", ["N S", "N,S", "N/S", "ns"])
@pytest.mark.parametrize("zone", ["Red", "r"])
def test_bases_and_zones_as_they_are_typed(bases, zone):
    text = f"0101 Alder A788999-C {bases} Hi {zone} 703 Ka\n0203 Birch B553742-A Po 514 Ka"
    alder, _ = read_sector(text).worlds
    assert (alder.base_codes, alder.zone, alder.remarks) == ("NS", "R", "Hi")


def test_a_column_for_each_kind_of_base():
    text = "Hex,UWP,Naval Base,Scout Base\n0101,A788999-C,Y,no\n0102,A788999-C,x,TRUE"
    assert [world.bases for world in read_sector(text).worlds] == ["N", "NS"]


def test_a_world_that_begins_like_a_comment_is_not_lost_in_silence():
    text = "#9 Dream 0305 B553742-A Po 514 Ka\n$hop 0306 B553742-A Po 514 Ka"
    sector = read_sector(text)
    assert [world.name for world in sector.worlds] == ["$hop"]
    assert sector.warnings == ("line 1: this world begins with #, and is left out.",)


@pytest.mark.parametrize("pbg", ["6.03E+02", "\uff16\uff10\uff13"])
def test_a_pbg_that_a_spreadsheet_has_formatted(pbg):
    [world] = read_sector(f"Hex\tUWP\tPBG\n0101\tA788999-C\t{pbg}").worlds
    assert world.pbg == "603"
