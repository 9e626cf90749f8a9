"""One attack, over every way that its dice can fall, against icepool.

The expected values use formulas for the tables, and share nothing with `rules.toml`.
"""

import math
from collections import Counter
from fractions import Fraction

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, lone_attack, ship
from icepool import Die, d6

import plotroom
from plotroom.games.highguard.events.throws import DamageRoll, DamageRow, ToHit, ToPenetrate
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Range
from plotroom.kernel.primitives import clone
from plotroom.players.base_table import BaseTable, Rolled

TWO_DICE = 2 @ d6


class Walker(BaseTable):
    """Follows one path through the dice. A throw with a number to reach has two branches."""

    def __init__(self, path, cancels_damage):
        super().__init__()
        self.path, self.cancels_damage = list(path), cancels_damage
        self.taken, self.untaken, self.chance, self.rows = [], [], Fraction(1), []

    def throw(self, throw):
        ways = Counter({n: 6 - abs(n - 7) for n in range(2, 13)} if throw.dice == 2 else (1, 6))
        if throw.needs >= 0:
            made = sum(count for n, count in ways.items() if n + throw.modifier >= throw.needs)
            ways = +Counter({12: made, 2: 36 - made})
        total, *others = [self.path.pop(0)] if self.path else ways
        self.untaken += [[*self.taken, other] for other in others]
        self.taken.append(total)
        self.chance *= Fraction(ways[total], ways.total())
        return Rolled((), total)

    def decide(self, decision):
        return decision.options[-1] if decision.is_measure else decision.doctrine

    def confirm(self, result):
        if isinstance(result.subject, DamageRow) and self.cancels_damage:
            self.rows.append((result.subject.chart.key, result.value))
            return 0
        return result.value

    def asking(self, side, question=()):
        return False

    def tell(self, event, to=-1):
        pass


def every_path(firer, weapon, target, at, outcome, cancels_damage=False):
    start, _ = plotroom.load(battle([firer], [target])).set_up()
    start.range = at
    chances, paths = Counter(), [[]]
    while paths:
        state, table = clone(start), Walker(paths.pop(), cancels_damage)
        lone_attack(table, state, state.units[0], weapon, 1, state.units[1])
        rebuild_rosters(table, state)
        chances[outcome(table, state.units[1])] += table.chance
        paths += table.untaken
    return dict(chances)


def chances_of(die):
    return {outcome: die.probability(outcome) for outcome in die if die.probability(outcome)}


def gate(needs, then, otherwise):
    """`then`, if every throw makes its number."""
    for number in needs:
        then = (number <= TWO_DICE).if_else(then, otherwise)
    return then


def row(modifier):
    return (TWO_DICE + modifier).clip(2, 22)


# The firer's values, its weapon and factor, the number to hit, the range modifiers (long, short),
# and the damage modifier on each table against armor 3.
WEAPONS = {
    "beam laser": ({}, "laser", 6, 5, (-1, 0), {"surface_explosion": 9}),
    "pulse laser": ({"pulse": True}, "laser", 2, 7, (-1, 0), {"surface_explosion": 7}),
    "energy": ({}, "energy", 4, 6, (None, 0), {"surface_explosion": 9}),
    "missile": ({"nuclear": False}, "missile", 3, 5, (0, -1), {"surface_explosion": 9}),
    "nuclear missile": ({}, "missile", 9, 2, (0, -1), {"surface_explosion": 3, "radiation": 9}),
    "particle": ({}, "particle", 7, 5, (0, 0), {"surface_explosion": 9, "radiation": 9}),
    "spinal particle": ({}, "particle", 12, 3, (0, 0), {"surface_explosion": 3, "radiation": 3}),
    "meson": ({}, "meson", 9, 6, (0, 2), {"radiation": 6, "interior_explosion": 6}),
}
DEFENSES = {
    "sand": 5,
    "laser": 7,
    "energy": 8,
    "repulsor": 1,
    "nuclear_damper": 6,
    "meson_screen": 1,
}
MESON_9_AGAINST_A_CYLINDER = 7


