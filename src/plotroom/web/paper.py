"""Record sheets, counters and maps, as one HTML file that prints on A4 or Letter."""

import dataclasses
import itertools
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plotroom.games import find_guide
from plotroom.kernel.errors import InputError
from plotroom.kernel.picture import MM, Figure, Panel, Scene
from plotroom.kernel.view import ONLOOKER, REFEREE, may_know
from plotroom.referee.save_file import is_save
from plotroom.referee.scenes import opening_scene
from plotroom.referee.session import resume
from plotroom.referee.teaching import DOCTRINE, briefing, key_to
from plotroom.scenarios.scenario import Scenario, Source, load
from plotroom.web.boards import picture_of
from plotroom.web.pages import render, styles

# What fits both papers, under a heading.
PAGE_WIDTH, PAGE_HEIGHT = 188 * MM, 232 * MM
OVERLAP = 8 * MM


def sheet(source: Source, *, side: str | None = None, referee: bool = False) -> str:
    """The sheets of a scenario, or of a saved game as it stands and as one seat knows it."""
    if isinstance(source, str | os.PathLike) and is_save(Path(source)):
        with resume(source, side=side, referee=referee) as session:
            return sheets_of(session.scenario, session.scene())
    if side is not None and referee:
        raise InputError("Give --side or --referee, not both.")
    scenario = load(source)
    viewer = REFEREE if side is None else scenario.side_number(side)
    return sheets_of(scenario, opening_scene(scenario, viewer))


def sheets_of(scenario: Scenario, scene: Scene[Any]) -> str:
    game = scenario.game
    picture = picture_of(game)
    panels = list(picture.paper(scene)) if picture else []
    return render(
        "sheets",
        title=scenario.title,
        view=scene.view,
        game=game,
        guide=find_guide(game),
        key=[term for term in key_to(game) if term is not DOCTRINE],
        briefing=briefing(game, scene.battle, scene.cast, ONLOOKER),
        set_ups=[
            n for n in range(len(scene.view.forces)) if game.has_map and may_know(scene.viewer, n)
        ],
        panels=[page for panel in panels for page in _paged(panel)],
        is_cut=any(len(_parts(figure)) > 1 for panel in panels for figure in panel.figures),
        styles=styles("ink", "paper"),
    )


def _paged(panel: Panel) -> Iterator[Panel]:
    """A map that is larger than a page is cut into parts that overlap."""
    whole = [figure for figure in panel.figures if len(_parts(figure)) == 1]
    if whole:
        yield dataclasses.replace(panel, figures=whole)
    for parts in (_parts(figure) for figure in panel.figures if figure not in whole):
        for number, part in enumerate(parts, 1):
            title = f"{panel.title}, part {number} of {len(parts)}"
            yield dataclasses.replace(panel, title=title, figures=[part])


def _parts(figure: Figure) -> list[Figure]:
    across = _cuts(figure.left, figure.width, PAGE_WIDTH, figure.scale)
    down = _cuts(figure.top, figure.height, PAGE_HEIGHT, figure.scale)
    return [
        dataclasses.replace(figure, left=left, width=width, top=top, height=height)
        for (top, height), (left, width) in itertools.product(down, across)
    ]


def _cuts(start: float, length: float, page: float, scale: float) -> list[tuple[float, float]]:
    overlap = OVERLAP / scale
    count = max(1, math.ceil((length - overlap) / (page / scale - overlap)))
    stride = (length - overlap) / count
    return [(start + stride * number, stride + overlap) for number in range(count)]
