"""What a seat may know of a live game, and when.

In a blind game, even where play has stopped is a secret: it gives away a hidden battle, or when
the enemy chose to meet. So a side that waits sees nothing past the round of its own last choice,
and knows the date only from its news.
"""

import dataclasses
import functools
import itertools
from collections.abc import Iterable, Iterator

from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER, REFEREE, may_know, seat_name
from plotroom.referee.earlier_answers import HUMAN, ORDER, SEARCH
from plotroom.referee.log import Entry, gather_orders
from plotroom.referee.match import Match
from plotroom.referee.save import LAST, Line
from plotroom.referee.sealing import sealed_lines
from plotroom.referee.stage import Stage


def speaks_for(match: Match, viewer: int, side: int) -> bool:
    """Unless the game is blind, onlookers share a screen with whoever is asked."""
    return may_know(viewer, side) or (viewer == ONLOOKER and not match.scenario.game.is_blind)


def is_alone(match: Match, viewer: int, number: int | None = None) -> bool:
    """Whether no other person was playing after an input, so that nobody can be cheated."""
    people = match.settings(number).people
    return len(people) <= 1 and all(speaks_for(match, viewer, side) for side in people)


def may_rule(match: Match, viewer: int, number: int | None = None) -> bool:
    """Someone who plays alone is their own referee. But in a blind game even a ruling that is
    refused could tell a secret."""
    is_open = not match.scenario.game.is_blind
    return viewer == REFEREE or (is_open and is_alone(match, viewer, number))


def is_told(viewer: int, line: Line) -> bool:
    if viewer == REFEREE:
        return not line.entry.is_second_hand
    return line.entry.audience in (EVERYONE, viewer)


def told_to(viewer: int, lines: Iterable[Line]) -> list[Entry]:
    """Doctrine's choices go unlisted. Only the referee gets line numbers: gaps tell tales."""
    shown = (
        line
        for line in lines
        if line.entry.kind != "step"
        and (line.entry.kind != "choice" or line.by in (HUMAN, ORDER, SEARCH))
        and is_told(viewer, line)
    )
    entries = []
    for line in shown:
        line.entry.line = line.id if viewer == REFEREE else None
        entries.append(line.entry)
    return gather_orders(entries)


def awaited(match: Match, side: int, viewer: int) -> str:
    """The name of the seat that is asked. It is empty if the viewer could not have guessed it."""
    game, sides = match.scenario.game, match.scenario.sides
    if game.is_blind:
        referee = [REFEREE] if game.engagement else []
        if [seat for seat in (*range(len(sides)), *referee) if seat != viewer] != [side]:
            return ""
    return seat_name(sides, side)


class Knowledge:
    """One seat's, of the match as it now stands."""

    def __init__(self, match: Match, viewer: int) -> None:
        self._match = match
        self._viewer = viewer
        now = self._now = match.seen_by(viewer)
        self._is_in_the_dark = match.scenario.game.is_blind and bool(
            now.waiting and not may_know(viewer, now.waiting.request.side)
        )
        horizon = now.settings.horizons.get(viewer, now.writer.round)
        is_behind = self._is_in_the_dark and horizon < now.writer.round
        self._first_unseen = match.save.first_step_after(horizon) if is_behind else None

    def stage(self) -> Stage:
        """The battle from which to draw its view. Only to be looked at."""
        match, now = self._match, self._now
        if not self._is_in_the_dark:
            return now.stage
        unseen = self._first_unseen
        stage = match.stage_at(unseen, now.settings) if unseen else now.stage
        round, words = self.date
        round = max(round, min(now.settings.horizons.get(self._viewer, round), now.writer.round))
        phases = {phase.words: int(phase) for phase in match.scenario.game.phases}
        clock = stage.battle.clock
        clock = dataclasses.replace(clock, round=round, phase=phases.get(words, clock.phase))
        return dataclasses.replace(stage, battle=dataclasses.replace(stage.battle, clock=clock))

    def seen(self, lines: Iterable[Line]) -> list[Line]:
        """A note is told at once."""
        end = self._first_unseen.id if self._first_unseen else LAST
        return [line for line in lines if line.id < end or line.entry.kind == "note"]

    def log(self, lines: Iterable[Line]) -> list[Entry]:
        return self.dated(told_to(self._viewer, self.seen(lines)))

    def latest_news(self, count: int) -> list[Entry]:
        return self.dated(list(itertools.islice(self._looking_back(), count))[::-1])

    @functools.cached_property
    def date(self) -> tuple[int, str]:
        """The round and the phase."""
        if not self._is_in_the_dark:
            return self._now.writer.round, self._now.writer.phase
        for entry in self._looking_back():
            if entry.kind != "note":
                return entry.round, entry.phase
        return self._match.first_date

    def dated(self, entries: list[Entry]) -> list[Entry]:
        """A note would give away where play had stopped, so it takes the date of other news."""
        if self._viewer != REFEREE and self._match.scenario.game.is_blind:
            for place, entry in enumerate(entries):
                if entry.kind == "note":
                    last = entries[place - 1] if place else None
                    round, phase = (last.round, last.phase) if last else self.date
                    entries[place] = dataclasses.replace(entry, round=round, phase=phase)
        return entries

    def _looking_back(self) -> Iterator[Entry]:
        """A step at a time, so as not to read the whole log."""
        save, last = self._match.save, LAST
        while last >= 0:
            first = save.latest("step", last) or 0
            lines = save.lines(first, last) + (sealed_lines(self._match) if last == LAST else [])
            yield from reversed(told_to(self._viewer, self.seen(lines)))
            last = first - 1
