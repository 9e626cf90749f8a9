"""The lab's studies. Each runs in a process of its own, so that none can stall a game."""

import contextlib
import dataclasses
import datetime
import functools
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from plotroom.kernel.errors import InputError
from plotroom.kernel.plugins import in_use
from plotroom.lab.queries import MOST_SECONDS, Query
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.study_records import News, StudyRecord, StudyRequest

MOST_RUNNING = 2
MOST_KEPT = 30

_REPORTING_SECONDS = 120  # after which a process that was told to stop is taken to be stuck
_CLOSING_SECONDS = 0.5


class KeptStudy:
    def __init__(self, record: StudyRecord) -> None:
        self.record = record

    @property
    def news(self) -> News:
        return self.record.news

    @property
    def is_in_vain(self) -> bool:
        """Whether it has ended with nothing to show."""
        return self.news.is_over and not self.news.html

    def scenario(self) -> Scenario:
        """As it was when the study began."""
        return dataclasses.replace(load(self.record.order.scenario), name=self.record.name)

    def stop(self) -> None:
        """One from an earlier sitting is already over."""


def _start_worker(game: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "plotroom.web.study_worker", game],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,  # or closing the terminal would end it before its report
    )


class StudyProcess(KeptStudy):
    """The process writes its own record, so that it can finish that after the server has gone."""

    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        record: StudyRecord,
        file: Path,
        on_end: Callable[[], None],
    ) -> None:
        super().__init__(record)
        self.is_stopping = False
        self._process, self._file, self._on_end = process, file, on_end
        self._timer = _after(2 * MOST_SECONDS, self.stop)
        self.listener = threading.Thread(target=self._listen, daemon=True)
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the listener reports a process that has failed
            order = f"{json.dumps(str(file))}\n{record.model_dump_json()}\n"
            self._process.stdin.write(order.encode())
            self._process.stdin.flush()
        self.listener.start()

    def stop(self) -> None:
        if self.is_stopping or self.news.is_over:
            return
        self.is_stopping = True
        self._timer.cancel()
        self._timer = _after(_REPORTING_SECONDS, self._process.kill)
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _listen(self) -> None:
        with contextlib.suppress(OSError, ValueError), self._process as process:
            assert process.stdout
            for line in process.stdout:
                news = News.model_validate_json(line)
                self.record.news = news.model_copy(update={"html": news.html or self.news.html})
        self._timer.cancel()
        if not self.news.is_over:
            failure = {"status": "Failed: see the server's window", "is_over": True}
            self.record.news = self.news.model_copy(update=failure)
            self.record.keep(self._file)
        if self.is_in_vain:
            self._file.unlink(missing_ok=True)
        self._on_end()


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


class Studies:
    """Each that shows anything is kept in `folder`. One that used other plug-ins is not offered."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._plugins = [plugin.path for plugin in in_use().plugins]
        self._known: dict[int, KeptStudy] = {}
        self._is_closed = False
        self._spare: subprocess.Popen[bytes] | None = None
        self._lock = threading.RLock()

    def get_ready(self, game: str) -> None:
        """Start the next study's process while its user is still choosing."""
        with self._lock:
            if self._spare and self._spare.poll() is not None:
                self._dismiss_spare()
            self._spare = self._spare or _start_worker(game)

    def _dismiss_spare(self) -> None:
        with self._lock:
            if spare := self._spare:
                self._spare = None
                spare.kill()
                spare.communicate()

    def find(self, number: int) -> KeptStudy | None:
        return self._offered().get(number)

    def recent(self) -> dict[int, KeptStudy]:
        """Those that are running or have something to show, from the newest."""
        return {number: each for number, each in self._offered().items() if not each.is_in_vain}

    def start(self, scenario: Scenario, query: Query, evidence: str = "") -> int:
        """Asking again for what is running, as by a double click, gives that study's number."""
        data = scenario.to_data() | {"title": scenario.title}
        order = StudyRequest(scenario=data, query=query, plugins=self._plugins, evidence=evidence)
        news, now = News(status="Starting"), datetime.datetime.now()
        record = StudyRecord(name=scenario.name, order=order, news=news, began=now)
        with self._lock:
            running = {n: each for n, each in self._running().items() if not each.is_stopping}
            for number, each in running.items():
                if each.record.order == order:
                    return number
            if len(running) >= MOST_RUNNING:
                raise InputError(f"{MOST_RUNNING} studies are running. Wait for one, or stop it.")
            number = max([0, *self._known, *self._numbers()]) + 1
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(number).touch(0o600)  # which claims the number from later sittings
            self.get_ready(scenario.game.name)
            process, self._spare = self._spare, None
            assert process
            on_end = functools.partial(self._after_study, scenario.game.name)
            self._known[number] = StudyProcess(process, record, self._file(number), on_end)
            return number

    def _after_study(self, game: str) -> None:
        with self._lock:
            self._forget_oldest()
            if not self._is_closed:
                self.get_ready(game)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._dismiss_spare()
        running, deadline = self._running().values(), time.monotonic() + _CLOSING_SECONDS
        for study in running:
            study.stop()
        for study in running:
            study.listener.join(deadline - time.monotonic())

    def _running(self) -> dict[int, StudyProcess]:
        with self._lock:
            known = self._known.items()
            return {n: s for n, s in known if isinstance(s, StudyProcess) and not s.news.is_over}

    def _offered(self) -> dict[int, KeptStudy]:
        """The folder is read each time, since a study of the last sitting may have ended late."""
        with self._lock:
            for number in self._numbers() - self._known.keys():
                with contextlib.suppress(OSError, ValidationError):
                    record = StudyRecord.model_validate_json(self._file(number).read_bytes())
                    self._known[number] = KeptStudy(record)
            known = sorted(self._known.items(), reverse=True)
        return {n: study for n, study in known if study.record.order.plugins == self._plugins}

    def _forget_oldest(self) -> None:
        """Studies with results and those without are counted apart."""
        with self._lock:
            over = {number: s for number, s in self._offered().items() if s.news.is_over}
            for is_in_vain in (False, True):
                numbers = [number for number in over if over[number].is_in_vain == is_in_vain]
                for number in numbers[MOST_KEPT:]:
                    self._file(number).unlink(missing_ok=True)
                    del self._known[number]

    def _numbers(self) -> set[int]:
        return {int(file.stem) for file in self._folder.glob("*.json") if file.stem.isdecimal()}

    def _file(self, number: int) -> Path:
        return self._folder / f"{number}.json"
