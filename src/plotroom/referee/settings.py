"""What holds in a live game besides the battle: who plays, who rolls, and rulings."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, cast

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from plotroom.kernel.schema import Choice
from plotroom.kernel.view import REFEREE
from plotroom.players import Player
from plotroom.players.base_table import Term
from plotroom.referee.stage import Amendment, Moment, Stage
from plotroom.referee.standing_orders import StandingOrder, Texts, followed_by_a_plan

Task = Literal["choices", "dice"]
DiceModes = Mapping[str, "DiceMode | str"]
"""How dice are thrown, by the name of a side, or by `all`."""


class DiceMode(Choice):
    GENERATED = 0
    TYPED = 1


def _key(player: Player) -> str:
    return player.key


class Held(BaseModel):
    """What a correction has set aside, or a side has answered ahead, until play comes to it."""

    model_config = ConfigDict(defer_build=True)

    lines: list[int] = []  # by id
    spares: list[int] = []  # lines that have been dropped once already
    handovers: set[tuple[int, Task, str]] = set()  # a side, a task and a span of steps


class Settings(BaseModel):
    model_config = ConfigDict(defer_build=True)

    players: list[Annotated[Player, PlainValidator(Player.named), PlainSerializer(_key)]]
    dice: list[DiceMode]
    handovers: dict[str, str] = {}  # a span of steps, by `side task`
    modifiers: list[tuple[str, int, int | None]] = []  # for the next throw, of one side or any
    amendments: list[Amendment] = []  # past and to come, in order
    orders: dict[int, list[StandingOrder]] = {}  # by side, first to last
    held: Held = Field(default_factory=Held)
    horizons: dict[int, int] = {}  # in a blind game, the round of each side's last choice
    last_inputs: dict[int, int] = {}  # by side, the latest that it has not taken back
    version: str = ""  # of the rules' code that played the open step

    @property
    def people(self) -> list[int]:
        """The sides that a person plays."""
        return [side for side, player in enumerate(self.players) if player == Player.HUMAN]

    def player_of(self, side: int) -> Player:
        return Player.HUMAN if side == REFEREE else self.players[side]

    def types_dice(self, side: int) -> bool:
        return side != REFEREE and self.dice[side] == DiceMode.TYPED

    def orders_at(self, stage: Stage, phase: str) -> Texts:
        """Those in force as a step begins. A random player follows none."""

        def of(side: int, player: Player) -> tuple[str, ...]:
            texts = tuple(
                order.text
                for order in self.orders.get(side, ())
                if order.since <= stage.moment and not order.is_spent(stage.round, phase)
            )
            if player == Player.RANDOM:
                return ()
            has_plan = player.follows_practice(stage.scenario.is_as_written[side])
            return followed_by_a_plan(texts) if has_plan else texts

        return tuple(of(side, player) for side, player in enumerate(self.players))

    def is_practised(self, side: int, order: str) -> bool:
        """Whether an order is only the computer's own plan, and nobody has given it."""
        return all(each.is_practised for each in self.orders[side] if each.text == order)

    def follow_plan(self, side: int, plan: Iterable[str], since: Moment = (0, 0)) -> None:
        """In place of any other, and after the orders that the side has been given."""
        given = [each for each in self.orders.get(side, ()) if not each.is_practised]
        planned = (StandingOrder(text, since=since, is_practised=True) for text in plan)
        self.orders[side] = [*given, *planned]

    def modifiers_for(self, side: int) -> tuple[Term, ...]:
        return tuple((label, value) for label, value, of in self.modifiers if of in (None, side))

    def use_modifiers(self, side: int) -> tuple[Term, ...]:
        if used := self.modifiers_for(side):
            self.modifiers = [each for each in self.modifiers if each[2] not in (None, side)]
        return used

    def hand_over(self, side: int, task: Task, span: str) -> None:
        self.handovers[f"{side} {task}"] = span

    def is_handed_over(self, side: int, task: Task, step: str) -> bool:
        span = self.handovers.get(f"{side} {task}")
        return span is not None and is_within(step, span)

    def restore_side(self, side: int, before: "Settings") -> None:
        """Put back all that a side's own inputs can change."""
        self.hold_handovers()
        before.hold_handovers()
        self.players[side], self.dice[side] = before.players[side], before.dice[side]
        self.orders[side] = before.orders.get(side, [])
        self.last_inputs[side] = before.last_inputs.get(side, 0)
        self.held.handovers = {each for each in self.held.handovers if each[0] != side}
        self.held.handovers |= {each for each in before.held.handovers if each[0] == side}

    def hold_handovers(self) -> None:
        """Play is taken back to before they were made."""
        for key, span in self.handovers.items():
            side, task = key.split()
            self.held.handovers.add((int(side), cast(Task, task), span))
        self.handovers = {}


def spans_of(step: str) -> tuple[str, str, str]:
    """`3`, `3.fire` and `3.fire.0`: its round, its phase and itself."""
    return step.partition(".")[0], step.rpartition(".")[0], step


def is_within(step: str, span: str) -> bool:
    return span in spans_of(step)
