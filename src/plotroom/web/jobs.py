"""Lab jobs. Each runs in a process of its own, so that none can stall a game."""

import contextlib
import itertools
import subprocess
import sys
import threading
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from plotroom.kernel.errors import InputError
from plotroom.kernel.plugins import in_use
from plotroom.scenarios.scenario import Scenario

MOST_RUNNING = 2
MOST_KEPT = 30
MOST_SECONDS = 600

_GRACE_SECONDS = 5  # for a job that is cancelled to report on what it has done

Words = Annotated[str, Field(max_length=4000)]


class Query(BaseModel, str_strip_whitespace=True):
    """The lab's form."""

    kind: Literal["odds", "exact", "sweep", "compare", "balance", "design"]
    seconds: float = Field(default=10, gt=0, le=MOST_SECONDS)
    path: Words = ""
    values: Words = ""
    second_path: Words = ""
    second_values: Words = ""
    measure: Words = ""
    variants: Words = ""
    side: Words = ""
    budget: int | None = None


class Order(BaseModel):
    scenario: dict[str, Any]
    query: Query
    plugins: list[str]  # the server's own


class Sample(BaseModel):
    label: str
    seed: int
    changes: dict[str, Any] = {}
    players: dict[str, Any] = {}


class News(BaseModel):
    status: str
    done: float = 0
    html: str = ""
    error: str = ""
    is_over: bool = False
    samples: list[Sample] = []
    files: dict[str, str] = {}  # by suffix


class Job:
    def __init__(self, scenario: Scenario, query: Query) -> None:
        self.scenario, self.query = scenario, query
        self.news = News(status="Starting")
        self._is_cancelled = False
        plugins = [plugin.path for plugin in in_use().plugins]
        data = scenario.to_data() | {"title": scenario.title}
        order = Order(scenario=data, query=query, plugins=plugins).model_dump_json()
        command = [sys.executable, "-P", "-m", "plotroom.web.studies"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._listener = threading.Thread(target=self._listen, args=[order], daemon=True)
        self._listener.start()

    def _listen(self, order: str) -> None:
        """A job that runs over its time is cancelled."""
        limit = threading.Timer(2 * MOST_SECONDS, self.cancel)
        limit.daemon = True
        limit.start()
        with contextlib.suppress(OSError, ValueError), self._process as process:
            assert process.stdin
            assert process.stdout
            process.stdin.write(f"{order}\n".encode())
            process.stdin.flush()
            for line in process.stdout:
                news = News.model_validate_json(line)
                self.news = news.model_copy(update={"html": news.html or self.news.html})
        limit.cancel()
        if not self.news.is_over:
            status = "Stopped early" if self._is_cancelled else "Failed: see the server's window"
            self.news = self.news.model_copy(update={"status": status, "is_over": True})

    def cancel(self, grace: float = _GRACE_SECONDS) -> None:
        self._is_cancelled = True
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._listener.join(grace)
        self._process.kill()
        self._listener.join()


class Jobs:
    def __init__(self) -> None:
        self.kept: dict[int, Job] = {}
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()

    def start(self, scenario: Scenario, query: Query) -> int:
        with self._lock:
            over = [number for number, job in self.kept.items() if job.news.is_over]
            if len(self.kept) - len(over) >= MOST_RUNNING:
                raise InputError(f"{MOST_RUNNING} jobs are running. Wait for one, or stop it.")
            kept = {n: job for n, job in self.kept.items() if n not in over[:-MOST_KEPT]}
            number = next(self._numbers)
            self.kept = kept | {number: Job(scenario, query)}
            return number

    def close(self) -> None:
        for job in self.kept.values():
            job.cancel(grace=0)
