"""Budgets, prices, yards and upkeep."""

import pytest
from games.war.theatre import RICH, Campaign, row, squadrons, war, world

import plotroom
from plotroom.games.war import economy
from plotroom.games.war.events.government import Accounts, LaysDown
from plotroom.games.war.yards import build_weeks

PLAIN = war(row("Bl", "Re"), [squadrons(1)], [squadrons(1)])
RULES = plotroom.load(PLAIN).outline.rules


def system(uwp, pbg):
    lines = [world("0101", "A", "Bl", uwp, pbg), world("0103", "B", "Re")]
    return plotroom.load(war(lines, [squadrons(0)], [squadrons(0)])).outline.atlas.systems[0]


@pytest.mark.parametrize(
    ("uwp", "pbg", "budgets", "rate", "incomes", "tons"),
    [
        ("A788899-C", "703", (402_500, 420_000), 0.85, (1.026, 1.071), 805_000),
        ("A646930-D", "800", (3_600_000, 4_800_000), 0.90, (9.72, 12.96), 7_200_000),
        ("AA99AC7-F", "112", (6_000_000, 7_500_000), 1.00, (18.0, 22.5), 12_000_000),
    ],
    ids=["Regina", "Efate", "Mora"],
)
def test_the_economy_of_three_known_worlds(uwp, pbg, budgets, rate, incomes, tons):
    it, rules, modes = system(uwp, pbg), RULES.economy, (False, True)
    assert [economy.naval_budget(rules, it, mode) for mode in modes] == pytest.approx(budgets)
    assert economy.exchange_rate(rules, it) == pytest.approx(rate)
    assert [economy.income(rules, it, mode) for mode in modes] == pytest.approx(incomes, abs=1e-3)
    assert economy.yard_tons(RULES, it) == pytest.approx(tons)


@pytest.mark.parametrize(
    ("uwp", "pbg"),
    [("X867A99-F", "101"), ("A867A99-6", "101"), ("A867?99-F", "101"), ("A867A99-F", "?01")],
)
def test_no_port_low_tech_or_unknown_data_pays_nothing(uwp, pbg):
    assert economy.income(RULES.economy, system(uwp, pbg), True) == 0


def test_prices_and_build_times():
    prices = RULES.battle.prices
    assert (prices.of(4, 4, 10, 0), prices.of(4, 8, 4, -3), prices.of(0, 0, 0, -6)) == (23, 20, 5)
    weeks = [build_weeks(RULES.yards, *case) for case in [(23, 99), (14, 99), (40, 99), (14, 8.05)]]
    assert weeks == [186, 132, 232, 230]


def test_the_prewar_budget_is_eight_years_of_income_in_the_classes_shares():
    units = [squadrons(None, price=2, share=3), squadrons(None, price=1, name="Light")]
    blue = plotroom.check(war(row("Bl", "Re"), units, [squadrons(1)])).sides[0]
    assert [unit.count for unit in blue.units] == [52, 34]  # of 8 x 17.25 RP


def test_a_squadron_is_paid_for_by_the_quarter_and_joins_the_fleet():
    table = Campaign(war(row("Bl", "Re", gap=9), [squadrons(0)], [squadrons(0)])).until(200)
    keel = table.told(LaysDown)[0]
    assert (keel.weeks, table.weeks_of("lays_down")[0]) == (48 + 6 * 19, 13)
    assert table.weeks_of("completes")[0] == 13 + 13 * 13
    spent = [accounts.building for accounts in table.told(Accounts) if accounts.side == 0]
    keels = sum(week == 13 for week in table.weeks_of("lays_down", 0))
    assert spent[1] == pytest.approx(keels * 19 * 13 / keel.weeks)
    assert sum(fleet.muster.squadrons for fleet in table.fleets(0)) == table.war.built[0] > 0


@pytest.mark.parametrize(
    ("uwp", "jump", "builds"),
    [("A867A99-B", 2, True), ("A867A99-B", 3, False), ("B867A99-F", 1, False),
     ("B867A99-F", 0, True), ("A867A99-A", 0, False)],
)  # fmt: skip
def test_what_a_yard_can_build(uwp, jump, builds):
    scenario = war(row("Bl", "Re", gap=9, A=uwp), [squadrons(0, jump=jump)], [squadrons(0)])
    assert bool(Campaign(scenario).until(13).weeks_of("lays_down", 0)) == builds


def test_unpaid_squadrons_take_damage_the_cheapest_first():
    units = [squadrons(10, "A", price=20), squadrons(10, "A", price=3, name="Cheap")]
    table = Campaign(war(row("Bl", "Re", gap=9), units, [squadrons(0)])).until(13)
    assert table.told(Accounts)[0].unpaid == pytest.approx(230 / 40 - 18 / 4)
    damaged = [s.design for s in table.war.squadrons if s.damage]
    assert (damaged.count(1), damaged.count(0)) == (10, 1)  # 50 RP of them go unpaid


def test_remote_worlds_pay_half_and_a_leader_adds_to_all():
    lines = row("Bl", "Bl", "Re", gap=19, B=RICH)
    blue = {"unit": [squadrons(0)], "capital": "A", "leader": 2}

    def income(parsecs, **more):
        scenario = war(lines, blue | more, [squadrons(0)], economy={"remote_parsecs": parsecs})
        return Campaign(scenario).war.factions[0].income

    assert income(19) == income(18, regional_capitals=["B"]) == pytest.approx(2 * 17.25 * 1.1)
    assert income(18) == pytest.approx(1.5 * 17.25 * 1.1)
