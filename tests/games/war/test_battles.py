"""Battles are those of `squadrons`, and a referee can take any to the table."""

import tomllib

import pytest
from games.war.theatre import Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.field import Fought
from plotroom.kernel.native import Image

LINE = row("Bl", "Re", "Re")
ATTACK = "hold, mix, Fleet 1, attack, B, none, 52"
BOLD = {"attack_odds": [0, 0, 0], "stand_odds": [0, 0, 0]}


def clash(blue=4, red=3, **rules):
    return war(LINE, [squadrons(blue, "A")], [squadrons(red, "B")], **{"admirals": BOLD} | rules)


def begin(scenario, path):
    session = plotroom.start(scenario, path, seed=3, referee=True)
    session.answer(ATTACK, "hold, mix, none, 52")
    return session


@pytest.mark.parametrize("options", [{}, {"pairing": "sorted", "weapon_types": True}])
def test_the_exported_battle_and_its_seed_give_the_same_fight(tmp_path, options):
    with begin(clash(battle=options), tmp_path / "war.plotroom") as session:
        log = session.show(since=1).log
        battle = tomllib.loads(session.export("battle"))
    seed = next(entry.facts["total"] for entry in log if entry.name == "battle_seed")
    fought = next(entry.facts for entry in log if entry.name == "fought")
    report = plotroom.run(battle, seed=seed)
    assert battle["rules"] == options
    assert (report.outcome, report.rounds) == (["Blue", "Red"][fought["winner"]], fought["rounds"])
    dead = sum(entry.name == "destroyed" for entry in report.events)
    assert dead == fought["attacker_lost"] + fought["defender_lost"]


def test_a_referee_takes_a_battle_to_the_table_and_enters_its_result(tmp_path):
    path = tmp_path / "war.plotroom"
    with begin(clash(table_battles=3), path) as session:
        prompt = session.show().prompt
        assert (prompt.side, [o.value for o in prompt.options]) == (
            "referee",
            ["plotroom", "table"],
        )
        assert plotroom.show(path, side="Blue").prompt.question == "Waiting for the others."
        with pytest.raises(plotroom.InputError, match="waiting for the others"):
            plotroom.answer(path, "table", side="Red")
        with pytest.raises(plotroom.InputError, match="Only the referee"):
            plotroom.export(path, "battle", side="Red")
        names = [
            u["name"] for s in tomllib.loads(session.export("battle"))["side"] for u in s["unit"]
        ]
        assert session.answer("table, Red").prompt.question.startswith(
            f"How much damage has {names[0]} "
        )
        log = session.answer("0, 1, 0, 7, 7, 7, 0").log
    fought = next(entry for entry in log if entry.name == "fought")
    assert fought.text.endswith("Red holds the field at the table. Blue loses 3, and Red 0.")


def test_smaller_battles_and_simulated_ones_stop_for_nobody(tmp_path):
    with begin(clash(table_battles=4), tmp_path / "war.plotroom") as session:
        assert session.show().prompt.side == "Blue"
    assert plotroom.run(clash(table_battles=1), seed=1).outcome


def test_an_outmatched_fleet_with_full_tanks_refuses_battle():
    lines = row("Bl", "Re", "Re", gap=3)  # it cannot see three parsecs, but has a way out at two
    lines.append(lines[1].replace("0104\tB", "0304\tX"))
    blue, red = [squadrons(9, "A", jump=3)], [squadrons(2, "B")]
    table = Campaign(war(lines, blue, red), Blue=ATTACK).until(1)
    assert (table.fleets(1)[0].at, table.told(Fought)) == (table.place("X"), [])
    caught = war(lines, blue, red, admirals={"may_refuse_battle": False})
    assert Campaign(caught, Blue=ATTACK).until(1).told(Fought)[0].winner == 0


def test_allies_fight_as_one_and_three_camps_fight_in_turn():
    lines = row("Bl", "Re", "Gr")
    forces = [squadrons(20, "A")], [squadrons(1, "B")]
    scripts = {"Blue": ATTACK, "Green": ATTACK}
    green = {"unit": [squadrons(2, "C")]}
    apart = Campaign(war(lines, *forces, green, admirals=BOLD), **scripts).until(1)
    assert len(apart.told(Fought)) == 2
    allied = war(lines, *forces, green | {"ally_of": "Red"}, admirals=BOLD)
    [fought] = Campaign(allied, **scripts).until(1).told(Fought)
    assert (fought.attacking, fought.defending) == (20, 3)


def test_a_tech_gap_tells_only_under_its_option():
    def dead(modifier):
        blue, red = [squadrons(8, "A", tech_level=12)], [squadrons(8, "B", tech_level=11)]
        scenario = war(LINE, blue, red, admirals=BOLD, battle={"tech_modifier": modifier})
        tables = (Campaign(scenario, seed=seed, Blue=ATTACK).until(1) for seed in range(12))
        return sum(table.war.destroyed[0] for table in tables)

    assert dead(-3) < dead(0) / 2


@pytest.mark.parametrize("seed", range(6))
def test_search_can_take_up_a_war_after_a_battle(seed):
    table = Campaign(clash(), seed=seed, Blue=ATTACK).until(1)
    assert table.told(Fought)
    assert Image.of(table.war).read() == table.war


def test_allies_share_the_credit_by_what_they_brought():
    green = {"unit": [squadrons(5, "C")], "ally_of": "Blue"}
    forces = [squadrons(15, "A")], [squadrons(4, "B", jump=0)], green
    scenario = war(row("Bl", "Re", "Gr"), *forces, admirals=BOLD)
    table = Campaign(scenario, Blue=ATTACK, Green=ATTACK).until(4)
    assert [table.war.factions[side].quarter.destroyed for side in (0, 2)] == [51, 17]
