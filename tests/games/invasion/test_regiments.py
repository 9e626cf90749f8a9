"""Sheets, loads, prices and force points, and the scenarios that are refused."""

import pytest
from games.invasion.tabletop import AAD, Tabletop, scenario, ship, unit

import plotroom
from plotroom.games.invasion.damage import take_losses
from plotroom.games.invasion.kinds import Mobility, Role, Status
from plotroom.games.invasion.setup.designs import codes_of


def made(sheet, rules=(), **values):
    return Tabletop(red=[unit("It", sheet, 1, **values)], rules=rules)["It"]


def after(hits, sheet=AAD):
    table = Tabletop(red=[unit("It", sheet, 1)])
    take_losses(table, table.battle, table["It"], hits, 0)
    return table


def test_the_15th_aad_has_8_companies_in_21_boxes():
    aad = made(AAD)
    assert (aad.companies, aad.boxes) == (8, 21)
    assert sorted(index + 1 for index in aad.design.ranked) == [3, 5, 8, 10, 12, 14, 16, 21]
    systems = [code for code in codes_of(aad.design) if code != "PCFv-6"]
    assert sorted(systems) == sorted(["D"] * 6 + ["Dc", "W", "W", "Z", "M5", "Mg", "Mg"])
    assert (aad.spare, aad.cfp, aad.design.cost, aad.lift) == (24 - 17, 200, 484, 33)


def test_damage_runs_from_left_to_right():
    assert after(5)["It"].companies == 6
    assert codes_of(made(after(5).sheet("It")).design).count("D") == 3
    assert after(12).sheet("It") == "W(PCFv-6)W(PCFv-6)ZM5MgMg(PCFv-6)"
    assert after(20)["It"].is_ready
    assert after(21)["It"].status == Status.DESTROYED


def test_one_launcher_takes_the_whole_of_a_company_of_vehicles():
    """Its six to eight vehicles are all that a tech level 6 company can mount."""
    assert made("W(PCFv-6)").spare == 0


@pytest.mark.parametrize(
    ("sheet", "capacity"),
    [
        ("(PCF-PI)x9", 0),
        ("(PCF-Ind1)x9", 0),
        ("(PCF-Ind2)x4", 1),
        ("(PCFv-Ind2)x4", 1),
        ("(PCF-1)x3", 1),
        ("(PCF-4)x2", 8 / 3),
        ("(PCFa-6)", 2),
        ("(SEC-9)(PCFt-9)(PCFc-9)(PCFz-9)", 0),
    ],
)
def test_capacity_is_pooled_in_exact_fractions(sheet, capacity):
    assert made(sheet).spare == pytest.approx(capacity)


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("W(PCF-4)x2", "take 3 hull spaces, and its companies carry 2.67"),
        ("D(PCFc-9)", "carry 0"),
        ("Z(SEC-9)", "mount systems: PCF, PCFa, PCFv"),
        ("S(PCF-9)", "cannot mount S"),
        ("(II)(PCF-9)", "cannot mount I"),
        ("(BbS)(PCF-9)", "cannot mount BbS"),
        ("(SY)(PCF-9)", "cannot mount SY"),
        ("A(PCF-9)", "only a regiment of PCFa"),
        ("AA(PCFa-9)(PCFa-9)", "shared evenly"),
        ("(PCFz-8)", r"from \(PCFz-9\)"),
        ("(PCFq-8)", "is not a company"),
        ("DD(PCF-6", "cannot read"),
    ],
)
def test_an_illegal_regiment_is_refused(sheet, fault):
    with pytest.raises(plotroom.InputError, match=fault):
        made(sheet)


def test_a_switch_moves_armor_to_the_tanks():
    tanks = {"troops": {"armor_on_tanks": True}}
    assert made("A(PCFt-6)A(PCFt-6)", tanks).boxes == 4
    with pytest.raises(plotroom.InputError, match="only a regiment of PCFt"):
        made("A(PCFa-6)", tanks)


def test_only_armor_and_datalink_are_light_enough_to_fly_with():
    assert made("ZA(PCFa-6)A(PCFa-6)").design.mobility == Mobility.AIR
    assert made("D(PCFa-6)").design.mobility == Mobility.FOOT
    assert made("(PCFa-6)(PCFt-6)").design.mobility == Mobility.VEHICLES


