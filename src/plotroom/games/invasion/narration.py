"""The invasion in words."""

from plotroom.games.invasion import events as e
from plotroom.games.invasion.events import Change, Development, Hazard, News, Throw, Trial
from plotroom.games.invasion.kinds import (
    ENVIRONMENTS,
    GRADE_NAMES,
    Ending,
    Order,
    Station,
    Status,
    Task,
)
from plotroom.games.invasion.prompts import question
from plotroom.games.invasion.records import NO_LEADER, Battle
from plotroom.games.invasion.throws import TABLE_DIE
from plotroom.games.invasion.words import (
    STATIONS,
    boxes,
    companies,
    figure,
    place_name,
    shots_of,
    target_name,
)
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Weight
from plotroom.kernel.narration import first_words, verdict
from plotroom.kernel.prose import counted
from plotroom.kernel.table import Subject

_HAZARDS = {
    Hazard.CONCEALMENT: "Cover for {}",
    Hazard.EXPOSURE: "Whether this round's fire can find {}",
    Hazard.ACTIVATION: "Activation of {}",
    Hazard.RESPONSE: "Response of {} to the raid",
    Hazard.SLEDS_LOST: "Whether a company of {} dies with its sleds",
    Hazard.MISSION: "Mission of {}",
    Hazard.DISCOVERY: "Whether the observers of {} are found",
    Hazard.ESCAPE: "Escape of {} overland",
    Hazard.PROMOTION: "Whether {} gains a grade",
}
_TRIALS = {
    Trial.HITS: "Hits by {}",
    Trial.INTERCEPTIONS: "Missiles from {} shot down",
    Trial.STRAYS: "Hits by {} on its friends",
    Trial.PRECISE_HITS: "Hits by {} that pick out a company",
    Trial.SPOTTERS_LOST: "Spotters of {} caught in the fire",
    Trial.SHOTS_DRAWN: "Shots aimed at the craft of {}",
    Trial.CRAFT_DOWNED: "Hits on the craft of {}",
    Trial.COMPANY_SLEDS: "Lost sleds that were the next company's of {}",
    Trial.HIDDEN_FOUND: "Searches by {} that would find a hidden unit",
    Trial.CONCEALED_FOUND: "Other searches by {} that find a concealed unit",
    Trial.RESISTANCE: "Companies of {} killed by the people",
}
_THROWS = {
    Throw.INITIATIVE: "Initiative of {}",
    Throw.MANEUVER: "Maneuver of {}",
    Throw.COMBAT: "Attack by {}",
    Throw.ODD_HIT: "The odd fraction of a hit on {}",
    Throw.VICTIM: "Which unit of {} is under the fire",
    Throw.PURSUIT: "Pursuit by {}",
    Throw.RESPONDERS: "Units that may respond to {}",
    Throw.DISENGAGEMENT: "Disengagement of {}",
    Throw.SABOTAGE: "Sabotage by {}",
    Throw.INTELLIGENCE: "Intelligence from {}",
    Throw.SITE: "Where doctrine would hide {}",
    Throw.LEADERS_FATE: "Fate of the leader with {}",
}
_NEWS = {
    News.DEPLOYS: "{unit} is deployed in secret on {place}.",
    News.FAILS: "{unit} bungles its mission.",
    News.LOSES_CRAFT: "{unit} has {amount} of its craft shot down.",
    News.SPOTTERS_HIT: "Spotters of {unit} are caught in the fire.",
    News.RESISTED: "The people turn on {unit}.",
    News.FINDS_NOBODY: "{unit} finds nothing left there for its mission.",
    News.ARRIVES: "{unit} arrives.",
    News.LEADS: "The leader with {unit} uses his grade, {amount:+}, on the initiative.",
    News.CONCEALED: "{unit} is now concealed.",
    News.HIDDEN: "{unit} is now hidden.",
    News.SURFACES: "{unit} comes out of hiding, and is concealed.",
    News.CEASES_FIRE: "{unit} fires no more this round.",
    News.DESTROYED: "{unit} is destroyed.",
    News.SILOS_SPENT: "The silos of {unit} stand empty.",
    News.LEADER_JOINS: "A leader of grade {amount:+} joins {unit}.",
    News.LEADER_CAPTURED: "The leader with {unit} is captured.",
    News.LEADER_KILLED: "The leader with {unit} is killed.",
    News.SUPPORTS: "{unit} lays on non-nuclear fire from {amount} of its mounts.",
    News.LANDS: "{unit} is down on {place}.",
    News.CALLS_SHUTTLES: "{unit} calls for shuttles, which will take a round to come.",
    News.LIFTS_OFF: "{unit} lifts off.",
    News.ACTIVATES: "{unit} activates.",
    News.RESPONDS: "{unit} stands to against the raiders.",
    News.JOINS: "{unit} joins the defense.",
    News.CAUGHT: "{unit} is caught, and must fight.",
    News.PRISONERS: "{unit} brings back prisoners: communication is now at +{amount}%.",
    News.IDENTIFIED: "{unit} is identified, under cover on {place}.",
    News.SHEET_SEEN: "The sheet of {unit} is seen. Boxes left: {amount}.",
    News.REACHES: "{unit} reaches {place}.",
    News.PINNED: "{unit} was attacked, and makes no progress.",
    News.UNSUPPLIED: "{unit} is out of maintenance.",
    News.RESUPPLIED: "{unit} is back in maintenance.",
    News.RELOADED: "{unit} is reloaded to {amount} points.",
    News.ENTERS_SERVICE: "{unit} enters service.",
    News.DISBANDED: "{unit} has no men left, and is disbanded.",
    News.RISES: "The people revolt, and {unit} take the field on {place}.",
}
_DEVELOPMENTS = {
    Development.CONCEALED_UNITS: "{side} now has {units} on {facing}.",
    Development.DECOYS: "The sleds go down on {facing} among {decoys}.",
    Development.FLAK: "{side} fires {shots} at the craft over {facing}.",
    Development.SURPRISE: "{side} is taken by surprise on {facing}.",
    Development.ALARM: "The alarm goes up for {side} on {facing}.",
    Development.AIR_SUPPORT: "{side} flies {amount} craft in support.",
    Development.FIRE_SUPPORT: "Fire from orbit costs {side} {amount}% of its CFP.",
    Development.OUTMANEUVERED: "{side} is outmaneuvered, and {amount}% of its mobile CFP sits out.",
    Development.CALLED_OFF: "{side} calls off its attack on {facing}.",
    Development.HOPELESS: "The odds are too long, and {side} calls off its attack.",
    Development.TAKEN: "{side} takes control of {facing}.",
    Development.OBSERVED: "Forward observers of {side} direct its fire on {facing}.",
    Development.ATTACK_WIDENS: "{side} widens its attack to a concealed unit on {facing}.",
}
_CHANGES = {
    Change.MONTH_ENDS: "Month {amount} ends.",
    Change.LULL: "All is quiet until the end of round {amount}.",
    Change.TAINTED: "Fallout raises the taint of {planet} to {amount}: it is {environment}.",
    Change.CLEANSED: "The taint of {planet} falls to {amount}: it is {environment}.",
    Change.DIE_OFF: "{amount} PU die, being more than {planet} can now hold.",
    Change.COLONISTS: "{amount} PU of colonists settle on {planet}.",
}
_ORDERS = {
    Order.ATTACK: "is to attack",
    Order.MOVE: "makes for {place}",
    Order.SPOT: "spots for the ships",
    Order.SEARCH: "searches",
    Order.CONCEAL: "seeks concealment",
    Order.HIDE: "tries to hide",
    Order.BOMBARD: "is to open fire",
    Order.SUPPORT: "is to give fire support",
    Order.SUBDUE: "turns on the population",
    Order.LAND: "is to land on {place} in {shuttles}",
    Order.DROP: "is to drop on {place} from {shuttles}",
    Order.SLED: "is to drop on {place} in {craft} sleds",
    Order.EMBARK: "is to leave in {shuttles}",
    Order.ESCAPE: "tries to escape overland",
    Order.RAID: "is on a raid",
    Order.OBSERVE: "acts as forward observer",
    Order.INTELLIGENCE: "gathers intelligence",
    Order.SABOTAGE: "sets out to destroy infrastructure",
    Order.ASSIST: "sets out to support the ground attack",
    Order.LOGISTICS: "sets out to attack the enemy's logistics",
}
_SUCCESSES = {
    Order.RAID: "has destroyed its target",
    Order.INTELLIGENCE: "has what it came for, and must now get away with it",
    Order.SABOTAGE: "has set its charges",
    Order.ASSIST: "opens the way: this round's attack here is one row better",
    Order.LOGISTICS: "has wrecked next month's supplies on this facing",
}
_TASKS = {
    Task.REPAIR: "is repaired",
    Task.REORGANIZE: "is reorganized",
    Task.BUILD: "is laid down",
    Task.BUILD_CONCEALED: "is laid down, concealed",
    Task.BUILD_HIDDEN: "is laid down, hidden",
    Task.MOTHBALL: "goes into mothballs",
    Task.REACTIVATE: "is taken out of mothballs",
    Task.CONVERT: "is converted to regulars",
    Task.GO_HOME: "goes home",
    Task.UPGRADE: "is upgraded to commandos",
}
_ENDINGS = {
    Ending.CONQUERED: "it is master of every populated facing",
    Ending.OCCUPIED: "it has taken the planet, and kept it",
    Ending.RAIDED: "its commandos have done their work, and got away",
    Ending.REPULSED: "{loser} has no troops left for the task",
    Ending.HELD_OUT: "time has run out for {loser}",
    Ending.OVERRUN: "{loser} has no forces left to fight with",
}


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(subject, cast, _throw, _fighting, _event, question)


