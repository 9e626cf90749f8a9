"""What the rules ask, throw for and tell. Units and sides are given by number."""

from typing import NamedTuple

from plotroom.games.highguard.options import Effect
from plotroom.games.highguard.records import Chart, Posture, Range, Station, System

# Questions


class WhichStation(NamedTuple):
    unit: int


class WhetherToLaunch(NamedTuple):
    unit: int


class WhetherToLand(NamedTuple):
    unit: int
    carrier: int


class WhichRange(NamedTuple):
    side: int


class WhichPosture(NamedTuple):
    unit: int


class WhichFlicker(NamedTuple):
    unit: int


class WhoFires(NamedTuple):
    """An option is `NOBODY`, or a unit and a weapon as `legality.salvo_option` joins them."""

    target: int


class HowManyFire(NamedTuple):
    firer: int
    weapon: System
    target: int


class HowManyDefend(NamedTuple):
    target: int
    defense: System
    firer: int
    weapon: System
    hits: int


class WhichSystem(NamedTuple):
    target: int
    effect: Effect
    amount: int


class WhetherToPursue(NamedTuple):
    unit: int
    agility: int


class WhomToBoard(NamedTuple):
    unit: int


# Throws


class InitiativeRoll(NamedTuple):
    side: int


class ToHit(NamedTuple):
    firer: int
    weapon: System
    factor: int
    target: int


class ToPenetrate(NamedTuple):
    weapon: System
    target: int
    defense: System
    factor: int


class DamageRoll(NamedTuple):
    target: int
    chart: Chart


class EvenOdds(NamedTuple):
    target: int
    effect: Effect


class DamageControl(NamedTuple):
    unit: int
    system: System


class BoardingRoll(NamedTuple):
    unit: int


class RecoveryDice(NamedTuple):
    unit: int


# Results. Each holds what the dice gave, which a referee may then replace.


class Hits(NamedTuple):
    firer: int
    weapon: System
    target: int
    thrown: int
    batteries: int


class HitsThrough(NamedTuple):
    firer: int
    weapon: System
    target: int
    thrown: int
    hits: int


class DamageRow(NamedTuple):
    """The row of a damage table that applies. Below the first row there is no damage."""

    target: int
    chart: Chart
    effect: Effect


class AutomaticCriticals(NamedTuple):
    target: int


class CraftRecovered(NamedTuple):
    unit: int


# Events


class TakesStation(NamedTuple):
    unit: int
    station: Station


class Launched(NamedTuple):
    unit: int
    carrier: int
    station: Station


class Landed(NamedTuple):
    unit: int
    carrier: int


class Deployed(NamedTuple):
    side: int
    line: int
    reserve: int


class RangeSet(NamedTuple):
    attacker: int
    range: Range
    is_chosen: bool


class Abandoned(NamedTuple):
    unit: int


class Declares(NamedTuple):
    unit: int
    posture: Posture
    agility: int


class Flickers(NamedTuple):
    unit: int
    tenths: int


class Fires(NamedTuple):
    firer: int
    weapon: System
    factor: int
    batteries: int
    target: int


class OutOfShots(NamedTuple):
    unit: int
    weapon: System


class Defends(NamedTuple):
    target: int
    defense: System
    batteries: int
    firer: int
    hits: int


class Harmless(NamedTuple):
    target: int
    weapon: System
    hits: int


class Absorbs(NamedTuple):
    unit: int
    stored: int
    capacity: int


class SystemHit(NamedTuple):
    unit: int
    effect: Effect
    amount: int
    system: System
    factor: int


class BatteryLost(NamedTuple):
    unit: int
    amount: int
    weapon: System
    batteries: int


class FuelLost(NamedTuple):
    unit: int
    amount: int
    tons: float


class Suffers(NamedTuple):
    """Damage that changes no factor. `is_first` tells which half of an either-or result."""

    unit: int
    effect: Effect
    amount: int
    is_first: bool


class Spared(NamedTuple):
    """Damage to something that the unit lacks, or that is proof against it."""

    unit: int
    effect: Effect
    amount: int


class BoxesLost(NamedTuple):
    unit: int
    effect: Effect
    amount: int
    lost: int
    left: int
    is_squadron: bool


class Destroyed(NamedTuple):
    unit: int


class Silenced(NamedTuple):
    unit: int
    can_maneuver: bool


class LostAboard(NamedTuple):
    unit: int
    carrier: int


class BreaksThrough(NamedTuple):
    side: int


class Pursues(NamedTuple):
    unit: int
    agility: int


class Runs(NamedTuple):
    unit: int
    agility: int
    is_caught: bool


class ChaseBegins(NamedTuple):
    units: int


class Jumped(NamedTuple):
    unit: int


class Repaired(NamedTuple):
    unit: int
    system: System
    factor: int
    batteries: int


class WatchWoken(NamedTuple):
    unit: int


class Rearmed(NamedTuple):
    unit: int


class Boarded(NamedTuple):
    boarder: int
    prize: int
    is_taken: bool


class Stranded(NamedTuple):
    unit: int
    craft: int


class Merged(NamedTuple):
    unit: int
    into: int
    craft: int
    strength: int
