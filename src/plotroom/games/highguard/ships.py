"""What a scenario may say of a class of ships or craft, and what is assumed when it does not."""

from typing import Annotated, Any, Self

from pydantic import model_validator

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS, Factor
from plotroom.formats.usp import Computer, UspText
from plotroom.games.highguard.options import HIGHEST_FACTOR, HIGHEST_SPINAL, SIZES, Small, Unstated
from plotroom.kernel.outline import Rounds
from plotroom.kernel.schema import Mistake, Model, Name, Real, Whole, between

MOST_UNITS = 20_000  # ships and single craft, a side

Light = Annotated[Factor, between(0, HIGHEST_FACTOR)]
Heavy = Annotated[Factor, between(0, HIGHEST_SPINAL)]
Count = Annotated[Whole, between(0, 10_000)]
People = Annotated[Whole, between(0, 10**7)]
Tons = Annotated[Real, between(0, 10**8)]
Skill = Annotated[Whole, between(0, 15)]
PerCraft = Annotated[Whole, between(0, 9)]


class Factors(Model):
    """The digits of a profile, by the names of `System`."""

    configuration: Annotated[Factor, between(1, HIGHEST_FACTOR)] | None = None
    jump: Factor | None = None
    maneuver: Factor | None = None
    power_plant: Factor | None = None
    computer: Computer | None = None
    armor: Factor | None = None
    sand: Light | None = None
    meson_screen: Light | None = None
    nuclear_damper: Light | None = None
    black_globe: Light | None = None
    repulsor: Light | None = None
    laser: Light | None = None
    energy: Light | None = None
    particle: Heavy | None = None
    meson: Heavy | None = None
    missile: Light | None = None


class Batteries(Model):
    sand: Count | None = None
    repulsor: Count | None = None
    laser: Count | None = None
    energy: Count | None = None
    particle: Count | None = None
    meson: Count | None = None
    missile: Count | None = None


class Mounts(Model):
    """The weapons on each small craft, by the columns of the turret table."""

    missile: PerCraft = 0
    beam_laser: PerCraft = 0
    pulse_laser: PerCraft = 0
    plasma: PerCraft = 0
    fusion: PerCraft = 0
    sand: PerCraft = 0
    particle: PerCraft = 0

    @model_validator(mode="after")
    def _check_one_of_a_kind(self) -> Self:
        for first, second in (("beam_laser", "pulse_laser"), ("plasma", "fusion")):
            if getattr(self, first) and getattr(self, second):
                raise Mistake(f"a craft cannot have both {first} and {second}.", second)
        return self


class Shots(Model):
    """What each small craft carries. Without a number, it never runs out."""

    missile: Count | None = None
    sand: Count | None = None


class Objective(Model):
    hits: Annotated[Whole, between(1, 100)] = 1
    from_round: Rounds = 1
    stealthed: bool = False


