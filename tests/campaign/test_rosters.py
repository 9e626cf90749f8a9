"""What a game master can do between battles."""

import pytest
from campaign.fleets import decide, fielded, rout, skirmish, units
from support import every_game

import plotroom
from plotroom.games import find_game
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.fields import entry_model, fields_of

ROUNDS = {"highguard": 2, "invasion": 2, "war": 3, "doubleblind": 3, "dogfight": 3}


@every_game
def test_a_first_battle_is_its_scenario_to_the_last_value(game, tmp_path):
    for number, name in enumerate(sorted(bundled([game]).keys() - {"joust/pass"})):
        campaign = plotroom.new_campaign(name, tmp_path / f"{number}.campaign")
        (first, cast), (written, own) = (
            campaign.next_battle().set_up(),
            plotroom.load(name).set_up(),
        )
        assert (first, cast.units) == (written, own.units), name


@every_game
def test_every_game_goes_on_with_its_survivors_repaired_and_reinforced(game, tmp_path):
    even = plotroom.load(f"{game}/even", set={"rounds": ROUNDS[game]} if game in ROUNDS else {})
    campaign = plotroom.new_campaign(even, tmp_path / "even.campaign")
    campaign.fight(players={"all": "doctrine"}, seed=1)
    after = campaign.show()
    assert (
        after.battles[0].outcome
        == plotroom.show(tmp_path / after.battles[0].save, referee=True).outcome
    )
    for need in ("repair", "resupply"):
        if any(need in unit.needs for roster in after.rosters for unit in roster.units):
            after = getattr(campaign, need)()
    assert {need for r in after.rosters for u in r.units for need in u.needs} <= {"replacements"}
    for roster in (roster for roster in after.rosters if not roster.having("fights")):
        campaign.add(roster.side, source=even)
    assert campaign.show().next_sides == tuple(even.sides)


@every_game
def test_a_games_refit_names_only_keys_that_its_units_have(game):
    refit, keys = find_game(game).refit, fields_of(entry_model(find_game(game)))
    assert {key.partition(".")[0] for key in refit.damage + refit.stores + refit.lasting} <= {*keys}


def test_units_keep_their_names_damage_and_history(reach):
    reach.rename("Cruiser 2", "Resolute")
    decide(
        reach, "set Resolute.damage=3", "destroy Cruiser 1", "destroy Raider 1", "destroy Raider 2"
    )
    reach.add("Red", "2 Raiders")
    assert fielded(reach) == {"Blue": ["Resolute", "Cruiser 3"], "Red": ["Raider 3", "Raider 4"]}
    assert [s.damage for s in reach.next_battle().set_up()[0].squadrons] == [3, 0, 0, 0]
    after = reach.repair("Resolute", note="a month at Regina.")
    assert units(after)["Resolute"].history == (
        "At the start: joined.",
        "At the start: renamed from Cruiser 2.",
        "Battle 1: came through; damage 3.",
        "After battle 1: repaired, from damage 3 (a month at Regina).",
    )
    assert units(after)["Cruiser 1"].history[-1] == "Battle 1: destroyed."
    assert after.battles[0].losses == {"Blue": ["Cruiser 1"], "Red": ["Raider 1", "Raider 2"]}
    assert reach.next_battle().set_up()[0].squadrons[0].damage == 0


def test_a_side_that_is_wiped_out_gives_way_to_a_new_one(reach):
    assert rout(reach).problem == "Nothing is left of Red. Add forces to it, or to a new side."
    with pytest.raises(plotroom.InputError, match="Nothing is left of Red"):
        reach.fight()
    reach.add("Pirates", "{name='Corsair', attack=3, defense=2}", names=["A", "B"], new_side=True)
    assert fielded(reach)["Pirates"] == ["A", "B"]
    assert "Blue, Red and Pirates all have units picked" in reach.revive("Raider 1").problem
    assert reach.pick(out=["Blue"]).next_sides == ("Pirates", "Red")


def test_a_new_side_takes_over_whatever_the_scenario_said_of_the_old(tmp_path):
    even = plotroom.load("joust/even", set={"momentum": "Capitalists"})
    campaign = plotroom.new_campaign(even, tmp_path / "even.campaign")
    campaign.strike("Capitalists")
    campaign.add("Pirates", "Station", new_side=True)
    assert campaign.next_battle().outline.momentum == "Pirates"


