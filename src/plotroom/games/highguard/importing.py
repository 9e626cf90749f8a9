"""Units from posted ship profiles."""

import contextlib

from pydantic import ValidationError

from plotroom.formats.fleets import ships_importer
from plotroom.formats.importer import Assumed, Data
from plotroom.formats.ships import Profile
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.setup.ships import Ship

_FIGURES = ("tons", "tl", "agility", "fuel", "crew", "low", "marines", "troops")


def _make_units(profile: Profile, rules: Rules) -> list[Data]:
    unit: Data = {"name": profile.name, "count": profile.count, "usp": profile.usp.text}
    unit |= profile.corrected_drives
    unit |= {key: profile.figures[key] for key in _FIGURES if profile.figures.get(key)}
    unit |= {key: 0 for key in ("agility", "fuel") if profile.figures.get(key) == 0}
    remarks = {
        "batteries": profile.batteries,
        "bearing": profile.bearing if _fewer_bear(profile, rules) else None,
        "frozen_watch": profile.has_frozen_watch,
        "pulse": profile.has_pulse_lasers,
    }
    unit |= {key: value for key, value in remarks.items() if value}
    with contextlib.suppress(ValidationError):  # it is explained when the scenario is validated
        assumed = Ship(**unit).assumed(rules.unstated)
        unit |= {key: Assumed(value) for key, value in assumed.items()}
    return [unit]


def _fewer_bear(profile: Profile, rules: Rules) -> bool:
    """Whether its line of batteries bearing says anything that would not be assumed."""
    shares = rules.bearing[profile.usp.factors["size"] :][:1]
    return profile.bearing != profile.batteries or shares != (100,)


IMPORTER = ships_importer(_make_units)
