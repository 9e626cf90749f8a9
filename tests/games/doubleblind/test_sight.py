"""The variant in which a side sees only the systems where it is present."""

import random

import pytest
from conformance.harness import Wanderer, arbitrary
from games.doubleblind.tabletop import AWAY, FAR, HOME, Tabletop, unit
from games.doubleblind.test_rulings import amend
from games.doubleblind.test_secrets import received

import plotroom
from plotroom.games.doubleblind import GAME
from plotroom.games.doubleblind.picture import PICTURE
from plotroom.games.doubleblind.records import Phase
from plotroom.kernel.view import ONLOOKER
from plotroom.referee.scenes import scene_of
from plotroom.referee.stage import Stage
from plotroom.testing.checks.secrets import Witness

BLUE, RED = 0, 1
EYE = unit("Eye", "0902", jump=2, sensors=1, covered=False)
SHIP = unit("Ship", "0903", jump=6, maneuver=3, attack=2, system="Away")


def apart(systems=(HOME, AWAY, FAR), ship=SHIP, sight="where_present", **options):
    return Tabletop([EYE], [ship], systems, sight=sight, jump_days=1, **options)


def where(table, viewer, side):
    return table.view(viewer).forces[side].pieces[0].facts["where"]


def news(table, viewer):
    return [entry["text"] for entry in received(table, viewer)]


def test_nothing_that_is_done_out_of_sight_shows():
    still = apart().move().play(Phase.NEW_COUNTERS, Red="Away-0903")
    busy = apart().move(Ship="1003").move(Ship="jump-Far 0902")
    busy.play(Phase.NEW_COUNTERS, Red="Far-0902")
    for viewer in (BLUE, ONLOOKER):
        assert received(still, viewer) == received(busy, viewer)
        assert still.view(viewer) == busy.view(viewer)
    assert where(busy, BLUE, RED) == "unseen"
    assert where(busy, RED, RED) == "Far 0902"
    assert news(busy, BLUE)[-1] == "R2? comes into play, out of its enemy's sight."


def test_a_jump_that_was_not_seen_is_not_drawn():
    def board(table, viewer):
        return list(
            PICTURE.board(scene_of(Stage(table.scenario, table.battle, table.cast), viewer, None))
        )

    still, gone = apart().move(), apart().move(Ship="jump-Far 0902")
    assert board(still, BLUE) == board(gone, BLUE)
    assert "In jump" in [panel.title for panel in board(gone, RED)]


def test_an_arrival_and_those_already_there_see_each_other():
    table = apart().move(Eye="jump-Away 0917").play(Phase.TRANSIT)
    assert news(table, ONLOOKER)[-2:] == [
        "B1? comes out of jump at Away 0917.",
        "R1? is sighted at Away 0903.",
    ]
    assert (where(table, RED, BLUE), where(table, BLUE, RED)) == ("Away 0917", "Away 0903")


def test_a_world_that_is_held_keeps_watch():
    table = apart([HOME, AWAY | {"owner": "Blue"}], red_side={"system": "Away"})
    assert (where(table, BLUE, RED), where(table, RED, BLUE)) == ("Away 0903", "Away 0902")
    table.move(Eye="jump-Home 0902", Ship="1003").play(Phase.TRANSIT)
    assert (where(table, BLUE, RED), where(table, RED, BLUE)) == ("Away 1003", "unseen")


def test_a_squadron_that_is_left_alone_goes_under_cover():
    table = apart(ship=SHIP | {"system": "Home", "covered": False}).move(Eye="jump-Away 0902")
    assert news(table, BLUE)[-1] == "R1 Ship is lost to sight in Home."
    assert where(table, BLUE, RED) == "last seen in Home"
    assert where(table, RED, BLUE) == "left Home, due in 1 day"
    assert table.counter("Ship").is_covered


def test_taking_a_world_is_news_everywhere():
    table = apart().move(Ship="0905").fire()
    assert "Ship takes Away for Red." in news(table, BLUE)
    assert where(table, BLUE, RED) == "last seen in Away"


def test_the_rule_can_be_changed_in_play():
    table = amend(apart(sight="everywhere"), sight="where_present")
    assert where(table, BLUE, RED) == "last seen in Away"
    assert where(amend(table, sight="everywhere"), BLUE, RED) == "Away 0903"


def foggy(seed):
    changes = {"sight": "where_present", "rounds": 4}
    return plotroom.load(arbitrary("doubleblind", seed), set=changes)


def test_unseen_orders_change_no_view_no_prompt_and_no_guess():
    compared = 0
    for seed in range(30):
        scenario, viewer = foggy(seed), seed % 2
        if len(scenario.outline.system) > 1:
            truth = Witness(scenario, seed, viewer).play_out()
            other = Witness(scenario, seed, viewer, fork=seed % 7).play_out()
            for moment in other.seen_since_fork & truth.seen.keys():
                assert other.seen[moment] == truth.seen[moment]
                compared += 1
    assert compared > 100


@pytest.mark.parametrize("is_guessed", [False, True])
def test_random_play_keeps_the_invariants(is_guessed):
    for seed in range(25):
        table = Wanderer(foggy(seed), seed)
        while not table.battle.clock.is_over:
            if is_guessed:
                GAME.reimagine(table.battle, seed % 2, random.Random(seed))
            assert [claim for holds, claim in GAME.invariants(table.battle) if not holds] == []
            table.step()
