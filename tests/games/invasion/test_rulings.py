"""A ruling does what it says, or is refused with the way to do it."""

import pytest
from games.invasion.tabletop import Tabletop, ship, unit

from plotroom.games.invasion import GAME
from plotroom.games.invasion.kinds import Status
from plotroom.kernel.schema import Mistake

BLUE = [unit("Foot", "(PCF-6)x8", 1), unit("Late", "(PCF-6)x4", arrives=9), ship("Ship", "R")]
RED = [unit("Guard", "(PCF-6)x4D", 1), unit("Levy", "(PCF-6)x4", 2, status="planned")]


def rule(table, name, **values):
    GAME.set_unit(table.battle, table[name].number, GAME.settable(**values))
    GAME.amend(table.battle, table.battle.rules)
    return table


@pytest.mark.parametrize(
    ("name", "values", "way"),
    [
        ("Guard", {"facing": 2}, "set its damage to 0"),
        ("Guard", {"grade": "elite"}, "set its damage to 0"),
        ("Guard", {"damage": 4}, "3 or less"),
        ("Rebels", {"damage": 0}, "use reinforce"),
        ("Levy", {"damage": 1}, "use reinforce"),
        ("Ship", {"ammunition": 11}, "at most 10"),
        ("Ship", {"leader": 1}, "a regiment"),
        ("Late", {"cover": "hidden"}, "set its facing"),
        ("Foot", {"status": "destroyed"}, "set its damage"),
        ("Foot", {"arrives": 3}, "use reinforce"),
        ("Foot", {"station": "orbit"}, "only for a ship"),
    ],
)
def test_a_ruling_that_would_do_nothing_is_refused(name, values, way):
    table = rule(Tabletop(BLUE, RED, rounds_a_month=8), "Guard", damage=9)
    with pytest.raises(Mistake, match=way):
        rule(table, name, **values)


def test_a_facing_brings_in_a_unit_that_had_yet_to_arrive():
    assert rule(Tabletop(BLUE, RED), "Late", facing=3)["Late"].stands_on(2)


def test_a_defender_that_is_brought_back_undoes_the_conquest():
    table = rule(Tabletop(BLUE, RED, planet={"people": [9, 0, 0, 0, 0, 0]}), "Guard", damage=9)
    assert table.round().round().battle.clock.is_over
    assert rule(table, "Guard", damage=0)["Guard"].status == Status.READY
    assert not table.battle.clock.is_over


def test_what_a_scenario_can_give_a_unit_a_referee_can_set():
    table = rule(Tabletop(BLUE, RED), "Ship", station="grounded", field_down=False)
    assert (table["Ship"].stands_on(0), table["Ship"].papers.is_field_down) == (True, False)
    assert not rule(table, "Guard", status="mothballed").battle.defender.fronts[0].holders
    assert rule(table, "Late", arrives=2).round().round()["Late"].status == Status.ABOARD


def test_survivors_keep_their_names_though_they_are_damaged_differently():
    table = Tabletop([unit("Foot", "(PCF-6)x8", 1, count=3)])
    rule(rule(table, "Foot 1", damage=8), "Foot 3", damage=2)
    after = Tabletop(GAME.survivors(table.battle, table.cast, 0)[:-1])
    assert (after["Foot 2"].boxes, after["Foot 3"].boxes) == (8, 6)
