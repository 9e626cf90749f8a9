"""The experiments of invasion.md: give an aim, and perhaps `--rules FILE` or `--practice 0.1x`."""

import argparse
import math

import plotroom

RUNS = 1000
TECH = 9
TROOPS = ("PCF", "SEC", "PCFa", "PCFv", "PCFt", "PCFc", "PCFz")
CRUISER = {"name": "Cruiser", "sheet": "Sx10Ax10ZXrDDRcRcRcMgMg(III)"}
FLAK = {"name": "Flak", "sheet": "Ax8Dx6", "facing": 1}
MOST_COMPANIES = 144
REGIMENT = 12

house_rules = []
practice = "0"


def battle(blue, red, *, rounds, people=(100, 0, 0, 0, 0, 0), shuttles=0, stands=False, **keys):
    sides = [
        {"name": "Blue", "tech_level": TECH, "shuttles": shuttles, "funds": 10**6, "unit": blue},
        {"name": "Red", "tech_level": TECH, "unit": red}
        | ({"doctrine": "stand"} if stands else {}),
    ]
    scenario = {"game": "invasion", "rounds": rounds, "planet": {"people": list(people)}}
    return plotroom.load(scenario | {"side": sides} | keys, rules=house_rules)


def odds(scenario, runs=RUNS, practice=0):
    return plotroom.odds(scenario, runs=runs, seed=1, practice=practice, workers=1)


def wins(result, side):
    """With its range, after practice."""
    text = f"{result.outcomes[side].share:.0%}"
    if not result.range:
        return text
    low, high = result.range.low, result.range.high
    low, high = (low, high) if side == "Blue" else (1 - high, 1 - low)
    return f"{text} ({low:.0%} to {high:.0%})"


