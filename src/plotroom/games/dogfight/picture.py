"""The range track, with who is on whose tail, and a record card for each craft."""

import textwrap
from collections.abc import Iterator

from plotroom.games.dogfight.display.board import (
    maneuver_seen,
    shots_left,
    situation,
    state_of,
    troubles_of,
)
from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.questions import WhichRange
from plotroom.games.dogfight.ratings import Size
from plotroom.games.dogfight.records import AWAY, Battle, Craft, Flight
from plotroom.games.dogfight.words import band_name
from plotroom.kernel.picture import Figure, Panel, Picture, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull, deal, record_sheet
from plotroom.kernel.picture.svg import Svg, group, rect, tag, text
from plotroom.kernel.records import NOBODY

_HULLS = {Size.FIGHTER: Hull.CRAFT, Size.CORVETTE: Hull.SHIP, Size.CAPITAL: Hull.CAPITAL}
_CELL, _LEFT, _SKY, _FOOT = 48, 56, 84, 42
_WIDTH = _LEFT + _CELL * (AWAY + 1)
_DART = "M17 0-13 12-6 0-13-12Z"
_PAPER_SCALE = 1.5
_BOXES = 10  # to a craft's HP


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, cast = scene.battle, scene.cast
    figure = _track(scene, _flights(scene), situation(battle, cast))
    yield Panel("Range", [figure], battle.pursuer, figure.label)
    for side, name in enumerate(cast.sides):
        cards = [_card(scene, craft) for craft in battle.craft if craft.side == side]
        yield Panel(name, deal(cards), side)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    shock = ", and 1 of shock in the round that it is marked"
    note = f"Each box is a tenth of HP{shock * (scene.battle.rules.shock_divisor == _BOXES)}."
    for side in range(2):
        own = (craft for craft in scene.battle.craft if craft.side == side)
        cards = [_card(scene, craft, is_full=True) for craft in own]
        yield record_sheet(scene.cast.sides, side, cards, note)
    note = "Keep one side at the left, and the other in the band. Each band has its gun penalty."
    yield Panel("Range track", [_track(scene, group(), "Range track")], note=note)


def _track(scene: Scene[Battle], flights: Svg, label: str) -> Figure:
    answers = scene.answers if isinstance(scene.question, WhichRange) else {}
    cells = (_cell(scene.battle, band, answers.get(band)) for band in range(AWAY + 1))
    body = group(rect(0, 0, _LEFT, _SKY + _FOOT, "hex"), cells, flights)
    return Figure("map", label, _WIDTH + 4, _SKY + _FOOT + 4, body, -2, -2, _PAPER_SCALE)


def _cell(battle: Battle, band: int, answer: str | None) -> Svg:
    left, name = _LEFT + band * _CELL, "Away" if band == AWAY else band_name(band)
    middle = left + _CELL / 2
    penalty = "" if band == AWAY else f"guns {battle.rules.band_penalties[band]}"
    return svg.spot(
        [answer] if answer else [],
        name,
        rect(left, 0, _CELL, _SKY + _FOOT, "hex"),
        rect(left, 0, _CELL, _SKY + _FOOT, "shaded") if band == battle.band else None,
        rect(left, 0, _CELL, _SKY + _FOOT, "offer") if answer else None,
        _words(name, (middle, _SKY + 10), "middle strong"),
        text(penalty, (middle, _SKY + 35), 9.5, "middle soft"),
    )


def _words(words: str, at: svg.Point, look: str) -> list[Svg]:
    """In up to two lines of a cell's width."""
    lines = textwrap.wrap(words, 9, max_lines=2, placeholder="\N{HORIZONTAL ELLIPSIS}")
    return [text(line, (at[0], at[1] + 11 * n), 9.5, look, _CELL) for n, line in enumerate(lines)]


def _flights(scene: Scene[Battle]) -> Svg:
    """The pursuer is at the left, and the quarry flies away from it. Equals meet head on."""
    battle = scene.battle
    behind, ahead = battle.flights[::-1] if battle.pursuer == 1 else battle.flights
    near, far = _LEFT / 2, _LEFT + (battle.band + 0.5) * _CELL
    is_aiming = (behind.may_fire or ahead.may_fire) and battle.band > Band.CLOSE
    return group(
        svg.line([(near + 22, 36), (far - 22, 36)], "course") if is_aiming else None,
        _marker(scene, behind, near, 0),
        _marker(scene, ahead, far, 180 if battle.pursuer == NOBODY else 0),
    )


def _marker(scene: Scene[Battle], flight: Flight, x: float, heading: int) -> Svg:
    maneuver = maneuver_seen(flight, scene.viewer).replace("Move and Attack", "Move & Attack")
    return group(
        text(scene.cast.sides[flight.side], (0, -19), 11, "middle strong", room=_CELL + 2),
        tag("path", d=_DART, look="chit", transform=f"rotate({heading})"),
        _words(maneuver, (0, 25), "middle"),
        at=(x, 36),
        look=svg.side_look(flight.side) + " out" * flight.is_gone,
    )


def _card(scene: Scene[Battle], craft: Craft, is_full: bool = False) -> Card:
    facts = scene.facts_of(craft.number)
    kind = scene.cast.groups[craft.group]
    remarks = [", ".join(troubles_of(craft)) if craft.is_flying else state_of(craft)]
    ratings: tuple[tuple[str, str | int], ...] = ()
    if not craft.is_lost:
        ratings = ("hp", craft.hp), ("fp", craft.fp), ("dodge", facts["dodge"]), *facts.ratings()
        remarks += [shots_left(craft, scene.cast), *facts.remarks()]
    if is_full:
        remarks += [kind.summary, *kind.working[: 1 + len(craft.mounts)]]
    boxes = 0 if craft.is_lost else _BOXES
    return Card(
        name=scene.cast.units[craft.number].name,
        series=kind.name,
        side=craft.side,
        hull=_HULLS[craft.frame.size],
        ratings=ratings,
        boxes=boxes,
        marked=min(boxes, _BOXES * craft.injury // craft.frame.hp),
        remarks=tuple(filter(None, remarks)),
        is_out=not craft.is_flying,
        is_asked=scene.is_asked(craft.number),
        answers=scene.answers_picking(craft.number),
    )


PICTURE = Picture(board=board, paper=paper)
