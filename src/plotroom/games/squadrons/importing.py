"""Squadrons from posted High Guard ship profiles."""

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.fleets import ships_importer
from plotroom.formats.importer import Data
from plotroom.formats.ships import Profile
from plotroom.games.squadrons.options import RatingRules, Rules
from plotroom.games.squadrons.setup.ratings import Ship, is_capital
from plotroom.kernel.schema import LONGEST_NAME


def _make_units(profile: Profile, rules: Rules) -> list[Data]:
    """Capital ships form full squadrons, then one of those left over. Others keep together."""
    ship = _ship(profile, rules.ratings)
    is_limited = is_capital(Ship.model_construct(**ship), rules.ratings)
    size = max(1, rules.ratings.most_capital_ships) if is_limited else profile.count
    full, rest = divmod(profile.count, size)
    name = f"{profile.name[: LONGEST_NAME - 10]} remainder" if full else profile.name
    units = [
        {"name": profile.name, "count": full, "ship": [{"count": size} | ship]},
        {"name": name, "count": 1, "ship": [{"count": rest} | ship]},
    ]
    return [unit for unit, exists in zip(units, (full, rest), strict=True) if exists]


def _ship(profile: Profile, rules: RatingRules) -> Data:
    factors = profile.usp.factors | profile.corrected_drives
    tons = round(profile.figures.get("tons") or usp.assumed_tons(factors["size"]))
    ship: Data = {"tons": max(1, tons), "agility": _agility(profile)}
    for key in ("jump", "armor", "nuclear_damper", "meson_screen", "computer"):
        ship[key] = factors[key]
    for weapon in ("meson", "particle"):
        if factors[weapon] >= usp.LOWEST_SPINAL:
            ship[f"{weapon}_spinal"] = DIGITS[factors[weapon]]
    return ship | _missiles(profile, max(1, tons // rules.tons_per_hardpoint), rules)


def _agility(profile: Profile) -> float:
    drives = profile.usp.factors | profile.corrected_drives
    return profile.figures.get("agility", min(drives["maneuver"], drives["power_plant"]))


def _assumptions(profile: Profile) -> list[str]:
    is_stated = "agility" in profile.figures
    return [] if is_stated else [f"its agility is not stated. {_agility(profile)} is assumed."]


def _missiles(profile: Profile, hardpoints: int, rules: RatingRules) -> Data:
    """The mounts that its missile factor and batteries imply, as far as it has room."""
    factor = profile.usp.factors["missile"]
    if not factor:
        return {}
    batteries = (profile.batteries or {}).get("missile", 1)
    factor = max(1, factor - (profile.figures.get("tl", 0) >= rules.better_missiles_from))
    turrets = rules.turrets_per_battery
    if factor > len(turrets) and batteries * rules.hardpoints_per_bay <= hardpoints:
        return {"missile_bays": batteries}
    return {"missile_turrets": min(batteries * turrets[:factor][-1], hardpoints)}


IMPORTER = ships_importer(_make_units, _assumptions)
