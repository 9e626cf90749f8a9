"""A side's craft, with their damage and their empty racks, carried into its next fight."""

import itertools
from typing import Any

from plotroom.games.dogfight.ratings import spell_damage
from plotroom.games.dogfight.records import Battle, Craft, Mount, Status
from plotroom.games.dogfight.schema import Armament
from plotroom.games.dogfight.set_up import WEAPON_FIGURES
from plotroom.kernel.cast import Cast


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Those that escaped too, in their order of flight."""
    left = (c for c in battle.craft if c.side == side and c.status <= Status.ESCAPED)
    units = (_unit(craft, cast) for craft in left)
    return [unit | {"count": len(list(alike))} for unit, alike in itertools.groupby(units)]


def _unit(craft: Craft, cast: Cast) -> dict[str, Any]:
    condition = {
        "injury": craft.injury,
        "fatigue": craft.fatigue,
        "burning": craft.is_burning,
        "slowed": craft.is_slowed,
    }
    return {
        "name": cast.groups[craft.group].name,
        **craft.frame.model_dump(mode="json", exclude_defaults=True),
        **{key: value for key, value in condition.items() if value},
        "pilot": craft.pilot.model_dump(mode="json", exclude_defaults=True),
        "weapon": [_armament(mount, cast) for mount in craft.mounts],
    }


def _armament(mount: Mount, cast: Cast) -> dict[str, Any]:
    weapon = mount.weapon
    return Armament(
        name=cast.places[weapon.name],
        damage=spell_damage(weapon.damage),
        skill=weapon.skill or None,
        shots=mount.shots if mount.is_limited else None,
        **{key: getattr(weapon, key) for key in WEAPON_FIGURES},
    ).model_dump(mode="json", exclude_defaults=True)
