"""Ship profiles as they are posted. Every ship here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.ships.listing import MOST_PROFILES, read_listing
from plotroom.kernel.schema import Mistake

HERON = """\
CA-2207 Heron         CA-M1446H3-671205-650J8-0   MCr 21,400.5   32,000 tons
     batteries bearing            9   2 B4 1J                    Crew=310.
             batteries            A   2 C4 1L                      TL=14.
Passengers=0. Low=160. Cargo=120. Fuel=14,720. EP=1920. Agility=3. Marines=40.
"""
BATTERIES = {"sand": 10, "repulsor": 2, "laser": 12, "energy": 4, "meson": 1, "missile": 20}
SKIFF = "SB-3106651-900000-40003-0"

SHIPYARD = """\
Ship: Patient Margin
Class: Margin
Type: Monitor
Architect: A. Player
Tech Level: 13

USP
         BM-R1058G4-D90309-900N9-0 MCr 98,112.500 120 KTons
Bat Bear             Y   7 R  1W   Crew: 1,104
Bat                  Z   A X  1V   TL: 13

Cargo: 410.000 Frozen Watch Fuel: 9,600.000 EP: 9,600.000 Agility: 5 Marines: 120 Pulse Lasers
Substitutions: V = 60 W = 42 X = 36 Y = 35 Z = 50

With Drop Tanks
         BM-R1047G4-D90309-900N9-0
