"""The contract between a game and everything that plays it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from plotroom.kernel.batch import Battle, Losses
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice, Mistake, Model
from plotroom.kernel.table import Subject, Table
from plotroom.kernel.view import View

Schema = TypeVar("Schema", bound=Model)

Weight = Literal["event", "detail", "news", "routine"]
"""A `detail` is shown with the working. `news` only passes on to one side what the referee has
already been told, and `routine` is news of a detail."""


class Wording(NamedTuple):
    """An option in words."""

    value: str  # short, unique among the options, and what a person types
    label: str


def _refuse_reinforcements(battle: object, cast: Cast, side: int, units: object) -> None:
    raise Mistake("this game has no reinforcements.")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Schema, Battle]):
    """A game's package exports one of these as `GAME`.

    `step` and `count_losses`, and all that they call, are rules: they must compile. The rest is
    ordinary Python.
    """

    title: str
    credit: str
    folder: Path
    """Is named for the game, and holds `rules.toml`, `template.toml` and `scenarios/`."""

    schema: type[Schema]
    """An `Outline`. Whatever it accepts must be safe to play."""

    phases: type[Choice]
    endings: type[Choice]
    losses: type[Choice]
    round_name: str = "round"
    is_blind: bool = False
    """Whether even the questions put to a side are secret from the others."""

    fortunes: type[Choice] | None = None
    """What can befall each of the cast's places. `count_losses` counts them too."""

    playouts: int = 10_000
    """Search's budget for a phase, unless the player names one."""

    set_up: Callable[[Schema], tuple[Battle, Cast]]
    step: Callable[[Table, Battle], None]
    """Play the clock's phase from top to bottom, then move the clock on or end the battle."""

    count_losses: Callable[[Battle, Losses], None]
    camp: Callable[[Battle, int], int] = lambda battle, side: side
    """The side under whose name a side wins: its own, unless it is another's ally."""

    invariants: Callable[[Battle], Iterable[tuple[bool, str]]] = lambda battle: ()
    """Claims that hold between any two steps: whether each does, and what it says."""

    narrate: Callable[[Subject, Cast], str]
    """An event or a question as a sentence; a throw's purpose or a result as a phrase."""

    weigh: Callable[[Subject], Weight] = lambda event: "event"
    word_option: Callable[[Subject, int, Cast], Wording]
    word_ending: Callable[[Battle, Cast], str]
    view: Callable[[Battle, Cast, int], View]
    """What a side, the `REFEREE` or an `ONLOOKER` sees, between steps or at any prompt."""

    reimagine: Callable[[Battle, int, Random], None] = lambda battle, side, luck: None
    """At one of a side's prompts, overwrite all that it cannot know with a likely guess. The
    outcome may depend only on what it knows, and the step must be able to go on from it. The
    default suits only a game with no secrets."""

    survivors: Callable[[Battle, Cast, int], list[dict[str, Any]]] = lambda battle, cast, side: []
    """What is left of a side, losses and all, as the `unit` list of a new scenario."""

    aftermath: Callable[[Battle, Cast, list[dict[str, Any]]], list[dict[str, Any]]] = (
        lambda battle, cast, sides: sides
    )
    """That scenario's `side` list, brought up to date in whatever else the battle has changed."""

    engagement: Callable[[Battle, Cast], dict[str, Any] | None] | None = None
    """As a step begins: the scenario of another game that it will be settled by, if any."""

    # Rulings. The referee calls these between steps. They may raise `Mistake`.
    unit_values: type[Model]
    """What a referee may set on a unit. Every field is optional."""

    set_values: Callable[[Battle, int, Any], None]
    """Give a unit its `unit_values`."""

    reinforcements: type[Model] = Model
    """What may join a side in mid-battle: the `unit` list of a `[[side]]` table."""

    reinforce: Callable[[Battle, Cast, int, Any], None] = _refuse_reinforcements
    """Add `reinforcements` to a side. Units already there keep their numbers."""

    detach: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """One of a scenario's units as it would arrive alone: without its ties to the others."""

    amend: Callable[[Battle, Any], None]
    """After any ruling: adopt the given rules, and rebuild whatever is derived."""

    @property
    def name(self) -> str:
        return self.folder.name


AnyGame = Game[Any, Any]
