"""A scenario's draft, whose rules may hold clauses and whose units may have those clauses' stats.

The game's own schema never sees either.
"""

import copy
from typing import Any

from plotroom.clauses import HouseRules, Starts
from plotroom.clauses.schema import ClauseRule
from plotroom.kernel.errors import quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.outline import AnyOutline
from plotroom.kernel.schema import Mistake, Model, Place, fold
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft, merged
from plotroom.scenarios.fields import find_entry_model, side_model
from plotroom.scenarios.rulebook import rules_model

_CLAUSES = ("rules", "clause")


def house_keys(game: AnyGame) -> list[str]:
    """A plug-in game keeps any of them that it uses itself."""
    own = {*rules_model(game).model_fields, *game.schema.model_fields}
    return [key for key in HouseRules.model_fields if key not in own]


def without_house(game: AnyGame, table: dict[str, Any]) -> dict[str, Any]:
    keys = house_keys(game)
    return {key: value for key, value in table.items() if key not in keys}


def split_stats(side: Any, stats: Any) -> tuple[Any, dict[str, Any]]:
    """A side's table without those stats, and its `Starts`."""
    if not isinstance(side, dict):
        return side, {}
    rest = {key: value for key, value in side.items() if key not in stats}
    starts = {key: value for key, value in side.items() if key in stats or key == "name"}
    if isinstance(side.get("unit"), list):
        parts = [split_stats(entry, stats) for entry in side["unit"]]
        rest["unit"], starts["unit"] = [each for each, _ in parts], [each for _, each in parts]
    return rest, starts


class HouseDraft(Draft[AnyOutline]):
    def __init__(self, game: AnyGame, document: Document) -> None:
        super().__init__(game.schema, document)
        self._game, self._keys = game, house_keys(game)

    def lay_rules(self, document: Document, start: Place = ()) -> None:
        """Its clauses join those that are there, or amend the ones with their names."""
        before = self.data["rules"].get("clause")
        self.lay("rules", document, start)
        rules = self.data["rules"]
        if not (before and isinstance(rules, dict) and _are_named(before, rules.get("clause"))):
            return
        if (own := rules["clause"]) is before:
            return
        rules["clause"] = _joined(before, own)
        cite, names = self._origins.pop(), _names(own)
        places = {_names(rules["clause"]).index(name): place for place, name in enumerate(names)}

        def cite_own_clauses(place: Place) -> str | None:
            if place[:2] != _CLAUSES or len(place) == 2:
                return cite(place)
            return (
                cite((*_CLAUSES, places[int(place[2])], *place[3:])) if place[2] in places else None
            )

        self._origins.append(cite_own_clauses)

    def validate_all(self) -> tuple[AnyOutline, HouseRules, Starts]:
        rules = self.data["rules"]
        if not (isinstance(rules, dict) and any(key in rules for key in self._keys)):
            return self.validate(), HouseRules(), ()
        given = {key: rules[key] for key in self._keys if key in rules}
        house = self.validate_part(HouseRules, given, ("rules",))
        with self.citing():
            self._require_new_names(house)
        data = self.data | {"rules": without_house(self._game, rules)}
        starts: Starts = ()
        if isinstance(data.get("side"), list):
            parts = [split_stats(side, house.stats) for side in data["side"]]
            data["side"], starts = [side for side, _ in parts], [each for _, each in parts]
        return self.validate_part(self._game.schema, data), house, starts

    def _require_new_names(self, house: HouseRules) -> None:
        game = self._game
        for key, names, models in (
            ("parameters", house.parameters, (game.schema, rules_model(game), HouseRules)),
            ("stats", house.stats, (side_model(game), find_entry_model(game) or Model)),
        ):
            for name in (name for model in models for name in model.model_fields if name in names):
                raise Mistake("scenarios use this key. Choose another name.", "rules", key, name)

    def _put(self, words: list[str], value: object) -> Place:
        first, *others = words[1:] if fold(words[0]) == "rules" and words[1:] else words
        rules = self.data.get("rules")
        rules = rules if isinstance(rules, dict) else {}
        if fold(first) in self._keys:
            return self._put_in_house(rules, fold(first), others, value)
        if not others and fold(first) in _table(rules, "parameters"):
            return self._put_in_house(rules, "parameters", [first], value)
        is_a_clause = _are_named(rules.get("clause")) and fold(first) in _names(rules["clause"])
        if is_a_clause and len(others) == 1 and fold(others[0]) in ClauseRule.model_fields:
            return self._put_in_house(rules, "clause", [first, *others], value)
        if others and (stat := fold(others[-1])) in _table(rules, "stats"):
            table, place = self._follow([*words[:-1], "name"])
            table[stat] = value
            return *place[:-1], stat
        return super()._put(words, value)

    def _put_in_house(self, rules: dict[str, Any], key: str, words: list[str], value: Any) -> Place:
        """Unlike a game's rules, these may be added to."""
        self.data["rules"] = rules = copy.copy(rules)
        if key == "clause":
            return self._put_clause(rules, words, value)
        path = [fold(words[0]), *map(str.strip, words[1:])] if words else []
        if (
            key == "stats"
            and path[1:]
            and not isinstance(_table(rules, key).get(path[0], {}), dict)
        ):
            rules[key] = rules[key] | {path[0]: {"start": rules[key][path[0]]}}
        elif key == "stats" and isinstance(_table(rules, key).get(next(iter(path), "")), dict):
            path += ["start"] * (len(path) == 1 and not isinstance(value, dict))
        for word in reversed(path):
            value = {word: value}
        rules[key] = merged(rules.get(key), value)
        return "rules", key, *path

    def _put_clause(self, rules: dict[str, Any], words: list[str], value: Any) -> Place:
        before = rules["clause"] if _are_named(rules.get("clause")) else []
        if not words:
            own = [value] if isinstance(value, dict) else value
            rules["clause"] = _joined(before, own) if _are_named(own) else own
            return _CLAUSES
        if len(words) != 2 or fold(words[0]) not in _names(before):
            raise Mistake(f"{quote('.'.join(words))} is not a clause's name, a dot and a key.")
        place, key = _names(before).index(fold(words[0])), fold(words[1])
        rules["clause"] = [*before[:place], before[place] | {key: value}, *before[place + 1 :]]
        return *_CLAUSES, place, key


def _table(rules: dict[str, Any], key: str) -> dict[str, Any]:
    table = rules.get(key)
    return table if isinstance(table, dict) else {}


def _are_named(*lists: Any) -> bool:
    return all(
        isinstance(tables, list) and all(isinstance(t, dict) and "name" in t for t in tables)
        for tables in lists
    )


def _names(clauses: list[dict[str, Any]]) -> list[str]:
    return [fold(str(clause["name"])) for clause in clauses]


def _joined(before: list[dict[str, Any]], own: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One with an `on` replaces its namesake. One without only changes the keys that it has."""
    clauses = list(before)
    places = {name: place for place, name in enumerate(_names(before))}
    for name, clause in zip(_names(own), own, strict=True):
        if (place := places.pop(name, None)) is None:
            clauses.append(clause)
        else:
            clauses[place] = clause if "on" in clause else clauses[place] | clause
    return clauses
