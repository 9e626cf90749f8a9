import pytest
from games.squadrons.tabletop import battle, unit

import plotroom

EXAMPLE = """A duel played by hand

Round 1
roll 6 5 5 4 3 2 2 2     # the cruisers
Roll 5,5,5,4,2,2,2,2,1,1
roll 5 5 3 2
roll 6 6 4 1
expect Damage to Atlantic: 2
expect damage to tigress 2
ruling set Tigress.damage=1 because of a spare part

round 2: deployment
choose Atlantic: reserve
choose hold fire
ruling modifier +1
roll 3 2 1
roll 2 1
expect Atlantic is destroyed
expect Victory for Blue
"""


def run(write, text, **encoding):
    return plotroom.run("squadrons/duel", script=write(text, "example.txt", **encoding))


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_a_sound_example_is_agreed(write, line_end, encoding):
    report = run(write, EXAMPLE.replace("\n", line_end), encoding=encoding)
    assert (report.disagreement, report.outcome) == (None, "Blue")


def test_it_stops_where_the_dice_do(write):
    report = run(write, "roll 8x1\nroll\nruling result 3")
    assert (report.disagreement, report.outcome) == (None, None)
    assert report.events[-1].text == "Tigress is down to 1/1/7 with 3 damage."


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("Atlantic: 2", "Atlantic: 3", 8, "the rules say is 'Damage to Atlantic: 2'"),
        ("roll 5 5 3 2", "roll 5 5", 6, "Attack on Atlantic, 4d6. The throw is 4d6"),
        ("reserve", "recovery", 13, "Unknown option 'recovery'"),
        ("roll 6 6 4 1", "round 2", 7, "the rules next call for a throw: Defense of Atlantic"),
        ("for Blue", "for Red", 19, "Victory for Blue"),
        ("for Blue", "for Blue\nroll 1", 20, "the battle is over"),
    ],
)
def test_the_first_disagreement_is_reported(write, old, new, place, cause):
    disagreement = run(write, EXAMPLE.replace(old, new)).disagreement
    assert f"example.txt, line {place}:" in disagreement
    assert cause in disagreement


@pytest.mark.parametrize(
    "text",
    [
        "rol 6 5 3 1",
        "roll\n6 5 4",
        "",
        "round one",
        "ruling dice 1",
        "house pairing=sorted\nroll",
        "roll\nruling set Tigress.x=3",
    ],
)
def test_an_unreadable_script_is_refused(write, text):
    with pytest.raises(plotroom.InputError, match=r"example\.txt"):
        run(write, text)


def test_a_name_is_not_found_inside_a_longer_one(write):
    scenario = battle(
        [unit("Heavy Cruiser", 1, 1), unit("Cruiser", 0, 1)], [unit("Picket", 0, 1, count=2)]
    )
    script = "choose Cruiser: reserve\nchoose Heavy Cruiser: Picket 2\n"
    script += "roll 1\nroll 6\nexpect Damage to Picket: 2"
    report = plotroom.run(scenario, script=write(script))
    assert "Cruiser is in reserve." in [entry.text for entry in report.events]
    assert "'Damage to Picket 2: 0'" in report.disagreement


def test_rulings_wait_for_their_side_and_may_name_units_still_to_come(write):
    rulings = "ruling modifier +3 for Blue\nroll 8x1\nruling reinforce Red 2 Atlantic\n"
    report = run(write, rulings + "ruling set Atlantic 1.attack=2\nroll 10x1")
    assert [entry.facts["modifiers"] for entry in report.events if entry.kind == "throw"] == [
        [],
        [["ruling", 3]],
    ]
    assert report.events[-1].text == "Still to take effect: the attack of Atlantic 1 is set to 2."


def test_one_line_may_hold_a_run_of_single_dice(write):
    sizes = {"fixed_delta": 11, "Blue.Group.fighters": 4, "Red.Group.fighters": 6}
    joust = plotroom.load("joust/pass", set=sizes)

    def disagreement(reply):
        text = f"roll 3 5 6 10\nexpect Hits by Blue Group: 1\nroll {reply}\nexpect Red Group: 2"
        return plotroom.run(joust, script=write(text, "example.txt")).disagreement

    assert disagreement("1, 10, 10") is None
    assert "line 3" in disagreement("1 10 10 4 4 4 4 4 4")


def test_a_stray_line_is_refused_even_past_where_play_stops(write):
    text = "An example\n\n  # remark\n" + "Roll: 1\n" * 1000 + "\trolls 2  # remark"
    with pytest.raises(plotroom.InputError, match="line 1004: 'rolls 2' must begin"):
        run(write, text)


@pytest.mark.parametrize(
    ("target", "outcome"),
    [
        ("Picket 1", "Raider 50 engages Picket 1 "),
        ("Picket 2", "Raider 50 engages Picket 2 "),
        ("Raider 1", "Unknown option 'Raider 1'"),
    ],
)
def test_a_long_step_may_depart_from_doctrine_midway(write, target, outcome):
    scenario = battle([unit("Raider", 1, 1, count=50)], [unit("Picket", 0, 1, count=2)])
    stations = "round 1: deployment\n" + "choose line\n" * 52
    fire = "round 1: fire\nchoose Raider 1: Picket 1\n" + f"choose Raider 50: {target}\n"
    report = plotroom.run(scenario, script=write(stations + fire + "roll\n" * 50))
    told = [report.disagreement or "", *(entry.text for entry in report.events)]
    assert any(outcome in text for text in told)
