"""Shorthand for squadrons scenarios."""

from support import Rigged, blue_and_red


class Ones(Rigged):
    def next_dice(self, throw):
        return [1] * throw.dice


def unit(name, attack, defense, modifier=0, **others):
    return {"name": name, "attack": attack, "defense": defense, "modifier": modifier} | others


TIGRESS = unit("Tigress", 4, 10, jump=4)
ATLANTIC = unit("Atlantic", 8, 4, -3, jump=4)


def battle(blue, red, doctrine="stand", blue_side=None, red_side=None, rounds=100, **rules):
    sides = blue_and_red(blue, red, (blue_side, red_side), doctrine=doctrine)
    return {"game": "squadrons", "rounds": rounds, "rules": rules, "side": sides}