def _throw(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.Check(unit, hazard, at_most):
            return f"{_HAZARDS[hazard].format(cast.name(unit))} (on {at_most} or less)"
        case e.Tries(unit, trial, 1, ways, out_of) if out_of <= TABLE_DIE:
            return f"{_TRIALS[trial].format(cast.name(unit))} (on {ways} or less)"
        case e.Tries(unit, trial, tries, ways, out_of):
            chances = f"{tries:,} tries at {ways} in {out_of}, by the table"
            return f"{_TRIALS[trial].format(cast.name(unit))} ({chances})"
        case e.Successes(unit, trial):
            return _TRIALS[trial].format(cast.name(unit))
        case e.Roll(number, throw):
            whose = cast.sides[number] if throw <= Throw.PURSUIT else cast.name(number)
            return _THROWS[throw].format(whose)
        case e.TaintRoll(damage, at_most):
            return f"Taint from {damage:,} points of nuclear damage (on {at_most} or less)"
        case e.RevoltRoll(at_most):
            return f"Revolt (on {at_most} or less)"
        case e.CombatHits(side, percent, engaged):
            return f"Hits on {cast.sides[side]}, {percent}% of {boxes(engaged)}"
    return None


def _fighting(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.Fires(unit, target, munition, shots, volleys, is_hasty):
            pace = f" in {volleys} volleys" * (volleys > 1)
            pace += ", without waiting for friends to get clear" * is_hasty
            aim = target_name(target, cast)
            return f"{name(unit)} fires {shots_of(munition, shots)} at {aim}{pace}."
        case e.Condition(unit, change, left, men, cfp):
            what = f"{'loses' if change < 0 else 'gains'} {boxes(abs(change))}, and " * bool(change)
            state = companies(men) if men == left else boxes(left)
            state += f" with {companies(men)}" * (0 < men < left)
            return f"{name(unit)} {what}has {state}{f': CFP {figure(cfp)}' * bool(cfp)}."
        case e.Casualties(facing, points, 0, 0):
            return (
                f"The people of {place_name(facing)} take {figure(points)} damage, and lose no PU."
            )
        case e.Casualties(facing, points, people, industry, left):
            lost = [f"{people} PU"] * bool(people) + [f"{industry} IU"] * bool(industry)
            return (
                f"The people of {place_name(facing)} take {figure(points)} damage, and lose "
                f"{' and '.join(lost)}, leaving {left} PU."
            )
        case e.Attacks(_, _, target, 0):
            return f"The attack falls on {name(target)} too."
        case e.Attacks(facing, side, target, units):
            where, force = place_name(facing), counted(units, "unit")
            return f"{cast.sides[side]} attacks {name(target)} on {where} with {force}."
        case e.Odds(_, attack_cfp, defense_cfp, attack, defense, is_shifted):
            help_given = ", with the commandos' help" * is_shifted
            strengths = f"{figure(attack_cfp)} against {figure(defense_cfp)}"
            return f"CFP {strengths} is {attack}:{defense}{help_given}."
        case e.LossesCapped(side, percent, capped):
            loss = f"{cast.sides[side]} loses {capped}%, and not the table's {percent}%"
            return f"{loss}: that is all the CFP that its enemy has."
    return None


def _event(subject: Subject, cast: Cast) -> str | None:
    name, sides = cast.name, cast.sides
    match subject:
        case e.Report(unit, news, amount):
            return _report(name(unit), news, amount, cast)
        case e.OnFacing(facing, side, development, amount):
            return _DEVELOPMENTS[development].format(
                side=sides[side],
                facing=place_name(facing),
                amount=amount,
                shots=counted(amount, "shot"),
                decoys=counted(amount, "decoy"),
                units=counted(amount, "concealed unit"),
            )
        case e.OnWorld(change, amount):
            environment = ENVIRONMENTS[min(amount, len(ENVIRONMENTS) - 1)]
            return _CHANGES[change].format(
                amount=amount, planet=cast.places[0], environment=environment
            )
        case e.Initiative(side):
            return f"{sides[side]} has the initiative."
        case e.Ordered(unit, order, place, craft):
            terms = {"place": place_name(place), "shuttles": counted(craft, "shuttle")}
            return f"{name(unit)} {_ORDERS[order].format(craft=craft, **terms)}."
        case e.Stationed(unit, facing, station, distance):
            how_far = f", at range {distance}" * (station == Station.STANDING_OFF)
            return f"{name(unit)} is {STATIONS[station]} {place_name(facing)}{how_far}."
        case e.Revealed(unit, place, left, cfp, leader, status):
            remarks = f", {status.words}" * (status != Status.READY)
            remarks += f", with a leader of grade {leader:+}" * (leader != NO_LEADER)
            strength = f", CFP {figure(cfp)}" * bool(cfp)
            state = f": {boxes(left)}{strength}{remarks}" * bool(left)
            return f"{name(unit)} is revealed on {place_name(place)}{state}."
        case e.Garrison(present, needed):
            return f"The garrison counts {companies(present)}, and needs {needed}."
        case e.Restored(side, points, left):
            work = f"{counted(points, 'point')} of damage to {cast.places[0]}"
            return f"{sides[side]} repairs {work}{f', with {left:,} to go' * bool(left)}."
        case e.Tasked(unit, task, cost):
            return f"{name(unit)} {_TASKS[task]}{f', for {figure(cost)} MCr' * bool(cost)}."
        case e.Accounts(side, income, upkeep, funds):
            return (
                f"{sides[side]} takes in {figure(income)} MCr, pays {figure(upkeep)} in upkeep, "
                f"and has {figure(funds)}."
            )
    return None


def _report(unit: str, news: News, amount: int, cast: Cast) -> str:
    match news:
        case News.RAIDS:
            return f"{unit} falls on {cast.name(amount)}."
        case News.CONFRONTS:
            return f"{unit} catches {cast.name(amount)} at its work."
        case News.DISENGAGES:
            return f"{unit} breaks away, and is hunted." if amount else f"{unit} is in the clear."
        case News.SUCCEEDS:
            return f"{unit} {_SUCCESSES[Order(amount)]}."
        case News.REGRADED:
            return f"{unit} is now {GRADE_NAMES[amount]}."
    return _NEWS[news].format(unit=unit, amount=amount, place=place_name(amount))


def weigh(event: Subject) -> Weight:
    match event:
        case e.Report(_, News.CEASES_FIRE | News.LEADS) | e.Casualties(_, _, 0, 0):
            return "detail"
        case e.Ordered(_, Order.SEARCH) | e.Initiative() | e.Stationed(_, _, Station.ORBIT):
            return "detail"
    return "event"


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _ENDINGS[Ending(battle.clock.ending)])