def test_systems_stop_working_when_too_few_are_left_to_carry_them():
    left = after(1, "(PCF-6)DW(PCF-9)")["It"]
    assert (left.working[Role.POINT_DEFENSE], left.launchers) == (0, 1)


@pytest.mark.parametrize(
    ("sheet", "grade", "cfp"),
    [
        ("(PCF-6)x4", "average", 72),
        ("(PCF-6)x4", "elite", 72 * 1.2),
        ("(PCF-6)x4", "poor", 72 * 0.8),
        ("(PCF-6)x3", "average", 54 * 0.75),
        ("(PCFc-6)x2", "crack", 54 * 1.1),
        ("(PCF-1)x2(PCF-6)x12", "average", 12 * 18 + 8),
        ("Ax10DDWWMg", "average", 25),
    ],
)
def test_force_points(sheet, grade, cfp):
    assert made(sheet, grade=grade).cfp == pytest.approx(cfp)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"planet": {"people": [601, 0, 0, 0, 0, 0]}}, "over the limit of 600"),
        ({"planet": {"people": 60, "industry": 31}}, "over half as many IU"),
        ({"red": [unit("It", "DDW")]}, "'facing' is missing"),
        ({"red": [ship("It", "DDW", cover="hidden")]}, "only a ground unit"),
        ({"red": [unit("It", "(PCF-6)", hex="0101")]}, "not on the map"),
        ({"red": [unit("It", "D(PCF-6)", 1, lost=[2])]}, "would destroy it"),
        ({"red": [{"name": "It", "silos": 5, "facing": 1, "missile": "sprint"}]}, "a silo holds"),
        (
            {"red": [{"name": "It", "silos": 5, "facing": 1}], "red_side": {"tech_level": -1}},
            "Ind2",
        ),
        ({"red": [unit("It", "(PCF-6)", 1, deploy=[1, 2])]}, "either a place"),
        ({"red": [unit("It", "(PCF-6)", deploy=[1, 2], cover="open")]}, "starts hidden"),
        ({"red": [unit("It", "AII", deploy=[1, 2])]}, "cannot be hidden"),
        ({"objective": "raid"}, "go together"),
        ({"red": [unit("It", "(PCF-6)", 1, reserve=True)], "red_side": {"militancy": 70}}, "70"),
        (
            {"red": [unit("It", "(PCF-6)x11", 1, reserve=True)], "planet": {"people": 43}},
            "supports 10 companies",
        ),
    ],
)
def test_what_a_scenario_may_not_say(keys, fault):
    with pytest.raises(plotroom.InputError, match=fault):
        plotroom.load(scenario(**keys))


def test_doubtful_units_are_played_with_a_warning():
    forces = scenario(red=[unit("It", "(PCFc-6)", 1, grade="green"), unit("Fort", "AYa", 1)])
    assert plotroom.check(forces).warnings == (
        "Waiting: it cannot land with fewer than 1 shuttle.",
        "It: commandos are raised from crack or elite troops.",
        "Fort: unknown to these rules, and good only for taking a hit: Ya.",
    )


def test_people_are_spread_evenly_and_six_facings_hold_the_largest_population():
    facings = Tabletop().battle.world.facings
    assert [facing.people for facing in facings] == [534, 534, 533, 533, 533, 533]


def test_a_fee_for_cover_is_paid_at_the_start():
    red = [unit("It", "(PCF-6)x8", 1, cover="hidden")]
    table = Tabletop(red=red, red_side={"funds": 100}, rules={"cover": {"cost": "fee"}})
    assert table.battle.defender.funds == 100 - 72 / 4


def test_rulings_mark_a_sheet_and_move_a_unit(tmp_path):
    forces = scenario(red=[unit("It", AAD, 1)])
    with plotroom.start(forces, tmp_path / "save", referee=True, seed=1) as session:
        for ruling in ("set It.damage=12", "set It.facing=3", "house combat.small_up_to=8"):
            session.rule(ruling)
        session.answer("doctrine phase")
        it = next(p for p in session.show().board.forces[1].pieces if p.name == "It").facts
    assert (it["where"], it["sheet"]) == ("facing 3", "W(PCFv-6)W(PCFv-6)ZM5MgMg(PCFv-6)")
    assert it["CFP"] == "59.6"  # three quarters of 67.5 and 12
