"""A save is never lost or harmed."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import command

import plotroom
from plotroom import InputError
from plotroom.referee import match

posix = pytest.mark.skipif(os.name == "nt", reason="needs fork and resource limits")


def execute(path, script):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@posix
def test_killed_200_times_it_loses_no_acknowledged_input(path):
    crashes = [sys.executable, Path(__file__).with_name("crashes.py"), path, "200"]
    inputs, interrupted_writes = map(int, subprocess.check_output(crashes).split())
    assert inputs > 0
    assert interrupted_writes > 0


@posix
@pytest.mark.parametrize("room", [0, 1000, None], ids=["none", "a little", "for the journal"])
def test_a_full_disk_leaves_the_file_as_it_was(begin, path, room):
    import resource

    begin("squadrons/armada", players={"Rebels": "doctrine"}).close()
    before = path.read_bytes()
    limit = len(before) if room is None else room
    cramped = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))}
    for arguments in (
        ("answer", path, "doctrine round"),
        ("start", "squadrons/armada", path, "--force", "--player=all=doctrine"),
    ):
        done = command(*arguments, **cramped, env={"PYTHONDONTWRITEBYTECODE": "1"})
        assert (done.returncode, "Is the disk full?" in done.stderr) == (2, True)
        assert path.read_bytes() == before
        assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50]), "is damaged|is not a Plotroom"),
        (lambda path: path.write_bytes(b""), "is not a Plotroom save"),
        (lambda path: path.write_text('game = "squadrons"\n' * 99), "is not a Plotroom save"),
        (
            lambda path: execute(path, "PRAGMA application_id=0; PRAGMA journal_mode=WAL"),
            "is not a",
        ),
        (lambda path: execute(path, "PRAGMA user_version = 4"), "newer Plotroom, in format 4"),
        (lambda path: execute(path, "UPDATE lines SET state = x'00'"), "is damaged"),
        (lambda path: execute(path, "DELETE FROM inputs"), "is damaged"),
        (lambda path: execute(path, "UPDATE game SET scenario = '{}'"), "is damaged"),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "is damaged"),
    ],
)
def test_an_unusable_file_is_explained_and_left_alone(begin, path, spoil, cause):
    begin().close()
    spoil(path)
    before = path.read_bytes()
    for attempt in (plotroom.show, lambda path: plotroom.answer(path, "line")):
        with pytest.raises(InputError, match=cause):
            attempt(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_save_is_not_created(path):
    with pytest.raises(InputError, match=r"No such file|cannot find"):
        plotroom.show(path)
    assert not path.exists()


def test_nothing_is_overwritten_unasked(begin, path, write):
    begin().answer("line")
    before, report = path.read_bytes(), write("mine", "report.md")
    for arguments in (
        ("start", "squadrons/even", path),
        ("play", "squadrons/even", "--save", path),
        ("export", path, report),
        ("export", path, path, "--force"),
    ):
        assert command(*arguments, input="").returncode == 2
    assert (path.read_bytes(), report.read_text()) == (before, "mine")


def test_two_writers_cannot_both_answer_one_prompt(begin, path):
    begin("squadrons/even").close()

    def attempt(session):
        with contextlib.suppress(plotroom.Conflict):
            return session.answer("line")

    with contextlib.ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        sessions = [stack.enter_context(plotroom.resume(path)) for _ in range(4)]
        for turn in range(5):
            assert sum(map(bool, pool.map(attempt, sessions))) == 1
            assert [session.show().inputs for session in sessions] == [turn + 1] * 4
    assert command("answer", path, "line", "--expect", 4).returncode == 2


def test_history_is_read_and_not_recomputed_after_a_rule_fix(begin, path, monkeypatch):
    from plotroom.games.squadrons import volleys

    session = begin(dice={"all": "typed"})
    session.answer("line", "line", "6 7x1", "10x5", "4x1", "4x6", "line", "line", "6 7x1", "8x5")
    history = [entry.text for entry in session.show(since=1).log if entry.round == 1]
    monkeypatch.setattr(volleys, "unstopped_damage", lambda rules, attack, defense: 1)
    monkeypatch.setattr(match, "_fingerprint", match._fingerprint.__wrapped__)

    with plotroom.resume(path, referee=True) as later:
        position = later.show(since=1)
        assert [entry.text for entry in position.log if entry.round == 1] == history
        assert "Damage to Tigress: 2" in history
        assert position.log[-1].text == "Tigress is down to 1/1/7 with 3 damage."
        assert any("rules have changed" in entry.text for entry in position.log)
        assert later.answer("2x1", "4x6").round == 3


def test_a_save_in_the_first_format_plays_on_and_back(path):
    shutil.copy(Path(__file__).parents[1] / "games" / "squadrons" / "saved.plotroom", path)
    with plotroom.resume(path, referee=True) as session:
        before = session.show()
        assert session.answer("doctrine round").board != before.board
        assert session.undo().board == before.board
    with contextlib.closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
