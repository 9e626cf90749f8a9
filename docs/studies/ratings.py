"""Do The Oz's ratings predict High Guard? Every pair of squadrons fights under both games."""

import itertools
from statistics import mean

import plotroom

RUNS, PRACTICE = 2000, "0.05x"
BY_HULLS = {"ratings.tons_per_defense": 10**9, "ratings.least_defense_per_hull": 1}
SHARED = ("count", "tons", "agility", "armor", "nuclear_damper", "meson_screen", "computer")

# Our own designs: ships, tons, agility, armor, damper, screen, computer; meson gun; missile bays.
SQUADRONS = {
    "Dreadnought": (4, 500_000, 6, 15, 9, 7, 9, "T", 100),
    "Battleship": (6, 200_000, 5, 12, 9, 6, 9, "N", 60),
    "Heavy cruiser": (8, 75_000, 5, 10, 9, 6, 9, "N", 20),
    "Light cruiser": (8, 30_000, 6, 5, 9, 9, 9, "J", 10),
    "Old battleship": (6, 200_000, 3, 12, 3, 2, 6, "K", 60),
    "Missile cruiser": (8, 50_000, 6, 14, 9, 9, 9, 0, 40),
}


def in_high_guard(*shared, meson, bays):
    batteries = {"missile": bays, "meson": int(bool(meson))}
    ship = {"configuration": 1, "meson": meson, "missile": 9, "batteries": batteries}
    return ship | dict(zip(SHARED, shared, strict=True))


def as_rated(*shared, meson, bays):
    ship = {"meson_spinal": meson, "missile_bays": bays}
    return {"ship": [ship | dict(zip(SHARED, shared, strict=True))]}


def battle(game, make_unit, names):
    sides = []
    for name in names:
        *shared, meson, bays = SQUADRONS[name]
        unit = {"name": name} | make_unit(*shared, meson=meson, bays=bays)
        sides.append({"name": name, "unit": [unit]})
    return {"game": game, "side": sides}


def score(scenario, changes=None):
    odds = plotroom.odds(plotroom.load(scenario, set=changes), runs=RUNS, seed=1, practice=PRACTICE)
    first, _, draw = odds.outcomes.values()
    return first.share + draw.share / 2


def main():
    rows = []
    print("| First | Second | High Guard | As rated | By hulls |\n|---|---|---|---|---|")
    for pair in itertools.combinations(SQUADRONS, 2):
        full, rated = battle("highguard", in_high_guard, pair), battle("squadrons", as_rated, pair)
        rows.append((score(full), score(rated), score(rated, BY_HULLS)))
        print("|", " | ".join([*pair, *(f"{each:.0%}" for each in rows[-1])]), "|")
    truth, *forecasts = zip(*rows, strict=True)
    for name, forecast in zip(("As rated", "By hulls"), forecasts, strict=True):
        pairs = list(zip(truth, forecast, strict=True))
        agreed = sum((first > 0.5) == (second > 0.5) for first, second in pairs)
        gap = mean(abs(first - second) for first, second in pairs)
        print(f"{name}: the same favourite in {agreed} of {len(pairs)}; mean gap {100 * gap:.0f}.")


if __name__ == "__main__":
    main()
