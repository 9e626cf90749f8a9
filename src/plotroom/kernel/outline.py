"""The outline that every game's scenarios share."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from plotroom.kernel.schema import Choice, Mistake, Model, Name, Prose, Whole, about, between, fold

MOST_ROUNDS = 10_000
MOST_ORDERS = 200  # a side
LONGEST_ORDER = 500
DRAW = "draw"
_RESERVED_NAMES = (DRAW, "referee", "all")

Rounds = Annotated[Whole, between(1, MOST_ROUNDS), about("The most that will be played.")]


def _as_list(orders: object) -> object:
    """One text holds an order on each line."""
    if isinstance(orders, str):
        return [line for line in orders.splitlines() if line.strip()]
    return orders


class SideOutline(Model):
    """A `[[side]]` table. A game narrows `doctrine`, gives it a default, and adds the units."""

    name: Annotated[Name, about("What the side is called.")]
    doctrine: Annotated[Choice, about("How the computer plays it.")]
    orders: Annotated[
        list[Annotated[Prose, Field(max_length=LONGEST_ORDER)]] | None,
        BeforeValidator(_as_list),
        Field(max_length=MOST_ORDERS),
        about("Its tactics, as standing orders. The first that fits a question answers it."),
    ] = None


Side = TypeVar("Side", bound=SideOutline)
Rules = TypeVar("Rules", bound=Model)


class Outline(Model, Generic[Side, Rules]):
    """A whole scenario. `rules` has every value: the game's own, with the overrides laid on."""

    game: str
    title: Annotated[Prose, about("What reports call this battle.")] = ""
    description: Annotated[Prose, about("Its story, for the players.")] = ""
    rounds: Rounds = 100
    rules: Rules
    side: Sequence[Side] = Field(min_length=2, max_length=2)

    @model_validator(mode="after")
    def _check_side_names(self) -> Self:
        names = [fold(side.name) for side in self.side]
        for index, name in enumerate(names):
            if name in _RESERVED_NAMES:
                raise Mistake(f"a side cannot be called {name!r}.", "side", index, "name")
            if name in names[:index]:
                raise Mistake("another side has this name.", "side", index, "name")
        return self


AnyOutline = Outline[Any, Any]
