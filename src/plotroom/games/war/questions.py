"""What the rules ask a government's council, and the referee."""

from typing import NamedTuple

from plotroom.games.war.records import MIX, Mission
from plotroom.games.war.words import AIMS, meeting, name_in_battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import fold
from plotroom.kernel.vocabulary import (
    Amount,
    Named,
    OneOf,
    PlaceId,
    Ref,
    Refers,
    SideId,
    UnitId,
    Wording,
    asks,
)


@asks(
    "policy",
    "What your staff does with every fleet that has no orders of yours. Once your Will is low, you "
    "cannot advance or raid, and may sue for peace.",
    OneOf({policy: aim.capitalize() for policy, aim in AIMS.items()}),
    needs={
        "advance": "only while your Will is high enough.",
        "raid": "only while your Will is high enough.",
        "sue": "only once your Will is low.",
    },
)
class WhichPolicy(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return "The council sits. What is the staff to do?"


@asks(
    "build",
    "The class that your yards begin whenever they have money to spare. A squadron takes years.",
    Ref(Refers.CLASS),
    Named(MIX, "mix", "Each class in its share"),
    Named(NOBODY, "nothing", "Lay no keels"),
)
class WhatToBuild(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return "What are the yards to build?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        """With a number, if that is needed to tell the class from another option."""
        group = cast.groups[option]
        taken = ["mix", "nothing", *(g.name for g in cast.groups[:option] if g.side == group.side)]
        number = f" #{option + 1}" * (fold(group.name) in map(fold, taken))
        return Wording(group.name + number, f"Only {group.name}: {group.summary}")


def _word_fleet(fleet: int, cast: Cast) -> Wording:
    return Wording(cast.units[fleet].name, cast.name(fleet))


@asks(
    "fleet",
    "A fleet to take from the staff, and give a mission yourself. Orders reach it by courier.",
    Ref(Refers.UNIT),
    Named(NOBODY, "none", "No more orders"),
)
class WhichFleet(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return "Which fleet gets orders from the council itself?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_fleet(option, cast)


@asks(
    "mission",
    "What a fleet is to do. The staff leaves it alone until that is done. Its admiral still "
    "avoids a battle that he would lose.",
    OneOf(
        {
            Mission.GUARD: "Go to a world, and guard it and those within a jump",
            Mission.ATTACK: "Take or relieve one world, and stop there",
            Mission.ADVANCE: "Take a world, and press on",
            Mission.RAID: "Raid a world, and those around it",
            Mission.REPAIR: "Go to a port and repair",
            Mission.JOIN: "Join another fleet",
            Mission.DIVIDE: "Divide in two",
            Mission.STAFF: "Leave it to the staff",
        }
    ),
    settles=["fleet"],
)
class WhichMission(NamedTuple):
    fleet: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What is {cast.units[self.fleet].name} to do?"


@asks(
    "world",
    "Where a fleet carries out the mission that you have given it.",
    Ref(Refers.PLACE),
    limits="Only worlds with fuel: your own or your allies' to guard or repair at, and "
    "enemy or neutral ones to advance on or raid.",
)
class WhichWorld(NamedTuple):
    fleet: UnitId
    mission: Mission

    def narrate(self, cast: Cast) -> str:
        return f"Where is {cast.units[self.fleet].name} to {self.mission.words}?"


@asks(
    "objective",
    "Only for standing orders: the world that your staff sends an idle fleet against, of those on "
    "the front that it thinks safe and has sent no other fleet near.",
    Ref(Refers.PLACE),
)
class WhichObjective(NamedTuple):
    fleet: UnitId
    mission: Mission

    def narrate(self, cast: Cast) -> str:
        return f"Where does the staff send {cast.units[self.fleet].name}?"


@asks(
    "join",
    "The fleet that it merges with, under the better admiral. One large fleet beats two halves.",
    Ref(Refers.UNIT),
)
class WhomToJoin(NamedTuple):
    fleet: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Which fleet is {cast.units[self.fleet].name} to join?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_fleet(option, cast)


@asks("council", "The weeks until you are next asked. Your staff carries on meanwhile.", Amount())
class WhenToMeet(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return "In how many weeks does the council sit again?"


@asks(
    "battle",
    "For the referee: whether to play this battle out elsewhere, and then enter its result.",
    OneOf(
        {
            False: Wording("plotroom", "Plotroom fights it"),
            True: Wording("table", "It is fought elsewhere, and you enter its result"),
        }
    ),
)
class WhetherAtTheTable(NamedTuple):
    world: PlaceId
    defender: SideId
    defending: int
    attacker: SideId
    attacking: int

    def narrate(self, cast: Cast) -> str:
        forces = meeting(cast, self.attacker, self.attacking, self.defender, self.defending)
        return f"At {cast.places[self.world]}, {forces}. Who fights this battle?"


@asks("field", "For the referee: who won at the table. The other must leave.", Ref(Refers.SIDE))
class WhoHoldsTheField(NamedTuple):
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"Who holds the field at {cast.places[self.world]}?"


@asks("damage", "For the referee: a squadron's damage after a battle at the table.", Amount())
class HowDamaged(NamedTuple):
    squadron: int  # in that battle
    design: int
    side: SideId
    destroyed_by: int

    def narrate(self, cast: Cast) -> str:
        name = f"{name_in_battle(cast, self.design, self.squadron)} of {cast.sides[self.side]}"
        return f"How much damage has {name}? {self.destroyed_by} is destroyed."
