"""Couriers, jumps, sieges, raids and repairs."""

import pytest
from games.war.theatre import DRY, RICH, Campaign, row, squadrons, war, world

from plotroom.games.war.events.field import Raids
from plotroom.games.war.events.government import Accounts, Completes, Released, Secures
from plotroom.games.war.questions import WhichWorld
from plotroom.games.war.records import Mission

NONE = [squadrons(0)]
FAR = row(*["Bl"] * 7, "Re", "Re", "Re")  # G is 12 parsecs from A, and 3 courier's jumps


def order(mission, target, fleet=1):
    return f"hold, mix, Fleet {fleet}, {mission}, {target}, none, 52"


def track(table, weeks, fleet=0):
    return "".join(table.cast.places[table.until(n).war.fleets[fleet].at] for n in weeks)


@pytest.mark.parametrize(
    ("news", "obeyed", "heard"),
    [({}, 4, 4), ({"percent": 0}, 1, 0), ({"percent": 200}, 7, 8), ({"courier_jump": 2}, 7, 7),
     ({"lag": "plotted"}, 4, 0)],
)  # fmt: skip
def test_orders_and_news_take_a_week_for_each_couriers_jump(news, obeyed, heard):
    scenario = war(FAR, [squadrons(1, "G")], NONE, news=news)
    table = Campaign(scenario, Blue=order("attack", "H")).until(30)
    [fell] = table.weeks_of("falls")
    assert fell == obeyed + 1  # a jump, then two weeks of siege, of which that is the first
    told = [x for x in table.log if x.audience == 0 and x.facts.get("holder") == 0]
    assert next(x.round for x in told if x.facts["world"] == table.place("H")) == fell + heard


def test_a_side_sees_its_old_map_until_the_news_comes():
    table = Campaign(war(FAR, [squadrons(1, "G")], NONE), Blue=order("attack", "H")).until(5)
    assert table.holder("H") == 0
    assert table.view(0).forces[0].notes[0] == "7 worlds"
    assert table.view(0).forces[0].pieces[0].facts["at"] == "G"
    assert table.until(9).view(0).forces[0].notes[0] == "8 worlds"


@pytest.mark.parametrize(("count", "expected"), [(2, "BCDDD"), (3, "BBCCD")])
def test_a_fleet_too_large_for_the_port_takes_a_week_to_refuel(count, expected):
    table = Campaign(war(FAR, [squadrons(count, "A")], NONE), Blue=order("guard", "D"))
    assert track(table, range(1, 6)) == expected


def test_a_route_goes_round_a_dry_system_and_fails_without_another_way():
    lines = row("Bl", "Bl", "Bl", "Re", B=DRY)
    blue, script = [squadrons(1, "A")], order("guard", "C")
    assert track(Campaign(war(lines, blue, NONE), Blue=script), range(1, 4)) == "AAA"
    lines += [world("0202", "X", "Bl"), world("0204", "Y", "Bl")]
    assert track(Campaign(war(lines, blue, NONE), Blue=script), range(1, 4)) == "XYC"


def test_a_long_voyage_is_plotted_in_stages_and_loses_no_time():
    lines = row(*["Bl"] * 19, "Re")
    table = Campaign(war(lines, [squadrons(1, "A")], NONE), Blue=order("guard", "S"))
    assert track(table, range(1, 19)) == "BCDEFGHIJKLMNOPQRS"


def test_a_populous_world_holds_out_pays_nothing_meanwhile_and_a_quarter_after():
    lines = row("Bl", "Re", "Re", B=RICH)
    red = {"unit": NONE, "capital": "C"}
    table = Campaign(war(lines, [squadrons(2, "A")], red), Blue=order("attack", "B")).until(40)
    assert table.weeks_of("falls") == [30]
    blue_income, red_income = (
        [a.income for a in table.told(Accounts) if a.side == n] for n in (0, 1)
    )
    assert red_income[0] == pytest.approx(18 / 4)
    assert blue_income[-1] == pytest.approx(1.25 * 18 / 4)
    assert table.war.worlds[table.place("B")].guns > 0  # a squadron stays to hold it down


