"""The contract between a game and everything that plays it."""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from plotroom.kernel.batch import Battle, Losses
from plotroom.kernel.cast import Cast
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.records import NOBODY
from plotroom.kernel.refit import Refit
from plotroom.kernel.schema import Choice, Mistake, Model
from plotroom.kernel.table import Subject, Table
from plotroom.kernel.view import View
from plotroom.kernel.vocabulary import subjects
from plotroom.kernel.vocabulary.answers import Wording
from plotroom.kernel.vocabulary.subjects import Weight
from plotroom.kernel.vocabulary.values import assign, values_model

Schema = TypeVar("Schema", bound=Model)


class Fate(NamedTuple):
    """Whether a unit is destroyed, and the values of a `set` ruling that would reverse that."""

    is_destroyed: bool
    reversal: Mapping[str, Any]


class Tabletop(NamedTuple):
    """How a game hands its `engagement` to the table, and takes the result back."""

    house_rules: tuple[tuple[str, Any], ...]
    """Under these it stops for the referee at every battle."""

    question: type
    """What he is asked then. Doctrine's answer is `keep`."""

    parties: Callable[[Any], tuple[int, int]]
    """The sides that are to fight, from that question."""

    send: str
    keep: str
    """His two answers: it goes to the table, or Plotroom fights it."""

    first_of_result: type
    """What he is asked next, after `send`."""

    result: Callable[[Any, Cast, Any], list[str]]
    """His answers from there on: from this game as the step began, and the other's battle."""


def _refuse_reinforcements(battle: object, cast: Cast, side: int, units: object) -> None:
    raise Mistake("this game has no reinforcements.")


def _adopt_rules(battle: Any, rules: Model) -> None:
    battle.rules = rules


def _nothing_follows(table: Table, battle: object) -> None:
    pass


def _sees_all(battle: object, side: int, unit: int) -> bool:
    return True


def _none_survive(battle: object, cast: Cast, side: int) -> list[dict[str, Any]]:
    return []


def _nowhere(battle: object, side: int, unit: int) -> int:
    return NOBODY


def _no_distance(battle: object, side: int, first: int, second: int) -> float:
    return UNKNOWN


