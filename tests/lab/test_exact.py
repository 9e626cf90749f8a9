import pytest

import plotroom
from plotroom.lab.exact import exact
from plotroom.lab.progress import Interrupted

EVEN = "squadrons/even"


def test_each_kind_attacks_each_kind_of_enemy():
    attacks = exact(EVEN).attacks
    assert len(attacks) == 8
    assert attacks[0].title == "Dreadnought 1 at Cruiser 1, 4 dice against Defense 4(-3)"
    assert all(attack.is_exact for attack in attacks)


def test_firers_pool_their_dice_under_the_house_rules():
    scenario = plotroom.load(EVEN, set={"pairing": "sorted"})
    (attack,) = exact(
        scenario, firers=["dreadnought", "Blue.Dreadnought 2"], target="Cruiser"
    ).attacks
    assert attack.effects[0].mean == pytest.approx(9.3201, abs=0.0001)


def test_too_many_paths_are_sampled_and_the_report_says_so():
    scenario = plotroom.load("squadrons/duel", set={"Blue.Tigress.attack": 100})
    first, again = (exact(scenario, firers=["Tigress"], runs=1000, seed=1) for _ in range(2))
    assert first.attacks == again.attacks
    assert not first.attacks[0].is_exact
    assert "sampled from 1,000 attacks" in first.to_post()


def test_an_interrupt_keeps_the_attacks_done():
    def interrupt(progress):
        if progress.done >= 0.25:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        exact(EVEN, progress=interrupt)
    assert 2 <= len(caught.value.result.attacks) <= 3


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"firers": ["Dreadnaught 1"]}, "--firer: unknown unit.*'Dreadnought 1'"),
        ({"firers": ["Picket", "Cruiser"]}, "all of one side"),
        ({"firers": ["Picket", "Picket 1"]}, "different units"),
        ({"firers": ["Picket"], "target": "Dreadnought"}, "no such attack"),
        ({"most_paths": 0}, "most paths"),
    ],
)
def test_bad_input_is_refused(options, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        exact(EVEN, **options)


def test_it_can_be_swept_over_any_values():
    aim = {"firers": ["Picket"], "target": "Cruiser"}
    found = exact(EVEN, vary={"Red.Cruiser.defense": "0..2", "six_damage": [1, 2]}, **aim)
    (series,) = found.series
    assert series.title == "Picket 1 at Cruiser 1, 4 dice against Defense ..."
    for point in series.points:
        assert [point.attack] == exact(plotroom.load(EVEN, set=point.values), **aim).attacks
    assert "from mean damage" in found.to_post()
    assert "<svg" in found.to_html()
    assert "never came into play" in exact(EVEN, vary={"repair_needs": "4..5"}, **aim).to_post()


def test_a_sweep_leaves_out_a_point_at_which_there_is_no_attack():
    found = exact(EVEN, firers=["Picket"], target="Cruiser", vary={"Blue.Picket.attack": "0..1"})
    assert [point.values for point in found.series[0].points] == [{"Blue.Picket.attack": 1}]


def test_what_is_certain_is_not_left_in_doubt_by_rounding():
    vary = {"Blue.Picket.defense": [2, 3]}
    found = plotroom.exact("squadrons/even", firers=["Cruiser"], target="Picket", vary=vary)
    assert [point.spread("destroyed").mean for point in found.series[0].points] == [1, 1]
