"""The counters as the author describes them: jump top left, maneuver top right, and along the
bottom sensors, attack, range and defense."""

from plotroom.games.doubleblind.records import Battle, Squadron
from plotroom.kernel.picture import MM, Figure, Scene, svg
from plotroom.kernel.picture.svg import Svg, group, text

HALF = 17  # of a counter's width
PAPER_SCALE = 12.5 * MM / (2 * HALF)  # for half-inch counters


def _cardboard(side: int, *printing: svg.Content, look: str = "") -> Svg:
    """The second side's counters have round corners."""
    square = svg.rect(-HALF, -HALF, 2 * HALF, 2 * HALF, "chit", 7 if side else 1)
    return group(square, printing, look=f"{svg.side_look(side)} {look}")


def draw_cover(side: int, label: str, look: str = "") -> Svg:
    mark = text("?", (0, 4), 20, "middle on-band strong")
    return _cardboard(side, mark, text(label, (0, 13.5), 7, "middle on-band", room=30), look=look)


def draw_face(scene: Scene[Battle], squadron: Squadron, label: str) -> Svg:
    now, figures = squadron.now, "middle on-band strong"
    bottom = (now.sensors, now.attack, now.range, now.defense)
    name = "\N{BLACK STAR}" * squadron.has_admiral + scene.cast.units[squadron.number].name
    return _cardboard(
        squadron.side,
        text(now.jump, (-11.5, -7.5), 9, figures, room=9),
        text(now.maneuver, (11.5, -7.5), 9, figures, room=9),
        text(label, (0, -8.5), 6, "middle on-band", room=14) if label else None,
        (svg.rect(x, 6, 0.4, 7.5, "on-band hull") for x in (-8, -0.2, 7.6)),
        text(name, (0, 2.5), 6.5, "middle on-band", room=32),
        (_factor(factor, -11.7 + 7.8 * place, figures) for place, factor in enumerate(bottom)),
    )


def _factor(factor: int, x: float, look: str) -> Svg:
    """A factor is never cut short, however small that makes it."""
    return text(factor, (x, 12.5), min(8.5, 10.5 / len(str(factor))), look)


def loose_counter(label: str, body: Svg) -> Figure:
    half = HALF + 2
    return Figure("counter", label, 2 * half, 2 * half, body, -half, -half, PAPER_SCALE)
