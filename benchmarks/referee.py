"""An input and an undo in a saved 200 v 240 battle, early and late, on disk and in process."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import plotroom
from benchmarks.measure import Row, command, seconds_of
from benchmarks.squadrons import battle

LATE = 30  # rounds
# Nobody is destroyed, so the late rounds are as large as the first.
SIEGE = {"Red.Atlantic.attack": 5, "Red.Atlantic.defense": 8}
SIEGE |= {"Blue.Tigress.modifier": 5, "Red.Atlantic.modifier": 5, "rounds": 1000}


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "game.plotroom")
        scenario = plotroom.load(battle(200, 240, "stand"), set=SIEGE)
        with plotroom.start(scenario, save, players={"Red": "doctrine"}, referee=True) as session:
            early = _time_a_round(session)
            while session.answer("doctrine round").round < LATE:
                pass
            for case, late in _time_a_round(session).items():
                ratio = f"{late / early[case]:.2f} x round 1"
                yield Row(f"200 v 240, round {LATE}: {case}", f"{late * 1000:.0f} ms", ratio)
        whole = command("answer", save, "doctrine", "--referee").seconds
        check = command("check", "squadrons/duel").seconds
        yield Row("`answer` on that save", f"{whole:.2f} s", f"{whole / check:.2f} x `check`")


def _time_a_round(session: plotroom.Session) -> dict[str, float]:
    session.answer("doctrine phase")
    session.answer(*["doctrine"] * 150)
    cases = {"one target": "doctrine", "the rest of the fire, 880 throws": "doctrine phase"}
    times: dict[str, list[float]] = {case: [] for case in (*cases, "undo")}
    for _ in range(7):
        for case, answer in cases.items():
            times[case].append(seconds_of(session.answer, answer))
            times["undo"].append(seconds_of(session.undo))
    return {case: statistics.median(seconds) for case, seconds in times.items()}
