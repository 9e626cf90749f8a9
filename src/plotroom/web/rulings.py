"""What the form for a ruling has to pick from."""

from collections.abc import Iterator
from typing import Any

from plotroom.clauses import HouseRules
from plotroom.kernel.game import AnyGame
from plotroom.kernel.picture import Scene
from plotroom.referee.log import Entry
from plotroom.referee.session import Session
from plotroom.scenarios.fields import fields_of
from plotroom.scenarios.rulebook import rulebook_of, spell

MOST_UNITS_LISTED = 1000
_ENTRIES_SEARCHED = 150


def pickings(session: Session, line: int | None) -> dict[str, Any]:
    """For the referee. The throws and results are the latest, and that on the given `line`."""
    scene, scenario, seen = session.scene(), session.scenario, session.with_news(_ENTRIES_SEARCHED)
    entries = [entry for entry in reversed(seen.log) if not entry.is_seed]
    if line is not None and all(entry.line != line for entry in entries):
        entries += (entry for entry in session.show(since=0).log if entry.line == line)
    units = list(_units(scenario.game, scene))[:MOST_UNITS_LISTED]
    is_throwing = seen.prompt and seen.prompt.kind == "dice"
    waiting = (
        [_pick("", f"The open throw: {seen.prompt.question}")]
        if seen.prompt and is_throwing
        else []
    )
    throws = [_line(entry) for entry in entries if entry.kind == "throw"]
    return {
        "throw": throws,
        "modified": [
            *waiting,
            *(_pick(f"for {side}", f"The next throw by {side}") for side in scenario.sides),
            *throws,
        ],
        "result": [_line(entry) for entry in entries if entry.kind == "result"],
        "unit": [_pick(name) for name, _ in units],
        "living": [_pick(name) for name, is_destroyed in units if is_destroyed is False],
        "destroyed": [_pick(name) for name, is_destroyed in units if is_destroyed],
        "key": [*_keys(scenario.game), *_house_stats(scenario.house)],
        "class": [
            _pick(side["name"], f"{side['name']}: {unit['name']}", unit=unit["name"])
            for side in scenario.to_data()["side"]
            for unit in side.get("unit", ())
        ],
        "rule": [*_rules(scenario.game, scene), *_house_rules(scenario.house)],
    }


def _pick(value: str, label: str = "", **more: object) -> dict[str, object]:
    return {"value": value, "label": label or value, **more}


def _line(entry: Entry) -> dict[str, object]:
    sides, dice = entry.facts.get("sides"), entry.facts.get("dice")
    return _pick(f"@{entry.line}", entry.text, help=entry.text, sides=sides, dice=dice)


def _units(game: AnyGame, scene: Scene[Any]) -> Iterator[tuple[str, bool | None]]:
    """Each name, and whether it is destroyed. Those that can be neither come last."""
    fates = [game.fate(scene.battle, number) for number in range(len(scene.cast.units))]
    for number, fate in sorted(enumerate(fates), key=lambda pair: pair[1] is None):
        yield scene.cast.name(number), fate and fate.is_destroyed


def _keys(game: AnyGame) -> Iterator[dict[str, object]]:
    for key, field in fields_of(game.settable).items():
        choices = ("true", "false") if field.kind == "flag" else field.choices
        yield _pick(key, key.replace("_", " "), help=field.help, choices=choices)


def _house_stats(house: HouseRules) -> Iterator[dict[str, object]]:
    for key, stat in house.stats.items():
        choices = ("true", "false") * stat.is_yes_or_no
        if stat.of == "unit":
            yield _pick(key, key.replace("_", " "), help=stat.help, choices=choices)


def _house_rules(house: HouseRules) -> Iterator[dict[str, object]]:
    for key, value in house.parameters.items():
        choices = ("true", "false") * isinstance(value, bool)
        yield _pick(key, key.replace("_", " "), help="A parameter of the clauses.", choices=choices)
    for name in (each.name for each in house.clause if not set(each.name) & set('="')):
        help = "True puts this clause out of force."
        yield _pick(f'"{name}".off', f"{name}: off", help=help, choices=("true", "false"))


def _rules(game: AnyGame, scene: Scene[Any]) -> Iterator[dict[str, object]]:
    last = scene.battle.clock.last_round
    yield _pick("rounds", help="The most that will be played.", now=str(last))
    for rule, value in rulebook_of(game).in_force(scene.battle.rules):
        choices = ("true", "false") if isinstance(value, bool) else rule.choices
        now = value if rule.choices else spell(value)
        yield _pick(
            rule.name, rule.name.replace("_", " "), help=rule.help, choices=choices, now=now
        )
