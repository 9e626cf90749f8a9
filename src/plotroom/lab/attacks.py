"""The single attacks that a scenario's units could make."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence

from plotroom.games import find_lab
from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.playtest import Attack
from plotroom.kernel.schema import fold
from plotroom.lab.attack_clauses import under_clauses
from plotroom.scenarios.scenario import Scenario

MOST_ATTACKS = 200

Key = tuple[int, int, int]
"""What an attack is known by in like scenarios: its firer's group, its target's, and its place
among the attacks between them."""


def attacks_in(scenario: Scenario, firers: Sequence[str], target: str | None) -> dict[Key, Attack]:
    """Without firers, those of each kind of unit. Without a target, at each kind of enemy."""
    (battle, cast), game = scenario.set_up(), scenario.game
    make = find_lab(game).attacks
    if make is None:
        raise InputError(f"{game.name} has no single attack for `exact`. Try `odds`.")
    leaders = list({unit.group: n for n, unit in reversed(list(enumerate(cast.units)))}.values())
    leaders.reverse()
    together = [_unit(cast, "--firer", name) for name in firers]
    if len(set(together)) < len(together) or len({cast.units[n].side for n in together}) > 1:
        raise InputError("--firer: name different units, all of one side.")

    def each_attack() -> Iterator[tuple[Key, Attack]]:
        targets = leaders if target is None else [_unit(cast, "--target", target)]
        for group in [together] if together else ([number] for number in leaders):
            for enemy in targets:
                if cast.units[enemy].side != cast.units[group[0]].side:
                    who = f"{' and '.join(map(cast.name, group))} at {cast.name(enemy)}"
                    for way, attack in enumerate(make(battle, cast, group, enemy)):
                        key = cast.units[group[0]].group, cast.units[enemy].group, way
                        titled = dataclasses.replace(attack, title=f"{who}, {attack.title}")
                        yield key, under_clauses(titled, game, battle, cast, [enemy, *group])

    attacks = dict(itertools.islice(each_attack(), MOST_ATTACKS + 1))
    if len(attacks) > MOST_ATTACKS:
        raise InputError(f"There are over {MOST_ATTACKS} attacks. Name a firer or a target.")
    return attacks


def _unit(cast: Cast, option: str, name: str) -> int:
    """By its own name or its group's, which means the first. Either may follow its side's."""
    matches: dict[int, int] = {}
    for number, unit in enumerate(cast.units):
        side, own = cast.sides[unit.side], (unit.name, cast.groups[unit.group].name)
        spellings = (prefix + each for prefix in ("", f"{side} ", f"{side}.") for each in own)
        if fold(name) in map(fold, spellings):
            matches.setdefault(unit.side, number)
    if not matches:
        names = map(cast.name, range(len(cast.units)))
        raise InputError(f"{option}: {unknown('unit', name, names)}")
    if len(matches) > 1:
        raise InputError(f"{option}: {quote(name)} is on two sides. Put the side's name first.")
    return next(iter(matches.values()))