def regiments(troop, companies, size=REGIMENT, facings=(None,), systems="", **keys):
    """As evenly as may be, in no more regiments than it takes, and at least one for each facing."""
    count = min(companies, max(math.ceil(companies / size), len(facings)))
    sizes = [companies // count + (index < companies % count) for index in range(count)]
    return [
        {
            "name": f"{troop} {index + 1}",
            "sheet": f"{systems * (index == 0)}({troop}-{TECH})x{size}",
            "facing": facings[index % len(facings)],
        }
        | keys
        for index, size in enumerate(sizes)
    ]


def cost(scenario, side):
    """Of its companies."""
    battle, _ = scenario.set_up()
    units = battle.force(scenario.sides.index(side)).units
    return sum(unit.design.boxes[box].cost for unit in units for box in unit.design.ranked)


def shuttles_for(units):
    battle_, _ = battle(units, [FLAK], rounds=1).set_up()
    return sum(
        math.ceil(u.lift / battle_.rules.landing.shuttle_lift) for u in battle_.invader.units
    )


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def targets():
    """A like sum, split between cruisers and air-mobile troops, against 54 companies."""
    row("Cruisers", "Companies", "Open", "Hidden", "Hidden, for 48 rounds", "Losses from orbit")
    for cruisers, companies in ((4, 6), (3, 18), (2, 30), (1, 42), (0, 54)):
        troops = regiments("PCFa", companies, facings=(None,) * 3 if companies > 6 else (None,))
        blue = troops + [CRUISER | {"count": cruisers}] * bool(cruisers)
        exposed, hidden = (regiments("PCF", 54, 6, (1, 2, 3), cover=x) for x in ("open", "hidden"))
        keys = {"shuttles": shuttles_for(troops), "people": (100, 100, 100, 0, 0, 0)}
        results = (
            odds(battle(blue, exposed, rounds=16, stands=True, **keys)),
            odds(battle(blue, hidden, rounds=16, **keys), practice=practice),
            odds(battle(blue, hidden, rounds=48, **keys)),
        )
        lost = [group.per_battle for group in results[-1].losses if group.side == "Red"]
        bombarded, total = (
            sum(x[kind].mean for x in lost) for kind in ("boxes_bombarded", "boxes_lost")
        )
        row(cruisers, companies, *(wins(x, "Blue") for x in results), f"{bombarded / total:.0%}")


def weapons():
    """A regiment in the open, with more and more mounted on it, against one cruiser."""
    row("Mounted", "MCr", "Regiment destroyed", "Cruiser destroyed")
    for systems in ("", "Dx8", "Dx4WWMg", "Dx4RcRcMg", "Dx4Rcx4MgMg"):
        red = regiments("PCFv", 12, facings=(1,), systems=systems)
        scenario = battle([CRUISER, *regiments("PCF", 4)], red, rounds=4, stands=True)
        lost = {group.unit: group.per_battle["destroyed"].mean for group in odds(scenario).losses}
        price = scenario.set_up()[0].defender.units[0].design.cost
        row(
            systems, f"{price:,.0f}", *(f"{lost[name]:.0%}" for name in (red[0]["name"], "Cruiser"))
        )


def sizes():
    """24 companies in regiments of each size."""
    row("Regiments", "Attacking", "Defending", "Hidden", "The hiders' chief plan")
    for size in (1, 2, 4, 8, 12, 24):
        own = regiments("PCF", 24, size, (1,))
        attack = odds(battle(own, regiments("PCF", 16, 8, (1,)), rounds=12))
        defense = odds(battle(regiments("PCF", 32, 8, (1,)), own, rounds=12))
        troops = regiments("PCFa", 20, 10)
        hidden = regiments("PCF", 24, size, (1,), cover="hidden")
        fleet = {"blue": [*troops, CRUISER], "red": hidden, "shuttles": shuttles_for(troops)}
        siege = odds(battle(**fleet, rounds=16), practice=practice)
        cells = wins(attack, "Blue"), wins(defense, "Red"), wins(siege, "Red")
        plan = siege.tactics["Red"][0].orders if siege.tactics and siege.tactics["Red"] else ()
        row(f"{24 // size} of {size}", *cells, "; ".join(plan) or "Doctrine")


def field(troop, companies):
    own = regiments(troop, companies, facings=(1,))
    return battle(regiments("PCF", 36, facings=(1,)), own, rounds=12), "Red", 0


def blockade(troop, companies):
    troops = regiments("PCFa", 24)
    own = regiments(troop, companies, facings=(1,), cover="hidden")
    blue = [*troops, CRUISER]
    return battle(blue, own, rounds=16, shuttles=shuttles_for(troops)), "Red", 0


def air_defense(troop, companies):
    troops = regiments("PCF", 48)
    own = regiments(troop, companies, facings=(1,), systems="Dx36")
    return battle(troops, own, rounds=12, shuttles=shuttles_for(troops)), "Red", 0


def landing(troop, companies, *others):
    own = regiments(troop, companies)
    red, shuttles = [*regiments("PCF", 16, facings=(1,)), *others], shuttles_for(own)
    return battle(own, red, rounds=12, shuttles=shuttles), "Blue", shuttles


def landing_into_flak(troop, companies):
    return landing(troop, companies, FLAK | {"count": 2})


def short_of_shuttles(troop, companies):
    red = regiments("PCF", 24, facings=(1,))
    return battle(regiments(troop, companies, 8), red, rounds=3, shuttles=4), "Blue", 4


def garrison(troop, companies):
    own = regiments(troop, companies, facings=(1,))
    red = [{"name": "Depot", "sheet": "H", "facing": 4}]
    keys = {"rounds_a_month": 1, "objective": "occupation", "people": (600, 0, 0, 0, 0, 0)}
    return battle(own, red, rounds=12, **keys), "Blue", 0


def raid(troop, companies):
    own = regiments(troop, companies)
    red, shuttles = regiments("PCF", 6, facings=(1,)), shuttles_for(own)
    keys = {"objective": "raid", "missions": ["raid"]}
    return battle(own, red, rounds=6, shuttles=shuttles, **keys), "Blue", shuttles


TASKS = (
    field,
    blockade,
    air_defense,
    landing,
    landing_into_flak,
    short_of_shuttles,
    garrison,
    raid,
)


def price(task, troop):
    """MCr for the fewest companies, and their shuttles, that win half of the time."""

    def attempt(companies):
        try:
            scenario, side, shuttles = task(troop, companies)
        except plotroom.InputError:  # they cannot carry the load
            return None
        total = cost(scenario, side) + shuttles * scenario.outline.rules.landing.shuttle_cost
        return total if odds(scenario, RUNS // 4).outcomes[side].share >= 0.5 else None

    low, high = 0, 4
    while (best := attempt(high)) is None:
        low, high = high, high + max(4, high // 2)
        if high > MOST_COMPANIES:
            return None
    while high - low > 1:
        middle = (low + high) // 2
        found = attempt(middle)
        low, high, best = (middle, high, best) if found is None else (low, middle, found)
    return best


def troops():
    row("Task", *TROOPS)
    for task in TASKS:
        prices = [price(task, troop) for troop in TROOPS]
        least = min(filter(None, prices), default=None)
        cells = (
            "-" if x is None else f"**{x:,.0f}**" if x == least else f"{x:,.0f}" for x in prices
        )
        row(task.__name__.replace("_", " ").capitalize(), *cells)


if __name__ == "__main__":
    aims = {aim.__name__: aim for aim in (targets, weapons, sizes, troops)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aim", choices=aims)
    parser.add_argument("--rules", action="append", default=[], help="a file of house rules")
    parser.add_argument("--practice", default=practice, help="its budget, where troops hide")
    arguments = parser.parse_args()
    house_rules, practice = arguments.rules, arguments.practice
    aims[arguments.aim]()
