"""What the rules ask, throw for and tell. Squadrons and sides are given by number."""

from typing import NamedTuple

from plotroom.games.squadrons.records import Station

# Questions


class WhichStation(NamedTuple):
    squadron: int


class WhetherToLaunch(NamedTuple):
    rider: int


class WhichTarget(NamedTuple):
    firer: int
    dice: int


class WhetherToFireBack(NamedTuple):
    firer: int
    dice: int


class WhetherToSpendBonus(NamedTuple):
    firer: int
    left: int


class WhichTender(NamedTuple):
    rider: int


class WhetherToJump(NamedTuple):
    squadron: int


# Throws


class TacticsRoll(NamedTuple):
    side: int


class AttackDice(NamedTuple):
    target: int


class DefenseDice(NamedTuple):
    target: int


class DamageControl(NamedTuple):
    squadron: int


# Results


class Damage(NamedTuple):
    target: int


class Repairs(NamedTuple):
    squadron: int


class BonusDice(NamedTuple):
    side: int


# Events


class Outwitted(NamedTuple):
    winner: int


class BreaksOff(NamedTuple):
    side: int


class Deployed(NamedTuple):
    side: int
    line: int
    reserve: int


class HeldBack(NamedTuple):
    squadron: int
    station: Station


class Launched(NamedTuple):
    rider: int
    tender: int
    station: Station


class Engages(NamedTuple):
    firer: int
    target: int
    dice: int
    with_bonus: bool
    past_the_line: bool


class FiresBack(NamedTuple):
    firer: int
    target: int
    dice: int


class Damaged(NamedTuple):
    squadron: int
    damage: int
    jump: int
    attack: int
    defense: int


class Repaired(NamedTuple):
    squadron: int
    damage: int
    jump: int
    attack: int
    defense: int


class Destroyed(NamedTuple):
    squadron: int


class LostAboard(NamedTuple):
    rider: int
    tender: int


class Recovered(NamedTuple):
    rider: int
    tender: int


class Jumped(NamedTuple):
    squadron: int
    parsecs: int
    riders: int
