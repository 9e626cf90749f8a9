"""What each world can pay and build, after the naval budgets of Trillion Credit Squadron."""

from collections.abc import Sequence

from plotroom.formats.starports import Starport
from plotroom.games.war.doctrine.preferences import appeal_of
from plotroom.games.war.options import Economy, Rules
from plotroom.games.war.records import Faction, System, War, Wealth

MOST_INCOME = 10.0**6


def government_rate(rules: Economy, government: int, is_war: bool) -> float:
    rates = rules.war_rates if is_war else rules.peace_rates
    if government < len(rates):
        return rates[government]
    return rules.other_war_rate if is_war else rules.other_peace_rate


def naval_budget(rules: Economy, system: System, is_war: bool) -> float:
    """In local megacredits a year."""
    rate = government_rate(rules, system.government, is_war)
    return rules.credits_per_head * system.population * rate / 10**6


def exchange_rate(rules: Economy, system: System) -> float:
    if system.starport == Starport.X or system.tech_level < rules.least_tech_level:
        return 0.0
    shortfall = max(0, rules.best_tech_level - system.tech_level)
    return max(0.0, rules.port_rates[system.starport] - shortfall * rules.rate_per_tech_level)


def income(rules: Economy, system: System, is_war: bool) -> float:
    """In RP a year."""
    megacredits = naval_budget(rules, system, is_war) * exchange_rate(rules, system)
    return min(megacredits * rules.fleet_percent / 100 / rules.megacredits_per_point, MOST_INCOME)


def yard_tons(rules: Rules, system: System) -> float:
    if system.starport > Starport.B or system.tech_level < rules.yards.least_tech_level:
        return 0.0
    rate = government_rate(rules.economy, system.government, False)
    return system.population * rate / rules.yards.people_per_ton


def wealth_of(rules: Rules, systems: Sequence[System]) -> tuple[Wealth, ...]:
    peace = [income(rules.economy, system, False) for system in systems]
    appeal = appeal_of(rules, systems, peace)
    return tuple(
        Wealth(
            peace=peace[number],
            war=income(rules.economy, system, True),
            yard=yard_tons(rules, system) / rules.yards.tons_per_point,
            appeal=appeal[number],
        )
        for number, system in enumerate(systems)
    )


def assess(war: War) -> None:
    """Work out all that follows from the map and the economic rules."""
    wealth = war.wealth = wealth_of(war.rules, war.systems)
    worlds = range(len(wealth))
    entries = {f.charter.capital for f in war.factions if f.charter.off_map_income}
    yards = (n for n in worlds if wealth[n].yard > 0 or n in entries)
    war.yards = tuple(sorted(yards, key=lambda n: (n not in entries, -wealth[n].yard)))
    for faction in war.factions:
        list_realm(war, faction)


def list_realm(war: War, faction: Faction) -> None:
    own = (world for world, holder in enumerate(faction.holders) if holder == faction.side)
    faction.realm[:] = sorted(own, key=lambda world: (-war.wealth[world].peace, world))
