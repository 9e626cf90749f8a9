"""The article's two battles. Their scripts hold the printed dice, and what each throw must do."""

import pytest

import plotroom


@pytest.mark.parametrize(("name", "winner"), [("dogfight", "Imperial"), ("ambush", "Solomani")])
def test_the_example_replays_to_its_end(name, winner):
    report = plotroom.run(f"highguard/{name}", script=f"highguard/{name}")
    assert (report.disagreement, report.outcome) == (None, winner)


def test_the_raid_depends_on_the_squadron_rules():
    scenario = plotroom.load("highguard/dogfight", set={"squadron.relative_agility": False})
    assert "-6 agility" in plotroom.run(scenario, script="highguard/dogfight").disagreement
