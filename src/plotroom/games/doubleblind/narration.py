"""The game in words."""

from plotroom.games.doubleblind import events as e
from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.records import (
    FIRST_JUMP,
    HOLD,
    SHOW,
    TAGS_A_SIDE,
    Battle,
    Ending,
    Spending,
    tag_of,
)
from plotroom.games.doubleblind.starmap import hex_of, system_of
from plotroom.games.doubleblind.worlds import score_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.hexes import distance, name_of
from plotroom.kernel.narration import first_words, verdict
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_SPENDINGS = {
    Spending.BOTH: "On fuel and on repairs",
    Spending.FUEL: "Only on fuel",
    Spending.REPAIRS: "Only on repairs",
    Spending.NOTHING: "Keep it all",
}


def initial_of(side: int, cast: Cast) -> str:
    """The letter on a side's counters: that of its name, if that tells the sides apart."""
    initials = [name[0].upper() for name in cast.sides]
    are_usable = len(set(initials)) > 1 and all(len(i) == 1 and "A" <= i <= "Z" for i in initials)
    return initials[side] if are_usable else "AB"[side]


def label_of(tag: int, cast: Cast) -> str:
    """`B4`."""
    side, number = divmod(tag, TAGS_A_SIDE)
    return f"{initial_of(side, cast)}{number}"


def spell_face(*factors: int) -> str:
    """`J5 M3 S2 A4 R2 D2`, in the order of a printed counter, and then any supply."""
    *printed, supply = factors
    text = " ".join(f"{letter}{factor}" for letter, factor in zip("JMSARD", printed, strict=True))
    return f"{text}, supply {supply}" if supply else text


def spell_place(system: int, hex: int, cast: Cast) -> str:
    return f"{cast.places[system]} {name_of(hex)}"


def name_place(place: int, cast: Cast) -> str:
    return spell_place(system_of(place), hex_of(place), cast)


def _seen(tag: int, squadron: int, cast: Cast) -> str:
    """A counter as both sides see it."""
    label = label_of(tag, cast)
    return f"{label}?" if squadron == NOBODY else f"{label} {cast.name(squadron)}"


def _own(tag: int, squadron: int, cast: Cast) -> str:
    """A counter as its owner knows it."""
    return f"{label_of(tag, cast)} ({'a blank' if squadron == NOBODY else cast.name(squadron)})"


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(subject, cast, _movement, _combat, _logistics, _counters, _question)


