"""A variant: what `compare` changes in a scenario."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from plotroom.games import edition_for
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.plugins import adding
from plotroom.players import Player, Players
from plotroom.practice import Effort, Entrant
from plotroom.scenarios.document import Document
from plotroom.scenarios.scenario import SPREADSHEETS, FilePath, Scenario, load, read_house_rules


@dataclass(frozen=True)
class Variant:
    """Changes, laid on in the order of these fields. `players` may give a side as `side.1`."""

    name: str
    plugins: Sequence[FilePath] = ()
    rules: Sequence[FilePath | Document] = ()
    set: Mapping[str, object] = field(default_factory=dict)
    players: Players = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `pairing=sorted; house.toml; mine.py; Blue.player=random`.

        Since it may name a plug-in, the text must come from someone who may run code.
        """
        plugins, rules, changes, players = [], [], {}, {}
        for part in map(str.strip, text.rstrip("; ").split(";")):
            path, sign, value = (piece.strip() for piece in part.partition("="))
            if sign and path.lower().endswith(".player"):
                players[path.rpartition(".")[0]] = value
            elif sign:
                changes[path] = value
            elif part.lower().endswith((".toml", *SPREADSHEETS)) or re.fullmatch(
                r"[\w-]+/[\w-]+", part
            ):
                rules.append(part)
            elif part.lower().endswith(".py"):
                plugins.append(part)
            else:
                raise InputError(
                    f"--variant: {quote(part)} is not PATH=VALUE, SIDE.player=PLAYER, a .toml "
                    "file of house rules or a .py plug-in."
                )
        return cls(text.strip(), plugins, rules, changes, players)

    def without_files(self, game: AnyGame) -> Self:
        """The same, with its house rules read, and its players as they are typed."""
        rules = [read_house_rules(file, game) for file in self.rules]
        return dataclasses.replace(self, rules=rules, players=keys_of(self.players))

    def apply(
        self, scenario: Scenario, players: Players | None, effort: Effort | None = None
    ) -> Entrant:
        effort = Effort() if effort is None else effort
        Entrant.of(scenario, players, effort)  # a mistake in these is not the variant's
        try:
            if self.plugins:
                with adding(self.plugins, to=edition_for(scenario.game)):
                    scenario = dataclasses.replace(load(scenario.to_data()), name=scenario.name)
            scenario = load(scenario, rules=self.rules, set=self.set)
            named = {_side(scenario, side): player for side, player in self.players.items()}
            others = {side: each for side, each in (players or {}).items() if side not in named}
            return Entrant.of(scenario, others | named, effort)
        except InputError as error:
            cause = re.sub("--(set|player) ", "", str(error))
            raise InputError(f"Variant {quote(self.name)} of {scenario.name}: {cause}") from None


def keys_of(players: Players | None) -> dict[str, str]:
    return {side: Player.named(player).key for side, player in (players or {}).items()}


def _side(scenario: Scenario, name: str) -> str:
    return {f"side.{n}": side for n, side in enumerate(scenario.sides, 1)}.get(name.lower(), name)
