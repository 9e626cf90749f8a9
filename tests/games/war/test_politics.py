"""Will, revolts, rulings, and how a war ends."""

import tomllib

import pytest
from games.war.theatre import RICH, Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.government import Accounts, Reckoning, Relocates
from plotroom.games.war.events.politics import Enthroned, Revolts
from plotroom.games.war.questions import WhichPolicy
from plotroom.games.war.records import Ending, Policy, Status

NONE = [squadrons(0)]
APART = row("Bl", "Re", gap=9)


@pytest.mark.parametrize(("percent", "quarters"), [(0, 60), (2, 28), (5, 15)])
def test_how_long_will_lasts_at_steady_losses(percent, quarters):
    """Each side loses as much of its prewar fleet as it destroys."""
    will = {"fleet_lost": 100, "fleet_destroyed": 40, "feeble_percent": 0}
    table = Campaign(war(APART, [squadrons(1, price=100)], NONE, rounds=1000, will=will))
    blue = table.war.factions[0]
    while table.war.standings[0].status == Status.WILLING:
        blue.quarter.lost = blue.quarter.destroyed = percent
        table.until(table.war.clock.round + 12)
    assert table.war.standings[0].since == 13 * quarters


def test_the_side_that_is_exhausted_loses_and_the_history_says_why():
    scenario = war(APART, {"unit": NONE, "will": 12}, NONE)
    report = plotroom.run(scenario, seed=1)
    assert (report.outcome, report.rounds) == ("Red", 26)
    stop = next(entry.text for entry in report.events if entry.name == "stops")
    assert stop == (
        "Blue is exhausted, and accepts an armistice. "
        "Its Will began at 12, and went -2 from the war's length."
    )
    assert report.events[-1].text == "Victory for Red after 0.5 years: its enemies have made peace."


def test_two_that_are_exhausted_together_draw():
    table = Campaign(war(APART, *[{"unit": NONE, "will": 11}] * 2)).play_out()
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.EXHAUSTION, -1)


def test_the_weary_pay_peacetime_rates_and_may_only_defend_or_sue():
    table = Campaign(war(APART, {"unit": NONE, "will": 25}, NONE)).until(13)
    assert [a.income for a in table.told(Accounts)] == pytest.approx([17.25 / 4, 18 / 4])
    assert [policy.key for policy in map(Policy, table.options(WhichPolicy(0)))] == [
        "defend", "hold", "sue",
    ]  # fmt: skip
    sued = Campaign(war(APART, {"unit": NONE, "will": 25}, NONE), Blue="sue").play_out()
    assert (sued.war.clock.round, sued.war.clock.winner) == (1, 1)


@pytest.mark.parametrize(("will", "holder"), [(25, -1), (26, 0)])
def test_remote_worlds_secede_from_the_weary(will, holder):
    rules = {"will": {"secession_needs": 1}, "economy": {"remote_parsecs": 8}}
    scenario = war(row("Bl", "Bl", "Re", gap=9), {"unit": NONE, "will": will}, NONE, **rules)
    assert Campaign(scenario).until(13).holder("B") == holder


def test_a_government_flees_its_capital_and_falls_with_its_last_world():
    scenario = war(row("Bl", "Re", "Re", B=RICH), [squadrons(4, "A")], NONE, will={"exhausted": 0})
    table = Campaign(scenario, Blue="hold, mix, Fleet 1, advance, B, none, 52").play_out()
    assert table.told(Relocates) == [Relocates(1, table.place("B"), table.place("C"))]
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.CONQUEST, 0)


@pytest.mark.parametrize(
    ("upsets", "change", "tactics"), [({"disaster": 12}, -6, 0), ({"triumph": 2}, 4, 3)]
)
def test_upsets(upsets, change, tactics):
    table = Campaign(war(APART, [squadrons(1)], NONE, upsets=upsets)).until(13)
    assert (table.told(Reckoning)[0].change, table.fleets(0)[0].tactics) == (change, tactics)


def usurpation(**blue):
    blue = {"unit": [squadrons(6, "C")], "will": 20, "capital": "A"} | blue
    revolts = {"needs": 2, "province_parsecs": 0}
    return war(row("Bl", "Bl", "Bl"), blue, {"pretender_to": "Blue"}, revolts=revolts)


def test_an_admiral_revolts_takes_the_capital_and_has_the_throne():
    table = Campaign(usurpation(), doctrine=["Red"]).play_out()
    assert table.told(Revolts) == [Revolts(1, 0, table.place("C"))]
    assert table.told(Enthroned) == [Enthroned(1, table.place("A"))]
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.THRONE, 1)
    assert [world.holder for world in table.war.worlds] == [1, 1, 1]


def test_a_throne_whose_will_recovers_is_safe():
    blue = {"unit": [squadrons(1)], "will": 35}
    scenario = war(row("Bl", "Bl"), blue, {"pretender_to": "Blue"}, revolts={"needs": 20})
    clock = Campaign(scenario).play_out().war.clock
    assert (clock.round, clock.ending, clock.winner) == (39, Ending.THRONE, 0)