Bat                  Z   A X  1V
Bat Bear             Y   7 R  1W
"""


def one(text):
    (profile,) = read_listing(text).profiles
    return profile


def test_a_block():
    item = one(HERON).to_json()
    assert (item["size"], item["computer_model"], item["computer_fib"]) == (21, 8, True)
    assert (item["armor"], item["meson"], item["missile"]) == (6, 18, 8)
    assert item["batteries"] == BATTERIES
    assert item["batteries_bearing"] == BATTERIES | {"sand": 9, "laser": 11, "missile": 18}
    assert [item[key] for key in ("agility", "crew_count", "tons", "tl")] == [3, 310, 32_000, 14]
    assert (one(HERON).name, one(HERON).figures["fuel"]) == ("Heron", 14_720)


def lines(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "mangle",
    [
        lines(lambda line: " ".join(line.split())),
        lines(lambda line: "> " + line),
        lines(lambda line: " " + line + "\n"),
        lines(lambda line: f"| {line} |"),
        lines(lambda line: line.replace("    ", "\t")),
        lambda text: text.replace(" ", "\u00a0").replace("-", "\u2013"),
        lambda text: "<pre>" + text.replace(" ", "&nbsp;").replace("\n", "<br>") + "</pre>",
        lambda text: f"Here's mine:\n[code][b]{text}[/b][/code]\nBatteries are costly, I know.",
        lambda text: f"```\n{text}```\nNote: with tanks (CA-N1335H3) it has Agility=2.",
        lambda text: text.replace(
            "CA-M1446H3-671205-650J8-0", "**CA - M1446H3 - 671205 - 650J8 - 0**"
        ),
        lambda text: text.replace("=", ": ").replace("TL: 14", "TL E"),
        lambda text: text.replace("9   2 B4 1J", "9 2 11 4 1 18"),
        lambda text: text.replace("9   2 B4 1J", "90002-B401J"),
        lambda text: text.replace("Heron", "\x1b[32mHeron\x1b[0m").replace("=3", "=\x1b[1m3"),
        str.lower,
        str.upper,
    ],
)
def test_clutter_changes_nothing(mangle):
    assert one(mangle(HERON)).to_json() == one(HERON).to_json()


def test_a_count_under_the_squadrons_digit_falls_back_on_columns():
    assert one(HERON.replace("1L ", "1L 2")).batteries == BATTERIES


def test_shipyards_layout():
    first, second = read_listing(SHIPYARD + "\n" + SHIPYARD.replace("Margin", "Ledger")).profiles
    assert (first.name, second.name, first.count) == ("Margin", "Ledger", 1)
    assert first.batteries == {"sand": 50, "repulsor": 10, "laser": 36, "meson": 1, "missile": 60}
    assert first.bearing == {"sand": 35, "repulsor": 7, "laser": 25, "meson": 1, "missile": 42}
    assert [first.figures[key] for key in ("tons", "crew", "tl")] == [120_000, 1104, 13]
    assert first.has_frozen_watch
    assert first.has_pulse_lasers


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("Forty-two Skiff class:\n{}", "Skiff", 42),
        ("One hundred and five Grey Skiff-class boats;\n\n{}", "Grey Skiff", 105),
        ("Two thousand five hundred Skiff class\n{}", "Skiff", 2500),
        ("A dozen Skiff class\n{}", "Skiff", 12),
        ("1,500 Skiff class\n{}", "Skiff", 1500),
        ("== Six Skiffs ==\n{}", "Skiffs", 6),
        ("3 x Skiff {}", "Skiff", 3),
        ("- 3 x Skiff: {}", "Skiff", 3),
        ("Skiff class (8)\n{}", "Skiff", 8),
        ("Skiff {} x12", "Skiff", 12),
        ("Skiff x 7\n{}", "Skiff", 7),
        ("Skiff class system defense boat\n{}", "Skiff", 1),
        ("300 ton boat\n{}", "SB", 1),
        ("300 Ton Skiff class\n{}", "Skiff", 1),
        ("1. Skiff {}", "Skiff", 1),
        ("Two years ago I drew up this one:\n{}", "SB", 1),
    ],
)
def test_names_and_counts(text, name, count):
    profile = one(text.format(SKIFF))
    assert (profile.name, profile.count) == (name, count)


def test_a_ship_takes_nothing_from_its_neighbors():
    bare, heron, last = read_listing(f"{SKIFF}\nThree Heron class:\n{HERON}{SKIFF}").profiles
    assert (bare.figures, bare.batteries, last.figures) == ({}, None, {})
    assert [profile.count for profile in (bare, heron, last)] == [1, 3, 1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("671205", "67120", "line 1: .* a digit too many or too few"),
        ("671205", "6712O5", "the letter O"),
        ("M1446H3", "M1446M3", "has computer M"),
        ("A   2 C4 1L", "A 2 C4 1", "6 weapons .* do not match"),
        ("9   2", "B   2", "more sand batteries bearing"),
        ("14,720", "14,72,0", "is unclear"),
    ],
)
def test_what_is_ambiguous_is_named(old, new, cause):
    with pytest.raises(Mistake, match=cause):
        read_listing(HERON.replace(old, new))


@pytest.mark.parametrize("tons", ["32.000 tons", "32 000 tons", "32.000 KTons", "32000 dtons"])
def test_the_size_code_settles_how_tonnage_is_written(tons):
    assert one(HERON.replace("32,000 tons", tons)).figures["tons"] == 32_000


def test_misprints_are_doubted():
    profile = one("SB-310ZZ01-900000-40003-0  900 tons\nEP=63")
    assert profile.corrected_drives == {"maneuver": 6, "power_plant": 7}
    assert len(list(profile.doubts())) == 3


@pytest.mark.parametrize("text", ["", "Regina A788899-C", "fighter-attack-plans-a", "a-" * 10**5])
def test_text_with_no_ship(text):
    assert read_listing(text).profiles == []


def test_too_many_profiles_are_refused():
    with pytest.raises(Mistake, match="over the limit"):
        read_listing(f"{SKIFF}\n" * (MOST_PROFILES + 1))


@given(st.lists(st.integers(0, 9), min_size=19, max_size=19), st.randoms())
def test_any_string_with_any_spacing_of_its_batteries_reads_back(digits, rng):
    text = "XX-{}{}{}{}{}{}{}-{}{}{}{}{}{}-{}{}{}{}{}-{}".format(*digits)
    counts = {weapon: rng.randint(1, 33) for weapon in usp.decode(text).weapons}
    line = "".join(" " * rng.randint(0, 3) + DIGITS[count] for count in counts.values())
    profile = one(f"{text}\nBatteries {line}")
    assert list(profile.usp.factors.values()) == digits
    assert profile.batteries == counts


@given(st.integers(0, len(SHIPYARD)), st.integers(0, 9), st.text(max_size=6))
def test_a_damaged_listing_is_read_or_refused(place, cut, insert):
    try:
        profiles = read_listing(SHIPYARD[:place] + insert + SHIPYARD[place + cut :]).profiles
    except Mistake as mistake:
        lines = [int(str(mistake).removeprefix("line ").partition(":")[0])]
    else:
        lines = [profile.line for profile in profiles]
    assert all(4 <= line <= 22 for line in lines)
