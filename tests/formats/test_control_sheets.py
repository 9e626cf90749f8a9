"""Control sheets, as players post them."""

import random

import pytest

import plotroom
from plotroom.formats.control_sheets import read_boxes, spell
from plotroom.formats.posted_sheets import read_post
from plotroom.kernel.schema import Mistake

POST = """\
Here is my fleet, with its marines. A Big One, I think.

Heron-class DD 4 XO 30 HS TL 3
[2] S1x2AAZ(BbS)x2(IaIa)RcDxM2 [2/1]
Trg:2 13 HTK S1x2 Rcx1

3rd Flak Regiment, Home Army
DD(PCFv-5)W(PCFv-5)
?j(CIC)(PCF-Ind2)x2(PCFv-8)

Bunker: Ax3 SCS
"""


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("DDDcM5", "D D Dc M5"),
        ("S1x2Rbx2", "S1 S1 Rb Rb"),
        ("DxDxx2", "Dx Dx Dx"),
        ("S\N{MULTIPLICATION SIGN}2 Mgs (Ica) A x 2", "S S Mgs Ica A A"),
        ("(II)(IaIa)x2(MS)", "I I Ia Ia Ia Ia MS"),
        ("(3) SAF+>I (4).", "S A F I"),
        ("(pcfa-HT7) (SEC 3)(PCF-pi)", "PCFa-7 SEC-3 PCF-PI"),
    ],
)
def test_the_notation(text, boxes):
    assert read_boxes(text) == boxes.split()


def test_what_is_written_reads_back():
    codes = [
        "S",
        "C",
        "Y",
        "SY",
        "SCS",
        "D",
        "Dx",
        "M2",
        "?j",
        "I",
        "Ica",
        "BbS",
        "PCFv-6",
        "SEC-Ind1",
    ]
    for rng in map(random.Random, range(300)):
        boxes = [code for code in rng.choices(codes, k=6) for _ in range(rng.choice([1, 1, 2, 11]))]
        assert read_boxes(spell(boxes)) == boxes


@pytest.mark.parametrize("quoting", ["{}", "> {}", "[b]{}[/b]", "  {}\t"])
def test_a_post_holds_titles_sheets_and_summaries(quoting):
    sheets = read_post("\n".join(quoting.format(line) for line in POST.splitlines())).sheets
    found = [(sheet.name, sheet.line, len(sheet.boxes)) for sheet in sheets]
    assert found == [("Heron", 4, 12), ("3rd Flak Regiment", 8, 10), ("Bunker", 11, 4)]


def test_a_speed_ends_a_sheet():
    sheets = read_post("SAII (2)\n(2) SSAIII (3) is the newer").sheets
    assert [len(sheet.boxes) for sheet in sheets] == [4, 6]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Mine\nDD(PCFv-6", "line 2: cannot read"),
        ("D(PCFv)", "is not a company"),
        ("[2] SAA$II [2]", r"cannot read '\$II'"),
        ("(PCF-6)x999999999", "at most 1,000 boxes"),
        ("(PCF-6)\n\n" * 201, "200 sheets"),
    ],
)
def test_a_faulty_sheet_is_refused(text, fault):
    with pytest.raises(Mistake, match=fault):
        read_post(text)


def test_import_makes_a_scenario_and_doubts_a_stated_total(write):
    found = plotroom.import_file(write(POST))
    assert (found.kind, found.game) == ("sheet", "invasion")
    assert found.items[2] == {"boxes": ["A", "A", "A", "SCS"]}
    assert [warning.partition("Heron: ")[2] for warning in found.warnings] == [
        "it says 13 HTK, but has 12 boxes.",
        "unknown to these rules, and good only for taking a hit: Dx.",
    ]
    blue, red = plotroom.check(write(found.toml)).sides
    assert (blue.units[0].name, red.units[1].summary) == ("Heron", "average fort, AAA(SCS)")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_multiplication_signs_are_read_in_any_encoding(encoding, tmp_path):
    text = "[2] S*4 A*4 Xa (Ica) Ra [1/1]\n11 HTK S*4 A*4 SRW*1 LRW*1"
    path = tmp_path / "sheet.txt"
    path.write_text(text.replace("*", "\N{MULTIPLICATION SIGN}"), encoding=encoding)
    assert len(plotroom.import_file(path).items[0]["boxes"]) == 11
