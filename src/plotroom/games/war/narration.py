"""The war in words."""

from plotroom.games.war import events as e
from plotroom.games.war import letters as post
from plotroom.games.war.doctrine.admirals import NO_WAY
from plotroom.games.war.letters import MILLS
from plotroom.games.war.options import YEAR
from plotroom.games.war.politics import why_it_stopped
from plotroom.games.war.records import Design, Ending, Mission, Policy, Status, War
from plotroom.games.war.scoring import lead_of
from plotroom.games.war.setup.survivors import name_in_battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Weight, Wording
from plotroom.kernel.prose import counted, which_hold
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import fold
from plotroom.kernel.table import Subject

_POLICIES = {
    Policy.ADVANCE: "take the enemy's worlds",
    Policy.DEFEND: "guard and free its own worlds",
    Policy.RAID: "raid the enemy's worlds",
    Policy.HOLD: "move no fleet but on the council's own orders",
    Policy.SUE: "sue for peace, and give up any claim to victory",
}
_MISSIONS = {
    Mission.GUARD: "Go to a world, and guard it and those within a jump",
    Mission.ATTACK: "Take or relieve one world, and stop there",
    Mission.ADVANCE: "Take a world, and press on",
    Mission.RAID: "Raid a world, and those around it",
    Mission.REPAIR: "Go to a port and repair",
    Mission.JOIN: "Join another fleet",
    Mission.DIVIDE: "Divide in two",
    Mission.STAFF: "Leave it to the staff",
}


def weigh(event: Subject) -> Weight:
    match event:
        case post.Report() | post.Sighted() | post.Garrison():
            return "routine"
        case post.Held() | post.UnderSiege() | post.Toll() | post.Looted() | e.Released():
            return "news"
        case e.Orders() | e.LaysDown() | e.Abandons() | e.Completes() | e.Accounts():
            return "detail"
        case e.Besieges() | e.RefusesBattle() | e.Recommissions():
            return "detail"
        case e.Reckoning():
            return "event" if event.ends_a_year else "detail"
        case e.Fought():
            return "event" if min(event.defending, event.attacking) > 2 else "detail"
    return "event" if getattr(event, "is_notable", True) else "detail"


def narrate(subject: Subject, cast: Cast) -> str:
    for part in (_letter, _government, _field, _throw, _question):
        if words := part(subject, cast):
            return words
    raise LookupError(subject)


def holder(cast: Cast, side: int) -> str:
    return "neutral" if side == NOBODY else cast.sides[side]


def remarks_on(design: Design) -> list[str]:
    roles = {"rider": design.is_rider, f"carries {design.capacity}": design.capacity}
    return [design.type.words, *which_hold(roles), f"{design.price} RP"]


def orders(cast: Cast, mission: int, target: int) -> str:
    if mission == Mission.JOIN:
        return f"join {cast.units[target].name}"
    if mission == Mission.DIVIDE or target == NOBODY:
        return Mission(mission).words
    link = {Mission.ADVANCE: " on", Mission.REPAIR: " at", Mission.DEPART: " by"}
    return f"{Mission(mission).words}{link.get(Mission(mission), '')} {cast.places[target]}"


