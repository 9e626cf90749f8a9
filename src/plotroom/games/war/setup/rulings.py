"""A referee's changes to a war under way. Word of them travels like any other news."""

from typing import Annotated

from plotroom.games.squadrons.options import HIGHEST_RATING, Rating
from plotroom.games.war.economy import assess
from plotroom.games.war.muster import (
    raise_fleet,
    report,
    report_garrison,
    scrap,
    update_garrison,
    update_totals,
    wreck,
)
from plotroom.games.war.navigation import measure_lags
from plotroom.games.war.options import Aggressiveness, Rules, Tactics, Will
from plotroom.games.war.outset import annals_room, station
from plotroom.games.war.records import Design, Faction, Fleet, Mission, Posting, Status, War
from plotroom.games.war.sequence import begin_next_week
from plotroom.games.war.setup.atlas import label_of
from plotroom.games.war.setup.charters import design_of
from plotroom.games.war.setup.set_up import add_squadrons, group_of, make_room_for_letters
from plotroom.games.war.setup.sides import MOST_SQUADRONS, Units
from plotroom.games.war.sieges import hand_over
from plotroom.games.war.yards import fleet_for
from plotroom.kernel.cast import Cast
from plotroom.kernel.chains import chain
from plotroom.kernel.errors import quote
from plotroom.kernel.game import Fate
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model, Name, Real, about, between, within


class UnitValues(Model):
    """These change the truth. A government's stats of its fleets follow by courier."""

    at: Annotated[Name | None, about("Of a fleet: the world where it is.")] = None
    damage: Annotated[Rating | None, about("Of a fleet: the damage on each of its squadrons.")] = (
        None
    )
    tactics: Annotated[Tactics | None, about("Of a fleet: its admiral's skill.")] = None
    aggressiveness: Annotated[Aggressiveness | None, about("Of a fleet: its admiral's nerve.")] = (
        None
    )
    will: Annotated[Will | None, about("Of a government: its Will to fight on.")] = None
    treasury: Annotated[
        Annotated[Real, between(-(10**6), 10**6)] | None, about("Of a government: its RP in hand.")
    ] = None
    holds: Annotated[Name | None, about("Of a government: a world that passes to it.")] = None


_OF_A_GOVERNMENT = {"will", "treasury", "holds"}


def fate(war: War, number: int) -> Fate | None:
    """A fleet that is destroyed is only a spare number."""
    is_afloat = number < len(war.fleets) and war.fleets[number].exists
    return Fate(False, {"damage": HIGHEST_RATING}) if is_afloat else None


def set_values(war: War, number: int, values: UnitValues) -> None:
    is_fleet = number < len(war.fleets)
    for key in values.model_fields_set:
        if (key in _OF_A_GOVERNMENT) == is_fleet:
            raise Mistake(f"that is set on a {'Government' if is_fleet else 'Fleet'}.", key)
    if is_fleet:
        _set_on_fleet(war, war.fleets[number], values)
    else:
        _set_on_government(war, war.factions[number - len(war.fleets)], values)


def _check_it_is_in_the_war(war: War, side: int) -> None:
    standing = war.standings[side]
    if standing.status not in (Status.WILLING, Status.LOYAL):
        raise Mistake(
            f"that side left the war in week {standing.since}, and no ruling brings it back. "
            "Undo to before then and rule there, or export the scenario of the next war."
        )


def _set_on_fleet(war: War, fleet: Fleet, values: UnitValues) -> None:
    if not fleet.exists:
        raise Mistake("there is no such fleet now. To raise one, use `reinforce`.")
    _check_it_is_in_the_war(war, fleet.side)
    if values.at:
        fleet.at, fleet.bound_for = _find(war, values.at, "at"), NOBODY
        fleet.target = fleet.at if fleet.mission == Mission.GUARD else fleet.target
    for key in {"tactics", "aggressiveness"} & values.model_fields_set:
        setattr(fleet, key, getattr(values, key))
    if values.damage is not None:
        for squadron in chain(war.squadrons, fleet.first):
            squadron.damage = values.damage
        fleet.first = scrap(war, fleet.side, fleet.at, fleet.first)
    update_totals(war, fleet)
    report(war, fleet)


def _set_on_government(war: War, faction: Faction, values: UnitValues) -> None:
    for key in {"will", "treasury"} & values.model_fields_set:
        _check_it_is_in_the_war(war, faction.side)
        setattr(faction, key, float(getattr(values, key)))
    if values.holds:
        number = _find(war, values.holds, "holds")
        if war.standings[faction.side].status not in (
            Status.WILLING,
            Status.EXHAUSTED,
            Status.SUED,
        ):
            raise Mistake("that side has no government.", "holds")
        world = war.worlds[number]
        wreck(war, world.garrison if world.holder != faction.side else NOBODY)
        world.garrison = scrap(war, world.holder, number, world.garrison)
        update_garrison(war, number)
        hand_over(war, number, faction.side)


def _find(war: War, name: str, key: str) -> int:
    labels = [system.label for system in war.systems]
    if label_of(name) not in labels:
        raise Mistake(f"no world is called {quote(name)}. Spell it as the reports do.", key)
    return labels.index(label_of(name))


def reinforce(war: War, cast: Cast, side: int, units: Units) -> None:
    """Starships form a new fleet, at the capital unless they are `at` another world."""
    faction = war.factions[side]
    if faction.charter.is_pretender:
        raise Mistake(
            "a pretender has only what he seizes or builds. Reinforce the throne before he revolts."
        )
    _check_it_is_in_the_war(war, side)
    for index, unit in enumerate(units.unit):
        count = 1 if unit.count is None else unit.count
        with within("unit", index):
            if len(war.squadrons) + count > 3 * MOST_SQUADRONS:
                raise Mistake("the war has no room for so many more.", "count")
            if unit.mothballed:
                raise Mistake("reinforcements come in commission. Give a `count`.", "mothballed")
            world = _find(war, unit.at, "at") if unit.at else faction.capital
            design = design_of(unit, side, war.rules)
        war.designs += (design,)
        war.destroyed.append(0)
        war.built.append(0)
        cast.add_group(group_of(war, unit, design, count))
        add_squadrons(war, count)
        fleet = _fleet_to_join(war, design, world) if count else NOBODY
        world = world if fleet != NOBODY or war.worlds[world].holder == side else faction.capital
        tech_level = faction.charter.tech_level if unit.tech_level is None else unit.tech_level
        station(war, Posting(len(war.designs) - 1, count, unit.damage, tech_level, world, fleet))
        faction.navy += count * design.price
        if fleet != NOBODY:
            report(war, war.fleets[fleet])
        else:
            report_garrison(war, world)


def _fleet_to_join(war: War, design: Design, world: int) -> int:
    """Nobody for a garrison. Away from its side's worlds, even a monitor must be in a fleet."""
    is_home = war.worlds[world].holder == design.side
    if design.jump or (design.is_rider and not is_home):
        return fleet_for(war, design.side, world)
    return NOBODY if is_home else raise_fleet(war, design.side, world)


def amend(war: War, rules: Rules) -> None:
    """Classes keep the ratings and prices that they had."""
    if rules != war.rules:
        war.rules, war.arena.battle.rules = rules, rules.battle
        war.arena.battle.clock.last_round = rules.battle_rounds
        assess(war)
        make_room_for_letters(war)
        for faction in war.factions:
            if faction.capital != NOBODY:
                measure_lags(war, faction)
    for faction in war.factions:
        faction.annals.capacity = annals_room(war)
    if war.clock.is_over:
        war.clock.resume()
        begin_next_week(war)
