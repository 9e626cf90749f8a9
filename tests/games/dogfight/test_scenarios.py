"""What a scenario may say, pilots from files, rulings and doctrine."""

import json
import tomllib

import pytest
from games.dogfight.tabletop import MIG, duel
from hypothesis import given
from hypothesis import strategies as st
from support import Rigged

import plotroom
from plotroom.games.dogfight import GAME
from plotroom.games.dogfight.lab import LAB
from plotroom.games.dogfight.ratings import BURNING, Damage, read_damage, spell_damage
from plotroom.games.dogfight.records import Maneuver, Status
from plotroom.kernel.schema import Mistake
from plotroom.scenarios.importing import import_file

NADIA = {
    "version": 5,
    "profile": {"name": "Nadia Roe"},
    "attributes": [{"attr_id": key, "calc": {"value": 12}} for key in ("st", "dx", "iq", "ht")],
    "traits": [{"name": "Combat Reflexes"}],
    "skills": [
        {"name": "Piloting", "specialization": "Light Airplane", "calc": {"level": 15}},
        {"name": "Piloting", "specialization": "Skiffs", "calc": {"level": 17}},
        {"name": "Gunner", "specialization": "Beams", "calc": {"level": 14}},
        {"name": "Cooking", "calc": {"level": 11}},
    ],
}


@pytest.fixture
def flown_by(write, tmp_path):
    write(json.dumps(NADIA), "nadia.gcs")

    def load(pilot):
        return plotroom.load(
            "dogfight/maverick", set={"Maverick.Viper.pilot": pilot}, folder=tmp_path
        )

    return load


def test_a_pilot_file_says_where_each_number_came_from(flown_by):
    scenario = flown_by("nadia.gcs")
    unit = scenario.outline.side[0].unit[0]
    assert (unit.pilot.piloting, unit.pilot.gunner, unit.pilot.artillery) == (13, 14, 7)
    assert unit.pilot.combat_reflexes
    assert unit.notes[:4] == [
        "Flown by Nadia Roe",
        "Piloting 13: default from Piloting (Light Airplane) 15, -2",
        "Gunner 14: Gunner (Beams)",
        "Artillery 7: default from IQ 12, -5",
    ]
    assert 'piloting = "Skiffs"' in scenario.warnings[0]


def test_a_chosen_specialty_or_a_number_answers_its_warning(flown_by):
    scenario = flown_by({"file": "nadia.gcs", "piloting": "skiffs", "artillery": 13, "sensors": 9})
    pilot = scenario.outline.side[0].unit[0].pilot
    assert (pilot.piloting, pilot.artillery, scenario.warnings) == (17, 13, ())


@pytest.mark.parametrize(
    ("pilot", "message"),
    [
        ("lost.gcs", "lost.gcs: cannot be read"),
        ({"file": "nadia.gcs", "piloting": "Skifs"}, "Did you mean 'Skiffs'"),
        ({"file": 3}, "expected the name of a file"),
    ],
)
def test_a_bad_pilot_is_explained(flown_by, pilot, message):
    with pytest.raises(plotroom.InputError, match=message):
        flown_by(pilot)


def test_import_prints_a_scenario_that_plays(write):
    imported = import_file(write(json.dumps(NADIA), "nadia.gcs", "utf-16"))
    assert (imported.kind, len(imported.items[0]["skills"])) == ("pilot", 3)
    assert plotroom.run(tomllib.loads(imported.toml), seed=1).outcome


@given(st.builds(Damage, *[st.integers(1, 99)] * 4, st.integers(0, BURNING - 1), st.booleans()))
def test_damage_reads_back_as_it_is_spelt(damage):
    assert read_damage(spell_damage(damage)) == damage


def test_damage_as_the_books_print_it():
    assert read_damage("6d\u00d710 (2) CR ex") == Damage(6, 0, 10, 2, BURNING - 1, True)
    assert read_damage("2d\u22121 burn") == Damage(2, -1, 1, 1, BURNING, True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Viper__cannon__damage": "lots"}, "expected damage such as"),
        ({"Viper__cannon__damage": "6dx3 pie"}, "unknown damage type 'pie'"),
        ({"Viper__cannon__count": 2}, "needs turret = true"),
        ({"Viper__missile__rof": 2}, "fired singly"),
        ({"Viper__missile__name": "Cannon"}, "is taken"),
        ({"Viper__injury": 600}, "would destroy it"),
        ({"Russian__pursuer": True}, "only one of the sides"),
    ],
)
def test_mistakes_are_explained(changes, message):
    with pytest.raises(plotroom.InputError, match=message):
        duel(**changes)


def test_rulings_change_craft_and_range_and_survivors_keep_them(tmp_path):
    path = tmp_path / "game.plotroom"
    with plotroom.start("dogfight/maverick", path, referee=True, seed=1) as session:
        for ruling in ("MiG.range=long", "MiG.pursuer=true", "MiG.shots=[7, 1]", "MiG.piloting=20"):
            session.rule(f"set {ruling}")
        with pytest.raises(plotroom.InputError, match="It has 2 weapons"):
            session.rule("set MiG.shots=[1]")
    with plotroom.resume(path, referee=True) as session:
        assert session.show().board.notes == ("Russian is on the tail of Maverick, at Long range.",)
        [mig] = tomllib.loads(session.export("scenario"))["side"][1]["unit"]
    assert [weapon["shots"] for weapon in mig["weapon"]] == [7, 1]
    assert mig["pilot"]["piloting"] == 20