def test_a_siege_that_is_broken_off_begins_again():
    script = f"{order('attack', 'B')[:-2]}20, {order('guard', 'A')[:-2]}2, {order('attack', 'B')}"
    scenario = war(row("Bl", "Re", "Re", B=RICH), [squadrons(1, "A")], NONE)
    table = Campaign(scenario, Blue=script).until(60)
    first, second = table.weeks_of("besieges")
    assert (first, table.weeks_of("falls")) == (1, [second + 29])


def test_a_conquest_without_a_squadron_rises():
    lines, siege = row("Bl", "Re", "Re", B="C565700-9"), {"rising_needs": 1}
    script = f"{order('attack', 'B')[:-2]}14, {order('guard', 'A')}"
    table = Campaign(war(lines, [squadrons(1, "A")], NONE, siege=siege), Blue=script)
    assert table.until(13).holder("B") == 0
    assert table.until(26).holder("B") == 1
    assert table.weeks_of("rises") == [26]


def test_a_raid_takes_a_quarters_income_and_not_the_world():
    scenario = war(row("Bl", "Re"), [squadrons(1, "A")], NONE)
    table = Campaign(scenario, Blue=order("raid", "B")).until(12)
    blue, red = table.war.factions
    assert blue.treasury == blue.loot == -red.treasury == pytest.approx(17.25 / 4, abs=0.001)
    assert (table.holder("B"), len(table.told(Raids))) == (1, 1)


def test_a_neutral_is_left_alone_unless_it_is_the_target():
    scenario = war(row("Bl", "Na", "Na", "Re"), [squadrons(3, "A")], NONE)
    table = Campaign(scenario, Blue=order("attack", "C")).until(12)
    assert (table.holder("B"), table.holder("C")) == (-1, 0)


def test_a_damaged_fleet_withdraws_to_a_port_and_its_repairs_are_paid_for():
    lines = row("Bl", "Bl", "Re", B="E565400-9")
    table = Campaign(war(lines, [squadrons(2, "B", jump=6, damage=3)], NONE))
    assert table.until(1).fleets(0)[0].mission == Mission.REPAIR
    [fleet] = table.until(8).fleets(0)
    assert (fleet.at, fleet.muster.damage, fleet.mission) == (0, 0, Mission.GUARD)
    assert table.war.factions[0].treasury == -6 * 0.5


def test_cripples_are_left_behind():
    units = [squadrons(9, "B"), squadrons(1, "B", damage=2, name="Hurt")]
    lines = row("Bl", "Bl", "Bl", "Re", B="E565400-9")
    table = Campaign(war(lines, units, NONE), Blue=order("guard", "C")).until(3)
    assert [(f.muster.squadrons, f.at) for f in table.fleets(0)] == [(9, 2), (1, 1)]


def test_fleets_divide_and_join():
    script = "hold, mix, Fleet 1, divide, none, 2, hold, mix, Fleet 2, join, Fleet 1, none, 52"
    table = Campaign(war(FAR, [squadrons(5, "A")], NONE), Blue=script)
    assert [fleet.muster.squadrons for fleet in table.until(2).fleets(0)] == [3, 2]
    assert [fleet.muster.squadrons for fleet in table.until(3).fleets(0)] == [5]


def test_a_recall_takes_the_furthest_fleets_off_the_map():
    units = [squadrons(2, "B"), squadrons(2, "G", name="Far")]
    blue = {"unit": units, "recall": {"week": 2, "to": "A", "percent": 50, "leaves": True}}
    table = Campaign(war(FAR, blue, NONE)).until(20)
    assert [fleet.at for fleet in table.fleets(0)] == [table.place("B")]
    assert table.war.factions[0].navy == 2 * 19
    assert table.war.factions[0].drains.battles == 0


def test_recalled_fleets_go_back_to_the_staff_once_they_are_home():
    blue = {"unit": [squadrons(2, "D")], "recall": {"week": 1, "to": "A"}}
    table = Campaign(war(FAR, blue, NONE), doctrine=["Blue"])
    assert "A" in track(table, range(1, 8))
    assert table.until(40).holder("H") == 0


