"""Shorthand for joust scenarios. Places near (0, 30) are beyond the star's pull."""

from support import Rigged

from plotroom.games.joust import events as e
from plotroom.games.joust.records import Phase


def group(name, fighters, at, velocity=(0, 0), **others):
    unit = {"name": name, "kind": "strike", "fighters": fighters}
    return unit | {"at": list(at), "velocity": list(velocity)} | others


def ship(name, at, **others):
    return {"name": name, "hull": 16, "at": list(at)} | others


FAR_OFF = ship("Onlooker", (0, -100))


def battle(blue, red=(FAR_OFF,), begin="movement", rounds=1, doctrine="balanced", **rules):
    """Fighters have no thrust unless `fighter_thrust` gives them some, so they coast."""
    sides = [
        {"name": "Blue", "doctrine": doctrine, "unit": list(blue)},
        {"name": "Red", "doctrine": doctrine, "unit": list(red)},
    ]
    rules = {"fighter_thrust": 0} | rules
    return {"game": "joust", "begin": begin, "rounds": rounds, "rules": rules, "side": sides}


class Tabletop(Rigged):
    """Choices are given by the kind of question. Once the given dice run out, all fall on
    `usual`, if there is one."""

    def __init__(self, scenario, dice=(), choices=None, usual=None):
        super().__init__(scenario, dice, choices)
        self.usual = usual

    def answer(self, decision):
        given = self.choices.get(type(decision.subject), decision.doctrine)
        if isinstance(given, list):
            given = given.pop(0) if given else decision.doctrine
        return self.courses(decision)[given] if isinstance(given, str) else given

    def next_dice(self, throw):
        return self.usual if self.usual and not self.dice else super().next_dice(throw)

    def courses(self, decision=None):
        """The options of a decision, or of the last about a course, by what a person types."""
        decision = decision or [d for d in self.decisions if type(d.subject) is e.WhichCourse][-1]
        word = self.scenario.game.word_option
        return {word(decision.subject, o, self.cast).value: o for o in decision.options}

    def unit(self, name):
        return next(u for u in self.battle.units if self.cast.name(u.number) == name)

    def groups(self, side):
        """The armed and the spent fighters of each strike group."""
        units = (self.battle.units[number] for number in self.battle.fleet(side).groups)
        return [(unit.armed, unit.spent) for unit in units]

    def asked(self, kind):
        return [d.subject for d in self.decisions if type(d.subject) is kind]

    def finish_turn(self):
        while self.battle.clock.phase != Phase.END:
            self.step()
        return self.step()
