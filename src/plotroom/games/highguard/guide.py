"""What a newcomer is told."""

from plotroom.games.highguard.records import Battle, Fleet, Phase, Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term, forces_left


def goal(battle: Battle, cast: Cast, side: int) -> str:
    own, enemy = battle.fleets[side], battle.fleets[1 - side]
    aim = f"Disarm {cast.sides[enemy.side]}, or drive it off"
    if theirs := _objectives(battle, cast, enemy):
        aim = f"Destroy {theirs}"
    if own.wins_on_time:
        aim += f", or hold out for {battle.clock.last_round} rounds"
    ours = _objectives(battle, cast, own)
    return f"{aim}. Do not lose {ours}." if ours else f"{aim}."


def _objectives(battle: Battle, cast: Cast, fleet: Fleet) -> str:
    units = (battle.units[number] for number in fleet.units)
    classes = (cast.groups[unit.group].name for unit in units if unit.design.is_objective)
    return " and ".join(dict.fromkeys(classes))


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    return [_score(battle, fleet) for fleet in battle.fleets]


def _score(battle: Battle, fleet: Fleet) -> Score:
    """Those that are left can still fire, or had nothing to fire to begin with."""
    own = [battle.units[number] for number in fleet.units]
    left = [
        unit
        for unit in own
        if not (unit.is_destroyed or unit.has_left or unit.station == Station.CAPTURED)
        and (unit.is_armed or not unit.is_damaged)
    ]
    best = sum(unit.best_firepower for unit in own)
    return forces_left(len(left), len(own), sum(unit.firepower for unit in left) / max(best, 1))


GUIDE = Guide(
    goal=goal,
    scores=scores,
    phases={
        Phase.FORMATION: "Each unit goes to the line or the reserve. Carriers launch and recover.",
        Phase.INITIATIVE: "Each side throws two dice, with bonuses for the faster fleet, more "
        "ships and Fleet Tactics. The winner picks the range. The first round is at long range.",
        Phase.DECISIONS: "Each unit says whether it fights, evades, runs or jumps. The loser of "
        "the initiative says so first.",
        Phase.COMBAT: "The sides take turns to present a target, largest first. Every battery "
        "that fires at it throws to hit, since the target knows of all hits before it defends. "
        "Then each salvo in turn meets the defenses and does its damage, which takes effect when "
        "the phase ends.",
        Phase.BREAKTHROUGH: "If one line has nothing that can fire, the other fires again, at "
        "the reserve.",
        Phase.PURSUIT: "A unit that runs escapes, unless a pursuer is as agile.",
        Phase.TERMINAL: "Boarding, damage control, rearming and jumps.",
        Phase.AFTERMATH: "Lost craft may limp home, and weakened squadrons merge.",
    },
    figures={
        "card": "A card is a ship, or a squadron of small craft with a box for each. Under its "
        "ratings are its weapons and screens, each with its factor.",
    },
    terms=(
        Term("J-M-P", "Its jump drive, maneuver drive and power plant, as they now are."),
        Term(
            "factor",
            "The strength of a weapon or a screen: 1 to 9, and then A, B, C and so on. "
            "`missile 7 x6` is six batteries of factor 7.",
            r"\b(laser|energy|missile|particle|meson|sand|repulsor|damper|screen|globe) [0-9A-Z]\b",
        ),
        Term("battery", "Weapons that fire as one, once a round, to attack or defend.", "batter"),
        Term("sand", "Clouds that a ship throws out to stop lasers, energy weapons and missiles."),
        Term("fib", "A fiber-optic backup, which keeps a computer safe from radiation.", r"\dfib"),
        Term("EP", "Energy points, which a black globe stores. Too many destroy the ship."),
        Term(
            "row",
            "The line of a damage table that the throw came to. Low rows do the most harm, so "
            "armor adds to the throw.",
        ),
        Term("frozen watch", "A spare crew in cold sleep, which can replace one that is lost."),
        Term("adrift", "It can neither fire nor move, and may be boarded."),
    ),
)
