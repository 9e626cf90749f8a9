"""What happens in a round."""

from typing import NamedTuple

from plotroom.games.invasion.kinds import NO_LEADER, Alert, Munition, Order, Station, Status
from plotroom.games.invasion.words import (
    STATIONS,
    boxes,
    companies,
    figure,
    place_name,
    shots_of,
    target_name,
)
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event
from plotroom.kernel.vocabulary.subjects import Weight

_ORDERS = {
    Order.ATTACK: "is to attack",
    Order.MOVE: "makes for {place}",
    Order.SPOT: "spots for the ships",
    Order.SEARCH: "searches",
    Order.CONCEAL: "seeks concealment",
    Order.HIDE: "tries to hide",
    Order.BOMBARD: "is to open fire",
    Order.SUPPORT: "is to give fire support",
    Order.SUBDUE: "turns on the population",
    Order.LAND: "is to land on {place} in {shuttles}",
    Order.DROP: "is to drop on {place} from {shuttles}",
    Order.SLED: "is to drop on {place} in {craft} sleds",
    Order.EMBARK: "is to leave in {shuttles}",
    Order.ESCAPE: "tries to escape overland",
    Order.RAID: "is on a raid",
    Order.OBSERVE: "acts as forward observer",
    Order.INTELLIGENCE: "gathers intelligence",
    Order.SABOTAGE: "sets out to destroy infrastructure",
    Order.ASSIST: "sets out to support the ground attack",
    Order.LOGISTICS: "sets out to attack the enemy's logistics",
}


@event("The side with the initiative gives its orders last, and strikes first.", weight="detail")
class Initiative(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} has the initiative."


@event("A unit is given its order for the round.")
class Ordered(NamedTuple):
    unit: UnitId
    order: Order
    place: int
    craft: int

    def narrate(self, cast: Cast) -> str:
        terms = {"place": place_name(self.place), "shuttles": counted(self.craft, "shuttle")}
        return f"{cast.name(self.unit)} {_ORDERS[self.order].format(craft=self.craft, **terms)}."

    def weigh(self) -> Weight:
        return "detail" if self.order == Order.SEARCH else "event"


@event("A ship moves to another facing, or to another height.")
class Stationed(NamedTuple):
    unit: UnitId
    facing: PlaceId
    station: Station
    range: int

    def narrate(self, cast: Cast) -> str:
        where = f"{STATIONS[self.station]} {place_name(self.facing)}"
        how_far = f", at range {self.range}" * (self.station == Station.STANDING_OFF)
        return f"{cast.name(self.unit)} is {where}{how_far}."

    def weigh(self) -> Weight:
        return "detail" if self.station == Station.ORBIT else "event"


@event("A unit loses its cover, and the enemy may read its sheet.")
class Revealed(NamedTuple):
    unit: UnitId
    place: int
    boxes: int
    cfp: float
    leader: int
    status: Status
    alert: Alert
    order: Order

    def narrate(self, cast: Cast) -> str:
        remarks = f", CFP {figure(self.cfp)}" * bool(self.cfp)
        remarks += f", {self.status.words}" * (self.status != Status.READY)
        remarks += f", with a leader of grade {self.leader:+}" * (self.leader != NO_LEADER)
        state = f": {boxes(self.boxes)}{remarks}" * bool(self.boxes)
        return f"{cast.name(self.unit)} is revealed on {place_name(self.place)}{state}."


@event("A unit fires a salvo of missiles or beams.")
class Fires(NamedTuple):
    unit: UnitId
    target: int
    munition: Munition
    shots: int
    volleys: int
    is_hasty: bool

    def narrate(self, cast: Cast) -> str:
        salvo = f"{shots_of(self.munition, self.shots)} at {target_name(self.target, cast)}"
        pace = f" in {self.volleys} volleys" * (self.volleys > 1)
        pace += ", without waiting for friends to get clear" * self.is_hasty
        return f"{cast.name(self.unit)} fires {salvo}{pace}."


