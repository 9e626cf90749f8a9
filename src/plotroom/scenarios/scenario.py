"""Load a scenario, with house rules and changes laid over it."""

import dataclasses
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import plotroom
from plotroom.clauses import HouseRules, Starts, give_starts, lay_house
from plotroom.games import find_game, game_names
from plotroom.kernel.cast import Cast
from plotroom.kernel.clauses.game import with_clauses, without_clauses
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import House
from plotroom.kernel.orders.records import Book
from plotroom.kernel.outline import AnyOutline
from plotroom.kernel.schema import as_input_error, fold, index_of, within
from plotroom.orders import Glossary, book_of, topics_of
from plotroom.scenarios.campaign_files import is_campaign
from plotroom.scenarios.catalogue import find_bundled, find_file
from plotroom.scenarios.document import Document, fold_keys
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.house_draft import HouseDraft, house_keys, without_house
from plotroom.scenarios.importing import read_named_files
from plotroom.scenarios.rulebook import Rulebook, default_rules, rulebook_of

SPREADSHEETS = (".xlsx", ".ods", ".csv")

FilePath: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Scenario:
    """A valid scenario with all its rules resolved. It needs no file."""

    name: str
    game: AnyGame
    outline: AnyOutline
    warnings: tuple[str, ...] = field(default=(), compare=False)  # about the files that it named
    house: HouseRules = field(default_factory=HouseRules)
    starts: Starts = ()

    @property
    def title(self) -> str:
        return " ".join(self.outline.title.split()) or self.name

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.outline.side]

    @property
    def doctrines(self) -> dict[str, str]:
        return {side.name: side.doctrine.key for side in self.outline.side}

    @property
    def orders(self) -> list[list[str]]:
        """By side."""
        return [side.orders or [] for side in self.outline.side]

    @property
    def is_as_written(self) -> list[bool]:
        """By side: whether it names its `doctrine` or `orders`, and so does not practise."""
        sides = self.outline.side
        return ["doctrine" in side.model_fields_set or side.orders is not None for side in sides]

    @property
    def house_rules(self) -> dict[str, Any]:
        """The rules that differ from the game's own, by dotted name. Then any new ones."""
        defaults = default_rules(self.game)
        ours = self.outline.rules.model_dump(mode="json")
        changed = dict(_differences(defaults.model_dump(mode="json"), ours))
        for key, part in self.house.to_data().items():
            is_table = isinstance(part, dict)
            changed |= {f"{key}.{name}": part[name] for name in part} if is_table else {key: part}
        return changed

    @property
    def rulebook(self) -> Rulebook:
        """Its game's, with its house rules for values."""
        return rulebook_of(self.game).changed_to(self.outline.rules, default_rules(self.game))

    @property
    def idle_rules(self) -> list[str]:
        """A warning for each house rule that needs another rule to be changed too."""
        idle = rulebook_of(self.game).idle(self.outline.rules, default_rules(self.game))
        return [f"The house rule {name} does nothing while {case}." for name, case in idle]

    def side_number(self, name: str) -> int:
        with as_input_error():
            return index_of("side", name, self.sides)

    def set_up(self) -> tuple[Any, Cast]:
        """A fresh battle, and the names of all that is in it."""
        battle, cast = self.game.set_up(self.outline)
        cast.warnings[:0] = [*self.warnings, *self.idle_rules]
        if self.house:
            battle.clock.house = [self.house_for(battle, cast)]
            give_starts(battle.clock.house[0], self.house, cast, self.starts)
        return battle, cast

    def house_for(self, battle: Any, cast: Cast) -> House:
        with within("rules"):
            return lay_house(self.house, self.outline.rules, self.glossaries(battle, cast))

    def glossaries(self, battle: Any, cast: Cast, is_live: bool = False) -> list[Glossary]:
        """By side: all that its orders may name in this battle."""
        topics, sides = topics_of(self.game, self.outline), range(len(self.sides))
        return [Glossary(self.game, topics, battle, cast, side, is_live) for side in sides]

    def books(self, glossaries: Sequence[Glossary] = ()) -> list[Book]:
        """By side: its `orders`, as a table takes them."""
        books = []
        for glossary in glossaries or self.glossaries(*self.set_up()):
            with within("side", glossary.side, "orders"):
                books.append(book_of(self.orders[glossary.side], glossary))
        return books

    def to_data(self) -> dict[str, Any]:
        """Plain data that `load` reads back as the same scenario."""
        data = self.outline.model_dump(mode="json", exclude_none=True)
        for side, table in zip(self.outline.side, data["side"], strict=True):
            if "doctrine" not in side.model_fields_set:
                del table["doctrine"]
        return self.with_starts(data | {"rules": data["rules"] | self.house.to_data()})

    def with_starts(self, data: dict[str, Any]) -> dict[str, Any]:
        """Its outline as data, with the values that sides and units give to clauses' stats."""
        for side, starts in zip(data["side"], self.starts, strict=False):
            units = zip(side.get("unit", ()), starts.get("unit", ()), strict=False)
            for table, own in ((side, starts), *units):
                table.update((name, own[name]) for name in self.house.stats if name in own)
        return data


Source: TypeAlias = Scenario | FilePath | Mapping[str, Any]
"""A loaded scenario, a TOML file, a bundled `GAME/NAME`, or the same data as a file would hold.
A campaign, or its file, stands for its next battle."""


