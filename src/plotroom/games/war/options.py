"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated

from pydantic import Field

from plotroom.formats.starports import Starport
from plotroom.games.squadrons import options as squadrons
from plotroom.games.squadrons.options import Modifier, Rating, TechLevel
from plotroom.kernel.schema import Choice, Model, Real, Whole, between

LONGEST_JUMP = 6
QUARTER, YEAR = 13, 52  # weeks
FULL_WILL = 100
MOST_FACTIONS = 100
MOST_FLEETS = 150  # of one faction, at the outset

Weeks = Annotated[Whole, between(0, 1000)]
Period = Annotated[Whole, between(1, 1000)]
Percent = Annotated[Whole, between(0, 1000)]
Parsecs = Annotated[Whole, between(0, 1000)]
Jump = Annotated[Whole, between(1, LONGEST_JUMP)]
Rate = Annotated[Real, between(0, 100)]
Will = Annotated[Real, between(0, FULL_WILL)]
Swing = Annotated[Real, between(0, 1000)]
Score = Annotated[Whole, between(0, 20)]
Large = Annotated[Whole, between(1, 10**9)]
Tactics = Annotated[Whole, between(0, 4)]
Aggressiveness = Annotated[Whole, between(1, 3)]
Share = Annotated[Whole, between(0, 100)]
Income = Annotated[Real, between(0, 100_000)]
_THREE = Field(min_length=3, max_length=3)
ByAggressiveness = Annotated[tuple[Percent, ...], _THREE]
Rates = Annotated[tuple[Rate, ...], Field(max_length=34)]


class Lag(Choice):
    COURIER = 0
    PLOTTED = 1


class Economy(Model):
    credits_per_head: Annotated[Whole, between(0, 100_000)]
    peace_rates: Rates
    war_rates: Rates
    other_peace_rate: Rate
    other_war_rate: Rate
    port_rates: Annotated[tuple[Rate, ...], Field(min_length=5, max_length=5)]
    best_tech_level: TechLevel
    rate_per_tech_level: Rate
    least_tech_level: TechLevel
    fleet_percent: Percent
    megacredits_per_point: Large
    occupied_percent: Percent
    remote_parsecs: Parsecs
    remote_percent: Percent
    leader_percent: Percent
    starting_years: Rate
    upkeep_percent: Percent
    unpaid_damage: Annotated[Whole, between(0, 100)]


class StandardNavy(Model):
    jump: Annotated[tuple[Rating, ...], _THREE]
    attack: Annotated[tuple[Rating, ...], _THREE]
    defense: Annotated[tuple[Rating, ...], _THREE]
    modifier: Annotated[tuple[Modifier, ...], _THREE]
    share: Annotated[tuple[Share, ...], _THREE]


class Yards(Model):
    least_tech_level: TechLevel
    jump_limits: Annotated[
        tuple[Annotated[Whole, between(0, 100)], ...], Field(min_length=1, max_length=34)
    ]
    people_per_ton: Large
    tons_per_point: Large
    weeks: Period
    weeks_per_point: Weeks
    most_weeks: Period
    slowest: Annotated[Whole, between(1, 100)]
    navy_tons: Large
    off_map_years: Rate
    savings_quarters: Period
    reserve_quarters: Score


class Mothballs(Model):
    upkeep_percent: Percent
    price_percent: Percent
    weeks: Period


class Fuel(Model):
    port_limits: Annotated[
        tuple[Annotated[Whole, between(0, 10_000)], ...], Field(min_length=4, max_length=4)
    ]
    weeks: Weeks
    tanker_weeks: Weeks


class Repair(Model):
    points: Annotated[Whole, between(1, 100)]
    worst_port: Starport
    price: Rate
    field_weeks: Period
    cripple_jump: Jump


class Staff(Model):
    expected_percent: Percent
    massing_parsecs: Parsecs
    guard_percent: Percent
    income_weight: Rate


class Admirals(Model):
    attack_odds: ByAggressiveness
    relief_odds: Percent
    garrison_odds: Percent
    stand_odds: ByAggressiveness
    fit_percent: ByAggressiveness
    may_refuse_battle: bool
    rest_weeks: Weeks
    usual_tactics: Annotated[tuple[Tactics, ...], Field(min_length=1, max_length=100)]
    patience_weeks: Period

    def tactics_of(self, fleet: int) -> int:
        """Of a side's fleets, counted from 0."""
        return self.usual_tactics[fleet % len(self.usual_tactics)]


class News(Model):
    lag: Lag
    courier_jump: Jump
    percent: Percent
    plot_weeks: Annotated[Whole, between(0, YEAR)]
    deep_space_factor: Annotated[Whole, between(1, 100)]
    horizon: Weeks


class Siege(Model):
    weeks: Period
    free_digits: Score
    weeks_per_digit: Weeks
    report_weeks: Period
    besieger_reports: bool
    restive_digit: Score
    rising_needs: Score
    notable_income: Income
    raid_weeks: Weeks
    recovery_weeks: Weeks
    worth_raiding: Income

    def length(self, population_digit: int) -> int:
        return max(self.weeks, (population_digit - self.free_digits) * self.weeks_per_digit)


class WillRules(Model):
    start: Will
    per_aggressiveness: Will
    weariness: Will
    recovery: Will
    fleet_lost: Swing
    fleet_destroyed: Swing
    most_for_destroying: Will
    income_lost: Swing
    conquest_percent: Percent
    income_won: Swing
    capital_lost: Will
    mobilised: Will
    weary: Will
    exhausted: Will
    feeble_percent: Percent
    secession_needs: Score

    def usual(self, aggressiveness: int) -> float:
        return min(self.start + self.per_aggressiveness * aggressiveness, float(FULL_WILL))


class Upsets(Model):
    disaster: Score
    triumph: Score
    will: Will
    tactics: Tactics


class Revolts(Model):
    will: Will
    fleet_percent: Percent
    needs: Score
    province_parsecs: Parsecs
    fleets: Annotated[Whole, between(1, MOST_FLEETS)]
    usurper_will: Will
    victor_will: Will
    submit_percent: Percent


class Victory(Model):
    capital_percent: Percent
    neutral_percent: Percent
    loot_points: Rate
    battle_points: Rate
    stalemate: Annotated[Whole, between(0, 10**6)]
    decisive: Annotated[Whole, between(0, 10**6)]


class New(Model):
    most_factions: Annotated[Whole, between(2, MOST_FACTIONS)]
    least_income: Income
    least_percent: Rate
    joining_percent: Rate
    subsidy: Income
    least_jump: Jump
    heartland_percent: Percent
    most_squadrons: Annotated[Whole, between(100, 50_000)]


class Rules(Model):
    table_battles: Annotated[Whole, between(0, 10_000)]
    staff_weeks: Period
    battle_rounds: Period
    economy: Economy
    standard_navy: StandardNavy
    yards: Yards
    mothballs: Mothballs
    fuel: Fuel
    repair: Repair
    staff: Staff
    admirals: Admirals
    news: News
    siege: Siege
    will: WillRules
    upsets: Upsets
    revolts: Revolts
    victory: Victory
    new: New
    battle: squadrons.Rules
