"""A side's losses, carried into its next battle."""

from typing import Any

from plotroom.games.joust.geometry import in_inches
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.setup import schema
from plotroom.kernel.cast import Cast
from plotroom.kernel.refit import Refit
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """The ships start their routes again. Every fighter is rearmed, and goes aboard if there is
    room, or else on patrol. With no ship left, the fighters have nowhere to go."""
    fleet = battle.fleet(side)
    ships = [battle.units[number] for number in fleet.ships]
    homeless = sum(battle.units[number].fighters for number in fleet.groups)
    units = []
    for ship in ships:
        own = ship.aboard + ship.fighters
        guests = min(homeless, max(0, ship.bays - own))
        homeless -= guests
        hangar = min(own + guests, ship.bays)
        places = {"hangar": hangar, "patrol": own + guests - hangar}
        units.append(_ship(battle, ship, cast) | places)
    if units:
        units[0]["patrol"] += homeless
    return gather_alike(units)


def _ship(battle: Battle, ship: Unit, cast: Cast) -> dict[str, Any]:
    unit = survivor(cast, ship.number) | carried(ship, schema.Unit)
    route = ship.route[: battle.clock.last_round + 1]
    return unit | {
        "fighters": ship.bays,
        "route": [list(in_inches(stop.position)) for stop in route],
        "burns": [{"turn": turn} for turn, stop in enumerate(route) if stop.is_burn],
    }


REFIT = Refit(damage=("damage",), stores=("hangar", "patrol"), lasting=("route", "burns"))
