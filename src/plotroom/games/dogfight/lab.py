"""For the lab: one shot, one hit, one chase contest, and pilots bought with points."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.games.dogfight.actions import place_of
from plotroom.games.dogfight.attack import DIRECT_HIT, NEAR_MISS, part_of, roll_to_hit
from plotroom.games.dogfight.chase import contest
from plotroom.games.dogfight.doctrine.fire import best_mount
from plotroom.games.dogfight.legality import reaches
from plotroom.games.dogfight.options import BANDS, Critical, RadarRoll
from plotroom.games.dogfight.questions import WhichTarget, WhichTurretTarget, WhichWeapon
from plotroom.games.dogfight.ratings import Pilot
from plotroom.games.dogfight.records import Battle, Maneuver, flight_of
from plotroom.games.dogfight.setup.schema import MOST_CRAFT, Scenario
from plotroom.games.dogfight.target_numbers import (
    Aside,
    attack_target,
    burst_of,
    chase_target,
    is_blast,
    shot_at,
)
from plotroom.games.dogfight.words import band_name
from plotroom.games.dogfight.wounds import damage_of, is_major, roll_injury
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import Attack, Design, Effect, Force, Lab
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.table import Subject, Table

_MOST_HITS = 1000  # more than any margin allows
_ORDINARY_LEVEL = 10


@dataclass(slots=True)
class Duel:
    """Craft 0 fires one of its weapons at craft 1."""

    battle: Battle
    place: int
    blast: int = DIRECT_HIT


def _duel(battle: Battle, firer: int, place: int, target: int) -> Duel:
    pair = [clone(battle.craft[number]) for number in (firer, target)]
    alone = clone(dataclasses.replace(battle, craft=pair))
    for number, craft in enumerate(alone.craft):
        craft.number = number
        flight_of(alone, craft.side).flying = Roster(1, [number])
    return Duel(alone, place)


def land_hits(table: Table, duel: Duel) -> tuple[int, int]:
    hits = roll_to_hit(
        table, duel.battle, shot_at(duel.battle, duel.battle.craft[0], duel.place, 1)
    )
    if is_blast(duel.battle.rules, duel.battle.craft[0].mounts[duel.place].weapon):
        return int(hits.hits == DIRECT_HIT), int(hits.hits == NEAR_MISS)
    return hits.hits, int(hits.hits > 0)


def wound(table: Table, duel: Duel) -> tuple[int, int, int]:
    battle = duel.battle
    shot = shot_at(battle, battle.craft[0], duel.place, 1)
    damage, part = damage_of(battle.rules, shot.mount.weapon), part_of(battle, shot, duel.blast)
    injury = roll_injury(table, battle.rules, shot.target, damage, part, Critical.NOTHING)
    is_grave = is_major(battle.rules, shot.target, injury)
    return int(injury > 0), int(is_grave), int(injury >= shot.target.hp)


def win_chase(table: Table, duel: Duel) -> tuple[int, int, int, int, int, int, int]:
    lead, step = contest(table, duel.battle), duel.battle.rules.margin_per_band
    won = lead if duel.battle.craft[0].side == 0 else -lead
    return (
        int(won >= 2 * step),
        int(step <= won < 2 * step),
        int(0 < won < step),
        int(won == 0),
        int(0 < -won < step),
        int(step <= -won < 2 * step),
        int(-won >= 2 * step),
    )


def _chances(*names: str) -> tuple[Effect, ...]:
    return tuple(Effect(name, is_yes_or_no=True) for name in names)


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    """Each weapon during Move and Attack, from the nearest band to this one that it reaches."""
    bands = sorted(range(BANDS), key=lambda band: abs(band - battle.band))
    least = battle.rules.least_target
    for firer in (battle.craft[number] for number in firers):
        for place, mount in enumerate(firer.mounts):
            for band in bands:
                duel = _duel(battle, firer.number, place, target)
                duel.battle.band = band
                flight_of(duel.battle, firer.side).maneuver = Maneuver.MOVE_AND_ATTACK
                if reaches(battle.rules, firer, mount, band) and _needs(duel) >= least:
                    whole, pair = dataclasses.replace(battle, band=band), (firer.number, target)
                    for each in (_shot(duel, cast), *_wounds(duel, cast)):
                        yield dataclasses.replace(each, units=pair, battle=whole)
                    break
    chase = _chase(_duel(battle, firers[0], 0, target))
    yield dataclasses.replace(chase, units=(firers[0], target))


def _needs(duel: Duel) -> int:
    battle = duel.battle
    return attack_target(Aside(0), battle, shot_at(battle, battle.craft[0], duel.place, 1))


def _shot(duel: Duel, cast: Cast) -> Attack:
    rules, mount = duel.battle.rules, duel.battle.craft[0].mounts[duel.place]
    name, band = cast.parts[mount.weapon.name], band_name(duel.battle.band)
    effects = _chances("direct hit", "near miss")
    if not is_blast(rules, mount.weapon):
        effects = (Effect("hits", min(burst_of(rules, mount), _MOST_HITS)), *_chances("any hit"))
    return Attack(f"{name} at {band} range, for {_needs(duel)} or less", effects, land_hits, duel)


def _wounds(duel: Duel, cast: Cast) -> Iterator[Attack]:
    rules, weapon = duel.battle.rules, duel.battle.craft[0].mounts[duel.place].weapon
    effects = _chances("injury", "major wound", "0 HP or less")
    yield Attack(f"one {cast.parts[weapon.name]} hit", effects, wound, duel)
    if is_blast(rules, weapon) and rules.near_misses:
        near = dataclasses.replace(duel, blast=NEAR_MISS)
        yield Attack(f"one {cast.parts[weapon.name]} near miss", effects, wound, near)


def _chase(duel: Duel) -> Attack:
    """Both Move, with no radar rolls."""
    battle, step = duel.battle, duel.battle.rules.margin_per_band
    battle.rules = battle.rules.model_copy(update={"radar_roll": RadarRoll.NEVER})
    ours, theirs = (chase_target(Aside(0), battle, flight_of(battle, c.side)) for c in battle.craft)
    spans = [f"{2 * step}+", f"{step}-{2 * step - 1}", f"under {step}"]
    wins, losses = (f"wins by {span}" for span in spans), (f"loses by {s}" for s in spans[::-1])
    return Attack(f"chase at {ours} to {theirs}", _chances(*wins, "tie", *losses), win_chase, duel)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    if option == NOBODY:
        return None
    match question:
        case WhichWeapon(firer, target):
            place = place_of(battle.craft[firer], option)
        case WhichTurretTarget(firer, weapon):
            place, target = place_of(battle.craft[firer], weapon), option
        case WhichTarget(firer):
            place, _ = best_mount(battle, battle.craft[firer], battle.craft[option])
            target = option
        case _:
            return None
    if place == NOBODY:
        return None
    shot = _shot(_duel(battle, firer, place, target), cast)
    return dataclasses.replace(shot, units=(firer, target))


class FlightSchool:
    """A design is a pilot, in the side's first craft."""

    most_units = MOST_CRAFT

    def __init__(self, scenario: Scenario, side: int) -> None:
        self._rules, units = scenario.rules, scenario.side[side].unit
        self._model = units[0].model_dump(
            mode="json", exclude_none=True, exclude={"notes", "names"}
        )
        self.factors = dict.fromkeys(("piloting", "gunner", "artillery"), range(10, 25))
        self.factors |= {"ht": range(10, 16), "combat_reflexes": range(2)}
        self.spent = sum(unit.count * self.price(self._design_of(unit.pilot)) for unit in units)

    def _design_of(self, pilot: Pilot) -> Design:
        return tuple(int(getattr(pilot, factor)) for factor in self.factors)

    def price(self, design: Design) -> int:
        rules, (*skills, ht, reflexes) = self._rules, design
        points = sum(level - _ORDINARY_LEVEL for level in skills) * rules.skill_points
        points += (ht - _ORDINARY_LEVEL) * rules.ht_points + reflexes * rules.reflexes_points
        return max(1, rules.craft_points + points)

    def describe(self, design: Design) -> str:
        piloting, gunner, artillery, ht, reflexes = design
        skills = f"Piloting {piloting} Gunner {gunner} Artillery {artillery}"
        return f"{skills} HT {ht}{' Reflexes' * reflexes}"

    def muster(self, force: Force, side: int) -> dict[str, Any]:
        """The best pilot leads."""
        units = []
        for design, count in sorted(force, reverse=True):
            pilot = self._model["pilot"] | dict(zip(self.factors, design, strict=True))
            units.append(
                self._model | {"name": self.describe(design), "count": count, "pilot": pilot}
            )
        return {"unit": units}


LAB = Lab(attacks=attacks, attack_of=attack_of, yard=FlightSchool)
