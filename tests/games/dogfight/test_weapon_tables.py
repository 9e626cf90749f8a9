"""Weapons and pilots as GURPS players have them."""

import json

import pytest

import plotroom
from plotroom.games.dogfight.ratings import armor_against, read_damage
from plotroom.games.dogfight.setup.schema import Unit


def unit_with(**printed):
    weapon = {"name": "Gun", "damage": "6d pi"} | printed
    return Unit(name="Kite", move=600, handling=3, sm=5, hp=100, weapon=[weapon])


@pytest.mark.parametrize(
    ("printed", "figures", "note"),
    [
        ({"damage": "6d\u00d75(5) burn, sur\u2020"}, {"damage": "6dx5(5) burn"}, "surge"),
        ({"damage": "6d*2 tox rad"}, {"damage": "6dx2 cr"}, "toxic"),
        ({"damage": "6dx2 [4d-1] cr ex"}, {"damage": "6dx2 cr ex"}, "fragments"),
        ({"damage": "6dx1,000(\u221e) burn*"}, {"damage": "6dx1000(inf) burn"}, ""),
        ({"damage": "5d(0,5)pi++"}, {"damage": "5d(0.5) pi++"}, ""),
        ({"damage": "7d+1 pi (2)"}, {"damage": "7d+1(2) pi"}, ""),
        ({"damage": "6dx4(1/2) tight-beam burn"}, {"damage": "6dx4(0.5) burn"}, ""),
        ({"range": "1.500/4.500"}, {"half_range": 1500, "max_range": 4500}, ""),
        ({"range": "\u2013/1.125 mi", "rcl": "\u2013"}, {"max_range": 1980, "rcl": 1}, ""),
        ({"rof": "66!"}, {"rof": 66}, ""),
        ({"rof": "3\u00d79"}, {"rof": 27}, "played as 27"),
        ({"rof": "33!/66!"}, {"rof": 66}, "played as 66"),
        ({"rof": "1/5"}, {"rof": 1}, "slow fire"),
        ({"range": "1,800/7,600"}, {"half_range": 1800, "max_range": 7600}, ""),
        ({"range": "0.5/2 miles"}, {"half_range": 880, "max_range": 3520}, ""),
        ({"range": 900, "min_range": "300 ft"}, {"min_range": 100, "max_range": 900}, ""),
        (
            {"acc": "6+2", "rcl": "2/4", "shots": "1,000(5)"},
            {"acc": 8, "rcl": 2, "shots": 1000},
            "8",
        ),
    ],
)
def test_a_weapon_as_its_table_prints_it(printed, figures, note):
    unit = unit_with(**printed)
    assert {key: getattr(unit.weapon[0], key) for key in figures} == figures
    assert note in unit.notes[0] if note else not unit.notes
    assert Unit.model_validate(unit.model_dump(mode="json", exclude_none=True)) == unit


@pytest.mark.parametrize(
    ("printed", "fault"),
    [
        ({"range": "x10/x15"}, "expected yards or miles"),
        ({"range": "1/3", "max_range": 4}, "given too"),
        ({"damage": "6d frost"}, "unknown damage type"),
        ({"rof": "Jet"}, "rof"),
    ],
)
def test_what_is_in_no_known_notation_is_refused(printed, fault):
    with pytest.raises(ValueError, match=fault):
        unit_with(**printed)


@pytest.mark.parametrize(("divisor", "dr"), [("0.5", 30), ("0.2", 75), ("2", 7), ("inf", 0)])
def test_armor_divisors(divisor, dr):
    assert armor_against(read_damage(f"6d({divisor}) pi"), 15) == dr


@pytest.mark.parametrize(
    ("skill", "level"),
    [
        ({"name": "Piloting", "specialization": "Starfighter"}, 16),
        ({"name": "Piloting/TL11^ (Starship)"}, 16),
        ({"name": "Piloting", "specialization": "Low-Performance Spacecraft"}, 14),
        ({"name": "Piloting", "specialization": "Glider"}, 11),
    ],
)
def test_a_settings_own_specialty_serves_in_full(write, skill, level):
    character = {
        "version": 5,
        "attributes": [{"attr_id": key} for key in ("dx", "iq", "ht")],
        "traits": [{"features": [{"type": "cost_reduction", "amount": "10%", "name": 3}]}],
        "skills": [skill | {"calc": {"level": 16}}],
    }
    imported = plotroom.import_file(write(json.dumps(character), "ace.gcs"))
    assert f"piloting = {level}," in imported.toml
