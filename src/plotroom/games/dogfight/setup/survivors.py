"""A side's craft, with their damage and their empty racks, carried into its next fight."""

from typing import Any

from plotroom.games.dogfight.ratings import spell_damage
from plotroom.games.dogfight.records import Battle, Craft, Mount, Status
from plotroom.games.dogfight.setup.schema import Armament, Unit
from plotroom.games.dogfight.setup.set_up import WEAPON_FIGURES
from plotroom.kernel.cast import Cast
from plotroom.kernel.refit import Refit
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Those that escaped too. The leader is first."""
    left = (c for c in battle.craft if c.side == side and c.status <= Status.ESCAPED)
    return gather_alike(_unit(craft, cast) for craft in left)


def _unit(craft: Craft, cast: Cast) -> dict[str, Any]:
    notes = cast.groups[craft.group].working[1 + len(craft.mounts) :]  # past pilot and weapons
    return {
        **survivor(cast, craft.number),
        **craft.frame.model_dump(mode="json", exclude_defaults=True),
        **carried(craft, Unit),
        "pilot": craft.pilot.model_dump(mode="json", exclude_defaults=True),
        "weapon": [_armament(mount, cast) for mount in craft.mounts],
    } | ({"notes": list(notes)} if notes else {})


def _armament(mount: Mount, cast: Cast) -> dict[str, Any]:
    weapon = mount.weapon
    return Armament(
        name=cast.parts[weapon.name],
        damage=spell_damage(weapon.damage),
        skill=weapon.skill or None,
        shots=mount.shots if mount.is_limited else None,
        **{key: getattr(weapon, key) for key in WEAPON_FIGURES},
    ).model_dump(mode="json", exclude_defaults=True)


REFIT = Refit(damage=("injury", "fatigue", "burning", "slowed"), stores=("weapon.shots",))
