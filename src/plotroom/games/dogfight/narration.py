"""The fight in words."""

from fractions import Fraction

from plotroom.games.dogfight import events as e
from plotroom.games.dogfight.events import Test
from plotroom.games.dogfight.options import Band, Critical
from plotroom.games.dogfight.ratings import Damage, spell_damage
from plotroom.games.dogfight.records import AWAY, Battle, Ending, Maneuver, Prize, Status
from plotroom.games.dogfight.rolls import chance_of_at_most
from plotroom.games.dogfight.schema import HOLD_FIRE
from plotroom.games.dogfight.wounds import WOUNDING_UNIT
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.narration import first_words, verdict, yes_or_no
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_TESTS = {
    Test.CHASE: "Chase Roll of {}",
    Test.SENSORS: "Radar of {}",
    Test.JAMMING: "Jamming by {}",
    Test.AMBUSH: "Alertness of {}",
    Test.STUNT: "Stunt by {}",
    Test.CONTROL: "Control roll of {}",
    Test.STRIKE: "Approach by {}",
    Test.DODGE: "Dodge by {}",
    Test.HIGH_G: "High G for {}",
    Test.WILL: "Staying conscious in {}",
    Test.MAJOR_WOUND: "Major wound to {}",
    Test.FIRE: "Fire check for {}",
    Test.DESTRUCTION: "Destruction check for {}",
    Test.HOLDING_TOGETHER: "Keeping {} in the air",
    Test.BAIL_OUT: "Bailing out of {}",
    Test.ATTACK: "Attack by {}",
}

_NEWS: dict[type, str] = {
    e.ArmorHolds: "{} is hit, but unharmed.",
    e.CriticalHit: "A critical hit: {} has no chance to dodge.",
    e.NotHit: "{} is not hit.",
    e.IsStatic: "{} is static: it has no speed bonus, and cannot move the range.",
    e.StuntMade: "{} pulls off the stunt.",
    e.CloseCall: "{} has a close call, and must spend next round recovering.",
    e.Recovers: "{} fights its way back under control.",
    e.BlacksOut: "The pilot of {} blacks out, and must spend next round recovering.",
    e.PassesOut: "The pilot of {} passes out.",
    e.CatchesFire: "{} catches fire.",
    e.Slowed: "{} loses half its speed.",
    e.BailsOut: "The pilot of {} bails out.",
    e.GoesDown: "The pilot of {} does not get out.",
    e.Freezes: "The pilot of {} freezes.",
    e.DetectsFirst: "{} finds the enemy first, and starts as pursuer.",
    e.Ambushes: "{} comes in unseen.",
    e.TakesTheLead: "{} takes over as leader.",
    e.MatchesSpeed: "{} matches speed.",
    e.ShakesOff: "{} shakes off its pursuer.",
    e.GetsOnTheTail: "{} gets on the enemy's tail.",
    e.StaysOnTheTail: "{} stays on the enemy's tail.",
}

_FATES = {
    Status.ESCAPED: "breaks away",
    Status.SURRENDERED: "gives up",
    Status.WRECKED: "goes out of control and is wrecked",
    Status.DISABLED: "is disabled, and falls out of the fight",
    Status.ABANDONED: "is abandoned",
    Status.DESTROYED: "is destroyed",
    Status.EXPLODED: "explodes",
}

_CRITICALS = {
    Critical.NOTHING: "adds nothing",
    Critical.TRIPLE_DAMAGE: "triples the damage",
    Critical.DOUBLE_DAMAGE: "doubles the damage",
    Critical.MAXIMUM_DAMAGE: "does the most damage that it can",
    Critical.HALF_DR: "halves DR",
    Critical.MAJOR_WOUND: "is a major wound if it gets through",
    Critical.DOUBLE_SHOCK: "doubles shock",
}

