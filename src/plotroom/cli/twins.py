"""A battle that a rule decided, beside the same battle without it."""

import itertools
import shutil
from typing import TYPE_CHECKING

from plotroom.cli import board, screen

if TYPE_CHECKING:
    from plotroom.lab.twins import Twins
    from plotroom.referee.log import Entry


def print_twins(twins: "Twins") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from plotroom.referee.log import by_phase

    round_name, (shared, used, undone) = twins.used.scenario.game.round_name, twins.tell()

    def column(entries: list["Entry"]) -> dict[int, Text]:
        """By round."""
        rounds: dict[int, Text] = {}
        for number, own in itertools.groupby(entries, lambda entry: entry.round):
            text = rounds.setdefault(number, Text())
            for heading, told in by_phase(own, round_name):
                text.append(f"{heading}\n", "bold")
                for entry in told:
                    text.append(f"{entry.text}\n", "dim" if entry.is_working else "")
        return rounds

    screen.section(f"Battle {twins.battle:,}, with {twins.use.label} and without")
    board.print_log(shared, round_name)
    screen.section("Here they part.")
    table = Table(box=None, expand=True, padding=(0, 2, 0, 0))
    for heading in ("With it", "Without it"):
        table.add_column(heading, ratio=1)
    left, right = column(used), column(undone)
    for number in sorted(left | right):
        table.add_row(left.get(number), right.get(number))
    Console(width=shutil.get_terminal_size().columns).print(table)
