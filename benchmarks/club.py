"""A web table on this machine, and a client of it."""

import contextlib
import os
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import httpx

import plotroom
from benchmarks.commands import Command, Sitting
from benchmarks.measure import PATIENCE, PLOTROOM, seconds_of

_CHOOSING_SECONDS = 1.5  # between opening the lab's page and starting a study
_JOB = {"seconds": 0.1, "path": "rounds", "values": "1..8", "variants": "rounds=4"}


class Club:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        site = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=site, trust_env=False, timeout=PATIENCE)

    @contextlib.contextmanager
    def serving(self) -> Iterator[Self]:
        """The server is killed, with no chance to tidy up."""
        words = [*PLOTROOM, "serve", self.folder, "--no-browser", "--port", str(self.port)]
        environment = os.environ | {"PLOTROOM_STATE": str(self.folder / "state")}
        with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=environment) as server:
            self._server = server
            try:
                links = (re.search(r"/host/\S+", line) for line in server.stdout)
                self.insist("GET", next(filter(None, links))[0])
                yield self
            finally:
                server.kill()

    def peak_megabytes(self) -> float:
        """Of the server, without its lab jobs. Only Linux tells."""
        status = Path(f"/proc/{self._server.pid}/status")
        found = status.exists() and re.search(r"VmHWM:\s*(\d+)", status.read_text())
        return int(found[1]) / 2**10 if found else 0

    def insist(self, method: str, url: str, body: object = None) -> httpx.Response:
        """Send it again until there is a reply, as a seat's page does."""
        for _ in range(600):
            with contextlib.suppress(httpx.NetworkError, httpx.ProtocolError):
                reply = self.client.request(method, url, json=body, follow_redirects=True)
                if reply.is_error:
                    raise RuntimeError(f"{url}: {reply.text}")
                return reply
            time.sleep(0.1)
        raise TimeoutError(url)

    def seats(self, save: str) -> list[str]:
        """The links on a game's page: the sides' first, then the referee's and spectators'."""
        page = self.insist("GET", f"/game?name={save}").text
        return list(dict.fromkeys(re.findall(r"/seat/[\w-]+", page)))

    def begin(self, save: str, scenario: plotroom.Scenario) -> str:
        """A game against doctrine, and the link to its first seat."""
        players = {scenario.sides[1]: "doctrine"}
        plotroom.start(scenario, self.folder / save, players=players, seed=1).close()
        return self.seats(save)[0]

    def visit(self, command: Command, sitting: Sitting) -> float:
        """The seconds that the server takes over a command, for the referee."""
        sides, scenario = sitting.case.scenario.sides, f"?name={sitting.file.name}"
        seat = self.seats(sitting.save.name)[-2]
        match sitting.fill(command.web).split(" ", 2):
            case ["page", path]:
                return seconds_of(self.insist, "GET", path + scenario)
            case ["seat", path]:
                return seconds_of(self.insist, "GET", seat + path)
            case ["input", verb, value]:
                stamp = self.insist("GET", f"{seat}/state").json()["stamp"]
                given = {"stamp": stamp, "verb": verb, "value": value, "is_agreed": True}
                given["note"] = sides[0] if verb == "player" else ""
                return seconds_of(self.insist, "POST", f"{seat}/input", given)
            case ["job", kind]:
                self.insist("GET", f"/lab{scenario}")
                time.sleep(_CHOOSING_SECONDS)
                return seconds_of(self._see_through, scenario, _JOB | {"kind": kind})
            case _:
                seating = {"players": [], "dice": []}
                return seconds_of(self.insist, "POST", f"/start{scenario}", seating)

    def _see_through(self, scenario: str, job: dict[str, object]) -> None:
        number = self.insist("POST", f"/lab/jobs{scenario}", job).json()["number"]
        while not (news := self.insist("GET", f"/lab/jobs/{number}/news").json())["is_over"]:
            time.sleep(0.02)
        if news["status"] != "Finished":
            raise RuntimeError(news)
