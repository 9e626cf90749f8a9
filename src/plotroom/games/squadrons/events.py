"""What the rules throw for, what the throws come to, and what happens."""

from typing import NamedTuple

from plotroom.games.squadrons.records import Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted, dice
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import SideId, UnitId, event, result, throw


@throw("Each side throws one die, and adds its admiral's Fleet Tactics. The higher wins.")
class TacticsRoll(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Tactics of {cast.sides[self.side]}"


@result("The winner of the contest of tactics gets both admirals' Aggressiveness in extra dice.")
class BonusDice(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Bonus attack dice for {cast.sides[self.side]}"


@throw("All the dice aimed at one squadron are thrown together. High is good.")
class AttackDice(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Attack on {cast.name(self.target)}"


@throw("A die for each point of Defense. Each stops one attack die that is no higher.")
class DefenseDice(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Defense of {cast.name(self.target)}"


@result("Each attack die that is not stopped does 1 damage, and a six does more.")
class Damage(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Damage to {cast.name(self.target)}"


@throw("A squadron in reserve that held its fire throws a die for each point of Defense.")
class DamageControl(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Damage control on {cast.name(self.squadron)}"


@result("Each damage control die that is high enough repairs a point.")
class Repairs(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Repairs to {cast.name(self.squadron)}"


@event("The contest of tactics is settled.")
class Outwitted(NamedTuple):
    winner: SideId

    def narrate(self, cast: Cast) -> str:
        if self.winner == NOBODY:
            return "Neither admiral outwits the other."
        return f"The contest of tactics goes to {cast.sides[self.winner]}."


@event("A side has more damage than its admiral will bear. All that can jump out must try to.")
class BreaksOff(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} can take no more, and must break off."


@event("A side shows its line and its reserve.")
class Deployed(NamedTuple):
    side: SideId
    line: int
    reserve: int

    def narrate(self, cast: Cast) -> str:
        line, reserve = self.line or "none", self.reserve or "none"
        return f"{cast.sides[self.side]}: {line} in the line, {reserve} in reserve."


@event("A squadron is in reserve this round.")
class HeldBack(NamedTuple):
    squadron: UnitId
    station: Station

    def narrate(self, cast: Cast) -> str:
        waiting = ", waiting to be recovered" if self.station == Station.RECOVERY else ""
        return f"{cast.name(self.squadron)} is in reserve{waiting}."


@event("A rider leaves its tender.")
class Launched(NamedTuple):
    rider: UnitId
    tender: UnitId
    station: Station

    def narrate(self, cast: Cast) -> str:
        tender, rider = cast.name(self.tender), cast.name(self.rider)
        return f"{tender} launches {rider} into the {self.station.words}."


@event("A squadron in the line declares its target.")
class Engages(NamedTuple):
    firer: UnitId
    target: UnitId
    dice: int
    with_bonus: bool
    past_the_line: bool

    def narrate(self, cast: Cast) -> str:
        target = cast.name(self.target)
        action = f"reaches {target} in reserve" if self.past_the_line else f"engages {target}"
        bonus = ", one of them the admiral's" if self.with_bonus else ""
        return f"{cast.name(self.firer)} {action} with {dice(self.dice)}{bonus}."


@event("A squadron in reserve answers an attacker.")
class FiresBack(NamedTuple):
    firer: UnitId
    target: UnitId
    dice: int

    def narrate(self, cast: Cast) -> str:
        firer, target = cast.name(self.firer), cast.name(self.target)
        return f"{firer} fires back at {target} with {dice(self.dice)}."


@event("A squadron is hit, and survives.")
class Damaged(NamedTuple):
    squadron: UnitId
    damage: int
    jump: int
    attack: int
    defense: int

    def narrate(self, cast: Cast) -> str:
        silenced = "" if self.attack else ", and cannot fire"
        return f"{cast.name(self.squadron)} is down to {_state(self)}{silenced}."


@event("Damage control has mended some damage.")
class Repaired(NamedTuple):
    squadron: UnitId
    damage: int
    jump: int
    attack: int
    defense: int

    def narrate(self, cast: Cast) -> str:
        state = f"back to {_state(self)}" if self.damage else "fully repaired"
        return f"{cast.name(self.squadron)} is {state}."


def _state(now: Damaged | Repaired) -> str:
    return f"{now.jump}/{now.attack}/{now.defense} with {now.damage} damage"


@event("A squadron has taken more damage than its undamaged Defense.")
class Destroyed(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.squadron)} is destroyed."


@event("A rider is destroyed with its tender.")
class LostAboard(NamedTuple):
    rider: UnitId
    tender: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.rider)} is lost aboard {cast.name(self.tender)}."


@event("A rider goes aboard a tender.")
class Recovered(NamedTuple):
    rider: UnitId
    tender: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.tender)} recovers {cast.name(self.rider)}."


@event("A squadron leaves the battle for good.")
class Jumped(NamedTuple):
    squadron: UnitId
    parsecs: int
    riders: int

    def narrate(self, cast: Cast) -> str:
        load = f" with {counted(self.riders, 'rider squadron')} aboard" if self.riders else ""
        reach = counted(self.parsecs, "parsec")
        return f"{cast.name(self.squadron)} jumps out{load}, and can go {reach}."
