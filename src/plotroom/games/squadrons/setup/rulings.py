"""A referee's changes to a battle under way."""

from typing import Any

from plotroom.games.squadrons.options import Rules
from plotroom.games.squadrons.records import Battle, Phase, Squadron, Station, endurance
from plotroom.games.squadrons.sequence import end_round, see_who_holds_the_field
from plotroom.games.squadrons.setup.set_up import rebuild_rosters
from plotroom.kernel.game import Fate
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model
from plotroom.kernel.vocabulary import assign


def fate(battle: Battle, number: int) -> Fate:
    squadron = battle.squadrons[number]
    damage = 0 if squadron.is_destroyed else squadron.endurance + 1
    return Fate(squadron.is_destroyed, {"damage": damage})


def set_values(battle: Battle, number: int, values: Model) -> None:
    """Damage alone decides whether a squadron is destroyed, so less of it brings one back."""
    squadron = battle.squadrons[number]
    was_destroyed = squadron.is_destroyed
    ruled = assign(squadron, values)
    if "damage" in ruled:
        squadron.endurance = endurance(squadron.defense, battle.rules)
    if was_destroyed and squadron.is_destroyed:
        most = squadron.endurance
        raise Mistake(f"it is destroyed. To bring it back, set its damage to {most} or less.")
    if ruled.get("station") == Station.ABOARD:
        raise Mistake("riders go aboard by being recovered.", "station")
    if squadron.station == Station.RECOVERY and not squadron.is_rider:
        raise Mistake("only a rider can wait for recovery.", "station")
    if squadron.is_rider and (squadron.jump or squadron.capacity):
        raise Mistake("a rider has neither a jump drive nor room for riders.")
    if squadron.capacity < squadron.load:
        raise Mistake(f"it has {squadron.load} rider squadrons aboard.", "capacity")


def detach(unit: dict[str, Any]) -> dict[str, Any]:
    """A rider arrives in the line, without a tender."""
    rest = {key: value for key, value in unit.items() if key != "carried_by"}
    return rest | {"rider": True} if "carried_by" in unit else rest


def amend(battle: Battle, rules: Rules) -> None:
    battle.rules = rules
    for squadron in battle.squadrons:
        was_destroyed = squadron.is_destroyed
        squadron.endurance = endurance(squadron.defense, rules)
        if was_destroyed or squadron.is_destroyed:
            _destroy(squadron)
        if battle.clock.phase != Phase.RESERVE:
            squadron.target, squadron.incoming, squadron.is_outclassed = NOBODY, 0, False
        squadron.load = 0
    for squadron in battle.squadrons:
        if squadron.station == Station.ABOARD and not squadron.is_destroyed:
            _follow_tender(squadron, battle.squadrons[squadron.tender])
    rebuild_rosters(battle)
    ended_with_its_round = battle.clock.is_over and battle.clock.phase == Phase.DEPLOYMENT
    battle.clock.resume()
    battle.is_idle = False
    if ended_with_its_round:
        end_round(battle)
    else:
        see_who_holds_the_field(battle)


def _destroy(squadron: Squadron) -> None:
    squadron.damage = squadron.endurance + 1
    squadron.station = Station.LINE  # where it would come back


def _follow_tender(rider: Squadron, tender: Squadron) -> None:
    if tender.is_destroyed:
        _destroy(rider)
    elif tender.station == Station.ESCAPED:
        rider.station = Station.ESCAPED
    elif tender.has_room:
        tender.load += 1
    else:
        rider.station = Station.RESERVE
