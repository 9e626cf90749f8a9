"""All that a campaign remembers."""

import dataclasses
import functools
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from plotroom.games import find_game
from plotroom.kernel.game import AnyGame
from plotroom.kernel.refit import Refit

Data = dict[str, Any]
Status = Literal["fights", "sits out", "lost"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Member(Record):
    """One unit on a roster. Where a game's units have no names, it is a whole class."""

    number: int  # within the campaign
    name: str
    is_class: bool = False
    status: Status = "fights"
    entry: Data  # as a scenario is given it, but for its name
    batch: int  # only those that came from one entry are put back into one
    now: Data = {}  # the same, as the game writes a survivor
    sound: Data = {}  # that again, before any battle harmed it
    ratings: str = ""
    history: list[str] = []

    @property
    def kind(self) -> str:
        return str(self.entry["name"])


class Side(Record):
    table: Data  # its `[[side]]`, without the units
    members: list[Member] = []

    @property
    def name(self) -> str:
        return str(self.table["name"])

    @property
    def living(self) -> list[Member]:
        return [member for member in self.members if member.status != "lost"]

    @property
    def picked(self) -> list[Member]:
        return [member for member in self.members if member.status == "fights"]


class Battle(Record):
    title: str
    save: str  # its path, from the campaign's folder
    game_id: str
    players: dict[str, str]
    dice: dict[str, str]
    result: str = ""  # once it is over
    outcome: str | None = None
    losses: dict[str, list[str]] = {}


class State(Record):
    id: str
    title: str
    plugins: list[str]
    setting: Data
    """A whole scenario: the last battle, as it ended. Its units only stand in for the rosters."""

    sides: list[Side] = []
    battles: list[Battle] = []
    serial: int = 0  # the last number given to a member or a batch

    @functools.cached_property
    def game(self) -> AnyGame:
        return find_game(str(self.setting["game"]))

    @property
    def refit(self) -> Refit:
        """The game's, with what the clauses' stats declare."""
        own, stats = self.game.refit, self.setting["rules"].get("stats", {})
        ways = {
            key: each.get("restored_by") for key, each in stats.items() if isinstance(each, dict)
        }
        stores = (key for key in ways if ways[key] == "resupply")
        lasting = (key for key in ways if ways[key] == "nothing")
        return dataclasses.replace(
            own, stores=(*own.stores, *stores), lasting=(*own.lasting, *lasting)
        )

    @property
    def open_battle(self) -> Battle | None:
        return next((battle for battle in self.battles if not battle.result), None)

    @property
    def players(self) -> dict[str, str]:
        """By side, as it last began a battle. So are `dice`."""
        return {side: each for battle in self.battles for side, each in battle.players.items()}

    @property
    def dice(self) -> dict[str, str]:
        return {side: each for battle in self.battles for side, each in battle.dice.items()}

    @property
    def when(self) -> str:
        return f"After battle {len(self.battles)}" if self.battles else "At the start"

    def members(self) -> Iterator[tuple[Side, Member]]:
        return ((side, member) for side in self.sides for member in side.members)

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def note(self, member: Member, what: str, why: str = "") -> None:
        member.history.append(f"{self.when}: {what}{f' ({why})' if why else ''}.")
