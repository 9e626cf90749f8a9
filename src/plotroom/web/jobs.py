"""Lab jobs. Each runs in a process of its own, so that none can stall a game."""

import contextlib
import dataclasses
import itertools
import subprocess
import sys
import threading
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from plotroom.kernel.errors import InputError
from plotroom.kernel.plugins import in_use
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.keys import keep_privately

MOST_RUNNING = 2
MOST_KEPT = 30
MOST_SECONDS = 600

_GRACE_SECONDS = 5  # for a job that is cancelled to report on what it has done
_CLOSING_SECONDS = 2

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
    posts: dict[str, str] = {}  # by format


class Record(BaseModel):
    """What is kept of a job from one sitting to the next."""

    name: str  # of its scenario
    order: Order
    news: News


class Job:
    def __init__(self, record: Record, file: Path) -> None:
        self.name, self.order, self.news = record.name, record.order, record.news
        self.file = file

    def scenario(self) -> Scenario:
        """As it was when the job began."""
        return dataclasses.replace(load(self.order.scenario), name=self.name)

    def cancel(self, grace: float = _GRACE_SECONDS) -> None:
        """One from an earlier sitting is already over."""


class _Running(Job):
    def __init__(self, record: Record, file: Path) -> None:
        super().__init__(record, file)
        self._is_cancelled = False
        command = [sys.executable, "-P", "-m", "plotroom.web.studies"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        """A job that runs over its time is cancelled."""
        limit = threading.Timer(2 * MOST_SECONDS, self.cancel)
        limit.daemon = True
        limit.start()
        with contextlib.suppress(OSError, ValueError), self._process as process:
            assert process.stdin
            assert process.stdout
            process.stdin.write(f"{self.order.model_dump_json()}\n".encode())
            process.stdin.flush()
            for line in process.stdout:
                news = News.model_validate_json(line)
                self.news = news.model_copy(update={"html": news.html or self.news.html})
        limit.cancel()
        if not self.news.is_over:
            status = "Stopped early" if self._is_cancelled else "Failed: see the server's window"
            self.news = self.news.model_copy(update={"status": status, "is_over": True})
        record = Record(name=self.name, order=self.order, news=self.news)
        keep_privately(self.file, record.model_dump_json())

    def cancel(self, grace: float = _GRACE_SECONDS) -> None:
        self._is_cancelled = True
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._listener.join(grace)
        self._process.kill()
        self._listener.join()


class Jobs:
    """Each is kept in `folder` when it ends. One that used other plug-ins is not offered."""

    def __init__(self, folder: Path) -> None:
        self.kept: dict[int, Job] = {}
        self._folder = folder
        self._plugins = [plugin.path for plugin in in_use().plugins]
        self._lock = threading.Lock()
        numbers = sorted(int(file.stem) for file in folder.glob("*.json") if file.stem.isdecimal())
        self._numbers = itertools.count(max(numbers, default=0) + 1)
        for number in numbers:
            with contextlib.suppress(OSError, ValidationError):
                record = Record.model_validate_json(self._file(number).read_bytes())
                if record.order.plugins == self._plugins:
                    self.kept[number] = Job(record, self._file(number))

    def start(self, scenario: Scenario, query: Query) -> int:
        data = scenario.to_data() | {"title": scenario.title}
        order = Order(scenario=data, query=query, plugins=self._plugins)
        record = Record(name=scenario.name, order=order, news=News(status="Starting"))
        with self._lock:
            over = [number for number, job in self.kept.items() if job.news.is_over]
            if len(self.kept) - len(over) >= MOST_RUNNING:
                raise InputError(f"{MOST_RUNNING} jobs are running. Wait for one, or stop it.")
            kept, number = dict(self.kept), next(self._numbers)
            for oldest in over[:-MOST_KEPT]:
                kept.pop(oldest).file.unlink(missing_ok=True)
            self.kept = kept | {number: _Running(record, self._file(number))}
            return number

    def close(self) -> None:
        for job in self.kept.values():
            job.cancel(grace=_CLOSING_SECONDS)

    def _file(self, number: int) -> Path:
        return self._folder / f"{number}.json"
