"""Battle riders go where their tenders go, and mothballed squadrons come back."""

import tomllib

import pytest
from games.war.theatre import Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.government import Accounts, LosesReserve, Recommissions
from plotroom.games.war.muster import scrap, update_totals
from plotroom.kernel.chains import chain

NONE = [squadrons(0)]
LINE = row("Bl", "Bl", "Re", "Re")
BOLD = {"attack_odds": [0, 0, 0], "stand_odds": [0, 0, 0]}


def tenders(count, at="A", **more):
    return squadrons(count, at, name="Tender", attack=0, defense=2, capacity=2, **more)


def riders(count, at=None, **more):
    return squadrons(count, at, name="Rider", jump=0, rider=True, **more)


def order(*words):
    return ", ".join(["hold, mix, Fleet 1", *words, "none, 52"])


def garrison(table, name):
    return len(list(chain(table.war.squadrons, table.war.worlds[table.place(name)].garrison)))


def test_riders_fill_the_berths_and_the_rest_stay_at_home():
    table = Campaign(war(LINE, [riders(5), tenders(2)], NONE), Blue=order("attack, C")).until(6)
    [fleet] = table.fleets(0)
    assert (fleet.at, fleet.muster.squadrons, fleet.muster.jump) == (table.place("C"), 6, 2)
    assert (table.holder("C"), garrison(table, "A")) == (0, 1)


def test_a_fleet_with_empty_berths_takes_in_the_riders_where_it_calls():
    table = Campaign(war(LINE, [tenders(1), riders(3, "B")], NONE), Blue=order("guard, B")).until(2)
    assert (table.fleets(0)[0].muster.squadrons, garrison(table, "B")) == (3, 1)


def test_each_half_of_a_divided_fleet_has_its_tenders_riders():
    table = Campaign(war(LINE, [tenders(3), riders(6)], NONE), Blue=order("divide")).until(1)
    assert [(f.muster.squadrons, f.muster.berths) for f in table.fleets(0)] == [(6, 0), (3, 0)]


@pytest.mark.parametrize(("holder", "left", "scuttled"), [(0, 2, 0), (-1, 0, 2)])
def test_riders_without_a_tender_are_landed_at_home_and_scuttled_abroad(holder, left, scuttled):
    table = Campaign(war(LINE, [tenders(2), riders(4)], NONE), Blue=order("guard, B"))
    fleet, home = table.fleets(0)[0], table.war.worlds[0]
    tender = next(s for s in chain(table.war.squadrons, fleet.first) if s.design == 0)
    tender.damage, home.holder = 3, holder
    fleet.first = scrap(table.war, 0, 0, fleet.first)
    update_totals(table.war, fleet)
    table.until(1)
    assert (fleet.at, fleet.muster.squadrons) == (1, 3)
    assert (garrison(table, "A"), table.war.destroyed[1]) == (left, scuttled)


@pytest.mark.parametrize("seed", range(4))
def test_riders_fight_by_the_rules_of_squadrons(tmp_path, seed):
    blue, red = [tenders(3, "B"), riders(6)], [squadrons(7, "C")]
    path = tmp_path / "war.plotroom"
    with plotroom.start(war(LINE, blue, red, admirals=BOLD), path, seed=seed, referee=True) as game:
        log = game.answer(order("attack, C"), "hold, mix, none, 52").log
        battle = tomllib.loads(game.export("battle"))
    units = battle["side"][1]["unit"]
    assert sum(u.get("rider", 0) for u in units) == sum(u.get("capacity", 0) for u in units) == 6
    dice = next(entry.facts["total"] for entry in log if entry.name == "battle_seed")
    fought = next(entry.facts for entry in log if entry.name == "fought")
    assert plotroom.run(battle, seed=dice).rounds == fought["rounds"]


@pytest.mark.parametrize(
    ("unit", "problem"), [({"jump": 1}, "no jump drive"), ({"capacity": 1}, "cannot be a tender")]
)
def test_what_a_rider_cannot_be(unit, problem):
    with pytest.raises(plotroom.InputError, match=problem):
        plotroom.load(war(LINE, [riders(1) | unit], NONE))


def test_mothballed_squadrons_cost_little_and_come_back_before_any_is_built():
    table = Campaign(war(row("Bl", "Re", gap=9), [squadrons(0, mothballed=2)], NONE)).until(39)
    first, second, _ = (accounts for accounts in table.told(Accounts) if accounts.side == 0)
    assert first.upkeep == pytest.approx(2 * 19 * 0.01 / 4)
    keels = table.weeks_of("lays_down", 0).count(13)
    assert second.building == pytest.approx(2 * 1.9 / 2 + keels * 19 * 13 / 162)
    assert table.weeks_of("recommissions") == [13, 13]
    assert (table.fleets(0)[0].muster.squadrons, table.war.factions[0].navy) == (2, 38)


def test_mothballed_squadrons_are_lost_with_their_world():
    blue = [squadrons(0, "B", mothballed=2)]
    table = Campaign(war(LINE, blue, [squadrons(1, "C")]), Red=order("attack, B")).until(60)
    assert table.told(LosesReserve) == [LosesReserve(0, table.place("B"), 2)]
    assert not table.told(Recommissions)
