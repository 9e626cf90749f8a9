"""What holds in a live game besides the battle: who plays, who rolls, and rulings."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from plotroom.kernel.schema import Choice
from plotroom.players import Player
from plotroom.referee.base_table import Term
from plotroom.referee.stage import Amendment

Task = Literal["choices", "dice"]
DiceModes = Mapping[str, "DiceMode | str"]
"""How dice are thrown, by the name of a side, or by `all`."""


class DiceMode(Choice):
    GENERATED = 0
    TYPED = 1


def _key(player: Player) -> str:
    return player.key


class Settings(BaseModel):
    model_config = ConfigDict(defer_build=True)

    players: list[Annotated[Player, PlainValidator(Player.named), PlainSerializer(_key)]]
    dice: list[DiceMode]
    handovers: dict[str, str] = {}  # by `side task`: how the names of the steps begin
    modifiers: list[tuple[str, int, int | None]] = []  # for the next throw, of one side or any
    amendments: list[Amendment] = []  # past and to come, in order

    def modifiers_for(self, side: int) -> tuple[Term, ...]:
        return tuple((label, value) for label, value, of in self.modifiers if of in (None, side))

    def use_modifiers(self, side: int) -> tuple[Term, ...]:
        if used := self.modifiers_for(side):
            self.modifiers = [each for each in self.modifiers if each[2] not in (None, side)]
        return used

    def hand_over(self, side: int, task: Task, steps: str) -> None:
        self.handovers[f"{side} {task}"] = steps

    def is_handed_over(self, side: int, task: Task, step: str) -> bool:
        steps = self.handovers.get(f"{side} {task}")
        return steps is not None and f"{step}.".startswith(f"{steps}.")
