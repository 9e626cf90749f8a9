import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle, unit
from support import as_json, command

import plotroom
from plotroom import InputError

FLEETS = battle([TIGRESS | {"count": 2}], [ATLANTIC | {"count": 2}])
DECOY = battle([unit("Lancer", 6, 3)], [unit("Hulk", 0, 0), unit("Gun", 3, 0)])


def test_it_finds_the_choice_that_doctrine_misses(begin):
    """`stand` fires at the hulk first, and gives the gun another round."""
    session = begin(DECOY, players={"Red": "doctrine"}, seed=1)
    session.answer("line")
    advised, other = session.hint().options
    assert (advised.value, other.value, other.is_doctrine) == ("Gun", "Hulk", True)
    assert advised.win > other.win + 0.2


def test_the_odds_from_here_are_the_true_odds_and_follow_the_dice(begin):
    session = begin(dice={"all": "typed"}, seed=1)
    session.answer("line")
    session.answer("line")
    assert session.hint("search:100000").odds.win == pytest.approx(0.1578, abs=0.005)  # Red's throw
    session.answer("8x1", "10x6", "4x6")
    assert session.hint().odds.win == 0


def test_a_hint_is_the_same_whatever_the_enemy_has_sealed(begin, path):
    def hint(orders):
        begin(FLEETS, seed=1, overwrite=True).answer(orders)
        return plotroom.hint(path, 2000, side="Red")

    assert hint("line, line") == hint("reserve, reserve")
    with pytest.raises(InputError, match="waiting for Red"):
        plotroom.hint(path, side="Blue")


def test_search_gives_its_reasons_but_not_to_its_enemy(begin, path):
    begin(FLEETS, players={"Blue": "search:0.05s"})
    assert "Search weighed" in plotroom.export(path, referee=True)
    assert "Search" not in plotroom.export(path, side="Red")


def test_a_budget_too_small_to_search_still_answers():
    starved = plotroom.run(FLEETS, seed=3, players={"all": "search:1"})
    told = [entry for entry in starved.events if entry.kind != "choice"]
    assert told == plotroom.run(FLEETS, seed=3).events


def test_search_beats_doctrine_and_repeats_on_any_workers():
    one, two = (
        plotroom.odds(DECOY, players={"Blue": "search:1000"}, runs=100, seed=1, workers=n)
        for n in (1, 2)
    )
    assert (one.outcomes, one.losses) == (two.outcomes, two.losses)
    by_doctrine = plotroom.odds(DECOY, runs=100, seed=1, engine="plain")
    assert one.outcomes["Blue"].share > by_doctrine.outcomes["Blue"].share + 0.15


def test_luck_seldom_draws_a_small_search_away_from_doctrine():
    """Between twin fleets, doctrine is hard to better, and most departures from it lose."""
    fleet = [unit("Battleship", 4, 8) | {"count": 10, "jump": 3, "modifier": -1}]
    players = {"Blue": "search:300"}
    twins = plotroom.load(
        battle(fleet, fleet), set={"Blue.doctrine": "prudent", "Red.doctrine": "prudent"}
    )
    reports = (plotroom.run(twins, seed=n, players=players) for n in range(4))
    reasons = [e.text for each in reports for e in each.events if "Search weighed" in e.text]
    departures = [text for text in reasons if "(doctrine)" not in text.partition(",")[0]]
    assert len(departures) < len(reasons) / 25


def test_a_small_budget_goes_to_a_few_choices_in_turn():
    fleet = [unit("Battleship", 4, 8) | {"count": 6}]
    events = plotroom.run(battle(fleet, fleet), seed=1, players={"Blue": "search:1200"}).events
    searched = [e for e in events if "Search weighed" in e.text and e.phase == "deployment"]
    first, second = ([e.facts["squadron"] for e in searched if e.round == n] for n in (1, 2))
    assert len(first) == len(second) == 2
    assert first != second


def test_sealed_orders_are_guessed_by_the_enemys_tactics(begin):
    """Blue has sealed its stations for the only round. If it hides, it cannot win."""
    scenario = battle([TIGRESS], [unit("Gun", 1, 0)]) | {"rounds": 1}

    def odds(*plan):
        tactics, players = [[(1.0, plan)], []], {"Blue": "practised"}
        return (
            begin(scenario, players=players, tactics=tactics, overwrite=True).hint(400).odds.score
        )

    assert odds("all: station reserve") > odds("all: station line") + 0.2


@pytest.mark.parametrize("player", ["search:0", "search:fast", "search:601s", "random:5"])
def test_a_bad_budget_is_refused(player):
    with pytest.raises(InputError, match="--player Red"):
        plotroom.run(FLEETS, players={"Red": player})


def test_hint_and_chances_as_commands(begin, path):
    session = begin(FLEETS, players={"Red": "doctrine"})
    session.answer("line, line")
    assert {each["value"] for each in as_json("hint", path)["options"]} == {
        "Atlantic 1",
        "Atlantic 2",
    }
    assert "Atlantic 1  mean damage 3.49, destroyed 20%" in command("chances", path).stdout


def test_a_hint_allows_for_a_modifier_that_waits(begin):
    session = begin(seed=1, dice={"all": "typed"})
    while session.show().prompt.kind != "dice":
        session.answer("doctrine")
    side, before = session.show().prompt.side, session.hint(4000).odds.score
    session.rule(f"modifier -6 for {side}")
    foreseen = session.hint(4000)
    assert foreseen.odds.score < before - 0.03
    assert not foreseen.omits_rulings


def test_a_hint_allows_for_reinforcements_that_wait(begin):
    session = begin(seed=1, dice={"all": "typed"})
    while session.show().prompt.kind != "dice":
        session.answer("doctrine")
    session.answer("roll")
    advice = session.hint(2000)
    [enemy] = [s for s in session.match.scenario.to_data()["side"] if s["name"] != advice.side]
    assert session.rule(f"house rounds={session.match.scenario.outline.rounds + 1}").notices[0]
    assert session.hint(2000).odds.score == pytest.approx(advice.odds.score, abs=0.12)
    session.rule(f"reinforce {enemy['name']} 30 {enemy['unit'][0]['name']}")
    assert session.hint(2000).odds.score < 0.01 < advice.odds.score
