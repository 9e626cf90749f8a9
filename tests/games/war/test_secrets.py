"""A government knows only what its couriers have brought."""

import pytest
from games.war.theatre import Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.picture import paper
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.referee.scenes import scene_of
from plotroom.referee.stage import Stage
from plotroom.web.boards import board_of

LONG = row(*["Bl"] * 9, "Re", "Re")  # I is four courier's jumps from A


def received(table, side):
    scene = scene_of(Stage(table.scenario, table.war, table.cast), side)
    told = [entry for entry in table.log if entry.audience in (EVERYONE, side)]
    prompts = [table.prompt(decision) for decision in table.decisions if decision.side == side]
    return told, prompts, scene.view, board_of(table.scenario.game, scene)


@pytest.mark.parametrize("deed", ["attack, I", "raid, I"])
def test_nothing_of_an_attack_reaches_a_capital_before_its_courier(deed):
    scenario = war(LONG, [squadrons(1, "I", jump=0)], [squadrons(9, "J")])
    quiet = Campaign(scenario, doctrine=["Blue"])
    attacked = Campaign(scenario, doctrine=["Blue"], Red=f"hold, mix, Fleet 1, {deed}, none, 52")
    assert attacked.until(2).weeks_of("fought") == [2]
    for week in range(2, 6):
        assert received(attacked.until(week), 0) == received(quiet.until(week), 0)
    assert received(attacked.until(6), 0) != received(quiet.until(6), 0)


def test_the_printed_maps_and_counters_are_the_same_whatever_the_fleets_do():
    def printed(table):
        panels = list(paper(scene_of(Stage(table.scenario, table.war, table.cast), REFEREE)))
        shared = [panel for panel in panels if panel.figures[0].kind in ("map", "counter")]
        return shared, [panel.note for panel in panels if panel not in shared]

    scenario = war(LONG, [squadrons(1, "I", jump=0)], [squadrons(9, "J")])
    before, notes = printed(Campaign(scenario))
    assert notes == ["Garrisons: I 17.", ""]
    attacked = Campaign(scenario, Red="hold, mix, Fleet 1, attack, I, none, 52").until(9)
    assert printed(attacked) == (before, ["Worlds lost: I.", "Worlds won: I."])
    assert "Red Fleet 1" in [figure.label for panel in before for figure in panel.figures]


def test_a_sides_exports_hold_only_its_news(tmp_path):
    path = tmp_path / "war.plotroom"
    with plotroom.start("war/even", path, players={"all": "doctrine"}, seed=1, referee=True):
        pass
    whole, own = plotroom.export(path, referee=True), plotroom.export(path, side="Dawnward")
    for secret in ("Orders go to Duskward", "accounts of Duskward", "Seed of the battle"):
        assert secret in whole
        assert secret not in own
    assert "it is now held by" in own
    assert "it is now held by" not in whole


def test_a_distant_battle_leaves_no_mark_on_that_weeks_entries():
    scenario = war(LONG, [squadrons(1, "I", jump=0)], [squadrons(9, "J")])
    quiet = Campaign(scenario).until(13)
    late = "hold, mix, none, 11, hold, mix, Fleet 1, attack, I, none, 52"
    attacked = Campaign(scenario, Red=late).until(13)
    assert attacked.weeks_of("fought") == [13]
    assert received(attacked, 0) == received(quiet, 0)
