"""The questions, and their options, in words."""

from plotroom.games.invasion import events as e
from plotroom.games.invasion.events import Quantity, Query
from plotroom.games.invasion.geography import facing_named, is_people
from plotroom.games.invasion.kinds import Munition, Order, Station, Task
from plotroom.games.invasion.records import FACINGS
from plotroom.games.invasion.words import STATIONS, figure, place_name, target_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.narration import yes_or_no
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_QUERIES = {
    Query.LEAD_INITIATIVE: (
        "Does the leader with {} use his grade on the initiative?",
        "On the initiative",
        "Keep it for combat",
    ),
    Query.INTERCEPT: (
        "Missiles have found {}. Does it use its point defense?",
        "Break cover and intercept",
        "Stay concealed and take them",
    ),
    Query.FIRE_ON_CRAFT: ("Does {} fire on the craft?", "Break cover and fire", "Stay under cover"),
    Query.JOIN: ("Does {} join the defense?", "Join, in the open", "Stay out of it"),
    Query.MANEUVER: (
        "Does the leader with {} call for a war of maneuver?",
        "Maneuver",
        "Fight it out",
    ),
    Query.RESPOND: ("Does {} try to respond to the raid?", "Respond, in the open", "Stay put"),
    Query.DISENGAGE: ("Does {} try to disengage?", "Run for it", "Fight on"),
    Query.TAKE_PRISONERS: (
        "What has {} brought back?",
        "Prisoners, to help open communication",
        "A roll on the intelligence table",
    ),
}
_QUANTITIES = {
    Quantity.RANGE: "At what range does {unit} stand off?",
    Quantity.MOUNTS: "How many of its mounts does {unit} fire at that target?",
    Quantity.VOLLEYS: "How many volleys does {unit} fire?",
    Quantity.CONTESTED_VOLLEYS: (
        "How many volleys does {unit} fire? More than one a round endangers friends and people."
    ),
    Quantity.REPLACEMENTS: "How many companies may {unit} take in?",
    Quantity.DECOYS: "How many decoys go down with the sleds on {facing}?",
    Quantity.AIR_SUPPORT: "How many shuttles and fighters support the fight on {facing}?",
    Quantity.RESTORATION: "How many points of the planet's damage are repaired this month?",
}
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
_MUNITIONS = {
    Munition.NONE: "Nothing more",
    Munition.BM: "Basic missiles",
    Munition.SM: "Standard missiles",
    Munition.CM: "Capital missiles",
    Munition.SBM: "Strategic bombardment missiles",
    Munition.SPRINT: "Sprint missiles",
    Munition.BEAM: "Beams",
    Munition.PRIMARY: "Primary beams",
}


def question(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.Whether(unit, query):
            return _QUERIES[query][0].format(name(unit))
        case e.HowMany(number, quantity):
            unit_name = name(number) if quantity < Quantity.DECOYS else ""
            return _QUANTITIES[quantity].format(unit=unit_name, facing=place_name(number))
        case e.WhichOrder(unit):
            return f"What are the orders for {name(unit)}?"
        case e.WhichPlace(unit, order):
            return f"Where does {name(unit)} {'move' if order == Order.MOVE else 'come down'}?"
        case e.WhichSite(unit):
            return f"Where is {name(unit)} hidden?"
        case e.WhichStation(unit):
            return f"Where does {name(unit)} take station?"
        case e.WhichMunition(unit, points):
            left = f", with {points:,} points of ammunition" if points else ""
            return f"What does {name(unit)} fire{left}?"
        case e.WhichTarget(unit, munition):
            return f"At what does {name(unit)} fire its {_MUNITIONS[munition].lower()}?"
        case e.WhomToAttack(facing, side, is_first):
            what = "What" if is_first else "What else"
            return f"{what} does {cast.sides[side]} attack on {place_name(facing)}?"
        case e.WhomToRaid(unit):
            return f"What does {name(unit)} raid?"
        case e.WhoIsFound(facing):
            return f"The enemy has come upon a unit under cover on {place_name(facing)}. Which?"
        case e.WhoConfronts(unit):
            return f"{name(unit)} has been caught at its work. Who fights it?"
        case e.WhichTask(unit, funds):
            return f"What is done with {name(unit)} this month, with {figure(funds)} MCr in hand?"
        case e.WhichDonor(unit):
            return f"Which regiment gives up men and equipment to {name(unit)}?"
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.Whether(_, query):
            _, yes, no = _QUERIES[query]
            return yes_or_no(option, yes, no)
        case e.HowMany():
            return Wording(str(option), str(option))
        case e.WhichOrder():
            return Wording(Order(option).key, _ORDERS[Order(option)])
        case e.WhichTask():
            return Wording(Task(option).words, _TASKS[Task(option)])
        case e.WhichMunition():
            return Wording(Munition(option).key, _MUNITIONS[Munition(option)])
        case e.WhichPlace() | e.WhichSite():
            return Wording(place_name(option), place_name(option).capitalize())
        case e.WhichStation():
            station, facing = Station(option // FACINGS), option % FACINGS
            label = f"{STATIONS[station]} {place_name(facing)}".capitalize()
            return Wording(f"{station.words} {facing + 1}", label)
    return _word_target(option, cast)


def _word_target(target: int, cast: Cast) -> Wording:
    if target == NOBODY:
        return Wording("none", "None")
    label = target_name(target, cast)
    if target >= 0:
        return Wording(label, label)
    value = f"{'people' if is_people(target) else 'concealed'} {facing_named(target) + 1}"
    return Wording(value, label.capitalize())
