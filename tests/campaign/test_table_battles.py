"""A war's battle goes to the table, and its result returns."""

import pytest
from campaign.fleets import ATTACK, WAIT, clash
from games.war.theatre import squadrons, world

import plotroom


@pytest.fixture
def war(tmp_path):
    path = tmp_path / "war.plotroom"
    with plotroom.start(clash(table_battles=1), path, seed=3, referee=True) as session:
        session.answer(ATTACK, WAIT)
    return path


def reports(war):
    with plotroom.resume(war, referee=True) as session:
        return [entry for entry in session.show(since=1).log if entry.name == "fought"]


def wipe_out_red(battle):
    with plotroom.resume(battle.save, referee=True) as session:
        for number in (1, 2, 3):
            session.rule(f"destroy Red Line {number}")
        while session.asked is not None:
            session.answer("doctrine phase")


def test_the_result_returns_as_the_battle_ends(war):
    battle = plotroom.to_table(war)
    assert (battle.sides, battle.outcome, reports(war)) == (("Red", "Blue"), None, [])
    assert plotroom.to_table(war) == battle
    wipe_out_red(battle)
    [fought] = reports(war)
    assert fought.text.endswith("Blue holds the field at the table. Blue loses 0, and Red 3.")


def test_a_battle_between_computers_is_back_at_once_with_the_losses_that_it_had(tmp_path):
    path = tmp_path / "war.plotroom"
    with plotroom.start(clash(table_battles=1), path, seed=3, referee=True) as session:
        session.answer(ATTACK, WAIT)
        session.seat(players={"all": "doctrine"})
    battle = plotroom.to_table(path)
    with plotroom.resume(battle.save, referee=True) as session:
        dead = sum(entry.name == "destroyed" for entry in session.show(since=1).log)
    facts = reports(path)[0].facts
    assert battle.outcome == ["Blue", "Red"][facts["winner"]]
    assert facts["attacker_lost"] + facts["defender_lost"] == dead > 0


def test_a_result_that_is_undone_stays_out_until_it_is_sent_again(war):
    wipe_out_red(battle := plotroom.to_table(war))
    plotroom.undo(war, referee=True)
    plotroom.show(battle.save)
    assert reports(war) == []
    assert plotroom.to_table(war).outcome == "Blue"
    assert len(reports(war)) == 1


def test_a_result_waits_for_a_war_whose_file_is_away(war):
    battle, away = plotroom.to_table(war), war.with_name("away")
    war.rename(away)
    wipe_out_red(battle)
    away.rename(war)
    assert plotroom.to_table(war).outcome == "Blue"
    assert len(reports(war)) == 1


def test_a_battle_that_plotroom_fought_after_all_takes_no_second_result(war):
    battle = plotroom.to_table(war)
    plotroom.undo(war, referee=True)
    inputs = plotroom.answer(war, "plotroom", referee=True).inputs
    wipe_out_red(battle)
    assert plotroom.show(war, referee=True).inputs == inputs


@pytest.mark.parametrize(("left", "stops"), [(["Blue", "Red"], False), (["Red", "Green"], True)])
def test_someone_who_plays_alone_is_stopped_only_at_his_own_battles(tmp_path, left, stops):
    scenario, path = clash(table_battles=1), tmp_path / "war.plotroom"
    scenario["sector"][0]["worlds"] += "\n" + world("0901", "Far", "Gr")
    scenario["side"].append({"name": "Green", "allegiances": ["Gr"], "unit": [squadrons(1)]})
    with plotroom.start(scenario, path, seed=3, referee=True) as session:
        session.answer(ATTACK, WAIT)
        session.seat(players=dict.fromkeys(left, "doctrine"))
        while session.asked is not None and session.asked >= 0 and not reports(path):
            session.answer("doctrine phase")
        assert (session.awaited == ["referee"], bool(reports(path))) == (stops, not stops)


def test_with_no_battle_waiting_it_says_how_to_get_one(tmp_path):
    plotroom.start(clash(), path := tmp_path / "war.plotroom").close()
    with pytest.raises(plotroom.InputError, match='the ruling "house table_battles=1"'):
        plotroom.to_table(path)
