"""What standing orders and clauses cost in `squadrons`, and what a verdict does."""

import tempfile
from collections.abc import Iterator

import plotroom
from benchmarks.measure import Row, command, figure, seconds_per_round

ORDERS = [
    "all if damage >= 2 and defense >= 3: station reserve",
    "all if odds < 0.3: jump yes",
    "all if round == 1: target highest attack",
    "all if attack >= 4: target lowest hits_left",
    "all: fire_back hold fire",
]
CLAUSES = [
    {"name": "Cap", "on": "damage", "value": "min(value, 3)"},
    {"name": "Mass", "on": "attack_dice", "when": "count(enemy) > count(own)", "dice": "dice + 1"},
    {"name": "Points", "on": "battle_end", "each": "side", "when": "losses < 1", "end": "win"},
]
CHANGES = {
    "five orders a side": ({"side.1.orders": ORDERS, "side.2.orders": ORDERS}, (0.7, 0.5)),
    "three clauses": ({"clause": CLAUSES}, (0.6, 0.6)),
}


def rows() -> Iterator[Row]:
    for place, name in enumerate(("squadrons/even", "squadrons/armada")):
        usual = seconds_per_round(name)
        for words, (changes, aims) in CHANGES.items():
            cost = seconds_per_round(plotroom.load(name, set=changes))
            measured, share = f"{figure(cost * 1e6)} µs a round", usual / cost
            ratio = f"{share:.0%} of the speed without"
            yield Row(f"`{name}`, {words}", measured, ratio, aims[place] / share)
    with tempfile.TemporaryDirectory() as cold:
        verdict = ("odds", "squadrons/even", "--seed", 1, "--practice")
        command(*verdict, 400, PLOTROOM_CACHE=cold)  # which compiles
        first, again = (command(*verdict, "1x", PLOTROOM_CACHE=cold).seconds for _ in range(2))
    yield Row("The verdict on `squadrons/even`", f"{first:.0f} s", "", first / 20)
    yield Row("The same, asked again", f"{again:.1f} s")