def test_a_players_orders_outlast_the_staffs_of_the_same_week():
    script = "advance, mix, none, 3, defend, mix, Fleet 1, guard, C, none, 52"
    table = Campaign(war(FAR, [squadrons(1, "G")], NONE), Blue=script).until(40)
    assert table.view(0).forces[0].pieces[0].facts["orders"] == "guard C (yours)"


def test_a_player_is_told_when_the_staff_has_a_fleet_again():
    table = Campaign(war(FAR, [squadrons(1, "G")], NONE), Blue=order("attack", "H")).until(20)
    assert table.weeks_of("secures", 0) == [table.weeks_of("falls")[0] + 1 + 4]


def test_the_world_suggested_for_an_attack_is_the_enemys():
    table = Campaign(war(FAR, [squadrons(1, "A")], NONE), Blue=order("attack", "H")).until(1)
    [asked] = (d for d in table.decisions if isinstance(d.subject, WhichWorld))
    assert table.war.natives[asked.doctrine] == 1


def test_a_garrison_is_repaired_and_paid_for():
    table = Campaign(war(FAR, [squadrons(2, "A", jump=0, damage=3)], NONE)).until(3)
    assert (table.war.worlds[0].guns, table.war.factions[0].treasury) == (2 * 17, -6 * 0.5)


def test_a_government_hears_of_its_garrisons_by_courier():
    table = Campaign(war(FAR, [squadrons(2, "G", jump=0, damage=1)], NONE))
    assert table.until(3).view(0).forces[0].notes[-1] == "Garrisons: G 28"
    assert table.until(4).view(0).forces[0].notes[-1] == "Garrisons: G 34"
    assert "Garrisons" not in str(table.view(1))


def test_a_fleet_that_is_joined_waits_for_the_other_to_refuel():
    units, fuel = [squadrons(3, "A"), squadrons(3, "B", name="Second")], {"weeks": 5}
    table = Campaign(war(FAR, units, NONE, fuel=fuel), Blue=order("join", "Fleet 2")).until(1)
    assert [(fleet.muster.squadrons, fleet.delay) for fleet in table.fleets(0)] == [(6, 5)]


def test_a_scenarios_admiral_does_not_come_back_with_his_fleets_number():
    units = [squadrons(2, "A"), squadrons(2, "B", name="Second")]
    blue = {"unit": units, "admirals": [{"tactics": 4}]}
    script = f"{order('join', 'Fleet 2')[:-2]}5, hold, mix, Fleet 2, divide, none, 52"
    table = Campaign(war(FAR, blue, NONE), Blue=script).until(9)
    assert [fleet.tactics for fleet in table.fleets(0)] == [2, 4]


def test_every_letter_arrives_however_slow_the_couriers_and_busy_the_yards():
    boats = squadrons(0, "S", price=1, mothballed=3000, attack=1, defense=1)
    blue = {"unit": [boats], "capital": "A", "off_map_income": 2000}
    lines = row(*["Bl"] * 19, "Re")
    rules = {"rounds": 230, "news": {"percent": 1000}, "mothballs": {"weeks": 1}}
    table = Campaign(war(lines, blue, NONE, **rules)).until(130)
    assert table.war.built[0] < 1000 < 2500 < len(table.told(Completes))
    assert table.until(230).war.built[0] >= 3000


def test_a_post_that_is_full_is_an_error():
    table = Campaign(war(FAR, [squadrons(1, "G")], NONE), Blue=order("attack", "H"))
    table.war.post.room = 0
    with pytest.raises(OverflowError):
        table.until(1)


def test_a_player_hears_of_his_fleets_siege_and_then_of_its_success():
    scenario = war(row("Bl", "Re", "Re", B=RICH), [squadrons(2, "A")], [squadrons(0)])
    table = Campaign(scenario, Blue="hold, mix, Fleet 1, attack, B, none, 52").until(10)
    assert (table.holder("B"), table.war.factions[0].commands[0].at) == (1, table.place("B"))
    assert table.until(40).told(Secures) == [Secures(0, table.place("B"))]
    assert not table.told(Released)