@event("A ground attack is made on a unit.")
class Attacks(NamedTuple):
    facing: PlaceId
    side: SideId
    target: UnitId
    units: int  # 0 if it is a further target of the same attack

    def narrate(self, cast: Cast) -> str:
        target, force = cast.name(self.target), counted(self.units, "unit")
        if not self.units:
            return f"The attack falls on {target} too."
        where = place_name(self.facing)
        return f"{cast.sides[self.side]} attacks {target} on {where} with {force}."


@event("The ratio of combat force points, rounded down, picks a row of the odds table.")
class Odds(NamedTuple):
    side: SideId
    attack_cfp: float
    defense_cfp: float
    attack: int
    defense: int
    is_shifted: bool

    def narrate(self, cast: Cast) -> str:
        strengths = f"{figure(self.attack_cfp)} against {figure(self.defense_cfp)}"
        help_given = ", with the commandos' help" * self.is_shifted
        return f"CFP {strengths} is {self.attack}:{self.defense}{help_given}."


@event("An enemy is too weak to do all the harm that the odds table says.")
class LossesCapped(NamedTuple):
    side: SideId
    percent: int  # by the table
    capped: int

    def narrate(self, cast: Cast) -> str:
        loss = f"{cast.sides[self.side]} loses {self.capped}%, and not the table's {self.percent}%"
        return f"{loss}: that is all the CFP that its enemy has."


@event("Boxes of a unit's control sheet are crossed out, or made good.")
class Condition(NamedTuple):
    unit: UnitId
    change: int  # in boxes
    boxes: int
    companies: int
    cfp: float

    def narrate(self, cast: Cast) -> str:
        unit, change, left, men, cfp = self
        what = f"{'loses' if change < 0 else 'gains'} {boxes(abs(change))}, and " * bool(change)
        state = companies(men) if men == left else boxes(left)
        state += f" with {companies(men)}" * (0 < men < left)
        return f"{cast.name(unit)} {what}has {state}{f': CFP {figure(cfp)}' * bool(cfp)}."


class Development(Choice):
    """On a facing."""

    CONCEALED_UNITS = 0
    DECOYS = 1
    FLAK = 2
    SURPRISE = 3
    ALARM = 4
    AIR_SUPPORT = 5
    FIRE_SUPPORT = 6
    OUTMANEUVERED = 7
    CALLED_OFF = 8
    HOPELESS = 9
    TAKEN = 10
    OBSERVED = 11
    ATTACK_WIDENS = 12


_DEVELOPMENTS = {
    Development.CONCEALED_UNITS: "{side} now has {units} on {facing}.",
    Development.DECOYS: "The sleds go down on {facing} among {decoys}.",
    Development.FLAK: "{side} fires {shots} at the craft over {facing}.",
    Development.SURPRISE: "{side} is taken by surprise on {facing}.",
    Development.ALARM: "The alarm goes up for {side} on {facing}.",
    Development.AIR_SUPPORT: "{side} flies {amount} craft in support.",
    Development.FIRE_SUPPORT: "Fire from orbit costs {side} {amount}% of its CFP.",
    Development.OUTMANEUVERED: "{side} is outmaneuvered, and {amount}% of its mobile CFP sits out.",
    Development.CALLED_OFF: "{side} calls off its attack on {facing}.",
    Development.HOPELESS: "The odds are too long, and {side} calls off its attack.",
    Development.TAKEN: "{side} takes control of {facing}.",
    Development.OBSERVED: "Forward observers of {side} direct its fire on {facing}.",
    Development.ATTACK_WIDENS: "{side} widens its attack to a concealed unit on {facing}.",
}


@event("Something happens to one side on one facing.")
class OnFacing(NamedTuple):
    facing: PlaceId
    side: SideId
    development: Development
    amount: int

    def narrate(self, cast: Cast) -> str:
        return _DEVELOPMENTS[self.development].format(
            side=cast.sides[self.side],
            facing=place_name(self.facing),
            amount=self.amount,
            shots=counted(self.amount, "shot"),
            decoys=counted(self.amount, "decoy"),
            units=counted(self.amount, "concealed unit"),
        )
