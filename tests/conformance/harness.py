"""Random scenarios, random house rules and random play, for any game."""

import importlib
import random
from collections import Counter

import pytest
from support import Rigged

import plotroom
from plotroom.games import game_names

every_game = pytest.mark.parametrize("game", game_names())


def arbitrary(game, seed):
    """A small scenario from the game's own generator, under random options."""
    rng = random.Random(seed)
    generator = importlib.import_module(f"plotroom.games.{game}.arbitrary")
    options = {}
    for rule in plotroom.rules(game).rules:
        values = rule.choices or ([False, True] if isinstance(rule.value, bool) else ())
        if values and rng.random() < 0.3:
            options[f"rules.{rule.name}"] = rng.choice(values)
    scenario = generator.scenario(rng)
    try:
        return plotroom.load(scenario, set=options)
    except plotroom.InputError:  # an option may make this force illegal
        return plotroom.load(scenario)


class Wanderer(Rigged):
    """Plays at random. Each throw and choice has dice of its own, so two battles on one seed
    stay alike wherever their differences do not reach."""

    def __init__(self, scenario, seed, whimsy=0.5):
        super().__init__(scenario)
        self.seed = seed
        self.whimsy = whimsy
        self._times = Counter()

    def luck(self, request):
        key = (self.writer.round, self.writer.phase, request.side, repr(request.subject))
        self._times[key] += 1
        return random.Random(repr((self.seed, key, self._times[key])))

    def next_dice(self, throw):
        luck = self.luck(throw)
        return [luck.randint(1, throw.sides) for _ in range(throw.dice)]

    def answer(self, decision):
        luck = self.luck(decision)
        return luck.choice(decision.options) if luck.random() < self.whimsy else decision.doctrine

    def prompt(self, decision):
        """All that the deciding side is shown of a choice."""
        game, question = self.scenario.game, decision.subject
        listed = [decision.doctrine] if decision.is_measure else decision.options
        words = [game.word_option(question, option, self.cast) for option in listed]
        return game.narrate(question, self.cast), words, decision.options, decision.doctrine
