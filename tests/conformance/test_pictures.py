"""A game's pictures are well formed, give only legal answers, and show no secret."""

import random
from xml.etree import ElementTree

import pytest
from conformance.harness import Wanderer, arbitrary, every_game

import plotroom
from plotroom.games import find_game
from plotroom.kernel.picture import svg
from plotroom.kernel.primitives import clone
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.referee.stage import Stage
from plotroom.web.boards import picture_of, scene_of

BATTLES = 12
LOOKS_A_BATTLE = 15
MARKUP = '<b a="&">'


def elements(panels):
    figures = (figure for panel in panels for figure in panel.figures)
    return [each for figure in figures for each in ElementTree.fromstring(figure.body).iter()]


class Painter(Wanderer):
    """Draws the battle at some of its choices."""

    def __init__(self, scenario, seed, picture):
        super().__init__(scenario, seed)
        self.picture, self.looks, self.spots = picture, 0, 0

    def scene(self, battle, viewer, decision=None):
        return scene_of(Stage(self.scenario, battle, self.cast), viewer, decision)

    def drawn(self, battle, viewer, decision=None):
        scene = self.scene(battle, viewer, decision)
        return list(self.picture.board(scene)), list(self.picture.paper(scene))

    def answer(self, decision):
        if self.looks < LOOKS_A_BATTLE and self.luck(decision).random() < 0.2:
            self.looks += 1
            self.look(decision)
        return super().answer(decision)

    def look(self, decision):
        side, guess = decision.side, clone(self.battle)
        self.scenario.game.reimagine(guess, side, random.Random(self.looks))
        board, paper = self.drawn(self.battle, side, decision)
        assert (board, paper) == self.drawn(guess, side, decision)
        assert self.drawn(self.battle, ONLOOKER) == self.drawn(guess, ONLOOKER)
        spots = [each.get("data-answer") for each in elements(board) if each.get("data-answer")]
        firsts = {answer.split(",")[0] for spot in spots for answer in spot.split("\n")}
        if not decision.is_measure:
            legal = self.scene(self.battle, side, decision).answers.values()
            assert firsts <= {answer.split(",")[0] for answer in legal}
        self.spots += len(spots)


@pytest.fixture
def picture(game):
    return picture_of(find_game(game)) or pytest.skip("it is shown as tables")


@every_game
def test_pictures_keep_secrets_and_offer_only_legal_answers(game, picture):
    painters = [Painter(arbitrary(game, seed), seed, picture).play_out() for seed in range(BATTLES)]
    assert sum(painter.spots for painter in painters)
    for painter in painters:
        assert all(map(elements, painter.drawn(painter.battle, REFEREE)))


@every_game
def test_markup_in_a_name_is_drawn_as_text(game, picture):
    data = plotroom.load(f"{game}/even").to_data()
    data["side"][0]["unit"][0]["name"] = MARKUP
    scene = scene_of(Stage.set_up(plotroom.load(data)), REFEREE)
    drawn = elements([*picture.board(scene), *picture.paper(scene)])
    assert any(MARKUP in (each.text or "") for each in drawn)
    assert not any(each.tag == "b" for each in drawn)


def test_attributes_are_escaped_too():
    assert ElementTree.fromstring(svg.spot([MARKUP], "")).get("data-answer") == MARKUP
