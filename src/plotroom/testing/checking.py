"""What a check is given, and how it reports."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plotroom.kernel.game import AnyGame
from plotroom.scenarios.scenario import Scenario
from plotroom.testing.scenarios import arbitrary

MOST_FAULTS_NAMED = 10
_CONTEXT = 60  # characters on either side of a difference in a text


class Failure(AssertionError):
    """The game has broken its contract."""


class NotApplicable(Exception):
    """The game has nothing for this check to look at."""


@dataclass
class Cases:
    """A game under test. It remembers the case in hand, so that a failure can be repeated."""

    game: AnyGame
    folder: Path  # for the check's own files
    seed: int | None = None
    extras: str = ""  # the other arguments that made it

    @property
    def in_hand(self) -> str:
        arguments = f"{self.game.name!r}, {self.seed}{self.extras}"
        return "" if self.seed is None else f"plotroom.testing.arbitrary({arguments})"

    def take(self, count: int, **extras: bool) -> Iterator[tuple[Scenario, int]]:
        """The `extras` are those of `arbitrary`."""
        self.extras = "".join(f", {name}={value}" for name, value in extras.items())
        for self.seed in range(count):
            yield arbitrary(self.game.name, self.seed, **extras), self.seed
        self.seed = None


@dataclass(frozen=True)
class Check:
    name: str
    claim: str
    run: Callable[[Cases], None]


def check(claim: str) -> Callable[[Callable[[Cases], None]], Check]:
    return lambda run: Check(run.__name__, claim, run)


def require(holds: object, problem: str) -> None:
    if not holds:
        raise Failure(problem)


def require_none(problem: str, faults: Iterable[str]) -> None:
    if found := list(dict.fromkeys(faults)):
        more = len(found) - MOST_FAULTS_NAMED
        named = ", ".join(found[:MOST_FAULTS_NAMED]) + (f" and {more} more" if more > 0 else "")
        raise Failure(f"{problem}: {named}.")


def require_equal(first: object, second: object, problem: str) -> None:
    if first != second:
        raise Failure(f"{problem}. {_difference(first, second, '')}")


def _difference(first: Any, second: Any, path: str) -> str:
    """The first place at which two values differ."""
    ours, theirs = _parts(first), _parts(second)
    for key in ours:
        if key in theirs and ours[key] != theirs[key]:
            return _difference(ours[key], theirs[key], path + key)
    for key, part in (ours | theirs).items():
        if key not in ours or key not in theirs:
            return f"Only one has {path}{key}: {repr(part)[: 4 * _CONTEXT]}"
    texts = repr(first), repr(second)
    alike = next((n for n, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), 0)
    start = max(0, alike - _CONTEXT)
    one, other = (text[start : alike + _CONTEXT] for text in texts)
    return f"At {path.lstrip('.') or 'the top'}, one has {one} and the other {other}"


def _parts(value: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.compare)
        return {f".{name}": getattr(value, name) for name in names}
    if isinstance(value, Mapping):
        return {f"[{key!r}]": item for key, item in value.items()}
    items = value if isinstance(value, list | tuple) else ()
    return {f"[{index}]": item for index, item in enumerate(items)}
