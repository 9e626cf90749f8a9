"""A battle in one short page: the result and why, the turning points, losses and survivors."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from plotroom.kernel.guide import Score
from plotroom.kernel.view import Force, may_know
from plotroom.referee.match import Match
from plotroom.referee.position import Position
from plotroom.referee.save import Line
from plotroom.referee.secrecy import Knowledge, is_told
from plotroom.referee.stage import Stage
from plotroom.referee.teaching import losses_of, scores_of
from plotroom.reports.markup import MARKUPS, POSTS
from plotroom.reports.page import Block, Bullets, DataTable, Findings, Page, Section, note

LONGEST_POST = 8000  # characters
TURNING_POINTS = 3

_MOST_ROWS = (30, 15, 8, 4, 2, 0)  # in a table, tried in turn until the post is short enough
_MOST_ROUNDS_READ = 20
_LONGEST_TITLE = 200


class _Standing(NamedTuple):
    round: int  # which is about to be played
    scores: Mapping[str, Score]


def summary_of(match: Match, viewer: int, position: Position) -> Page:
    """Of the battle so far, if it is not over. It holds only what the viewer knows."""
    stage = Knowledge(match, viewer).stage()
    standings = _standings(match, viewer, stage, position.round)
    opening: list[Block] = [Findings(list(_result(stage, position, standings[-1].scores)))]
    if turns := _turning_points(standings, position.round_name):
        opening.append(Section("Turning points", [Bullets(turns)]))
    tables = {"Losses": _losses(stage, viewer, position)}
    tables |= _survivors(position.board.forces)
    for most in _MOST_ROWS:
        sections = [_section(title, rows, most) for title, rows in tables.items() if rows[1:]]
        page = Page(position.title[:_LONGEST_TITLE], [*opening, *(sections if most else ())])
        if all(len(MARKUPS[format](page)) <= LONGEST_POST for format in POSTS):
            break
    return page


def _result(stage: Stage, position: Position, scores: Mapping[str, Score]) -> Iterator[str]:
    when = f"{position.round_name} {position.round}"
    if position.outcome:
        yield stage.scenario.game.word_ending(stage.battle, stage.cast)
    lead = f"At the end of {when}" if position.outcome else f"Undecided, as of {when}"
    figures = "; ".join(f"{side} {score.words}" for side, score in scores.items())
    yield f"{lead}: {figures}." if figures else f"{lead}."


def _standings(match: Match, viewer: int, now: Stage, round: int) -> list[_Standing]:
    """At the start of rounds in which the viewer was told something, and as things stand."""
    firsts: dict[int, Line] = {}
    told = set()
    for line in Knowledge(match, viewer).seen(match.save.lines()):
        if line.entry.kind == "step":
            firsts.setdefault(line.entry.round, line)
        elif line.entry.kind != "note" and is_told(viewer, line):
            told.add(line.entry.round)
    rounds, settings, game = sorted(told & firsts.keys()), match.settings(), match.scenario.game
    read = rounds[:: len(rounds) // _MOST_ROUNDS_READ + 1]
    stages = [*((n, match.stage_at(firsts[n], settings)) for n in read), (round + 1, now)]
    return [_Standing(n, scores_of(game, stage.battle, stage.cast, viewer)) for n, stage in stages]


def _turning_points(standings: Sequence[_Standing], round_name: str) -> list[str]:
    """The spans in which one side gained most on the rest."""
    swings = []
    for before, after in itertools.pairwise(standings):
        sides = [side for side in after.scores if side in before.scores]
        gains = {side: after.scores[side].value - before.scores[side].value for side in sides}
        if gains and (swing := max(gains.values()) - min(gains.values())):
            gainer = max(gains, key=gains.__getitem__)
            swings.append((swing, before.round, _tell(before, after, gainer, round_name)))
    largest = sorted(swings, reverse=True)[:TURNING_POINTS]
    return [text for _, _, text in sorted(largest, key=lambda each: each[1])]


def _tell(before: _Standing, after: _Standing, gainer: str, round_name: str) -> str:
    def leads(standing: _Standing) -> bool:
        others = (score.value for side, score in standing.scores.items() if side != gainer)
        return standing.scores[gainer].value > max(others)

    first, last, name = before.round, after.round - 1, round_name.capitalize()
    when = f"{name} {first}" if first >= last else f"{name}s {first} to {last}"
    deed = (
        "closes the gap"
        if not leads(after)
        else "pulls ahead"
        if leads(before)
        else "takes the lead"
    )
    was, now = (
        {n: s.in_full or s.words for n, s in each.scores.items()} for each in (before, after)
    )
    changes = (f"{n} goes from {was[n]} to {now[n]}." for n in now if was.get(n, now[n]) != now[n])
    return " ".join([f"{when}: {gainer} {deed}.", *changes])


def _losses(stage: Stage, viewer: int, position: Position) -> list[list[str]]:
    """In a blind game a side has only its own, and only at the end: some are news to it."""
    game, cast = stage.scenario.game, stage.cast
    rows = [
        (group, amounts)
        for group, amounts in losses_of(game, stage.battle, cast)
        if not game.is_blind or (position.outcome and may_know(viewer, group.side))
    ]
    used = [kind for kind in game.losses if any(amounts[kind] for _, amounts in rows)]
    return [
        ["side", "class", *(kind.words for kind in used)],
        *(
            [cast.sides[group.side], group.name, *(f"{amounts[kind]:,}" for kind in used)]
            for group, amounts in rows
            if any(amounts)
        ),
    ]


def _survivors(forces: Sequence[Force]) -> Iterator[tuple[str, list[list[str]]]]:
    """A unit that is gone has just one fact, which says so, unless no unit has more."""
    is_terse = all(len(piece.facts) <= 1 for force in forces for piece in force.pieces)
    for force in forces:
        headings, *rows = force.table()
        left = [row for row in rows if is_terse or sum(map(bool, row[1:])) > 1]
        yield f"{force.side}: what is left", [["unit", *headings[1:]], *left]


def _section(title: str, table: list[list[str]], most: int) -> Section:
    cut = len(table) - 1 - most
    more = [note(f"And {cut:,} more rows.")] if cut > 0 else []
    return Section(title, [DataTable(table[: most + 1]), *more])
