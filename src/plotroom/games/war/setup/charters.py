"""All that is fixed about the factions, from a scenario's sides and its map."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from plotroom.games.squadrons.doctrine.strength import dice_to_destroy
from plotroom.games.squadrons.records import Squadron, endurance
from plotroom.games.war.options import LONGEST_JUMP, Rules
from plotroom.games.war.records import Charter, Design, Posting, Recall
from plotroom.games.war.setup.atlas import Atlas
from plotroom.games.war.setup.navies import Navy, in_turn, post_navy
from plotroom.games.war.setup.realms import Realm, natives_of, principal_of
from plotroom.games.war.setup.sides import MOST_SQUADRONS, Admiral, Side, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, within

_TURNS = 18  # in a mix of classes


@dataclass
class Outset:
    natives: list[int]
    charters: list[Charter] = field(default_factory=list)
    designs: list[Design] = field(default_factory=list)
    postings: list[Posting] = field(default_factory=list)


def design_of(unit: Unit, side: int, rules: Rules) -> Design:
    unit = unit.under(rules)
    rated = unit.ratings(rules.battle)
    ratings = (rated.jump, rated.attack, rated.defense, rated.modifier)
    most = endurance(rated.defense, rules.battle)
    states = (Squadron(0, 0, 0, *ratings, damage=n, endurance=most) for n in range(most + 1))
    # A fleet's power grows as the square of its numbers, so these add up to its worth in battle.
    strengths = (math.isqrt(4 * s.current_attack * dice_to_destroy(s)) for s in states)
    price = unit.price or rules.battle.prices.of(*ratings)
    role = (unit.type, unit.rider, unit.capacity)
    return Design(side, *ratings, most, *role, price, unit.share or 0, tuple(strengths))


def draw_charters(atlas: Atlas, rules: Rules, sides: Sequence[Side]) -> Outset:
    """Raises `Mistake` if the sides do not fit the map."""
    outset = Outset(natives_of(atlas, sides))
    held: dict[int, list[int]] = {}
    for world, native in enumerate(outset.natives):
        held.setdefault(native, []).append(world)
    camps = [principal_of(sides, number, "ally_of") for number in range(len(sides))]
    if len(set(camps)) < 2:
        raise Mistake("all the sides are allies, so there is no war.")
    for number, side in enumerate(sides):
        nation = principal_of(sides, number, "pretender_to")
        with within("side", number):
            _charter(outset, Realm(atlas, rules, side, held.get(number, [])), camps, nation)
    outset.charters = [_share_in(outset.charters[each.nation], each) for each in outset.charters]
    total = sum(posting.count for posting in outset.postings)
    total += sum(unit.mothballed for side in sides for unit in side.unit)
    if total > MOST_SQUADRONS:
        raise Mistake(f"its {total:,} squadrons are over the limit, {MOST_SQUADRONS:,}.")
    return outset


def _charter(outset: Outset, realm: Realm, camps: list[int], nation: int) -> None:
    side, rules, number = realm.side, realm.rules, len(outset.charters)
    is_pretender = nation != number
    if is_pretender and (realm.worlds or side.ally_of or side.off_map_income):
        raise Mistake("a pretender has no worlds, ally or income until he revolts.")
    if is_pretender and any(unit.mothballed for unit in side.unit):
        raise Mistake("a pretender has no mothballed squadrons.")
    if not (is_pretender or realm.worlds):
        raise Mistake("it has no worlds. Give it `allegiances`, `regions` or `worlds`.")

    def is_enemy(world: int) -> bool:
        return outset.natives[world] != NOBODY and camps[outset.natives[world]] != camps[number]

    designs = [design_of(unit, number, rules) for unit in side.unit]
    navy = Navy([]) if is_pretender else post_navy(realm, designs, is_enemy)
    main_fleets = side.fleets or (rules.revolts.fleets if is_pretender else len(navy.stations) or 1)
    fleets = 4 * max(main_fleets, len(navy.stations)) + 8
    first_design, first_fleet = len(outset.designs), sum(each.fleets for each in outset.charters)
    usual = (Admiral(tactics=rules.admirals.tactics_of(n)) for n in range(fleets))
    admirals = [*side.admirals, *usual][:fleets]
    shares = [design.share / design.price for design in designs]
    will = rules.will.usual(side.aggressiveness) if side.will is None else side.will
    charter = Charter(
        doctrine=side.doctrine,
        camp=camps[number],
        nation=nation,
        is_pretender=is_pretender,
        aggressiveness=side.aggressiveness,
        leader=side.leader,
        will=float(will),
        tech_level=realm.tech_level,
        capital=realm.capital,
        seats=realm.seats,
        off_map_income=float(side.off_map_income),
        jump=min(min((design.jump for design in designs if design.jump), default=2), LONGEST_JUMP),
        first_fleet=first_fleet,
        fleets=fleets,
        main_fleets=main_fleets,
        strength=navy.strength(designs),
        tactics=tuple(admiral.tactics for admiral in admirals),
        boldness=tuple(admiral.aggressiveness or side.aggressiveness for admiral in admirals),
        mix=tuple(first_design + n for n in in_turn(shares, max(_TURNS, 2 * len(shares)))),
        recall=_recall(realm),
        reserves=tuple(_reserves(realm, first_design)),
    )
    outset.charters.append(charter)
    outset.designs += designs
    for posting in navy.postings:
        fleet = NOBODY if posting.fleet == NOBODY else first_fleet + posting.fleet
        posting = dataclasses.replace(posting, design=first_design + posting.design, fleet=fleet)
        outset.postings.append(posting)


def _share_in(nation: Charter, claimant: Charter) -> Charter:
    """A pretender may come to have his nation's regional capitals and reserves."""
    tech_level = claimant.tech_level or nation.tech_level
    return dataclasses.replace(
        claimant, tech_level=tech_level, seats=nation.seats, reserves=nation.reserves
    )


def _reserves(realm: Realm, first_design: int) -> Iterator[Posting]:
    for index, unit in enumerate(realm.side.unit):
        if unit.mothballed:
            world = realm.own(unit.at, "unit", index, "at") if unit.at else realm.capital
            tech_level = realm.tech_level if unit.tech_level is None else unit.tech_level
            yield Posting(first_design + index, unit.mothballed, 0, tech_level, world, NOBODY)


def _recall(realm: Realm) -> Recall:
    if not (recall := realm.side.recall):
        return Recall(0, NOBODY, 0, False)
    return Recall(recall.week, realm.own(recall.to, "recall", "to"), recall.percent, recall.leaves)
