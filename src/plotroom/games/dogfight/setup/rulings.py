"""A referee's changes to a fight under way."""

from typing import Annotated

from pydantic import Field

from plotroom.games.dogfight.chase import set_pursuer
from plotroom.games.dogfight.options import Band, Rules
from plotroom.games.dogfight.records import Battle, Craft, Phase, flight_of
from plotroom.games.dogfight.sequence import end_round, see_who_holds_the_sky
from plotroom.games.dogfight.setup.schema import MOST_WEAPONS, Ammunition, check_condition
from plotroom.games.dogfight.setup.set_up import rebuild_rosters
from plotroom.games.dogfight.wounds import fatal_injury
from plotroom.kernel.game import Fate
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake, Model, about, stated
from plotroom.kernel.vocabulary import assign

_OF_THE_FLIGHT = {"range", "pursuer"}


class UnitValues(Model):
    shots: Annotated[
        list[Ammunition] | None, about("What each of its weapons has left, in order: [500, 4].")
    ] = Field(default=None, max_length=MOST_WEAPONS)
    range: Annotated[Band | None, about("The band between the two sides.")] = None
    pursuer: Annotated[bool | None, about("Whether its side is on the enemy's tail.")] = None


def fate(battle: Battle, number: int) -> Fate:
    if battle.craft[number].is_lost:
        return Fate(True, {"status": "flying", "injury": 0})
    return Fate(False, {"status": "destroyed"})


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    craft = battle.craft[number]
    was_lost = craft.is_lost
    if was_lost and (keys := stated(values).keys() - _OF_THE_FLIGHT) and "status" not in keys:
        fate = craft.status.words
        raise Mistake(f"it is {fate}. To bring it back, first set its `status` to flying.")
    assign(craft, values)
    if was_lost and not craft.is_lost:
        _bring_back(battle.rules, craft)
    if not craft.is_lost:
        check_condition(battle.rules, craft.frame, craft.pilot, craft.injury, craft.fatigue)
    if values.shots is not None:
        _reload(craft, values.shots)
    if values.range is not None:
        battle.band = int(values.range)
    if values.pursuer is not None:
        if any(flight.is_gone for flight in battle.flights):
            raise Mistake("a side has nothing flying. Set a craft's `status` to flying first.")
        set_pursuer(battle, flight_of(battle, craft.side if values.pursuer else 1 - craft.side))


def _bring_back(rules: Rules, craft: Craft) -> None:
    """With as much of its injury and fatigue as it can bear."""
    craft.injury = min(craft.injury, fatal_injury(rules, craft.frame.hp) - 1)
    craft.fatigue = min(craft.fatigue, 2 * craft.pilot.full_fp - 1)
    craft.is_helpless = craft.is_pilot_lost = False


def _reload(craft: Craft, shots: list[int]) -> None:
    if len(shots) != len(craft.mounts):
        weapons = counted(len(craft.mounts), "weapon")
        raise Mistake(f"give a number for each weapon, in order. It has {weapons}.", "shots")
    for mount, left in zip(craft.mounts, shots, strict=True):
        mount.shots = left


def amend(battle: Battle, rules: Rules) -> None:
    if any(not c.is_lost and c.injury >= fatal_injury(rules, c.frame.hp) for c in battle.craft):
        raise Mistake("a craft is past that already. Set its `injury` or `status` first.")
    battle.rules = rules
    rebuild_rosters(battle)
    ended_with_its_round = battle.clock.is_over and battle.clock.phase == Phase.CONTACT
    battle.clock.resume()
    if ended_with_its_round:
        end_round(battle)
    else:
        see_who_holds_the_sky(battle)
