"""What couriers carry. Each is a tuple of whole numbers, the first being its date."""

from typing import NamedTuple

MILLS = 1000  # to an RP

# To a capital


class Report(NamedTuple):
    week: int
    fleet: int
    world: int
    holder: int
    squadrons: int
    strength: int
    damage: int
    value: int
    jump: int
    tactics: int
    formed: int
    serial: int
    ordered: int
    mission: int
    target: int
    repairs: int


class Sighted(NamedTuple):
    week: int
    world: int
    side: int
    fleet: int
    strength: int


class Held(NamedTuple):
    week: int
    world: int
    holder: int


class UnderSiege(NamedTuple):
    week: int
    world: int
    is_on: int


class Toll(NamedTuple):
    """Of a battle, or with no `enemy`, of anything else that costs squadrons."""

    week: int
    world: int
    enemy: int
    is_won: int
    lost: int
    destroyed: int


class Looted(NamedTuple):
    week: int
    world: int
    raider: int
    mills: int


class Garrison(NamedTuple):
    week: int
    world: int
    strength: int
    repairs: int


# From a capital


class Order(NamedTuple):
    week: int
    fleet: int
    formed: int
    serial: int
    mission: int
    target: int


class Commission(NamedTuple):
    week: int
    world: int
    design: int
    tech_level: int
