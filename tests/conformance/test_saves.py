"""Saves that earlier releases made."""

import shutil
from pathlib import Path

from support import every_game

import plotroom
from plotroom.testing.checks.saves import story


@every_game
def test_the_committed_save_opens_whole_and_plays_on(game, tmp_path, request):
    """The fixture was saved by the first release of its game. It is never written again."""
    kept = Path(__file__).parents[1] / "games" / game / "saved.plotroom"
    told = kept.with_suffix(".txt")
    if request.config.getoption("--record") and not kept.exists():
        with plotroom.start(f"{game}/even", kept, seed=1, referee=True) as session:
            session.answer("doctrine round")
            session.rule("modifier +1 because it was a good try")
            while session.show().round < 2:
                session.answer("doctrine")
            told.write_text("\n".join(story(session.show(since=1).log)) + "\n", encoding="utf-8")
    with plotroom.resume(shutil.copy(kept, tmp_path), referee=True) as session:
        assert story(session.show(since=1).log) == told.read_text(encoding="utf-8").splitlines()
        assert session.undo(to=0).round == 1
        assert session.seat(players={"all": "doctrine"}).outcome
