"""Units and worlds from .xlsx and .ods."""

import tomllib

import pytest
from formats.workbooks import ods, xlsx

import plotroom
from plotroom.formats.workbooks import LARGEST_UNPACKED
from plotroom.games import find_game
from plotroom.scenarios.importing import import_units

HEADINGS = ["Name", "Attack", "Defense"]
NAVY = [["My navy"], [], HEADINGS, ["\u00c9clair", 4, 10], ["Sketch", "tbd", 1], [7, 6.0, 4]]
UNITS = [
    {"name": "\u00c9clair", "attack": 4, "defense": 10},
    {"name": "7", "attack": 6, "defense": 4},
]

either = pytest.mark.parametrize("make", [xlsx, ods])


@either
def test_a_workbook_is_known_by_its_content_and_read_like_csv(make, tmp_path):
    imported = plotroom.import_file(make(tmp_path / "navy", Navy=NAVY))
    assert (imported.game, imported.items) == ("squadrons", UNITS)
    assert [each.line for each in imported.understood] == [4, 6]
    [warning] = imported.warnings
    assert "line 5: attack: expected a whole number" in warning
    assert plotroom.check(tomllib.loads(imported.toml)).sides


@either
def test_every_sheet_of_a_library_is_used_or_named(make, tmp_path):
    path = make(
        tmp_path / "navy", Ours=NAVY, Notes=[["Buy dice"]], Theirs=[HEADINGS, ["Wasp", 1, 2]]
    )
    found = import_units(path, find_game("squadrons"))
    assert [unit["name"] for unit in found.units] == ["\u00c9clair", "7", "Wasp"]
    assert "sheet 'Notes'" in found.warnings[-1]
    sides = [{"name": name, "unit": [{"from": name}]} for name in ("Wasp", "\u00c9clair")]
    data = {"game": "squadrons", "library": "navy", "side": sides}
    assert "sheet 'Ours': line 5" in plotroom.load(data, folder=tmp_path).warnings[0]
    assert [item["name"] for item in plotroom.import_file(path).items] == [
        "\u00c9clair",
        "7",
        "Wasp",
    ]


@either
def test_a_sector_gets_back_its_leading_zeros(make, tmp_path):
    rows = [
        ["Hex", "Name", "UWP", "PBG"],
        [102, "Alder", "A788999-C", 3],
        [304, "Birch", "B553942-C", 514],
    ]
    items = plotroom.import_file(make(tmp_path / "reach", Reach=rows)).items
    assert [(item["hex"], item["pbg"]) for item in items] == [("0102", "003"), ("0304", "514")]


def repeated(rows, columns, cell='office:value-type="float" office:value="1">'):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" {cell}</table:table-cell></table:table-row>'
    )


def test_empty_cells_may_be_repeated_to_the_edge_of_the_sheet(tmp_path):
    path = ods(tmp_path / "navy", Navy=NAVY, Spare=repeated(1_048_576, 16_384, ">"))
    assert plotroom.import_file(path).items == UNITS


@pytest.mark.parametrize(
    ("make", "parts"),
    [
        (xlsx, {"S": '<row><c><v>1</v></c></row><row><c r="XFD6000"><v>1</v></c></row>'}),
        (
            xlsx,
            {"S": "<row>" + '<c t="s"><v>0</v></c>' * 200 + "</row>", "strings": ["a" * 30_000]},
        ),
        (xlsx, {"S": " " * LARGEST_UNPACKED}),
        (ods, {"S": repeated(5_000, 16_000)}),
        (ods, {"S": repeated(1, 1, '><text:p><text:s text:c="999999999"/></text:p>')}),
    ],
    ids=["far cell", "shared string", "packed", "repeats", "spaces"],
)
def test_a_small_file_that_stands_for_a_huge_one_is_refused(make, parts, tmp_path):
    with pytest.raises(plotroom.InputError, match="over the limit"):
        plotroom.import_file(make(tmp_path / "navy", **parts))


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:300], lambda data: b"\xd0\xcf\x11\xe0" + data[:99]]
)
def test_a_damaged_or_old_workbook_is_explained(spoil, tmp_path):
    path = xlsx(tmp_path / "navy.xls", Navy=NAVY)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(plotroom.InputError, match=r"Save it as \.xlsx"):
        plotroom.import_file(path)
