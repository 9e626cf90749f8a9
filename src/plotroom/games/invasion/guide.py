"""What a newcomer is told."""

from plotroom.games.invasion.events.throws import TABLE_DIE, Check, Tries
from plotroom.games.invasion.kinds import FACINGS, INVADER, MISSIONS, Objective, Phase
from plotroom.games.invasion.records import Battle, Force
from plotroom.games.invasion.words import planet_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term
from plotroom.kernel.prose import counted


def goal(battle: Battle, cast: Cast, side: int) -> str:
    planet, last = planet_name(cast), battle.clock.last_round
    if side != INVADER:
        return f"Hold {planet} until round {last} ends, or destroy the invader's troops."
    return {
        Objective.CONQUEST: f"Take every populated facing by round {last}.",
        Objective.OCCUPATION: f"Take every populated facing, and keep them until round {last}.",
        Objective.RAID: f"Do each mission by round {last}, with commandos who then get away.",
    }[battle.setting.objective]


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    if battle.setting.objective == Objective.RAID:
        missions = [each for each in MISSIONS if battle.setting.missions >> each & 1]
        done = sum(battle.force(INVADER).deeds >> each & 1 for each in missions)
        undone = len(missions) - done
        return [Score(done, f"{counted(done, 'mission')} done"), Score(undone, f"{undone} not")]
    prizes = [battle.world.facings[n] for n in range(FACINGS) if battle.is_prize(n)]
    held = (sum(facing.holder == force.side for facing in prizes) for force in battle.forces)
    return [Score(each, counted(each, "facing")) for each in held]


def hidden(battle: Battle, cast: Cast, viewer: int) -> str:
    others = (force for force in battle.forces if force.side != viewer)
    return " ".join(_under_cover(battle, force, cast.sides[force.side]) for force in others)


def _under_cover(battle: Battle, force: Force, name: str) -> str:
    concealed = sum(front.concealed for front in force.fronts)
    marked = f' and {concealed} concealed, shown as "?"' * bool(concealed)
    if not battle.setting.are_forces_known:
        return f"{name} may have hidden units on any facing{marked}."
    if unseen := sum(not unit.is_open for unit in force.units) - concealed:
        return f"{name} has {counted(unseen, 'unit')} hidden, whereabouts unknown{marked}."
    return f"{name} has no hidden unit{marked}."


def at_most(battle: Battle, purpose: object, modifier: int) -> int | None:
    if isinstance(purpose, Check):
        return purpose.at_most - modifier
    if isinstance(purpose, Tries) and purpose.tries == 1 and purpose.out_of <= TABLE_DIE:
        return purpose.ways - modifier
    return None


GUIDE = Guide(
    goal=goal,
    scores=scores,
    hidden=hidden,
    at_most=at_most,
    phases={
        Phase.ORDERS: "The loser of the initiative gives each unit an order, and then the winner "
        "does. A unit that can only hold is not asked: troops aboard must wait for a round with "
        "enough shuttles free, and inactive units until they activate.",
        Phase.FIRE: "Units that were ordered to bombard fire in turn, in bursts of volleys.",
        Phase.LANDINGS: "Shuttles and sleds come down through the facing's fire. Troops that "
        "arrive get a second order.",
        Phase.MISSIONS: "Inactive units roll to activate. Commandos do their work.",
        Phase.COMBAT: "The attacker names targets, and other defenders may join. The ratio of CFP "
        "picks a row of the odds table, and a d100 what each side loses.",
        Phase.MOVEMENT: "Units search and move. A facing goes to a side that alone has open or "
        "concealed units on it.",
        Phase.END_OF_MONTH: "Income, upkeep, building and repairs.",
    },
    figures={
        "card": "A card is a unit's control sheet. Each hit takes a box, from the left. A "
        "regiment dies with its last company.",
        "map": "The planet has six facings, each with the emblem of its holder, or shaded if it "
        "is contested. The rings are where ships stand. The number on a chit is the unit's CFP, "
        "or its silos. A pale chit is under cover.",
        "counter": 'A counter is a unit. A "?" stands in for one that is concealed.',
    },
    terms=(
        Term("facing", "One of the planet's six sides."),
        Term("PU", "Population units: the people of a facing."),
        Term("IU", "Industrial units, which give income."),
        Term("MCr", "Millions of credits."),
        Term("concealed", "The enemy knows how many are on a facing, but not what they are."),
        Term("hidden", "The enemy knows nothing of it. It holds no ground until it shows itself."),
        Term(
            "PCF",
            "A company of infantry, with its tech level. PCFa is air-mobile, PCFv in vehicles, "
            "PCFt armored, PCFc commandos and PCFz in powered armor. SEC is security troops.",
            r"PCF|\bSEC-",
        ),
        Term(
            "A, D, W, Mg",
            "Other boxes. A is armor, and D point defense. G, R and W are launchers, and L, F, E "
            "and P beams. Mg is a magazine, Xr sensors, CIC a command center and SCS silo control.",
            "boxes marked",
        ),
        Term(
            "BM, SM, CM, SBM",
            "Basic, standard, capital and strategic bombardment missiles.",
            r"\b(BM|SM|CM|SBM)s?\b",
        ),
        Term("shuttle", "It carries troops down or up, once a round."),
        Term("sled", "A one-way capsule for air-mobile troops. A company needs several."),
    ),
)
