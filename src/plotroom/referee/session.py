"""A saved game, as one seat may change it."""

import contextlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

from plotroom.games import edition_for
from plotroom.kernel import plugins
from plotroom.kernel.dice import choose_seed
from plotroom.kernel.errors import InputError
from plotroom.kernel.prose import counted
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.orders.parsing import tidy
from plotroom.players import Player, Players, seat
from plotroom.players.tactics import Tactics
from plotroom.referee import table_battles, undoing
from plotroom.referee.live_tactics import LiveTactics, find_tactics
from plotroom.referee.match import Conflict, Match
from plotroom.referee.message import LONGEST_TEXT_KEPT, Message
from plotroom.referee.ordering import OrderList, extension
from plotroom.referee.position import Position, count_known_inputs
from plotroom.referee.post.turn import Receipt, take_turn
from plotroom.referee.rehearsal import Budget, PracticeWatcher
from plotroom.referee.revisions import Effect, carry_out
from plotroom.referee.rulings import read_ruling
from plotroom.referee.save_file import require_room
from plotroom.referee.sealing import may_take_back, seal, take_back
from plotroom.referee.secrecy import is_alone
from plotroom.referee.session_view import SessionView
from plotroom.referee.settings import DiceMode, DiceModes, Settings
from plotroom.referee.standing_orders import StandingOrder
from plotroom.scenarios.campaign_files import refuse_campaign
from plotroom.scenarios.scenario import FilePath, Scenario, Source, load
from plotroom.scenarios.sides import by_side


def start(
    scenario: Source,
    save: FilePath,
    *,
    players: Players | None = None,
    dice: DiceModes | None = None,
    seed: int | None = None,
    side: str | None = None,
    referee: bool = False,
    overwrite: bool = False,
    practice: Budget = None,
    progress: PracticeWatcher | None = None,
    tactics: Sequence[Tactics] | None = None,
) -> "Session":
    """Begin a game in a new file. Unless told otherwise, people play and Plotroom rolls.

    With a `seed` the dice repeat, so whoever knows it can foresee them.

    If a player is `practised` or `search`, the sides practise first; see `Session.practise`.
    """
    refuse_campaign(scenario)
    scenario = load(scenario)
    count = len(scenario.sides)
    settings = Settings(
        players=seat(scenario, players, [Player.HUMAN] * count),
        dice=by_side(scenario, "--dice", dice, [DiceMode.GENERATED] * count),
    )
    seed = None if seed is None else choose_seed(seed)
    viewer = _viewer(scenario, side, referee)
    require_room(Path(save), overwrite)
    if tactics is None and any(player.needs_practice for player in settings.players):
        tactics = find_tactics(scenario, practice, progress)
    drawn = None if tactics is None else LiveTactics.draw(scenario, tactics, seed)
    for number, player in enumerate(settings.players):
        if drawn and player.follows_practice(scenario.is_as_written[number]):
            settings.follow_plan(number, drawn.plan_of(number))
        else:
            settings.orders[number] = [
                StandingOrder(tidy(text)) for text in scenario.orders[number]
            ]
    with contextlib.closing(Match.begin(scenario, settings, seed, drawn)) as match:
        match.save.write_to(Path(save), overwrite)
    with plugins.adding((), to=edition_for(scenario.game)):
        return Session(Match.open(Path(save)), viewer)


def resume(save: FilePath, *, side: str | None = None, referee: bool = False) -> "Session":
    """Open a saved game as one `side`, or as the `referee`. A blind game needs one of them."""
    match = Match.open(Path(save))
    viewer = _viewer(match.scenario, side, referee)
    if viewer == ONLOOKER and match.scenario.game.is_blind:
        raise InputError(f"{save}: this game has secrets. Give --side NAME, or --referee.")
    return Session(match, viewer)


def _viewer(scenario: Scenario, side: str | None, referee: bool) -> int:
    if side is not None and referee:
        raise InputError("Give --side or --referee, not both.")
    return REFEREE if referee else ONLOOKER if side is None else scenario.side_number(side)


