"""Turn a scenario into the records of a fight."""

import dataclasses

from plotroom.games.dogfight.chase import set_pursuer
from plotroom.games.dogfight.options import Band, Rules
from plotroom.games.dogfight.ratings import Airframe, Weapon, read_damage
from plotroom.games.dogfight.records import UNLIMITED, Battle, Craft, Flight, Mount
from plotroom.games.dogfight.rolls import speed_bonus
from plotroom.games.dogfight.setup.schema import (
    ANY_RANGE,
    MOST_CRAFT,
    Armament,
    Scenario,
    Side,
    Unit,
    Units,
)
from plotroom.games.dogfight.target_numbers import update_speed
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.prose import which_hold
from plotroom.kernel.records import Roster
from plotroom.kernel.units import require_room
from plotroom.kernel.vocabulary import given

WEAPON_FIGURES = (
    *("missile", "turret", "count", "acc", "rof", "rcl"),
    *("min_range", "half_range", "max_range"),
)


def set_up(scenario: Scenario) -> tuple[Battle, Cast]:
    first, second = (
        Flight(number, side.doctrine, side.goal, side.hides, side.mobility)
        for number, side in enumerate(scenario.side)
    )
    scene = int(scenario.range), scenario.cover, scenario.obstacles
    battle = Battle(scenario.rules, Clock(scenario.rounds), first, second, *scene)
    cast = Cast([side.name for side in scenario.side], [_notes(side) for side in scenario.side])
    cast.places += (band.words for band in Band)
    for flight, side in zip(battle.flights, scenario.side, strict=True):
        reinforce(battle, cast, flight.side, side)
        if side.pursuer:
            set_pursuer(battle, flight)
    rebuild_rosters(battle)
    return battle, cast


def _notes(side: Side) -> list[str]:
    remarks = {"Wins by escaping": side.goal, "Has a way of its own": side.mobility}
    return which_hold(remarks)


def reinforce(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    """Add craft to the back of a flight. Their weapons' names join the cast's `parts`."""
    serving = sum(craft.side == side for craft in battle.craft)
    require_room(serving + sum(unit.count for unit in units.unit), MOST_CRAFT, "craft")
    units.check_conditions(battle.rules)
    for unit in units.unit:
        frame = Airframe(**{key: getattr(unit, key) for key in Airframe.model_fields})
        mounted = [_mount(each, cast) for each in unit.weapon]
        working = (_pilot_summary(unit), *map(_weapon_summary, unit.weapon), *unit.notes)
        summary = _summary(battle.rules, unit)
        for number in cast.enlist(Group(unit.name, side, unit.count, summary, working, unit.names)):
            group, mounts = cast.units[number].group, [dataclasses.replace(m) for m in mounted]
            battle.craft.append(
                Craft(number, side, group, frame, unit.pilot, mounts, **given(unit))
            )


def _mount(armament: Armament, cast: Cast) -> Mount:
    cast.parts.append(armament.name)
    weapon = Weapon(
        name=len(cast.parts) - 1,
        skill=armament.skill or 0,
        **{key: getattr(armament, key) for key in WEAPON_FIGURES},
        **read_damage(armament.damage)._asdict(),
    )
    return Mount(weapon, UNLIMITED if armament.shots is None else armament.shots)


def _summary(rules: Rules, unit: Unit) -> str:
    radar = f"radar {unit.radar:,} miles" if unit.radar else "no radar"
    return (
        f"{unit.size.words}, Move {unit.move:,} ({speed_bonus(rules, unit.move):+}), "
        f"Hnd/SR {unit.handling:+}/{unit.sr}, SM {unit.sm:+}, HP {unit.hp:,}, DR {unit.dr:,}, "
        f"HT {unit.ht}{' cfx'[unit.fragility].strip()}, ECM {unit.ecm}, {radar}"
    )


def _pilot_summary(unit: Unit) -> str:
    pilot = unit.pilot
    traits = ", Combat Reflexes" * pilot.combat_reflexes + ", Gunslinger" * pilot.gunslinger
    return (
        f"Piloting {pilot.piloting}, Gunner {pilot.gunner}, Artillery {pilot.artillery}, "
        f"Sensors {pilot.sensors}, HT {pilot.ht}, FP {pilot.full_fp}{traits}"
    )


def _weapon_summary(weapon: Armament) -> str:
    mounting = f"{weapon.count} x turret" if weapon.turret else "forward"
    firing = "homing" if weapon.missile else f"RoF {weapon.rof}, Rcl {weapon.rcl}"
    shots = "" if weapon.shots is None else f", {weapon.shots:,} shots"
    figures = f"{weapon.damage}, Acc {weapon.acc}, {firing}{shots}{_reach(weapon)}"
    return f"{weapon.name} ({mounting}): {figures}"


def _reach(weapon: Armament) -> str:
    limits = {
        "from": weapon.min_range,
        "half damage at": weapon.half_range,
        "up to": weapon.max_range,
    }
    given = [f"{what} {yards:,}" for what, yards in limits.items() if 0 < yards < ANY_RANGE]
    return f", {', '.join(given)} yards" if given else ""


def rebuild_rosters(battle: Battle) -> None:
    """Rebuild all that follows from the craft's figures and condition."""
    for flight in battle.flights:
        own = [craft for craft in battle.craft if craft.side == flight.side]
        flight.flying = Roster(len(own), (craft.number for craft in own if craft.is_flying))
    for craft in battle.craft:
        update_speed(battle.rules, craft)
