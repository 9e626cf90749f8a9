"""Two lines of battle, and a record card for each squadron."""

from collections.abc import Iterator

from plotroom.games.squadrons.records import Battle, Squadron, Station
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.picture.cards import Card, Hull, lines_of_battle, record_sheet

_CAPITAL_DEFENSE = 8
_PLACES = ("line", "reserve", "aboard", "out of the battle")


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    places: list[dict[str, list[Card]]] = [{place: [] for place in _PLACES} for _ in range(2)]
    for squadron in scene.battle.squadrons:
        places[squadron.side][_place_of(squadron)].append(_card(scene, squadron))
    return lines_of_battle(scene.cast.sides, places)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    note = "Mark a box for each hit. Each takes 1 from jump, attack and defense; the last destroys."
    for side in range(2):
        cards = [_card(scene, each) for each in scene.battle.squadrons if each.side == side]
        yield record_sheet(scene.cast.sides, side, cards, note)


def _place_of(squadron: Squadron) -> str:
    if squadron.is_present:
        return "reserve" if squadron.in_reserve else "line"
    return "out of the battle" if _is_out(squadron) else "aboard"


def _is_out(squadron: Squadron) -> bool:
    return squadron.is_destroyed or squadron.station == Station.ESCAPED


def _card(scene: Scene[Battle], squadron: Squadron) -> Card:
    facts = scene.facts_of(squadron.number)
    is_plainly_placed = squadron.is_present and squadron.station != Station.RECOVERY
    remarks = [] if is_plainly_placed else [str(facts["station"])]
    remarks += facts.remarks()
    if "target" in facts:
        remarks.append(f"firing on {facts['target']}")
    is_capital = squadron.defense >= _CAPITAL_DEFENSE
    return Card(
        name=scene.cast.units[squadron.number].name,
        series=scene.cast.groups[squadron.group].name,
        side=squadron.side,
        hull=Hull.CRAFT if squadron.is_rider else Hull.CAPITAL if is_capital else Hull.SHIP,
        ratings=facts.ratings(),
        boxes=0 if squadron.is_destroyed else squadron.endurance + 1,
        marked=0 if squadron.is_destroyed else squadron.damage,
        remarks=tuple(remarks),
        is_out=_is_out(squadron),
        is_asked=scene.is_asked(squadron.number),
        answers=scene.answers_picking(squadron.number),
    )


PICTURE = Picture(board=board, paper=paper)
