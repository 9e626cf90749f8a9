"""Play battles on a Dask cluster. Dask itself replays the work of any worker that dies."""

import contextlib
import functools
import logging
import re
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import Any, cast

from distributed import Client, KilledWorker

from plotroom.experiments.executors import Executor, ExecutorFailure, Play, Playable, rules_of
from plotroom.experiments.experiment import Experiment
from plotroom.kernel import editions
from plotroom.kernel.errors import InputError, PlotroomError, quote
from plotroom.kernel.native import Build
from plotroom.kernel.stopping import GLANCE, Answer

PATIENCE = 10  # seconds, for the scheduler and then for its first worker
_LOADING_SECONDS = 3  # a worker that takes longer to get ready is compiling

_COMPILING = threading.Lock()

# Failures are reported as errors of our own, without Dask's tracebacks.
logging.getLogger("distributed.client").setLevel(logging.CRITICAL)


class ClusterExecutor(Executor):
    batch_seconds = 0.25

    def __init__(self, address: str) -> None:
        self._fingerprints: dict[Hashable, str] = {}
        check_address(address)
        try:
            self._client = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"--cluster: cannot reach {quote(address)}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            self._client.close()
            raise InputError(f"--cluster: {quote(address)} has no workers.") from None
        self.size = max(1, sum(self._client.nthreads().values()))

    def __exit__(self, *exception: object) -> None:
        self._client.close()

    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        """Each worker compiles for its own processor. One that joins later does so then."""
        if rules_of(experiment) in self._fingerprints:
            return
        self._fingerprints[rules_of(experiment)] = experiment.program().fingerprint
        no_battles = functools.partial(self.player(experiment), 0, 0)
        with _explaining_failures():
            warm_ups = [
                self._client.submit(
                    no_battles, workers=worker, allow_other_workers=True, pure=False
                )
                for worker in self._client.nthreads()
            ]
            try:
                for warm_up in warm_ups:
                    warm_up.result(timeout=_LOADING_SECONDS)
            except TimeoutError:
                announce()
        for warm_up in warm_ups:
            _answer_of(warm_up)

    def player(self, experiment: Playable[Play]) -> Play:
        remote = _Remote(editions.dumps(experiment), self._fingerprints[rules_of(experiment)])
        return cast(Play, remote)

    def submit(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        with _explaining_failures():
            return functools.partial(_answer_of, self._client.submit(work, pure=False))


def check_address(address: str) -> None:
    """Dask would go on trying a malformed one until its time ran out."""
    parts = re.fullmatch(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[\w:.%]+\]):([0-9]{1,5})", address)
    if not (parts and 0 < int(parts[1]) < 2**16):
        raise InputError(f"--cluster: expected tcp://HOST:PORT, not {quote(address)}.")


def _answer_of(task: Any) -> Any:
    with _explaining_failures():
        while not task.done():
            with contextlib.suppress(TimeoutError):
                return task.result(timeout=GLANCE)
        return task.result()


@contextlib.contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, ImportError, CancelledError, KilledWorker) as error:
        raise ExecutorFailure(
            f"The cluster failed: {error}\nIts scheduler and workers must all be running, with "
            "this version of Plotroom."
        ) from error


@dataclass(frozen=True)
class _Remote:
    experiment: bytes
    fingerprint: str

    def __call__(self, *battles: object) -> object:
        with _COMPILING:
            play = _unpack(self)
        return play(*battles)


_FUNCTIONS: dict[str, Any] = {}


@functools.lru_cache(maxsize=256)
def _unpack(remote: _Remote) -> Callable[..., object]:
    experiment: Playable[Callable[..., object]] = editions.loads(remote.experiment)
    if remote.fingerprint not in _FUNCTIONS:
        program = experiment.program()
        if program.fingerprint != remote.fingerprint:
            raise PlotroomError(
                "A worker's rules differ from this computer's. Give it the same versions of "
                "Python and Plotroom, and start it again."
            )
        with Build(program) as build:
            _FUNCTIONS[remote.fingerprint] = build.function()
    return experiment.compiled(_FUNCTIONS[remote.fingerprint])