def test_a_destroyed_craft_must_be_brought_back_before_it_is_mended():
    def rule(**values):
        GAME.set_unit(fight.battle, MIG, GAME.settable(**values))
        GAME.amend(fight.battle, fight.battle.rules)

    fight = duel()
    fight.mig.injury = 6 * fight.mig.frame.hp
    rule(status="destroyed")
    with pytest.raises(Mistake, match="first set its `status` to flying"):
        rule(injury=0)
    with pytest.raises(Mistake, match="nothing flying"):
        rule(pursuer=True)
    rule(status="flying")
    rule(injury=0)
    assert (fight.mig.hp, fight.battle.clock.is_over) == (125, False)


def test_a_referees_modifier_moves_the_target_and_not_the_dice(write):
    script = write(
        "choose fire\nchoose move\nruling modifier -12 because of glare\nroll 6", "s.txt"
    )
    texts = [entry.text for entry in plotroom.run("dogfight/maverick", script=script).events]
    assert any("for 10 or less" in text and "-12 ruling: of glare" in text for text in texts)
    assert not any("critical" in text for text in texts)


@pytest.mark.parametrize(
    ("changes", "viper", "mig"),
    [
        ({}, Maneuver.MOVE_AND_ATTACK, Maneuver.STUNT),
        ({"Viper__missile__shots": 0}, Maneuver.STUNT, Maneuver.STUNT),
        ({"cover": True, "Russian__goal": "escape"}, Maneuver.MOVE_AND_ATTACK, Maneuver.HIDE),
        ({"Russian__doctrine": "reverser"}, Maneuver.MOVE_AND_ATTACK, Maneuver.REVERSE),
    ],
)
def test_doctrine_flies_for_its_goal(changes, viper, mig):
    fight = duel(**changes)
    fight.choices = []
    assert [flight.maneuver for flight in fight.step().battle.flights] == [viper, mig]


def test_doctrine_beats_random_play():
    odds = plotroom.odds(
        "dogfight/even", runs=200, seed=1, players={"Red": "random"}, engine="plain"
    )
    assert odds.outcomes["Blue"].share + odds.outcomes["draw"].share / 2 > 0.75


def test_a_capital_ship_halts_to_aim_however_good_its_pilot():
    scenario = plotroom.load("dogfight/capital", set={"Navy.Bastion.pilot.piloting": 20})
    assert Rigged(scenario, [1]).step(3).battle.first.maneuver == Maneuver.ATTACK


def test_the_flight_school_prices_and_seats_its_pilots():
    scenario = plotroom.load("dogfight/maverick")
    school = LAB.yard(scenario.outline, 0)
    assert school.spent == 100 + 4 * (8 + 6 + 6) + 2 * 10 + 15
    data = scenario.to_data()
    data["side"][0] |= school.muster((((12, 10, 10, 10, 0), 2), ((20, 10, 10, 10, 1), 1)), 0)
    units = plotroom.load(data).outline.side[0].unit
    assert [(unit.pilot.piloting, unit.count) for unit in units] == [(20, 1), (12, 2)]


def test_a_vehicle_table_is_read_as_printed():
    printed = {"handling": "\N{MINUS SIGN}2/4", "move": "7.5/1,200", "ht": "12fx"}
    printed["cannon.damage"] = "6d6x3 pi++"
    changes = {f"Maverick.Viper.{key}": value for key, value in printed.items()}
    viper = plotroom.check(plotroom.load("dogfight/maverick", set=changes)).sides[0].units[0]
    assert "Move 1,200 (+16), Hnd/SR -2/4, SM +5, HP 100, DR 5, HT 12x" in viper.summary
    assert viper.working[1].startswith("cannon (forward): 6dx3 pi++")
    assert viper.working[1].endswith("half damage at 1,250, up to 5,300 yards")
    with pytest.raises(plotroom.InputError, match="`sr` gives another"):
        plotroom.load("dogfight/maverick", set={"Maverick.Viper.handling": "+3/5"})


@pytest.mark.parametrize(("acc", "halts"), [(6, True), (0, False)])
def test_a_gunboat_halts_if_its_aim_is_worth_the_chase(acc, halts):
    template = tomllib.loads((GAME.folder / "template.toml").read_text(encoding="utf-8"))
    changes = {"Red.Gunboat.turret.acc": acc, "Red.Gunboat.pilot.piloting": 18, "range": "extreme"}
    fight = Rigged(plotroom.load(template, set=changes), [1])
    assert (fight.step(3).battle.second.maneuver == Maneuver.ATTACK) == halts


def test_a_pursued_flight_fires_the_turrets_of_the_ships_behind_its_fighters():
    changes = {"Raiders.pursuer": True, "range": "extreme", "radar_roll": "never"}
    fight = Rigged(plotroom.load("dogfight/strike", set=changes), [])
    assert fight.step(3).battle.first.maneuver == Maneuver.MOVE_AND_ATTACK


def test_survivors_keep_their_names_their_notes_and_their_own_damage():
    fight = duel(MiG__count=4, MiG__notes=["Red star"])
    fight.battle.craft[1].status, fight.battle.craft[3].injury = Status.DESTROYED, 30
    data = fight.scenario.to_data()
    data["side"][1]["unit"] = GAME.survivors(fight.battle, fight.cast, 1)
    state, cast = plotroom.load(data).set_up()
    injuries = {cast.name(craft.number): craft.injury for craft in state.craft[1:]}
    assert injuries == {"MiG 2": 0, "MiG 3": 30, "MiG 4": 0}
    assert cast.groups[-1].working[-1] == "Red star"


def test_a_referee_can_set_hit_points_and_any_figure():
    fight = duel()
    GAME.set_unit(fight.battle, MIG, GAME.settable(hp=25, pilot_ht=14, radar=0))
    assert (fight.mig.injury, fight.mig.pilot.ht, fight.mig.frame.radar) == (100, 14, 0)
    with pytest.raises(Mistake, match="`full_hp`, 125"):
        GAME.set_unit(fight.battle, MIG, GAME.settable(hp=126))
