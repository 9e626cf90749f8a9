"""What each seat sees of a battle. Only sealed orders are secret, and those are never shown."""

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.condition import has_working, is_crewed
from plotroom.games.highguard.profile import SCREENS, UNLIMITED, WEAPONS, System
from plotroom.games.highguard.records import Battle, Fleet, Posture, Station, Unit
from plotroom.games.highguard.words import POSTURE_WORDS
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import which_hold
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Force, Piece, View
from plotroom.kernel.vocabulary import facts_of

_DRIVES = (System.JUMP, System.MANEUVER, System.POWER_PLANT)
_ARMS = (*WEAPONS, *SCREENS)


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    notes = [f"Range: {battle.range.words}"]
    if battle.attacker != NOBODY:
        notes.append(f"Initiative: {cast.sides[battle.attacker]}")
    forces = tuple(_force(battle, cast, fleet, viewer) for fleet in battle.fleets)
    return View(forces, () if battle.clock.is_over else tuple(notes))


def _force(battle: Battle, cast: Cast, fleet: Fleet, viewer: int) -> Force:
    pieces = tuple(_piece(battle, cast, battle.units[number], viewer) for number in fleet.units)
    return Force(cast.sides[fleet.side], pieces, tuple(cast.notes[fleet.side]))


def _piece(battle: Battle, cast: Cast, unit: Unit, viewer: int) -> Piece:
    name = cast.name(unit.number)
    if unit.is_stranded:
        return Piece(name, {"station": "stranded"})
    if unit.survivors == 0:
        return Piece(name, {"station": "destroyed" if unit.is_destroyed else "merged"})
    if unit.is_destroyed:
        return Piece(name, {"station": f"{unit.survivors} limped home"})
    facts = facts_of(unit, battle.rules, viewer, viewer == unit.side)
    if unit.station == Station.ABOARD:
        facts["station"] = f"aboard {cast.name(unit.carrier)}"
    facts["J-M-P"] = "-".join(DIGITS[unit.factors[system]] for system in _DRIVES)
    facts["weapons and screens"] = ", ".join(_systems(unit))
    facts["state"] = ", ".join(_state(battle, unit))
    return Piece(name, facts)


def _systems(unit: Unit) -> list[str]:
    words = []
    for system in _ARMS:
        if not unit.factors[system] or not has_working(unit, system):
            continue
        is_boxed = unit.design.is_squadron and system in WEAPONS
        text = f"{system.words} {DIGITS[(unit.effective if is_boxed else unit.factors)[system]]}"
        if system in WEAPONS:
            armament = unit.weapons[system]
            text += f" x{armament.batteries}" * (armament.batteries > 1)
            text += f" ({armament.shots} shots)" * (armament.shots != UNLIMITED)
        words.append(text)
    return words


def _state(battle: Battle, unit: Unit) -> list[str]:
    design = unit.design
    state = {
        f"{unit.survivors} craft": design.is_squadron,
        f"{unit.craft} of {unit.full_craft} boxes": design.is_objective,
        POSTURE_WORDS[unit.posture]: unit.posture != Posture.FIGHT,
        f"globe at {10 * unit.flicker}%": unit.flicker,
        f"{unit.stored_energy:,.0f} EP stored": unit.stored_energy,
        f"{unit.fuel:,.0f} tons of fuel" if unit.fuel else "no fuel": unit.fuel < design.fuel,
        "crew hit" if is_crewed(battle.rules, unit) else "no crew": unit.crew_hits,
        "no bridge": not unit.bridges,
        "no fire control": not unit.has_fire_control,
        "no hangars": design.capacity and not unit.has_hangars,
        "frozen watch": unit.has_frozen_watch,
    }
    return which_hold(state)
