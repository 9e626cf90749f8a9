"""Options that are given side by side, as in `--player Red=random`."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self, TypeVar

from plotroom.kernel.schema import as_input_error, fold
from plotroom.scenarios.scenario import Scenario


class Nameable(Protocol):
    @classmethod
    def named(cls, name: object) -> Self: ...


Chosen = TypeVar("Chosen", bound=Nameable)


def by_side(
    scenario: Scenario, option: str, named: Mapping[str, object] | None, before: Sequence[Chosen]
) -> list[Chosen]:
    """Each side's choice: the one `named` for it or for `all`, or else the one it had `before`."""
    chosen = list(before)
    for side, choice in (named or {}).items():
        for number in range(len(chosen)) if fold(side) == "all" else [scenario.side_number(side)]:
            with as_input_error(f"{option} {side}"):
                chosen[number] = chosen[number].named(choice)
    return chosen
