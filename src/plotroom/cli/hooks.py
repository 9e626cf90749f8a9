"""What `rules --hooks` prints."""

import itertools
from collections.abc import Iterable

from plotroom.cli import screen
from plotroom.scenarios.hookbook import Hookbook, HookHelp, Name

_KINDS = {
    "moment": "Moments",
    "throw": "Throws",
    "result": "Results",
    "question": "Questions",
    "event": "Events",
}
_EVERYWHERE = ("round", "last_round", "phase", "side", "enemy", "unit")


def print_hooks(book: Hookbook, in_full: bool) -> None:
    screen.heading(f"Where a clause can attach in {book.game}")
    screen.paragraph(
        "A clause is a [[clause]] table with a name, a hook as its `on`, perhaps a condition as "
        "its `when`, and an effect. Give a hook's name after the game's to see all its names."
    )
    in_order = sorted(book.hooks, key=lambda hook: list(_KINDS).index(hook.kind))
    for kind, group in itertools.groupby(in_order, lambda hook: hook.kind):
        alike = list(group)
        screen.section(f"{_KINDS[kind]}, which take: {', '.join(alike[0].keys)}")
        width = max(len(hook.name) for hook in alike) + 4
        for hook in alike:
            screen.paragraph(_summary(hook, in_full), indent=width, label=f"  {hook.name}")
            _print_names(hook.names if in_full else (), 4)
    for of, stats in book.stats.items():
        screen.section(f"A {of}'s stats")
        _print_names(stats, 2)
    screen.section("Functions, besides min, max and abs")
    for form, help in book.functions.items():
        screen.paragraph(form, indent=2)
        screen.paragraph(help, indent=6)


def _summary(hook: HookHelp, in_full: bool) -> str:
    own = [name.key for name in hook.names if name.key not in _EVERYWHERE and not in_full]
    return (hook.help + f" Names: {', '.join(own)}." * bool(own)).strip() or "-"


def _print_names(names: Iterable[Name], margin: int) -> None:
    names = list(names)
    width = max((len(name.key) for name in names), default=0) + margin + 2
    for name in names:
        words = f" One of: {', '.join(name.words)}." * bool(name.words)
        help = f"{name.help}{words}{' A clause can set it.' * name.can_be_set}".strip()
        screen.paragraph(help or "A number.", indent=width, label=" " * margin + name.key)
