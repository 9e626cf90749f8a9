"""The command that lists what standing orders can say."""

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import completion, screen
from plotroom.cli.options import AsJson

if TYPE_CHECKING:
    from plotroom.scenarios.phrasebook import Phrases, Word

_FAMILIES = {
    "lowest ": "lowest STAT",
    "highest ": "highest STAT",
    "toward ": "toward X",
    "away from ": "away from X",
    "range ": "range N from X",
}
_HEADINGS = {"unit": "A unit's stats", "side": "The side's stats", "place": "A place's stats"}

commands = typer.Typer()


@commands.command()
def orders(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME-or-SCENARIO",
            help="With a scenario, the classes are its own.",
            autocompletion=completion.games_and_scenarios,
        ),
    ],
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose orders. By default the first side's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the questions, answers and stats that standing orders may name."""
    book = plotroom.phrasebook(game, side=side)
    if as_json:
        screen.print_json(book.to_json())
        return
    screen.heading(f"Standing orders in {book.game}, for {book.side}")
    screen.paragraph(
        "An order is WHO: QUESTION ANSWER, or WHO if CONDITION: QUESTION ANSWER. WHO is all, a "
        "class or a unit. A condition compares stats, as in round >= 2. The first order that fits "
        "a question answers it. Any question also takes the answers doctrine and ask."
    )
    for question in book.questions:
        screen.section(question.name)
        screen.paragraph(question.help, indent=2)
        screen.paragraph(f"Answers: {', '.join(dict.fromkeys(_answers(question)))}", indent=2)
        for example in question.examples:
            typer.secho(f"    {example}", fg="cyan")
    for of, words in book.stats.items():
        _print_words(_HEADINGS[of], words)
    if book.landmarks:
        _print_words("X is enemy, a class, a unit, a place, or one of these", book.landmarks)


def _answers(question: "Phrases") -> Iterator[str]:
    yield from itertools.chain(question.choices, question.specials)
    for pick in question.picks:
        yield next((form for start, form in _FAMILIES.items() if pick.startswith(start)), pick)


def _print_words(heading: str, words: "tuple[Word, ...]") -> None:
    screen.section(heading)
    width = max(len(word.key) for word in words) + 2
    for word in words:
        choices = f" One of: {', '.join(word.choices)}." if word.choices else ""
        screen.paragraph(word.help + choices, indent=2 + width, label=f"  {word.key}")
