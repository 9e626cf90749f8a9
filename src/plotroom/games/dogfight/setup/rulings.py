"""A referee's changes to a fight under way."""

from pydantic import Field

from plotroom.games.dogfight.chase import set_pursuer
from plotroom.games.dogfight.options import Band, Modifier, Move, Rules
from plotroom.games.dogfight.ratings import Armor, Ecm, Level
from plotroom.games.dogfight.records import Battle, Craft, Phase, Status, flight_of
from plotroom.games.dogfight.schema import (
    MOST_WEAPONS,
    Ammunition,
    Fatigue,
    Injury,
    check_condition,
)
from plotroom.games.dogfight.sequence import end_round, see_who_holds_the_sky
from plotroom.games.dogfight.set_up import call_the_roll
from plotroom.games.dogfight.wounds import fatal_injury
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake, Model, stated

_CONDITIONS = {
    "injury": "injury",
    "fatigue": "fatigue",
    "status": "status",
    "burning": "is_burning",
    "slowed": "is_slowed",
    "recovering": "is_recovering",
    "close_call": "has_close_call",
}

_OF_THE_FLIGHT = {"range", "pursuer"}


class UnitValues(Model):
    injury: Injury | None = None
    fatigue: Fatigue | None = None
    status: Status | None = None
    burning: bool | None = None
    slowed: bool | None = None
    recovering: bool | None = None
    close_call: bool | None = None
    shots: list[Ammunition] | None = Field(default=None, max_length=MOST_WEAPONS)

    move: Move | None = None
    handling: Modifier | None = None
    dr: Armor | None = None
    ecm: Ecm | None = None
    piloting: Level | None = None
    gunner: Level | None = None
    artillery: Level | None = None
    sensors: Level | None = None

    # These are its whole flight's.
    range: Band | None = None
    pursuer: bool | None = None


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    craft = battle.craft[number]
    given = stated(values)
    if craft.is_lost and "status" not in given and given.keys() - _OF_THE_FLIGHT:
        fate = craft.status.words
        raise Mistake(f"it is {fate}. To bring it back, first set its `status` to flying.")
    if values.pursuer is not None and any(flight.is_gone for flight in battle.flights):
        raise Mistake("a side has nothing flying. Set a craft's `status` to flying first.")
    if craft.is_lost and values.status is not None and values.status < Status.WRECKED:
        _bring_back(battle.rules, craft)
    for key in given.keys() & _CONDITIONS.keys():
        setattr(craft, _CONDITIONS[key], given[key])
    for part in ("frame", "pilot"):
        figures = getattr(craft, part)
        changes = {key: given[key] for key in given.keys() & type(figures).model_fields.keys()}
        setattr(craft, part, figures.model_copy(update=changes))
    if values.shots is not None:
        _reload(craft, values.shots)
    if not craft.is_lost or values.injury or values.fatigue:
        check_condition(battle.rules, craft.frame, craft.pilot, craft.injury, craft.fatigue)
    craft.is_pilot_lost &= craft.is_lost
    if values.range is not None:
        battle.band = int(values.range)
    if values.pursuer is not None:
        set_pursuer(battle, flight_of(battle, craft.side if values.pursuer else 1 - craft.side))


def _bring_back(rules: Rules, craft: Craft) -> None:
    """With as much of its injury and fatigue as it can bear."""
    craft.injury = min(craft.injury, fatal_injury(rules, craft.frame.hp) - 1)
    craft.fatigue = min(craft.fatigue, 2 * craft.pilot.full_fp - 1)
    craft.is_helpless = False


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
    call_the_roll(battle)
    ended_with_its_round = battle.clock.is_over and battle.clock.phase == Phase.CONTACT
    battle.clock.resume()
    if ended_with_its_round:
        end_round(battle)
    else:
        see_who_holds_the_sky(battle)
