"""The boards with their counters, and what the open question lets a person tap."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from plotroom.games.doubleblind.display.board import as_known
from plotroom.games.doubleblind.display.cardboard import HALF, draw_cover, draw_face, loose_counter
from plotroom.games.doubleblind.display.charts import describe, is_in_sight, is_seen_in_jump
from plotroom.games.doubleblind.display.maps import draw_terrain, jump_board, map_of
from plotroom.games.doubleblind.display.paper import sheets
from plotroom.games.doubleblind.records import Battle, Counter
from plotroom.games.doubleblind.starmap import System, hex_of, is_a_hex, system_of
from plotroom.games.doubleblind.words import label_of
from plotroom.kernel import hexes
from plotroom.kernel.picture import Figure, Panel, Picture, Scene, svg
from plotroom.kernel.picture.svg import Svg, group, hex_centre, hexagons, text
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import may_know
from plotroom.kernel.vocabulary.subjects import meaning_of

_MOST_FANNED = 3


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, places = scene.battle, _places_on_offer(scene)
    counters = [counter for fleet in battle.fleets for counter in fleet.counters]
    present: dict[int, list[Counter]] = defaultdict(list)
    for counter in counters:
        if is_in_sight(battle, counter, scene.viewer):
            present[counter.system].append(counter)
    asked = {system_of(place) for place in places}
    asked |= {number for number, here in present.items() if any(_is_asked(scene, c) for c in here)}

    def interest(number: int) -> tuple[bool, int, bool]:
        sides = {counter.side for counter in present[number]}
        return number in asked, len(sides), scene.viewer in sides

    shown = sorted(sorted(asked | set(present)) or [0], key=interest, reverse=True)
    for rank, number in enumerate(shown):
        system, here = battle.systems[number], present[number]
        figures = [_system_board(scene, system, here, places), *_tray(scene, here)]
        title, _, note = describe(battle, system, scene.cast).rpartition(": ")
        yield Panel(title, figures, battle.holders[number], note, is_folded=rank > 0)
    if in_jump := [counter for counter in counters if is_seen_in_jump(counter, scene.viewer)]:
        yield Panel("In jump", _tray(scene, in_jump))
    if len(battle.systems) > 1:
        yield Panel("Jump board", [jump_board(scene, present)])


def _is_asked(scene: Scene[Battle], counter: Counter) -> bool:
    return getattr(scene.question, "counter", None) == counter.tag


def _places_on_offer(scene: Scene[Battle]) -> list[int]:
    """Hexes only: a whole system is tapped on the jump board."""
    meanings = (meaning_of(scene.question, scene.battle, option) for option in scene.answers)
    return list(dict.fromkeys(each.place for each in meanings if is_a_hex(each.place)))


def _answers_of(scene: Scene[Battle], counter: Counter) -> tuple[str, ...]:
    if counter.face != NOBODY:
        return scene.answers_picking(counter.face)
    label = label_of(counter.tag, scene.cast)
    return tuple(answer for answer in scene.answers_at(counter.place) if answer == label)


def _counter(scene: Scene[Battle], counter: Counter) -> Svg:
    label, is_own = label_of(counter.tag, scene.cast), may_know(scene.viewer, counter.side)
    if counter.is_covered and not is_own:
        face = draw_cover(counter.side, label)
    elif counter.is_blank:
        face = draw_cover(counter.side, f"{label} blank", "pale")
    else:
        squadron = as_known(scene.battle.squadrons[counter.squadron], scene.viewer)
        face = draw_face(scene, squadron, label + "?" * counter.is_covered)
    ring = svg.rect(-HALF - 1, -HALF - 1, 2 * HALF + 2, 2 * HALF + 2, "ring", 4)
    return svg.handle(face, ring) if _is_asked(scene, counter) else group(face, ring)


def _words_for(scene: Scene[Battle], counter: Counter) -> str:
    label, pieces = label_of(counter.tag, scene.cast), scene.view.forces[counter.side].pieces
    facts = next(piece.facts for piece in pieces if piece.name == label)
    return ", ".join([label, *(str(fact) for fact in facts.values() if fact)])


def _tray(scene: Scene[Battle], counters: Sequence[Counter]) -> list[Figure]:
    """Each counter at a size that can be read, with what the view says of it."""
    figures = []
    for counter in counters:
        words = _words_for(scene, counter)
        body = svg.spot(_answers_of(scene, counter), words, _counter(scene, counter))
        figures.append(loose_counter(words, body))
    return figures


def _system_board(
    scene: Scene[Battle], system: System, here: Sequence[Counter], places: Sequence[int]
) -> Figure:
    stacks: dict[int, list[Counter]] = defaultdict(list)
    for counter in here:
        stacks[counter.hex].append(counter)
    start = next((counter.hex for counter in here if _is_asked(scene, counter)), None)
    spots = (
        _hex_spot(hex_of(place), scene.answers_at(place), start)
        for place in places
        if system_of(place) == system.number
    )
    piles = (_stack(scene, hex, stack) for hex, stack in stacks.items())
    body = group(draw_terrain(system), spots, piles)
    return map_of(scene.cast.places[system.number], hexes.area(system.star, system.radius), body)


def _hex_spot(hex: int, answers: Sequence[str], start: int | None) -> Svg:
    course = svg.line(map(hex_centre, (start, hex)), "course") if start else None
    dot = svg.circle(hex_centre(hex), 2.5, "dot")
    return svg.spot(answers, hexes.name_of(hex), hexagons([hex], "offer"), dot, preview=course)


def _stack(scene: Scene[Battle], hex: int, stack: Sequence[Counter]) -> Svg:
    """The counter that is asked is on top, and each side in the hex shows."""
    tops = {counter.side: counter for counter in stack}.values()
    ordered = sorted(stack, key=lambda counter: (_is_asked(scene, counter), counter in tops))
    fanned = ordered[-_MOST_FANNED:]
    steps = (3.5 * (place - (len(fanned) - 1) / 2) for place in range(len(fanned)))
    pile = [group(_counter(scene, c), at=(s, s)) for c, s in zip(fanned, steps, strict=True)]
    if len(stack) > 1:
        count = text(len(stack), (19, -15), 9, "middle strong")
        pile += [svg.circle((19, -18), 7, "face"), count]
    answers = [answer for counter in stack for answer in _answers_of(scene, counter)]
    words = "; ".join(_words_for(scene, counter) for counter in reversed(ordered))
    body = svg.spot(answers, hexes.name_of(hex), svg.piece(words, pile, kind="counter"))
    return group(body, at=hex_centre(hex), look="piece")


PICTURE = Picture(board=board, paper=sheets)
