"""Any game can be refereed: saved at any prompt, undone, corrected and replayed."""

import contextlib
import dataclasses
import random
import shutil
from pathlib import Path

from conformance.harness import arbitrary, every_game

import plotroom

GAMES = 6
MOST_INPUTS = 30


def begin(game, seed, path):
    scenario = arbitrary(game, seed)
    first, *_, last = scenario.sides
    players = {last: ("human", "doctrine", "random")[seed % 3]}
    dice = {first: ("generated", "typed")[seed % 2]}
    return plotroom.start(scenario, path, players=players, dice=dice, referee=True, seed=seed)


def any_answer(prompt, rng):
    if prompt.kind == "dice":
        faces = [rng.randint(1, prompt.sides) for _ in range(prompt.dice)]
        return rng.choice([" ".join(map(str, faces))] * 4 + ["roll", "roll round"])
    if rng.random() < 0.3:
        return rng.choice(["doctrine", "doctrine phase", "doctrine round"])
    if prompt.kind == "number":
        return rng.randint(prompt.least, prompt.most)
    return rng.choice(prompt.options).value


def any_ruling(session, rng):
    log = session.show(since=1).log
    throws = [entry for entry in log if entry.kind == "throw"]
    results = [entry for entry in log if entry.kind == "result"]
    side = rng.choice(session.match.scenario.to_data()["side"])
    rulings = [
        "modifier -1 because of glare",
        f"reinforce {side['name']} 1 {side['unit'][0]['name']}",
    ]
    for throw in rng.sample(throws, min(len(throws), 1)):
        faces = (rng.randint(1, throw.facts["sides"]) for _ in range(throw.facts["dice"]))
        rulings += [f"dice @{throw.line} {' '.join(map(str, faces))}", f"modifier +2 @{throw.line}"]
    for result in rng.sample(results, min(len(results), 1)):
        rulings += [f"cancel @{result.line}", f"result @{result.line} 1"]
    return rng.choice(rulings)


def wander(session, rng):
    """Yield after each input."""
    for _ in range(MOST_INPUTS):
        if rng.random() < 0.2:
            with contextlib.suppress(plotroom.InputError):  # such as a result that cannot be 1
                yield session.rule(any_ruling(session, rng))
        elif prompt := session.show().prompt:
            yield session.answer(any_answer(prompt, rng))


def whole(session):
    """All of a game but the notes that undo leaves."""
    position = session.show(since=1)
    log = [entry for entry in position.log if not entry.text.startswith("The referee has")]
    return dataclasses.replace(position, log=log)


def story(entries):
    return [entry.text for entry in entries if entry.kind not in ("choice", "note")]


@every_game
def test_a_save_reopens_equal_and_undo_restores(game, tmp_path):
    for seed in range(GAMES):
        rng, path = random.Random(seed), tmp_path / f"{seed}.plotroom"
        with begin(game, seed, path) as session:
            history = [whole(session)]
            for _ in wander(session, rng):
                history.append(whole(session))
                with plotroom.resume(path, referee=True) as reopened:
                    assert whole(reopened) == history[-1]
                    assert reopened.match.now.stage.battle == session.match.now.stage.battle
            here = len(history) - 1
            for there in rng.sample(range(len(history)), min(len(history), 8)):
                if there != here:
                    (session.undo if there < here else session.redo)(to=there)
                here = there
                assert whole(session) == history[here]


@every_game
def test_an_exported_script_replays_the_game(game, tmp_path):
    for seed in range(GAMES):
        with begin(game, seed, tmp_path / f"{seed}.plotroom") as session:
            list(wander(session, random.Random(seed + GAMES)))
            script = tmp_path / f"{seed}.txt"
            script.write_text(session.export("script"), encoding="utf-8")
            played = story(session.show(since=1).log)
            report = plotroom.run(session.match.scenario, script=script)
        assert report.disagreement is None
        assert story(report.events)[: len(played)] == played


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
