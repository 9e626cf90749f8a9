"""What the rules ask a player. Lengths are in hundredths of an inch."""

from typing import NamedTuple

from plotroom.games.joust.courses import Aim, aim_of, plan_of, target_of
from plotroom.games.joust.geometry import INCH, spell
from plotroom.games.joust.records import Battle, Berth
from plotroom.games.joust.words import word_fighters, word_inches
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import (
    Amount,
    EnemyId,
    Meaning,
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


class Going(Choice):
    FIRST = 0
    SECOND = 1


_FIGHTERS = Amount(word_fighters)
_HUNDREDTHS = Amount(lambda length: f'{length / INCH:g}"')
_FIRE = YesNo("Open fire", "Keep the ammunition")
_AIMS = {
    Aim.STRIKE: "Best attack on",
    Aim.INTERCEPT: "Intercept",
    Aim.MATCH: "Match speed with",
    Aim.HOME: "Return to",
    Aim.COAST: "Coast",
    Aim.EVADE: "Pull away from the star",
    Aim.THRUST: "Give any thrust, as x and then y",
    Aim.SPLIT: "Split the group first",
}


@asks(
    "initiative",
    "The sides take turns to move a strike group. Moving first lands a raid before it can be met, "
    "and moving second lets you see where the enemy has gone.",
    OneOf({Going.FIRST: "Move first", Going.SECOND: "Move second"}),
)
class WhoMovesFirst(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Initiative to {cast.sides[self.side]}. Move first or second?"

    def word_option(self, mover: int, cast: Cast) -> Wording:
        turn = Going(mover != self.side).key
        return Wording(turn, f"Move {turn}")

    def meaning(self, battle: Battle, mover: int) -> Meaning:
        return means(Going.FIRST if mover == self.side else Going.SECOND)


@asks(
    "launch",
    "Fighters that are launched join their ship's patrol. In the hangar they can neither defend it "
    "nor strike.",
    _FIGHTERS,
)
class HowManyLaunch(NamedTuple):
    ship: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How many fighters does {cast.name(self.ship)} launch?"


@asks(
    "strike",
    "A strike group flies freely, and can attack. Its ship is left with a thinner patrol.",
    _FIGHTERS,
)
class HowManyStrike(NamedTuple):
    ship: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How many armed fighters leave {cast.name(self.ship)}'s patrol as a strike group?"


@asks("send_spent", "Fighters with no ammunition may leave to find another carrier.", _FIGHTERS)
class HowManySpentLeave(NamedTuple):
    ship: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How many spent fighters leave {cast.name(self.ship)}'s patrol as a strike group?"


@asks(
    "next",
    "Each strike group moves once a turn. In a joust, the mover fires first.",
    Ref(Refers.UNIT),
)
class WhichGroup(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return "Which strike group moves next?"

    def word_option(self, group: int, cast: Cast) -> Wording:
        return Wording(cast.units[group].name, f"Move {cast.name(group)}")


@asks(
    "course",
    "A strike group adds its thrust to its inertia. Each course is this turn's thrust towards one "
    "aim. Delta is how fast it would pass its target: the lower, the more shots hit on both sides.",
    OneOf(_AIMS),
    Ref(Refers.ENEMY),
    Ref(Refers.UNIT),
    limits="A course is missing if none can be found in the turns that are left.",
)
class WhichCourse(NamedTuple):
    group: UnitId
    thrust: int

    def narrate(self, cast: Cast) -> str:
        thrust = word_inches(self.thrust)
        return f"What course does {cast.name(self.group)} take, with {thrust} of thrust?"

    def word_option(self, course: int, cast: Cast) -> Wording:
        aim, plan, target = Aim(aim_of(course)), plan_of(course), target_of(course)
        thrust = f"thrust {spell(*plan.thrust)}"
        if target != NOBODY:
            later = f"{plan.turns - 1} turns from now"
            when = {1: "this turn", 2: "next turn"}.get(plan.turns, later)
            label = f"{_AIMS[aim]} {cast.name(target)}: {when} at delta {plan.delta}, {thrust}"
            return Wording(f"{aim.key} {cast.units[target].name}", label)
        tails = {Aim.COAST: " into the star" * plan.turns, Aim.EVADE: f": {thrust}"}
        return Wording(aim.key, _AIMS[aim] + tails.get(aim, ""))

    def meaning(self, battle: Battle, course: int) -> Meaning:
        return means(aim_of(course), unit=target_of(course))


@asks("split", "The fighters that split off form a group that moves by itself.", _FIGHTERS)
class HowManySplit(NamedTuple):
    group: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How many fighters split off from {cast.name(self.group)}?"


@asks("thrust_x", "Thrust across the table. Less than 0 is to the left.", _HUNDREDTHS)
class ThrustAcross(NamedTuple):
    group: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Thrust of {cast.name(self.group)} to the right (x), in hundredths of an inch?"


@asks("thrust_y", "Thrust along the table. Less than 0 is towards the near edge.", _HUNDREDTHS)
class ThrustAlong(NamedTuple):
    group: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Thrust of {cast.name(self.group)} up the table (y), in hundredths of an inch?"


@asks(
    "fire",
    "Each fighter has one shot, which must reach the delta to hit. Those that fire on a strike "
    "group have none left for a ship.",
    _FIRE,
)
class WhetherToFire(NamedTuple):
    firer: UnitId
    target: EnemyId
    delta: int

    def narrate(self, cast: Cast) -> str:
        firer, target = cast.name(self.firer), cast.name(self.target)
        return f"Does {firer} fire on {target} at delta {self.delta}?"


@asks(
    "attack",
    "The ship's patrol and point defense fire first. Each fighter that gets through has one shot "
    "at its hull, which must reach the delta.",
    _FIRE,
)
class WhetherToAttack(NamedTuple):
    group: UnitId
    ship: EnemyId
    delta: int

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.group)} attack {cast.name(self.ship)} at delta {self.delta}?"


@asks(
    "intercept",
    "Each fighter of a patrol can meet one attacker, and fires first. Both use up their "
    "ammunition, so that attacker cannot harm the ship.",
    YesNo("Intercept", "Let them through"),
)
class WhetherToIntercept(NamedTuple):
    ship: UnitId
    group: EnemyId
    delta: int

    def narrate(self, cast: Cast) -> str:
        ship, group = cast.name(self.ship), cast.name(self.group)
        return f"Does {ship}'s patrol intercept {group} at delta {self.delta}?"


@asks(
    "recover",
    "Fighters that touch a friendly ship may try to land, which is the only way to rearm. If they "
    "have matched its speed, they may join its patrol instead.",
    OneOf(
        {
            Berth.STAY: "Leave them outside",
            Berth.LAND: "Try to recover them",
            Berth.PATROL: "Add them to the patrol",
        }
    ),
    effects={
        "land": "Each throws to land, and is then rearmed.",
        "patrol": "They stay with the ship, and defend it.",
    },
    needs={
        "land": "only on a carrier that can still recover fighters this turn.",
        "patrol": "only once they have matched its speed.",
    },
)
class WhichBerth(NamedTuple):
    unit: UnitId
    ship: UnitId
    delta: int

    def narrate(self, cast: Cast) -> str:
        who = f"{cast.name(self.unit)} at delta {self.delta}"
        who = "its spent patrol" if self.unit == self.ship else who
        return f"Does {cast.name(self.ship)} take in {who}?"
