"""The battle in words."""

from plotroom.games.joust import courses
from plotroom.games.joust import events as e
from plotroom.games.joust.courses import Aim
from plotroom.games.joust.geometry import INCH, spell
from plotroom.games.joust.records import Battle, Berth, Ending
from plotroom.games.joust.scoring import score
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.narration import first_words, yes_or_no
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_AIMS = {
    Aim.STRIKE: "Best attack on",
    Aim.INTERCEPT: "Intercept",
    Aim.MATCH: "Match speed with",
    Aim.HOME: "Return to",
}


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(subject, cast, _throw, _flight, _fight, _deck, _question)


def _fighters(count: int) -> str:
    return counted(count, "fighter")


def _inches(length: int) -> str:
    return f'{round(length / INCH, 1):g}"'


def _firer(unit: int, weapon: e.Weapon, cast: Cast) -> str:
    name = cast.name(unit)
    return name if weapon == e.Weapon.STRIKE_GROUP else f"{name}'s {weapon.words}"


def _throw(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.InitiativeRoll(side):
            return f"Initiative of {cast.sides[side]}"
        case e.Shot(firer, _, weapon, die, dice):
            return f"{_firer(firer, weapon, cast)}, shot {die} of {dice}"
        case e.Hits(firer, _, weapon):
            return f"Hits by {_firer(firer, weapon, cast)}"
        case e.RecoveryRoll(_, ship, die, dice):
            return f"Recovery by {cast.name(ship)}, fighter {die} of {dice}"
        case e.Landings(_, ship):
            return f"Fighters recovered by {cast.name(ship)}"
        case e.LandingSucceeds(side):
            return f"Landing by {cast.sides[side]} (1 succeeds, 0 fails)"
    return None


def _flight(subject: Subject, cast: Cast) -> str | None:
    name, sides = cast.name, cast.sides
    match subject:
        case e.Pulled(group, pull):
            return f"Gravity pulls {name(group)} by {_inches(pull)}."
        case e.MomentumPasses(side):
            return f"Momentum breaks the tie for {sides[side]}, and passes to {sides[1 - side]}."
        case e.MovesFirst(winner, side):
            return (
                f"Initiative to {sides[winner]}, moving {'first' if side == winner else 'second'}."
            )
        case e.Travels(ship, x, y, 0):
            return f"{name(ship)} holds at {spell(x, y)}."
        case e.Travels(ship, x, y, distance, is_burn):
            action = "burns, and travels" if is_burn else "travels"
            return f"{name(ship)} {action} {_inches(distance)} to {spell(x, y)}."
        case e.Moved(group, 0, 0, x, y, 0):
            return f"{name(group)} holds at {spell(x, y)}."
        case e.Moved(group, across, along, x, y, speed):
            action = f"thrusts {spell(across, along)} and flies" if across or along else "coasts"
            return f"{name(group)} {action} {_inches(speed)} to {spell(x, y)}."
        case e.Crashed(group, count):
            return f"{name(group)} falls into the star with {_fighters(count)}."
        case e.Split(group, new, count):
            return f"{name(group)} splits off {_fighters(count)} as {name(new)}."
        case e.Merged(group, into, count):
            return f"{name(group)} merges with {name(into)}, making {_fighters(count)}."
    return None


def _fight(subject: Subject, cast: Cast) -> str | None:
    name, sides = cast.name, cast.sides
    match subject:
        case e.Joust(first, second, size, delta, by_patrol):
            who = (
                f"{name(first)}'s patrol intercepts" if by_patrol else f"{name(first)} jousts with"
            )
            return f"{who} {name(second)}: {size} a side at delta {delta}."
        case e.Ambush(firer, target, size, delta):
            return (
                f"{name(firer)} fires on {name(target)}, which cannot reply: "
                f"{_fighters(size)} at delta {delta}."
            )
        case e.Attack(group, ship, count, delta):
            return f"{name(group)} attacks {name(ship)} with {_fighters(count)} at delta {delta}."
        case e.Separated(group, armed, new, spent):
            return f"{name(group)} keeps {armed} armed, and {name(new)} forms with {spent} spent."
        case e.Disarmed(group, spent):
            return f"{name(group)} is left with {spent} spent."
        case e.WipedOut(group):
            return f"{name(group)} is wiped out."
        case e.Damaged(ship, hull, rating):
            bays = f", and a fighter rating of {rating}" if rating else ""
            return f"{name(ship)} is down to {hull} hull{bays}."
        case e.Wrecked(ship, aboard):
            return (
                f"{name(ship)} is destroyed{f', with {_fighters(aboard)} aboard' * bool(aboard)}."
            )
        case e.Landed(side):
            return f"The way is clear for {sides[side]}, and the troops land."
        case e.TurnedBack(side):
            return f"No troops land. What is left of {sides[side]} burns for home."
        case e.Score(first, second):
            return f"The score is {sides[0]} {first}, {sides[1]} {second}."
    return None


def _deck(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.Launched(ship, count, patrol):
            return f"{name(ship)} launches {_fighters(count)}, making {patrol} armed on patrol."
        case e.Detached(group, ship, count, is_armed):
            state = "armed" if is_armed else "spent"
            return f"{name(group)} leaves {name(ship)} with {counted(count, f'{state} fighter')}."
        case e.Joined(group, ship, count):
            return f"{name(group)} joins {name(ship)}'s patrol with {_fighters(count)}."
        case e.Recovering(unit, ship, count, delta):
            who = "its patrol" if unit == ship else f"{name(unit)} at delta {delta}"
            return f"{name(ship)} calls in {_fighters(count)} from {who}."
        case e.Recovered(_, ship, 0):
            return f"{name(ship)} recovers none of them."
        case e.Recovered(_, ship, count, left):
            rest = f", leaving {left} outside" if left else ""
            return f"{name(ship)} recovers {_fighters(count)}{rest}."
        case e.CannotRecover(ship):
            return f"{name(ship)} is overthrusting, and cannot recover fighters."
        case e.Rearmed(ship, count):
            return f"{name(ship)} rearms {_fighters(count)}."
    return None


def _question(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.WhoMovesFirst(side):
            return f"Initiative to {cast.sides[side]}. Move first or second?"
        case e.HowManyLaunch(ship):
            return f"How many fighters does {name(ship)} launch?"
        case e.HowManyStrike(ship):
            return f"How many armed fighters leave {name(ship)}'s patrol as a strike group?"
        case e.HowManySpentLeave(ship):
            return f"How many spent fighters leave {name(ship)}'s patrol as a strike group?"
        case e.WhichGroup():
            return "Which strike group moves next?"
        case e.WhichCourse(group, thrust):
            return f"What course does {name(group)} take, with {_inches(thrust)} of thrust?"
        case e.HowManySplit(group):
            return f"How many fighters split off from {name(group)}?"
        case e.ThrustAcross(group):
            return f"Thrust of {name(group)} to the right (x), in hundredths of an inch?"
        case e.ThrustAlong(group):
            return f"Thrust of {name(group)} up the table (y), in hundredths of an inch?"
        case e.WhetherToFire(firer, target, delta):
            return f"Does {name(firer)} fire on {name(target)} at delta {delta}?"
        case e.WhetherToAttack(group, ship, delta):
            return f"Does {name(group)} attack {name(ship)} at delta {delta}?"
        case e.WhetherToIntercept(ship, group, delta):
            return f"Does {name(ship)}'s patrol intercept {name(group)} at delta {delta}?"
        case e.WhichBerth(unit, ship, delta):
            who = "its spent patrol" if unit == ship else f"{name(unit)} at delta {delta}"
            return f"Does {name(ship)} take in {who}?"
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.WhoMovesFirst(side):
            order = "first" if option == side else "second"
            return Wording(order, f"Move {order}")
        case e.WhichGroup():
            return Wording(cast.units[option].name, f"Move {cast.name(option)}")
        case e.WhichCourse():
            return _course(option, cast)
        case e.ThrustAcross() | e.ThrustAlong():
            return Wording(str(option), f'{option / INCH:g}"')
        case e.WhetherToFire() | e.WhetherToAttack():
            return yes_or_no(option, "Open fire", "Keep the ammunition")
        case e.WhetherToIntercept():
            return yes_or_no(option, "Intercept", "Let them through")
        case e.WhichBerth():
            labels = ("Leave them outside", "Try to recover them", "Add them to the patrol")
            return Wording(Berth(option).key, labels[option])
    return Wording(str(option), _fighters(option))


def _course(course: int, cast: Cast) -> Wording:
    aim, plan = Aim(courses.aim_of(course)), courses.plan_of(course)
    thrust = f"thrust {spell(*plan.thrust)}"
    if aim in courses.MEETINGS:
        target = courses.target_of(course)
        when = {1: "this turn", 2: "next turn"}.get(plan.turns, f"{plan.turns - 1} turns from now")
        label = f"{_AIMS[aim]} {cast.name(target)}: {when} at delta {plan.delta}, {thrust}"
        return Wording(f"{aim.key} {cast.units[target].name}", label)
    labels = {
        Aim.COAST: "Coast into the star" if plan.turns else "Coast",
        Aim.EVADE: f"Pull away from the star: {thrust}",
        Aim.THRUST: "Give any thrust, as x and then y",
        Aim.SPLIT: "Split the group first",
    }
    return Wording(aim.key, labels[aim])


def word_ending(battle: Battle, cast: Cast) -> str:
    winner = battle.clock.winner
    landing = ""
    if battle.landing_winner not in (NOBODY, winner):
        outcome = "failed" if battle.landing_winner else "succeeded"
        landing = f": the landing {outcome}, but losses offset it"
    if winner == NOBODY:
        points = score(battle, 0)
        return (
            f"A draw, at {points} each{landing}." if points else "A draw: neither side has scored."
        )
    victory = Ending(battle.clock.ending).words.capitalize()
    points, against = score(battle, winner), score(battle, 1 - winner)
    return (
        f"{victory} for {cast.sides[winner]}, by {counted(points, 'point')} to {against}{landing}."
    )
