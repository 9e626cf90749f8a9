"""Every bundled game passes every check of `plotroom verify`, and meets a few more demands."""

from pathlib import Path
from statistics import mean

import pytest
from support import against_random_play, every_game

import plotroom
from plotroom.games import find_game
from plotroom.testing.checking import Cases, NotApplicable
from plotroom.testing.suite import CHECKS

OPTIONAL = ("idle_rules", "declarations", "subjects", "keys", "hidden_from_clauses")
UNSEALED = ("invasion",)
COMPILED_WITH_CLAUSES = ("squadrons", "homebrew")


@every_game
@pytest.mark.parametrize("check", CHECKS)
def test_it_conforms(game, check, tmp_path):
    if check == "compiled_under_clauses" and game not in COMPILED_WITH_CLAUSES:
        pytest.skip("It needs a compile of its own. `plotroom verify` runs it.")
    try:
        CHECKS[check].run(Cases(find_game(game), tmp_path))
    except NotApplicable:
        if check not in OPTIONAL and not (check == "any_order" and game in UNSEALED):
            raise


@every_game
def test_the_committed_playthrough_is_unchanged(game, request):
    path = Path(__file__).parents[1] / "games" / game / "playthrough.txt"
    report = plotroom.run(f"{game}/even", seed=1)
    text = "".join(f"{entry.round} {entry.phase}: {entry.text}\n" for entry in report.events)
    if request.config.getoption("--record"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@every_game
def test_it_has_three_scenarios(game):
    assert sum(listing.game == game for listing in plotroom.list_scenarios()) >= 3


@every_game
def test_doctrine_beats_random_play(game):
    shares = [against_random_play(game, side) for side in plotroom.load(f"{game}/even").sides]
    assert mean(wins + draws / 2 for wins, draws in shares) > 0.65
