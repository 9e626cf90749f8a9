"""Who plays a side."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.orders.table import OrderedPlay
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.simulation import RandomPlay, Simulation
from plotroom.scenarios.scenario import Scenario
from plotroom.scenarios.sides import by_side

KINDS = ("human", "doctrine", "practised", "random", "search")
_SPELLINGS = {"practiced": "practised", "computer": "practised"}
MOST_PLAYOUTS = 10**8
MOST_SECONDS = 600

Players = Mapping[str, "Player | str"]
"""Players by the name of their side, or by `all`."""


@dataclass(frozen=True)
class Player:
    """`search` may have a budget for each phase: `search:5000` in playouts, `search:2s` in time."""

    kind: str
    playouts: int | None = None
    seconds: float | None = None

    HUMAN: ClassVar["Player"]
    DOCTRINE: ClassVar["Player"]
    PRACTISED: ClassVar["Player"]
    RANDOM: ClassVar["Player"]
    SEARCH: ClassVar["Player"]

    @property
    def key(self) -> str:
        if self.seconds:
            return f"{self.kind}:{self.seconds:g}s"
        return f"{self.kind}:{self.playouts}" if self.playouts else self.kind

    @property
    def searches(self) -> bool:
        return self.kind == "search"

    @property
    def is_by_the_book(self) -> bool:
        """Whether its standing orders and doctrine answer every question."""
        return self.kind in ("doctrine", "practised")

    @property
    def needs_practice(self) -> bool:
        """In a live game: for a plan of its own, or to know what to expect of its enemies."""
        return self.kind in ("practised", "search")

    def follows_practice(self, is_as_written: bool) -> bool:
        """Search builds on practised tactics, unless the scenario says how its side plays."""
        return self.kind == "practised" or (self.searches and not is_as_written)

    @classmethod
    def named(cls, name: object) -> Self:
        if isinstance(name, cls):
            return name
        kind, colon, budget = (part.strip() for part in str(name).partition(":"))
        kind = _SPELLINGS.get(fold(kind), kind)
        if fold(kind) not in KINDS or (colon and fold(kind) != "search"):
            raise Mistake(unknown("player", name, KINDS))
        if not colon:
            return cls(fold(kind))
        if re.fullmatch(r"[0-9]{1,9}", budget) and 1 <= int(budget) <= MOST_PLAYOUTS:
            return cls("search", playouts=int(budget))
        seconds = re.fullmatch(r"(?i)([0-9]{0,3}\.?[0-9]{1,3}) ?s", budget)
        if seconds and 0 < float(seconds[1]) <= MOST_SECONDS:
            return cls("search", seconds=float(seconds[1]))
        raise Mistake(
            f"{quote(budget)} is not a budget. Give up to {MOST_PLAYOUTS:,} playouts, as in "
            f"search:5000, or up to {MOST_SECONDS} seconds, as in search:2s."
        )


Player.HUMAN, Player.DOCTRINE, Player.PRACTISED, Player.RANDOM, Player.SEARCH = map(Player, KINDS)


def seat(scenario: Scenario, players: Players | None, seated: Sequence[Player]) -> list[Player]:
    """Each side's player: the one named for it, or else the one already `seated`."""
    return by_side(scenario, "--player", players, seated)


def simulation_for(seats: Sequence[Player], orders: Orders | None = None) -> Simulation:
    """The leanest table that can play these seats' dice, doctrine, orders and random choices."""
    is_random = tuple(player == Player.RANDOM for player in seats)
    if orders:
        return OrderedPlay(is_random=is_random, orders=orders)
    return RandomPlay(is_random=is_random) if any(is_random) else Simulation()