_MANEUVERS = {
    Maneuver.MOVE: Wording("move", "just fly"),
    Maneuver.MOVE_AND_ATTACK: Wording("fire", "fire on the move"),
    Maneuver.ATTACK: Wording("halt", "fire with Acc, and give up the speed bonus"),
    Maneuver.STUNT: Wording("stunt", "risk a wipeout for a better Chase Roll"),
    Maneuver.STUNT_ESCAPE: Wording("stunt escape", "a stunt that the pursuer must match"),
    Maneuver.REVERSE: Wording("reverse", "turn hard on the pursuer"),
    Maneuver.EVADE: Wording("evade", "a better Dodge for a worse Chase Roll"),
    Maneuver.HIDE: Wording("hide", "win to escape or ambush, or be caught at close range"),
    Maneuver.FORCE: Wording("force", "drive an enemy out of control"),
    Maneuver.RAM: Wording("ram", "collide with an enemy"),
    Maneuver.MOBILITY_ESCAPE: Wording("slip", "go where the pursuer cannot"),
    Maneuver.MOBILITY_PURSUIT: Wording("cut", "take a short cut"),
    Maneuver.EMERGENCY_ACTION: Wording("recover", "regain control"),
    Maneuver.STOP: Wording("stop", "surrender as the quarry, or as the pursuer let it go"),
}

_PRIZES = {
    Prize.RANGE: Wording("range", "Move the range"),
    Prize.ADVANTAGE: Wording("advantage", "Get on the enemy's tail, at the price of one band"),
    Prize.MATCH_SPEED: Wording("match", "Match speed on the enemy's tail, to fire with Acc"),
}

_REASONS = {
    Ending.SHOT_DOWN: "nothing of {loser} is left flying",
    Ending.DRIVEN_OFF: "what is left of {loser} has fled",
    Ending.SURRENDERED: "what is left of {loser} has surrendered",
    Ending.BOTH_LOST: "nothing is left flying",
    Ending.PARTED: "the two sides have parted",
    Ending.STALEMATE: "nobody has anything left to fire",
    Ending.ROUND_LIMIT: "the last round has been played",
}


def band_name(band: int) -> str:
    return Band(band).words.title()


def maneuver_name(maneuver: Maneuver, risk: int = 0, is_high_g: bool = False) -> str:
    name = maneuver.words.title().replace(" And ", " and ")
    return "high-G " * is_high_g + name + (f" at -{risk}" if risk else "")


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(subject, cast, _throw, _event, _question)