def _letter(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case post.Report(squadrons=0):
            news = f"{cast.units[subject.fleet].name} is no more"
        case post.Report():
            damage = f", {subject.damage} damage" if subject.damage else ""
            state = f"{counted(subject.squadrons, 'squadron')}, strength {subject.strength}{damage}"
            intent = orders(cast, subject.mission, subject.target)
            news = f"{cast.units[subject.fleet].name} ({state}) will {intent}"
        case post.Sighted(strength=strength) if strength == NO_WAY:
            news = "a fleet has found no way there"
        case post.Sighted(_, _, side, fleet, strength):
            what = f"the garrison of {cast.sides[side]}" if fleet == NOBODY else cast.name(fleet)
            news = f"{what} has strength {strength}" if strength else f"{what} is broken"
        case post.Held(holder=side):
            news = (
                "it is now neutral" if side == NOBODY else f"it is now held by {cast.sides[side]}"
            )
        case post.UnderSiege(is_on=is_on):
            news = "it is besieged" if is_on else "the siege is over"
        case post.Toll(_, _, enemy, _, lost) if enemy == NOBODY:
            news = f"squadrons worth {lost} RP are struck off"
        case post.Toll(_, _, enemy, is_won, lost, destroyed):
            result = "the field is held against" if is_won else "a defeat by"
            news = f"{result} {cast.sides[enemy]}, with {lost} RP lost and {destroyed} destroyed"
        case post.Garrison(strength=strength):
            news = f"its garrison has strength {strength}" if strength else "it has no garrison"
        case post.Looted(_, _, raider, mills):
            news = f"{cast.sides[raider]} has raided it for {mills / MILLS:.1f} RP"
        case _:
            return None
    return f"{cast.places[subject.world]}, week {subject.week}: {news}."


def _government(subject: Subject, cast: Cast) -> str | None:
    sides, places = cast.sides, cast.places
    match subject:
        case e.Decrees(side, policy):
            return f"{sides[side]} resolves to {_POLICIES[policy]}."
        case e.Orders(fleet, mission, target):
            return f"Orders go to {cast.name(fleet)}: {orders(cast, mission, target)}."
        case e.Released(fleet):
            return f"{cast.name(fleet)} can do no more on your orders, and is the staff's again."
        case e.LaysDown(design, world, weeks):
            return f"{places[world]} lays down a {_class(cast, design)}, to take {weeks} weeks."
        case e.Recommissions(design, world, weeks):
            return f"{places[world]} recommissions a {_class(cast, design)}, in {weeks} weeks."
        case e.LosesReserve(design, world, count):
            return (
                f"{counted(count, f'mothballed {_class(cast, design)}')} went with {places[world]}."
            )
        case e.Abandons(design, world):
            return f"The {_class(cast, design)} on the slips at {places[world]} is lost."
        case e.Completes(design, world):
            return f"{places[world]} completes a {_class(cast, design)}."
        case e.Accounts(side, income, upkeep, unpaid, building, treasury):
            arrears = f" ({unpaid:.1f} of it unpaid)" if unpaid else ""
            return (
                f"The quarter's accounts of {sides[side]}: {income:.1f} RP income, {upkeep:.1f} "
                f"upkeep{arrears}, {building:.1f} building, {treasury:.1f} in hand."
            )
        case e.Reckoning(side, will, change, navy, worlds):
            state = f"{counted(worlds, 'world')}, a navy of {navy:,} RP"
            return f"{sides[side]} has {state}, and Will {will:.0f} ({change:+.1f} this quarter)."
        case e.Upset(side, True):
            return f"A triumph lifts {sides[side]}, and brings forward a gifted admiral."
        case e.Upset(side, False):
            return f"A disaster shakes {sides[side]}, and costs it its best admiral."
        case e.HoldsOn(side):
            return f"{sides[side]} has no Will left, but holds on, since it is not beaten."
        case e.Relocates(side, old, new):
            return f"The government of {sides[side]} flees from {places[old]} to {places[new]}."
        case e.Recalls(side, world, fleets):
            return f"{sides[side]} recalls {counted(fleets, 'fleet')} to {places[world]}."
        case e.Inherits(side, navy, income):
            return f"{sides[side]} has a navy of {navy:,} RP, and {income:,.0f} RP a year."
    return None


def _class(cast: Cast, design: int) -> str:
    return f"{cast.groups[design].name} squadron"


def _field(subject: Subject, cast: Cast) -> str | None:
    sides, places = cast.sides, cast.places
    match subject:
        case e.Fought(world, defender, defending, lost, attacker, attacking, spent, winner, rounds):
            length = f"after {counted(rounds, 'round')}" if rounds else "at the table"
            result = "It is drawn" if winner == NOBODY else f"{sides[winner]} holds the field"
            meeting = _meeting(cast, attacker, attacking, defender, defending)
            losses = f"{sides[attacker]} loses {spent}, and {sides[defender]} {lost}"
            return f"Battle of {places[world]}: {meeting}. {result} {length}. {losses}."
        case e.RefusesBattle(fleet, world):
            return f"{cast.name(fleet)} slips away from {places[world]}."
        case e.Besieges(fleet, world, weeks):
            return f"{cast.name(fleet)} besieges {places[world]}, which can last {weeks} weeks."
        case e.Falls(world, winner, loser):
            whose = f" from {sides[loser]}" if loser != NOBODY else ", which was neutral"
            return f"{sides[winner]} takes {places[world]}{whose}."
        case e.Raids(fleet, world, loot):
            return f"{cast.name(fleet)} raids {places[world]} for {loot:.1f} RP."
        case e.Rises(world, occupier):
            return f"{places[world]} rises, and throws off {sides[occupier]}."
        case e.Secedes(world, side):
            return f"{places[world]} secedes from {sides[side]}."
        case e.Departs(fleet, world, squadrons):
            force = f"{cast.name(fleet)}, with {counted(squadrons, 'squadron')},"
            return f"{force} leaves the theatre by {places[world]}."
        case e.Revolts(pretender, against, world):
            return f"{sides[pretender]} revolts against {sides[against]}, at {places[world]}."
        case e.Enthroned(side, world):
            return f"{sides[side]} takes the throne at {places[world]}."
        case e.Stops():
            return f"{sides[subject.side]} {_why_it_stopped(subject, cast)}"
    return None


def _meeting(cast: Cast, attacker: int, attacking: int, defender: int, defending: int) -> str:
    invaders = f"{cast.sides[attacker]}, with {counted(attacking, 'squadron')}"
    return f"{invaders}, meets {cast.sides[defender]}, with {defending}"


def _why_it_stopped(stop: e.Stops, cast: Cast) -> str:
    if stop.status == Status.CONQUERED:
        return "has lost its last world."
    if stop.status == Status.DEPOSED:
        return f"has lost the throne to {cast.sides[stop.heir]}."
    deed = "is exhausted" if stop.status == Status.EXHAUSTED else "has sued for peace"
    terms = "accepts an armistice" if stop.heir == NOBODY else f"submits to {cast.sides[stop.heir]}"
    causes = {"battles": stop.battles, "worlds won and lost": stop.worlds}
    causes |= {"the war's length": stop.weariness, "upsets": stop.upsets}
    causes |= {"seizing the throne": stop.usurping, "peace": stop.peace}
    ranked = sorted(causes.items(), key=lambda cause: cause[1])
    told = ", ".join(f"{will:+.0f} from {cause}" for cause, will in ranked if abs(will) >= 0.5)
    return f"{deed}, and {terms}." + (
        f" Its Will began at {stop.will:g}, and went {told}." * bool(told)
    )


def standing(war: War, cast: Cast, side: int, worlds: int) -> str:
    """What everyone knows of a faction."""
    known, camp = war.standings[side], war.factions[side].charter.camp
    if known.status == Status.LOYAL:
        return "Loyal so far"
    if known.status == Status.WILLING:
        return counted(worlds, "world") + (f", allied with {cast.sides[camp]}" * (camp != side))
    reason = _why_it_stopped(why_it_stopped(war, side), cast)
    return f"{counted(worlds, 'world')}. Out since week {known.since}: it {reason}"


def _throw(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.BattleSeed(world):
            return f"Seed of the battle of {cast.places[world]}"
        case e.StaffSeed(side):
            return f"Seed of the plans of {cast.sides[side]}"
        case e.RisingRoll(world):
            return f"Rising on {cast.places[world]}"
        case e.SecessionRoll(world):
            return f"Secession of {cast.places[world]}"
        case e.UpsetRoll(side):
            return f"Upset for {cast.sides[side]}"
        case e.RevoltRoll(fleet):
            return f"Revolt of {cast.name(fleet)}"
    return None


def _question(subject: Subject, cast: Cast) -> str | None:
    sides = cast.sides
    match subject:
        case e.WhichPolicy():
            return "The council sits. What is the staff to do?"
        case e.WhatToBuild():
            return "What are the yards to build?"
        case e.WhichFleet():
            return "Which fleet gets orders from the council itself?"
        case e.WhichMission(fleet):
            return f"What is {cast.units[fleet].name} to do?"
        case e.WhichWorld(fleet, mission):
            return f"Where is {cast.units[fleet].name} to {mission.words}?"
        case e.WhomToJoin(fleet):
            return f"Which fleet is {cast.units[fleet].name} to join?"
        case e.WhenToMeet():
            return "In how many weeks does the council sit again?"
        case e.WhetherAtTheTable(world, defender, defending, attacker, attacking):
            meeting = _meeting(cast, attacker, attacking, defender, defending)
            return f"At {cast.places[world]}, {meeting}. Who fights this battle?"
        case e.WhoHoldsTheField(world):
            return f"Who holds the field at {cast.places[world]}?"
        case e.HowDamaged(number, design, side, most):
            name = name_in_battle(cast, design, number)
            return f"How much damage has {name} of {sides[side]}? {most} is destroyed."
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.WhichPolicy():
            return Wording(Policy(option).key, _POLICIES[Policy(option)].capitalize())
        case e.WhatToBuild() if option == e.MIX:
            return Wording("mix", "Each class in its share")
        case e.WhatToBuild() if option == NOBODY:
            return Wording("nothing", "Lay no keels")
        case e.WhatToBuild():
            group = cast.groups[option]
            return Wording(_build_name(cast, option), f"Only {group.name}: {group.summary}")
        case e.WhichFleet() if option == NOBODY:
            return Wording("none", "No more orders")
        case e.WhichFleet() | e.WhomToJoin():
            return Wording(cast.units[option].name, cast.name(option))
        case e.WhichMission():
            return Wording(Mission(option).key, _MISSIONS[Mission(option)])
        case e.WhichWorld():
            return Wording(cast.places[option], cast.places[option])
        case e.WhetherAtTheTable() if option:
            return Wording("table", "It is fought at the table, and its result entered here")
        case e.WhetherAtTheTable():
            return Wording("plotroom", "Plotroom fights it")
        case e.WhoHoldsTheField():
            return Wording(cast.sides[option], cast.sides[option])
    return Wording(str(option), str(option))


def _build_name(cast: Cast, design: int) -> str:
    """A class's name, with a number if that is needed to tell it from another option."""
    group = cast.groups[design]
    rivals = ["mix", "nothing", *(g.name for g in cast.groups[:design] if g.side == group.side)]
    return f"{group.name} #{design + 1}" if fold(group.name) in map(fold, rivals) else group.name


_ENDINGS = {
    Ending.CONQUEST: "none of its enemies has a world left",
    Ending.ARMISTICE: "its enemies have made peace",
    Ending.EXHAUSTION: "every side is exhausted",
    Ending.DECISIVE_LEAD: "its lead is decisive",
    Ending.THRONE: "no admiral is left to dispute the throne",
    Ending.TIME_LIMIT: "time has run out",
}


def word_ending(war: War, cast: Cast) -> str:
    clock = war.clock
    result = "A draw" if clock.winner == NOBODY else f"Victory for {cast.sides[clock.winner]}"
    if any(f.charter.camp == clock.winner != f.side for f in war.factions):
        result += " and its allies"
    scores = [f"{cast.sides[camp]} {n // 100:,}" for camp, n in enumerate(war.points) if n >= 100]
    points = f" Points: {', '.join(scores)}." if scores else ""
    return f"{result} after {clock.round / YEAR:.1f} years: {_why_it_ended(war)}.{points}"


def _why_it_ended(war: War) -> str:
    ending, winner = Ending(war.clock.ending), war.clock.winner
    if ending == Ending.ARMISTICE and winner == NOBODY:
        return "the last side in the war is behind on points at the armistice"
    if ending not in (Ending.EXHAUSTION, Ending.TIME_LIMIT):
        return _ENDINGS[ending]
    if winner == NOBODY:
        whose = "side in the war" if ending == Ending.TIME_LIMIT else "side"
        return f"{_ENDINGS[ending]}, and no {whose} has a clear lead"
    is_ahead = lead_of(war, winner) > 100 * war.rules.victory.stalemate
    return f"{_ENDINGS[ending]}, and it {'leads on points' if is_ahead else 'has the throne'}"
