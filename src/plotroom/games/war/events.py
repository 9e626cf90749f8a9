"""What the rules ask, throw for and tell. Sides, worlds, fleets and designs are given by number."""

from typing import NamedTuple

from plotroom.games.war.records import Mission, Policy, Status

MIX = -2
"""In place of a design to build: each in its share."""

# Questions


class WhichPolicy(NamedTuple):
    side: int


class WhatToBuild(NamedTuple):
    side: int


class WhichFleet(NamedTuple):
    side: int


class WhichMission(NamedTuple):
    fleet: int


class WhichWorld(NamedTuple):
    fleet: int
    mission: Mission


class WhomToJoin(NamedTuple):
    fleet: int


class WhenToMeet(NamedTuple):
    side: int


class WhetherAtTheTable(NamedTuple):
    world: int
    defender: int
    defending: int
    attacker: int
    attacking: int


class WhoHoldsTheField(NamedTuple):
    world: int


class HowDamaged(NamedTuple):
    squadron: int
    design: int
    side: int
    destroyed_by: int


# Throws


class BattleSeed(NamedTuple):
    world: int


class StaffSeed(NamedTuple):
    side: int


class RisingRoll(NamedTuple):
    world: int


class SecessionRoll(NamedTuple):
    world: int


class UpsetRoll(NamedTuple):
    side: int


class RevoltRoll(NamedTuple):
    fleet: int


# What happens in the field, which only the referee is told


class Fought(NamedTuple):
    world: int
    defender: int
    defending: int
    defender_lost: int
    attacker: int
    attacking: int
    attacker_lost: int
    winner: int
    rounds: int


class RefusesBattle(NamedTuple):
    fleet: int
    world: int


class Besieges(NamedTuple):
    fleet: int
    world: int
    weeks: int


class Falls(NamedTuple):
    world: int
    winner: int
    loser: int
    is_notable: bool


class Raids(NamedTuple):
    fleet: int
    world: int
    loot: float
    is_notable: bool


class Rises(NamedTuple):
    world: int
    occupier: int
    is_notable: bool


class Secedes(NamedTuple):
    world: int
    side: int
    is_notable: bool


class Departs(NamedTuple):
    fleet: int
    world: int
    squadrons: int


# What a government does


class Decrees(NamedTuple):
    side: int
    policy: Policy


class Orders(NamedTuple):
    fleet: int
    mission: Mission
    target: int


class Released(NamedTuple):
    fleet: int


class LaysDown(NamedTuple):
    design: int
    world: int
    weeks: int


class Recommissions(NamedTuple):
    design: int
    world: int
    weeks: int


class LosesReserve(NamedTuple):
    design: int
    world: int
    squadrons: int


class Abandons(NamedTuple):
    design: int
    world: int


class Completes(NamedTuple):
    design: int
    world: int


class Accounts(NamedTuple):
    side: int
    income: float
    upkeep: float
    unpaid: float
    building: float
    treasury: float


class Reckoning(NamedTuple):
    side: int
    will: float
    change: float
    navy: int
    worlds: int
    ends_a_year: bool


class Upset(NamedTuple):
    side: int
    is_triumph: bool


class HoldsOn(NamedTuple):
    side: int


class Relocates(NamedTuple):
    side: int
    old: int
    new: int


class Recalls(NamedTuple):
    side: int
    world: int
    fleets: int


class Inherits(NamedTuple):
    side: int
    navy: int
    income: float


# What everyone is told


class Revolts(NamedTuple):
    pretender: int
    against: int
    world: int


class Stops(NamedTuple):
    side: int
    status: Status
    heir: int
    will: float  # at the outset; the rest are its changes
    weariness: float
    battles: float
    worlds: float
    upsets: float
    usurping: float
    peace: float


class Enthroned(NamedTuple):
    side: int
    world: int
