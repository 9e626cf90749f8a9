"""What a scenario may say of a class of ships or craft, and what is assumed when it does not."""

from typing import Annotated, Any, Self

from pydantic import model_validator

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.usp import UspText
from plotroom.games.highguard.options import HIGHEST_FACTOR, HIGHEST_SPINAL, SIZES, Unstated
from plotroom.games.highguard.profile import MOST_UNITS, Count, People
from plotroom.games.highguard.records import Unit
from plotroom.kernel.outline import Rounds
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between
from plotroom.kernel.units import Entry
from plotroom.kernel.vocabulary import StatOf

STAT = StatOf(Unit)

PerCraft = Annotated[Whole, between(0, 9)]


class Batteries(Model):
    sand: Annotated[Count | None, about("Of sandcasters.")] = None
    repulsor: Annotated[Count | None, about("Of repulsors.")] = None
    laser: Annotated[Count | None, about("Of lasers.")] = None
    energy: Annotated[Count | None, about("Of plasma or fusion guns.")] = None
    particle: Annotated[Count | None, about("Of particle accelerators.")] = None
    meson: Annotated[Count | None, about("Of meson guns.")] = None
    missile: Annotated[Count | None, about("Of missiles.")] = None


class Mounts(Model):
    """The weapons on each small craft, by the columns of the turret table."""

    missile: Annotated[PerCraft, about("Missile launchers.")] = 0
    beam_laser: Annotated[PerCraft, about("Beam lasers.")] = 0
    pulse_laser: Annotated[PerCraft, about("Pulse lasers.")] = 0
    plasma: Annotated[PerCraft, about("Plasma guns.")] = 0
    fusion: Annotated[PerCraft, about("Fusion guns.")] = 0
    sand: Annotated[PerCraft, about("Sandcasters.")] = 0
    particle: Annotated[PerCraft, about("Particle accelerators.")] = 0

    @model_validator(mode="after")
    def _check_one_of_a_kind(self) -> Self:
        for first, second in (("beam_laser", "pulse_laser"), ("plasma", "fusion")):
            if getattr(self, first) and getattr(self, second):
                raise Mistake(f"a craft cannot have both {first} and {second}.", second)
        return self


class Shots(Model):
    """What each small craft carries. Without a number, it never runs out."""

    missile: Annotated[Count | None, about("Missiles. Unlimited, if left out.")] = None
    sand: Annotated[Count | None, about("Sand canisters. Unlimited, if left out.")] = None


class Objective(Model):
    hits: Annotated[
        Whole, between(1, 100), about("The boxes that damage must mark off to destroy it.")
    ] = 1
    from_round: Annotated[Rounds, about("The first round in which it can be attacked.")] = 1
    stealthed: Annotated[bool, about("Whether it can be attacked only at short range.")] = False


class Ship(Entry):
    """Like ships or craft. A value that is stated overrides the one in `usp`."""

    count: Annotated[
        Whole, between(1, MOST_UNITS), about("How many. Small craft are counted singly.")
    ] = 1
    usp: Annotated[
        UspText | None, about("Its profile's string, which gives its size and factors.")
    ] = None
    size: Annotated[int | None, STAT] = None
    configuration: Annotated[int | None, STAT] = None
    jump: Annotated[int | None, STAT] = None
    maneuver: Annotated[int | None, STAT] = None
    power_plant: Annotated[int | None, STAT] = None
    computer: Annotated[int | None, STAT] = None
    armor: Annotated[int | None, STAT] = None
    sand: Annotated[int | None, STAT] = None
    meson_screen: Annotated[int | None, STAT] = None
    nuclear_damper: Annotated[int | None, STAT] = None
    black_globe: Annotated[int | None, STAT] = None
    repulsor: Annotated[int | None, STAT] = None
    laser: Annotated[int | None, STAT] = None
    energy: Annotated[int | None, STAT] = None
    particle: Annotated[int | None, STAT] = None
    meson: Annotated[int | None, STAT] = None
    missile: Annotated[int | None, STAT] = None
    fib: Annotated[bool | None, STAT] = None
    batteries: Annotated[
        Batteries, about("How many of each weapon: { laser = 4 }. One, if left out.")
    ] = Batteries()
    bearing: Annotated[
        Batteries, about("How many can be used in a round. By its size, if left out.")
    ] = Batteries()
    agility: Annotated[int | None, STAT] = None
    tons: Annotated[float | None, STAT] = None
    fuel: Annotated[float | None, STAT] = None
    tl: Annotated[int | None, STAT] = None
    nuclear: Annotated[bool | None, STAT] = None
    pulse: Annotated[bool | None, STAT] = None
    fusion: Annotated[bool | None, STAT] = None
    crew: Annotated[int | None, STAT] = None
    low: Annotated[
        People, about("Low berths. Enough for its stated crew imply a frozen watch.")
    ] = 0
    marines: Annotated[int, STAT] = 0
    troops: Annotated[People, about("Troops other than marines, for boarding.")] = 0
    frozen_watch: Annotated[bool | None, STAT] = None
    spare_bridge: Annotated[bool, about("Whether it has a second bridge.")] = False
    crew_hits: Annotated[int, STAT] = 0
    bridge_destroyed: Annotated[bool, about("Whether it lost a bridge in an earlier battle.")] = (
        False
    )
    fire_control_out: Annotated[bool, about("Whether it lost that in an earlier battle.")] = False
    capacitors: Annotated[float, STAT] = 0
    ship_tactics: Annotated[int, STAT] = 0
    pilot: Annotated[int, STAT] = 0
    launch_tubes: Annotated[int, STAT] = 0
    capacity: Annotated[int | None, STAT] = None
    carried_by: Annotated[Name | None, about("The class of carrier that it starts aboard.")] = None
    launched: Annotated[bool, about("Whether it starts in the line, though it has a carrier.")] = (
        False
    )
    mounts: Annotated[Mounts | None, about("The weapons on each small craft: { missile = 3 }.")] = (
        None
    )
    shots: Annotated[Shots | None, about("The reloads on each small craft: { missile = 9 }.")] = (
        None
    )
    squadron: Annotated[bool, about("Whether these small craft may form squadrons.")] = True
    objective: Annotated[
        Objective | None, about("Makes it something that its side must guard.")
    ] = None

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
