"""A unit as a card: its ratings, its hit boxes and a few remarks."""

import dataclasses
import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from plotroom.kernel.picture import Figure, Panel
from plotroom.kernel.picture.svg import (
    Svg,
    emblem,
    group,
    handle,
    rect,
    side_look,
    spot,
    tag,
    text,
)

MOST_ON_A_SCREEN = 12  # in one panel, before like cards are stacked
MOST_ON_PAPER = 400

_WIDTH, _MARGIN = 176, 9
_RATINGS_END = 68
_BOXES_A_ROW, _BOX_PITCH, _BOX = 12, 13.3, 11
_MOST_BOXES = 60
_LINE, _LETTERS_A_LINE = 13, 28


class Hull(Enum):
    """Silhouettes, 30 by 14."""

    CAPITAL = "M0 1 4 2 30 7 4 12 0 13 2 9 0 8V6L2 5Z"
    SHIP = "M0 3H7L9 5H19L21 3.5 30 7 21 10.5 19 9H9L7 11H0L2 7Z"
    CRAFT = "M8 0 18 3 8 6 10 3ZM8 8 18 11 8 14 10 11ZM20 4 30 7 20 10 22 7Z"
    STATION = "M16 7 20 0H26L30 7 26 14H20ZM21 7 22 9H24L25 7 24 5H22Z"


@dataclass(frozen=True, kw_only=True)
class Card:
    name: str = dataclasses.field(compare=False)
    series: str  # what a stack of them is called
    side: int
    hull: Hull
    ratings: tuple[tuple[str, str | int], ...] = ()
    boxes: int = 0
    marked: int = 0
    remarks: tuple[str, ...] = ()
    is_out: bool = False
    is_asked: bool = False  # the open question is about it
    answers: tuple[str, ...] = dataclasses.field(default=(), compare=False)


def deal(cards: Sequence[Card], most: int = MOST_ON_A_SCREEN) -> list[Figure]:
    """Past `most`, cards that differ only in name are stacked. A tap takes one that answers."""
    stacks: dict[object, list[Card]] = {}
    for place, card in enumerate(cards):
        stacks.setdefault(card if len(cards) > most else place, []).append(card)
    height = max((_height(stack[0]) for stack in stacks.values()), default=0)
    return [_figure(stack, height) for stack in stacks.values()]


def _lines(card: Card) -> list[str]:
    """Broken after commas where that can be done."""
    lines: list[str] = []
    for remark in card.remarks:
        first, *others = (remark[0].upper() + remark[1:]).split(", ")
        lines += textwrap.wrap(first, _LETTERS_A_LINE)
        for phrase in others:
            if len(joined := f"{lines[-1]}, {phrase}") <= _LETTERS_A_LINE:
                lines[-1] = joined
            else:
                lines[-1:] = f"{lines[-1]},", *textwrap.wrap(phrase, _LETTERS_A_LINE)
    return lines


def _boxes_end(card: Card) -> float:
    rows = math.ceil(card.boxes / _BOXES_A_ROW) if card.boxes <= _MOST_BOXES else 1
    return (_RATINGS_END if card.ratings else 32) + rows * _BOX_PITCH


def _height(card: Card) -> float:
    return _boxes_end(card) + len(_lines(card)) * _LINE + _MARGIN


def _figure(stack: Sequence[Card], height: float) -> Figure:
    card = stack[0]
    name = card.name if len(stack) == 1 else f"{len(stack)} \N{MULTIPLICATION SIGN} {card.series}"
    remarks = (
        text(line, (_MARGIN, _boxes_end(card) + _LINE * number), 10.5, "soft")
        for number, line in enumerate(_lines(card), 1)
    )
    face = group(
        rect(5, 5, _WIDTH - 3, height - 3, "face", 7) if len(stack) > 1 else None,
        rect(1, 1, _WIDTH - 2, height - 2, "face", 7),
        tag("path", d=f"M1 27V8q0-7 7-7H{_WIDTH - 8}q7 0 7 7V27Z", look="band"),
        emblem(card.side, (14, 14), "on-band"),
        text(name, (25, 18.5), 12.5, "on-band strong", room=_WIDTH - 64),
        group(tag("path", d=card.hull.value, look="on-band hull"), at=(_WIDTH - 37, 7)),
        _ratings(card),
        _boxes(card),
        remarks,
        rect(1, 1, _WIDTH - 2, height - 2, "ring", 7),
        look=side_look(card.side) + " out" * card.is_out,
    )
    answers = next((each.answers for each in stack if each.answers), ())
    body = spot(answers, name, handle(face) if card.is_asked else face)
    ratings = (f"{label} {value}" for label, value in card.ratings)
    hits = [f"{card.marked} of {card.boxes} boxes marked"] * bool(card.boxes)
    label = ", ".join([name, *ratings, *hits, *card.remarks])
    return Figure("card", label, _WIDTH + 6, height + 6, body, left=-2, top=-2)


def _ratings(card: Card) -> Iterator[Svg]:
    pitch = (_WIDTH - _MARGIN) / max(len(card.ratings), 1)
    for place, (label, value) in enumerate(card.ratings):
        x = _MARGIN / 2 + pitch * (place + 0.5)
        yield text(value, (x, 49), 17, "middle strong", room=pitch - 5)
        yield text(label.upper(), (x, 61), 8, "middle soft")


def _boxes(card: Card) -> Iterator[Svg]:
    top = _RATINGS_END if card.ratings else 32
    if card.boxes > _MOST_BOXES:
        yield text(f"{card.marked} of {card.boxes} boxes marked", (_MARGIN, top + 10), 11)
        return
    for numbers, look, cross in (
        (range(card.marked), "box marked", f"l{_BOX} {_BOX}m0-{_BOX}l-{_BOX} {_BOX}"),
        (range(card.marked, card.boxes), "box", ""),
    ):
        corners = (
            f"M{_MARGIN + column * _BOX_PITCH:.1f} {top + row * _BOX_PITCH:.1f}"
            for row, column in (divmod(number, _BOXES_A_ROW) for number in numbers)
        )
        if path := "".join(f"{corner}h{_BOX}v{_BOX}h-{_BOX}z{cross}" for corner in corners):
            yield tag("path", d=path, look=look)


def record_sheet(sides: Sequence[str], side: int, cards: Sequence[Card], note: str = "") -> Panel:
    """A side's cards, for printing."""
    return Panel(f"{sides[side]}: record sheet", deal(cards, MOST_ON_PAPER), side, note)


def lines_of_battle(
    sides: Sequence[str], places: Sequence[dict[str, list[Card]]]
) -> Iterator[Panel]:
    """Two forces that face each other. Each side's cards are listed by place, from the front."""
    for side, by_place in enumerate(places):
        filled = [(place, cards) for place, cards in by_place.items() if cards]
        for place, cards in filled if side else reversed(filled):
            is_gone = all(card.is_out for card in cards)
            yield Panel(f"{sides[side]}: {place}", deal(cards), side, f"{len(cards):,}", is_gone)
