import pytest

import plotroom


@pytest.fixture
def wrecked(tmp_path):
    """Picket 1 is destroyed."""
    with plotroom.start("squadrons/even", tmp_path / "g.plotroom", referee=True, seed=1) as game:
        game.rule("set Picket 1.damage=8")
        yield game


@pytest.mark.parametrize("change", ["station=line", "attack=9", "damage=9"])
def test_a_ruling_that_would_leave_a_squadron_destroyed_says_how_to_bring_it_back(wrecked, change):
    with pytest.raises(plotroom.InputError, match="set its damage to 7 or less"):
        wrecked.rule(f"set Picket 1.{change}")


def test_less_damage_brings_it_back(wrecked):
    wrecked.rule("set Picket 1.damage=1")
    log = wrecked.seat(players={"all": "doctrine"}).log
    assert any(entry.text.startswith("Picket 1 engages") for entry in log)