def test_those_that_sit_out_are_untouched_and_can_return(reach):
    reach.pick("2 Cruisers")
    assert units(rout(reach))["Cruiser 3"].history == ("At the start: joined.",)
    reach.add("Red", "Raider")
    reach.pick(also=["Cruiser 3"], out=["Cruiser 1"])
    assert fielded(reach)["Blue"] == ["Cruiser 2", "Cruiser 3"]


def test_a_reinforcement_joins_the_roster_under_a_name_of_its_own(reach):
    reach.pick(out=["Cruiser 3"])
    after = decide(reach, "reinforce Blue 1 Cruiser", "destroy Raider 1", "destroy Raider 2")
    assert units(after)["Cruiser 4"].history == ("Battle 1: joined in the battle.",)
    assert units(after)["Cruiser 3"].status == "sits out"


def test_riders_whose_tender_sits_out_start_launched(tmp_path):
    campaign = plotroom.new_campaign("squadrons/riders", tmp_path / "riders.campaign")
    campaign.pick(out=["Tender"])
    assert [(u.rider, u.carried_by) for u in campaign.next_battle().outline.side[0].unit] == [
        (True, None)
    ]
    campaign.pick("Raiders")
    assert campaign.next_battle().outline.side[0].unit[1].carried_by == "Tender"


def test_an_order_is_left_out_only_while_what_it_names_is_absent(tmp_path):
    campaign = plotroom.new_campaign(skirmish(), tmp_path / "orders.campaign")
    campaign.add("Red", {"name": "Scout", "attack": 1, "defense": 1})
    campaign.set({"Blue.orders": "all: target Scout"})
    [remark] = campaign.pick(out=["Scout"]).remarks
    assert remark.endswith("left out: all: target Scout")
    rout(campaign)
    campaign.pick("Scout")
    assert campaign.next_battle().orders[0] == ["all: target Scout"]


def test_repair_by_the_rules_throws_the_same_dice_after_an_undo(reach):
    reach.set({"Cruiser.damage": 3, "repair_needs": 7})
    assert units(reach.repair(periods=9))["Cruiser 1"].condition == "damage 3"
    reach.set({"repair_needs": 5})
    repaired = units(reach.repair(periods=2))
    reach.undo()
    assert units(reach.repair(periods=2)) == repaired
    reach.set({"Cruiser.damage": 3, "repair_needs": 1})
    assert units(reach.repair("Cruiser 1", periods=1))["Cruiser 1"].condition == ""


def test_a_base_repairs_and_reloads_at_its_daily_rate(tmp_path):
    campaign = plotroom.new_campaign("doubleblind/convoy", tmp_path / "convoy.campaign")
    campaign.set({"Freighter 1.lost.supply": 7, "Freighter 1.lost.defense": 1})
    assert units(campaign.repair(periods=2))["Freighter 1"].condition == "lost supply 2"
    with pytest.raises(plotroom.InputError, match="None of those needs repair"):
        campaign.repair()
    assert units(campaign.resupply())["Freighter 1"].condition == ""


def test_repair_restores_what_battle_took_and_keeps_what_a_ruling_gave(tmp_path):
    campaign = plotroom.new_campaign("highguard/even", tmp_path / "even.campaign")
    side = campaign.show().rosters[0].side
    with plotroom.resume(campaign.fight(), referee=True) as session:
        for ruling in ("computer=2", "armor=1", "fuel=10"):
            session.rule(f"set {side} Cruiser.{ruling}")
    assert campaign.end_battle().battles[0].result == "Broken off in round 1."
    campaign.set(
        {f"{side}.Cruiser.{k}": v for k, v in {"computer": 3, "armor": 5, "sand": 6}.items()}
    )
    [cruiser] = [u for u in campaign.repair().rosters[0].units if u.name == "Cruiser"]
    assert cruiser.condition == "fuel 10 (was 3,700)"
    ship = campaign.next_battle().outline.side[0].unit[0]
    assert (ship.computer, ship.armor, ship.sand) == (6, 5, 6)


