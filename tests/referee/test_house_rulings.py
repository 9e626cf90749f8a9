"""A house rule is refused, or warned of, if it would not do what it says."""

import pytest

import plotroom

MATCHUP = "matchups.balanced"
QUARTERS = [25] * 5


def test_a_rule_that_rated_the_units_is_refused_with_the_way_to_do_it(begin):
    session = begin("squadrons/duel")
    with pytest.raises(plotroom.InputError, match=r"only at set-up.*`set Tigress.defense=.*--set"):
        session.rule("house ratings.most_defense=2")
    assert session.show().inputs == 0


def test_a_script_may_still_hold_such_a_ruling(write):
    script = write("ruling house ratings.most_defense=2\n", "old.txt")
    assert plotroom.run("squadrons/duel", script=script).disagreement is None


def test_a_rule_that_also_counts_in_play_is_taken_and_says_what_stays(begin):
    session = begin("war/even")
    with pytest.raises(plotroom.InputError, match=r"begin a new game with --set economy"):
        session.rule("house economy.starting_years=1")
    session.rule("house economy.credits_per_head=100")
    position = session.show(since=1)
    told = [*position.notices, *(entry.text for entry in position.log)]
    assert any("settled at set-up stays" in text for text in told)


def test_an_idle_rule_is_refused_until_the_one_that_it_needs_is_on(begin):
    session = begin("squadrons/duel")
    with pytest.raises(plotroom.InputError, match="does nothing while weapon_types = false"):
        session.rule(f"house {MATCHUP}={QUARTERS}")
    session.rule("house weapon_types=true")
    assert session.rule(f"house {MATCHUP}={QUARTERS}").inputs == 2


@pytest.mark.parametrize(("name", "prefix"), [("squadrons/even", ""), ("war/even", "battle.")])
def test_an_idle_rule_in_a_scenario_is_warned_of(name, prefix):
    idle = plotroom.load(name, set={prefix + MATCHUP: QUARTERS})
    [warning] = plotroom.check(idle).warnings
    assert warning.endswith(f"{prefix}{MATCHUP} does nothing while {prefix}weapon_types = false.")
    assert not plotroom.check(plotroom.load(idle, set={f"{prefix}weapon_types": True})).warnings