def _movement(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.SideOneRoll(side):
            return f"{cast.sides[side]} to be side one"
        case e.IsSideOne(side):
            return f"{cast.sides[side]} is side one, and moves first each day."
        case e.Deployed(counter, squadron, system, hex):
            return f"{_seen(counter, squadron, cast)} starts at {spell_place(system, hex, cast)}."
        case e.Moved(counter, squadron, start, hex):
            way = f"{distance(start, hex)} from {name_of(start)} to {name_of(hex)}"
            return f"{_seen(counter, squadron, cast)} moves {way}."
        case e.Jumped(counter, squadron, system):
            return f"{_seen(counter, squadron, cast)} jumps out of {cast.places[system]}."
        case e.BoundFor(counter, squadron, system, hex, day):
            due = f"{spell_place(system, hex, cast)} at the end of day {day}"
            return f"In secret: {_own(counter, squadron, cast)} is due at {due}."
        case e.Arrived(counter, system, hex):
            place = spell_place(system, hex, cast)
            return f"{_seen(counter, NOBODY, cast)} comes out of jump at {place}."
        case e.WorldTaken(squadron, system):
            taker = cast.sides[cast.units[squadron].side]
            return f"{cast.name(squadron)} takes {cast.places[system]} for {taker}."
    return None


def _combat(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.Fired(counter, squadron, target, target_squadron, gap, attack, admiral_hits):
            firer, victim = _seen(counter, squadron, cast), _seen(target, target_squadron, cast)
            admiral = f", and {admiral_hits} more for the admiral" if admiral_hits else ""
            return f"{firer} fires on {victim} at range {gap} with attack {attack}{admiral}."
        case e.AttackDice(counter, squadron):
            return f"Attack by {_seen(counter, squadron, cast)}"
        case e.HitsOn(counter, squadron):
            return f"Hits on {_seen(counter, squadron, cast)}"
        case e.Damaged():
            squadron, *points = subject
            order = sorted(Capability, key=lambda capability: capability != Capability.DEFENSE)
            lost = ", ".join(f"{points[each]} on {each.key}" for each in order if points[each])
            return f"{cast.name(squadron)} takes {counted(sum(points), 'hit')}: {lost}."
        case e.Face():
            squadron, *factors, hits_left, has_fuel = subject
            state = f"{counted(hits_left, 'point')}{'' if has_fuel else ' and no fuel'}"
            return f"{cast.name(squadron)} is at {spell_face(*factors)}: {state}."
        case e.Destroyed(counter, squadron, with_admiral):
            admiral = ", and its admiral with it" if with_admiral else ""
            return f"{_seen(counter, squadron, cast)} is destroyed{admiral}."
    return None


def _logistics(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.Refuelled(squadron):
            return f"{cast.name(squadron)} refuels."
        case e.Repaired(squadron, points):
            return f"{cast.name(squadron)} has {counted(points, 'point')} repaired."
        case e.RepairsDeclared(side, points):
            repairs = f"{counted(points, 'point')} of repairs made under cover"
            return f"{cast.sides[side]} declares {repairs}, which its enemy no longer scores."
        case e.Reloaded(squadron, supply):
            return f"{cast.name(squadron)} reloads at the base, and has supply {supply}."
        case e.SpentSupply(squadron, factors, left):
            return f"{cast.name(squadron)} spends {factors} supply, and has {left or 'none'} left."
        case e.Delivered(squadron, system, supply, score):
            cargo = f"{supply} supply on {cast.places[system]}"
            return f"{cast.name(squadron)} lands {cargo}, which scores {score}."
    return None


def _counters(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.SecretShuffle(side):
            return f"Secret number that shuffles the counters of {cast.sides[side]}"
        case e.Conceals(counter, squadron):
            return f"In secret: {label_of(counter, cast)} covers {cast.name(squadron)}."
        case e.Sighted(counter, system, hex):
            return f"{_seen(counter, NOBODY, cast)} is sighted at {spell_place(system, hex, cast)}."
        case e.LostToSight(counter, squadron, system):
            return f"{_seen(counter, squadron, cast)} is lost to sight in {cast.places[system]}."
        case e.PlacedUnseen(counter):
            return f"{_seen(counter, NOBODY, cast)} comes into play, out of its enemy's sight."
        case e.Spotted(counter, squadron):
            return f"{_seen(counter, squadron, cast)} is held by enemy sensors."
        case e.Exposed(counter, squadron, system, hex):
            where = f"{_seen(counter, NOBODY, cast)} at {spell_place(system, hex, cast)}"
            return f"{where} is exposed as {cast.name(squadron)}."
        case e.BlankRemoved(counter, system, hex):
            where = f"{_seen(counter, NOBODY, cast)} at {spell_place(system, hex, cast)}"
            return f"{where} is only a blank, and is removed."
        case e.Covered(counter, squadron):
            return f"{_seen(counter, squadron, cast)} goes back under cover."
        case e.CounterPlaced(counter, system, hex):
            return f"{_seen(counter, NOBODY, cast)} appears at {spell_place(system, hex, cast)}."
        case e.Shuffled(side, counters, hex):
            return f"{cast.sides[side]} shuffles its {counters} covered counters in {name_of(hex)}."
    return None


def _question(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.WhichStart(counter):
            return f"Around which starting hex is {_own(counter, NOBODY, cast)} set up?"
        case e.WhereToDeploy(counter, squadron, system):
            return f"Where in {cast.places[system]} does {_own(counter, squadron, cast)} start?"
        case e.WhereToMove(counter, squadron, system, hex):
            place = spell_place(system, hex, cast)
            return f"Where does {_own(counter, squadron, cast)} go from {place}?"
        case e.WhereToArrive(counter, squadron, system):
            return f"Where in {cast.places[system]} will {_own(counter, squadron, cast)} arrive?"
        case e.WhichTarget(counter, squadron):
            return f"What does {_own(counter, squadron, cast)} fire on?"
        case e.WhichCapability(counter, squadron, hits):
            left = f"{counted(hits, 'hit')} to place"
            return f"{_own(counter, squadron, cast)} has {left}. What takes the next?"
        case e.HowToSpendSupply(side):
            return f"How does {cast.sides[side]} spend supply today, where it is needed?"
        case e.WhereToPlaceCounter(side):
            return f'What does {cast.sides[side]} do with its new "?" counter?'
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.WhereToMove(_, _, _, hex):
            return _word_move(option, hex, cast)
        case e.WhichTarget(counter):
            return _word_fire(option, 1 - counter // TAGS_A_SIDE, cast)
        case e.WhichCapability():
            return Wording(Capability(option).key, f"A point of {Capability(option).key}")
        case e.HowToSpendSupply():
            return Wording(Spending(option).key, _SPENDINGS[Spending(option)])
        case e.WhereToPlaceCounter() if option == HOLD:
            return Wording("none", "Do without it")
        case e.WhereToPlaceCounter(side) if option < TAGS_A_SIDE:
            label = label_of(tag_of(side, option), cast)
            return Wording(label, f"Cover {label}")
        case e.WhereToPlaceCounter() | e.WhichStart():
            place = name_place(option, cast)
            how = "Around" if isinstance(question, e.WhichStart) else "A blank at"
            return Wording(_one_word(place), f"{how} {place}")
    return Wording(name_of(option), f"Hex {name_of(option)}")


def _word_move(order: int, start: int, cast: Cast) -> Wording:
    if order >= FIRST_JUMP:
        system = cast.places[order - FIRST_JUMP]
        return Wording(_one_word(f"jump {system}"), f"Jump to {system}")
    if order in (HOLD, start):
        return Wording("hold" if order == HOLD else name_of(start), "Stay")
    return Wording(name_of(order), f"Move {distance(start, order)}, to {name_of(order)}")


def _word_fire(order: int, enemy: int, cast: Cast) -> Wording:
    if order == HOLD:
        return Wording("hold", "Hold fire")
    if order == SHOW:
        return Wording("show", 'Hold fire, and give up the "?"')
    label = label_of(tag_of(enemy, order), cast)
    return Wording(label, f"Fire on {label}")


def _one_word(words: str) -> str:
    return words.replace(" ", "-")


def word_ending(battle: Battle, cast: Cast) -> str:
    clock = battle.clock
    high, low = sorted((score_of(battle, fleet) for fleet in battle.fleets), reverse=True)
    if clock.ending == Ending.ON_POINTS:
        return f"Victory for {cast.sides[clock.winner]} on points, {high} to {low}."
    reasons = {
        Ending.ENEMY_DESTROYED: "every squadron of {loser} is destroyed",
        Ending.BOTH_DESTROYED: "both sides are destroyed",
        Ending.LEVEL_SCORES: f"the last day ends with each side on {high}",
    }
    return verdict(clock, cast, reasons[Ending(clock.ending)])
