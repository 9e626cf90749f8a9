"""The battle in words."""

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard import events as e
from plotroom.games.highguard.options import Effect, spell_damage
from plotroom.games.highguard.prompts import batteries, question
from plotroom.games.highguard.records import FULLY_ON, Battle, Ending, Posture, Station, System
from plotroom.kernel.cast import Cast
from plotroom.kernel.narration import first_words, verdict
from plotroom.kernel.prose import counted
from plotroom.kernel.table import Subject

POSTURES = {
    Posture.FIGHT: "fighting",
    Posture.EVADE: "using emergency agility",
    Posture.RUN: "breaking off",
    Posture.FLEE: "breaking off with emergency agility",
    Posture.JUMP: "preparing to jump",
}

_EQUIPMENT = {
    System.SAND: "sandcaster",
    System.ENERGY: "energy weapon",
    System.PARTICLE: "particle accelerator",
    System.MESON: "meson gun",
    System.MISSILE: "missile battery",
    System.JUMP: "jump drive",
    System.MANEUVER: "maneuver drive",
}

_PARTS = {
    Effect.WEAPON: "weapons",
    Effect.SCREENS: "screens",
    Effect.JUMP: "jump drive",
    Effect.MANEUVER: "maneuver drive",
    Effect.POWER_PLANT: "power plant",
    Effect.COMPUTER: "computer",
    Effect.FUEL: "fuel tanks",
    Effect.CREW: "crew spaces",
}
_BLOWS = {
    Effect.NO_EFFECT: "is unharmed",
    Effect.CRITICAL: "takes a critical hit",
    Effect.INTERIOR_EXPLOSION: "is rocked by an explosion within",
}

# What a result does to a ship's hull: the second half of an either-or, then the first.
_HULL_DAMAGE = {
    Effect.CREW: ("", "takes casualties"),
    Effect.FUEL_TANKS_SHATTERED: ("", "loses all its fuel"),
    Effect.SHIP_VAPORIZED: ("", "blows apart"),
    Effect.HANGARS_DESTROYED: ("", "can neither launch nor recover craft"),
    Effect.BRIDGE_DESTROYED: ("can neither maneuver nor jump", "falls back on its spare bridge"),
    Effect.SPINAL_MOUNT_OR_FIRE_CONTROL_OUT: ("can fire nothing but a spinal mount", ""),
    Effect.FROZEN_WATCH_OR_TROOPS_DEAD: ("loses any troops aboard", "loses any frozen watch"),
}


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(
        subject, cast, _throw, _result, _fire, _damage, _movement, _recovery, question
    )


