"""Two forces, and a record card for each unit."""

from collections.abc import Iterator

from plotroom.games.homebrew.records import Battle, Unit
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.picture.cards import Card, Hull, lines_of_battle, record_sheet

_MOST_RATINGS = 4


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    places: list[dict[str, list[Card]]] = [{"in the fight": [], "destroyed": []} for _ in range(2)]
    for unit in scene.battle.units:
        place = "destroyed" if unit.is_destroyed else "in the fight"
        places[unit.side][place].append(_card(scene, unit))
    return lines_of_battle(scene.cast.sides, places)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    for side in range(2):
        cards = [_card(scene, unit) for unit in scene.battle.units if unit.side == side]
        yield record_sheet(scene.cast.sides, side, cards, "Write each change beside its stat.")


def _card(scene: Scene[Battle], unit: Unit) -> Card:
    """The first few stats that are numbers are in large figures."""
    facts = scene.facts_of(unit.number)
    ratings = [(key, fact) for key, fact in facts.items() if isinstance(fact, int)][:_MOST_RATINGS]
    others = {key: fact for key, fact in facts.items() if (key, fact) not in ratings}
    return Card(
        name=scene.cast.units[unit.number].name,
        series=scene.cast.groups[unit.group].name,
        side=unit.side,
        hull=Hull.SHIP,
        ratings=tuple(ratings),
        remarks=tuple(filter(None, map(_remark, others, others.values()))),
        is_out=unit.is_destroyed,
        is_asked=scene.is_asked(unit.number),
        answers=scene.answers_picking(unit.number),
    )


def _remark(key: str, fact: str | int) -> str:
    special = {"armed": "unarmed", "status": str(fact), "target": f"firing on {fact}"}
    return special.get(key) or {"yes": key, "no": ""}.get(str(fact), f"{key}: {fact}")


PICTURE = Picture(board=board, paper=paper)
