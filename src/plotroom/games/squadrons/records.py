"""The state of a battle."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.squadrons.options import Modifier, Rating, Rules, TechLevel, Type
from plotroom.kernel.clock import Clock
from plotroom.kernel.ranking import Ranking
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import Shown, Stat


class Phase(Choice):
    DEPLOYMENT = 0
    FIRE = 1
    RESERVE = 2


class Ending(Choice):
    ENEMY_DESTROYED = 0
    ENEMY_WITHDREW = 1
    BOTH_DESTROYED = 2
    NOBODY_LEFT = 3
    STALEMATE = 4
    ROUND_LIMIT = 5


class Loss(Choice):
    DESTROYED = 0
    DAMAGED = 1
    ESCAPED = 2
    STRANDED = 3


class Doctrine(Choice):
    PRUDENT = 0
    STAND = 1


class Station(Choice):
    LINE = 0
    RESERVE = 1
    RECOVERY = 2  # in reserve, and waiting to go aboard a tender
    ABOARD = 3
    ESCAPED = 4


@dataclass(slots=True)
class Squadron:
    number: int
    side: int
    group: int
    jump: Annotated[
        Rating,
        Stat(
            "Its jump drive, in parsecs. It needs some left to escape.",
            shown=Shown.RATING,
            now="current_jump",
            is_free=True,
        ),
    ]
    attack: Annotated[
        Rating,
        Stat("The dice that it fires.", shown=Shown.RATING, now="current_attack", is_free=True),
    ]
    defense: Annotated[
        Rating,
        Stat(
            "The dice that it throws to stop attack dice, and to repair.",
            shown=Shown.RATING,
            now="current_defense",
            written=lambda squadron: f"{squadron.current_defense}({squadron.modifier})",
            is_free=True,
        ),
    ]
    modifier: Annotated[
        Modifier, Stat("Added to each of its defense dice.", shown=Shown.NEVER, is_free=True)
    ]
    damage: Annotated[
        Rating,
        Stat(
            "Each point takes 1 from its Jump, Attack and Defense.",
            shown=Shown.IN_TABLES,
            written=lambda squadron: f"{squadron.damage} of {squadron.endurance + 1}",
            is_free=True,
        ),
    ] = 0
    type: Annotated[
        Type, Stat("Its weapons, which suit some targets and not others.", needs="weapon_types")
    ] = Type.BALANCED
    tech_level: Annotated[
        TechLevel,
        Stat("It defends worse against a higher one.", label="TL", needs="tech_modifier"),
    ] = 0
    capacity: Annotated[
        Rating, Stat("The rider squadrons that it can carry.", shown=Shown.NEVER)
    ] = 0
    station: Annotated[
        Station, Stat("In the line, in reserve, or out of the fight.", shown=Shown.IN_TABLES)
    ] = Station.LINE
    is_rider: Annotated[
        bool, Stat("Whether it needs a tender to jump.", shown=Shown.NEVER, is_fixed=True)
    ] = False
    endurance: int = 0  # the most damage that it survives
    tender: int = NOBODY
    load: Annotated[
        int, Stat("The rider squadrons aboard it.", shown=Shown.NEVER, is_fixed=True)
    ] = 0
    rounds_waited: int = 0  # for recovery

    # This round.
    order: Station = Station.LINE  # secret until it becomes the station
    target: int = NOBODY  # secret while its fleet `is_sealed`
    dice: int = 0
    has_bonus: bool = False  # among those dice
    is_outclassed: bool = False  # by the tech level of one that fires on it
    incoming: int = 0  # attack dice aimed at it
    attacker: int = NOBODY  # one of those that aim them

    # Doctrine's working space.
    planned_target: int = field(default=NOBODY, compare=False)
    planned_dice: int = field(default=0, compare=False)  # that the enemy means to aim at it

    @property
    def current_jump(self) -> int:
        return max(0, self.jump - self.damage)

    @property
    def current_attack(self) -> int:
        return max(0, self.attack - self.damage)

    @property
    def current_defense(self) -> int:
        return max(0, self.defense - self.damage)

    @property
    def ratings(self) -> tuple[int, int, int]:
        return self.current_jump, self.current_attack, self.current_defense

    @property
    def hits_left(
        self,
    ) -> Annotated[int, Stat("The damage that would now destroy it.", shown=Shown.NEVER)]:
        return self.endurance + 1 - self.damage

    @property
    def is_destroyed(self) -> bool:
        return self.damage > self.endurance

    @property
    def is_armed(self) -> bool:
        return self.attack > self.damage

    @property
    def in_reserve(self) -> bool:
        return self.is_present and self.station != Station.LINE

    @property
    def is_present(
        self,
    ) -> Annotated[bool, Stat("Whether it is in the line or the reserve.", shown=Shown.NEVER)]:
        is_away = self.station == Station.ABOARD or self.station == Station.ESCAPED
        return not (is_away or self.is_destroyed)

    @property
    def has_room(self) -> bool:
        return self.load < self.capacity


@dataclass(slots=True)
class Notes:
    """Doctrine's, on one fleet."""

    riders_out: int = 0
    berths: int = 0
    cursor: int = 0


@dataclass(slots=True)
class Fleet:
    side: int
    doctrine: Doctrine
    has_admiral: bool
    tactics: int
    aggressiveness: int
    haven: int  # parsecs to the nearest place to jump to
    bonus_dice: int = 0

    present: Roster = field(default_factory=Roster)  # in the line or the reserve
    aboard: Roster = field(default_factory=Roster)
    line: Roster = field(default_factory=Roster)  # as deployed this round
    reserve: Roster = field(default_factory=Roster)
    has_riders: bool = False
    has_escapees: bool = False
    damage: int = 0  # a destroyed squadron counts its endurance + 1
    hit_points: int = 0  # the damage that would destroy all of it
    must_leave: bool = False

    is_sealed: bool = False  # it has given orders, or picked targets, that are still secret
    firers_left: int = 0  # armed squadrons in its line that have yet to pick a target
    unengaged: int = 0  # squadrons in its line that have no attacker yet

    wants_to_leave: bool = False  # doctrine's intent, this round
    notes: Notes = field(default_factory=Notes, compare=False)


@dataclass(slots=True)
class Battle:
    rules: Rules
    clock: Clock
    first: Fleet
    second: Fleet
    squadrons: list[Squadron] = field(default_factory=list)
    is_idle: bool = True  # nobody has been able to fire this round, or has repaired or left

    # Doctrine's working space.
    ranking: Ranking = field(default_factory=Ranking, compare=False)
    firers: Roster = field(default_factory=Roster, compare=False)
    targets: Roster = field(default_factory=Roster, compare=False)

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self.first, self.second


def squadron_numbered(battle: Battle, number: int) -> Squadron:
    return battle.squadrons[number]


def endurance(defense: int, rules: Rules) -> int:
    return defense // 2 if rules.shrinking_endurance else defense


def enemy_of(battle: Battle, fleet: Fleet) -> Fleet:
    return battle.second if fleet.side == 0 else battle.first
