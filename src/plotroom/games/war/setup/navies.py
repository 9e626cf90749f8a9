"""A faction's prewar navy: how much of each class it has, and where that lies."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from plotroom.formats.starports import Starport
from plotroom.games.war.options import MOST_FLEETS
from plotroom.games.war.records import Design, Posting
from plotroom.games.war.setup.realms import Realm
from plotroom.games.war.setup.sides import MOST_SQUADRONS
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake

_APART = 5  # parsecs between stations
_FAR = 10  # jumps from the enemy


@dataclass
class Navy:
    """Its designs and fleets are numbered from 0."""

    stations: list[int]  # by fleet
    postings: list[Posting] = field(default_factory=list)

    def strength(self, designs: Sequence[Design]) -> int:
        """Of its fleets, when they are whole."""
        afloat = (posting for posting in self.postings if posting.fleet != NOBODY)
        return sum(posting.count * designs[posting.design].strengths[0] for posting in afloat)


def prewar_counts(realm: Realm, designs: Sequence[Design]) -> list[int]:
    """What is left of the prewar budget buys the classes that have no count."""
    classes = list(zip(realm.side.unit, designs, strict=True))
    budget = realm.rules.economy.starting_years * realm.income
    budget -= sum((unit.count or 0) * design.price for unit, design in classes)
    shares = sum(design.share for unit, design in classes if unit.count is None)
    counts: list[int] = []
    for unit, design in reversed(classes):
        count = unit.count or 0
        if unit.count is None and design.share:
            count = max(0, round(budget * design.share / shares / design.price))
            budget, shares = budget - count * design.price, shares - design.share
        counts.insert(0, count)
    return counts


def post_navy(realm: Realm, designs: Sequence[Design], is_enemy: Callable[[int], bool]) -> Navy:
    """Starships and their riders are dealt out among its fleets. The rest guard rich worlds."""
    counts = prewar_counts(realm, designs)
    if sum(counts) > MOST_SQUADRONS:
        raise Mistake(f"its {sum(counts):,} squadrons are over the limit, {MOST_SQUADRONS:,}.")
    classes = list(zip(realm.side.unit, designs, counts, strict=True))
    mobile = sum(count for unit, design, count in classes if design.jump and not unit.at)
    usual = min(max(round(math.sqrt(mobile) / 2), mobile // 25, 1), MOST_FLEETS)
    navy = Navy(_stations(realm, min(realm.side.fleets or usual, mobile), is_enemy))
    main, dealt = len(navy.stations), 0
    berths: Counter[int] = Counter()  # by fleet
    for index, (unit, design, count) in sorted(enumerate(classes), key=lambda c: c[1][0].rider):
        world = realm.own(unit.at, "unit", index, "at") if unit.at else NOBODY
        aboard = _embark(navy, berths, count, world) if unit.rider else []
        count -= len(aboard)
        if unit.at:
            places = [(world, _fleet_at(navy, world, main) if design.jump and count else NOBODY)]
            places *= count
        elif design.jump:
            places = [(navy.stations[n % main], n % main) for n in range(dealt, dealt + count)]
            dealt += count
        else:
            worth = [
                (paid + 0.01) * (3 if n == realm.capital else 1) for n, paid in realm.paid.items()
            ]
            places = [(realm.worlds[place], NOBODY) for place in in_turn(worth, count)]
        tech_level = realm.tech_level if unit.tech_level is None else unit.tech_level
        for (world, fleet), number in Counter(aboard + places).items():
            berths[fleet] += number * design.capacity
            navy.postings.append(Posting(index, number, unit.damage, tech_level, world, fleet))
    return navy


def _embark(navy: Navy, berths: Counter[int], riders: int, at: int) -> list[tuple[int, int]]:
    """The world and fleet of each rider that finds a berth, there or else anywhere."""
    room = [berths[n] * (at in (NOBODY, world)) for n, world in enumerate(navy.stations)]
    fleets = list(in_turn(room, min(riders, sum(room))))
    berths.subtract(fleets)
    return [(navy.stations[fleet], fleet) for fleet in fleets]


def _fleet_at(navy: Navy, world: int, first: int) -> int:
    """Classes that name one world form one fleet."""
    if world not in navy.stations[first:]:
        navy.stations.append(world)
    return navy.stations.index(world, first)


def _stations(realm: Realm, count: int, is_enemy: Callable[[int], bool]) -> list[int]:
    """Its capital, then its best ports, the nearer to an enemy the better, and spread out."""
    systems, jumps = realm.atlas.systems, _jumps_from_enemies(realm, is_enemy)

    def merit(world: int) -> float:
        port = systems[world].has_base + (systems[world].starport <= Starport.C)
        return (0.2 + port + math.sqrt(realm.paid[world])) / (1 + jumps.get(world, _FAR))

    ports = [world for world in realm.worlds if not systems[world].is_dry] or [realm.capital]
    ports.sort(key=merit, reverse=True)
    stations = [realm.capital] if count > 2 else []
    for world in ports:
        if len(stations) < count and realm.nearest(world, stations) >= _APART:
            stations.append(world)
    return (stations + ports * (count // len(ports) + 1))[:count]


def _jumps_from_enemies(realm: Realm, is_enemy: Callable[[int], bool]) -> dict[int, int]:
    systems = realm.atlas.systems
    queue = [world for world in realm.worlds if any(map(is_enemy, systems[world].neighbours))]
    jumps = dict.fromkeys(queue, 0)
    for world in queue:
        for other in systems[world].neighbours[: systems[world].within[3]]:
            if other in realm.paid and other not in jumps:
                jumps[other] = jumps[world] + 1
                queue.append(other)
    return jumps


def in_turn(weights: Sequence[float], count: int) -> Iterator[int]:
    """Places in `weights`, evenly mixed, each as often as its weight deserves."""
    claims = [(0.5 / weight, place) for place, weight in enumerate(weights) if weight]
    heapq.heapify(claims)
    for _ in range(count if claims else 0):
        due, place = claims[0]
        heapq.heapreplace(claims, (due + 1 / weights[place], place))
        yield place
