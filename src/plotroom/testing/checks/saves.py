"""Any game can be refereed: saved at any prompt, undone, corrected and replayed."""

import contextlib
import dataclasses
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from plotroom.kernel.errors import InputError
from plotroom.referee.log import Entry
from plotroom.referee.position import Position
from plotroom.referee.prompts import Prompt
from plotroom.referee.run import run
from plotroom.referee.session import Session, resume, start
from plotroom.scenarios.scenario import Scenario
from plotroom.testing.checking import Cases, check, require, require_equal

GAMES = 6
MOST_INPUTS = 30


def begin(scenario: Scenario, seed: int, path: Path) -> Session:
    """As the referee, with a mix of players and dice that goes by the seed."""
    first, *_, last = scenario.sides
    players = {last: ("human", "doctrine", "random")[seed % 3]}
    dice = {first: ("generated", "typed")[seed % 2]}
    return start(scenario, path, players=players, dice=dice, referee=True, seed=seed)


def any_option(prompt: Prompt, rng: Random) -> str:
    if prompt.kind == "number":
        return str(rng.randint(prompt.least or 0, prompt.most or 0))
    return rng.choice(prompt.options).value


def any_answer(prompt: Prompt, rng: Random) -> str:
    if prompt.dice and prompt.sides:
        return rng.choice([_faces(prompt.dice, prompt.sides, rng)] * 4 + ["roll", "roll round"])
    if rng.random() < 0.3:
        return rng.choice(["doctrine", "doctrine phase", "doctrine round"])
    return any_option(prompt, rng)


def any_ruling(session: Session, rng: Random) -> str:
    log = session.show(since=1).log
    throws = [entry for entry in log if entry.kind == "throw"]
    results = [entry for entry in log if entry.kind == "result"]
    side = rng.choice(session.match.scenario.to_data()["side"])
    rulings = ["modifier -1 because of glare"]
    rulings += [f"reinforce {side['name']} 1 {unit['name']}" for unit in side.get("unit", ())[:1]]
    for throw in rng.sample(throws, min(len(throws), 1)):
        faces = _faces(throw.facts["dice"], throw.facts["sides"], rng)
        rulings += [f"dice @{throw.line} {faces}", f"modifier +2 @{throw.line}"]
    for result in rng.sample(results, min(len(results), 1)):
        rulings += [f"cancel @{result.line}", f"result @{result.line} 1"]
    return rng.choice(rulings)


def _faces(dice: int, sides: int, rng: Random) -> str:
    return " ".join(str(rng.randint(1, sides)) for _ in range(dice))


def wander(session: Session, rng: Random) -> Iterator[Position]:
    """Yield after each input."""
    for _ in range(MOST_INPUTS):
        if rng.random() < 0.2:
            with contextlib.suppress(InputError):  # such as a result that cannot be 1
                yield session.rule(any_ruling(session, rng))
        elif prompt := session.show().prompt:
            yield session.answer(any_answer(prompt, rng))


def whole(session: Session) -> Position:
    """All of a game but the notes that undo leaves."""
    position = session.show(since=1)
    log = [entry for entry in position.log if not entry.text.startswith("The referee has")]
    return dataclasses.replace(position, log=log)


def story(entries: Iterable[Entry]) -> list[str]:
    return [entry.text for entry in entries if entry.kind not in ("choice", "note")]


@check("A save reopens equal at any prompt, and undo and redo restore it")
def saves(cases: Cases) -> None:
    for scenario, seed in cases.take(GAMES):
        rng, path = Random(seed), cases.folder / f"{seed}.plotroom"
        with begin(scenario, seed, path) as session:
            history = [whole(session)]
            for _ in wander(session, rng):
                history.append(whole(session))
                with resume(path, referee=True) as reopened:
                    require_equal(whole(reopened), history[-1], "The reopened game differs")
                    battles = reopened.match.now.stage.battle, session.match.now.stage.battle
                    require_equal(*battles, "The reopened records differ")
            here = len(history) - 1
            for there in rng.sample(range(len(history)), min(len(history), 8)):
                if there != here:
                    (session.undo if there < here else session.redo)(to=there)
                here = there
                require_equal(whole(session), history[here], f"Input {here} is not restored")


@check("An exported script replays the game")
def scripts(cases: Cases) -> None:
    for scenario, seed in cases.take(GAMES):
        script = cases.folder / f"{seed}.txt"
        with begin(scenario, seed, script.with_suffix(".plotroom")) as session:
            list(wander(session, Random(seed + GAMES)))
            script.write_text(session.export("script"), encoding="utf-8")
            played = story(session.show(since=1).log)
        report = run(scenario, script=script)
        require(not report.disagreement, f"The rules disagree. {report.disagreement}")
        require_equal(story(report.events)[: len(played)], played, "It tells another story")


CHECKS = (saves, scripts)
