"""The loop behind `play`."""

import dataclasses
import re
import sys
from collections.abc import Callable
from typing import Literal

import typer

import plotroom
from plotroom.cli import board, options, screen
from plotroom.cli.keyboard import Keyboard
from plotroom.cli.orders import asking_only, print_orders, split_orders
from plotroom.cli.rehearsal import PracticeLine
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import fold
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.referee.log import BY_ORDER
from plotroom.referee.match import Conflict
from plotroom.referee.position import Position
from plotroom.referee.prompts import Prompt
from plotroom.referee.rulings import FORMS
from plotroom.referee.session import Session
from plotroom.reports.shell import command_line

HELP = (
    ("NUMBER or NAME", "Choose an option. Several answers may follow, with commas."),
    ("Enter", "Take doctrine's choice, or let Plotroom roll."),
    ("doctrine phase, doctrine round", "Leave the rest of your choices in it to doctrine."),
    ("NAME for class, NAME for side", "Answer for the rest too. Add: this round, or always."),
    ("order ORDER; ORDER", "Give standing orders. Add: for this phase, or for this round."),
    ("orders, withdraw N, move N TO", "List, withdraw and reorder them. Also: withdraw all."),
    ("ask WHO; WHO", "Be asked only about these: ask Carrier, ask all if damage > 0."),
    ("6 5 3, roll, roll round", "Give your dice, or leave them to Plotroom."),
    ("board, options, log [ROUND]", "Look at the game."),
    ("why", "The goal, the score, and the rule behind the question."),
    ("hint, odds", "Ask search what it would do, and how you stand."),
    ("question", "Show a question that is for the referee."),
    ("chances", "What each attack on offer would do."),
    ("luck, inputs", "The dice so far; the inputs so far."),
    ("undo [N], redo [N]", "One input, or as far as input N."),
    ("player SIDE=WHO, dice SIDE=HOW", "Change a seat, as --player and --dice do."),
    ("ruling ...", "Overrule the dice or the rules. Alone, it lists the forms."),
    ("referee COMMAND", "Do it as the referee, who sees all: referee undo, referee log."),
    ("quit", "Stop. The game is saved."),
)

_ORDER_VERBS = ("order", "ask", "withdraw", "move")
_SPAN = re.compile(r"(?i)\s+(?:for )?this (\w+)$")