def test_squadrons_of_craft_stay_apart_and_are_added_whole(tmp_path):
    campaign = plotroom.new_campaign("highguard/ambush", tmp_path / "ambush.campaign")
    campaign.set({"Drayd 1.count": 7, "Drayd 2.count": 6})
    campaign.add("Imperial", "2 Drayd")
    sizes = [u.count for u in campaign.next_battle().outline.side[0].unit if u.name == "Drayd"]
    assert sizes == [7, 6, 20, 20]


def test_more_of_a_class_in_a_war_are_counted_with_it(tmp_path):
    campaign = plotroom.new_campaign("war/even", tmp_path / "war.campaign")
    before = campaign.show().rosters[0].units
    after = campaign.add("Dawnward", "2 Battle").rosters[0].units
    assert [u.count for u in after] == [before[0].count + 2, *(u.count for u in before[1:])]


def test_forces_come_from_a_library_or_a_scenario(reach, write):
    library = write("name;attack;defense\r\nMonitor;5;9\r\nScout;1;1\r\n", "units.csv")
    reach.add("Red", "2 monitors", source=library)
    reach.add("Red", "Picket", source="squadrons/even")
    assert fielded(reach)["Red"][2:] == ["Monitor 1", "Monitor 2", "Picket"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda c: c.pick("Crusier"), "Did you mean 'Cruiser'"),
        (lambda c: c.pick("4 Cruiser"), "Blue has only 3"),
        (lambda c: c.add("Reed", "Raider"), "Did you mean 'Red'.*--new-side"),
        (lambda c: c.add("Red", "999999999 Raider"), "count"),
        (lambda c: c.add("Red", "Raider", names=["raider 1"]), "is taken"),
        (lambda c: c.add("Red", "{name="), "Cannot read"),
        (lambda c: c.add("Red", source="joust/even"), "is for joust"),
        (lambda c: c.add("draw", "Raider", new_side=True), "cannot be called"),
        (lambda c: c.set({"Cruiser 1.damage": 1, "Cruiser 2.damage": 9}), "would destroy it"),
        (lambda c: c.set({"Crusier 1.damage": 1}), "Did you mean 'Cruiser 1'"),
        (lambda c: c.set({"Cruiser 1.count": 2}), "more than one unit"),
        (lambda c: c.set({"Blue.orders": "all: target Nobody"}), "Nobody"),
        (lambda c: c.set({"Blue.havn": 2}), "Did you mean 'haven'"),
        (lambda c: c.set({"Blue.ships": "fleet.txt"}), "file"),
        (lambda c: c.rename("Cruiser", "Ajax"), "is 3 units"),
        (lambda c: c.rename("Cruiser 1", "Cruiser 2"), "is taken"),
        (lambda c: c.revive("Raider 1"), "is not lost"),
        (lambda c: c.repair(periods=10**9), "outside 1 to 100"),
        (lambda c: c.end_battle(), "No battle"),
        (lambda c: c.undo(), "nothing to undo"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(reach, change, complaint):
    before = reach.path.read_bytes()
    with pytest.raises(plotroom.InputError, match=complaint):
        change(reach)
    assert reach.path.read_bytes() == before


def test_a_stat_says_what_restores_it(tmp_path):
    stats = {
        "shaken": 0,
        "salvos": {"start": 4, "restored_by": "resupply"},
        "experience": {"restored_by": "nothing"},
    }
    campaign = plotroom.new_campaign(skirmish() | {"stats": stats}, tmp_path / "war.campaign")
    changes = (f"set Cruiser 1.{key}=2" for key in stats)
    decide(campaign, *changes, "destroy Raider 1", "destroy Raider 2")
    campaign.add("Red", "Raider")

    def values():
        unit = campaign.next_battle().to_data()["side"][0]["unit"][0]
        return [unit[key] for key in stats]

    campaign.repair()
    assert values() == [0, 2, 2]
    assert units(campaign.resupply())["Cruiser 1"].needs == ()
    assert values() == [0, 4, 2]
    assert units(campaign.add("Blue", "Cruiser"))["Cruiser 1"].condition == "experience 2 (was 0)"
    assert campaign.next_battle().to_data()["side"][0]["unit"][-1]["experience"] == 0
