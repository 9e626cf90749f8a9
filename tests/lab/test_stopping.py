"""Ctrl-C reaches into a battle or a search that would never end by itself."""

import _thread
import threading

import pytest

import plotroom
from plotroom.experiments import experiment
from plotroom.kernel import stopping
from plotroom.players import playouts

UNIT = {"name": "Wall", "count": 10_000, "jump": 1, "attack": 1, "defense": 100}
SIDES = [{"name": name, "doctrine": "stand", "unit": [UNIT]} for name in "AB"]
ENDLESS = {"game": "squadrons", "rounds": 10_000, "side": SIDES}
SEARCHING = {"all": "search:100000000"}


@pytest.mark.parametrize(
    ("work", "long_runs"),
    [
        (lambda: plotroom.sweep(ENDLESS, {"six_damage": [2]}, runs=1, workers=1), 1),
        (lambda: plotroom.odds("squadrons/armada", players=SEARCHING, runs=1, workers=1), 1000),
        (lambda: plotroom.run("squadrons/armada", players=SEARCHING), 1000),
    ],
    ids=["battle", "search in the lab", "search at the table"],
)
def test_ctrl_c_stops_the_compiled_loop(work, long_runs, monkeypatch):
    once, stopped = threading.Semaphore(), threading.Event()

    def run_loop(loop, *arguments):
        """Press Ctrl-C as the first long compiled loop begins."""
        if arguments[-1] >= long_runs and once.acquire(blocking=False):
            _thread.interrupt_main()
        try:
            stopping.run_loop(loop, *arguments)
        except stopping.CancelledError:
            stopped.set()
            raise

    monkeypatch.setattr(playouts, "run_loop", run_loop)
    monkeypatch.setattr(experiment, "run_loop", run_loop)
    with pytest.raises(KeyboardInterrupt):
        work()
    assert stopped.wait(60)
