"""What a side decides on a facing, for no one unit."""

from typing import NamedTuple

from plotroom.games.invasion.geography import middle_of
from plotroom.games.invasion.kinds import Quantity
from plotroom.games.invasion.records import Battle
from plotroom.games.invasion.words import place_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table
from plotroom.kernel.vocabulary import (
    Amount,
    EnemyId,
    Named,
    PlaceId,
    Question,
    Ref,
    Refers,
    asks,
    asks_by,
)


@asks(
    "reveal",
    "When the enemy finds, attacks or raids one of your units under cover, you say which it is.",
    Ref(Refers.UNIT),
)
class WhoIsFound(NamedTuple):
    facing: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"The enemy has come upon a unit under cover on {place_name(self.facing)}. Which?"

    def where(self, battle: Battle) -> int:
        return middle_of(battle.rules.map, self.facing)


@asks(
    "confront",
    "Enemy commandos have bungled a mission. One of your units may fight them, and loses its "
    "cover.",
    Ref(Refers.UNIT),
    Named(NOBODY, "none", "None"),
)
class WhoConfronts(NamedTuple):
    unit: EnemyId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} has been caught at its work. Who fights it?"

    def where(self, battle: Battle) -> int:
        return battle.unit(self.unit).place


_QUANTITIES = {
    Quantity.DECOYS: "How many decoys go down with the sleds on {}?",
    Quantity.AIR_SUPPORT: "How many shuttles and fighters support the fight on {}?",
    Quantity.RESTORATION: ("How many points of the planet's damage are repaired this month?"),
}


@asks_by(
    "quantity",
    {
        Quantity.DECOYS: Question(
            "decoys",
            "Empty sleds, which draw some of the fire from the real ones. They are used up.",
            Amount(),
        ),
        Quantity.AIR_SUPPORT: Question(
            "air_support",
            "Each craft adds a little strength to one combat a round.",
            Amount(),
        ),
        Quantity.RESTORATION: Question(
            "restoration",
            "Money spent on craters and fallout, so that the planet can hold more people.",
            Amount(),
        ),
    },
)
class HowMany(NamedTuple):
    """Saves know this and a unit's `HowMany` by the one name."""

    subject: PlaceId
    quantity: Quantity

    def narrate(self, cast: Cast) -> str:
        return _QUANTITIES[self.quantity].format(place_name(self.subject))

    def where(self, battle: Battle) -> int:
        return middle_of(battle.rules.map, self.subject)


def how_many_on(
    table: Table, side: int, facing: int, quantity: Quantity, most: int, doctrine: int
) -> int:
    return table.measure(side, HowMany(facing, quantity), 0, most, doctrine)
