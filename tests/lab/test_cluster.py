"""A real Dask scheduler and workers, each a process of ours on the loopback address."""

import dataclasses
import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import plotroom
from plotroom.experiments import cluster
from plotroom.kernel.plugins import using
from plotroom.lab.compare import compare
from plotroom.lab.design import design
from plotroom.lab.sweep import sweep
from plotroom.lab.variants import Variant
from plotroom.practice import memory

EVEN = "squadrons/even"
EXAMPLES = Path(__file__).parents[2] / "docs/examples"
PRIVATE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.file = folder / "scheduler.json"

    def start(self, *arguments):
        words = [sys.executable, "-m", "dask", *arguments, *PRIVATE, "--scheduler-file", self.file]
        with (self.folder / f"{len(self.processes)}.log").open("w") as log:
            self.processes.append(subprocess.Popen(words, stderr=log, cwd=self.folder))
        return self.processes[-1]

    def add_worker(self):
        worker = self.start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", ".")
        self.wait_for("Registered to")
        return worker

    def wait_for(self, words):
        log = self.folder / f"{len(self.processes) - 1}.log"
        while words not in log.read_text():
            assert self.processes[-1].poll() is None, log.read_text()
            time.sleep(0.05)

    @property
    def address(self):
        return json.loads(self.file.read_text())["address"]


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    dask = Dask(tmp_path_factory.mktemp("dask"))
    try:
        dask.start("scheduler", "--port", "0")
        dask.add_worker()
        yield dask
    finally:
        for process in dask.processes:
            process.kill()
            process.wait()


def same(first, second):
    return dataclasses.replace(first, seconds=0) == dataclasses.replace(second, seconds=0)


def test_a_sweep_is_the_same_though_a_worker_is_killed_in_the_middle(dask):
    victim = dask.add_worker()
    killed_at = []

    def kill(progress):
        if progress.done > 0.2 and not killed_at:
            victim.kill()
            killed_at.append(progress.done)

    job = {"scenario": EVEN, "vary": {"Red.Cruiser.count": "4..9"}, "runs": 80_000, "seed": 1}
    assert same(sweep(**job, cluster=dask.address, progress=kill), sweep(**job))
    assert killed_at[0] < 0.8


def test_compare_and_design_are_the_same(dask):
    variants = [Variant.parse("Red.player=random"), Variant.parse("pairing=sorted")]
    for job in (
        lambda **where: compare(EVEN, variants, runs=1500, seed=1, **where),
        lambda **where: design(EVEN, budget=20, candidates=24, answers=1, seed=1, **where),
    ):
        assert same(job(cluster=dask.address), job())


def test_practice_is_the_same(dask, monkeypatch):
    monkeypatch.setattr(memory, "recall", lambda key: None)
    job = {"runs": 200, "seed": 1, "practice": 3000}
    house = plotroom.load(EVEN, set={"six_damage": 1})
    here, there = (plotroom.odds(house, cluster=at, **job) for at in (None, dask.address))
    assert same(here, dataclasses.replace(there, workers=here.workers))


@pytest.mark.parametrize(
    ("plugin", "name"), [("glancing_blows.py", EVEN), ("broadside", "broadside/even")]
)
def test_plugins_go_with_the_job(dask, plugin, name):
    with using(EXAMPLES / plugin):
        scenario = plotroom.load(name)
    here, there = (
        plotroom.odds(scenario, runs=5000, seed=1, cluster=at) for at in (None, dask.address)
    )
    assert (here.outcomes, here.losses) == (there.outcomes, there.losses)


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(plotroom.InputError, match="--cluster: cannot reach"):
            plotroom.odds(EVEN, cluster=f"tcp://127.0.0.1:{ours.getsockname()[1]}")


def test_a_dead_scheduler_leaves_what_was_done(dask):
    """This comes last of those that use it."""

    def kill(progress):
        if progress.runs > 1000:
            dask.processes[0].kill()

    job = {"scenario": EVEN, "vary": {"Red.Cruiser.count": "4..5"}, "seed": 1}
    with pytest.raises(plotroom.CutShort, match="The cluster failed") as caught:
        sweep(**job, runs=10**9, cluster=dask.address, progress=kill)
    partial = caught.value.result
    assert (partial.stopped_by, partial.warnings) == ("failure", [str(caught.value)])
    assert partial.points[0] == sweep(**job, runs=partial.points[0].runs).points[0]


@pytest.mark.parametrize("address", ["", "scheduler", "ftp://x:1", "a b:1", "x:99999", "x:0"])
def test_a_malformed_address_is_refused_before_any_connection(address):
    with pytest.raises(plotroom.InputError, match="expected tcp://HOST:PORT"):
        cluster.check_address(address)
