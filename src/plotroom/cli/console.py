"""The loop behind `play`."""

import dataclasses
import sys
from collections.abc import Callable

import typer

import plotroom
from plotroom.cli import board, options, screen
from plotroom.kernel.errors import InputError
from plotroom.kernel.view import ONLOOKER, REFEREE, seat_name
from plotroom.referee.match import Conflict
from plotroom.referee.position import Position
from plotroom.referee.rulings import FORMS
from plotroom.referee.session import Session

HELP = (
    ("NUMBER or NAME", "Choose an option. Several answers may follow, with commas."),
    ("Enter", "Take doctrine's choice, or let Plotroom roll."),
    ("doctrine phase, doctrine round", "Leave the rest of your choices in it to doctrine."),
    ("6 5 3, roll, roll round", "Give your dice, or leave them to Plotroom."),
    ("board, options, log [ROUND]", "Look at the game."),
    ("hint, odds", "Ask search what it would do, and how you stand."),
    ("chances", "What each attack on offer would do."),
    ("luck, inputs", "The dice so far; the inputs so far."),
    ("undo [N], redo [N]", "One input, or as far as input N."),
    ("player SIDE=WHO, dice SIDE=HOW", "Change a seat, as --player and --dice do."),
    ("ruling ...", "Overrule the dice or the rules. Alone, it lists the forms."),
    ("referee COMMAND", "Do it as the referee, who sees all: referee undo, referee log."),
    ("quit", "Stop. The game is saved."),
)


class Console:
    """With `follows_the_turn`, the screen shows the view of whichever person is asked."""

    def __init__(self, session: Session, follows_the_turn: bool) -> None:
        self._session = session
        self._follows_the_turn = follows_the_turn
        self._is_blind = session.match.scenario.game.is_blind
        self._step_shown: tuple[object, ...] = ()

    def run(self) -> None:
        session = self._session
        screen.heading(session.match.scenario.title)
        typer.echo(f"Every input is saved in {session.match.save.name}. Type `help` for help.")
        if self._follows_the_turn:
            session.viewer = ONLOOKER
        try:
            self._present(None)
            while (line := input("> ").strip()).lower() not in ("quit", "exit"):
                self._obey(line)
        except (EOFError, KeyboardInterrupt):
            typer.echo()
        typer.echo(f"Saved. Go on with: plotroom play {session.match.save.name}")

    def _obey(self, line: str) -> None:
        try:
            if position := self._command(line):
                self._present(position)
        except Conflict:
            typer.secho("The game has moved on elsewhere, so that was not taken.", fg="red")
            self._present(None)
        except InputError as error:
            typer.secho(str(error).replace("Give --referee", "Put `referee` first"), fg="red")
            if (now := self._session.show()).inputs != self._position.inputs:
                self._present(now)

    def _command(self, line: str) -> Position | None:
        """Do what the line says. Return the new position, if the game has changed."""
        session, prompt = self._session, self._position.prompt
        verb, _, rest = line.partition(" ")
        is_option = prompt and line.lower() in (each.value.lower() for each in prompt.options)
        action = None if is_option else self._actions(rest.strip()).get(verb.lower())
        if action:
            return action()
        if line:
            return session.answer(line)
        if not prompt or prompt.kind == "waiting":
            return dataclasses.replace(session.show(), log=[]) if not prompt else session.show()
        return session.answer("roll" if prompt.kind == "dice" else "doctrine")

    def _actions(self, rest: str) -> dict[str, Callable[[], Position | None]]:
        session, name = self._session, self._position.round_name
        return {
            "help": lambda: screen.columns(HELP),
            "?": lambda: screen.columns(HELP),
            "board": lambda: board.print_view(session.show().board),
            "options": lambda: board.print_prompt(session.show()),
            "log": lambda: board.print_log(session.show(since=_number(rest) or 1).log, name),
            "hint": lambda: board.print_advice(session.hint(rest or None)),
            "odds": lambda: board.print_advice(session.hint(rest or None)),
            "chances": lambda: board.print_chances(plotroom.chances(session)),
            "luck": lambda: board.print_luck(session.luck()),
            "inputs": lambda: board.print_inputs(session.inputs()),
            "undo": lambda: session.undo(to=_number(rest)),
            "redo": lambda: session.redo(to=_number(rest)),
            "player": lambda: self._as_referee(lambda: session.seat(players=_pair(rest))),
            "dice": lambda: self._as_referee(lambda: session.seat(dice=_pair(rest))),
            "ruling": lambda: self._rule(rest),
            "referee": lambda: self._as_referee(lambda: self._command(rest or "board")),
        }

    def _rule(self, words: str) -> Position | None:
        if not words:
            screen.columns([(f"ruling {form}",) for form in FORMS.values()])
            typer.echo("  Each may end with `because NOTE`. `referee log` shows the @LINE numbers.")
            return None
        return self._as_referee(lambda: self._session.rule(words))

    def _as_referee(self, action: Callable[[], Position | None]) -> Position | None:
        """What comes of it is still shown as the person at the keyboard may see it."""
        session, viewer = self._session, self._session.viewer
        if viewer != REFEREE and not self._follows_the_turn:
            return action()  # a seat taken with --side keeps that side's rights
        session.viewer = REFEREE
        try:
            done = action()
        finally:
            session.viewer = viewer
        if done is None or viewer == REFEREE:
            return done
        self._step_shown = ()
        notices = () if self._is_blind else done.notices
        return dataclasses.replace(session.show(latest=True), notices=notices)

    def _present(self, position: Position | None) -> None:
        position = position or self._session.show()
        if self._follows_the_turn:
            position = self._pass_the_keyboard(position)
        self._position = position
        news = [entry for entry in position.log if entry.kind != "choice"]
        board.print_log(news, position.round_name)
        step = (self._session.viewer, position.round, position.phase, position.outcome)
        if step != self._step_shown:
            board.print_view(position.board)
        self._step_shown = step
        for notice in position.notices:
            typer.secho(f"\n{notice}", fg="yellow")
        board.print_prompt(position)
        if position.outcome:
            typer.echo("You can still `undo`, make a `ruling`, or see your `luck`. Or `quit`.")

    def _pass_the_keyboard(self, position: Position) -> Position:
        """Take the view of the side that is asked. Wipe another's secrets off the screen first."""
        session = self._session
        if not (waiting := session.match.now.waiting):
            return position
        asked = waiting.request.side
        if asked == session.viewer:
            return position
        was, session.viewer = session.viewer, asked
        if readline := sys.modules.get("readline"):
            readline.clear_history()  # it holds the last side's orders
        shown = session.show(latest=not self._is_blind)
        is_open_throw = shown.prompt and shown.prompt.kind == "dice" and not self._is_blind
        if was == ONLOOKER or is_open_throw or not sys.stdout.isatty():
            return dataclasses.replace(shown, notices=position.notices)
        side = seat_name(session.match.scenario.sides, asked)
        if self._is_blind:
            board.print_log(position.log, position.round_name)
            input(f"\nPress Enter to wipe the screen for {side}.")
        typer.echo("\033[H\033[2J\033[3J", nl=False)
        if self._is_blind:
            input(f"Pass the keyboard to {side}, who presses Enter.")
        self._step_shown = ()
        return dataclasses.replace(session.show(), notices=position.notices)


def _number(text: str) -> int | None:
    if text and not (text.isdecimal() and len(text) < 10):
        raise InputError(f"Expected a number, not {text!r}.")
    return int(text) if text else None


def _pair(text: str) -> dict[str, str]:
    return options.pairs("seat", [text])
