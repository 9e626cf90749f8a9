"""Standing orders in a saved game, for the command and for `play`."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import board, screen
from plotroom.cli.options import AsJson
from plotroom.cli.saves import Referee, SaveFile
from plotroom.kernel.errors import InputError

if TYPE_CHECKING:
    from plotroom import Position, Session

commands = typer.Typer()


@commands.command()
def order(
    save: SaveFile,
    words: Annotated[list[str] | None, typer.Argument(metavar="[ORDER...]")] = None,
    span: Annotated[
        str, typer.Option("--for", metavar="SPAN", help="How long: phase, round or always.")
    ] = "always",
    ask: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="Be asked only about these, and leave doctrine the rest."),
    ] = None,
    withdraw: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Withdraw the order of that number.")
    ] = None,
    move: Annotated[
        tuple[int, int] | None, typer.Option(metavar="N TO", help="Give an order another place.")
    ] = None,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Whose orders.")] = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Give standing orders in a saved game. With none, list them.

    \b
    plotroom order game.plotroom --side Red "all: target Dreadnought"
    plotroom order game.plotroom --side Red --ask "all if damage > 0"

    `plotroom orders GAME` lists what can be said.
    """
    texts = [*split_orders(words or []), *asking_only(ask or [])]
    if sum(map(bool, (texts, withdraw, move))) > 1:
        raise InputError("Give orders, or --withdraw, or --move: one at a time.")
    with plotroom.resume(save, side=None if referee else side, referee=referee) as session:
        side = side or session.order_side
        position = None
        if texts:
            position = session.order(*texts, span=span, side=side)
        elif withdraw:
            position = session.withdraw(*withdraw, side=side)
        elif move:
            position = session.move_order(*move, side=side)
        if position is None:
            _print(session, side, None, as_json)
        else:
            with screen.after_saving("The input"):
                _print(
                    session,
                    side if side == session.order_side or referee else "",
                    position,
                    as_json,
                )


def _print(
    session: "Session", side: str | None, position: "Position | None", as_json: bool
) -> None:
    """The `side` is empty if a shared screen has passed to another."""
    if as_json:
        listed = [each.to_json() for each in session.orders(side)] if side != "" else None
        screen.print_json((position or session.show()).to_json() | {"orders": listed})
        return
    if position:
        board.print_position(position)
    if side != "":
        print_orders(session, side)


def print_orders(session: "Session", side: str | None = None) -> None:
    from plotroom.referee.ordering import words_for

    orders, round_name = session.orders(side), session.scenario.game.round_name
    screen.section("Standing orders" if orders else "No standing orders.")
    rows = [(n, each.text, words_for(each.span, round_name)) for n, each in enumerate(orders, 1)]
    if rows:
        screen.columns(rows, ">")


def split_orders(words: Sequence[str]) -> list[str]:
    """Each may be an argument, or lie between semicolons, or be one that a shell has split up."""
    text = ";".join(words) if all(":" in word for word in words) else " ".join(words)
    return [each.strip() for each in re.findall(r'(?:"[^"]*"|[^;])+', text) if each.strip()]


def asking_only(whom: Sequence[str]) -> list[str]:
    return [*(f"{who}: ask" for who in whom), "all: doctrine"] if whom else []
