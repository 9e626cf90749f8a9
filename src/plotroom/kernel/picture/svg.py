"""SVG, built so that text is always escaped."""

import html
import math
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from plotroom.kernel.hexes import column_of, row_of

Point: TypeAlias = tuple[float, float]
Content: TypeAlias = "str | int | Iterable[Content] | None"

HEX_RADIUS = 26
HEX_HEIGHT = HEX_RADIUS * math.sqrt(3)
SIDE_COLOURS = 8

_LETTER_WIDTH = 0.64  # of its size, on average, in a wide face
_EMBLEMS = (
    "M0-6 6 5H-6Z",
    "M0-6.5 6.5 0 0 6.5-6.5 0Z",
    "M-5-5H5V5H-5Z",
    "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "M0 6 6-5H-6Z",
    "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z",
    "M-6-5 0-2 6-5 3 0 6 5 0 2-6 5-3 0Z",
    "M-6-6 6 0-6 6-3 0Z",
)


class Svg(str):
    """Markup that is safe to put in a page. Only `tag` should make it."""

    def __html__(self) -> str:
        return self


def tag(name: str, /, *content: Content, **attributes: object) -> Svg:
    """An element. `look` is its class, `_` in a name is `-`, and None leaves an attribute out."""
    written = "".join(
        f' {"class" if key == "look" else key.replace("_", "-")}="{_spell(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Svg(f"<{name}{written}>{_join(content)}</{name}>")


def _spell(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return html.escape(str(value)).replace("\n", "&#10;")


def _join(content: Content) -> str:
    if content is None or isinstance(content, Svg):
        return content or ""
    return _spell(content) if isinstance(content, str | int) else "".join(map(_join, content))


def group(*content: Content, at: Point | None = None, look: str | None = None) -> Svg:
    return tag("g", content, look=look, transform=at and f"translate({at[0]:.1f} {at[1]:.1f})")


def rect(x: float, y: float, width: float, height: float, look: str, corner: float = 0) -> Svg:
    return tag("rect", x=x, y=y, width=width, height=height, rx=corner or None, look=look)


def circle(at: Point, radius: float, look: str) -> Svg:
    return tag("circle", cx=at[0], cy=at[1], r=radius, look=look)


def line(points: Iterable[Point], look: str) -> Svg:
    return tag("polyline", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points), look=look)


def text(words: object, at: Point, size: float, look: str = "", room: float = math.inf) -> Svg:
    """One line. If it is wider than its `room`, it is set smaller, and then cut short."""
    written = str(words)
    size = max(0.75 * size, min(size, room / (_LETTER_WIDTH * max(len(written), 1))))
    if len(written) > (letters := room / (_LETTER_WIDTH * size) + 0.5):
        written = written[: int(letters) - 1] + "\N{HORIZONTAL ELLIPSIS}"
    return tag("text", written, x=at[0], y=at[1], font_size=size, look=look or None)


def side_look(side: int) -> str:
    """The class that gives a side's colour to everything inside it."""
    return f"side-{side % SIDE_COLOURS}" if side >= 0 else "neutral"


def emblem(side: int, at: Point = (0, 0), look: str = "emblem") -> Svg:
    """A side's own shape, so that colour is never the only sign of it."""
    return group(tag("path", d=_EMBLEMS[side % len(_EMBLEMS)], look=look), at=at)


def spot(answers: Sequence[str], label: str, *content: Content, preview: Content = None) -> Svg:
    """Something that gives an answer when it is tapped, or when a `handle` is dropped on it.

    An answer may hold several, with commas, for questions that follow one another. Given more than
    one to choose from, a tap narrows the list to those. `preview` shows while it is pointed at.
    """
    if not answers:
        return group(content)
    shown = preview and group(preview, look="preview")
    title = tag("title", label)
    return tag("g", title, content, shown, look="spot", data_answer="\n".join(answers))


def preview_of(answer: str, *content: Content) -> Svg:
    """What a map shows while that answer is pointed at, or waits to be confirmed."""
    return tag("g", content, look="preview", data_for=answer)


def piece(words: str, *content: Content, kind: str | None = None) -> Svg:
    """Something on a map that a tap explains: by these `words`, and as a `kind` of figure."""
    return tag("g", content, data_about=words, data_kind=kind)


def handle(*content: Content) -> Svg:
    """The piece that the question is about. A map keeps it in sight, and lets it be dragged."""
    return group(content, look="handle")


def hex_centre(hex: int) -> Point:
    column = column_of(hex)
    return 1.5 * HEX_RADIUS * column, HEX_HEIGHT * (row_of(hex) + (column % 2 == 0) / 2)


def hexagons(hexes: Iterable[int], look: str) -> Svg:
    return hexagons_at(map(hex_centre, hexes), look)


def hexagons_at(centres: Iterable[Point], look: str) -> Svg:
    half, rise = HEX_RADIUS / 2, HEX_HEIGHT / 2
    ring = f"l{half} {-rise:.1f}h{HEX_RADIUS}l{half} {rise:.1f} {-half} {rise:.1f}h{-HEX_RADIUS}z"
    outlines = (f"M{x - HEX_RADIUS:.1f} {y:.1f}{ring}" for x, y in centres)
    return tag("path", d="".join(outlines), look=look)


def hex_bounds(hexes: Iterable[int]) -> tuple[float, float, float, float]:
    """The left, top, width and height of a figure that holds these hexes."""
    across, down = zip(*map(hex_centre, hexes), strict=True)
    margin = HEX_RADIUS + 4
    left, top = min(across) - margin, min(down) - margin
    return left, top, max(across) + margin - left, max(down) + margin - top
