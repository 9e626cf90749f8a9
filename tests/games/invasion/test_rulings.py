"""A ruling does what it says, or is refused with the way to do it."""

import pytest
from games.invasion.tabletop import Tabletop, ship, unit

from plotroom.games.invasion import GAME
from plotroom.games.invasion.kinds import Status
from plotroom.kernel.schema import Mistake

BLUE = [unit("Foot", "(PCF-6)x8", 1), unit("Late", "(PCF-6)x4", arrives=9), ship("Ship", "R")]
RED = [unit("Guard", "(PCF-6)x4D", 1), unit("Levy", "(PCF-6)x4", 2, status="planned")]


def rule(table, name, **values):
    GAME.set_values(table.battle, table[name].number, GAME.unit_values(**values))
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