class Session(SessionView):
    """Each change is on disk before its method returns. One that raises `InputError` has changed
    nothing. If another program has changed the game since this one last looked, it raises
    `Conflict`; `show` catches up."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        table_battles.report_back(self, Session)
        self.match.close()

    def answer(self, *values: object, expect: int | None = None) -> Position:
        """Answer the open prompt, and the next ones with any further values, as one input.

        `expect` is the count of inputs that the answer was meant for. If a later value is refused,
        the earlier ones are taken back too, unless they have thrown dice or revealed something:
        then they stand, and the error says so.

        A choice may end `for class` or `for side`, then `this phase` (the default), `this round` or
        `always`. It is then also given as a standing order.
        """
        match = self._to_change()
        with self._writing():
            if expect not in (None, count := count_known_inputs(match, self.viewer)):
                raise Conflict(f"The game is at input {count}, not {expect}. Look at it again.")
            if (asked := self.asked) is None:
                raise InputError("The game is over.")
            # On a shared screen, a message is all for the side that is asked.
            author = asked if self.viewer == ONLOOKER and self.speaks_for(asked) else self.viewer
            message, side = Message(values, author), author if author >= 0 else asked
            match.advance(side, message.text, match.settings(), message.reply)
            while message.extension or (message.has_more and match.is_ahead(author)):
                _go_on(match, message, author)
            if message.has_more:
                message.refusal = str(self._not_asked(author))
            if not message.refusal:
                return self._position(match.written)
            if not undoing.reveals(self.viewer, match.written):
                raise InputError(message.refusal)
        taken = counted(message.taken, "answer")
        raise InputError(f"Took {taken}, and refused the rest. {message.refusal}")

    def reply(self, text: str, *, side: str | None = None) -> Receipt:
        """Take a side's turn from its reply to a `digest`, as it came from a forum or a mail.

        Its form says which side sent it, unless `side` does. A second reply to one form replaces
        the first, for as long as that is sealed.
        """
        match, named = self._to_change(), None if side is None else self.scenario.side_number(side)
        with match.writing(lambda: True):  # its form says which turn it is for
            return take_turn(match, self.viewer, named, text)

    def undo(self, *, to: int | None = None) -> Position:
        """Take back the last input, or all after input number `to`. The dice will fall the same.

        A side may take back only its own inputs, and not past a throw or anything revealed, unless
        it plays alone against the computer. The referee may. The log then says so.

        Sealed answers can be taken back until the last side's are in.
        """
        if to is None and undoing.is_overtaken(self._to_change(), self.viewer):
            with self._writing():
                if not may_take_back(self.match, self.viewer):
                    raise InputError(undoing.ONLY_THE_REFEREE)
                take_back(self.match, self.viewer)
                return self._position(self.match.written)
        notes = undoing.undo(self._to_change(), self.viewer, to)
        with self.match.reading():
            return self._position(notes)

    @property
    def may_undo_freely(self) -> bool:
        """Whether this seat can go back past a throw."""
        with self.match.reading():
            return self.viewer == REFEREE or is_alone(self.match, self.viewer)

    def redo(self, *, to: int | None = None) -> Position:
        """Bring back the next input that was undone, or all up to input number `to`."""
        notes = undoing.redo(self._to_change(), self.viewer, to)
        with self.match.reading():
            return self._position(notes)

    def rule(self, ruling: str, *, note: str = "") -> Position:
        """Make a ruling, such as `cancel @12` or `set Tigress.damage=2`; see `may_rule`."""
        match = self._to_rule_on()
        with match.writing():
            effect = carry_out(match, read_ruling(ruling, match.now.stage_to_come(), note))
            return self._position(match.written, [effect.report])

    def preview(self, ruling: str, *, note: str = "") -> Effect:
        """What `rule` would do to the inputs that have been made since. It changes nothing."""
        with self._to_rule_on().trying() as trial:
            return carry_out(trial, read_ruling(ruling, trial.now.stage_to_come(), note))

    def seat(
        self,
        *,
        players: Players | None = None,
        dice: DiceModes | None = None,
        practice: Budget = None,
        progress: PracticeWatcher | None = None,
    ) -> Position:
        """Change who plays a side, or how its dice are thrown. A side may change only its own.

        If a new player is `practised` or `search`, the sides `practise` first.
        """
        match, scenario = self._to_change(), self.scenario
        with match.writing():
            _, changed = self._new_seats(players, dice)
        if any(player.needs_practice for player in changed.values()):
            self.practise(practice, progress)
        with match.writing():
            new, changed = self._new_seats(players, dice)
            for side, player in changed.items():
                is_planned = player.follows_practice(scenario.is_as_written[side])
                plan = match.tactics.plan_of(side) if is_planned and match.tactics else ()
                new.follow_plan(side, plan, match.now.stage.moment)
            old, seats = match.settings(), []
            for side, name in enumerate(scenario.sides):
                if side in changed or new.dice[side] != old.dice[side]:
                    seats.append(
                        f"{name}: {new.players[side].key} player, {new.dice[side].key} dice."
                    )
            new.handovers, new.held.handovers = {}, set()
            text = f"New seats. {' '.join(seats)}"
            match.advance(self.viewer, text, new, notes=[match.note(text)])
            return self._position(match.written)

    def _new_seats(
        self, players: Players | None, dice: DiceModes | None
    ) -> tuple[Settings, dict[int, Player]]:
        """The settings with these seats, and the players that are new, by side."""
        scenario, old, new = self.scenario, self.match.settings(), self.match.settings()
        new.players = seat(scenario, players, old.players)
        new.dice = by_side(scenario, "--dice", dice, old.dice)
        if new == old:
            raise InputError("That would change no seat. Give --player or --dice.")
        for side, name in enumerate(scenario.sides):
            is_same = (new.players[side], new.dice[side]) == (old.players[side], old.dice[side])
            if not (is_same or self.speaks_for(side)):
                raise InputError(f"Only {name}, or the referee, can change {name}'s seat.")
        return new, {n: player for n, player in enumerate(new.players) if player != old.players[n]}

    def practise(
        self,
        practice: Budget = None,
        progress: PracticeWatcher | None = None,
        *,
        tactics: Sequence[Tactics] | None = None,
    ) -> None:
        """Let every side practise the scenario and draw a plan in secret, unless they have. The
        save keeps both, for computer players and for hints. It is not an input.

        The budget is by default a quarter of the lab's. If `progress` is watched, then Ctrl-C cuts
        practice short, and keeps what was found. `tactics` that are given need no practice.
        """
        match = self._to_change()
        if self.has_practised:
            return
        if tactics := tactics or find_tactics(self.scenario, practice, progress):
            drawn = LiveTactics.draw(self.scenario, tactics, match.seed)
            with match.writing():
                if not match.tactics:
                    match.keep_tactics(drawn)

    def order(self, *orders: str, span: str = "always", side: str | None = None) -> Position:
        """Give standing orders, such as `Cruiser: target Dreadnought`, as one input: for this
        `phase`, this `round` or `always`. They settle the open question too, if they fit it."""
        return self._change_orders(side, lambda own: own.add(orders, span))

    def withdraw(self, *numbers: int, side: str | None = None) -> Position:
        """Withdraw standing orders, by their places in `orders`, from 1."""
        return self._change_orders(side, lambda own: own.withdraw(numbers))

    def move_order(self, number: int, to: int, *, side: str | None = None) -> Position:
        """Give a standing order another place. The first that fits a question settles it."""
        return self._change_orders(side, lambda own: own.move(number, to))

    def _change_orders(self, side: str | None, change: Callable[[OrderList], None]) -> Position:
        match = self._to_change()
        with self._writing():
            if self.asked is None:
                raise InputError("The game is over.")
            change(own := self._order_list(side))
            if not own.notes:
                raise InputError("That would change no order.")
            text = "; ".join(note.entry.text for note in own.notes)[:LONGEST_TEXT_KEPT]
            match.advance(own.side, text, own.settings, notes=own.notes)
            return self._position(match.written)

    def get_ready(self) -> None:
        """Do what can be done of the next input while its player is still thinking."""
        with self.match.reading():
            self.match.get_ready()

    def _writing(self) -> AbstractContextManager[None]:
        """Another side's sealed answers are no conflict."""
        seen = self._sealed_turn_seen
        return self.match.writing((lambda: self._sealed_turn() == seen) if seen else None)

    def _to_change(self) -> Match:
        if not self.may_act:
            raise InputError("Spectators can only watch.")
        return self.match

    def _to_rule_on(self) -> Match:
        if not self.may_rule:
            raise InputError("Only the referee can make a ruling. Give --referee.")
        return self._to_change()


def _go_on(match: Match, message: Message, author: int) -> None:
    """With the rest of a message, which is ahead of play, or first makes an answer an order."""
    settings, notes = match.settings(), []
    if found := message.extension:
        message.extension, side = None, found.decision.side
        try:
            if side == REFEREE:
                raise InputError("The referee has no standing orders.")
            own = OrderList(match, side)
            order = extension(own.glossary(), found.decision, found.option, found.to)
            own.add([order], found.span, heeds_asks=False)
        except InputError as error:
            message.refusal = str(error)
            return
        settings, notes = own.settings, own.notes
        message.go_on_from(found)
    sealed = seal(match, author, settings, message.reply) if match.is_ahead(author) else []
    match.advance_further(settings, message.reply, notes, sealed)
