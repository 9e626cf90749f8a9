"""A save that is damaged, replaced, read-only or only looked at."""

import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

import plotroom
from plotroom import InputError

OLD_SAVE = Path(__file__).parents[1] / "games" / "squadrons" / "saved.plotroom"


def flip_bits(path, flips):
    """How many single flipped bits were refused, changed nothing, or changed the game."""
    with plotroom.start("squadrons/duel", path, dice={"Red": "typed"}, referee=True) as session:
        session.answer("line")
        session.answer("line", "6 7x1", "4x6")
        session.rule("cancel")
        session.answer("line", "line")
        session.answer("8x2")
        session.undo()
    sound, rng, outcomes = path.read_bytes(), random.Random(1), Counter()
    expected = all_that_it_does(path, sound)
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(flips):
        spoilt = bytearray(sound)
        spoilt[rng.choice(used)] ^= 1 << rng.randrange(8)
        try:
            outcomes["same" if all_that_it_does(path, spoilt) == expected else "changed"] += 1
        except InputError as error:
            outcomes["refused" if str(path) in str(error) else "changed"] += 1
    return outcomes


def all_that_it_does(path, content):
    """Every part of the file bears on this: lines, inputs, snapshots, dice, and what was undone."""
    path.write_bytes(content)
    with plotroom.resume(path, referee=True) as session:
        seen = [session.show(since=0), session.inputs(), session.redo(), session.undo(to=1)]
        return [*seen, session.answer("line", "6 7x1", "4x6"), session.show(since=0)]


def test_no_flipped_bit_changes_a_game_silently(path):
    outcomes = flip_bits(path, 150)
    assert outcomes["changed"] == 0
    assert outcomes["refused"] > 100


@pytest.mark.parametrize("replace", [shutil.copyfile, os.replace])
@pytest.mark.parametrize("is_old", [False, True])
def test_a_save_that_is_replaced_while_open_loses_no_move(begin, path, tmp_path, replace, is_old):
    shutil.copy(OLD_SAVE, path) if is_old else begin("squadrons/even", seed=1).close()
    copy = shutil.copy(path, tmp_path / "copy.plotroom")
    plotroom.answer(copy, "reserve")
    with plotroom.resume(path, referee=True) as session:
        session.answer("line")
        replace(copy, path)
        with pytest.raises(plotroom.Conflict):
            session.answer("line")
        session.show()
        session.answer("line")
        assert [each["text"] for each in session.inputs()][-2:] == ["reserve", "line"]


def test_another_game_in_its_place_is_neither_shown_nor_changed(begin, path):
    first = begin()
    begin(overwrite=True).close()
    before = path.read_bytes()
    for attempt in (first.show, lambda: first.answer("line")):
        with pytest.raises(InputError, match="now holds another game"):
            attempt()
    assert path.read_bytes() == before


def test_an_old_save_keeps_its_id_when_it_is_upgraded(path):
    with plotroom.resume(shutil.copy(OLD_SAVE, path)) as session:
        before = session.game_id
        session.answer("doctrine")
    assert plotroom.resume(path).game_id == before


def test_a_read_only_save_is_shown_and_says_why_it_takes_no_input(path):
    content = bytearray(OLD_SAVE.read_bytes())
    content[18] = 3  # to SQLite, a file that it may only read, even as the superuser
    path.write_bytes(content)
    path.chmod(0o444)
    with plotroom.resume(path, referee=True) as session:
        assert session.show().prompt
        with pytest.raises(InputError, match="read-only"):
            session.answer("doctrine")
    assert path.read_bytes() == content


def test_a_changed_rule_is_shown_at_once_and_written_with_the_next_input(begin, path, write):
    plugin = write(
        "from plotroom import replaces\n"
        "from plotroom.games.squadrons.volleys import unstopped_damage\n"
        "@replaces(unstopped_damage)\n"
        "def always_one(rules, attack, defense):\n"
        "    return 1\n",
        "one.py",
    )
    session = begin(dice={"all": "typed"})
    session.answer("line", "line", "8x1", "10x6")
    session.answer("4x1")
    before = path.read_bytes()
    with plotroom.using(plugin), plotroom.resume(path, referee=True) as changed:
        shown = changed.show(since=1)
        assert "Damage to Tigress: 1" in [entry.text for entry in shown.log]
        assert path.read_bytes() == before
        changed.undo()
        assert changed.redo().prompt == shown.prompt
        changed.answer("4x6")
    told = [entry.text for entry in plotroom.resume(path, referee=True).show(since=1).log]
    assert told[: len(shown.log)].count("Damage to Tigress: 1") == 1
