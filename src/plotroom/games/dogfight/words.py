"""Words that questions, events and the board share."""

from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.records import Maneuver


def band_name(band: int) -> str:
    return Band(band).words.title()


def maneuver_name(maneuver: Maneuver, risk: int = 0, is_high_g: bool = False) -> str:
    name = maneuver.words.title().replace(" And ", " and ")
    return "high-G " * is_high_g + name + (f" at -{risk}" if risk else "")