def _throw(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.ToHit(firer, weapon, factor, target):
            return f"{name(firer)}, {weapon.words} {DIGITS[factor]}, to hit {name(target)}"
        case e.ToPenetrate(weapon, target, defense, factor):
            defended = f"{defense.words} {factor} of {name(target)}"
            return f"{weapon.words.capitalize()} hit against {defended}"
        case e.DamageRoll(target, chart):
            return f"{chart.words.capitalize()} on {name(target)}"
        case e.EvenOdds(target, effect):
            return f"{effect.words.capitalize()} on {name(target)} (1-3 is the first)"
        case e.InitiativeRoll(side):
            return f"Initiative for {cast.sides[side]}"
        case e.DamageControl(unit, system):
            return f"Damage control on the {_equipment(system)} of {name(unit)}"
        case e.BoardingRoll(unit):
            return f"Boarding action, {name(unit)}"
        case e.RecoveryDice(unit):
            return f"Search for the lost craft of {name(unit)}"
    return None


def _result(subject: Subject, cast: Cast) -> str | None:
    """What the dice did, and then a label for the number that a referee may replace."""
    name = cast.name
    match subject:
        case e.Hits(firer, weapon, target, thrown, count):
            if not thrown:
                return f"{name(firer)} misses {name(target)}. Hits"
            guns = f"{thrown} of {batteries(count, weapon)}"
            guns = guns if count > 1 else f"its {_equipment(weapon)}"
            return f"{name(firer)} strikes {name(target)} with {guns}. Hits"
        case e.HitsThrough(firer, weapon, target, thrown, hits):
            fire = f"the {weapon.words} fire of {name(firer)}"
            verb = "fails to stop" if thrown == hits else "stops some of" if thrown else "stops"
            return f"{name(target)} {verb} {fire}. Hits through"
        case e.DamageRow(target, _, effect):
            return f"{name(target)} {_blow(effect)}. Row"
        case e.AutomaticCriticals(target):
            return f"Automatic critical hits on {name(target)}"
        case e.CraftRecovered(unit):
            return f"Craft of {name(unit)} that limp home"
    return None


def _blow(effect: Effect) -> str:
    if effect in _PARTS:
        return f"is hit in the {_PARTS[effect]}"
    return _BLOWS.get(effect, "is badly hit")


def _fire(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.Fires(firer, weapon, factor, count, target):
            guns = f"{batteries(count, weapon)} of factor" if count > 1 else weapon.words
            return f"{name(firer)} fires {guns} {DIGITS[factor]} at {name(target)}."
        case e.Defends(target, defense, count, firer, hits):
            attack = f"{counted(hits, 'hit')} from {name(firer)}"
            return f"{name(target)} meets {attack} with {batteries(count, defense)}."
        case e.Harmless(target, weapon, hits):
            return f"{name(target)} shrugs off {counted(hits, f'{weapon.words} hit')}."
        case e.Absorbs(unit, stored, capacity):
            return f"The black globe of {name(unit)} has stored {stored:,} of {capacity:,} EP."
        case e.OutOfShots(unit, weapon):
            return f"{name(unit)} has no {weapon.words} reloads left."
        case e.BreaksThrough(side):
            return f"{cast.sides[side]} breaks through, and fires on the reserve."
    return None


def _damage(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.SystemHit(unit, effect, amount, system, factor):
            state = f"is down to {DIGITS[factor]}" if factor else "is knocked out"
            return _headed(effect, amount, f"the {_equipment(system)} of {name(unit)} {state}")
        case e.BatteryLost(unit, amount, weapon, left):
            loss = f"{name(unit)} loses one {weapon.words} battery, and has {left or 'none'} left"
            return _headed(Effect.WEAPON, amount, loss)
        case e.FuelLost(unit, amount, tons):
            state = f"has {tons:,.0f} tons left" if tons else "is dry"
            return _headed(Effect.FUEL, amount, f"{name(unit)} {state}")
        case e.Suffers(unit, effect, amount, is_first):
            return _headed(effect, amount, f"{name(unit)} {_HULL_DAMAGE[effect][is_first]}")
        case e.Spared(unit, effect, amount):
            return _headed(effect, amount, f"no effect on {name(unit)}")
        case e.BoxesLost(unit, effect, amount, lost, left, is_squadron):
            loss = f"{lost} craft" if is_squadron else counted(lost, "box", "boxes")
            return _headed(
                effect, amount, f"{name(unit)} loses {loss}, and has {left or 'none'} left"
            )
        case e.Destroyed(unit):
            return f"{name(unit)} is destroyed."
        case e.Silenced(unit, can_maneuver):
            return (
                f"{name(unit)} can {'no longer fire' if can_maneuver else 'neither fire nor move'}."
            )
        case e.LostAboard(unit, carrier):
            return f"{name(unit)} is lost aboard {name(carrier)}."
    return None


def _equipment(system: System) -> str:
    return _EQUIPMENT.get(system, system.words)


def _headed(effect: Effect, amount: int, text: str) -> str:
    return f"{spell_damage(effect, amount).capitalize()}: {text}."


def _movement(subject: Subject, cast: Cast) -> str | None:
    name, sides = cast.name, cast.sides
    match subject:
        case e.TakesStation(unit, station):
            move = "joins the line" if station == Station.LINE else "falls back to the reserve"
            return f"{name(unit)} {move}."
        case e.Launched(unit, carrier, station):
            return f"{name(carrier)} launches {name(unit)} into the {station.words}."
        case e.Landed(unit, carrier):
            return f"{name(carrier)} recovers {name(unit)}."
        case e.Deployed(side, line, reserve):
            return f"{sides[side]}: {line or 'none'} in the line, {reserve or 'none'} in reserve."
        case e.RangeSet(side, at, is_chosen):
            choice = (
                f", and chooses {at.words} range" if is_chosen else f". The range is {at.words}"
            )
            return f"{sides[side]} has the initiative{choice}."
        case e.Declares(unit, posture, agility):
            return f"{name(unit)} is {POSTURES[posture]}, at agility {agility}."
        case e.Flickers(unit, tenths):
            setting = "fully on" if tenths == FULLY_ON else f"flickering at {10 * tenths}%"
            return f"{name(unit)} has its black globe {setting}."
        case e.Pursues(unit, agility):
            return f"{name(unit)} pursues at agility {agility}."
        case e.Runs(unit, agility, is_caught):
            fate = "cannot shake off the pursuit" if is_caught else "escapes"
            return f"{name(unit)} runs at agility {agility}, and {fate}."
        case e.ChaseBegins(units):
            return f"The battle follows the chase, with {counted(units, 'unit')}."
        case e.Jumped(unit):
            return f"{name(unit)} jumps out."
        case e.Abandoned(unit):
            return f"{name(unit)} is left adrift as its fleet opens the range."
    return None


def _recovery(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.Repaired(unit, system, factor, 0):
            return f"{name(unit)} jury-rigs its {_equipment(system)} back to {DIGITS[factor]}."
        case e.Repaired(unit, system, _, count):
            return f"{name(unit)} jury-rigs a battery, and has {batteries(count, system)}."
        case e.WatchWoken(unit):
            return f"{name(unit)} wakes its frozen watch."
        case e.Rearmed(unit):
            return f"{name(unit)} is rearmed."
        case e.Boarded(boarder, prize, is_taken):
            fate = "takes it" if is_taken else "is thrown back"
            return f"{name(boarder)} boards {name(prize)}, and {fate}."
        case e.Stranded(unit, craft):
            return f"{name(unit)} has nowhere to land: {craft} craft lost or surrendered."
        case e.Merged(unit, into, craft, strength):
            return f"{name(unit)} gives {craft} craft to {name(into)}, which now has {strength}."
    return None


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _REASONS[Ending(battle.clock.ending)])


_REASONS = {
    Ending.ENEMY_DISABLED: "{loser} has nothing left that can fire",
    Ending.ENEMY_WITHDREW: "what is left of {loser} has broken off",
    Ending.OBJECTIVE_DESTROYED: "what {loser} was guarding is destroyed",
    Ending.HELD_OUT: "it has held out against {loser} until time is up",
    Ending.NOBODY_LEFT: "neither side holds the field",
    Ending.STALEMATE: "neither side can drive the other off",
    Ending.ROUND_LIMIT: "the last round has been played",
}