def penetration_needs(name, factor, defenses):
    needs = []
    for defense, rating in defenses.items():
        edge = rating - factor
        if "missile" in name and defense in ("sand", "laser", "energy"):
            needs.append(max(0, 5 + edge) - 2 * (defense == "energy"))
        elif "missile" in name and defense == "repulsor":
            needs.append(15 + edge)
        elif name == "nuclear missile" and defense == "nuclear_damper":
            needs.append(10 + edge)
        elif ("laser" in name or name == "energy") and defense == "sand":
            needs.append(max(0, 6 + edge) - 2 * (name == "energy"))
        elif name == "meson" and defense == "meson_screen":
            needs.append(16 + (rating - 1) // 2 - factor // 2)
    return needs + [MESON_9_AGAINST_A_CYLINDER] * (name == "meson")


@pytest.mark.parametrize("defense", ["none", *DEFENSES, "all"])
@pytest.mark.parametrize("name", WEAPONS)
def test_each_weapon_against_each_defense(name, defense):
    values, weapon, factor, to_hit, by_range, tables = WEAPONS[name]
    defenses = {key: value for key, value in DEFENSES.items() if defense in (key, "all")}
    at = Range.SHORT if by_range[Range.LONG] is None or len(defense) % 2 else Range.LONG
    firer = ship(computer=6, **values, **{weapon: factor})
    target = ship(size="L", computer=5, agility=3, armor=3, configuration=3, **defenses)
    computer, agility, size = 1, -3, 1

    needs = [to_hit - computer - agility - size - by_range[at]]
    needs += [number - computer for number in penetration_needs(name, factor, defenses)]
    rows = Die([""])
    for table, modifier in tables.items():
        rows += row(modifier).map(lambda number, table=table: f"{table} {number};")

    def outcome(table, _):
        return "".join(f"{chart} {number};" for chart, number in table.rows)

    found = every_path(firer, System.named(weapon), target, at, outcome, cancels_damage=True)
    assert found == chances_of(gate(needs, rows, Die([""])))


def test_a_hit_that_silences_a_ship_by_way_of_two_more_tables():
    """A squadron's laser on no armor: the surface table, then the interior, then a critical."""
    critical = TWO_DICE.map(lambda n: n in (2, 9, 10) or (n == 11 and d6 >= 4))
    interior = TWO_DICE.map(lambda n: critical if n <= 4 else n in (5, 10))
    surface = TWO_DICE.map(lambda n: critical if n == 2 else interior if n <= 5 else False)
    found = every_path(
        fighters(), System.LASER, ship(laser=9), Range.SHORT, lambda _, unit: not unit.is_armed
    )
    assert found == chances_of(gate([5], surface, False))


def test_craft_that_a_nuclear_missile_takes_from_a_squadron():
    surface = dict.fromkeys(range(2, 22), 1) | {6: 2, 7: 3, 8: 3, 10: 2, 11: 2, 22: 0}
    radiation = dict.fromkeys(range(2, 22), 1) | {4: 4, 6: 3, 8: 2, 9: 2, 10: 4, 11: 2, 12: 3}
    radiation |= {14: 2, 16: 2, 22: 0}
    lost = row(4 - 6).map(surface) + row(4).map(radiation)
    found = every_path(
        ship(missile=5, agility=2),
        System.MISSILE,
        fighters(agility=5, armor=4, mounts={"particle": 1}),
        Range.LONG,
        lambda _, unit: 10 - unit.craft,
    )
    assert found == chances_of(gate([4 + 3 + 1], lost, 0))


def test_the_penetration_tables_follow_their_formulas():
    tables = plotroom.load("highguard/even").outline.rules.penetration
    for d in range(1, 10):
        light, spinal = range(1, 10), range(10, 28)
        assert tables.missile_against_sand_or_beam[d - 1] == tuple(max(0, 5 + d - a) for a in light)
        assert tables.beam_against_sand[d - 1] == tuple(max(0, 6 + d - a) for a in light)
        assert tables.missile_against_repulsor[d - 1] == tuple(15 + d - a for a in light)
        assert tables.missile_against_damper[d - 1] == tuple(10 + d - a for a in light)
        assert tables.meson_against_screen[d - 1] == (
            *(16 + (d - 1) // 2 - a // 2 for a in light),
            *(math.ceil((27 + d - a) / 2) for a in spinal),
        )


@pytest.mark.parametrize(
    ("weapon", "factor", "target", "rolls", "criticals"),
    [
        ("meson", "J", {"armor": 15}, 10, 0),
        ("particle", "Q", {"armor": 11}, 5, 0),
        ("missile", 9, {"size": 4, "armor": 3}, 1, 4),
        ("meson", "T", {}, 19, 8),
    ],
)
def test_spinal_rolls_and_automatic_criticals(weapon, factor, target, rolls, criticals):
    scenario = battle([ship(**{weapon: factor})], [ship(**target)])
    dice = {ToHit: [12], ToPenetrate: [12], DamageRoll: [12] * 50}
    table = Tabletop(scenario, dice).strike(System.named(weapon))
    charts = Counter(throw.subject.chart.key for throw in table.thrown(DamageRoll))
    assert (charts["radiation"], charts["critical_hit"]) == (rolls, criticals)


def test_defending_batteries_are_dealt_out_to_the_hits_and_used_once():
    scenario = battle(
        [ship(missile=1, nuclear=False, batteries={"missile": 2})],
        [ship(sand=5, laser=5, batteries={"sand": 2, "laser": 1})],
    )
    dice = {ToHit: [12, 12], ToPenetrate: [12, 2, 12], DamageRoll: [12]}
    table = Tabletop(scenario, dice).strike(System.MISSILE, batteries=2)
    met = [throw.subject.defense.key for throw in table.thrown(ToPenetrate)]
    assert met == ["sand", "laser", "sand"]
    assert len(table.thrown(DamageRoll)) == 1
    assert table.units[1].weapons[System.LASER].ready == 0


@pytest.mark.parametrize(
    ("craft", "cap_includes_size", "bonus"),
    [(19, False, 0), (20, False, 1), (59, False, 2), (100, False, 3), (100, True, 1)],
)
def test_full_squadrons_combine_against_a_ship(craft, cap_includes_size, bonus):
    rules = {"squadron": {"cap_includes_size": cap_includes_size}}
    table = Tabletop(battle([fighters(count=craft)], [ship(size="R", sand=1)], **rules)).rounds()
    terms = {dict(throw.terms).get("combined attack", 0) for throw in table.thrown(ToHit)}
    assert terms == {bonus}


def test_the_same_craft_fight_singly_under_the_base_rules():
    scenario = battle([fighters(agility=4)], [fighters(agility=3, count=1)], squadrons=False)
    table = Tabletop(scenario, {ToHit: [12], DamageRoll: [7, 7, 7]})
    table.strike(System.LASER, target=10)
    (to_hit,), (damage, *criticals) = table.thrown(ToHit), table.thrown(DamageRoll)
    assert (to_hit.subject.factor, to_hit.terms) == (2, [("agility", -3), ("size", -2)])
    assert (damage.modifier, len(criticals)) == (6, 2)
