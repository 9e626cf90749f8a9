"""Evidence: one file with all that is behind a result. It holds data, and can run no code."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from plotroom.games import edition_for
from plotroom.kernel.editions import Plugin
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import read_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native import can_compile
from plotroom.kernel.plugins import read_plugin
from plotroom.lab.inquiry import Inquiry, Kind, Settings
from plotroom.lab.variants import Variant, keys_of
from plotroom.scenarios.document import Document

LARGEST = 64 * 2**20
MARK = "plotroom_evidence"

_PACKAGE = Path(__file__).parents[1]


class _Part(BaseModel, frozen=True, extra="forbid"):
    pass


class NamedData(_Part, frozen=True):
    """A scenario with every rule's value, or a file of house rules."""

    name: str
    data: dict[str, Any]


class NamedPlugin(_Part, frozen=True):
    name: str
    digest: str

    @classmethod
    def of(cls, plugin: Plugin) -> Self:
        return cls(name=plugin.name, digest=_digest([plugin.source]))


class KeptVariant(_Part, frozen=True):
    name: str
    plugins: list[NamedPlugin]
    rules: list[NamedData]
    set: dict[str, Any]
    players: dict[str, str]

    @classmethod
    def of(cls, variant: Variant) -> Self:
        files = (each for each in variant.rules if isinstance(each, Document))
        return cls(
            name=variant.name,
            plugins=[NamedPlugin.of(read_plugin(path)) for path in variant.plugins],
            rules=[NamedData(name=each.name, data=each.data) for each in files],
            set=dict(variant.set),
            players=keys_of(variant.players),
        )


class Evidence(_Part, frozen=True):
    plotroom_evidence: Literal[1] = 1
    version: str = Field(pattern=r"^[\w.+!-]{1,40}$")
    kind: Kind
    settings: Settings
    scenarios: list[NamedData] = Field(min_length=1)
    variants: list[KeptVariant]
    plugins: list[NamedPlugin]
    has_compiler: bool
    code: dict[str, str]  # a digest of each part of the program that a result depends on
    result: dict[str, Any]  # as `--json` printed it, with the tactics that were played

    @classmethod
    def of(cls, inquiry: Inquiry, result: Mapping[str, Any]) -> Self:
        edition = edition_for(inquiry.scenarios[0].game)
        return cls(
            version=version("plotroom"),
            kind=inquiry.kind,
            settings=inquiry.settings,
            scenarios=[NamedData(name=s.name, data=s.to_data()) for s in inquiry.scenarios],
            variants=list(map(KeptVariant.of, inquiry.variants)),
            plugins=list(map(NamedPlugin.of, edition.plugins if edition else ())),
            has_compiler=can_compile(),
            code=code_of(dict.fromkeys(scenario.game for scenario in inquiry.scenarios)),
            result=json.loads(json.dumps(result)),
        )

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(read_text(path, LARGEST), str(path))

    @classmethod
    def parse(cls, text: str, name: str) -> Self:
        if MARK not in text:
            raise InputError(f"{name}: is not evidence. A study writes that with --evidence FILE.")
        try:
            return cls.model_validate_json(text.lstrip("\ufeff"))
        except ValidationError as failure:
            error = failure.errors()[0]
        if error["loc"] == (MARK,) or error["type"] in ("extra_forbidden", "literal_error"):
            raise InputError(f"{name}: is evidence from a later Plotroom. Upgrade to rerun it.")
        place = "".join(f"{key}: " for key in error["loc"])
        raise InputError(f"{name}: this evidence is damaged: {place}{error['msg']}.")

    @property
    def all_plugins(self) -> set[NamedPlugin]:
        return {*self.plugins, *(plugin for each in self.variants for plugin in each.plugins)}

    def to_text(self) -> str:
        data = self.model_dump(mode="json") | {"settings": self.settings.given()}
        lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def is_evidence(content: bytes) -> bool:
    return f'"{MARK}"'.encode() in content


def code_of(games: Iterable[AnyGame]) -> dict[str, str]:
    parts = {
        "the dice and the table": _sources(_PACKAGE / "kernel"),
        "practice and orders": _sources(_PACKAGE / "practice") + _sources(_PACKAGE / "orders"),
        "the lab": _sources(_PACKAGE / "lab") + _sources(_PACKAGE / "experiments"),
    }
    for game in games:
        doctrine, words = (_sources(game.folder / each) for each in ("doctrine", "display"))
        rules = [path for path in _sources(game.folder) if path not in (*doctrine, *words)]
        parts |= {f"the rules of {game.name}": rules, f"the doctrine of {game.name}": doctrine}
    return {part: _digest(p.read_text("utf-8") for p in paths) for part, paths in parts.items()}


def _sources(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.py"), key=Path.as_posix)


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]
