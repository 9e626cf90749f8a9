"""In any game, `play` prints only what the person at the keyboard may know."""

import io
import re

import pytest
from support import every_game

import plotroom
from plotroom.cli import board
from plotroom.cli.console import Console
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER
from plotroom.referee.session import Session
from plotroom.testing import arbitrary

GAMES = 3
KEYS = 40


class Person(io.StringIO):
    """Presses Enter at everything, and changes places when told to."""

    def __init__(self, game, side, capsys):
        super().__init__("\n" * KEYS)
        self.game, self.side, self.capsys, self.sights = game, side, capsys, 0

    def readline(self):
        if named := re.search(r"Pass the keyboard to (.*), who", self.capsys.readouterr().out):
            self.side = self.game.match.scenario.side_number(named[1])
            assert self.game.show().players[named[1]] == "human"
        return super().readline()

    def board_of(self, viewer):
        return Session(self.game.match, viewer).show().board

    def see_board(self, view):
        self.sights += 1
        assert view in (self.board_of(self.side), self.board_of(ONLOOKER))

    def see_log(self, entries, round_name):
        if self.game.match.scenario.game.is_blind:
            assert {entry.audience for entry in entries} <= {EVERYONE, self.side}


@every_game
@pytest.mark.parametrize("is_alone", [True, False], ids=["alone", "shared"])
def test_play_shows_only_the_view_of_whoever_has_the_keyboard(
    game, is_alone, tmp_path, monkeypatch, capsys
):
    for seed in range(GAMES):
        scenario, path = arbitrary(game, seed), tmp_path / f"{seed}.plotroom"
        side = seed % len(scenario.sides)
        players = {"all": "doctrine", scenario.sides[side]: "human"} if is_alone else {}
        seats = {"players": players, "dice": {"all": "typed"}, "seed": seed, "referee": True}
        with plotroom.start(scenario, path, **seats) as session:
            with plotroom.resume(path, referee=True) as truth:
                person = Person(truth, side if is_alone else ONLOOKER, capsys)
                monkeypatch.setattr("sys.stdin", person)
                monkeypatch.setattr(board, "print_view", person.see_board)
                monkeypatch.setattr(board, "print_log", person.see_log)
                Console(session, follows_the_turn=True, practice=None).run()
            assert person.sights