class Console:
    """With `follows_the_turn`, the screen shows the view of whichever person is asked."""

    def __init__(self, session: Session, follows_the_turn: bool, practice: str | None) -> None:
        self._practice = practice
        self._session = session
        self._keyboard = Keyboard(session, self._pause) if follows_the_turn else None
        self._read_ahead: list[str] = []
        self._is_blind = session.scenario.game.is_blind
        self._step_shown: tuple[object, ...] = ()

    def run(self) -> None:
        session = self._session
        screen.heading(session.scenario.title)
        typer.echo(f"Every input is saved in {session.file}. Type `help` for help.")
        try:
            self._present(None)
            while True:
                self._obey(self._read())
        except (EOFError, KeyboardInterrupt):
            typer.echo()
        typer.echo(f"Saved. Go on with: {command_line('play', session.file)}")

    def _obey(self, line: str) -> None:
        try:
            if position := self._command(line):
                self._present(position)
        except Conflict:
            typer.secho("The game has moved on elsewhere, so that was not taken.", fg="red")
            self._present(None)
        except InputError as error:
            typer.secho(str(error).replace("Give --referee", "Put `referee` first"), fg="red")
            now = self._session.show(latest=True)
            if self._session.revision != self._revision:
                self._present(now)

    def _command(self, line: str) -> Position | None:
        """Do what the line says. Return the new position, if the game has changed."""
        session, prompt = self._session, self._position.prompt
        verb, _, rest = line.partition(" ")
        is_option = prompt and line.lower() in (each.value.lower() for each in prompt.options)
        action = None if is_option else self._actions(rest.strip()).get(verb.lower())
        if verb.lower() in _ORDER_VERBS and prompt and _begins_with_an_option(line, prompt):
            action = None
        if action:
            return action()
        if not line and not prompt:
            return dataclasses.replace(session.show(), log=[])
        if not line and prompt and prompt.kind == "waiting" and not self._keyboard:
            return session.show()
        line = line or ("roll" if prompt and prompt.kind == "dice" else "doctrine")
        if self._keyboard and self._is_anothers and session.viewer != REFEREE:
            return self._keyboard.answer_for_another(line)
        return session.answer(line)

    def _actions(self, rest: str) -> dict[str, Callable[[], Position | None]]:
        session, name = self._session, self._position.round_name
        return {
            "help": lambda: screen.columns(HELP),
            "?": lambda: screen.columns(HELP),
            "board": lambda: board.print_view(session.show().board),
            "options": lambda: board.print_prompt(self._with_prompt(session.show())),
            "question": self._show_question,
            "log": lambda: board.print_log(session.show(since=_number(rest) or 1).log, name),
            "why": self._explain,
            "hint": lambda: self._hint(rest),
            "odds": lambda: self._hint(rest),
            "chances": lambda: board.print_chances(plotroom.chances(session)),
            "luck": lambda: board.print_luck(session.luck()),
            "inputs": lambda: board.print_inputs(session.inputs()),
            "undo": lambda: session.undo(to=_number(rest)),
            "redo": lambda: session.redo(to=_number(rest)),
            "player": lambda: self._change_seat("players", rest),
            "dice": lambda: self._change_seat("dice", rest),
            "order": lambda: self._order(split_orders([rest]) if rest else []),
            "ask": lambda: self._order(asking_only(split_orders([rest]) if rest else [])),
            "orders": lambda: self._order([]),
            "withdraw": lambda: self._withdraw(rest),
            "move": lambda: self._move_order(*_numbers(rest.replace(" to ", " "))),
            "ruling": lambda: self._rule(rest),
            "referee": lambda: self._as_referee(lambda: self._command(rest or "board")),
        }

    def _hint(self, budget: str) -> None:
        with PracticeLine(may_be_cut=True) as progress:
            advice = self._session.hint(budget or None, practice=self._practice, progress=progress)
        board.print_advice(advice)

    def _explain(self) -> None:
        session = self._session
        board.print_briefing(session.briefing())
        if (prompt := session.show().prompt) and prompt.kind != "waiting":
            board.print_lesson(session.lesson())

    def _show_question(self) -> None:
        if self._keyboard:
            self._keyboard.unveil()
        self._position = self._with_prompt(self._session.show())
        board.print_prompt(self._position)

    def _commander(self) -> Session:
        """Orders are those of the person whose view is on the screen."""
        if self._session.viewer == ONLOOKER and self._keyboard:
            raise InputError("Orders are secret. Give them when your side has a choice to make.")
        return self._session

    def _order(self, texts: list[str]) -> Position | None:
        session, span = self._commander(), "always"
        if not texts:
            print_orders(session)
            return None
        if ending := _SPAN.search(texts[-1]):
            texts[-1], span = texts[-1][: ending.start()], ending[1]
        if span == "always" and session.would_hand_over(texts):
            _require_consent("Doctrine will make all your choices from now on. Hand them over?")
        return session.order(*texts, span=span)

    def _withdraw(self, words: str) -> Position:
        session = self._commander()
        if fold(words) == "all":
            return session.withdraw(*range(1, max(len(session.orders()), 1) + 1))
        if not words:
            raise InputError("Give an order's number in `orders`, or all, as in: withdraw 2")
        return session.withdraw(*_numbers(words))

    def _move_order(self, *places: int) -> Position:
        if len(places) != 2:
            raise InputError("Give the order's number and its new place, as in: move 3 1")
        return self._commander().move_order(*places)

    def _change_seat(self, option: Literal["players", "dice"], words: str) -> Position | None:
        """One's own seat is changed in one's own name, so that `undo` can take that back."""
        session, seats = self._session, options.pairs("seat", [words])
        [(side, holder)] = seats.items()
        if option == "players" and fold(holder) != "human":
            pace = "at once, and to the end if no person is left"
            _require_consent(f"The computer will play {side} {pace}. Hand it over?")
        is_own = session.viewer >= 0 and fold(side) == fold(session.scenario.sides[session.viewer])

        def change() -> Position:
            with PracticeLine(may_be_cut=True) as progress:
                return session.seat(**{option: seats}, practice=self._practice, progress=progress)

        return change() if is_own else self._as_referee(change)

    def _rule(self, words: str) -> Position | None:
        if not words:
            screen.columns([(f"ruling {form}",) for form in FORMS.values()])
            typer.echo("  Each may end with `because NOTE`. `referee log` shows the @LINE numbers.")
            return None
        may_list = self._session.viewer == REFEREE or not self._is_blind

        def rule() -> Position:
            effect = self._session.preview(words)
            if effect.dropped or effect.held:
                unlisted = "This may drop later inputs. `referee ruling ...` lists them."
                typer.secho(effect.notice if may_list else unlisted, fg="yellow")
                _require_consent("Rule anyway?")
            return self._session.rule(words)

        return self._as_referee(rule)

    def _as_referee(self, action: Callable[[], Position | None]) -> Position | None:
        """What comes of it is still shown as the person at the keyboard may see it."""
        session, viewer = self._session, self._session.viewer
        if not self._keyboard:
            return action()  # a seat taken with --side keeps that side's rights
        done = self._keyboard.acting_as(REFEREE, action)
        if done is None or viewer == REFEREE:
            return done
        self._step_shown = ()
        notices = () if self._is_blind else done.notices
        return dataclasses.replace(session.show(latest=True), notices=notices)

    def _present(self, position: Position | None) -> None:
        position = position or self._session.show()
        keyboard = self._keyboard
        if keyboard and (viewer := keyboard.next_viewer(position)) != self._session.viewer:
            if self._is_blind and self._session.viewer >= 0:
                _print_news(position)
            position = keyboard.pass_to(viewer, position)
        self._is_anothers = bool(position.prompt and position.prompt.kind == "waiting")
        self._position = position = self._with_prompt(position)
        self._revision = self._session.revision
        _print_news(position)
        step = (self._session.viewer, position.round, position.phase, position.outcome)
        if step != self._step_shown:
            board.print_view(position.board)
        self._step_shown = step
        for notice in position.notices:
            typer.secho(f"\n{notice}", fg="yellow")
        board.print_prompt(position)
        if position.outcome:
            typer.echo("You can still `undo`, make a `ruling`, or see your `luck`. Or `quit`.")

    def _with_prompt(self, position: Position) -> Position:
        prompt = self._keyboard.prompt(position) if self._keyboard else position.prompt
        return dataclasses.replace(position, prompt=prompt)

    def _read(self) -> str:
        return _unless_quit(self._read_ahead.pop() if self._read_ahead else input("> "))

    def _pause(self, words: str) -> None:
        """Wait for Enter. A file of inputs need not press it."""
        while not self._read_ahead and (line := _unless_quit(input(f"{words} "))):
            if not sys.stdin.isatty():
                self._read_ahead.append(line)


def _print_news(position: Position) -> None:
    board.print_log(
        [entry for entry in position.log if entry.kind != "choice" or entry.name == BY_ORDER],
        position.round_name,
    )


def _unless_quit(line: str) -> str:
    if line.strip().lower() in ("quit", "exit"):
        raise EOFError
    return line.strip()


def _require_consent(question: str) -> None:
    """A file of inputs has given it."""
    if sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() not in ("y", "yes"):
        raise InputError("Nothing was changed.")


def _begins_with_an_option(line: str, prompt: Prompt) -> bool:
    """A game may have an option such as `withdraw`. With a number, the command is meant."""
    first = re.split(r"(?i)[,;]| for (?:the )?(?:class|side|all)\b", line)[0].strip().lower()
    return first in (option.value.lower() for option in prompt.options)


def _numbers(text: str) -> list[int]:
    return [_number(word) or 0 for word in text.replace(",", " ").split()]


def _number(text: str) -> int | None:
    if text and not (text.isdecimal() and len(text) < 10):
        raise InputError(f"Expected a number, not {text!r}.")
    return int(text) if text else None
