"""A battle between two steps, and the rulings that change it there."""

import contextlib
import copy
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from plotroom.clauses import HouseRules, carry_over, give_starts, give_values
from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError
from plotroom.kernel.orders.table import obeying
from plotroom.kernel.primitives import clone
from plotroom.kernel.schema import Mistake
from plotroom.players.base_table import BaseTable
from plotroom.referee.log import LogWriter
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.house_draft import split_stats
from plotroom.scenarios.scenario import Scenario, load

Moment = tuple[int, int]
"""A round, and how many steps of it have been played."""


@dataclass(frozen=True)
class Amendment:
    """A ruling that waits for the end of a step."""

    kind: Literal["set", "reinforce", "house"]
    side: int
    unit: str  # by name, since a correction may bring units in in another order
    data: dict[str, Any]
    words: str  # as it would be typed
    text: str  # as it is told
    audience: int
    due: Moment = (0, 0)


@dataclass
class Stage:
    scenario: Scenario
    battle: Any
    cast: Cast
    amendments: int = 0  # how many have been applied
    round: int = 1
    phases_played: list[int] = field(default_factory=list)  # in that round

    @classmethod
    def set_up(cls, scenario: Scenario) -> Self:
        battle, cast = scenario.set_up()
        return cls(scenario, battle, cast, round=battle.clock.round)

    @classmethod
    def rebuild(cls, scenario: Scenario, amendments: list[Amendment]) -> "Stage":
        """The units and rules that these amendments lead to, ready for a snapshot."""
        stage = cls.set_up(scenario).foreseen(amendments)
        stage.amendments = len(amendments)
        return stage

    def foreseen(self, amendments: list[Amendment]) -> "Stage":
        """With those of the amendments that can be carried out here and now."""
        stage = self
        for amendment in amendments:
            with contextlib.suppress(InputError):
                stage = stage.amended(amendment)
        return stage

    @property
    def moment(self) -> Moment:
        return self.round, len(self.phases_played)

    @property
    def step_name(self) -> str:
        """`3.fire.0`: the same for this step however play came to it."""
        phase = self.scenario.game.phases(self.battle.clock.phase)
        return f"{self.round}.{phase.key}.{self.phases_played.count(phase)}"

    def writer(self) -> LogWriter:
        """For the step that is about to be played."""
        return LogWriter(self.scenario.game, self.cast, self.battle.clock)

    def copy(self) -> "Stage":
        played = self.phases_played[:]
        return Stage(
            self.scenario, clone(self.battle), self.cast, self.amendments, self.round, played
        )

    def step(self, table: BaseTable) -> None:
        phase, game = int(self.battle.clock.phase), self.scenario.game
        (obeying(game) if table.orders else game.step)(table, self.battle)
        self.phases_played.append(phase)
        self._follow_clock()

    def amended(self, amendment: Amendment) -> "Stage":
        """A copy with the ruling carried out. Raises `InputError` if it cannot be."""
        stage = self.copy()
        try:
            if amendment.kind == "set":
                stage._set(amendment)
            elif amendment.kind == "reinforce":
                stage._reinforce(amendment.side, amendment.data)
            else:
                stage.scenario = self.with_house_rules(amendment.data)
                stage.battle.clock.last_round = stage.scenario.outline.rounds
                stage._renew_house(self.scenario.house)
            stage.scenario.game.amend(stage.battle, stage.scenario.outline.rules)
        except Mistake as mistake:
            place = (key for key in mistake.path if isinstance(key, str))
            raise InputError(": ".join([amendment.kind, *place, str(mistake)])) from None
        stage._follow_clock()
        return stage

    def _set(self, amendment: Amendment) -> None:
        game, rules, data = self.scenario.game, self.scenario.house, amendment.data
        if data.keys() & rules.stats:
            of = "unit" if amendment.unit else "side"
            subject = self.unit_of(amendment) if amendment.unit else amendment.side
            give_values(self.battle.clock.house[0], rules, of, data, [subject])
        else:
            values = Draft(game.settable, Document("set", data)).validate()
            game.set_unit(self.battle, self.unit_of(amendment), values)

    def _reinforce(self, side: int, data: dict[str, Any]) -> None:
        game, rules, first = self.scenario.game, self.scenario.house, len(self.cast.units)
        data, starts = split_stats(data, rules.stats)
        units = Draft(game.reinforcements, Document("reinforce", data)).validate()
        self.cast = copy.deepcopy(self.cast)
        game.reinforce(self.battle, self.cast, side, units)
        self._renew_house(rules)
        for house in self.battle.clock.house:
            give_starts(house, rules, self.cast, [*[{}] * side, starts], first)

    def _renew_house(self, before: HouseRules) -> None:
        """For the units and the clauses that there now are."""
        if self.scenario.house:
            clock, house = self.battle.clock, self.scenario.house_for(self.battle, self.cast)
            house.round = clock.round if self.phases_played else 0
            for old in clock.house:
                carry_over(old, before, house, self.scenario.house)
            clock.house = [house]

    def unit_of(self, amendment: Amendment) -> int:
        for number, unit in enumerate(self.cast.units):
            if (unit.side, unit.name) == (amendment.side, amendment.unit):
                return number
        raise InputError(f"{amendment.unit} is not in the battle.")

    def with_house_rules(self, changes: dict[str, Any]) -> Scenario:
        paths = {
            path if path == "rounds" else f"rules.{path.removeprefix('rules.')}": value
            for path, value in changes.items()
        }
        try:
            scenario = load(self.scenario, set=paths)
        except InputError as error:
            raise InputError(str(error).replace("--set rules.", "house ")) from None
        if scenario.outline.rounds < self.round:
            raise InputError(f"house rounds: round {self.round} has already begun.")
        return scenario

    def _follow_clock(self) -> None:
        if self.battle.clock.round != self.round:
            self.round, self.phases_played = self.battle.clock.round, []
