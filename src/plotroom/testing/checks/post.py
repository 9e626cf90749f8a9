"""Sealed choices can come in any order, and a game can be played by post."""

from collections import defaultdict, deque
from random import Random

from plotroom.referee.prompts import Prompt
from plotroom.referee.session import Session, start
from plotroom.testing.checking import Cases, NotApplicable, check, require, require_equal
from plotroom.testing.checks.saves import any_option, story

GAMES = 6
MOST_INPUTS = 40
MOST_TURNS = 8

Given = defaultdict[tuple[str, int, str], deque[tuple[Prompt, str]]]  # by side, round and phase


@check("Sealed answers may come in any order, and tell the other sides nothing")
def any_order(cases: Cases) -> None:
    were_sealed = False
    for scenario, seed in cases.take(GAMES):
        paths = (cases.folder / f"{seed}{each}.plotroom" for each in "ab")
        mixed, orderly = (start(scenario, path, seed=seed, referee=True) for path in paths)
        with mixed, orderly:
            given: Given = defaultdict(deque)
            were_sealed |= _play_in_any_order(mixed, given, Random(seed))
            _play_in_order(orderly, given)
            stories = (story(game.show(since=0).log) for game in (mixed, orderly))
            require_equal(next(stories), next(stories), "The order of the answers changes the game")
    if not were_sealed:
        raise NotApplicable("No choices are sealed.")


def _play_in_any_order(game: Session, given: Given, luck: Random) -> bool:
    """Return whether any side could answer out of turn."""
    seats = {name: game.shared_with(side) for side, name in enumerate(game.scenario.sides)}
    were_sealed = False
    for _ in range(MOST_INPUTS):
        if not (awaited := game.awaited) or "referee" in awaited:
            break
        name = luck.choice(awaited)
        others = [seats[other] for other in awaited if other != name]
        before, seen = list(map(_known_to, others)), seats[name].show()
        assert seen.prompt
        answer = any_option(seen.prompt, luck)
        seats[name].answer(answer)
        if game.match.now.is_sealed and not story(game.show(latest=True).log):
            require_equal(before, list(map(_known_to, others)), f"{name}'s answer shows")
        given[name, seen.round, seen.phase].append((seen.prompt, answer))
        were_sealed |= bool(others)
    return were_sealed


def _known_to(seat: Session) -> dict[str, object]:
    return {"position": seat.show(), "inputs": seat.inputs(), "digest": seat.digest()}


def _play_in_order(game: Session, given: Given) -> None:
    while (seen := game.show()).prompt:
        if not (answers := given[seen.prompt.side, seen.round, seen.phase]):
            return
        prompt, answer = answers.popleft()
        require_equal(seen.prompt, prompt, "A side that answers early is asked something else")
        game.answer(answer)


@check("A form comes back as a turn, and with an order it is the side's only one in that round")
def forms(cases: Cases) -> None:
    for scenario, seed in cases.take(GAMES):
        with start(scenario, cases.folder / f"{seed}.plotroom", seed=seed, referee=True) as game:
            turns = set[tuple[str, int]]()
            while len(turns) < MOST_TURNS and (awaited := game.awaited):
                if (name := awaited[-1]) == "referee":
                    game.answer("doctrine")
                    continue
                seat = game.shared_with(scenario.side_number(name))
                turn = name, seat.show().round
                require(turn not in turns, f"{name} needs two messages in one round.")
                turns.add(turn)
                game.reply(f"Order: all: doctrine\n\n{seat.digest()}")


CHECKS = (any_order, forms)
