"""A game's pictures are well formed, give only legal answers, and show no secret."""

from collections.abc import Iterable
from random import Random
from typing import Any
from xml.etree import ElementTree

from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.players.base_table import Decision
from plotroom.referee.scenes import scene_of
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario, load
from plotroom.testing.checking import (
    Cases,
    NotApplicable,
    check,
    require,
    require_equal,
    require_none,
)
from plotroom.testing.scenarios import own_scenarios
from plotroom.testing.wanderer import Wanderer
from plotroom.web.boards import picture_of

BATTLES = 12
LOOKS_A_BATTLE = 15
MARKUP = '<b a="&">'


class _Painter(Wanderer):
    """Draws the battle at some of its choices."""

    def __init__(self, scenario: Scenario, seed: int, picture: Picture[Any]) -> None:
        super().__init__(scenario, seed)
        self.picture, self.looks, self.spots = picture, 0, 0

    def scene(self, battle: object, viewer: int, decision: Decision | None = None) -> Scene[Any]:
        return scene_of(Stage(self.scenario, battle, self.cast), viewer, decision)

    def drawn(
        self, battle: object, viewer: int, decision: Decision | None = None
    ) -> dict[str, list[Panel]]:
        scene = self.scene(battle, viewer, decision)
        return {"board": list(self.picture.board(scene)), "paper": list(self.picture.paper(scene))}

    def on_the_table(self, battle: object) -> list[Panel]:
        """What the referee prints for no one side lies where all can see it."""
        panels = self.picture.paper(self.scene(battle, REFEREE))
        return [panel for panel in panels if panel.side == NOBODY]

    def answer(self, decision: Decision) -> int:
        is_due = self.looks < LOOKS_A_BATTLE and self.luck(decision).random() < 0.2
        if decision.side >= 0 and (is_due or len(self.decisions) == 1):
            self.looks += 1
            self.look(decision)
        return super().answer(decision)

    def look(self, decision: Decision) -> None:
        side, truth, guess = decision.side, self.battle, clone(self.battle)
        self.game.reimagine(guess, side, Random(self.looks))
        drawn = self.drawn(truth, side, decision)
        require_equal(drawn, self.drawn(guess, side, decision), "A side is shown a secret")
        public = self.drawn(truth, ONLOOKER), self.drawn(guess, ONLOOKER)
        require_equal(*public, "An onlooker is shown a secret")
        shared = self.on_the_table(truth), self.on_the_table(guess)
        require_equal(*shared, "A printed panel has a secret, but no `side` that it is for")
        spots = [spot for each in _elements(drawn["board"]) if (spot := each.get("data-answer"))]
        firsts = {answer.split(",")[0] for spot in spots for answer in spot.split("\n")}
        if not decision.is_measure:
            legal = {answer.split(",")[0] for answer in self.by_value(decision)}
            require_none(f"{decision.subject} has spots that are no option", firsts - legal)
        self.spots += len(spots)


def _elements(panels: Iterable[Panel]) -> list[ElementTree.Element]:
    figures = (figure for panel in panels for figure in panel.figures)
    return [each for figure in figures for each in ElementTree.fromstring(figure.body).iter()]


def _picture(cases: Cases) -> Picture[Any]:
    if picture := picture_of(cases.game):
        return picture
    raise NotApplicable("It has no picture.py, so it is shown as tables.")


@check("Its board and paper keep secrets, and a tap gives only legal answers")
def pictures(cases: Cases) -> None:
    picture, spots = _picture(cases), 0
    for scenario, seed in cases.take(BATTLES):
        painter = _Painter(scenario, seed, picture).play_out()
        for kind, panels in painter.drawn(painter.battle, REFEREE).items():
            require(_elements(panels), f"The referee's {kind} is empty.")
        spots += painter.spots
    if not spots:
        raise NotApplicable("It keeps its secrets, but has nothing to tap.")


@check("Markup in a name is drawn as text")
def markup(cases: Cases) -> None:
    picture, data = _picture(cases), load(own_scenarios(cases.game)[0]).to_data()
    side = data["side"][0]
    side.get("unit", [side])[0]["name"] = MARKUP
    scene = scene_of(Stage.set_up(load(data)), REFEREE)
    drawn = _elements([*picture.board(scene), *picture.paper(scene)])
    require(all(each.tag != "b" for each in drawn), "A name is drawn unescaped. Use `svg.text`.")
    if not any(MARKUP in (each.text or "") for each in drawn):
        raise NotApplicable("It draws no names.")


CHECKS = (pictures, markup)
