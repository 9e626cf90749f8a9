"""Build the records of a class of ships or craft from what a scenario says of it."""

import json
from collections.abc import Iterator
from typing import Any

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.options import HIGHEST_FACTOR, Rules, TurretColumn
from plotroom.games.highguard.profile import SYSTEMS, UNLIMITED, WEAPONS, Design, System, Turret
from plotroom.games.highguard.records import Armament, Unit
from plotroom.games.highguard.setup.ships import Objective, Ship
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary.values import stats_in


def turret_kind(weapon: System, is_pulse: bool, is_fusion: bool) -> str:
    """Its column of the turret table."""
    if weapon == System.LASER:
        return "pulse_laser" if is_pulse else "beam_laser"
    if weapon == System.ENERGY:
        return "fusion" if is_fusion else "plasma"
    return weapon.key


def turret_factor(column: TurretColumn, weapons: int, tl: int) -> int:
    """The factor of one battery of so many weapons."""
    factor = max(
        (n for n, least in enumerate(column.weapons, 1) if 0 < least <= weapons), default=0
    )
    bonus = sum(tl >= level for level in column.bonus_at)
    return min(factor + bonus, HIGHEST_FACTOR) if factor else 0


class Blueprint:
    """A class with every value settled."""

    def __init__(self, ship: Ship, rules: Rules) -> None:
        self.ship, self._rules = ship, rules
        self._assumed = ship.assumed(rules.unstated)
        self._values: dict[str, Any] = self._assumed | ship.stated()
        is_craft = self._get("size") == 0 and not ship.objective
        has_bays = self._get("repulsor") or self._get("meson")
        has_bays = has_bays or self._get("particle") > HIGHEST_FACTOR
        self.is_squadron = is_craft and rules.squadrons and ship.squadron and not has_bays
        self._most_craft = rules.squadron.size if self.is_squadron else 1
        has_turrets = self.is_squadron or ship.mounts or ship.shots
        self.turrets = tuple(self._turret(w) if has_turrets else Turret() for w in WEAPONS)
        self.factors = [self._get(system.key) for system in SYSTEMS]
        for weapon, turret in zip(WEAPONS, self.turrets, strict=True):
            if turret.mounts or ship.mounts:
                self.factors[weapon] = turret.factors[-1]

    def _get(self, key: str) -> Any:
        return self._values.get(key, 0)

    def _turret(self, weapon: System) -> Turret:
        kind = turret_kind(weapon, self._get("pulse"), self._get("fusion"))
        if (column := getattr(self._rules.turrets, kind, None)) is None:
            return Turret()
        mounts = self._mounts(weapon, kind, column)
        shots = getattr(self.ship.shots, kind, None)
        counts = range(mounts * self._most_craft + 1)
        factors = tuple(turret_factor(column, count, self._get("tl")) for count in counts)
        return Turret(mounts, UNLIMITED if shots is None or not mounts else shots, factors)

    def _mounts(self, weapon: System, kind: str, column: TurretColumn) -> int:
        """As stated, or the fewest weapons that would give the profile's factor."""
        mounts = self.ship.mounts
        if mounts and weapon == System.LASER:
            return mounts.beam_laser + mounts.pulse_laser
        if mounts:
            return (
                mounts.plasma + mounts.fusion if weapon == System.ENERGY else getattr(mounts, kind)
            )
        factor, tl = self._get(weapon.key), self._get("tl")
        most = self._rules.unstated.most_mounts
        enough = (n for n in range(most) if turret_factor(column, n, tl) >= factor)
        batteries = min(self._batteries(weapon), most)
        return next(enough, most) * batteries

    def _batteries(self, weapon: System) -> int:
        stated: int | None = getattr(self.ship.batteries, weapon.key)
        return 0 if not self._get(weapon.key) else 1 if stated is None else stated

    def _armament(self, weapon: System) -> Armament:
        turret = self.turrets[weapon]
        if turret.mounts:
            return Armament(1, 1, 1, turret.shots)
        batteries, bearing = self._batteries(weapon), getattr(self.ship.bearing, weapon.key)
        if bearing is None:
            bearing = max(1, (batteries * self._rules.bearing[self._get("size")] + 50) // 100)
        return Armament(batteries, batteries, bearing, UNLIMITED)

    def strengths(self) -> list[int]:
        """The craft in each unit of the class, or an objective's boxes."""
        if self.ship.objective:
            return [self.ship.objective.hits] * self.ship.count
        full, rest = divmod(self.ship.count, self._most_craft)
        return [self._most_craft] * full + [rest] * (rest > 0)

    def build(self, numbers: range, side: int, group: int) -> Iterator[Unit]:
        pattern = self._pattern(side, group)
        for number, craft in zip(numbers, self.strengths(), strict=True):
            unit: Unit = clone(pattern)
            unit.number, unit.craft, unit.full_craft = number, craft, craft
            yield unit

    def _pattern(self, side: int, group: int) -> Unit:
        ship, objective = self.ship, self.ship.objective or Objective()
        design = Design(
            fuel=float(self._get("fuel")),
            agility=self._get("agility"),
            power_plant=self._get("power_plant"),
            is_squadron=self.is_squadron,
            turrets=self.turrets,
            is_objective=ship.objective is not None,
            exposed_from=objective.from_round,
            is_stealthed=objective.stealthed,
            crew=10 ** min(usp.decode(ship.usp).factors["crew"], 6) // 10 if ship.usp else 0,
            troops=ship.troops,
        )
        unit = Unit(NOBODY, side, group, design, list(map(self._armament, WEAPONS)))
        for key, stat in stats_in(Ship).items():
            if key in self._values:
                stat.set(unit, stat.type(self._values[key]))
        unit.factors, unit.limits = list(self.factors), list(self.factors)
        unit.bridges += ship.spare_bridge - ship.bridge_destroyed
        unit.has_fire_control, unit.is_damaged = not ship.fire_control_out, ship.crew_hits > 0
        return unit

    def summary(self) -> str:
        ship = self.ship
        computer = f"computer {self._get('computer')}{'fib' if self._get('fib') else ''}"
        parts = [
            f"{ship.count:,} craft" if self.is_squadron else f"size {DIGITS[self._get('size')]}"
        ]
        parts += [computer, f"agility {self._get('agility')}", f"armor {self._get('armor')}"]
        if ship.objective:
            parts.append(f"an objective that falls to {ship.objective.hits} hits")
        if ship.carried_by:
            parts.append(f"{'launched from' if ship.launched else 'aboard'} {ship.carried_by}")
        return ", ".join(parts)

    def doubts(self) -> Iterator[str]:
        agility, maneuver = self._get("agility"), self._get("maneuver")
        if agility > maneuver:
            yield f"agility {agility} is over its maneuver drive, which limits it to {maneuver}."
        if not (self._get("power_plant") and self._get("fuel")):
            yield "without both a power plant and fuel, it can neither move nor fire."

    def working(self) -> tuple[str, ...]:
        lines = [self.ship.usp] if self.ship.usp else []
        lines += [self._spell_weapon(weapon) for weapon in WEAPONS if self.factors[weapon]]
        if self._assumed:
            assumed = (f"{key} = {_spell(value)}" for key, value in self._assumed.items())
            lines.append(f"Assumed: {', '.join(assumed)}")
        return tuple(lines)

    def _spell_weapon(self, weapon: System) -> str:
        turret, armament = self.turrets[weapon], self._armament(weapon)
        name = f"{weapon.words.capitalize()} {DIGITS[self.factors[weapon]]}"
        if not turret.mounts:
            return (
                f"{name}: {min(armament.bearing, armament.batteries)} of {armament.batteries} bear"
            )
        shots = "" if turret.shots == UNLIMITED else f", {turret.shots} shots each"
        boxes = " ".join(map(str, turret.factors[: 0 : -turret.mounts]))
        return f"{name}: {turret.mounts} a craft{shots}" + f"; boxes {boxes}" * self.is_squadron


def _spell(value: Any) -> str:
    return "1 of each" if isinstance(value, dict) else json.dumps(value)
