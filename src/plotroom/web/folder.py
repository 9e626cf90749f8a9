"""The host's folder: scenarios, saved games and libraries. A browser names only what is listed."""

import contextlib
import dataclasses
import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import tomli_w

from plotroom.campaign.campaign import Campaign
from plotroom.campaign.records import State
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import write_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import counted
from plotroom.referee.identity import summary_of
from plotroom.referee.save_file import signature_of
from plotroom.referee.session import resume
from plotroom.scenarios.catalogue import Listing, bundled
from plotroom.scenarios.document import Document, fold_keys, parse_toml
from plotroom.scenarios.rulebook import spell
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.bin import Bin
from plotroom.web.form import data_of
from plotroom.web.library import Shelf

_GAMES_REMEMBERED = 1000


@dataclass(frozen=True)
class SavedGame:
    name: str
    title: str
    sides: tuple[str, ...]
    state: str
    changed: datetime
    awaited: Sequence[str] = ()


@dataclass(frozen=True)
class OwnScenario(Listing):
    changed: datetime


class Folder:
    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise InputError(f"{path}: is not a folder.")
        self.path = path.resolve()
        self.bin = Bin(self.path)

    def scenario(self, name: str) -> Scenario:
        """One of the folder's own, a bundled one, or a campaign's next battle."""
        if campaign := self._files("campaign").get(name):
            return Campaign(campaign).next_battle()
        path = self._files("toml").get(name) or bundled().get(name)
        if path is None:
            raise InputError(f"There is no scenario called {quote(name)}.")
        return dataclasses.replace(load(path), name=name)

    def scenarios(self) -> Iterator[OwnScenario]:
        """One that cannot be read is listed, so that opening it can say why."""
        for name, path in self._files("toml").items():
            changed = datetime.fromtimestamp(path.stat().st_mtime)
            try:
                data = Document.read(path).data
            except InputError:
                yield OwnScenario(name, "", name, (), changed)
                continue
            if "game" in data and "side" in data:
                tables = data["side"] if isinstance(data["side"], list) else ()
                sides = tuple(
                    str(each.get("name", "")) for each in tables if isinstance(each, dict)
                )
                yield OwnScenario(
                    name, str(data["game"]), str(data.get("title") or name), sides, changed
                )

    def keep(self, scenario: Scenario) -> str:
        """As a new file. Return its name."""
        path = self.free_name(scenario.title, "toml")
        write_text(path, tomli_w.dumps(data_of(scenario)))
        return path.name

    def is_own(self, name: str) -> bool:
        return name in self._files("toml")

    def save_over(self, name: str, scenario: Scenario) -> None:
        self._rewrite(name, tomli_w.dumps(data_of(scenario)))

    def retitle(self, name: str, title: str) -> None:
        """The rest of the file stays as it was written, if its title has a line of its own."""
        if not title.strip():
            raise InputError("Give it a title.")
        title = load(self.scenario(name), set={"title": spell(title)}).title
        document = Document.read(self._own(name))
        line, wanted = f"title = {spell(title)}", document.data | {"title": title}
        edited = re.sub(r"(?im)^title *=.*", lambda _: line, document.text, count=1)
        for text in (edited, f"{line}\n{document.text}"):
            with contextlib.suppress(ValueError, InputError):
                if fold_keys(parse_toml(text), name) == wanted:
                    break
        else:
            text = tomli_w.dumps(wanted)
        self._rewrite(name, text)

    def delete(self, name: str) -> None:
        self.bin.copy_in(self._own(name))
        self._own(name).unlink()

    def _rewrite(self, name: str, text: str) -> None:
        self.bin.copy_in(self._own(name))
        write_text(self._own(name), text, overwrite=True)

    def _own(self, name: str) -> Path:
        if not (path := self._files("toml").get(name)):
            raise InputError(f"You have no scenario called {quote(name)}.")
        return path

    def save(self, name: str) -> Path:
        if not (path := self._files("plotroom").get(name)):
            raise InputError(f"There is no saved game called {quote(name)}.")
        return path

    def saves(self) -> list[SavedGame]:
        """The latest first."""
        games = map(_describe, self._files("plotroom").values())
        return sorted(games, key=lambda game: game.changed, reverse=True)

    def campaign(self, name: str) -> Path:
        if not (path := self._files("campaign").get(name)):
            raise InputError(f"There is no campaign called {quote(name)}.")
        return path

    def campaigns(self) -> list[SavedGame]:
        """The latest first."""
        found = map(_describe_campaign, self._files("campaign").values())
        return sorted(found, key=lambda campaign: campaign.changed, reverse=True)

    def campaign_with(self, game_id: str) -> tuple[str, State] | None:
        """The one that has this game among its battles, with its name."""
        for name, path in self._files("campaign").items():
            with contextlib.suppress(InputError):
                state = Campaign(path).records()
                if any(battle.game_id == game_id for battle in state.battles):
                    return name, state
        return None

    def free_name(self, title: str, suffix: str) -> Path:
        paths = (self.path / f"{slug(title)}-{number}.{suffix}" for number in itertools.count(1))
        return next(path for path in paths if not path.exists())

    def library(self, game: AnyGame) -> Shelf:
        return Shelf(self.path / f"{game.name}-units.csv", game)

    def _files(self, suffix: str) -> dict[str, Path]:
        return {path.name: path for path in sorted(self.path.glob(f"*.{suffix}")) if path.is_file()}


def slug(title: str) -> str:
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", title).lower())
    return "-".join(re.findall("[a-z0-9]+", plain))[:40].strip("-") or "battle"


def _describe(path: Path) -> SavedGame:
    changed = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        return SavedGame(path.name, *summary_of(path), changed, _awaited(path, signature_of(path)))
    except InputError:
        return SavedGame(path.name, path.name, (), "Cannot be read", changed)


@functools.lru_cache(_GAMES_REMEMBERED)
def _awaited(path: Path, signature: tuple[int, ...]) -> list[str]:
    with contextlib.suppress(InputError), resume(path, referee=True) as game:
        return game.awaited
    return []


def _describe_campaign(path: Path) -> SavedGame:
    changed = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        state = Campaign(path).records()
    except InputError:
        return SavedGame(path.name, path.name, (), "Cannot be read", changed)
    sides, so_far = tuple(side.name for side in state.sides), counted(len(state.battles), "battle")
    return SavedGame(path.name, state.title, sides, f"{so_far} so far", changed)