class Ship(Factors):
    """Like ships or craft. A value that is stated overrides the one in `usp`."""

    name: Name
    count: Annotated[Whole, between(1, MOST_UNITS)] = 1
    usp: UspText | None = None
    size: Annotated[Factor, between(0, SIZES - 1)] | None = None
    fib: bool | None = None
    batteries: Batteries = Batteries()
    bearing: Batteries = Batteries()
    agility: Factor | None = None
    tons: Annotated[Real, between(1, 10**8)] | None = None
    fuel: Tons | None = None
    tl: Factor | None = None
    nuclear: bool | None = None
    pulse: bool | None = None
    fusion: bool | None = None
    crew: People | None = None
    low: People = 0
    marines: People = 0
    troops: People = 0
    frozen_watch: bool | None = None
    spare_bridge: bool = False
    crew_hits: Small = 0
    bridge_destroyed: bool = False
    fire_control_out: bool = False
    capacitors: Tons = 0
    ship_tactics: Skill = 0
    pilot: Skill = 0
    launch_tubes: Count = 0
    capacity: Annotated[Whole, between(0, MOST_UNITS)] | None = None
    carried_by: Name | None = None
    launched: bool = False
    mounts: Mounts | None = None
    shots: Shots | None = None
    squadron: bool = True
    objective: Objective | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_fib(cls, data: Any) -> Any:
        is_fib = isinstance(data, dict) and "fib" in str(data.get("computer")).lower()
        return {"fib": True, **data} if is_fib else data

    @model_validator(mode="after")
    def _check_armament(self) -> Self:
        if self.usp is None and self.size is None and self.tons is None and self.mounts is None:
            raise Mistake("give its 'usp', its 'size' or 'tons', or a small craft's 'mounts'.")
        stated = self.stated()
        for key in ("mounts", "shots"):
            if getattr(self, key) and stated.get("size"):
                raise Mistake("only a small craft, of size 0, has these.", key)
        for weapon in usp.WEAPONS:
            self._check_batteries(weapon, stated.get(weapon, 0))
            if self.mounts and getattr(self, weapon):
                raise Mistake("its mounts decide its factors. Give one or the other.", weapon)
        if min(stated.get("particle", 0), stated.get("meson", 0)) > HIGHEST_FACTOR:
            raise Mistake("a ship has only one spinal mount.", "meson")
        return self

    def _check_batteries(self, weapon: str, factor: int) -> None:
        batteries, bearing = getattr(self.batteries, weapon), getattr(self.bearing, weapon)
        if factor > HIGHEST_FACTOR and (batteries or 0) > 1:
            problem = f"factor {DIGITS[factor]} is a spinal mount, and a ship has only one."
            raise Mistake(problem, "batteries", weapon)
        if batteries and not factor and getattr(self, weapon) is None:
            raise Mistake(
                f"these have no factor. Add one, as in {weapon} = 5.", "batteries", weapon
            )
        if bearing and bearing > (1 if batteries is None else batteries):
            raise Mistake(f"{bearing} cannot bear: it has fewer batteries.", "bearing", weapon)

    @model_validator(mode="after")
    def _check_profile(self) -> Self:
        """A posted string can hold digits that no table has a column for."""
        limits = dict.fromkeys(usp.GROUPS[1][1:] + usp.GROUPS[2], HIGHEST_FACTOR)
        limits |= {"particle": HIGHEST_SPINAL, "meson": HIGHEST_SPINAL, "size": SIZES - 1}
        limits["configuration"] = HIGHEST_FACTOR
        stated = self.stated()
        for key, most in limits.items():
            least = int(key == "configuration")
            if not least <= stated.get(key, least) <= most:
                raise Mistake(
                    f"its {key} digit, {DIGITS[stated[key]]}, is outside {least} to "
                    f"{DIGITS[most]}. Correct it, or set {key!r}.",
                    "usp",
                )
        return self

    def stated(self) -> dict[str, Any]:
        """All that is given, in the profile or beside it."""
        values: dict[str, Any] = {}
        if self.usp:
            profile = usp.decode(self.usp)
            values = profile.factors | {"fib": profile.is_fib}
            values = {
                key: values[key] for key in values if key not in ("crew", "fighter_squadrons")
            }
        elif self.tons:
            values["size"] = usp.size_of(self.tons)
        if self.mounts:
            values |= {"pulse": self.mounts.pulse_laser > 0, "fusion": self.mounts.fusion > 0}
        return values | {key: value for key, value in self if value is not None}

    def assumed(self, unstated: Unstated) -> dict[str, Any]:
        """A value for each key that matters in a battle, and is not given."""
        stated = self.stated()
        size = stated.get("size", 0)
        maneuver = stated.get("maneuver", self.agility or 0)
        power = stated.get("power_plant", max(1, maneuver, stated.get("jump", 0)))
        tons = self.tons or usp.assumed_tons(size)
        fuel_percent = unstated.fuel_percent_per_jump * stated.get("jump", 0)
        fuel_percent = min(fuel_percent + unstated.fuel_percent_per_power_plant * power, 100)
        values: dict[str, Any] = {
            "configuration": unstated.configuration,
            "maneuver": maneuver,
            "power_plant": power,
            "agility": min(maneuver, power),
            "tons": tons,
            "fuel": max(1, round(tons * fuel_percent / 100)),
        }
        if not size:
            values["tl"] = unstated.tl
        if stated.get("missile") or (self.mounts and self.mounts.missile):
            values["nuclear"] = True
        if stated.get("laser"):
            values["pulse"] = False
        if stated.get("energy"):
            values["fusion"] = True
        if self.low:
            berths_needed = (self.crew or 0) * unstated.frozen_watch_percent / 100
            values["frozen_watch"] = bool(self.crew) and self.low >= berths_needed
        values = {key: value for key, value in values.items() if key not in stated}
        uncounted = [w for w in usp.WEAPONS if stated.get(w) and getattr(self.batteries, w) is None]
        return values | ({"batteries": dict.fromkeys(uncounted, 1)} if uncounted else {})
