"""A small graph of how something has gone for each side."""

import math
from collections.abc import Iterator, Mapping, Sequence

from plotroom.kernel.picture import Figure
from plotroom.kernel.picture.svg import Point, Svg, emblem, group, line, side_look, text

_WIDTH, _HEIGHT = 340, 210
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 326, 32, 176


def graph(title: str, unit: str, series: Mapping[int, Sequence[Point]]) -> Figure:
    """Both axes start at 0. Each side's line ends in its emblem."""
    points = [point for each in series.values() for point in each]
    across, up = (_ticks(max(values)) for values in zip(*points, strict=True))

    def place(x: float, y: float) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * x / across[-1], _BOTTOM - (_BOTTOM - _TOP) * y / up[-1]

    def axes() -> Iterator[Svg]:
        for tick in up:
            _, y = place(0, tick)
            yield line([(_LEFT, y), (_RIGHT, y)], "frame")
            yield text(f"{tick:,g}", (_LEFT - 6, y + 4), 11, "soft end", room=_LEFT - 6)
        for tick in across:
            yield text(f"{tick:g}", (place(tick, 0)[0], _BOTTOM + 15), 11, "soft middle")
        yield text(unit, ((_LEFT + _RIGHT) / 2, _HEIGHT - 4), 11, "soft middle")

    lines = (
        group(
            line((place(*p) for p in each), "track bold"),
            emblem(side, place(*each[-1])),
            look=side_look(side),
        )
        for side, each in series.items()
        if each
    )
    body = group(text(title, (_LEFT, 18), 13, "strong"), axes(), lines)
    return Figure("graph", title, _WIDTH, _HEIGHT, body)


def _ticks(most: float) -> list[float]:
    """Three to six round numbers, from 0 to `most` or just past it."""
    power = 10.0 ** math.floor(math.log10(max(most, 1) / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if 5 * power * factor >= most)
    return [step * n for n in range(max(math.ceil(most / step), 1) + 1)]
