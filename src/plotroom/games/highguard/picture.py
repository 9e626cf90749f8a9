"""Two lines of battle, and a record card for each ship and squadron."""

from collections.abc import Iterator

from plotroom.games.highguard.records import Battle, Station, Unit
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.picture.cards import (
    MOST_ON_A_SCREEN,
    Card,
    Hull,
    lines_of_battle,
    record_sheet,
)

_CAPITAL_TONS = 20_000
_OUT = "out of the battle"
_PLACES = {
    Station.LINE: "line",
    Station.RESERVE: "reserve",
    Station.IN_CHASE: "in a chase",
    Station.LEFT_BEHIND: "left behind",
    Station.ABOARD: "aboard",
    Station.ADRIFT: "adrift",
}


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    places = []
    for fleet in scene.battle.fleets:
        cards: dict[str, list[Card]] = {place: [] for place in (*_PLACES.values(), _OUT)}
        likes: dict[object, Card] = {}
        for number in fleet.units:
            unit = scene.battle.units[number]
            place = _place_of(unit)
            is_in_question = scene.answers_picking(number) or scene.is_asked(number)
            if len(cards[place]) < MOST_ON_A_SCREEN or is_in_question:
                cards[place].append(_card(scene, unit))
                continue
            # These are stacked, so one card serves for a thousand like fighters.
            look = (unit.group, place, unit.full_craft, unit.survivors)
            key = (*look, *scene.facts_of(number).values())
            likes[key] = likes.get(key) or _card(scene, unit)
            cards[place].append(likes[key])
        places.append(cards)
    return lines_of_battle(scene.cast.sides, places)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    note = "Mark a box for each craft lost. Write a damaged factor beside the printed one."
    for fleet in scene.battle.fleets:
        cards = [_card(scene, scene.battle.units[number]) for number in fleet.units]
        yield record_sheet(scene.cast.sides, fleet.side, cards, note)


def _place_of(unit: Unit) -> str:
    return _OUT if unit.is_destroyed or unit.is_stranded else _PLACES.get(unit.station, _OUT)


def _card(scene: Scene[Battle], unit: Unit) -> Card:
    facts = scene.facts_of(unit.number)
    place, station = _place_of(unit), str(facts["station"])
    remarks = [station] * (place == _OUT or unit.station == Station.ABOARD)
    remarks += (str(facts.get(key, "")) for key in ("weapons and screens", "state"))
    remarks += facts.remarks()
    drives = [("J-M-P", facts["J-M-P"])] if "J-M-P" in facts else []
    boxes = unit.full_craft if unit.design.has_boxes and place != _OUT else 0
    return Card(
        name=scene.cast.units[unit.number].name,
        series=scene.cast.groups[unit.group].name,
        side=unit.side,
        hull=_hull_of(unit),
        ratings=(*facts.ratings(), *drives),
        boxes=boxes,
        marked=max(0, boxes - unit.survivors),
        remarks=tuple(filter(None, remarks)),
        is_out=place == _OUT,
        is_asked=scene.is_asked(unit.number),
        answers=scene.answers_picking(unit.number),
    )


def _hull_of(unit: Unit) -> Hull:
    design = unit.design
    if design.is_objective:
        return Hull.STATION
    if not design.size:
        return Hull.CRAFT
    return Hull.CAPITAL if design.tons >= _CAPITAL_TONS else Hull.SHIP


PICTURE = Picture(board=board, paper=paper)