def test_a_referees_rulings(tmp_path):
    scenario = war(row("Bl", "Na", "Re"), [squadrons(2, "A")], NONE)
    with plotroom.start(scenario, tmp_path / "war.plotroom", seed=1, referee=True) as session:
        for ruling in (
            "set Blue Government.will=33",
            "set Blue Government.holds=B",
            "set Blue Fleet 1.at=B",
            'reinforce Red {name = "Guard", count = 3, jump = 1, attack = 2, defense = 2}',
            "house news.percent=0",
        ):
            session.rule(ruling)
        for ruling, problem in {
            "set Blue Fleet 2.at=B": "no such fleet now. To raise one, use `reinforce`",
            "set Blue Fleet 1.will=3": "set on a Government",
            "set Blue Fleet 1.at=Nowhere": "no world is called",
        }.items():
            with pytest.raises(plotroom.InputError, match=problem):
                session.rule(ruling)
        blue, red = session.answer("hold, mix, none, 2", "hold, mix, 2").board.forces
    assert blue.notes[:2] == ("2 worlds", "Will 33, policy hold, capital A")
    assert (blue.pieces[0].facts["at"], red.pieces[0].facts["squadrons"]) == ("B", 3)


@pytest.mark.parametrize("ruling", ["Government.will=70", "Government.treasury=9", "Fleet 1.at=C"])
def test_a_ruling_that_would_not_bring_a_side_back_is_refused(tmp_path, ruling):
    units = [squadrons(1)]
    scenario = war(row("Bl", "Re", "Gr", gap=9), {"unit": units, "will": 20}, units, units)
    with plotroom.start(scenario, tmp_path / "war.plotroom", seed=1, referee=True) as session:
        session.answer("sue", *["hold, mix, none, 2"] * 2)
        with pytest.raises(plotroom.InputError, match=r"left the war in week 1.*Undo to before"):
            session.rule(f"set Blue {ruling}")


def test_monitors_that_are_sent_to_a_foreign_world_arrive_there(tmp_path):
    scenario = war(row("Bl", "Na", "Re"), NONE, NONE)
    with plotroom.start(scenario, tmp_path / "war.plotroom", seed=1, referee=True) as session:
        session.rule('reinforce Blue {name = "Fort", jump = 0, attack = 2, defense = 2, at = "B"}')
        blue, _ = session.answer(*["hold, mix, 2"] * 2).board.forces
    assert [piece.facts["at"] for piece in blue.pieces] == ["B"]


def test_a_usurper_has_the_treasury_the_slips_and_the_income_of_the_throne():
    table = Campaign(usurpation(off_map_income=30), doctrine=["Red"])
    blue, red = table.war.factions
    while table.war.standings[0].status == Status.WILLING:
        slips = sum(slip.world >= 0 for faction in (blue, red) for slip in faction.slips)
        treasury = blue.treasury + red.treasury
        table.step()
    assert sum(slip.world >= 0 for slip in red.slips) == slips > 0
    assert (red.treasury, red.income) == pytest.approx((treasury, 30 + 2 * 17.25), abs=0.01)


def test_the_survivors_keep_the_borders_as_they_stand(tmp_path):
    blue = [squadrons(2, "A", price=7, share=3)]
    green = {"unit": NONE, "ally_of": "Red"}
    scenario = war(row("Bl", "Re", "Gr", "Gr"), blue, NONE, green, rounds=6)
    with plotroom.start(scenario, tmp_path / "war.plotroom", seed=1, referee=True) as session:
        session.answer("hold, mix, Fleet 1, attack, B, none, 52", *["hold, mix, 52"] * 2)
        data = tomllib.loads(session.export("scenario"))
    assert plotroom.load(data).set_up()[0].natives == (0, 0, 1, 1)
    assert [side["name"] for side in data["side"]] == ["Blue", "Green"]
    kept = {"name": "Line", "count": 2, "price": 7, "share": 3}
    assert kept.items() <= data["side"][0]["unit"][0].items()


def test_the_next_war_begins_with_the_usurper_on_the_throne(tmp_path):
    scenario = usurpation() | {"rounds": 150}
    scenario["rules"]["revolts"]["usurper_will"] = 100
    scenario["side"].append({"name": "Green", "pretender_to": "Blue"})
    path, players = tmp_path / "war.plotroom", {"all": "doctrine"}
    with plotroom.start(scenario, path, players=players, seed=1, referee=True) as session:
        data = tomllib.loads(session.export("scenario"))
    emperor, pretender = plotroom.load(data).outline.side
    assert (emperor.name, emperor.capital, emperor.worlds) == ("Red", "A", ("A", "B", "C"))
    assert (pretender.name, pretender.pretender_to) == ("Green", "Red")
