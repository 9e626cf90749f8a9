"""Units keep their own names from battle to battle."""

import tomllib

import pytest
from games.squadrons.tabletop import TIGRESS, battle

import plotroom
from plotroom.kernel.units import gather_alike


def names_in(scenario):
    return [unit.name for unit in plotroom.load(scenario).set_up()[1].units if unit.side == 0]


def after(scenario, path, *rulings):
    with plotroom.start(scenario, path, referee=True) as game:
        for ruling in rulings:
            game.rule(ruling)
        return tomllib.loads(game.export("scenario"))


def test_those_without_names_are_numbered():
    named = TIGRESS | {"names": ["Lion", "Tigress 1"]}
    assert names_in(battle([named], [TIGRESS])) == ["Lion", "Tigress 1"]
    assert names_in(battle([named | {"count": 3}], [TIGRESS])) == ["Lion", "Tigress 1", "Tigress 2"]


def test_a_name_cannot_be_given_twice():
    with pytest.raises(plotroom.InputError, match="'Lion' is given twice"):
        names_in(battle([TIGRESS | {"names": ["Lion", "LION"]}], [TIGRESS]))


def test_survivors_keep_their_names_numbers_and_damage_through_two_battles(tmp_path):
    first = battle([TIGRESS | {"count": 4, "names": ["Lion"]}], [TIGRESS | {"name": "Foe"}])
    second = after(first, tmp_path / "1.plotroom", "set Tigress 1.damage=11", "set Lion.damage=2")
    assert names_in(second) == ["Lion", "Tigress 2", "Tigress 3"]
    third = after(second, tmp_path / "2.plotroom", "set Tigress 2.damage=11")
    assert names_in(third) == ["Lion", "Tigress 3"]
    assert [unit.get("damage") for unit in third["side"][0]["unit"]] == [2, None]


def test_a_class_that_is_whole_lists_no_names():
    units = [{"name": "Ace", "names": [f"Ace {n}"], "guns": 2} for n in (1, 2)]
    assert gather_alike(units) == [{"name": "Ace", "guns": 2, "count": 2}]
    assert gather_alike(units[1:]) == [{"name": "Ace", "guns": 2, "count": 1, "names": ["Ace 2"]}]
