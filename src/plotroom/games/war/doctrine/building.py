"""How much a government builds, and which class of its mix comes next."""

from plotroom.games.war.records import Faction, War


def spending(war: War, faction: Faction, upkeep: float) -> float:
    """What it can afford on its yards each quarter."""
    return faction.income / 4 - upkeep + savings(war, faction) / war.rules.yards.savings_quarters


def savings(war: War, faction: Faction) -> float:
    """Its treasury, less what it keeps back for its navy's pay."""
    upkeep = faction.navy * war.rules.economy.upkeep_percent / 400
    return faction.treasury - war.rules.yards.reserve_quarters * upkeep


def can_keep_up(war: War, faction: Faction, navy: float) -> bool:
    return navy * war.rules.economy.upkeep_percent <= 100 * faction.income


def class_in_turn(faction: Faction, skipped: int) -> int:
    mix = faction.charter.mix
    return mix[(faction.keels + skipped) % len(mix)]