def _throw(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.SuccessRoll(craft, test):
            return _TESTS[test].format(name(craft))
        case e.WhoIsQuicker(leader, rival):
            return f"First to fire ({name(leader)} on 1-3, {name(rival)} on 4-6)"
        case e.DamageRoll(target):
            return f"Damage to {name(target)}"
        case e.CriticalTable(target):
            return f"Critical hit table for {name(target)}"
        case e.FireDamage(craft):
            return f"Fire aboard {name(craft)}"
        case e.Hits(target):
            return f"Hits on {name(target)}"
        case e.Blast(target):
            return f"Blast on {name(target)} (0 clear, 1 near miss, 2 direct hit)"
        case e.Injury(target, damage, dr):
            return f"Injury to {name(target)} from {damage} damage against DR {dr}"
        case e.FatigueLost(craft):
            return f"FP lost in {name(craft)}"
    return None


def _event(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case _ if type(subject) in _NEWS:
            return _NEWS[type(subject)].format(name(int(subject[0])))
        case e.Declares(leader, wingmen, maneuver, risk, is_high_g):
            company = f", with {counted(wingmen, 'wingman', 'wingmen')}," if wingmen else ""
            return f"{name(leader)}{company} declares {maneuver_name(maneuver, risk, is_high_g)}."
        case e.Fires(firer, target, weapon, shots, band):
            burst = f"{shots} shots from " if shots > 1 else ""
            where = f"at {name(target)}, at {band_name(band)} range"
            return f"{name(firer)} fires {burst}its {cast.places[weapon]} {where}."
        case e.Strikes(leader, target, Maneuver.RAM):
            return f"{name(leader)} tries to ram {name(target)}."
        case e.Strikes(leader, target):
            return f"{name(leader)} tries to force {name(target)} out of control."
        case e.Lands():
            return _working(subject)
        case e.CriticalEffect(target, effect):
            return f"The critical hit on {name(target)} {_CRITICALS[effect]}."
        case e.Damaged(craft, injury, hp, full_hp):
            return f"{name(craft)} takes {injury:,}, and is at {hp:,} of {full_hp:,} HP."
        case e.Fluke(craft, sure_failure):
            return f"{name(craft)} fumbles: {sure_failure} or more always fails."
        case e.Tires(craft, fp):
            return f"The strain leaves the pilot of {name(craft)} with {fp} FP."
        case e.Leaves(craft, status):
            return f"{name(craft)} {_FATES[status]}."
        case e.WinsContest(_, 0):
            return "The chase is a tie."
        case e.WinsContest(leader, margin):
            return f"{name(leader)} wins the chase by {margin}."
        case e.RangeChanges(band, was):
            verb = "closes to" if band < was else "opens to" if band > was else "stays at"
            return f"The range {verb} {band_name(band)}."
    return None


def _working(hit: e.Lands) -> str:
    damage = Damage(hit.dice, hit.adds, hit.times, hit.divisor, hit.type, hit.is_incendiary)
    text = f"A hit does {spell_damage(damage)}"
    if hit.part > 1:
        text += f", divided by {hit.part} for {'the near miss' if hit.is_missile else 'the range'}"
    if hit.wounding != WOUNDING_UNIT:
        text += f", and injury is {Fraction(hit.wounding, WOUNDING_UNIT)} of what gets through DR"
    return f"{text}."


def _question(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.WhichManeuver(leader):
            return f"Which maneuver does {name(leader)} fly?"
        case e.WhatRisk(leader):
            return f"How much risk does {name(leader)} take?"
        case e.WhetherHighGStunt(leader):
            return f"Does {name(leader)} fly the stunt at high G?"
        case e.WhichTarget(firer):
            return f"What does {name(firer)} attack?"
        case e.WhichWeapon(firer, target):
            return f"Which weapon does {name(firer)} fire at {name(target)}?"
        case e.WhichTurretTarget(firer, weapon):
            return f"What does {name(firer)} attack with its {cast.places[weapon]}?"
        case e.WhomToStrike(leader, maneuver):
            return f"What does {name(leader)} {maneuver.words}?"
        case e.WhichDodge(craft, _, _, fp):
            return f"How does {name(craft)} dodge, with {fp} FP left?"
        case e.WhichPrize(leader):
            return f"How does {name(leader)} use the win?"
        case e.WhichRange(leader, band):
            return f"Which range does {name(leader)} go to from {band_name(band)}?"
        case e.WhetherToBailOut(craft):
            return f"Does the pilot of {name(craft)} bail out?"
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.WhichManeuver():
            value, effect = _MANEUVERS[Maneuver(option)]
            return Wording(value, f"{maneuver_name(Maneuver(option))}: {effect}")
        case e.WhatRisk(_, piloting):
            bonus = option // question.risk_per_bonus
            return Wording(
                str(option), f"{_odds(question, piloting - option)} for +{bonus} in the chase"
            )
        case e.WhetherHighGStunt():
            return yes_or_no(option, "For an HT roll", "Spare the pilot")
        case e.WhichDodge(_, _, high_g_dodge) if option:
            return Wording("high-g", f"{_odds(question, high_g_dodge)}, and then an HT roll")
        case e.WhichDodge(_, dodge):
            return Wording("plain", _odds(question, dodge))
        case e.WhichPrize():
            return _PRIZES[Prize(option)]
        case e.WhichRange() if option == AWAY:
            return Wording("escape", "Leave the fight")
        case e.WhichRange():
            return Wording(Band(option).words, band_name(option))
        case e.WhetherToBailOut():
            return yes_or_no(option, "Abandon the craft", "Fly on")
        case _ if option == NOBODY:
            return Wording(HOLD_FIRE, "Hold fire")
        case e.WhichWeapon():
            return Wording(cast.places[option], f"Fire the {cast.places[option]}")
    return Wording(cast.name(option), f"Attack {cast.name(option)}")


def _odds(question: e.WhatRisk | e.WhichDodge, target: int) -> str:
    highest = max(question.sure_success, min(target, question.sure_failure - 1))
    return f"Roll {target} or less ({chance_of_at_most(highest):.0%})"


def word_ending(battle: Battle, cast: Cast) -> str:
    clock = battle.clock
    if clock.ending == Ending.ESCAPED:
        return f"Victory for {cast.sides[clock.winner]}, who has got away."
    return verdict(clock, cast, _REASONS[Ending(clock.ending)])
