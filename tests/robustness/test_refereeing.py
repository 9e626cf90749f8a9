"""Spoilt answers, rulings, scripts and saves are taken or explained, and lose nothing."""

import contextlib
import json
import random
import shutil
import sqlite3

import pytest
from conformance.harness import every_game
from robustness.extremes import HUGE
from robustness.mutation import explained, spoil_data, spoil_text

import plotroom
from plotroom.games import game_names
from plotroom.scenarios.rulebook import spell
from plotroom.testing import arbitrary
from plotroom.testing.checks.saves import any_answer, any_ruling, begin, whole


def any_amendment(session, rng):
    stage = session.match.now.stage
    game, number = stage.scenario.game, rng.choice([0, 1, 3, -HUGE, HUGE])
    rule = rng.choice(plotroom.rules(game.name).rules)
    unit = stage.cast.name(rng.randrange(len(stage.cast.units)))
    side = rng.choice(stage.scenario.to_data()["side"])
    return rng.choice(
        [
            f"set {unit}.{rng.choice(list(game.settable.model_fields))}={number}",
            f"house {rule.name}={rng.choice([spell(rule.value), number, *rule.choices])}",
            f"reinforce {side['name']} {spell(rng.choice(side['unit']))}",
        ]
    )


def play_a_little(session, rng):
    for _ in range(4):
        if prompt := session.show().prompt:
            session.answer(any_answer(prompt, rng))


@every_game
def test_spoilt_answers_and_rulings(game, tries, tmp_path):
    for seed, rng in enumerate(tries(2)):
        with begin(arbitrary(game, seed), seed, tmp_path / f"{seed}.plotroom") as session:
            for _ in range(20):
                before = whole(session)
                if before.prompt and rng.random() < 0.5:
                    act, words = session.answer, str(any_answer(before.prompt, rng))
                else:
                    act, words = session.rule, rng.choice([any_ruling, any_amendment])(session, rng)
                try:
                    act(spoil_text(words, rng) if rng.random() < 0.6 else words)
                except plotroom.InputError as error:
                    assert str(error).startswith("Took") or whole(session) == before  # noqa: PT017


@pytest.fixture(scope="module", params=game_names())
def saved(request, tmp_path_factory):
    """A short game of each kind, with rulings in it."""
    path, rng = tmp_path_factory.mktemp("saves") / "game.plotroom", random.Random(0)
    with begin(arbitrary(request.param, 3), 3, path) as session:
        for rule in (any_ruling, any_amendment, any_ruling):
            play_a_little(session, rng)
            with explained():
                session.rule(rule(session, rng))
    return path


def test_a_spoilt_script(saved, tries, write):
    with plotroom.resume(saved, referee=True) as session:
        scenario, script = session.match.scenario, session.export("script")
    for rng in tries(15):
        with explained():
            assert plotroom.run(scenario, script=write(spoil_text(script, rng), "script.txt")).title


def spoil_cell(value, rng):
    with contextlib.suppress(TypeError, ValueError):
        if rng.random() < 0.8:
            return json.dumps(spoil_data(json.loads(value), rng))
    return rng.choice([None, -1, 0, 1, 99, 2**62, 1.5, "", "x", b"x"])


def spoil_save(path, rng):
    if rng.random() < 0.2:
        data = bytearray(path.read_bytes())
        data[rng.choice([at for at, byte in enumerate(data) if byte])] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        return
    table = rng.choice(["game", "inputs", "lines", "lines", "dice"])
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        rows = db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid DESC LIMIT 8")
        names = [column[0] for column in rows.description]
        cells = [(row[0], *cell) for row in rows for cell in zip(names, row, strict=True)]
        weights = [5 if "{" in str(value) else 1 for *_, value in cells]
        for row, name, value in rng.choices(cells, weights) if cells else ():
            with contextlib.suppress(sqlite3.IntegrityError):
                change = f"UPDATE {table} SET {name} = ? WHERE rowid = ?"
                db.execute(change, (spoil_cell(value, rng), row))


def test_a_spoilt_save(saved, tries, tmp_path):
    for number, rng in enumerate(tries(15)):
        path = shutil.copy(saved, tmp_path / f"{number}.plotroom")
        spoil_save(path, rng)
        with explained(), plotroom.resume(path, referee=True) as session:
            assert session.export("html")
            session.luck()
            session.inputs()
            play_a_little(session, rng)
            session.undo(to=1)


@every_game
def test_any_unit_that_a_side_began_with_can_reinforce_it(game, tmp_path):
    for seed in range(3):
        with begin(arbitrary(game, seed), seed, tmp_path / f"{seed}.plotroom") as session:
            for side in session.match.scenario.to_data()["side"]:
                try:
                    session.rule(f"reinforce {side['name']} 1 {side['unit'][-1]['name']}")
                except plotroom.InputError as error:  # a side may be full
                    assert "unknown" not in str(error)  # noqa: PT017
