"""Small invented characters, in each layout that GCS has used."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plotroom.formats.gcs import Skill, read_character
from plotroom.kernel.schema import Mistake

KNACK = {
    "type": "skill_bonus",
    "amount": 1,
    "per_level": True,
    "name": {"compare": "starts_with", "qualifier": "pilot"},
}
GLIDING = {"name": "Piloting", "specialization": "Glider", "difficulty": "DX/A", "points": 4}


def read(**sheet):
    return read_character(json.dumps({"profile": {"name": "Ida Voss"}} | sheet))


def modern(version=5, **sheet):
    rows = [{"attr_id": key, "adj": 2, "calc": {"value": 12}} for key in ("st", "dx", "iq", "ht")]
    return read(**{"version": version, "attributes": rows} | sheet)


def test_version_1_is_worked_out_from_points_and_traits():
    fit = {"type": "attribute_bonus", "attribute": "ht", "amount": 1}
    traits = [
        {"children": [{"name": "Knack", "levels": "2", "features": [KNACK, fit]}]},
        {"disabled": True, "children": [{"name": "Combat Reflexes", "features": [fit]}]},
    ]
    scores = {"ST": 9, "DX": 13, "IQ": 11, "HT": 11, "FP_adj": 2, "speed_adj": 0.25}
    ida = read(type="character", version=1, advantages=traits, skills=[GLIDING], **scores)
    assert list(ida.attributes.values()) == [9, 13, 11, 12, 11, 11, 6.5, 14, 9]
    assert ida.skills == (Skill("Piloting", "Glider", 16),)
    assert not ida.has("combat reflexes")


@pytest.mark.parametrize(
    ("row", "level"),
    [
        ({"points": 1}, 11),
        ({"points": 3}, 12),
        ({"points": 12}, 15),
        ({"points": 2, "defaulted_from": {"points": 2, "adjusted_level": 12}}, 13),
        ({"points": 0, "defaulted_from": {"points": -7, "adjusted_level": 7}}, 7),
        ({"calc": {"level": 19}}, 19),
    ],
)
def test_a_skills_level(row, level):
    assert modern(skills=[GLIDING | row]).skills[0].level == level


@pytest.mark.parametrize(
    ("version", "key", "kinds"),
    [
        (2, "advantages", [{"type": kind} for kind in ("skill_container", "skill", "technique")]),
        (4, "traits", [{"type": kind} for kind in ("skill_container", "skill", "technique")]),
        (5, "traits", [{"id": letter + "123"} for letter in "Ssq"]),
    ],
)
def test_containers_and_techniques_are_not_skills(version, key, kinds):
    container, skill, technique = (GLIDING | kind for kind in kinds)
    skills = [container | {"children": [skill, technique]}]
    ida = modern(version, skills=skills, **{key: [{"name": "Combat Reflexes"}]})
    assert ida.skills == (Skill("Piloting", "Glider", 13),)
    assert ida.has("combat reflexes")


def test_placeholders_are_filled():
    row = GLIDING | {"specialization": "@Craft@", "replacements": {"Craft": "Aerospace"}}
    assert str(modern(skills=[row]).skills[0]) == "Piloting (Aerospace)"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<?xml version="1.0"?>\n<character version="3">', "before 4.20"),
        ('{"version": 5, "profile": {"na', "not valid JSON"),
        ('{"version": 5, "rows": []}', "template or library"),
        ('{"version": 6, "profile": {}}', "format 6 is unknown"),
        ('{"version": 5, "profile": {}}', "has no DX or IQ or HT"),
        ('{"version": 1, "DX": "high"}', "DX: expected a number"),
        ('{"version": 1, "DX": 9, "skills": [{"points": "x"}]}', "skills > 1 > points"),
    ],
)
def test_an_unusable_file_is_explained(text, message):
    with pytest.raises(Mistake, match=message):
        read_character(text)


@pytest.mark.parametrize("text", ["", "a list of ships", "[1]", '{"version": "1.0.2"}'])
def test_other_files_are_passed_over(text):
    assert read_character(text) is None


KEYS = st.sampled_from([*GLIDING, *KNACK, "calc", "level", "children", "features", "levels"])
JUNK = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, JUNK, max_size=2))
def test_a_damaged_row_is_read_or_explained(junk):
    with contextlib.suppress(Mistake):
        assert modern(skills=[GLIDING | junk], traits=[junk]).name == "Ida Voss"