def load(
    source: Source,
    *,
    rules: FilePath | Iterable[FilePath | Document] = (),
    set: Mapping[str, object] | None = None,
    folder: FilePath | None = None,
) -> Scenario:
    """Read and validate a scenario.

    Later layers win: the game's `rules.toml`, the scenario, each house-rule file in `rules`, then
    each path in `set`, such as `{"pairing": "sorted", "Blue.Tigress.count": 3}`.

    Files that a scenario names are found in `folder`, which is a scenario file's own or, for a
    bundled one, the current folder. Data can name no file unless `folder` is given.

    Raises `InputError`, which names the place and the cause.
    """
    if isinstance(source, str | os.PathLike) and is_campaign(source):
        source = plotroom.Campaign(source).next_battle()
    if isinstance(source, Scenario) and not (rules or set):
        return source
    document = _document(source)
    game = without_clauses(source.game) if isinstance(source, Scenario) else _game_of(document)
    draft = HouseDraft(game, document)
    draft.data = without_house(game, draft.data)
    draft.data |= {"game": game.name, "rules": rulebook_of(game).values()}
    warnings = []
    if "library" in draft.data:
        from plotroom.scenarios.library import use_library

        warnings += use_library(draft, game, _folder_of(source, folder))
    if "rules" in document.data:
        draft.lay_rules(document, ("rules",))
    _lay_house_keys(draft, game, document)
    for file in [rules] if isinstance(rules, str | os.PathLike) else rules:
        _lay_house_rules(draft, game, read_house_rules(file, game))
    changes = {path: value for path, value in (set or {}).items() if not _try(draft, path, value)}
    warnings += read_named_files(draft, game, _folder_of(source, folder))
    for path, value in changes.items():
        draft.set(path, value)
    if draft.data["game"] != game.name:
        raise InputError("--set game: a scenario's game cannot be changed.")
    known = source.warnings if isinstance(source, Scenario) else ()
    outline, house, starts = draft.validate_all()
    game = with_clauses(game) if house else game
    scenario = Scenario(document.name, game, outline, (*known, *warnings), house, starts)
    if house or any(scenario.orders):
        with draft.citing():
            scenario.books()
    return scenario


def _try(draft: Draft[Any], path: str, value: object) -> bool:
    """Make a change, unless it has to wait for the units in a file."""
    before = dict(draft.data)
    try:
        draft.set(path, value)
    except InputError:
        draft.data = before
    return draft.data is not before


def _folder_of(source: Source, folder: FilePath | None) -> Path | None:
    if folder is not None:
        return Path(folder)
    if isinstance(source, Scenario | Mapping):
        return None
    return Path(source).parent if Path(source).is_file() else Path()


def _document(source: Source) -> Document:
    if isinstance(source, Scenario):
        return Document(source.name, source.to_data())
    if isinstance(source, Mapping):
        return Document("scenario", fold_keys(source, "scenario"))
    if os.path.exists(source):  # noqa: PTH110 - Path.exists raises on some unusable names
        return Document.read(Path(source))
    name, path = find_bundled(os.fspath(source))
    return Document.read(path, name)


def _game_of(document: Document) -> AnyGame:
    if "game" not in document.data:
        raise InputError(
            f"{document.name}: 'game' is missing. A scenario begins with game = \"NAME\", one of: "
            f"{', '.join(game_names())}. A file of house rules goes after --rules."
        )
    try:
        return find_game(str(document.data["game"]))
    except InputError as error:
        raise InputError(f"{document.cite(('game',))}: {error}") from None


def read_house_rules(file: FilePath | Document, game: AnyGame) -> Document:
    if isinstance(file, Document):
        return dataclasses.replace(file, data=dict(file.data))
    path = find_file(file, game, "presets")
    if path.suffix.lower() in SPREADSHEETS:
        from plotroom.scenarios.rule_sheets import read_rule_sheets

        return read_rule_sheets(path, rulebook_of(game))
    return Document.read(path)


def _lay_house_rules(draft: HouseDraft, game: AnyGame, file: Document) -> None:
    """The file holds bare rules, or a `[rules]` table. It may name its game."""
    if fold(str(named := file.data.pop("game", game.name))) != game.name:
        raise InputError(f"{file.name}: these rules are for {quote(named)}, not {game.name!r}.")
    if list(without_house(game, file.data)) == ["rules"]:
        draft.lay_rules(file, ("rules",))
        _lay_house_keys(draft, game, file)
    else:
        draft.lay_rules(file)


def _lay_house_keys(draft: HouseDraft, game: AnyGame, document: Document) -> None:
    """Clauses and their stats may also stand at the top of a file that has a `[rules]` table."""
    if own := {key: document.data[key] for key in house_keys(game) if key in document.data}:
        draft.lay_rules(dataclasses.replace(document, data=own))


def _differences(
    old: dict[str, Any], new: dict[str, Any], prefix: str = ""
) -> Iterator[tuple[str, Any]]:
    for key, value in new.items():
        if isinstance(value, dict) and value.keys() == old[key].keys():
            yield from _differences(old[key], value, f"{prefix}{key}.")
        elif value != old[key]:
            yield prefix + key, value
