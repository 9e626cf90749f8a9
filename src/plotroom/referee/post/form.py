"""The form for a side's turn: its next questions, found by playing them in thought."""

import hashlib
from dataclasses import dataclass
from random import Random

from plotroom.formats.replies import write_form
from plotroom.kernel.primitives import clone, take_values
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.orders.phrases import order_repeating
from plotroom.players.base_table import Decision, Throw
from plotroom.referee.ahead import Ahead
from plotroom.referee.match import Match
from plotroom.referee.ordering import OrderList
from plotroom.referee.post.turn_orders import LEAVE_ALL, TurnOrders
from plotroom.referee.prompts import Prompt, prompt_for
from plotroom.referee.replay import Answer, Ask, Replay, Waiting
from plotroom.referee.settings import Settings

MOST_QUESTIONS = 200


@dataclass(frozen=True)
class Form:
    title: str
    code: str  # names the side, and this very turn
    prompts: dict[str, Prompt]  # by key
    orders: TurnOrders
    example: str  # of an order

    def __str__(self) -> str:
        questions = (f"{each.question} {in_brackets(each)}" for each in self.prompts.values())
        orders = self.orders
        return write_form(self.title, self.code, questions, orders.lines, orders.ask_about)


def in_brackets(prompt: Prompt) -> str:
    """What a blank line comes to."""
    usual = next((each for each in prompt.options if each.is_doctrine), prompt.options[0])
    return f"({usual.value})"


def side_of(code: str) -> int:
    return int(code.partition("-")[0]) - 1


def form_for(match: Match, side: int) -> Form | None:
    """None while it is not asked."""
    now = match.seen_by(side)
    if not now.waiting or now.waiting.request.side != side:
        return None
    prompts = {now.waiting.key: prompt_for(now.waiting.request, now.writer, now.waiting.rulings)}

    def note(waiting: Waiting, replay: Replay) -> Answer | None:
        request = waiting.request
        if waiting.is_ordered or isinstance(request, Throw) or len(prompts) >= MOST_QUESTIONS:
            return None
        prompts[waiting.key] = prompt_for(request, replay.writer)
        return Answer(request.doctrine)

    rehearse(match, side, match.settings(), note)
    writer, turn = now.writer, repr((match.save.id, *prompts)).encode()
    title = f"{match.scenario.sides[side]}: {writer.game.round_name} {writer.round}, {writer.phase}"
    code = f"{side + 1}-{hashlib.sha256(turn).hexdigest()[:6]}"
    return Form(title, code, prompts, TurnOrders.of(match, side), _example(match, now.waiting))


def _example(match: Match, waiting: Waiting) -> str:
    if not isinstance(request := waiting.request, Decision):
        return LEAVE_ALL
    glossary = OrderList(match, request.side).glossary()
    found = order_repeating(glossary, request.subject, request.doctrine, request.options, True)
    return found or LEAVE_ALL


def rehearse(match: Match, side: int, settings: Settings, ask: Ask) -> None:
    """Put a side's next questions to `ask`, in a battle that holds nothing secret from it."""
    waiting, is_guessing = match.seen_by(side).waiting, False

    def guess_and_ask(asked: Waiting, replay: Replay) -> Answer | None:
        nonlocal is_guessing
        if not is_guessing:
            is_guessing, guess = True, clone(replay.stage.battle)
            replay.writer.game.reimagine(guess, side, Random(0))
            take_values(replay.stage.battle, guess)
        return ask(asked, replay)

    if waiting and isinstance(waiting.request, Throw):
        ask(waiting, match.now)
    else:
        match.play_in_thought(
            Ahead if match.now.is_sealed else _InTurn, side, settings, guess_and_ask
        )


class _InTurn(Ahead):
    """A side that acts in the open goes on until dice are thrown, or another has a choice."""

    def seals(self, request: Decision | Throw) -> bool:
        return request.side == self.side

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        super().tell(event, self.side)
