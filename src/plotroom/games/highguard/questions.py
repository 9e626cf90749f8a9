"""What the rules ask a player."""

from typing import NamedTuple

from plotroom.games.highguard.legality import split_salvo_option
from plotroom.games.highguard.options import Effect, spell_damage
from plotroom.games.highguard.profile import OFFENSIVE, SCREENS, WEAPONS, System
from plotroom.games.highguard.records import FULLY_ON, Battle, Posture, Range, Station
from plotroom.games.highguard.words import batteries_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import (
    Amount,
    EnemyId,
    Meaning,
    Named,
    OneOf,
    Ref,
    Refers,
    SideId,
    UnitId,
    Wording,
    YesNo,
    asks,
    means,
)


@asks(
    "withdraw",
    "Whether the whole fleet gives up the battle: it opens the range, lands its craft, and jumps "
    "or runs. Only an order answers this. A player gives each unit's posture instead.",
    YesNo("Withdraw", "Fight on"),
)
class WhetherToWithdraw(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.sides[self.side]} withdraw?"


@asks(
    "station",
    "A unit in the line fires, and can be fired on. One in reserve does neither while the line "
    "holds, and can make repairs or land on its carrier.",
    OneOf({Station.LINE: "To the line", Station.RESERVE: "To the reserve"}),
    effects={
        "line": "It fires, and can be fired on.",
        "reserve": "It is safe while the line holds, and can repair.",
    },
)
class WhichStation(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Where does {cast.name(self.unit)} stand this round?"


@asks(
    "launch",
    "Craft must be launched to fight. Aboard, they are rearmed, but share their carrier's fate.",
    OneOf(
        {
            Station.LINE: "To the line",
            Station.RESERVE: "To the reserve",
            Station.ABOARD: "Stay aboard",
        }
    ),
    effects={
        "line": "It fights this round.",
        "reserve": "It is launched, but stays out of the fire.",
    },
)
class WhetherToLaunch(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Is {cast.name(self.unit)} launched?"


@asks(
    "land",
    "Craft in reserve may go back aboard their carrier, to rearm or to leave with it.",
    YesNo("Land", "Stay out"),
)
class WhetherToLand(NamedTuple):
    unit: UnitId
    carrier: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.unit)} land on {cast.name(self.carrier)}?"


@asks(
    "range",
    "Long range favors missiles, and lets units run away. Short range favors lasers and meson "
    "guns, and energy weapons can fire only there.",
    OneOf({Range.LONG: "Long range", Range.SHORT: "Short range"}),
    effects={
        "long": "Better for missiles, and for running away.",
        "short": "Better for lasers, energy weapons and meson guns.",
    },
)
class WhichRange(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} has the initiative. What is the range?"


@asks(
    "posture",
    "Emergency agility makes a unit harder to hit, but leaves no power for its guns. A unit that "
    "runs escapes unless an enemy is as agile. A jump may take more than one round.",
    OneOf(
        {
            Posture.FIGHT: "Fight normally",
            Posture.EVADE: "Use emergency agility, and fire only missiles and sand",
            Posture.RUN: "Break off by acceleration",
            Posture.FLEE: "Break off by acceleration, with emergency agility",
            Posture.JUMP: "Put power into a jump",
        }
    ),
    needs={
        "evade": "only if that would make it more agile.",
        "run": "only at long range, with a drive that works.",
        "flee": "only at long range, with a drive that works.",
        "jump": "only with a jump drive, fuel, power, a bridge and a computer.",
    },
)
class WhichPosture(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.unit)} do this round?"


@asks(
    "globe",
    "A black globe blunts fire both ways for the share of the time that it is on. It stores the "
    "energy that it stops, and too much of that destroys the ship.",
    OneOf(
        {tenths: Wording(f"{tenths}0%", f"Flicker at {tenths}0%") for tenths in range(1, FULLY_ON)}
    ),
    Named(0, "off", "Off"),
    Named(FULLY_ON, "on", "Fully on"),
)
class WhichFlicker(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How does {cast.name(self.unit)} set its black globe?"


@asks(
    "target",
    "What a unit's batteries fire at. An order on this plans the side's whole fire, so nobody is "
    "asked what fires at each enemy. Batteries that could not harm it pick another target.",
    Ref(Refers.ENEMY, "Attack {}"),
    Named(NOBODY, "hold", "Hold fire, and keep the batteries for defense"),
    settles=("fire", "batteries"),
)
class WhichTarget(NamedTuple):
    firer: UnitId
    weapon: System

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.firer)} attack with its {self.weapon.words} batteries?"