def _places_in_the_cast(battle: object, cast: Cast) -> dict[str, int]:
    return {name: place for place, name in enumerate(cast.places)}


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Schema, Battle]):
    """A game's package exports one of these as `GAME`.

    `step` and `count_losses`, and all that they call, are rules: they must compile. The rest is
    ordinary Python.
    """

    has_clauses: ClassVar[bool] = False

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

    practice: float = 4e8
    """The throws, questions and events that the battles of a usual practice may come to."""

    set_up: Callable[[Schema], tuple[Battle, Cast]]
    step: Callable[[Table, Battle], None]
    """Play the clock's phase from top to bottom, then move the clock on or end the battle."""

    count_losses: Callable[[Battle, Losses], None]
    camp: Callable[[Battle, int], int] = lambda battle, side: side
    """The side under whose name a side wins: its own, unless it is another's ally."""

    invariants: Callable[[Battle], Iterable[tuple[bool, str]]] = lambda battle: ()
    """Claims that hold between any two steps: whether each does, and what it says."""

    unit: Callable[[Battle, int], Any] | None = None
    """A rule: the record of the unit with that number. Its return annotation names the record,
    whose `Stat`s are the game's."""

    recount: Callable[[Table, Battle], None] = _nothing_follows
    """A rule. Between steps, after clauses have changed stats that are `is_free`: see to all that
    follows from them."""

    vocabulary: tuple[ModuleType, ...] = ()
    """The modules that declare its questions, throws, results and events, and its situation."""

    # By default these three follow from those declarations.
    narrate: Callable[[Subject, Cast], str] = subjects.narrate
    weigh: Callable[[Subject], Weight] = subjects.weigh
    word_option: Callable[[Subject, int, Cast], Wording] = subjects.word_option

    word_ending: Callable[[Battle, Cast], str]
    view: Callable[[Battle, Cast, int], View]
    """What a side, the `REFEREE` or an `ONLOOKER` sees, between steps or at any prompt."""

    # For standing orders. The first three are rules, and use only what the side knows.
    knows: Callable[[Battle, int, int], bool] = _sees_all
    """Whether a side can tell which unit this is, and so read its stats."""

    locate: Callable[[Battle, int, int], int] = _nowhere
    """The place at which a side takes a unit to be, or `NOBODY`."""

    distance: Callable[[Battle, int, int, int], float] = _no_distance
    """For a side, from one place to another. `UNKNOWN` if there is no way."""

    places: Callable[[Battle, Cast], Mapping[str, int]] = _places_in_the_cast
    """Those that an order may name."""

    has_heard_of: Callable[[Battle, int, int], bool] = _sees_all
    """Whether a side knows that there is such a unit. A live order can name no other."""

    reimagine: Callable[[Battle, int, Random], None] = lambda battle, side, luck: None
    """At one of a side's prompts, overwrite all that it cannot know with a likely guess. The
    outcome may depend only on what it knows, and the step must be able to go on from it. Make
    sealed choices again at `guessing.stand_in`. The default suits only a game with no secrets."""

    is_sealed: Callable[[Battle, int], bool] = lambda battle, side: False
    """At one of a side's choices: whether the other sides are choosing at the same time, unseen.
    If so they may answer in any order, and no side's questions may depend on another's answers."""

    survivors: Callable[[Battle, Cast, int], list[dict[str, Any]]] = _none_survive
    """What is left of a side, losses and all, as the `unit` list of a new scenario."""

    aftermath: Callable[[Battle, Cast, list[dict[str, Any]]], list[dict[str, Any]]] = (
        lambda battle, cast, sides: sides
    )
    """That scenario's `side` list, brought up to date in whatever else the battle has changed."""

    refit: Refit = field(default_factory=Refit)
    """What repair and resupply mean for those survivors."""

    engagement: Callable[[Battle, Cast], dict[str, Any] | None] | None = None
    """As a step begins: the scenario of another game that it will be settled by, if any."""

    tabletop: Tabletop | None = None
    """Lets that be played as a game of its own, whose result comes back."""

    # Rulings. The referee calls these between steps. They may raise `Mistake`.
    unit_values: type[Model] = Model
    """What a referee may set on a unit besides its stats. Every field is optional."""

    set_values: Callable[[Battle, int, Any], None] | None = None
    """Give a unit its `settable` values, where `assign` alone is not enough."""

    fate: Callable[[Battle, int], Fate | None] = lambda battle, unit: None
    """For the rulings `destroy` and `revive`. None for a unit that neither can apply to."""

    reinforcements: type[Model] = Model
    """What may join a side in mid-battle: the `unit` list of a `[[side]]` table."""

    reinforce: Callable[[Battle, Cast, int, Any], None] = _refuse_reinforcements
    """Add `reinforcements` to a side. Units already there keep their numbers."""

    detach: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """One of a scenario's units as it would arrive alone: without its ties to the others."""

    amend: Callable[[Battle, Any], None] = _adopt_rules
    """After any ruling: adopt the given rules, and rebuild whatever is derived."""

    @property
    def has_map(self) -> bool:
        return self.distance is not _no_distance

    @property
    def has_survivors(self) -> bool:
        return self.survivors is not _none_survive

    @property
    def name(self) -> str:
        return self.folder.name

    @functools.cached_property
    def unit_record(self) -> type | None:
        return inspect.get_annotations(self.unit)["return"] if self.unit else None

    @functools.cached_property
    def settable(self) -> type[Model]:
        """All that a referee may set on a unit."""
        record = self.unit_record
        return values_model(record, self.unit_values) if record else self.unit_values

    def set_unit(self, battle: Battle, number: int, values: Model) -> None:
        if self.set_values:
            self.set_values(battle, number, values)
        elif self.unit:
            assign(self.unit(battle, number), values)


AnyGame = Game[Any, Any]
