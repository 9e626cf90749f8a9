"""The state of a battle. The stats that a scenario declares are in its clock's `House`."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.homebrew.options import Rules
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import Refers, Shown, Stat


class Phase(Choice):
    STANCES = 0
    FIRE = 1
    RETURN_FIRE = 2


class Ending(Choice):
    ENEMY_DESTROYED = 0
    BOTH_DESTROYED = 1
    ROUND_LIMIT = 2


class Loss(Choice):
    DESTROYED = 0


class Doctrine(Choice):
    CONCENTRATE = 0
    SPREAD = 1


@dataclass(slots=True)
class Unit:
    number: int
    side: int
    group: int
    is_armed: Annotated[
        bool, Stat("Whether it picks a target each round.", shown=Shown.UNUSUAL, is_free=True)
    ] = True
    is_destroyed: Annotated[
        bool, Stat("Whether it is out of the battle.", shown=Shown.NEVER, is_free=True)
    ] = False
    stance: Annotated[
        int, Refers.PART, Stat("The one that it has taken.", shown=Shown.NEVER, is_fixed=True)
    ] = 0
    attacks_borne: int = 0  # before this round

    # This round.
    order: int = 0  # secret until it becomes the stance
    target: int = NOBODY  # secret while its force `is_sealed`
    attackers: int = 0

    @property
    def is_present(self) -> Annotated[bool, Stat("Whether it is in the fight.", shown=Shown.NEVER)]:
        return not self.is_destroyed


@dataclass(slots=True)
class Force:
    side: int
    doctrine: Doctrine
    units: Roster = field(default_factory=Roster)  # in the fight
    is_sealed: bool = False  # it has taken stances, or picked targets, that are still secret
    unengaged: int = 0  # its units that have no attacker yet
    losses: int = 0
    attacks_on_losses: int = 0  # twice as many as they seem to have needed

    cursor: int = field(default=0, compare=False)  # doctrine's, in the enemy's `units`


@dataclass(slots=True)
class Battle:
    rules: Rules
    clock: Clock
    stances: int
    first: Force
    second: Force
    units: list[Unit] = field(default_factory=list)

    @property
    def forces(self) -> tuple[Force, Force]:
        return self.first, self.second

    @property
    def opening_phase(self) -> Phase:
        return Phase.STANCES if self.stances else Phase.FIRE


def unit_numbered(battle: Battle, number: int) -> Unit:
    return battle.units[number]


def enemy_of(battle: Battle, force: Force) -> Force:
    return battle.second if force.side == 0 else battle.first
