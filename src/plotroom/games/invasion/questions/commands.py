"""What a unit does with a round, or with a month."""

from typing import NamedTuple

from plotroom.games.invasion.geography import middle_of
from plotroom.games.invasion.kinds import FACINGS, Order, Station, Task
from plotroom.games.invasion.records import Battle
from plotroom.games.invasion.words import STATIONS, figure, place_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.vocabulary import Meaning, OneOf, Ref, Refers, UnitId, Wording, asks, means

_ORDERS = {
    Order.HOLD: "Hold",
    Order.ATTACK: "Attack",
    Order.MOVE: "Move",
    Order.SPOT: "Spot for the ships",
    Order.SEARCH: "Search for units under cover",
    Order.CONCEAL: "Become concealed",
    Order.HIDE: "Try to become hidden",
    Order.BOMBARD: "Fire missiles or beams",
    Order.SUPPORT: "Give non-nuclear fire support",
    Order.SUBDUE: "Attack the population",
    Order.LAND: "Land by shuttle",
    Order.DROP: "Drop from shuttles",
    Order.SLED: "Drop by sled",
    Order.EMBARK: "Leave by shuttle",
    Order.ESCAPE: "Escape overland",
    Order.RAID: "Mission: raid one unit",
    Order.OBSERVE: "Mission: forward observer",
    Order.INTELLIGENCE: "Mission: gather intelligence",
    Order.SABOTAGE: "Mission: destroy infrastructure",
    Order.ASSIST: "Mission: support a ground attack",
    Order.LOGISTICS: "Mission: attack logistics",
}


_TASKS = {
    Task.NOTHING: "Nothing",
    Task.REPAIR: "Repair it, as far as funds allow",
    Task.REORGANIZE: "Take in men and equipment from another regiment",
    Task.BUILD: "Build it in the open",
    Task.BUILD_CONCEALED: "Build it concealed",
    Task.BUILD_HIDDEN: "Build it hidden",
    Task.MOTHBALL: "Put it in mothballs",
    Task.REACTIVATE: "Reactivate it",
    Task.CONVERT: "Convert it to regulars",
    Task.GO_HOME: "Send it home",
    Task.UPGRADE: "Upgrade it to commandos",
}


@asks(
    "site",
    "Where a unit starts, hidden. The enemy is not told, and must search for it.",
    Ref(Refers.PLACE),
)
class WhichSite(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Where is {cast.name(self.unit)} hidden?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_place(option)


@asks(
    "order",
    "What a unit does this round. Most orders bring a unit out of cover, and the enemy sees those "
    "of units in the open. Troops that land get a second order.",
    OneOf(_ORDERS),
    effects={
        "hold": "It stays as it is, and keeps its cover.",
        "attack": "It fights enemies on its own facing.",
        "move": "It sets out for another place.",
        "spot": "Your ships' fire here harms fewer of the people.",
        "search": "It may find concealed or hidden enemies here.",
        "conceal": "The enemy knows only that something is here.",
        "hide": "The enemy knows nothing of it, but it holds no ground.",
        "bombard": "It fires volleys before the landings.",
        "support": "It weakens the defenders in this round's ground attack.",
        "land": "Any troops can. It uses shuttles, and gives no surprise.",
        "drop": "It uses shuttles, and may take the facing by surprise.",
        "sled": "It uses up sleds instead of shuttles, and may surprise.",
        "embark": "It goes back aboard.",
    },
    needs={
        "attack": "only with a known enemy on its facing.",
        "hide": "only for a regiment that is concealed.",
        "land": "only for troops aboard, with enough shuttles free.",
        "drop": "only for air-mobile troops aboard, with enough shuttles free.",
        "sled": "only for air-mobile troops aboard, with enough sleds and boat bays.",
    },
    limits="Missions are only for commandos.",
)
class WhichOrder(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What are the orders for {cast.name(self.unit)}?"


@asks(
    "destination",
    "Where a unit lands or moves to. A landing is fired on by that facing's point defense. A "
    "march may take several rounds, and its order must be given again in each.",
    Ref(Refers.PLACE),
)
class WhichPlace(NamedTuple):
    unit: UnitId
    order: Order

    def narrate(self, cast: Cast) -> str:
        verb = "move" if self.order == Order.MOVE else "come down"
        return f"Where does {cast.name(self.unit)} {verb}?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_place(option)


def _word_place(place: int) -> Wording:
    return Wording(place_name(place), place_name(place).capitalize())


@asks(
    "station",
    "The facing that a ship is over, and how low. From orbit it hits best, and can support "
    "troops. Standing off, it may be out of the enemy's range. In the atmosphere it can join a "
    "ground fight.",
    OneOf(
        {
            Station.ATMOSPHERE: "In the atmosphere",
            Station.ORBIT: "In orbit",
            Station.STANDING_OFF: "Standing off",
        }
    ),
    Ref(Refers.PLACE),
)
class WhichStation(NamedTuple):
    """An option is a station times `FACINGS`, plus a facing."""

    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Where does {cast.name(self.unit)} take station?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        station, facing = Station(option // FACINGS), option % FACINGS
        label = f"{STATIONS[station]} {place_name(facing)}".capitalize()
        return Wording(f"{station.words} {facing + 1}", label)

    def meaning(self, battle: Battle, option: int) -> Meaning:
        return means(choice=option // FACINGS, place=middle_of(battle.rules.map, option % FACINGS))


@asks(
    "task",
    "What is done with a unit as a month ends. Most tasks cost money, and need a facing that you "
    "hold. Building under cover costs more, and mothballs save on upkeep.",
    OneOf({task: Wording(task.words, label) for task, label in _TASKS.items()}),
    limits="Only tasks that suit the unit, and that you can pay for.",
)
class WhichTask(NamedTuple):
    unit: UnitId
    funds: float

    def narrate(self, cast: Cast) -> str:
        unit, funds = cast.name(self.unit), figure(self.funds)
        return f"What is done with {unit} this month, with {funds} MCr in hand?"


@asks(
    "donor",
    "The regiment whose men and equipment make good another's losses. It is disbanded if it gives "
    "up its last company.",
    Ref(Refers.UNIT),
)
class WhichDonor(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Which regiment gives up men and equipment to {cast.name(self.unit)}?"
