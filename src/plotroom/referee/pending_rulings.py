"""What search is told of the rulings that have yet to take effect."""

import dataclasses
from typing import Any

from plotroom.kernel.table import EVERYONE
from plotroom.players.playouts import Situation
from plotroom.referee.settings import Settings
from plotroom.referee.stage import Stage


def with_rulings(situation: Situation, stage: Stage, settings: Settings) -> tuple[Situation, bool]:
    """Add those that the side knows of, up to the open step's end. Say if any are left out."""
    round, step = stage.moment
    to_come = settings.amendments[stage.amendments :]
    amendments = [
        each
        for each in to_come
        if each.due <= (round, step + 1) and each.audience in (EVERYONE, situation.side)
    ]
    modifiers = [] if situation.game.is_blind else settings.modifiers
    sums = tuple(
        sum(value for _, value, whose in modifiers if whose == side)
        for side in (None, *range(len(stage.cast.sides)))
    )

    def amend(battle: Any) -> Any:
        ended = dataclasses.replace(stage, battle=battle, round=battle.clock.round)
        return ended.foreseen(amendments).battle

    omits = (amendments, modifiers) != (to_come, settings.modifiers)
    amending = amend if amendments else None
    return dataclasses.replace(situation, modifiers=sums, amend=amending), omits