@asks(
    "fire",
    "Enemies are presented one at a time, largest first. Name all that fires at this one before "
    "any dice are thrown. A battery that fires cannot be used again this round, even to defend.",
    Ref(Refers.UNIT),
    OneOf({weapon: weapon.words.capitalize() for weapon in OFFENSIVE}),
    Named(NOBODY, "done", "Nothing more"),
    limits="Only batteries in the line that have not yet fired, and that reach this far.",
)
class WhoFires(NamedTuple):
    target: EnemyId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.target)} is presented as a target. What fires at it?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        firer, weapon = split_salvo_option(option)
        name = cast.units[firer].name
        return Wording(f"{name} {weapon.key}", f"Fire the {weapon.words} batteries of {name}")

    def meaning(self, battle: Battle, option: int) -> Meaning:
        firer, weapon = split_salvo_option(option)
        return means(choice=int(weapon), unit=firer)

    def intent(self, option: int) -> tuple[WhichTarget, int] | None:
        return None if option == NOBODY else (WhichTarget(*split_salvo_option(option)), self.target)


@asks(
    "batteries",
    "Each battery throws to hit once. Those kept back can fire at a later target, or defend.",
    Amount(),
)
class HowManyFire(NamedTuple):
    firer: UnitId
    weapon: System
    target: EnemyId

    def narrate(self, cast: Cast) -> str:
        firer, target = cast.name(self.firer), cast.name(self.target)
        return f"How many {self.weapon.words} batteries does {firer} fire at {target}?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return Wording(str(option), batteries_of(option, self.weapon))


@asks(
    "defend",
    "Each battery meets one hit, which must then throw to get past it. A battery that defends "
    "cannot be used again this round.",
    Amount(),
)
class HowManyDefend(NamedTuple):
    target: UnitId
    defense: System
    firer: EnemyId
    weapon: System
    hits: int

    def narrate(self, cast: Cast) -> str:
        hits, target = counted(self.hits, f"{self.weapon.words} hit"), cast.name(self.target)
        attack = f"{hits} from {cast.name(self.firer)}"
        return f"How many {self.defense.words} batteries does {target} use against {attack}?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return Wording(str(option), batteries_of(option, self.defense))


@asks(
    "hit",
    "The firer picks the weapon or screen that is damaged. A ship with several batteries of a "
    "weapon loses one. Anything else is weakened.",
    OneOf({system: system.words.capitalize() for system in (*WEAPONS, *SCREENS)}),
    limits="Only systems that still work. Hits must be spread evenly among them.",
)
class WhichSystem(NamedTuple):
    target: EnemyId
    effect: Effect
    amount: int

    def narrate(self, cast: Cast) -> str:
        damage = spell_damage(self.effect, self.amount).capitalize()
        return f"{damage}: what is hit on {cast.name(self.target)}?"


@asks(
    "pursue",
    "A pursuer catches the runners that are no more agile than it is. They all leave this action, "
    "and fight on once it is decided.",
    YesNo("Pursue", "Let them go"),
)
class WhetherToPursue(NamedTuple):
    unit: UnitId
    agility: int

    def narrate(self, cast: Cast) -> str:
        unit = cast.name(self.unit)
        return f"Does {unit} leave this action to pursue, at agility {self.agility}?"


@asks(
    "board",
    "A ship in reserve may try to capture an enemy that is adrift. Marines, troops and crew help "
    "on both sides, and failure costs nothing.",
    Ref(Refers.ENEMY),
    Named(NOBODY, "no", "Board nobody"),
    limits="Only enemies that can neither fire nor move, and have no black globe.",
)
class WhomToBoard(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.unit)} board a ship that is adrift?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return Wording(f"board {cast.units[option].name}", f"Board {cast.name(option)}")
